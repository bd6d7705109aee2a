//! The link that goes with a picture of the result.

use crate::saved::{Occasion, SavedGame};
use crate::session::cards::CUBE_PREFIX;
use crate::session::route::{Options, Play};
use crate::session::{Route, World};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedLink {
    pub url: String,
    /// Otherwise no seed deals these packs, and it replays the game.
    pub deals_same_packs: bool,
}

impl SharedLink {
    pub fn of(saved: &SavedGame, world: World) -> Self {
        let (local, record) = (&saved.local, &saved.local.record);
        // A cube is on this device alone, and a table by link has no seed.
        let has_seed = !matches!(saved.occasion, Occasion::Friend(_))
            && !record.set_code.starts_with(CUBE_PREFIX);
        let deals_same_packs = has_seed && local.setup.packs.iter().all(Option::is_none);
        let route = if deals_same_packs {
            let options = Options {
                level: local.setup.computer,
                variant: Some(record.rules.variant),
                any_colour: Some(record.rules.any_colour),
                side: Some(local.first_seat),
                best_of_three: Some(false),
                seed: Some(local.seed),
                set: Some(record.set_code.clone()),
                relay: None,
            };
            Route::Play(Play::Computer, options)
        } else {
            Route::Replay(Rc::new(record.for_link()), local.first_seat)
        };
        Self {
            url: world.url(&route),
            deals_same_packs,
        }
    }
}
