//! The public state of a game, and the only place where the rules are applied.
//! It learns of a card when that card is shown, and holds hands as counts.

use super::{Answer, Ask, BySide, Clash, Event, Piece, Rules, Side, Variant};
use crate::engine::cards::{Colours, Kind, Token};
use serde::{Deserialize, Serialize};

pub const ROW_SIZES: [u8; 3] = [3, 3, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Lay,
    /// The next pair is to be turned up.
    Reveal,
    Replace,
    Pay,
    Declare,
    Over,
}

/// A card in the pair being settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub piece: Piece,
    pub colours: Colours,
    pub night_face: bool,
}

impl Showing {
    #[inline]
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            colours: piece.token.day,
            night_face: false,
        }
    }

    #[inline]
    pub fn transformed(self) -> Self {
        Self {
            colours: self.piece.token.transformed(),
            night_face: true,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    pub phase: Phase,
    /// Counted from 0, as `lane` is.
    pub round: u8,
    pub lanes: u8,
    pub lane: u8,
    pub in_hand: BySide<u8>,
    pub returning: BySide<u8>,
    pub piles: BySide<u8>,
    pub sky: Side,
    /// Who took the last pair, if anyone did.
    pub last_winner: Option<Side>,
    pub up: BySide<Showing>,
    pub conceded: Option<Side>,
}

impl Table {
    pub fn new(rules: Rules, in_hand: BySide<u8>) -> Self {
        let mut table = Self {
            rules,
            phase: Phase::Lay,
            round: 0,
            lanes: 0,
            lane: 0,
            in_hand,
            returning: BySide::default(),
            piles: BySide::default(),
            sky: Side::Day,
            last_winner: None,
            up: BySide::default(),
            conceded: None,
        };
        table.begin_round();
        table
    }

    #[inline]
    pub fn ask(&self, side: Side) -> Option<Ask> {
        let colours = self.up[side].colours;
        match self.phase {
            Phase::Lay => Some(Ask::Row(self.lanes)),
            Phase::Replace if colours.is_empty() && self.in_hand[side] > 0 => Some(Ask::Replace),
            Phase::Pay if self.may_pay(side) => Some(Ask::Pay),
            Phase::Declare if colours.is_multi() => Some(Ask::Declare(if self.rules.any_colour {
                Colours::ALL
            } else {
                colours
            })),
            _ => None,
        }
    }

    /// Whether this side's card is one to pay for, and there is a card to pay with.
    #[inline]
    pub fn may_pay(&self, side: Side) -> bool {
        let Token { day, kind, .. } = self.up[side].piece.token;
        kind == Kind::Pay && !day.is_empty() && self.in_hand[side] > 0
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Who is ahead, or has won; `None` is a draw.
    #[inline]
    pub fn leader(&self) -> Option<Side> {
        let ahead = |side: &Side| self.piles[*side] > self.piles[side.other()];
        self.conceded
            .map(Side::other)
            .or_else(|| Side::BOTH.into_iter().find(ahead))
    }

    /// A card as it would stand in a pair now, once any werewolf has turned.
    #[inline]
    pub fn as_it_will_show(&self, piece: Piece) -> Showing {
        let Token { day, kind, .. } = piece.token;
        let turns = self.sky == Side::Night && kind == Kind::Wolf && !day.is_empty();
        if turns {
            Showing::new(piece).transformed()
        } else {
            Showing::new(piece)
        }
    }

    /// Both rows go down.
    #[inline]
    pub fn lay(&mut self, emit: &mut impl FnMut(Event)) {
        let last_round = usize::from(self.round) + 1 == ROW_SIZES.len();
        let extras_discarded = last_round && self.lanes < ROW_SIZES[usize::from(self.round)];
        self.in_hand = BySide::new(|side| {
            if extras_discarded {
                0
            } else {
                self.in_hand[side] - self.lanes
            }
        });
        self.phase = Phase::Reveal;
        emit(Event::Laid {
            lanes: self.lanes,
            extras_discarded,
        });
    }

    /// The next pair is turned up, and settled as far as it can be without asking.
    #[inline]
    pub fn reveal(&mut self, cards: BySide<Piece>, emit: &mut impl FnMut(Event)) {
        self.up = BySide::new(|side| Showing::new(cards[side]));
        emit(Event::Revealed(cards));
        self.phase = Phase::Replace;
        // Most pairs are two plain single colours, and have nothing to wait for.
        let is_simple = |Piece { token, .. }| token.kind == Kind::Plain && token.day.is_single();
        if cards.0.into_iter().all(is_simple) {
            self.settle(emit)
        } else {
            self.proceed(emit)
        }
    }

    /// Shows the answers of every side that was asked, together.
    #[inline]
    pub fn answer(&mut self, answers: BySide<Option<Answer>>, emit: &mut impl FnMut(Event)) {
        for side in Side::BOTH {
            let Some(answer) = answers[side] else {
                continue;
            };
            emit(Event::Answered(side, answer));
            match answer {
                Answer::Replace(piece) => {
                    self.in_hand[side] -= 1;
                    self.up[side] = Showing::new(piece);
                }
                Answer::Pay(_) => {
                    self.in_hand[side] -= 1;
                    self.transform(side, emit);
                }
                Answer::Keep => {}
                Answer::Declare(colour) => self.up[side].colours = colour.into(),
            }
        }
        if self.phase == Phase::Pay {
            self.phase = Phase::Declare;
        }
        self.proceed(emit);
    }

    pub fn concede(&mut self, side: Side, emit: &mut impl FnMut(Event)) {
        self.conceded = Some(side);
        self.phase = Phase::Over;
        emit(Event::Conceded(side));
    }

    #[inline]
    fn anyone_asked(&self) -> bool {
        self.ask(Side::Day).is_some() || self.ask(Side::Night).is_some()
    }

    #[inline]
    fn proceed(&mut self, emit: &mut impl FnMut(Event)) {
        if self.phase == Phase::Replace && !self.anyone_asked() {
            self.phase = Phase::Declare;
            if self.rules.variant == Variant::FullMoon {
                self.turn_werewolves(emit);
                self.phase = Phase::Pay;
            }
        }
        if self.phase == Phase::Pay && !self.anyone_asked() {
            self.phase = Phase::Declare;
        }
        if self.phase == Phase::Declare && !self.anyone_asked() {
            self.settle(emit);
        }
    }

    #[inline]
    fn turn_werewolves(&mut self, emit: &mut impl FnMut(Event)) {
        for side in Side::BOTH {
            if self.as_it_will_show(self.up[side].piece).night_face {
                self.transform(side, emit);
            }
        }
    }

    #[inline]
    fn transform(&mut self, side: Side, emit: &mut impl FnMut(Event)) {
        self.up[side] = self.up[side].transformed();
        emit(Event::Transformed(side));
    }

    #[inline]
    fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let clash = Clash {
            colours: BySide::new(|side| self.up[side].colours.first()),
            night_face: BySide::new(|side| self.up[side].night_face),
        };
        let winner = clash.winner();
        for side in Side::BOTH {
            self.piles[side] += u8::from(winner == Some(side));
            self.returning[side] += u8::from(clash.returns(side));
        }
        emit(Event::Settled {
            cards: BySide::new(|side| self.up[side].piece),
            clash,
        });
        if self.rules.variant == Variant::FullMoon {
            let sky = match winner {
                None => Side::Night,
                Some(_) if winner == self.last_winner => Side::Day,
                Some(_) => self.sky,
            };
            if std::mem::replace(&mut self.sky, sky) != sky {
                emit(Event::Sky(sky));
            }
        }
        self.last_winner = winner;
        self.lane += 1;
        self.phase = Phase::Reveal;
        if self.lane == self.lanes {
            self.in_hand = BySide::new(|side| self.in_hand[side] + self.returning[side]);
            self.returning = BySide::default();
            self.round += 1;
            emit(Event::RowCleared);
            self.begin_round();
        }
    }

    #[inline]
    fn begin_round(&mut self) {
        let size = ROW_SIZES.get(usize::from(self.round)).copied().unwrap_or(0);
        self.lanes = size
            .min(self.in_hand[Side::Day])
            .min(self.in_hand[Side::Night]);
        self.lane = 0;
        self.phase = if self.lanes == 0 {
            Phase::Over
        } else {
            Phase::Lay
        };
    }
}
