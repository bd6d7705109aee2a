//! Play by link: opening a table, and sitting at one.

mod new_table;
mod presence;
mod state;
mod view;

pub use new_table::{NewTable, NewTableAction, open_table};
pub use state::{Arrival, FriendAction, FriendSession};
pub use view::{FriendView, LobbyStatus, LobbyView, MatchView, Opponent, Verification};
