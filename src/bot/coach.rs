//! Hints and reviews: Expert's search, put into words.

use super::{
    Habit, Odds, Search,
    playout::{Seat, play_out, points},
    prospect,
    search::{Rated, shuffled},
    sense::{Role, Sorted},
    style::Style,
};
use crate::engine::play::{Move, Record};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, BySide, Choice, Game, Piece, Showing, Side, View};
use serde::{Deserialize, Serialize};

/// Smaller differences between two options are within the search's noise.
const MATTERS: u8 = 4;
const PLAYOUTS_A_POINT: usize = 3000;

fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub choice: Choice,
    /// The chance of winning after it, in percent, a draw counting half.
    pub chance: u8,
    pub reason: String,
}

impl Advice {
    fn best(rated: &[Rated], view: &View) -> Self {
        let best = rated
            .iter()
            .max_by(|a, b| a.chance.total_cmp(&b.chance))
            .expect("a question has an answer");
        Self {
            choice: best.choice,
            chance: percent(best.chance),
            reason: reason(best.choice, view),
        }
    }
}

pub fn hint(view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Advice {
    let advice = Advice::best(&Search::EXPERT.rate(view, ask, odds, None, rng), view);
    Advice {
        choice: shuffled(advice.choice, rng),
        ..advice
    }
}

fn reason(choice: Choice, view: &View) -> String {
    let (table, side) = (&view.public.table, view.own.side);
    let (trump, dud) = (side.trump().name(), side.dud().name());
    let role = |card| Role::of(view.token(card), side);
    let meets = table.up[side.other()].colours.name();
    match choice {
        Choice::Row(row) => {
            let is_trump = |card: &u8| view.token(*card).day.has(side.trump());
            let laid = |wanted| row.cards().iter().any(|&card| role(card) == wanted);
            let kept = || {
                view.own
                    .hand
                    .held
                    .iter()
                    .filter(|card| !row.cards().contains(card))
            };
            let mut points = Vec::new();
            match (table.round, row.cards().iter().any(is_trump)) {
                (2, _) => points.push("This is the last round, so save nothing: these score most often.".into()),
                (_, true) => points.push(format!("Lay {trump} now: it cannot lose, and a tie brings it back.")),
                _ if kept().any(|card| is_trump(&card)) => points.push(format!("Save your {trump}: it would only tie with their {dud}, which tends to come early.")),
                _ => points.push("Try your plain colours: a card that loses comes back.".into()),
            }
            if laid(Role::Colourless) {
                points.push("A colourless card lets you answer after seeing theirs.".into());
            } else if laid(Role::Dud) && table.round < 2 {
                points.push(format!("Your {dud} may soak up one of their sure winners."));
            } else if table.round < 2 && kept().any(|card| role(card) == Role::Colourless) {
                points.push("Keep colourless cards for the last round.".into());
            }
            points.join(" ")
        }
        Choice::Replace(id) => {
            let token = view.token(id);
            let mine = table.as_it_will_show(Piece { id, token });
            match prospect(table, side, mine) {
                _ if token.day.is_empty() => {
                    "Another colourless card puts the choice off, and shortens your hand.".into()
                }
                "loses" => format!(
                    "This pair is not worth a good card against {meets}. This one loses, and comes back."
                ),
                result => format!(
                    "Against {meets}, {} {result}. It leaves you the best hand.",
                    mine.colours.name()
                ),
            }
        }
        Choice::Pay(_) => {
            let result = prospect(table, side, table.up[side].transformed());
            format!("Pay: the night face {result}, and this is the card that you will miss least.")
        }
        Choice::Keep => format!(
            "Keep: as it is, it {}, and turning it is not worth a card.",
            prospect(table, side, table.up[side])
        ),
        Choice::Declare(colour) => {
            let mine = Showing {
                colours: colour.into(),
                ..table.up[side]
            };
            format!(
                "Declare {}: against {meets} it {}.",
                colour.name(),
                prospect(table, side, mine)
            )
        }
    }
}

/// A choice that had a clearly better alternative, on what its player could know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub side: Side,
    pub played: Choice,
    pub chance: u8,
    pub better: Advice,
}

/// A point at which the table was waiting for choices, or the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many events had happened.
    pub events: u32,
    /// Day's chance in percent, with both hands open.
    pub day_chance: u8,
    pub slips: Vec<Slip>,
}

/// The first moment's chance is what the packs alone were worth.
pub fn review(record: &Record, odds: &Odds) -> Vec<Moment> {
    let Ok(mut game) = record.start() else {
        return Vec::new();
    };
    let rng = &mut Rng::new(0);
    let mut moments = vec![moment(&game, rng)];
    for &played in &record.moves {
        if let (Move::Choose(side, choice), Some(now)) = (played, moments.last_mut()) {
            now.slips.extend(slip(&game.view(side), choice, odds, rng));
        }
        let before = game.events().len();
        if played.play(&mut game).is_ok() && game.events().len() > before {
            moments.push(moment(&game, rng));
        }
    }
    moments
}

fn moment(game: &Game, rng: &mut Rng) -> Moment {
    let (position, packs) = game.open_position();
    let cards = BySide::new(|side| Sorted::new(side, packs[side].to_vec()));
    let mut play = || {
        let seat = |side| Seat {
            cards: &cards[side],
            habit: Habit::of(rng.pick(&Style::SOUND)),
            opening: None,
        };
        points(&play_out(position, BySide::new(seat), rng), Side::Day)
    };
    let chance = (0..PLAYOUTS_A_POINT).map(|_| play()).sum::<f64>() / PLAYOUTS_A_POINT as f64;
    Moment {
        events: game.events().len() as u32,
        day_chance: percent(chance),
        slips: Vec::new(),
    }
}

fn slip(view: &View, played: Choice, odds: &Odds, rng: &mut Rng) -> Option<Slip> {
    let rated = Search::EXPERT.rate(view, view.ask()?, odds, Some(played), rng);
    let (chance, better) = (percent(rated[0].chance), Advice::best(&rated, view));
    (better.chance >= chance + MATTERS).then_some(Slip {
        side: view.own.side,
        played,
        chance,
        better,
    })
}
