//! Play between two browsers with no referee. It is pure: bytes come in, and bytes go out.
//! `docs/play-by-link.md` describes the protocol.

mod audit;
pub mod link;
pub mod mqtt;
mod replay;
mod script;
mod seat;
#[cfg(test)]
pub mod tests;

pub use replay::Progress;
pub use seat::{Seat, Terms};

use crate::engine::cards::CardSet;
use crate::engine::codec::{self, Format};
use crate::engine::rules::Rules;
use link::Invite;
use script::{Hash, Script, hash};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The first byte of every message. Any change to `Message` or to its meaning needs a new one.
const PROTOCOL: u8 = 1;
/// Small enough for any public broker.
const CHUNK: usize = 48 << 10;
pub const MAX_MESSAGE: usize = 128 << 10;
pub const MAX_NAME: usize = 24;
pub const EMOTES: [&str; 5] = ["Good luck!", "Well played", "Oops", "Awoooo!", "Good game"];

/// All that a player has to say, every time. So a lost message is made good by the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Message {
    from_host: bool,
    /// The guest who is speaking, or whom the host has seated.
    guest: Option<u64>,
    terms: Option<Terms>,
    name: String,
    game: u32,
    script: Script,
    /// How many emotes have been sent, and the last.
    emote: (u32, u8),
    /// The offset from which it lacks the set.
    wants_set: Option<u32>,
    set_chunk: Option<(u32, Vec<u8>)>,
}

/// Why two pages cannot play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TableFull,
    OtherVersion,
    OtherSet,
}

/// A seat, and what need not outlast a reload.
pub struct Peer {
    pub seat: Seat,
    pub obstacle: Option<Obstacle>,
    pub their_emote: Option<(u32, u8)>,
    set: Option<(Rc<CardSet>, Vec<u8>)>,
    arriving: Vec<u8>,
    they_want: Option<u32>,
}

impl Peer {
    pub fn new(seat: Seat, own_sets: &[Rc<CardSet>]) -> Self {
        let mut peer = Self {
            seat,
            obstacle: None,
            their_emote: None,
            set: None,
            arriving: Vec::new(),
            they_want: None,
        };
        peer.catch_up(own_sets);
        peer
    }

    pub fn set(&self) -> Option<&CardSet> {
        self.set.as_ref().map(|(set, _)| &**set)
    }

    /// Says whatever has become due.
    pub fn catch_up(&mut self, own_sets: &[Rc<CardSet>]) {
        if let (None, Some(terms)) = (&self.set, &self.seat.terms) {
            let mut stored = own_sets
                .iter()
                .filter(|set| set.code == terms.set_code)
                .map(|set| (set.clone(), set.to_bytes()));
            self.set = stored.find(|(_, bytes)| fingerprint(bytes) == terms.set_hash);
        }
        self.seat.advance(self.set.as_ref().map(|(set, _)| &**set));
    }

    /// The message to send now, or `None` for a visitor who has no place here.
    pub fn speak(&mut self, name: &str, nonce: [u8; 24]) -> Option<Vec<u8>> {
        let seat = &self.seat;
        let chunk = |(at, (_, bytes)): (u32, &(_, Vec<u8>))| {
            Some((
                at,
                bytes
                    .get(at as usize..)?
                    .iter()
                    .take(CHUNK)
                    .copied()
                    .collect(),
            ))
        };
        let message = Message {
            from_host: seat.is_host,
            guest: seat.guest,
            terms: seat.terms.clone(),
            name: name.chars().take(MAX_NAME).collect(),
            game: seat.game,
            script: seat.mine.clone(),
            emote: seat.emote,
            wants_set: (self.set.is_none() && seat.terms.is_some())
                .then_some(self.arriving.len() as u32),
            set_chunk: self.they_want.take().zip(self.set.as_ref()).and_then(chunk),
        };
        let plain = [&[PROTOCOL][..], &codec::encode(&message)].concat();
        (self.obstacle != Some(Obstacle::TableFull)).then(|| seat.invite.seal(&plain, nonce))
    }

