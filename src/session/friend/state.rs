//! One seat at a table by link. Every change is saved first, and then sent.

use super::new_table::route_of;
use super::presence::Presence;
use super::{FriendView, LobbyView, MatchView, Opponent, Verification};
use crate::engine::cards::Pack;
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rules::BySide;
use crate::peer::{Emote, Invite, Peer, Progress, Seat};
use crate::saved::{Occasion, SavedGame};
use crate::session::library::Key;
use crate::session::table::{Input, Request, Seating, TableInput};
use crate::session::{
    Awaited, Effect, LoadError, Message, Problem, RelayNews, Route, Session, Step, Who, World,
};
use std::rc::Rc;

const TICK_MS: u32 = 500;

/// How a player comes to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// By the table's public name.
    Host(String),
    Guest(Invite),
}

#[derive(Clone, Debug)]
pub enum FriendAction {
    Table(Input),
    UsePack(Pack),
    Emote(Emote),
    Rematch,
}

pub struct FriendSession {
    key: Key,
    peer: Peer,
    /// The seat as it was last saved by this session.
    saved: Option<Seat>,
    presence: Presence,
    table: TableInput,
    clock: Awaited,
}

impl Session for FriendSession {
    type Subject = Arrival;
    type Action = FriendAction;
    type View = FriendView;

    fn open(arrival: &Arrival, world: World) -> Result<Self, Problem> {
        let key = match arrival {
            Arrival::Host(room) => Key::Table {
                room: room.clone(),
                is_host: true,
            },
            Arrival::Guest(invite) => Key::Table {
                room: invite.room(),
                is_host: false,
            },
        };
        let seat = match (world.library.load(&key), arrival) {
            (Ok(seat), _) => seat,
            (Err(LoadError::Absent), Arrival::Guest(invite)) => {
                let mut seat = Seat::guest(invite.clone(), world.random_bytes());
                seat.disguise = world.library.settings().own_disguise;
                seat
            }
            (Err(why), _) => return Err(Problem::Table(why)),
        };
        Ok(Self {
            key,
            peer: Peer::new(seat, world.library.sets()),
            saved: None,
            presence: Presence::new(world.now),
            table: TableInput::default(),
            clock: Awaited::default(),
        })
    }

    fn handle(&mut self, message: Message<FriendAction>, step: &mut Step) {
        match message {
            Message::Opened => {
                let invite = &self.peer.seat.invite;
                step.push(Effect::Connect {
                    relays: invite.relays.clone(),
                    room: invite.room(),
                });
                self.tick(step);
            }
            Message::Rang(ticket) if self.clock.accept(ticket) => self.tick(step),
            Message::Rang(ticket) => {
                if let Some(request) = self.table.ring(ticket) {
                    self.grant(request);
                }
            }
            Message::Act(action) => self.act(action, step),
            Message::Relay(news) => self.hear(news, step.world),
            Message::LibraryChanged => self.follow_other_tab(step.world),
            _ => {}
        }
        self.save_and_speak(step);
        if let Some(seating) = self.seating() {
            self.table.follow(&seating, step);
        }
    }

    fn view(&self, world: World) -> FriendView {
        let (seat, now) = (&self.peer.seat, world.now);
        let progress = match seat.progress() {
            Ok(Some(progress)) => progress,
            Ok(None) => return FriendView::Lobby(LobbyView::of(&self.peer, &self.presence, world)),
            Err(foul) => return FriendView::Stopped(Problem::Foul(foul)),
        };
        let opponent = if !self.presence.is_present(now) {
            Opponent::Away
        } else if progress.is_over() {
            Opponent::Here
        } else if progress.they_are_thinking {
            Opponent::Thinking
        } else {
            Opponent::Ready
        };
        let packs_on_trust = seat.typed_pack.is_some();
        let verification = match seat.verdict(self.peer.set()) {
            None => Verification::Pending,
            Some(Ok(_)) => Verification::Verified { packs_on_trust },
            Some(Err(foul)) => Verification::Failed(foul),
        };
        FriendView::Match(MatchView {
            game: seat.game,
            table: Rc::new(self.table.view(&self.seat_at(progress))),
            opponent,
            emote: self.presence.emote(now),
            is_cut_off: self.presence.is_cut_off(now),
            verification,
            rematch: seat.rematch(),
            review: seat.filed.clone().map(Route::Review),
        })
    }
}

