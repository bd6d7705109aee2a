//! The part of the table that applies charms, and the tell that copies. Other games never enter it.

use super::{
    BySide, Cause, Charm, Effect, Event, Fate, Given, Occasion, Pair, Phase, Piece, Showing, Side,
    SkyCause, SkyChange, Table, Tell,
};
use crate::engine::cards::{Kind, Token};
use std::cmp::Ordering;

impl Table {
    /// `side` is about to see the opposing row. Returns how many lanes its charms turn face up.
    pub(super) fn take_sights(&mut self, side: Side, emit: &mut impl FnMut(Event)) -> u8 {
        self.follow_charms(side, Occasion::TheirRow, emit);
        std::mem::take(&mut self.recall.sights[side])
    }

    #[inline(never)]
    pub(super) fn charm_rows(&mut self, emit: &mut impl FnMut(Event)) {
        for side in Side::BOTH {
            self.follow_charms(side, Occasion::RowsDown, emit);
        }
    }

    #[inline(never)]
    pub(super) fn copy_last_winner(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(teller) = self.rules.teller
            && teller.tell == Tell::CopiesLast
            && self.holds(Given::LastLane, teller.side)
            && let Some(of) = self.recall.last_won[teller.side.other()]
        {
            let side = teller.side;
            self.up[side] = Showing::new(Piece {
                id: self.up[side].piece.id,
                token: Token::plain(of.colours),
            });
            emit(Event::Copied { side, of });
        }
    }

    /// Scores a pair and turns the sky, as `score_pair` and `turn_sky` do without charms.
    #[inline(never)]
    pub(super) fn settle_charmed(&mut self, mut pair: Pair, emit: &mut impl FnMut(Event)) {
        let winner = pair.winner;
        let occasion = |side: Side| match side.fares(winner) {
            Ordering::Greater => Occasion::Win,
            Ordering::Equal => Occasion::Tie,
            Ordering::Less => Occasion::Loss,
        };
        if let Cause::Charm(charm) = pair.cause {
            // Only the side that would have lost can have turned a pair into a tie.
            let spared = || self.rules.judge_uncharmed(self.up).winner.map(Side::other);
            if let Some(side) = winner.or_else(spared) {
                let effect = winner.map_or(Effect::Ties, |_| Effect::Wins);
                emit(charmed(side, charm, effect));
            }
        }
        for side in Side::BOTH {
            self.shape_pair(&mut pair, side, occasion(side), emit);
        }
        // Clauses ask about the table as it was when the cards met.
        let before = *self;
        self.score_pair(pair, emit);
        let keeper = Side::BOTH.into_iter().find_map(|side| {
            let (charm, effect) = self.acting(side, Occasion::Daybreak).next()?;
            Some(charmed(side, charm, effect))
        });
        match (
            self.rules.sky_turn(self.sky, self.last_winner, winner),
            keeper,
        ) {
            (Some(change), Some(kept)) if change.sky == Side::Day => emit(kept),
            _ => self.turn_sky(winner, emit),
        }
        for side in Side::BOTH {
            for (charm, effect) in before.acting(side, occasion(side)) {
                // The sky turns once a pair, so a forecast of daybreak always holds.
                if effect != Effect::Nightfall || before.sky == Side::Day {
                    self.follow_charm(side, charm, effect, emit);
                }
            }
        }
        self.recall.running = match winner {
            None => 0,
            Some(_) if winner == self.last_winner => self.recall.running + 1,
            Some(_) => 1,
        };
        self.recall.replaced = BySide::default();
        if let Some(side) = winner {
            self.recall.last_won[side] = Some(pair.cards[side]);
        }
    }

    fn shape_pair(
        &self,
        pair: &mut Pair,
        side: Side,
        occasion: Occasion,
        emit: &mut impl FnMut(Event),
    ) {
        for (charm, effect) in self.acting(side, occasion) {
            // After the last row it makes no odds where a card goes.
            let plays_on = !self.is_last_round();
            match effect {
                Effect::Points(points) => pair.points[side] += points,
                Effect::Returns if plays_on && pair.fates[side] == Fate::Pile => {
                    pair.fates[side] = Fate::Hand;
                }
                Effect::Discards if plays_on && pair.fates[side.other()] == Fate::Hand => {
                    pair.fates[side.other()] = Fate::Discard;
                }
                _ => continue,
            }
            emit(charmed(side, charm, effect));
        }
    }

    fn follow_charms(&mut self, side: Side, occasion: Occasion, emit: &mut impl FnMut(Event)) {
        let before = *self;
        for (charm, effect) in before.acting(side, occasion) {
            self.follow_charm(side, charm, effect, emit);
        }
    }

    /// The effects that reach beyond a pair.
    fn follow_charm(
        &mut self,
        side: Side,
        charm: Charm,
        effect: Effect,
        emit: &mut impl FnMut(Event),
    ) {
        let has_row_to_show = self.phase == Phase::Lay || !self.is_last_round();
        match effect {
            Effect::Nightfall if self.rules.turning_sky && self.sky == Side::Day => {
                self.sky = Side::Night;
                emit(charmed(side, charm, effect));
                emit(Event::Sky(SkyChange {
                    sky: Side::Night,
                    cause: SkyCause::Charm(charm),
                }));
            }
            Effect::Shows(lanes) if has_row_to_show && self.rules.lays_second(side) => {
                self.recall.sights[side] += lanes;
                emit(charmed(side, charm, effect));
            }
            _ => {}
        }
    }

    #[inline]
    fn acting(&self, side: Side, occasion: Occasion) -> impl Iterator<Item = (Charm, Effect)> {
        self.rules.charms[side]
            .on(occasion)
            .filter(move |(_, clause)| {
                self.holds(clause.given, side) && clause.fits(self.up, side, &self.rules.colours)
            })
            .map(|(charm, clause)| (charm, clause.effect))
    }

    #[inline]
    fn holds(&self, given: Given, side: Side) -> bool {
        match given {
            Given::Always => true,
            Given::Sky(sky) => self.sky == sky,
            Given::FirstLane => self.lane == 0,
            Given::LastLane => self.lane + 1 == self.lanes,
            Given::LastRound => self.is_last_round(),
            Given::Behind(points) => self.score[side] + points <= self.score[side.other()],
            Given::Running(pairs) => self.last_winner == Some(side) && self.recall.running >= pairs,
            Given::Replacement => self.recall.replaced[side],
            Given::Paid => self.up[side].night_face && self.up[side].piece.token.kind == Kind::Pay,
        }
    }
}

fn charmed(side: Side, charm: Charm, effect: Effect) -> Event {
    Event::Charmed {
        side,
        charm,
        effect,
    }
}
