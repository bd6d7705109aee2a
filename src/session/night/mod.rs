//! The Long Night: the door to it, and a run.

mod gate;
mod progress;
mod state;
mod view;

pub use gate::{Gate, todays_run};
pub use progress::Progress;
pub use state::{RunAction, RunInput, RunSession};
pub use view::{Between, DuelView, Offer, Pickable, Picks, RunView, Scene};
