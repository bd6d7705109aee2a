//! What a table by link shows.

use super::presence::Presence;
use crate::engine::rules::Variant;
use crate::peer::{Emote, Foul, Obstacle, Peer, Rematch, Terms};
use crate::session::game::SharedLink;
use crate::session::table::TableView;
use crate::session::{Problem, Route, World};
use std::rc::Rc;
use strum::IntoStaticStr;

#[derive(Debug, PartialEq)]
pub enum FriendView {
    Lobby(LobbyView),
    Match(MatchView),
    Stopped(Problem),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LobbyView {
    pub is_host: bool,
    pub status: LobbyStatus,
    pub terms: Option<Terms>,
    /// Until a guest has come.
    pub invitation: Option<String>,
    /// The rules for which this player has yet to type a pack.
    pub wants_pack: Option<Variant>,
    /// Whether there are relays that are not being tried.
    pub offers_more_relays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyStatus {
    Blocked(Obstacle),
    /// Neither player has it.
    SetGone,
    NoRelay,
    Calling,
    WaitingForGuest,
    WaitingForHost,
    WaitingForPacks,
    Shuffling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchView {
    /// Counts rematches.
    pub game: u32,
    pub table: Rc<TableView>,
    pub opponent: Opponent,
    pub emote: Option<Emote>,
    pub is_cut_off: bool,
    pub verification: Verification,
    pub rematch: Rematch,
    pub review: Option<Route>,
    /// To a replay, once the game has been verified.
    pub link: Option<SharedLink>,
    pub asks_name: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Away,
    Thinking,
    Ready,
    /// After the game.
    Here,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verification {
    Pending,
    Verified { packs_on_trust: bool },
    Failed(Foul),
}

impl LobbyView {
    pub(super) fn of(
        peer: &Peer,
        presence: &Presence,
        keeps_to_one_relay: bool,
        world: World,
    ) -> Self {
        let (seat, is_present) = (&peer.seat, presence.is_present(world.now));
        let typed = seat.terms.as_ref().filter(|terms| terms.own_packs);
        let nobody_can_send_set = if is_present {
            peer.they_lack_set
        } else {
            seat.is_host
        };
        let status = match peer.obstacle {
            Some(obstacle) => LobbyStatus::Blocked(obstacle),
            None if peer.set().is_none() && nobody_can_send_set => LobbyStatus::SetGone,
            None if presence.is_cut_off(world.now) => LobbyStatus::NoRelay,
            None if !presence.has_relay() => LobbyStatus::Calling,
            None if !is_present && seat.is_host => LobbyStatus::WaitingForGuest,
            None if !is_present => LobbyStatus::WaitingForHost,
            None if typed.is_some() => LobbyStatus::WaitingForPacks,
            None => LobbyStatus::Shuffling,
        };
        Self {
            is_host: seat.is_host,
            status,
            offers_more_relays: keeps_to_one_relay && seat.invite.relays.len() > 1,
            terms: seat.terms.clone(),
            invitation: seat
                .guest
                .is_none()
                .then(|| world.url(&Route::Join(seat.invite.clone()))),
            wants_pack: typed
                .filter(|_| seat.typed_pack.is_none())
                .map(|terms| terms.rules.variant),
        }
    }
}
