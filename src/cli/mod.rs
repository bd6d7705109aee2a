//! `dvn`, the command line. `docs/command-line.md` describes it.

mod arena;
mod args;
mod battlefield;
mod bench;
mod bot;
mod calibrate;
mod dispatch;
mod draft;
mod failure;
mod fixture;
mod lines;
mod list;
mod packs;
mod referee;
mod reply;
mod run;
mod series;
mod train;
mod yardstick;

use args::Args;
pub use dispatch::main;
use failure::{Failure, Outcome};
