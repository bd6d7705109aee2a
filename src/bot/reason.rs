//! Why the coach likes a choice.

use super::sense::{Role, promise};
use crate::engine::cards::{Colour, Colours};
use crate::engine::rules::{CardId, Certainty, Choice, Glimpse, Piece, Prospect, Row, View};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering::{Greater, Less};

/// What a row sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    SaveNothing,
    LayTrump(Colour),
    SaveTrump(Colour),
    TryPlainColours,
    HoldDud(Colour),
    SuitTheirHand,
    /// The opposing row is down, and something of it shows.
    AnswerTell,
}

/// A second thing to be said for a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extra {
    ColourlessAnswers,
    DudSoaks(Colour),
    KeepColourless,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Row(Aim, Option<Extra>),
    PutOff,
    GiveUp {
        against: Colours,
        comes_back: bool,
    },
    Replace {
        with: Colours,
        against: Colours,
        prospect: Prospect,
    },
    Pay(Prospect),
    /// The night face looks no better for this pair.
    PayForLater(Prospect),
    Keep(Prospect),
    Declare {
        colour: Colour,
        against: Colours,
        prospect: Prospect,
    },
    /// Another colour looks better for this pair, but a card that wins does not come back.
    DeclareToKeep(Colour, Prospect),
    EveryColourLoses,
}

impl Reason {
    pub fn of(choice: Choice, view: &View) -> Self {
        let (table, side) = (&view.public.table, view.own.side);
        let against = table.opposing(side).colours;
        let prospect = |mine| table.prospect(side, mine);
        match choice {
            Choice::Row(row) => Self::of_row(row, view),
            Choice::Replace(id) => {
                let token = view.token(id);
                let mine = table.as_it_will_show(Piece { id, token });
                match table.prospect_of_replacement(side, mine.piece) {
                    _ if table.would_be_replaced(side, mine.piece) => Self::PutOff,
                    Prospect::Loses => Self::GiveUp {
                        against,
                        comes_back: !table.is_last_round(),
                    },
                    prospect => Self::Replace {
                        with: mine.colours,
                        against,
                        prospect,
                    },
                }
            }
            Choice::Pay(_) => match prospect(table.up[side].transformed()) {
                paid if promise(paid) > promise(prospect(table.up[side])) => Self::Pay(paid),
                paid => Self::PayForLater(paid),
            },
            Choice::Keep => Self::Keep(prospect(table.up[side])),
            Choice::Declare(colour) => Self::of_declaration(colour, view),
        }
    }

    fn of_declaration(colour: Colour, view: &View) -> Self {
        let (table, side) = (&view.public.table, view.own.side);
        let prospect_of = |colour| table.prospect(side, table.up[side].declared(colour));
        let open = table.rules.declarable(table.up[side].colours);
        let (prospect, all) = (prospect_of(colour), open.iter().map(prospect_of));
        match all.max_by_key(|&prospect| promise(prospect)) {
            Some(Prospect::Loses) => Self::EveryColourLoses,
            Some(best) if promise(best) > promise(prospect) && !table.is_last_round() => {
                Self::DeclareToKeep(colour, prospect)
            }
            _ => Self::Declare {
                colour,
                against: table.opposing(side).colours,
                prospect,
            },
        }
    }

    /// For a row, it speaks only of the cards in which the two differ.
    pub fn instead_of(played: Choice, better: Choice, view: &View) -> Self {
        if !matches!(better, Choice::Row(_)) {
            return Self::of(better, view);
        }
        let (table, side) = (&view.public.table, view.own.side);
        let (trump, dud) = (
            table.rules.colours.trump(side),
            table.rules.colours.dud(side),
        );
        let more = |is_counted: &dyn Fn(CardId) -> bool| {
            let count = |choice: Choice| {
                choice
                    .cards()
                    .iter()
                    .filter(|&&card| is_counted(card))
                    .count()
            };
            count(better).cmp(&count(played))
        };
        let role = |card| Role::of(&table.rules, view.token(card), side);
        let trumps = more(&|card| shows_trump(card, view));
        let duds = more(&|card| role(card) == Role::Dud);
        let colourless = more(&|card| role(card) == Role::Colourless);
        let aim = match (trumps, duds) {
            (Greater, _) if table.is_last_round() => Aim::SaveNothing,
            (Greater, _) => Aim::LayTrump(trump),
            (Less, _) if !table.is_last_round() => Aim::SaveTrump(trump),
            (_, Less) => Aim::HoldDud(dud),
            _ => Aim::SuitTheirHand,
        };
        let extra = match (colourless, duds) {
            (Greater, _) => Some(Extra::ColourlessAnswers),
            (Less, _) if !table.is_last_round() => Some(Extra::KeepColourless),
            (_, Greater) if !table.is_last_round() => Some(Extra::DudSoaks(dud)),
            _ => None,
        };
        Self::Row(aim, extra)
    }

    fn of_row(row: Row, view: &View) -> Self {
        let (table, side) = (&view.public.table, view.own.side);
        let (trump, dud) = (
            table.rules.colours.trump(side),
            table.rules.colours.dud(side),
        );
        let laid = row.cards();
        let kept: Vec<CardId> = view
            .own
            .hand
            .held
            .iter()
            .filter(|card| !laid.contains(card))
            .collect();
        let has_trump = |cards: &[CardId]| cards.iter().any(|&card| shows_trump(card, view));
        let has = |cards: &[CardId], role| {
            cards
                .iter()
                .any(|&card| Role::of(&table.rules, view.token(card), side) == role)
        };

        let mut glimpses = view.glimpses().into_iter().flatten();
        let aim = if glimpses.any(|&glimpse| glimpse != Glimpse::Nothing) {
            Aim::AnswerTell
        } else if table.is_last_round() {
            Aim::SaveNothing
        } else if has_trump(laid) {
            Aim::LayTrump(trump)
        } else if has_trump(&kept) {
            Aim::SaveTrump(trump)
        } else {
            Aim::TryPlainColours
        };
        let extra = if has(laid, Role::Colourless) {
            Some(Extra::ColourlessAnswers)
        } else if table.is_last_round() {
            None
        } else if has(laid, Role::Dud) {
            Some(Extra::DudSoaks(dud))
        } else {
            has(&kept, Role::Colourless).then_some(Extra::KeepColourless)
        };
        Self::Row(aim, extra)
    }
}

/// Whether the card is a sure winner by the colour that it shows.
fn shows_trump(card: CardId, view: &View) -> bool {
    let (rules, side, token) = (&view.public.table.rules, view.own.side, view.token(card));
    token.day.has(rules.colours.trump(side))
        && rules.certainty(token, side) == Some(Certainty::Wins)
}
