//! Seeded randomness that is the same on every target: no draw depends on the width of `usize`.

#[derive(Clone, Debug)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences that share a seed.
    pub fn stream(seed: u64, stream: u64) -> Self {
        // PCG's neighbouring seeds and increments start out alike, so both are scrambled first.
        let scramble = |n: u64| {
            let n = (n ^ (n >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (n ^ (n >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        let increment = scramble(stream.wrapping_add(1));
        Self(oorandom::Rand32::new_inc(
            scramble(seed ^ increment),
            increment,
        ))
    }

    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.rand_u32()) << 32 | u64::from(self.0.rand_u32())
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// Uniform in `[0, 1)`.
    pub fn unit(&mut self) -> f64 {
        (self.seed() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An index, drawn in proportion to its weight.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let mut left = self.unit() * weights.iter().sum::<f64>();
        let mut last_possible = 0;
        for (index, &weight) in weights.iter().enumerate().filter(|(_, w)| **w > 0.0) {
            last_possible = index;
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        last_possible
    }
}
