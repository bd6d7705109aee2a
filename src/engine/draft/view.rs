//! What one seat of a draft sees and remembers.

use super::{Draft, Id};
use crate::engine::cards::Card;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub id: Id,
    pub card: Rc<Card>,
    pub night: bool,
}

/// A seat as the table sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbour {
    pub pack_size: usize,
    pub shielded: bool,
    /// The double-faced cards in its pack, unless that is shielded.
    pub open: Vec<Shown>,
    pub pile_size: usize,
    pub covered: bool,
    /// The top of its pile, if that is a double-faced card and is not covered.
    pub top: Option<Shown>,
    /// The double-faced cards that the viewer knows it took.
    pub known_picks: Vec<Rc<Card>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftView {
    pub seat: usize,
    /// Both counted from 1.
    pub round: usize,
    pub pick: usize,
    pub passes_left: bool,
    pub pack: Vec<Shown>,
    pub pile: Vec<Shown>,
    pub table: Vec<Neighbour>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Double-faced cards last seen in a pack, with the picks that they have faced since.
    watched: Vec<Watched>,
    /// Who took which.
    taken: Vec<(usize, Id)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Watched {
    card: Id,
    /// The pack, by the seat that opened it.
    pack: (usize, usize),
    pack_size: usize,
    /// The next seat to pick from that pack.
    picker: usize,
}

impl Draft {
    fn open_in_pack(
        &self,
        holder: usize,
        viewer: Option<usize>,
    ) -> Option<impl Iterator<Item = Id>> {
        let seat = &self.seats[holder];
        let double_faced = seat
            .pack
            .iter()
            .copied()
            .filter(|&id| self.cards[usize::from(id)].is_double_faced());
        (!seat.shielded || viewer == Some(holder)).then_some(double_faced)
    }

    fn open_on_pile(&self, owner: usize) -> Option<Id> {
        let seat = &self.seats[owner];
        seat.pile
            .last()
            .copied()
            .filter(|&id| !seat.covered && self.cards[usize::from(id)].is_double_faced())
    }

    /// Each seat notes what is open now. A card that has left a pack across one pick tells who took it.
    pub(super) fn let_everyone_look(&mut self) {
        let count = self.seats.len();
        let step = if self.passes_left() { 1 } else { count - 1 };
        for viewer in 0..count {
            let mut memory = std::mem::take(&mut self.seats[viewer].memory);
            for holder in 0..count {
                memory.learn(self.open_on_pile(holder).map(|card| (holder, card)));
                let Some(open) = self.open_in_pack(holder, Some(viewer)) else {
                    continue;
                };
                let (open, seat): (Vec<Id>, _) = (open.collect(), &self.seats[holder]);
                let pack = (
                    self.round,
                    (holder + (count - step) * self.pick.saturating_sub(1)) % count,
                );
                let (before, others) = std::mem::take(&mut memory.watched)
                    .into_iter()
                    .partition(|w| w.pack == pack);
                memory.watched = others;
                let gone = Vec::into_iter(before)
                    .filter(|w| !open.contains(&w.card) && w.pack_size == seat.pack.len() + 1);
                gone.for_each(|watched| memory.learn(Some((watched.picker, watched.card))));
                let picker = if seat.has_picked {
                    (holder + step) % count
                } else {
                    holder
                };
                memory.watched.extend(open.into_iter().map(|card| Watched {
                    card,
                    pack,
                    pack_size: seat.pack.len(),
                    picker,
                }));
            }
            self.seats[viewer].memory = memory;
        }
    }

    pub fn view(&self, viewer: usize) -> DraftView {
        let card = |id: Id| self.cards[usize::from(id)].clone();
        let shown = |id: Id| Shown {
            id,
            card: card(id),
            night: self.night_up[usize::from(id)],
        };
        let own = &self.seats[viewer];
        let neighbour = |(at, seat): (usize, &super::Seat)| Neighbour {
            pack_size: seat.pack.len(),
            shielded: seat.shielded,
            open: self
                .open_in_pack(at, None)
                .into_iter()
                .flatten()
                .map(shown)
                .collect(),
            pile_size: seat.pile.len(),
            covered: seat.covered,
            top: self.open_on_pile(at).map(shown),
            known_picks: own
                .memory
                .taken
                .iter()
                .filter(|(by, _)| *by == at)
                .map(|&(_, id)| card(id))
                .collect(),
        };
        DraftView {
            seat: viewer,
            round: self.round,
            pick: self.pick,
            passes_left: self.passes_left(),
            pack: own.pack.iter().copied().map(shown).collect(),
            pile: own.pile.iter().copied().map(shown).collect(),
            table: self.seats.iter().enumerate().map(neighbour).collect(),
        }
    }
}

impl Memory {
    fn learn(&mut self, pick: Option<(usize, Id)>) {
        self.taken
            .extend(pick.filter(|pick| !self.taken.contains(pick)));
    }
}