    /// Takes in any bytes at all. `None` if they were not from the other player; otherwise
    /// whether they call for an answer at once.
    pub fn hear(&mut self, sealed: &[u8], own_sets: &[Rc<CardSet>]) -> Option<bool> {
        let plain = self
            .seat
            .invite
            .unseal(sealed)
            .filter(|_| sealed.len() <= MAX_MESSAGE)?;
        let (&version, body) = plain.split_first()?;
        if version != PROTOCOL {
            // A stranger with another version must not stop a game that has begun.
            self.obstacle = self.obstacle.or(self
                .seat
                .theirs
                .pledge
                .is_none()
                .then_some(Obstacle::OtherVersion));
            return None;
        }
        let message: Message = codec::decode(body)?;
        self.admit(&message)?;
        self.obstacle
            .take_if(|obstacle| *obstacle != Obstacle::OtherSet);
        let said = (self.seat.game, self.seat.mine.clone(), self.arriving.len());
        if self.seat.terms.is_none() {
            self.seat.terms = message.terms;
        }
        self.seat.their_name = message
            .name
            .chars()
            .filter(|c| !c.is_control())
            .take(MAX_NAME)
            .collect();
        self.seat.merge(message.game, message.script);
        self.their_emote = self.their_emote.max(Some(message.emote));
        self.they_want = message.wants_set.filter(|_| self.set.is_some());
        if let Some((at, chunk)) = message.set_chunk {
            self.take_chunk(at, chunk);
        }
        self.catch_up(own_sets);
        Some(
            self.they_want.is_some()
                || said != (self.seat.game, self.seat.mine.clone(), self.arriving.len()),
        )
    }

    /// Seats the first guest, and passes only the other player's messages.
    fn admit(&mut self, message: &Message) -> Option<()> {
        let (seat, guest) = (&mut self.seat, message.guest?);
        if seat.is_host {
            return (!message.from_host && *seat.guest.get_or_insert(guest) == guest).then_some(());
        }
        // The seated guest has terms, and so can turn a latecomer away while the host is absent.
        if Some(guest) != seat.guest && seat.terms.is_none() && message.terms.is_some() {
            self.obstacle = Some(Obstacle::TableFull);
        }
        (message.from_host && Some(guest) == seat.guest).then_some(())
    }

    fn take_chunk(&mut self, at: u32, chunk: Vec<u8>) {
        let Some(terms) = self
            .seat
            .terms
            .as_ref()
            .filter(|_| self.set.is_none() && at as usize == self.arriving.len())
        else {
            return;
        };
        self.arriving.extend(chunk);
        if self.arriving.len() >= CardSet::MAX_BYTES.min(terms.set_size as usize) {
            let bytes = std::mem::take(&mut self.arriving);
            let set = CardSet::from_bytes(&bytes)
                .ok()
                .filter(|set| set.missing() == 0 && fingerprint(&bytes) == terms.set_hash);
            self.obstacle = set.is_none().then_some(Obstacle::OtherSet);
            self.set = set.map(|set| (Rc::new(set), bytes));
        }
    }
}

fn fingerprint(set: &[u8]) -> Hash {
    hash("set", &[set])
}

impl Invite {
    pub fn host(self, secret: Hash, set: &CardSet, rules: Rules, own_packs: bool) -> Seat {
        let bytes = set.to_bytes();
        let terms = Terms {
            rules,
            own_packs,
            set_code: set.code.clone(),
            set_name: set.name.clone(),
            set_hash: fingerprint(&bytes),
            set_size: bytes.len() as u32,
        };
        Seat::new(self, secret, Some(terms))
    }

    pub fn join(self, secret: Hash) -> Seat {
        Seat::new(self, secret, None)
    }
}
