//! The mean of some trials, and how far it can be trusted.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    pub trials: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Mean {
    pub fn add(&mut self, result: f64) {
        self.trials += 1;
        self.sum += result;
        self.sum_of_squares += result * result;
    }

    pub fn value(&self) -> f64 {
        self.sum / f64::from(self.trials)
    }

    /// The standard error of `value`.
    pub fn error(&self) -> f64 {
        let trials = f64::from(self.trials);
        let variance =
            (self.sum_of_squares - self.sum * self.sum / trials) / (trials - 1.0).max(1.0);
        (variance.max(0.0) / trials).sqrt()
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.sum / f64::from(self.trials)
    }

    /// The 95% margin of `percent`.
    pub fn margin(&self) -> f64 {
        196.0 * self.error()
    }
}
