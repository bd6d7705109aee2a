//! One end of the messages between two pages.

use super::Seat;
use super::digest::fingerprint;
use crate::engine::cards::CardSet;
use crate::formats::v1::{self, Message, Script, SetChunk};
use crate::formats::{Format, decode, encode, v2};
use std::rc::Rc;
use strum::{FromRepr, VariantArray};

/// The first byte of every message. A change that an older page would misread needs a new one.
pub(super) const PROTOCOL: u8 = 1;
/// Small enough for any public broker.
const CHUNK: usize = 48 << 10;
pub const MAX_MESSAGE: usize = 128 << 10;
pub const MAX_NAME: usize = 24;

/// Sent by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantArray)]
#[repr(u8)]
pub enum Emote {
    GoodLuck = 0,
    WellPlayed = 1,
    Oops = 2,
    Howl = 3,
    GoodGame = 4,
}

/// Why two pages cannot play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TableFull,
    OtherVersion,
    OtherSet,
}

/// A message that was from the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heard {
    /// It calls for an answer at once.
    pub urgent: bool,
    pub emote: Option<Emote>,
    /// A choice made on this copy has given way to one that another copy had already sent.
    pub overtaken: bool,
}

/// The table's set, and the bytes that the terms name.
pub(super) struct AgreedSet {
    cards: Rc<CardSet>,
    pub bytes: Vec<u8>,
}

/// A seat, and what need not outlast a reload.
pub struct Peer {
    pub seat: Seat,
    pub obstacle: Option<Obstacle>,
    /// They have heard more from this seat than this copy of it can work out.
    pub is_out_of_date: bool,
    pub they_lack_set: bool,
    emotes_heard: Option<u32>,
    pub(super) set: Option<AgreedSet>,
    arriving: Vec<u8>,
    /// The offset from which they lack the set.
    they_want: Option<u32>,
}

impl Peer {
    pub fn new(seat: Seat, own_sets: &[Rc<CardSet>]) -> Self {
        let mut peer = Self {
            seat,
            obstacle: None,
            is_out_of_date: false,
            they_lack_set: false,
            emotes_heard: None,
            set: None,
            arriving: Vec::new(),
            they_want: None,
        };
        peer.catch_up(own_sets);
        peer
    }

    pub fn set(&self) -> Option<&CardSet> {
        self.set.as_ref().map(|set| &*set.cards)
    }

    /// Says whatever has become due.
    pub fn catch_up(&mut self, own_sets: &[Rc<CardSet>]) {
        if let (None, Some(terms)) = (&self.set, &self.seat.terms) {
            self.set = own_sets
                .iter()
                .filter(|set| set.code == terms.set_code)
                .map(|set| AgreedSet {
                    cards: set.clone(),
                    bytes: set.freeze().set.to_bytes(),
                })
                .find(|set| fingerprint(&set.bytes) == terms.set_hash);
        }
        self.seat.advance(self.set.as_ref().map(|set| &*set.cards));
    }

    pub fn emote(&mut self, emote: Emote) {
        self.seat.emote = v1::Emote {
            count: self.seat.emote.count + 1,
            last: emote as u8,
        };
    }

    /// The message to send now, or `None` for a visitor who has no place here. Unless their echo has
    /// lately shown this copy to be up to date, `is_sure` is false, and no choice is sent.
    pub fn speak(&mut self, name: &str, is_sure: bool, nonce: [u8; 24]) -> Option<Vec<u8>> {
        if self.obstacle == Some(Obstacle::TableFull) {
            return None;
        }
        let set_chunk = self.wanted_chunk();
        let seat = &self.seat;
        let lacks_set = self.set.is_none() && seat.terms.is_some();
        let message = Message {
            from_host: seat.is_host,
            guest: seat.guest,
            terms: seat.terms.as_ref().map(Into::into),
            name: name.chars().take(MAX_NAME).collect(),
            game: seat.game,
            script: match seat.parting_words() {
                Some(script) => script,
                None if is_sure => seat.mine.clone(),
                None => Script::default(),
            },
            emote: seat.emote.clone(),
            wants_set: lacks_set.then_some(self.arriving.len() as u32),
            set_chunk,
        };
        let echo = seat.theirs.clone();
        let plain = [&[PROTOCOL][..], &encode(&v2::Message { message, echo })].concat();
        Some(seat.invite.seal(&plain, nonce))
    }

