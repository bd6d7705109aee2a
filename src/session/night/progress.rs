//! How far a run has come.

use crate::engine::night::{Decision, Moon, Visit};
use crate::saved::SavedRun;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub moon: Moon,
    /// The day whose daily run it is.
    pub daily: Option<u32>,
    /// Counted from 0. Once the run is over, it is that of the last duel.
    pub hour: usize,
    /// Those still alight.
    pub candles: u8,
    pub path: Vec<Visit>,
    pub is_over: bool,
}

impl Progress {
    /// Away from the table, a duel that is over has had its effect.
    pub fn settled(saved: &SavedRun) -> Self {
        let mut after = saved.clone();
        after.run.apply(Decision::LeaveTable).ok();
        Self::of(&after)
    }

    pub fn of(SavedRun { run, daily, .. }: &SavedRun) -> Self {
        let is_over = run.is_over();
        Self {
            moon: run.moon,
            daily: *daily,
            hour: run.hour().min(run.path.len() - usize::from(is_over)),
            candles: run.candles(),
            path: run.path.clone(),
            is_over,
        }
    }
}
