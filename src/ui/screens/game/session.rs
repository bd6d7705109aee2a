//! A game on this device while it is open: it saves each move, and plays the computer's side.

use crate::bot::Level;
use crate::bot::coach::Advice;
use crate::browser::{storage, worker};
use crate::engine::play::Move;
use crate::engine::rng::Rng;
use crate::engine::rules::{Game, Side, View};
use crate::job::{Hint, Think};
use crate::saved::{Occasion, SavedGame, keys};
use crate::stage::tutorial;
use crate::ui::app::App;
use crate::ui::hooks::Model;
use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

pub struct Session {
    pub app: App,
    key: String,
    pub saved: SavedGame,
    /// On one device: who has come past the curtain, and who last did.
    pub holder: Option<Side>,
    pub facing: Side,
    /// A hint, and the view that it is for.
    pub hint: Option<(View, Advice)>,
    warned_of_worker: bool,
}

pub type Opened = Model<Result<Session, String>>;

impl Session {
    pub fn open(app: App, id: &str) -> Result<Self, String> {
        let (key, saved) = (format!("{}{id}", keys::GAME), app.load_game(id)?);
        Ok(Self {
            app,
            key,
            facing: saved.local.first_seat,
            saved,
            holder: None,
            hint: None,
            warned_of_worker: false,
        })
    }

    pub fn show(&mut self, shown: usize) {
        self.saved.shown = shown as u32;
        self.app.save(&self.key, &self.saved);
    }

    pub fn play(&mut self, played: Move) {
        match self.saved.local.play(played) {
            Ok(()) => self.app.save(&self.key, &self.saved),
            Err(why) => self.app.notify(format!("That move is not allowed: {why}.")),
        }
    }

    pub fn shares_the_device(&self) -> bool {
        self.saved.local.computer().is_none() && !matches!(self.saved.occasion, Occasion::Friend(_))
    }

    /// Whose hand may be drawn.
    pub fn seat(&self) -> Option<Side> {
        if self.shares_the_device() {
            self.holder
        } else {
            Some(self.saved.local.first_seat)
        }
    }

    /// On one device, who is to choose next. The first seat goes first where both must.
    pub fn next_to_choose(&self, game: &Game) -> Option<Side> {
        let first = self.saved.local.first_seat;
        [first, first.other()]
            .into_iter()
            .find(|&side| game.ask(side).is_some())
            .filter(|_| self.seat().is_none())
    }

    pub fn pass_curtain(&mut self, side: Side) {
        (self.holder, self.facing) = (Some(side), side);
        // Each player sees the coin fall and their own booster open.
        if self.saved.local.game().events().is_empty() {
            self.show(0);
        }
    }

    /// Takes up the moves of another tab that has this same game open.
    pub fn follow_other_tab(&mut self, event: Event) {
        if storage::changed_key(&event).as_ref() == Some(&self.key)
            && let Ok(Some(saved)) = storage::load::<SavedGame>(&self.key)
            && saved.local.record.moves.len() > self.saved.local.record.moves.len()
        {
            (self.saved, self.holder) = (saved, None);
        }
    }

    /// The seed of the choice that the computer has to make now.
    pub fn computer_turn(&self) -> Option<u64> {
        let local = &self.saved.local;
        local
            .game()
            .ask(local.computer()?.0)
            .map(|_| local.computer_seed())
    }

    pub fn question(&self, side: Side, seed: u64) -> Think {
        let local = &self.saved.local;
        Think {
            view: local.game().view(side),
            set: self.app.playable_set(&local.record.set_code),
            seed,
        }
    }
}

pub async fn play_computer(opened: Opened, seed: u64) {
    // The click that brought this turn about is shown first.
    TimeoutFuture::new(0).await;
    let asked = opened.get().as_ref().ok().and_then(|session| {
        let (side, level) = session.saved.local.computer()?;
        Some((level, session.question(side, seed)))
    });
    let Some((level, question)) = asked else {
        return;
    };
    let view = question.view.clone();
    let thought = if level == Level::Expert {
        worker::run(question, None).await
    } else {
        Ok(None)
    };
    let answer = opened.on_ok(move |session, ()| {
        if let Err(why) = &thought
            && !std::mem::replace(&mut session.warned_of_worker, true)
        {
            session
                .app
                .notify(format!("Expert is playing as Normal does, because {why}."));
        }
        // The player may have conceded meanwhile.
        let Some(ask) = view.ask().filter(|_| session.computer_turn() == Some(seed)) else {
            return;
        };
        let scripted = tutorial::script(&session.saved.local.game())
            .filter(|_| session.saved.occasion == Occasion::Tutorial);
        let choice = scripted.or(thought.clone().ok().flatten());
        session.play(Move::Choose(
            view.own.side,
            choice.unwrap_or_else(|| level.choose_at_once(&view, ask, &mut Rng::new(seed))),
        ));
    });
    answer.emit(());
}

pub async fn fetch_hint(opened: Opened, side: Side) {
    let Some(question) = opened
        .get()
        .as_ref()
        .ok()
        .map(|session| session.question(side, session.saved.local.seed))
    else {
        return;
    };
    let view = question.view.clone();
    let advice = worker::run(Hint(question), None).await;
    let show = opened.on_ok(
        |session, (view, advice): (View, Result<Option<Advice>, String>)| match advice {
            Ok(advice) => session.hint = advice.map(|advice| (view, advice)),
            Err(why) => session
                .app
                .notify(format!("There is no hint, because {why}.")),
        },
    );
    show.emit((view, advice));
}
