//! A booster draft, in which double-faced cards are open to the whole table unless concealed.

pub mod bracket;
pub mod drafter;
#[cfg(test)]
pub mod tests;
mod view;

pub use view::{DraftView, Neighbour, Shown};

use crate::engine::cards::{Card, CardSet, Pack};
use crate::engine::rng::Rng;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use view::Memory;

/// A card's place among all that were opened.
pub type Id = u16;

pub const POD_SIZES: [usize; 3] = [2, 4, 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// With `bury`, it goes straight under the pile.
    Pick {
        card: Id,
        bury: bool,
    },
    /// Which face of a card in the seat's own pack or pile is up.
    Show {
        card: Id,
        night: bool,
    },
    /// Holds this pack, and those to come, out of sight.
    Shield(bool),
    /// Keeps a checklist card on top of the pile.
    Cover(bool),
    Restack {
        card: Id,
        on_top: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Seat {
    pack: Vec<Id>,
    /// The last is on top.
    pile: Vec<Id>,
    has_picked: bool,
    shielded: bool,
    covered: bool,
    memory: Memory,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    cards: Vec<Rc<Card>>,
    night_up: Vec<bool>,
    /// The boosters not yet opened, a round at a time, the next one last.
    sealed: Vec<Vec<Vec<Id>>>,
    seats: Vec<Seat>,
    round: usize,
    pick: usize,
}

/// A booster for each seat in each round, without the tokens that come in them.
pub fn open_boosters(set: &CardSet, seats: usize, rounds: usize, rng: &mut Rng) -> Vec<Pack> {
    let mut boosters = set.open_many(seats * rounds, rng);
    boosters
        .iter_mut()
        .for_each(|pack| pack.retain(|card| card.is_playable()));
    boosters
}

impl Draft {
    /// `boosters` lists the first round's, seat by seat, and then the next round's.
    pub fn new(seats: usize, boosters: &[Pack]) -> Self {
        let mut ids = 0..;
        let mut number = |pack: &Pack| ids.by_ref().take(pack.len()).collect();
        let mut sealed: Vec<Vec<Vec<Id>>> = boosters
            .chunks(seats)
            .map(|round| round.iter().map(&mut number).collect())
            .collect();
        sealed.reverse();
        let cards = boosters.concat();
        let seats = vec![Seat::default(); seats];
        let mut draft = Self {
            night_up: vec![false; cards.len()],
            cards,
            sealed,
            seats,
            round: 0,
            pick: 0,
        };
        draft.open_next();
        draft.let_everyone_look();
        draft
    }

    pub fn is_over(&self) -> bool {
        self.seats.iter().all(|seat| seat.pack.is_empty())
    }

    pub fn must_pick(&self, seat: usize) -> bool {
        self.seats
            .get(seat)
            .is_some_and(|seat| !seat.has_picked && !seat.pack.is_empty())
    }

    /// A seat's picks, for the matches that follow.
    pub fn picks(&self, seat: usize) -> Pack {
        self.seats[seat]
            .pile
            .iter()
            .map(|&id| self.cards[usize::from(id)].clone())
            .collect()
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, seat: usize, action: Action) -> Result<(), &'static str> {
        let must_pick = self.must_pick(seat);
        let own = self.seats.get_mut(seat).ok_or("there is no such seat")?;
        let take = |from: &mut Vec<Id>, card, why| {
            from.iter()
                .position(|&id| id == card)
                .map(|at| from.remove(at))
                .ok_or(why)
        };
        match action {
            Action::Pick { .. } if !must_pick => return Err("this seat has nothing to pick"),
            Action::Pick { card, bury } => {
                let card = take(&mut own.pack, card, "that card is not in the pack")?;
                // A first pick has nothing to go under but a checklist card.
                own.covered |= bury && own.pile.is_empty();
                own.pile.insert(if bury { 0 } else { own.pile.len() }, card);
                own.has_picked = true;
            }
            Action::Restack { card, on_top } => {
                let card = take(&mut own.pile, card, "that card is not in the pile")?;
                own.pile
                    .insert(if on_top { own.pile.len() } else { 0 }, card);
            }
            Action::Show { card, .. } if !own.pack.contains(&card) && !own.pile.contains(&card) => {
                return Err("this seat does not hold that card");
            }
            Action::Show { card, .. } if !self.cards[usize::from(card)].is_double_faced() => {
                return Err("that card has one face");
            }
            Action::Show { card, night } => self.night_up[usize::from(card)] = night,
            Action::Shield(on) => own.shielded = on,
            Action::Cover(on) => own.covered = on,
        }
        self.let_everyone_look();
        if matches!(action, Action::Pick { .. })
            && !(0..self.seats.len()).any(|seat| self.must_pick(seat))
        {
            self.pass();
            self.let_everyone_look();
        }
        Ok(())
    }

    /// Left, then right, then left. The seat on the left has the next number.
    fn passes_left(&self) -> bool {
        self.round % 2 == 1
    }

    fn pass(&mut self) {
        let mut packs: Vec<Vec<Id>> = self
            .seats
            .iter_mut()
            .map(|seat| std::mem::take(&mut seat.pack))
            .collect();
        if self.passes_left() {
            packs.rotate_right(1)
        } else {
            packs.rotate_left(1)
        }
        for (seat, pack) in self.seats.iter_mut().zip(packs) {
            (seat.pack, seat.has_picked) = (pack, false);
        }
        self.pick += 1;
        self.open_next();
    }

    fn open_next(&mut self) {
        while self.is_over()
            && let Some(boosters) = self.sealed.pop()
        {
            self.seats
                .iter_mut()
                .zip(boosters)
                .for_each(|(seat, booster)| seat.pack = booster);
            (self.round, self.pick) = (self.round + 1, 1);
        }
    }
}
