//! Readers for files from outside: MTGJSON sets and players' card lists.

mod art;
pub mod file;
pub mod list;
pub mod mtgjson;
mod printing;
mod recipe;
pub mod services;
#[cfg(test)]
pub mod tests;

pub use recipe::borrow;
