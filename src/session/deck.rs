//! Deck check: build a small deck, hide its double-faced cards either way, and hear the verdict.

use super::library::Key;
use super::{Message, Problem, Session, Step, World};
use crate::engine::cards::sleeving::{Breach, Deck, Disguise, Item, Sleeve};
use crate::engine::cards::{Card, CardSet, Pack};
use crate::formats::Format;
use crate::saved::SavedDeck;
use std::rc::Rc;

pub const MAX_CARDS: usize = 60;
/// As many as fit a printed card.
const NAMES_A_CHECKLIST: usize = 13;

#[derive(Clone, Debug)]
pub enum DeckAction {
    Add(Rc<Card>),
    Disguise(Disguise),
    /// Of the card at this place in the pile.
    Edit(usize, Edit),
    UndoRemoval,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Remove,
    Sleeve(Sleeve),
    UseChecklist(bool),
    NightShowing(bool),
    Tick(String, bool),
    Waiting(bool),
    ShowsThrough(bool),
}

#[derive(Debug, PartialEq)]
pub struct DeckView {
    pub entries: Vec<Entry>,
    /// Each once. None means legal.
    pub breaches: Vec<Breach>,
    /// Double-faced cards first. Empty once the deck is full.
    pub choices: Pack,
    /// A filled checklist for each waiting card.
    pub printable: Vec<Vec<ChecklistLine>>,
    /// The card that can be put back.
    pub removed: Option<Rc<Card>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What this place in the pile is meant to be.
    pub card: Rc<Card>,
    pub item: Item,
    pub sleeve: Sleeve,
    pub at_fault: bool,
    pub is_waiting: bool,
    /// The right name, and some wrong ones.
    pub tickable: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChecklistLine {
    pub name: String,
    pub ticked: bool,
}

impl ChecklistLine {
    pub fn ticked(name: &str) -> Self {
        Self {
            name: name.into(),
            ticked: true,
        }
    }
}

#[derive(Default)]
pub struct DeckCheck {
    saved: SavedDeck,
    /// Each card removed since anything else was done, and the deck as it was before.
    removed: Vec<(Rc<Card>, SavedDeck)>,
}

impl Session for DeckCheck {
    type Subject = ();
    type Action = DeckAction;
    type View = DeckView;

    fn open((): &(), world: World) -> Result<Self, Problem> {
        if let Ok(saved) = world.library.load(&Key::Deck) {
            return Ok(Self {
                saved,
                removed: Vec::new(),
            });
        }
        let (set, mut check) = (world.library.chosen_set(), Self::default());
        for double_faced in [true, false] {
            // Far enough apart to be of different colours.
            let starters = of_kind(&set, double_faced).step_by(11).take(2);
            starters.for_each(|card| check.add(card.clone()));
        }
        Ok(check)
    }

    fn handle(&mut self, message: Message<DeckAction>, step: &mut Step) {
        match message {
            Message::Act(action) => {
                self.act(action);
                step.save(Key::Deck, &self.saved);
            }
            Message::LibraryChanged => {
                if let Ok(stored) = step.world.library.load::<SavedDeck>(&Key::Deck)
                    && stored.freeze() != self.saved.freeze()
                {
                    self.saved = stored;
                    self.removed.clear();
                }
            }
            _ => {}
        }
    }

    fn view(&self, world: World) -> DeckView {
        let (set, found) = (world.library.chosen_set(), self.saved.deck.breaches());
        let mut breaches = Vec::new();
        for (_, breach) in &found {
            if !breaches.contains(breach) {
                breaches.push(breach.clone());
            }
        }
        let entry = |at| self.entry(at, found.iter().any(|(place, _)| *place == at));
        let choices = of_kind(&set, true).chain(of_kind(&set, false)).cloned();
        DeckView {
            entries: (0..self.saved.cards.len()).map(entry).collect(),
            breaches,
            removed: self.removed.last().map(|(card, _)| card.clone()),
            choices: if self.saved.cards.len() < MAX_CARDS {
                choices.collect()
            } else {
                Vec::new()
            },
            printable: self
                .saved
                .deck
                .aside
                .iter()
                .map(|card| checklist(card, &set))
                .collect(),
        }
    }
}

impl DeckCheck {
    fn act(&mut self, action: DeckAction) {
        if !matches!(
            action,
            DeckAction::Edit(_, Edit::Remove) | DeckAction::UndoRemoval
        ) {
            self.removed.clear();
        }
        let size = self.saved.cards.len();
        match action {
            DeckAction::Add(card) if size < MAX_CARDS => self.add(card),
            DeckAction::Disguise(disguise) => {
                self.saved.deck = Deck::disguised(&self.saved.cards, disguise)
            }
            DeckAction::Edit(at, edit) if at < size => self.edit(at, edit),
            DeckAction::UndoRemoval => {
                if let Some((_, before)) = self.removed.pop() {
                    self.saved = before;
                }
            }
            DeckAction::Add(_) | DeckAction::Edit(..) => {}
        }
    }

