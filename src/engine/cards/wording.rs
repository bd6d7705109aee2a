//! What is printed in a real card's text boxes, and the rulings on it.

use serde::{Deserialize, Serialize};

/// It is kept in its set, apart from its card, so that games and lists need not carry it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// Of its card.
    pub name: String,
    /// The front's, and then the back's.
    pub faces: [RulesText; 2],
    pub rulings: Vec<Ruling>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesText {
    /// An ability a line.
    pub text: String,
    /// A planeswalker's loyalty or a battle's defence, or empty.
    pub counters: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub date: String,
    pub text: String,
}
