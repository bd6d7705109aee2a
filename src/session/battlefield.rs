//! Double-faced cards as Magic plays them, freely or in guided scenes.

use super::{Message, Problem, Session, Step, World};
use crate::engine::battlefield::{self as field, Battlefield, Player, Refusal, creature};
use crate::engine::cards::Pack;
use crate::stage::lessons::Lesson;

#[derive(Clone, Debug)]
pub enum FieldAction {
    ChooseCreature(usize),
    Select(Option<String>),
    CastCreature(Player),
    CastSpell(Player),
    /// These three act on the selected permanent.
    Clone(Player),
    TokenCopy(Player),
    Bounce,
    Pay(String),
    EndTurn,
    Undo,
    /// Clears the table, for a scene or for free play.
    Start(Option<Lesson>),
    NextStep,
    LeaveLesson,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldState {
    pub field: Battlefield,
    pub steps: Vec<field::Step>,
    /// The scene being walked. A step of the player's own leaves it.
    pub lesson: Option<Lesson>,
    pub castable: Pack,
    /// A place in `castable`.
    pub creature: usize,
    pub selected: Option<String>,
    pub refusal: Option<Refusal>,
    /// The steps that were last cleared away, which Undo can bring back.
    pub cleared: Vec<field::Step>,
}

pub struct FieldSession(FieldState);

impl Session for FieldSession {
    type Subject = ();
    type Action = FieldAction;
    type View = FieldState;

    fn open((): &(), world: World) -> Result<Self, Problem> {
        let castable = creature::castable(&world.library.chosen_set());
        Ok(Self(FieldState {
            castable,
            ..FieldState::default()
        }))
    }

    fn handle(&mut self, message: Message<FieldAction>, step: &mut Step) {
        let Self(state) = self;
        match message {
            Message::Act(action) => state.act(action),
            Message::LibraryChanged => {
                state.castable = creature::castable(&step.world.library.chosen_set());
                state.creature = state.creature.min(state.castable.len() - 1);
            }
            _ => {}
        }
    }

    fn view(&self, _: World) -> FieldState {
        self.0.clone()
    }
}

impl FieldState {
    fn act(&mut self, action: FieldAction) {
        match action {
            FieldAction::ChooseCreature(at) => self.creature = at.min(self.castable.len() - 1),
            FieldAction::Select(id) => self.selected = id,
            FieldAction::LeaveLesson => self.lesson = None,
            FieldAction::Start(lesson) => {
                if !self.steps.is_empty() {
                    self.cleared = self.steps.clone();
                }
                self.clear();
                self.lesson = lesson;
            }
            FieldAction::Undo => {
                let mut steps = std::mem::take(&mut self.steps);
                if steps.pop().is_none() {
                    steps = std::mem::take(&mut self.cleared);
                    self.lesson = None;
                }
                self.clear();
                steps.into_iter().for_each(|step| self.play(step));
            }
            FieldAction::NextStep => {
                let steps = self.lesson.map(Lesson::steps).unwrap_or_default();
                if let Some(step) = steps.into_iter().nth(self.steps.len()) {
                    self.play(step);
                }
            }
            own => {
                if let Some(step) = self.step_for(own) {
                    self.lesson = None;
                    self.play(step);
                }
            }
        }
    }

    fn step_for(&self, action: FieldAction) -> Option<field::Step> {
        let (id, selected) = (self.steps.len().to_string(), self.selected.clone());
        Some(match action {
            FieldAction::CastCreature(by) => field::Step::Cast {
                by,
                id,
                card: self.castable[self.creature].clone(),
            },
            FieldAction::CastSpell(by) => field::Step::Spell(by),
            FieldAction::Clone(by) => field::Step::Clone {
                by,
                id,
                of: selected?,
            },
            FieldAction::TokenCopy(by) => field::Step::Token {
                by,
                id,
                of: selected?,
            },
            FieldAction::Bounce => field::Step::Bounce(selected?),
            FieldAction::Pay(id) => field::Step::Pay(id),
            FieldAction::EndTurn => field::Step::Next,
            _ => return None,
        })
    }

    fn play(&mut self, step: field::Step) {
        self.refusal = self.field.play(&step).err();
        if self.refusal.is_none() {
            self.steps.push(step);
            self.selected = None;
        }
    }

    fn clear(&mut self) {
        self.field = Battlefield::default();
        self.steps.clear();
        self.selected = None;
        self.refusal = None;
    }
}
