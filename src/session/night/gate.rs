//! What is offered before a run: the moons that are open, the daily run, and the almanac.

use super::Progress;
use crate::engine::night::Almanac;
use crate::saved::SavedRun;
use crate::session::{Message, Problem, Route, Session, Step, World};
use std::convert::Infallible;

#[derive(Debug, PartialEq)]
pub struct GateView {
    pub almanac: Almanac,
    /// The newest run that is not over.
    pub in_progress: Option<(Route, Progress)>,
    /// Today's, if it has been begun.
    pub daily: Option<Progress>,
}

pub struct Gate;

impl Session for Gate {
    type Subject = ();
    type Action = Infallible;
    type View = GateView;

    fn open((): &(), _: World) -> Result<Self, Problem> {
        Ok(Self)
    }

    fn handle(&mut self, _: Message<Infallible>, _: &mut Step) {}

    fn view(&self, world: World) -> GateView {
        let in_progress = world.library.runs().find(|(_, saved)| !saved.run.is_over());
        GateView {
            almanac: world.library.almanac(),
            in_progress: in_progress
                .map(|(id, saved)| (Route::Run(id.into()), Progress::settled(&saved))),
            daily: todays_run(world).map(|(_, saved)| Progress::settled(&saved)),
        }
    }
}

/// With its id, if it has been begun.
pub fn todays_run(world: World<'_>) -> Option<(&str, SavedRun)> {
    let today = Some(world.today());
    world.library.runs().find(|(_, saved)| saved.daily == today)
}
