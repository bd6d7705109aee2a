//! The browser's services, one a file. `errands` and `keeper` carry out the sessions' effects.

pub mod calendar;
mod device;
pub mod dom;
pub mod errands;
mod fetch;
pub mod files;
pub mod flight;
pub mod keeper;
pub mod location;
mod relay;
mod scryfall;
mod set_store;
mod sound;
mod storage;
mod worker;
pub mod worker_scope;
