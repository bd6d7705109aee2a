//! The sessions, played natively through a stand-in for the browser.

mod cards;
mod draft;
mod friend;
mod game;
mod library;
mod released;
mod replay;
mod rig;
mod route;
