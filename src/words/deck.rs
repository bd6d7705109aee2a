//! Deck check.

use crate::engine::cards::Card;
use crate::session::deck::MAX_CARDS;

pub const TITLE: &str = "Deck check";
pub const HEADING: &str = "Hide the double-faced cards";
pub const PITCH: &str = "A double-faced card has no Magic back. Put every card in an opaque \
    sleeve, or let a checklist card stand for each double-faced one.";
pub const USE_SLEEVES: &str = "Use sleeves";
pub const USE_CHECKLISTS: &str = "Use checklists";
pub const PRINT: &str = "Print checklists";
pub const ADD: &str = "Add";
pub const ADD_A_CARD: &str = "Add a card";
pub const LEGAL: &str = "Legal";
pub const NOT_LEGAL: &str = "Not legal";
pub const ALL_ALIKE: &str = "Face down, no card can be told from another.";
pub const FRONT: &str = "Front";
pub const FACE_DOWN: &str = "Face down";
pub const CHECKLIST_INSTEAD: &str = "Checklist in its place";
pub const NIGHT_SHOWING: &str = "Night face showing";
pub const WAITING: &str = "Real card waiting aside";
pub const SHOWS_THROUGH: &str = "Ink shows through";

pub fn removed(card: &Card) -> String {
    format!("{} is removed.", card.name())
}

pub fn choose_a_card(is_full: bool) -> String {
    if is_full {
        format!("The limit is {MAX_CARDS} cards")
    } else {
        "Choose a card…".into()
    }
}

pub fn choice(card: &Card) -> String {
    let mark = if card.is_double_faced() {
        " (double-faced)"
    } else {
        ""
    };
    format!("{}{mark}", card.name())
}

pub fn sleeve_of(card: &Card) -> String {
    format!("Sleeve of {}", card.name())
}

pub fn tick(name: &str) -> String {
    format!("Tick {name}")
}

pub fn remove(card: &Card) -> String {
    format!("Remove {}", card.name())
}
