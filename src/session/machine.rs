//! What every session is, and how one is run.

use super::{Effect, Message, Problem, Step, World};

pub trait Session: Sized + 'static {
    /// What is opened: a game's id, an invitation.
    type Subject: Clone + PartialEq;
    type Action;
    type View: PartialEq;

    fn open(subject: &Self::Subject, world: World) -> Result<Self, Problem>;

    fn handle(&mut self, message: Message<Self::Action>, step: &mut Step);

    fn view(&self, world: World) -> Self::View;
}

/// A session as the page and the tests drive it.
pub struct Running<S> {
    session: Result<S, Problem>,
    tickets: u32,
    has_left: bool,
}

impl<S: Session> Running<S> {
    pub fn open(subject: &S::Subject, world: World) -> Self {
        Self {
            session: S::open(subject, world),
            tickets: 0,
            has_left: false,
        }
    }

    pub fn update(&mut self, message: Message<S::Action>, world: World) -> Vec<Effect> {
        // Its screen stays up until the next render, and a second click must not leave twice.
        let (Ok(session), false) = (&mut self.session, self.has_left) else {
            return Vec::new();
        };
        let mut step = Step {
            world,
            effects: Vec::new(),
            tickets: &mut self.tickets,
        };
        session.handle(message, &mut step);
        let leaves = |effect: &Effect| matches!(effect, Effect::Go(_) | Effect::Redirect(_));
        self.has_left = step.effects.iter().any(leaves);
        step.effects
    }

    pub fn view(&self, world: World) -> Result<S::View, Problem> {
        match &self.session {
            Ok(session) => Ok(session.view(world)),
            Err(problem) => Err(problem.clone()),
        }
    }
}
