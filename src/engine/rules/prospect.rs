//! What can be told before it happens. It is all found by trying the ruleset, and restates no rule.

use super::{Ask, BySide, Phase, Piece, Ruleset, Showing, Side, Table};
use crate::engine::cards::{Colour, Kind, Token};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering::{self, Equal, Greater, Less};

/// What a card would do to the pair on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    Wins,
    WinsOrTies,
    Ties,
    TiesOrLoses,
    Loses,
    WinsOrLoses,
    /// The other card has yet to be replaced.
    Unknown,
}

/// A card that beats, or loses to, all but its opposite number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Wins,
    Loses,
}

/// What will turn the sky next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Tie,
    TwoRunning,
    NextWinOf(Side),
}

impl Ruleset {
    /// How `mine` fares with its best colour against the best reply. `Greater` wins.
    #[inline]
    pub fn outlook(&self, side: Side, mine: Showing, theirs: Showing) -> Ordering {
        let mut best = Less;
        for own in mine.each_declared() {
            let mut worst = Greater;
            for other in theirs.each_declared() {
                let verdict = self.judge(BySide::seated(side, own, other));
                worst = worst.min(side.fares(verdict.winner));
            }
            best = best.max(worst);
        }
        best
    }

    /// Whether a card in hand is sure to win or to lose, whichever face it comes to show.
    pub fn certainty(&self, token: Token, side: Side) -> Option<Certainty> {
        let day = Showing::new(Piece { id: 0, token });
        let of_face = |face: Showing| {
            let mine = Showing {
                colours: self.declarable(face.colours),
                ..face
            };
            let against = |colour| self.outlook(side, mine, Showing::default().declared(colour));
            let ever = |result| Colour::ALL.map(against).contains(&result);
            let always = |mine, result, but: Colour| {
                let others = Colour::ALL.into_iter().filter(|&colour| colour != but);
                let mut faces = others.flat_map(faces_of);
                faces.all(|theirs| self.outlook(side, mine, theirs) == result)
            };
            // The opposing colour may be declared at the same time, so one colour must beat all.
            let beats_all = |declared| always(declared, Greater, self.colours.trump(side.other()));
            if mine.each_declared().any(beats_all) && !ever(Less) {
                Some(Certainty::Wins)
            } else if always(mine, Less, self.colours.dud(side.other())) && !ever(Greater) {
                Some(Certainty::Loses)
            } else {
                None
            }
        };
        let (by_day, by_night) = (of_face(day), of_face(day.transformed()));
        match token.kind {
            // It will be replaced.
            _ if token.day.is_empty() => None,
            Kind::Plain => by_day,
            // Its owner need not pay.
            Kind::Pay if by_day == Some(Certainty::Wins) => by_day,
            Kind::Pay | Kind::Wolf => by_day.filter(|_| by_day == by_night),
        }
    }

    pub fn forecast(&self, sky: Side, last_winner: Option<Side>) -> Option<Forecast> {
        let turns = |last, next| self.sky_change(sky, last, next).is_some();
        match last_winner {
            _ if turns(last_winner, None) => Some(Forecast::Tie),
            Some(side) if turns(last_winner, last_winner) => Some(Forecast::NextWinOf(side)),
            _ if turns(Some(Side::Day), Some(Side::Day)) => Some(Forecast::TwoRunning),
            _ => None,
        }
    }
}

/// Each sort of card that a charm can tell apart, in one colour.
fn faces_of(colour: Colour) -> [Showing; 4] {
    let face = |kind, night_face| {
        let mut face = Showing::default().declared(colour);
        face.piece.token.kind = kind;
        Showing { night_face, ..face }
    };
    [
        face(Kind::Plain, false),
        face(Kind::Wolf, false),
        face(Kind::Wolf, true),
        face(Kind::Pay, true),
    ]
}

impl Table {
    /// The opponent's card as `side` must reckon with it: a werewolf turns once replacements are over.
    pub fn opposing(&self, side: Side) -> Showing {
        let theirs = self.up[side.other()];
        if self.phase == Phase::Replace {
            self.as_it_will_show(theirs.piece)
        } else {
            theirs
        }
    }

    /// Whether this card, played as a replacement, would have to be replaced in turn.
    pub fn would_be_replaced(&self, side: Side, piece: Piece) -> bool {
        self.with_replacement(side, piece).ask(side) == Some(Ask::Replace)
    }

    /// What `mine` would do, allowing for all that the opponent may still do.
    pub fn prospect(&self, side: Side, mine: Showing) -> Prospect {
        let range = self.worst_and_best(side, mine);
        range.map_or(Prospect::Unknown, Prospect::between)
    }

    /// As `prospect`, for a card from the hand. Its owner may go on to pay, but need not.
    pub fn prospect_of_replacement(&self, side: Side, piece: Piece) -> Prospect {
        let mine = self.as_it_will_show(piece);
        let Some((worst, mut best)) = self.worst_and_best(side, mine) else {
            return Prospect::Unknown;
        };
        if self.with_replacement(side, piece).may_pay(side)
            && let Some((_, paid)) = self.worst_and_best(side, mine.transformed())
        {
            best = best.max(paid);
        }
        Prospect::between((worst, best))
    }

    fn with_replacement(&self, side: Side, piece: Piece) -> Self {
        let mut after = *self;
        after.up[side] = Showing::new(piece);
        after.in_hand[side] = self.in_hand[side].saturating_sub(1);
        after
    }

    /// `None` while the other card has yet to be replaced.
    fn worst_and_best(&self, side: Side, mine: Showing) -> Option<(Ordering, Ordering)> {
        if self.ask(side.other()) == Some(Ask::Replace) {
            return None;
        }
        let theirs = self.opposing(side);
        let mut replies = vec![theirs];
        if self.phase != Phase::Declare && self.may_pay(side.other()) {
            replies.push(theirs.transformed());
        }
        let mine = Showing {
            colours: self.rules.declarable(mine.colours),
            ..mine
        };
        let (mut worst, mut best) = (Greater, Less);
        for reply in replies {
            let colours = self.rules.declarable(reply.colours);
            worst = worst.min(self.rules.outlook(side, mine, Showing { colours, ..reply }));
            for declared in (Showing { colours, ..reply }).each_declared() {
                best = best.max(self.rules.outlook(side, mine, declared));
            }
        }
        Some((worst, best))
    }
}

impl Prospect {
    fn between(worst_and_best: (Ordering, Ordering)) -> Self {
        match worst_and_best {
            (Greater, _) => Self::Wins,
            (_, Less) => Self::Loses,
            (Equal, Equal) => Self::Ties,
            (Equal, Greater) => Self::WinsOrTies,
            (Less, Equal) => Self::TiesOrLoses,
            (Less, Greater) => Self::WinsOrLoses,
        }
    }
}
