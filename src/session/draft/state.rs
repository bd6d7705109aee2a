//! The open draft night, from the first pick to the champion.

use super::{DraftPhase, NextMatch, Order};
use crate::engine::cards::sleeving::Disguise;
use crate::engine::draft::bracket::Played;
use crate::engine::draft::{Action, Draft, Id};
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rng::Rng;
use crate::engine::rules::{MAX_HAND, Side};
use crate::formats::Unreadable;
use crate::saved::{GameResult, Occasion, PLAYER, SavedDraft, SavedGame};
use crate::session::library::Key;
use crate::session::{Effect, LoadError, Message, Problem, Route, Session, Step, World};

#[derive(Clone, Copy, Debug)]
pub enum DraftAction {
    Select(Option<Id>),
    /// It names its card, so a second click on one that has been picked or passed does nothing.
    Do(Action),
    Sort(Order),
    /// Puts the card at this place in the pile into the hand, or takes it out.
    Hold(u16, bool),
    Hide(Disguise),
    StartMatch,
}

pub struct DraftSession {
    id: String,
    saved: SavedDraft,
    draft: Draft,
    selected: Option<Id>,
    order: Order,
}

impl Session for DraftSession {
    type Subject = String;
    type Action = DraftAction;
    type View = DraftPhase;

    fn open(id: &String, world: World) -> Result<Self, Problem> {
        let saved: SavedDraft = world
            .library
            .load(&Key::Draft(id.clone()))
            .map_err(Problem::Draft)?;
        let damaged = Problem::Draft(LoadError::Unreadable(Unreadable::Damaged));
        Ok(Self {
            id: id.clone(),
            draft: saved.replay().map_err(|_| damaged)?,
            saved,
            selected: None,
            order: Order::default(),
        })
    }

    fn handle(&mut self, message: Message<DraftAction>, step: &mut Step) {
        match message {
            Message::Opened => self.collect_result(step),
            Message::LibraryChanged => {
                self.follow_other_tab(step.world);
                self.collect_result(step);
            }
            Message::Act(action) => self.act(action, step),
            _ => {}
        }
    }

    fn view(&self, _: World) -> DraftPhase {
        DraftPhase::of(&self.saved, &self.draft, self.selected, self.order)
    }
}

impl DraftSession {
    fn act(&mut self, action: DraftAction, step: &mut Step) {
        match action {
            DraftAction::Select(card) => self.selected = card,
            DraftAction::Sort(order) => self.order = order,
            DraftAction::Do(action) => {
                if self.saved.act(&mut self.draft, action).is_err() {
                    return;
                }
                if matches!(action, Action::Pick { .. }) {
                    self.selected = None;
                }
                self.save(step);
            }
            DraftAction::Hold(place, held) if self.saved.may_change_hand() => {
                self.saved.hand.retain(|&kept| kept != place);
                if held && self.saved.hand.len() < MAX_HAND {
                    self.saved.hand.push(place);
                }
                self.save(step);
            }
            DraftAction::Hold(..) => {}
            DraftAction::Hide(disguise) => {
                self.saved.disguise = Some(disguise);
                self.save(step);
            }
            DraftAction::StartMatch => {
                let Some(game) = self.deal_match(step.world) else {
                    return;
                };
                let id = step.save_new_game(&game);
                self.saved.playing = Some(id.clone());
                self.save(step);
                step.push(Effect::Go(Route::Game(id)));
            }
        }
    }

    fn save(&self, step: &mut Step) {
        step.save(Key::Draft(self.id.clone()), &self.saved);
    }

    fn follow_other_tab(&mut self, world: World) {
        if let Ok(stored) = Self::open(&self.id, world)
            && stored.saved != self.saved
        {
            *self = Self {
                order: self.order,
                ..stored
            };
        }
    }

    /// Takes in the player's game once it is over. One that is gone without a result is dealt again.
    fn collect_result(&mut self, step: &mut Step) {
        let (Some(id), Some(seats)) = (&self.saved.playing, self.saved.due()) else {
            return;
        };
        let library = step.world.library;
        match (library.result(id), library.game(id)) {
            (Some(&GameResult { score, winner, .. }), _) => {
                self.saved.record(
                    &self.draft,
                    Played {
                        seats,
                        score,
                        winner,
                    },
                );
            }
            (None, Err(LoadError::Absent | LoadError::Unreadable(Unreadable::Damaged))) => {}
            (None, _) => return,
        }
        self.saved.playing = None;
        self.save(step);
    }

    fn deal_match(&self, world: World) -> Option<SavedGame> {
        let saved = &self.saved;
        if !self.draft.is_over() || !NextMatch::of(saved, &self.draft)?.can_start {
            return None;
        }
        let seats = saved.due()?;
        let side = Side::find(|side| seats[side] == PLAYER)?;
        let rival = seats[side.other()];
        let rng = &mut Rng::stream(saved.seed, 2 << 32 | saved.games.len() as u64);
        let setup = Setup {
            rules: saved.rules,
            computer: Some(saved.level),
            side: Some(side),
            disguises: [
                saved.disguise.unwrap_or_default(),
                rng.pick(&Disguise::BOTH),
            ],
            packs: [PLAYER, rival].map(|seat| Some(saved.hand_of(&self.draft, seat))),
        };
        let local = LocalGame::deal(
            setup,
            &world.library.playable_set(&saved.set_code),
            rng.seed(),
        );
        Some(SavedGame::new(
            local,
            Occasion::Draft {
                id: self.id.clone(),
                rival,
            },
        ))
    }
}
