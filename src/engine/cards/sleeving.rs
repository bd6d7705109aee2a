//! Judges whether a deck hides its double-faced cards: by opaque sleeves, or by checklist cards.

use super::Card;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The two legal ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disguise {
    #[default]
    Sleeves,
    Checklists,
}

impl Disguise {
    pub const BOTH: [Self; 2] = [Self::Sleeves, Self::Checklists];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sleeve {
    #[default]
    None,
    Clear,
    Opaque,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Card {
        card: Rc<Card>,
        night_showing: bool,
    },
    Checklist {
        ticked: Vec<String>,
        shows_through: bool,
    },
}

/// The cards that are shuffled, and the double-faced cards that wait beside them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub pile: Vec<(Item, Sleeve)>,
    pub aside: Vec<Rc<Card>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    Unsleeved(String),
    NotOpaque,
    SleevesDiffer,
    NightShowing(String),
    NotReplaced(String),
    NoneTicked,
    SeveralTicked(Vec<String>),
    NightName { night: String, day: String },
    CardMissing(String),
    MarkShows,
}

impl Deck {
    /// The legal deck that holds `cards`.
    pub fn disguised(cards: &[Rc<Card>], disguise: Disguise) -> Self {
        let mut deck = Self::default();
        for card in cards {
            let real = Item::Card {
                card: card.clone(),
                night_showing: false,
            };
            deck.pile.push(match disguise {
                Disguise::Sleeves => (real, Sleeve::Opaque),
                Disguise::Checklists if card.is_double_faced() => {
                    deck.aside.push(card.clone());
                    let ticked = vec![card.name().into()];
                    (
                        Item::Checklist {
                            ticked,
                            shows_through: false,
                        },
                        Sleeve::None,
                    )
                }
                Disguise::Checklists => (real, Sleeve::None),
            });
        }
        deck
    }

    /// Every breach, with the place in the pile of the card at fault. None means legal.
    pub fn breaches(&self) -> Vec<(usize, Breach)> {
        let has_checklists = self
            .pile
            .iter()
            .any(|(item, _)| matches!(item, Item::Checklist { .. }));
        let sleeved = |wanted| self.pile.iter().any(|(_, sleeve)| *sleeve == wanted);
        let usual_sleeve = [Sleeve::Opaque, Sleeve::Clear]
            .into_iter()
            .find(|&kind| sleeved(kind));
        let mut waiting: Vec<&Card> = self.aside.iter().map(|card| &**card).collect();
        let mut found = Vec::new();
        for (place, (item, sleeve)) in self.pile.iter().enumerate() {
            let mut report = |breach| found.push((place, breach));
            let mut sleeve_judged = false;
            match item {
                Item::Card {
                    card,
                    night_showing,
                } if card.is_double_faced() => {
                    if has_checklists {
                        report(Breach::NotReplaced(card.name().into()));
                    }
                    match sleeve {
                        Sleeve::None => report(Breach::Unsleeved(card.name().into())),
                        Sleeve::Clear => report(Breach::NotOpaque),
                        Sleeve::Opaque => {}
                    }
                    if *night_showing {
                        report(Breach::NightShowing(card.name().into()));
                    }
                    sleeve_judged = true;
                }
                Item::Card { .. } => {}
                Item::Checklist {
                    ticked,
                    shows_through,
                } => {
                    if let Some(breach) = self.claim(ticked, &mut waiting) {
                        report(breach);
                    }
                    // An opaque sleeve covers the back, so a mark on it cannot show.
                    if *shows_through && *sleeve != Sleeve::Opaque {
                        report(Breach::MarkShows);
                    }
                }
            }
            if !sleeve_judged && usual_sleeve.is_some_and(|usual| usual != *sleeve) {
                report(Breach::SleevesDiffer);
            }
        }
        found
    }

    /// Takes the card that a checklist stands for out of `waiting`.
    fn claim(&self, ticked: &[String], waiting: &mut Vec<&Card>) -> Option<Breach> {
        let name = match ticked {
            [] => return Some(Breach::NoneTicked),
            [name] => name,
            _ => return Some(Breach::SeveralTicked(ticked.to_vec())),
        };
        if let Some(at) = waiting
            .iter()
            .position(|c| c.is_double_faced() && c.name() == name)
        {
            waiting.swap_remove(at);
            return None;
        }
        let by_night = |card: &&Rc<Card>| card.name() != name && card.face(true).name == *name;
        Some(match self.aside.iter().find(by_night) {
            Some(card) => Breach::NightName {
                night: name.clone(),
                day: card.name().into(),
            },
            None => Breach::CardMissing(name.clone()),
        })
    }
}