    fn add(&mut self, card: Rc<Card>) {
        let sleeve = self
            .saved
            .deck
            .pile
            .last()
            .map_or(Sleeve::None, |(_, sleeve)| *sleeve);
        self.saved.cards.push(card.clone());
        self.saved.deck.pile.push((
            Item::Card {
                card,
                night_showing: false,
            },
            sleeve,
        ));
    }

    fn edit(&mut self, at: usize, edit: Edit) {
        let (item, sleeve) = &mut self.saved.deck.pile[at];
        match (edit, item) {
            (Edit::Sleeve(chosen), _) => *sleeve = chosen,
            (Edit::NightShowing(on), Item::Card { night_showing, .. }) => *night_showing = on,
            (Edit::ShowsThrough(on), Item::Checklist { shows_through, .. }) => *shows_through = on,
            (Edit::Tick(name, on), Item::Checklist { ticked, .. }) => {
                ticked.retain(|held| *held != name);
                if on {
                    ticked.push(name);
                }
            }
            (Edit::Waiting(on), _) => self.set_waiting(at, on),
            (Edit::UseChecklist(on), _) => self.use_checklist(at, on),
            (Edit::Remove, _) => {
                self.removed
                    .push((self.saved.cards[at].clone(), self.saved.clone()));
                self.use_checklist(at, false);
                self.saved.cards.remove(at);
                self.saved.deck.pile.remove(at);
            }
            _ => {}
        }
    }

    fn set_waiting(&mut self, at: usize, waiting: bool) {
        let card = &self.saved.cards[at];
        if waiting {
            self.saved.deck.aside.push(card.clone());
        } else if let Some(found) = self.saved.deck.aside.iter().position(|other| other == card) {
            self.saved.deck.aside.remove(found);
        }
    }

    fn use_checklist(&mut self, at: usize, on: bool) {
        let (card, (item, _)) = (self.saved.cards[at].clone(), &mut self.saved.deck.pile[at]);
        *item = match (on, &*item) {
            (true, Item::Card { .. }) => Item::Checklist {
                ticked: vec![card.name().into()],
                shows_through: false,
            },
            (false, Item::Checklist { .. }) => Item::Card {
                card,
                night_showing: false,
            },
            _ => return,
        };
        self.set_waiting(at, on);
    }

    fn entry(&self, at: usize, at_fault: bool) -> Entry {
        let (card, (item, sleeve)) = (&self.saved.cards[at], &self.saved.deck.pile[at]);
        let another = self
            .saved
            .cards
            .iter()
            .find(|other| other.is_double_faced() && other.name() != card.name());
        let faces = [
            Some(&card.front),
            another.map(|other| &other.front),
            card.back.as_ref(),
        ];
        Entry {
            card: card.clone(),
            item: item.clone(),
            sleeve: *sleeve,
            at_fault,
            is_waiting: self.saved.deck.aside.contains(card),
            tickable: faces
                .into_iter()
                .flatten()
                .map(|face| face.name.clone())
                .collect(),
        }
    }
}

fn of_kind(set: &CardSet, double_faced: bool) -> impl Iterator<Item = &Rc<Card>> {
    set.cards
        .iter()
        .filter(move |card| card.is_playable() && card.is_double_faced() == double_faced)
}

/// Lists the card among the set's other day names.
fn checklist(card: &Card, set: &CardSet) -> Vec<ChecklistLine> {
    let names: Vec<&str> = of_kind(set, true).map(|card| card.name()).collect();
    let alone = [card.name()];
    let page = names
        .chunks(NAMES_A_CHECKLIST)
        .find(|page| page.contains(&card.name()));
    let line = |&name: &&str| ChecklistLine {
        name: name.into(),
        ticked: name == card.name(),
    };
    page.unwrap_or(&alone).iter().map(line).collect()
}
