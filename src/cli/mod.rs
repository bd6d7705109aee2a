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
mod lines;
mod list;
mod packs;
mod referee;
mod run;
mod series;
mod train;

use args::Args;
pub use dispatch::main;
use failure::{Failure, Outcome};
