//! Hints and reviews: Expert's search, with its reasons.

use super::{
    Habit, Odds, Reason, Search,
    playout::{Contender, play_out, points},
    reader::Reader,
    search::{Rated, shuffled},
    sense::Sorted,
    style::Style,
};
use crate::engine::play::{Move, Record};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, BySide, Choice, Game, Side, View};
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
    pub reason: Reason,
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
            reason: Reason::of(best.choice, view),
        }
    }
}

pub fn hint(view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Advice {
    if view.public.table.rules.lays_second(view.own.side) {
        let reading = Reader::HINT.read(view, ask, odds, rng);
        return Advice {
            choice: reading.choice,
            chance: percent(reading.chance),
            reason: Reason::of(reading.choice, view),
        };
    }
    let advice = Advice::best(&Search::EXPERT.rate(view, ask, odds, None, rng), view);
    Advice {
        choice: shuffled(advice.choice, rng),
        ..advice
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
    let cards = BySide::new(|side| Sorted::new(&position.table.rules, side, packs[side].to_vec()));
    let mut play = || {
        let seat = |side| Contender {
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
