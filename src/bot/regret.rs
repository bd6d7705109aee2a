//! Solves a two-player zero-sum matrix game by regret matching (RM+, with linear averaging).

pub struct Solution {
    pub rows: Vec<f64>,
    pub columns: Vec<f64>,
}

/// `payoff[row][column]` is what the row player gets.
pub fn solve(payoff: &[Vec<f64>], iterations: usize) -> Solution {
    let mut rows = Learner::new(payoff.len());
    let mut columns = Learner::new(payoff[0].len());
    for iteration in 1..=iterations {
        rows.learn(iteration, |row| dot(&payoff[row], &columns.current));
        columns.learn(iteration, |column| {
            -payoff
                .iter()
                .zip(&rows.current)
                .map(|(row, share)| row[column] * share)
                .sum::<f64>()
        });
    }
    normalise(&mut rows.average);
    normalise(&mut columns.average);
    Solution {
        rows: rows.average,
        columns: columns.average,
    }
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

struct Learner {
    regrets: Vec<f64>,
    gains: Vec<f64>,
    current: Vec<f64>,
    average: Vec<f64>,
}

impl Learner {
    fn new(size: usize) -> Self {
        let zeros = vec![0.0; size];
        let current = vec![1.0 / size as f64; size];
        Self {
            regrets: zeros.clone(),
            gains: zeros.clone(),
            current,
            average: zeros,
        }
    }

    fn learn(&mut self, iteration: usize, gain: impl Fn(usize) -> f64) {
        self.gains
            .iter_mut()
            .enumerate()
            .for_each(|(option, slot)| *slot = gain(option));
        let expected = dot(&self.gains, &self.current);
        for (regret, gain) in self.regrets.iter_mut().zip(&self.gains) {
            *regret = (*regret + gain - expected).max(0.0);
        }
        self.current.copy_from_slice(&self.regrets);
        normalise(&mut self.current);
        for (average, share) in self.average.iter_mut().zip(&self.current) {
            *average += iteration as f64 * share;
        }
    }
}

fn normalise(weights: &mut [f64]) {
    let (sum, even) = (weights.iter().sum::<f64>(), 1.0 / weights.len() as f64);
    weights
        .iter_mut()
        .for_each(|weight| *weight = if sum > 0.0 { *weight / sum } else { even });
}
