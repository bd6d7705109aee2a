//! Rules of thumb: what a card is good for, and how a pair is likely to go.

use crate::engine::cards::{Colours, Kind, Token};
use crate::engine::rules::{BySide, CardId, CardIds, Clash, MAX_HAND, Showing, Side};
use std::sync::LazyLock;

/// A card's use to one side, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Dud,
    /// One colour of the wheel.
    Wheel,
    /// One colour of the wheel, and a night face.
    Shifter,
    /// A choice of colours on the wheel.
    Flexible,
    Trump,
    /// A trump that has another colour to choose.
    FlexibleTrump,
    Colourless,
}

pub const ROLES: usize = Role::Colourless as usize + 1;

impl Role {
    pub fn of(token: Token, side: Side) -> Self {
        let reachable = if token.kind == Kind::Pay {
            token.day.union(token.night)
        } else {
            token.day
        };
        let usable = reachable.without(side.dud());
        match (usable.has(side.trump()), usable.is_multi()) {
            _ if token.day.is_empty() => Self::Colourless,
            _ if usable.is_empty() => Self::Dud,
            (true, true) => Self::FlexibleTrump,
            (true, false) => Self::Trump,
            (false, true) => Self::Flexible,
            (false, false) if token.kind == Kind::Plain => Self::Wheel,
            (false, false) => Self::Shifter,
        }
    }
}

/// An opening hand with its cards sorted into roles, so that a playout need not look twice.
#[derive(Clone, Debug)]
pub struct Sorted {
    pub side: Side,
    pub pack: Vec<Token>,
    pub by_role: [CardIds; ROLES],
    roles: [Role; MAX_HAND],
}

impl Sorted {
    pub fn new(side: Side, pack: Vec<Token>) -> Self {
        let mut sorted = Self {
            side,
            pack,
            by_role: Default::default(),
            roles: [Role::Dud; MAX_HAND],
        };
        for (card, &token) in sorted.pack.iter().enumerate() {
            sorted.roles[card] = Role::of(token, side);
            sorted.by_role[sorted.roles[card] as usize].insert(card as CardId);
        }
        sorted
    }

    #[inline]
    pub fn role(&self, card: CardId) -> Role {
        self.roles[usize::from(card)]
    }

    #[inline]
    pub fn token(&self, card: CardId) -> Token {
        self.pack[usize::from(card)]
    }
}

/// A card's colours in the low five bits, and above them whether it shows its night face.
const LOOKS: usize = 64;

/// How `mine` fares with its best colour against the best reply: 1 wins, 0 ties, -1 loses.
#[inline]
pub fn outlook(side: Side, mine: Showing, theirs: Showing) -> i8 {
    static TABLE: LazyLock<Vec<i8>> = LazyLock::new(|| {
        let row = |side, mine| (0..LOOKS).map(move |theirs| work_out(side, mine, theirs));
        Side::BOTH
            .into_iter()
            .flat_map(|side| (0..LOOKS).flat_map(move |m| row(side, m)))
            .collect()
    });
    let look = |card: Showing| usize::from(card.colours.bits()) | usize::from(card.night_face) << 5;
    TABLE[(side as usize * LOOKS + look(mine)) * LOOKS + look(theirs)]
}

fn work_out(side: Side, mine: usize, theirs: usize) -> i8 {
    let options = |look: usize| {
        let colours = Colours::from(look as u8);
        colours
            .iter()
            .map(Some)
            .chain(colours.is_empty().then_some(None))
    };
    let score = |own, other| {
        let colours = BySide::seated(side, own, other);
        let night_face = BySide::seated(side, mine >= 32, theirs >= 32);
        Clash {
            colours,
            night_face,
        }
        .winner()
        .map_or(0, |winner| if winner == side { 1 } else { -1 })
    };
    let worst = |own| options(theirs).map(|other| score(own, other)).min();
    options(mine).filter_map(worst).max().unwrap_or(0)
}