    /// Takes in any bytes at all. `None` if they were not from the other player.
    pub fn hear(&mut self, sealed: &[u8], own_sets: &[Rc<CardSet>]) -> Option<Heard> {
        let (message, echo) = self.open(sealed)?;
        if !self.admit(&message) {
            return None;
        }
        self.obstacle
            .take_if(|obstacle| *obstacle != Obstacle::OtherSet);
        let said = (self.seat.game, self.seat.mine.clone(), self.arriving.len());
        if self.seat.terms.is_none() {
            self.seat.terms = message.terms.map(Into::into);
        }
        self.seat.their_name = message
            .name
            .chars()
            .filter(|c| !c.is_control())
            .take(MAX_NAME)
            .collect();
        let is_unsure = message.script == Script::default() && self.seat.mine.pledge.is_some();
        self.seat.merge(message.game, message.script.clone());
        self.they_lack_set = message.wants_set.is_some();
        self.they_want = message.wants_set.filter(|_| self.set.is_some());
        if let Some(chunk) = message.set_chunk {
            self.take_chunk(chunk);
        }
        self.catch_up(own_sets);
        let overtaken = echo.is_some_and(|echo| self.recover(message.game, message.script, &echo));
        let has_news = said != (self.seat.game, self.seat.mine.clone(), self.arriving.len());
        Some(Heard {
            urgent: has_news || self.they_want.is_some() || (is_unsure && !self.is_out_of_date),
            overtaken,
            emote: self.new_emote(&message.emote),
        })
    }

    /// True if a choice made on this copy has had to give way.
    fn recover(&mut self, game: u32, theirs: Script, echo: &Script) -> bool {
        self.is_out_of_date = false;
        if self.seat.agrees_with(game, echo) {
            return false;
        }
        let Some(seat) = self.seat.recovered(game, theirs, echo, self.set()) else {
            self.is_out_of_date = true;
            return false;
        };
        let overtaken =
            seat.game == self.seat.game && !seat.choices.starts_with(&self.seat.choices);
        self.seat = seat;
        overtaken
    }

    /// With its echo, which a page of the first release does not send.
    fn open(&mut self, sealed: &[u8]) -> Option<(Message, Option<Script>)> {
        if sealed.len() > MAX_MESSAGE {
            return None;
        }
        let plain = self.seat.invite.unseal(sealed)?;
        let (&version, body) = plain.split_first()?;
        if version == PROTOCOL {
            return match decode(body) {
                Some(v2::Message { message, echo }) => Some((message, Some(echo))),
                None => Some((decode(body)?, None)),
            };
        }
        // A stranger with another version must not stop a game that has begun.
        if self.seat.theirs.pledge.is_none() {
            self.obstacle.get_or_insert(Obstacle::OtherVersion);
        }
        None
    }

    /// Seats the first guest, and passes only the other player's messages.
    fn admit(&mut self, message: &Message) -> bool {
        let (seat, Some(guest)) = (&mut self.seat, message.guest) else {
            return false;
        };
        if seat.is_host {
            return !message.from_host && *seat.guest.get_or_insert(guest) == guest;
        }
        // The seated guest has terms, and so can turn a latecomer away while the host is absent.
        if Some(guest) != seat.guest && seat.terms.is_none() && message.terms.is_some() {
            self.obstacle = Some(Obstacle::TableFull);
        }
        message.from_host && Some(guest) == seat.guest
    }

    /// The first one heard may be long stale, and is passed over.
    fn new_emote(&mut self, emote: &v1::Emote) -> Option<Emote> {
        let is_new = self.emotes_heard.is_some_and(|count| emote.count > count);
        self.emotes_heard = self.emotes_heard.max(Some(emote.count));
        Emote::from_repr(emote.last).filter(|_| is_new)
    }

    fn wanted_chunk(&mut self) -> Option<SetChunk> {
        let offset = self.they_want.take()?;
        let rest = self.set.as_ref()?.bytes.get(offset as usize..)?;
        Some(SetChunk {
            offset,
            bytes: rest[..rest.len().min(CHUNK)].to_vec(),
        })
    }

    fn take_chunk(&mut self, chunk: SetChunk) {
        let Some(terms) = &self.seat.terms else {
            return;
        };
        if self.set.is_some() || chunk.offset as usize != self.arriving.len() {
            return;
        }
        self.arriving.extend(chunk.bytes);
        if self.arriving.len() < CardSet::MAX_BYTES.min(terms.set_size as usize) {
            return;
        }
        let bytes = std::mem::take(&mut self.arriving);
        match CardSet::from_bytes(&bytes) {
            Ok(set) if set.missing() == 0 && fingerprint(&bytes) == terms.set_hash => {
                self.obstacle = None;
                self.set = Some(AgreedSet {
                    cards: Rc::new(set),
                    bytes,
                });
            }
            _ => self.obstacle = Some(Obstacle::OtherSet),
        }
    }
}
