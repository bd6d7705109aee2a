//! What a finished game leads to.

use crate::engine::play::{LocalGame, Setup};
use crate::engine::rules::Event;
use crate::saved::{Occasion, SavedGame, Series, daily};
use crate::session::route::Play;
use crate::session::{Route, World};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub enum Afterwards {
    Rematch,
    /// With this game counted.
    Series(Series),
    Daily(DailyResult),
    /// Of the draft with this id.
    Bracket(String),
    Tutorial,
    Friend,
}

/// It names no card and no colour, so it can be shared.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub day: u32,
    pub streak: usize,
    pub result: Ordering,
    /// The player's, and the computer's.
    pub score: [u8; 2],
    /// How each pair went, by round.
    pub rounds: Vec<Vec<Ordering>>,
    pub url: String,
}

impl Afterwards {
    /// `None` while the game goes on.
    pub fn of(saved: &SavedGame, world: World) -> Option<Self> {
        let result = saved.result()?;
        Some(match &saved.occasion {
            Occasion::Casual => Self::Rematch,
            Occasion::Series(_) => Self::Series(saved.series()?),
            Occasion::Draft { id, .. } => Self::Bracket(id.clone()),
            Occasion::Tutorial => Self::Tutorial,
            Occasion::Friend(_) => Self::Friend,
            Occasion::Daily(day) => Self::Daily(DailyResult {
                day: *day,
                streak: daily::streak(world.library.games().map(|(_, game)| game), world.today()),
                result,
                score: saved.score(),
                rounds: rounds(&saved.local),
                url: world.url(&Route::play(Play::Daily)),
            }),
        })
    }
}

fn rounds(local: &LocalGame) -> Vec<Vec<Ordering>> {
    let results = |events: &[Event]| {
        let pairs = events.iter().filter_map(|event| event.pair());
        pairs
            .map(|pair| local.first_seat.fares(pair.winner))
            .collect()
    };
    let game = local.game();
    game.events()
        .split_inclusive(|event| *event == Event::RowCleared)
        .map(results)
        .collect()
}

/// The rematch, or the next of a best of three. Other occasions have neither.
pub fn next_game(saved: &SavedGame, world: World) -> Option<SavedGame> {
    let (side, occasion) = match Afterwards::of(saved, world)? {
        Afterwards::Rematch => (None, Occasion::Casual),
        Afterwards::Series(series) if series.is_over() => {
            (None, Occasion::Series(Series::default()))
        }
        Afterwards::Series(series) => (
            Some(saved.local.first_seat.other()),
            Occasion::Series(series),
        ),
        _ => return None,
    };
    let setup = Setup {
        side,
        ..saved.local.setup.clone()
    };
    let set = world.library.playable_set(&saved.local.record.set_code);
    Some(SavedGame::new(
        LocalGame::deal(setup, &set, world.random_seed()),
        occasion,
    ))
}
