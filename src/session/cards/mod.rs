//! Cards from outside: sets, and a player's own lists.

mod catalogue;
mod kept_text;
mod list_editor;
mod own_cards;
mod set_import;

pub use catalogue::{Catalogue, CatalogueAction, Filter};
pub use list_editor::{List, ListAction, ListEditor, ListStatus, MAX_PACK};
pub use own_cards::{CUBE_PREFIX, MAX_CUBE, OwnCards, OwnCardsAction, Plan};
pub use set_import::{Download, ImportAction, ImportFault, ImportStatus, ImportView, SetImport};