impl FriendSession {
    fn tick(&mut self, step: &mut Step) {
        step.push(Effect::TendRelays {
            silent_ms: self.presence.silence(step.world.now),
        });
        self.clock = step.wait(TICK_MS);
    }

    fn act(&mut self, action: FriendAction, step: &mut Step) {
        match action {
            FriendAction::Table(input) => {
                if let Some(seating) = self.seating()
                    && let Some(request) = self.table.act(input, &seating, step)
                {
                    self.grant(request);
                }
            }
            // A pack is pledged at once, so a second one must not take its place.
            FriendAction::UsePack(_) if self.peer.seat.typed_pack.is_some() => {}
            FriendAction::UsePack(pack) => self.peer.seat.typed_pack = Some(pack),
            FriendAction::Emote(emote) => self.peer.emote(emote),
            FriendAction::Rematch => self.peer.seat.ask_rematch(),
        }
    }

    fn grant(&mut self, request: Request) {
        let seat = &mut self.peer.seat;
        match request {
            Request::Show(shown) => seat.shown = shown,
            Request::Choose(_, choice) => seat
                .choose(choice)
                .expect("the table gives only legal choices"),
            Request::Concede(_) => seat.concede(),
            Request::Hint(_) | Request::PassCurtain(_) => {}
        }
    }

    fn hear(&mut self, news: RelayNews, world: World) {
        match news {
            RelayNews::Up => self.presence.relay_up(),
            RelayNews::Down => self.presence.relay_down(world.now),
            RelayNews::Heard(bytes) => {
                let Some(heard) = self.peer.hear(&bytes, world.library.sets()) else {
                    return;
                };
                self.presence.heard(heard.emote, world.now);
                if heard.urgent {
                    self.presence.hurry();
                }
            }
        }
    }

    /// Two tabs on one seat must never say different things.
    fn follow_other_tab(&mut self, world: World) {
        if let Ok(stored) = world.library.load::<Seat>(&self.key)
            && stored.is_ahead_of(&self.peer.seat)
        {
            self.peer.seat = stored;
        }
    }

    fn save_and_speak(&mut self, step: &mut Step) {
        let world = step.world;
        if self.saved.as_ref() != Some(&self.peer.seat) {
            self.peer.catch_up(world.library.sets());
            self.file(step);
            step.save(self.key.clone(), &self.peer.seat);
            let before = self.saved.replace(self.peer.seat.clone());
            // How far playback has come is no news to the other player.
            let only_playback = before.is_some_and(|mut before| {
                before.shown = self.peer.seat.shown;
                before == self.peer.seat
            });
            if !only_playback {
                self.presence.hurry();
            }
        }
        if self.presence.take_turn(world.now)
            && let Some(bytes) = self
                .peer
                .speak(&world.library.settings().name, world.random_bytes())
        {
            step.push(Effect::Send(bytes));
        }
    }

    /// Puts a verified game into the history.
    fn file(&mut self, step: &mut Step) {
        let seat = &self.peer.seat;
        let (None, Some(first_seat)) = (&seat.filed, seat.side()) else {
            return;
        };
        let Some(Ok(record)) = seat.verdict(self.peer.set()) else {
            return;
        };
        let setup = Setup {
            rules: record.rules,
            ..Setup::default()
        };
        let game = SavedGame {
            local: LocalGame {
                record,
                setup,
                first_seat,
                seed: 0,
            },
            shown: u32::MAX,
            occasion: Occasion::Friend(seat.their_name.clone()),
        };
        self.peer.seat.filed = Some(step.save_new_game(&game));
    }

    fn seating(&self) -> Option<Seating> {
        Some(self.seat_at(self.peer.seat.progress().ok()??))
    }

    fn seat_at(
        &self,
        Progress {
            perspective, side, ..
        }: Progress,
    ) -> Seating {
        let seat = &self.peer.seat;
        let names = BySide::seated(side, Who::You, Who::Friend(seat.their_name.clone()));
        Seating {
            game: seat.game,
            ..Seating::new(perspective, route_of(seat), names, side, seat.shown)
        }
    }
}
