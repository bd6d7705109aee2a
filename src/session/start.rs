//! `?play=…`: starts what the address describes, and goes on to it.

use super::friend::open_table;
use super::game::tutorial::Chapter;
use super::library::Key;
use super::memory::save_remembered_game;
use super::night::todays_run;
use super::route::{Options, Play};
use super::{Effect, Message, Notice, Problem, Route, Session, Step, World};
use crate::engine::cards::CardSet;
use crate::engine::play::LocalGame;
use crate::engine::rules::Variant;
use crate::saved::{Occasion, SavedGame, SavedRun, Series, daily};
use std::convert::Infallible;

pub struct Start {
    play: Play,
    options: Options,
    problem: Option<Problem>,
}

impl Session for Start {
    type Subject = (Play, Options);
    type Action = Infallible;
    type View = Option<Problem>;

    fn open((play, options): &(Play, Options), _: World) -> Result<Self, Problem> {
        Ok(Self {
            play: *play,
            options: options.clone(),
            problem: None,
        })
    }

    fn handle(&mut self, message: Message<Infallible>, step: &mut Step) {
        if let Message::Opened = message {
            match self.start(step) {
                Ok(route) => step.push(Effect::Redirect(route)),
                Err(problem) => self.problem = Some(problem),
            }
        }
    }

    fn view(&self, _: World) -> Option<Problem> {
        self.problem.clone()
    }
}

impl Start {
    fn start(&self, step: &mut Step) -> Result<Route, Problem> {
        let world = step.world;
        let settings = world.library.settings();
        let game = match self.play {
            Play::Computer | Play::Hotseat => {
                let set = match &self.options.set {
                    Some(code) if world.library.can_deal(code) => world.library.playable_set(code),
                    Some(code) => return Err(Problem::NoSuchSet(code.clone())),
                    None => world.library.chosen_set(),
                };
                if let Some(shortfall) = set.shortfall(2) {
                    step.notify(Notice::CubeRepeats(shortfall));
                }
                let game = self.deal(&set, world);
                // A seeded link must give everybody the same opponent.
                if self.options.seed.is_none() {
                    return Ok(Route::Game(save_remembered_game(&game, step)));
                }
                game
            }
            Play::Lesson => {
                let chapter = Chapter::teaching(self.options.variant.unwrap_or(Variant::Classic));
                SavedGame::new(chapter.deal(), Occasion::Tutorial)
            }
            Play::Daily => match todays_daily(world)? {
                Some(id) => return Ok(Route::Game(id)),
                None => SavedGame::new(daily::deal(world.today()), Occasion::Daily(world.today())),
            },
            Play::Run => {
                let seed = self.options.seed.unwrap_or_else(|| world.random_seed());
                let run = SavedRun::new(seed, self.options.moon.unwrap_or_default());
                return Ok(Route::Run(save_new_run(&run, step)));
            }
            Play::DailyRun => {
                return Ok(Route::Run(match todays_run(world) {
                    Some((id, _)) => id.into(),
                    None => save_new_run(&SavedRun::daily(world.today()), step),
                }));
            }
            Play::Friend => {
                let relay = self.options.relay.as_ref().unwrap_or(&settings.relay);
                let opened = open_table(self.options.rules(settings.rules), relay, false, step);
                return opened.map_err(Problem::BadRelay);
            }
        };
        Ok(Route::Game(step.save_new_game(&game)))
    }

    fn deal(&self, set: &CardSet, world: World) -> SavedGame {
        let (options, settings) = (&self.options, world.library.settings());
        let mut setup = settings.setup(self.play == Play::Computer);
        setup.computer = setup.computer.map(|usual| options.level.unwrap_or(usual));
        setup.rules = options.rules(settings.rules);
        setup.side = options.side;
        let seed = options.seed.unwrap_or_else(|| world.random_seed());
        let is_series = options.best_of_three.unwrap_or(settings.best_of_three);
        let occasion = if is_series {
            Occasion::Series(Series::default())
        } else {
            Occasion::Casual
        };
        SavedGame::new(LocalGame::deal(setup, set, seed), occasion)
    }
}

/// Gives its id.
fn save_new_run(run: &SavedRun, step: &mut Step) -> String {
    let id = step.world.new_id();
    step.save(Key::Run(id.clone()), run);
    id
}

/// The id of today's daily deal, if it has been begun.
fn todays_daily(world: World) -> Result<Option<String>, Problem> {
    let (library, today) = (world.library, Occasion::Daily(world.today()));
    match library.results().find(|(_, it)| it.occasion == today) {
        Some((id, _)) if library.has(&Key::Game(id.into())) => Ok(Some(id.into())),
        Some((_, result)) => Err(Problem::DailyPlayed(result.clone())),
        None => {
            let mut begun = library.unfinished_games();
            let found = begun.find(|(_, game)| game.occasion == today);
            Ok(found.map(|(id, _)| id.into()))
        }
    }
}
