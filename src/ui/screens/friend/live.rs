//! A table while it is open: the peer, its relay, its clock and its saving.

use super::Way;
use crate::browser::relay::{Relay, Transport};
use crate::browser::{self, now, storage};
use crate::engine::play::{LocalGame, Setup};
use crate::peer::{EMOTES, Obstacle, Peer, Seat};
use crate::saved::{Occasion, SavedGame, keys};
use crate::stage::words::YOU;
use crate::ui::app::App;
use crate::ui::hooks::{Model, use_window_event};
use gloo::timers::callback::Interval;
use std::rc::Rc;
use yew::prelude::*;

const HEARTBEAT_MS: u64 = 2500;
const ABSENT_MS: u64 = 9000;
const EMOTE_MS: u64 = 4000;
/// How long a relay may be down before the player is told.
const PATIENCE_MS: u64 = 5000;

pub struct Live {
    pub app: App,
    pub peer: Peer,
    key: String,
    transport: Option<Box<dyn Transport>>,
    opened_at: u64,
    heard_at: u64,
    spoke_at: u64,
    up_at: u64,
    emote_at: u64,
    drawn: Option<Status>,
}

/// What is drawn, besides the seat.
#[derive(PartialEq)]
pub struct Status {
    pub present: bool,
    pub relay_up: bool,
    pub patience_spent: bool,
    pub emote: Option<&'static str>,
    pub obstacle: Option<Obstacle>,
    has_set: bool,
}

pub type Opened = Model<Result<Live, String>>;

/// The host and a guest are kept apart, so that one browser can be both.
pub fn key(room: &str, is_host: bool) -> String {
    format!(
        "{}{room}.{}",
        keys::TABLE,
        if is_host { "host" } else { "guest" }
    )
}

impl Live {
    pub fn open(app: App, way: &Way) -> Result<Self, String> {
        let (key, invite) = match way.clone() {
            Way::Own(room) => (key(&room, true), None),
            Way::Invited(invite) => (key(&invite.clone()?.room(), false), invite.ok()),
        };
        let newcomer = || {
            let mut seat = invite?.join(browser::random_bytes());
            seat.disguise = app.settings.disguises[0];
            app.save(&key, &seat);
            Some(seat)
        };
        let seat: Seat = app
            .load(&key)?
            .or_else(newcomer)
            .ok_or("it is not stored in this browser")?;
        let peer = Peer::new(seat, &app.sets);
        app.save(&key, &peer.seat);
        Ok(Self {
            app,
            peer,
            key,
            transport: None,
            opened_at: now(),
            heard_at: 0,
            spoke_at: 0,
            up_at: now(),
            emote_at: 0,
            drawn: None,
        })
    }

    pub fn status(&self) -> Status {
        let emote = self
            .peer
            .their_emote
            .filter(|_| now() < self.emote_at + EMOTE_MS);
        Status {
            present: now() < self.heard_at + ABSENT_MS,
            relay_up: self
                .transport
                .as_ref()
                .is_some_and(|transport| transport.is_up()),
            patience_spent: now() > self.up_at + PATIENCE_MS,
            emote: emote.and_then(|(_, at)| EMOTES.get(usize::from(at)).copied()),
            obstacle: self.peer.obstacle,
            has_set: self.peer.set().is_some(),
        }
    }

    pub fn their_name(&self) -> String {
        Some(self.peer.seat.their_name.trim())
            .filter(|name| !name.is_empty() && *name != YOU)
            .unwrap_or("Your friend")
            .into()
    }

    fn hear(&mut self, message: &[u8]) {
        let (was_absent, emote) = (!self.status().present, self.peer.their_emote);
        let Some(urgent) = self.peer.hear(message, &self.app.sets) else {
            return;
        };
        self.heard_at = now();
        // The first one heard may be long stale.
        if emote.is_some() && emote != self.peer.their_emote {
            self.emote_at = now();
        }
        if urgent || was_absent {
            self.spoke_at = 0;
        }
    }

    fn tend(&mut self) {
        let silent_ms = now().saturating_sub(self.heard_at.max(self.opened_at));
        if let Some(transport) = &mut self.transport {
            transport.tend(silent_ms);
            self.up_at = if transport.is_up() { now() } else { self.up_at };
        }
    }

    fn speak(&mut self) {
        self.spoke_at = now();
        let message = self
            .peer
            .speak(&self.app.current_settings().name, browser::random_bytes());
        self.transport
            .as_ref()
            .zip(message)
            .inspect(|(transport, message)| transport.send(message));
    }

    /// Puts a verified game into the history.
    fn file(&mut self) {
        let seat = &self.peer.seat;
        let (None, Some(first_seat)) = (&seat.filed, seat.side()) else {
            return;
        };
        let Some(Ok(record)) = seat.verdict(self.peer.set()) else {
            return;
        };
        let local = LocalGame {
            setup: Setup {
                rules: record.rules,
                ..Setup::default()
            },
            record,
            first_seat,
            seed: 0,
        };
        let saved = SavedGame {
            local,
            shown: u32::MAX,
            occasion: Occasion::Friend(self.their_name()),
        };
        self.peer.seat.filed = Some(self.app.save_new_game(&saved));
    }
}

/// Every change goes through here: it is saved first, then sent, then drawn.
pub fn on<E>(opened: &Opened, act: impl Fn(&mut Live, E) + 'static) -> Callback<E> {
    let opened = opened.clone();
    Callback::from(move |event| change(&opened, |live| act(live, event)))
}

fn change(opened: &Opened, act: impl FnOnce(&mut Live)) {
    let changed = opened.quietly(|live| {
        let Ok(live) = live else { return false };
        let (mut before, drawn) = (live.peer.seat.clone(), live.drawn.take());
        act(live);
        if live.peer.seat != before {
            live.peer.catch_up(&live.app.sets);
            live.file();
            live.app.save(&live.key, &live.peer.seat);
        }
        let moved_on = live.peer.seat != before;
        before.shown = live.peer.seat.shown;
        if live.peer.seat != before || now().abs_diff(live.spoke_at) > HEARTBEAT_MS {
            live.speak();
        }
        live.drawn = Some(live.status());
        moved_on || live.drawn != drawn
    });
    if changed {
        opened.update(|_| ());
    }
}

#[hook]
pub fn use_connection(opened: &Opened) {
    // Two tabs on one seat must never say different things.
    use_window_event(
        "storage",
        on(opened, |live, event: Event| {
            if storage::changed_key(&event).as_ref() == Some(&live.key)
                && let Ok(Some(seat)) = storage::load::<Seat>(&live.key)
                && seat.is_ahead_of(&live.peer.seat)
            {
                live.peer.seat = seat;
            }
        }),
    );
    let opened = opened.clone();
    use_effect_with((), move |_| {
        let deliver = on(&opened, |live, message: Option<Vec<u8>>| match message {
            Some(message) => live.hear(&message),
            None => live.spoke_at = 0,
        });
        change(&opened, |live| {
            let (invite, deliver) = (&live.peer.seat.invite, deliver.clone());
            live.transport = Some(Box::new(Relay::new(
                &invite.relays,
                &invite.room(),
                Rc::new(move |message| deliver.emit(message)),
            )));
            live.tend();
        });
        let tick = on(&opened, |live, ()| live.tend());
        let clock = Interval::new(500, move || tick.emit(()));
        move || {
            drop(clock);
            opened.quietly(|live| drop(live.as_mut().map(|live| live.transport = None)));
        }
    });
}
