//! The words that explain what happens at the table.

use super::{beat::Beat, scene::Scene};
use crate::engine::cards::{Card, Colour, Colours, Layout};
use crate::engine::play::Sight;
use crate::engine::rules::{Answer, BySide, Clash, Event, Piece, Side};

pub const YOU: &str = "You";

pub fn capital(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    first.to_ascii_uppercase() + rest
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "You win", "Night wins".
pub fn does(name: &str, verb: &str) -> String {
    format!("{name} {verb}{}", if name == YOU { "" } else { "s" })
}

pub fn verdict(clash: Clash) -> String {
    let colour = |side: Side| clash.colours[side].map_or("colourless", Colour::name);
    let is_trump = |side: Side| clash.colours[side] == Some(side.trump());
    let is_losing = |side: Side| clash.colours[side].is_none_or(|colour| colour == side.dud());
    capital(&match (clash.by_colour(), clash.winner()) {
        (None, Some(_)) => "the lone night face wins the tie".into(),
        (None, _) if clash.night_face.0 == [true; 2] => "two night faces tie as usual".into(),
        (None, _) if is_trump(Side::Day) => "two winning cards tie".into(),
        (None, _) if is_losing(Side::Day) => "two losing cards tie".into(),
        (None, _) => format!("{0} ties with {0}", colour(Side::Day)),
        (Some(side), _) if is_trump(side) => {
            format!("{} always wins for {}", colour(side), side.name())
        }
        (Some(side), _) if clash.colours[side.other()].is_none() => {
            "a colourless card with no replacement loses".into()
        }
        (Some(side), _) if is_losing(side.other()) => {
            format!(
                "{} always loses for {}",
                colour(side.other()),
                side.other().name()
            )
        }
        (Some(side), _) => format!("{} beats {}", colour(side), colour(side.other())),
    })
}

pub fn set_aside(card: &Card) -> &'static str {
    match card.layout {
        Layout::Token => "token",
        Layout::Checklist => "checklist card",
        Layout::Insert => "art card",
        _ => "double-faced",
    }
}

/// `Some(true)` where these colours always win for `side`, and `Some(false)` where they always lose.
pub fn certainty(colours: Colours, side: Side) -> Option<bool> {
    if colours.has(side.trump()) {
        Some(true)
    } else {
        (colours == side.dud().into()).then_some(false)
    }
}

/// What will turn the sky next.
pub fn forecast(scene: &Scene, names: &BySide<String>) -> String {
    match (
        scene.sky,
        scene.pairs.last().and_then(|pair| pair.clash.winner()),
    ) {
        (Side::Day, _) => "A tie brings night".into(),
        (Side::Night, None) => "Two wins running bring day".into(),
        (Side::Night, Some(side)) if names[side] == YOU => {
            "Win the next pair, and day breaks".into()
        }
        (Side::Night, Some(side)) => {
            format!("Day breaks if {} the next pair", does(&names[side], "win"))
        }
    }
}

/// A headline and a line under it, for the beat that `scene` ends on.
pub fn narrate(
    beat: Beat,
    scene: &Scene,
    sight: &Sight,
    names: &BySide<String>,
    facing: Side,
) -> (String, String) {
    let name = |side, piece: Piece, night| {
        sight
            .card(side, piece.id)
            .map_or("", |card| &card.face(night).name)
    };
    let who = |side: Side, verb| does(&names[side], verb);
    match beat {
        Beat::Coin => ("The coin decides the sides".into(), String::new()),
        Beat::Tear | Beat::Spread => (
            format!("You are {}", facing.name()),
            format!(
                "{} always wins for you, and {} always loses.",
                capital(facing.trump().name()),
                facing.dud().name()
            ),
        ),
        Beat::SetAside if sight.aside.is_empty() => {
            ("Every card plays".into(), "Nothing is set aside.".into())
        }
        Beat::SetAside => (
            format!("{} set aside", count(sight.aside.len(), "card")),
            "Without a Magic back, a card would be known face down.".into(),
        ),
        Beat::SwapIn(_) => (
            "The real card is swapped in".into(),
            "Its checklist card leaves the table.".into(),
        ),
        Beat::Collect | Beat::Event(Event::Settled { .. }) => {
            scene.pairs.last().map_or_else(Default::default, |pair| {
                let result = pair
                    .clash
                    .winner()
                    .map(|side| who(side, "take") + " the pair.");
                (
                    verdict(pair.clash),
                    result.unwrap_or("Nobody scores.".into()),
                )
            })
        }
        Beat::Event(Event::Laid {
            extras_discarded: true,
            lanes,
        }) => (
            "A short last round".into(),
            format!(
                "Both lay {}, and the extras are discarded.",
                count(lanes.into(), "card")
            ),
        ),
        Beat::Event(Event::Laid { .. }) => (
            "The rows are down".into(),
            "Pairs turn up from Day's left.".into(),
        ),
        Beat::Event(Event::Revealed(cards)) => {
            let [mine, theirs] = [facing, facing.other()]
                .map(|side| (cards[side].token.day.name(), name(side, cards[side], false)));
            (
                capital(&format!("{} against {}", mine.0, theirs.0)),
                format!("{} meets {}.", mine.1, theirs.1),
            )
        }
        Beat::Event(Event::Answered(side, answer)) => match answer {
            Answer::Replace(piece) => (
                who(side, "replace") + " the colourless card",
                format!(
                    "{} is {}.",
                    name(side, piece, false),
                    piece.token.day.name()
                ),
            ),
            Answer::Pay(piece) => (
                who(side, "pay"),
                format!("{} is discarded.", name(side, piece, false)),
            ),
            Answer::Keep => (who(side, "keep") + " the day face", String::new()),
            Answer::Declare(colour) => (
                format!("{} {}", who(side, "declare"), colour.name()),
                String::new(),
            ),
        },
        Beat::Event(Event::Transformed(side)) => {
            scene.up(side).map_or_else(Default::default, |up| {
                let colours = up.piece.token.transformed().name();
                (
                    format!("{} transforms!", name(side, up.piece, false)),
                    format!("{} is {colours}.", name(side, up.piece, true)),
                )
            })
        }
        Beat::Event(Event::Sky(Side::Night)) => (
            "Night falls".into(),
            "After a tie the moon rises, and werewolves turn.".into(),
        ),
        Beat::Event(Event::Sky(Side::Day)) => (
            "Day breaks".into(),
            "Two pairs running bring back the sun.".into(),
        ),
        Beat::Event(Event::RowCleared) => (
            format!("Round {} is over", scene.round),
            "Losing and tied cards return to hand.".into(),
        ),
        Beat::Event(Event::Conceded(side)) => (who(side, "concede"), String::new()),
    }
}
