//! What the home page offers a player who comes back.

use super::{LoadError, Message, Notice, Problem, Route, Session, Step, World};
use std::convert::Infallible;

pub struct Home;

#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub is_newcomer: bool,
    /// The latest game, if it is unfinished.
    pub resume: Option<Route>,
}

impl Session for Home {
    type Subject = ();
    type Action = Infallible;
    type View = HomeView;

    fn open((): &(), _: World) -> Result<Self, Problem> {
        Ok(Self)
    }

    fn handle(&mut self, message: Message<Infallible>, step: &mut Step) {
        let library = step.world.library;
        if let Message::Opened = message
            && let Some(latest) = library.game_ids().next()
            && let Err(LoadError::Unreadable(why)) = library.game(latest)
        {
            step.notify(Notice::LastGameNotRead(why));
        }
    }

    fn view(&self, world: World) -> HomeView {
        let latest = world.library.game_ids().next();
        let is_unfinished = |id: &&str| {
            world
                .library
                .game(id)
                .is_ok_and(|game| game.result().is_none())
        };
        HomeView {
            is_newcomer: latest.is_none(),
            resume: latest
                .filter(is_unfinished)
                .map(|id| Route::Game(id.into())),
        }
    }
}
