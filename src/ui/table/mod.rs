//! The table. `Board` is the cards, in play and in review; `Table` adds all that play needs.

mod answers;
mod bar;
mod board;
mod card;
mod covers;
mod ending;
mod hand;
mod keys;
mod play;
mod row;
mod seat;
mod voice;
mod wheel;

pub use board::Board;
pub use play::Table;
pub use voice::Speech;
pub use wheel::Wheel;
