//! One player's whole state at a table. It is saved before anything is sent, so a page can
//! restart at any moment.

use super::digest::{hash, number};
use super::{Invite, Terms};
use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{CardSet, Pack};
use crate::engine::rng::Rng;
use crate::engine::rules::{Choice, Side};
use crate::formats::v1::{Emote, Hash, Script};

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub invite: Invite,
    pub is_host: bool,
    /// Never sent. Each game's secret comes from it.
    pub(super) master: Hash,
    pub guest: Option<u64>,
    pub terms: Option<Terms>,
    pub disguise: Disguise,
    pub typed_pack: Option<Pack>,
    pub their_name: String,
    pub(super) emote: Emote,
    /// Counts rematches. What follows belongs to the current game.
    pub game: u32,
    pub(super) pack: Option<Pack>,
    pub(super) choices: Vec<Choice>,
    pub(super) mine: Script,
    pub(super) theirs: Script,
    /// How many beats have been played back.
    pub shown: u32,
    /// The id under which the finished game is in the history.
    pub filed: Option<String>,
    /// In milliseconds since 1970. The session dates each game.
    pub began: Option<u64>,
}

/// Who has asked for another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    NotAsked,
    Asked,
    Offered,
}

impl Seat {
    /// `master` must be fresh randomness.
    pub fn host(invite: Invite, master: Hash, terms: Terms) -> Self {
        Self {
            is_host: true,
            guest: None,
            terms: Some(terms),
            ..Self::guest(invite, master)
        }
    }

    pub fn guest(invite: Invite, master: Hash) -> Self {
        Self {
            invite,
            is_host: false,
            master,
            guest: Some(number(&hash("guest", &[&master]), 0)),
            terms: None,
            disguise: Disguise::default(),
            typed_pack: None,
            their_name: String::new(),
            emote: Emote::default(),
            game: 0,
            pack: None,
            choices: Vec::new(),
            mine: Script::default(),
            theirs: Script::default(),
            shown: 0,
            filed: None,
            began: None,
        }
    }

    pub(super) fn secret(&self) -> Hash {
        hash("game", &[&self.master, &self.game.to_le_bytes()])
    }

    /// Both players' randomness together, once both have shown theirs.
    fn shared(&self) -> Option<Hash> {
        let (mine, theirs) = (self.mine.coin?, self.theirs.coin?);
        let (host, guest) = if self.is_host {
            (mine, theirs)
        } else {
            (theirs, mine)
        };
        Some(hash("shared", &[&host, &guest]))
    }

    pub fn side(&self) -> Option<Side> {
        let host_is_night = self.shared()?[0] & 1 == 1;
        Some(if host_is_night == self.is_host {
            Side::Night
        } else {
            Side::Day
        })
    }

    /// The booster of the player with this secret. The other's coin keeps them from choosing it,
    /// and the secret keeps the other from working it out.
    pub(super) fn booster(&self, secret: &Hash, set: &CardSet) -> Option<Pack> {
        let seed = hash("booster", &[secret, &self.shared()?]);
        let rng = &mut Rng::stream(number(&seed, 0), number(&seed, 1));
        let mut pack = set.open(rng);
        // A card's place in the pack is shown with it, and must say nothing about the others.
        rng.shuffle(&mut pack);
        Some(pack)
    }

    pub(super) fn next_game(&mut self) {
        self.begin_game(self.game + 1);
    }

    pub(super) fn begin_game(&mut self, game: u32) {
        self.game = game;
        self.began = None;
        self.pack = None;
        self.choices.clear();
        self.mine = Script::default();
        self.theirs = Script::default();
        self.shown = 0;
        self.filed = None;
    }

    /// Tells this seat's game from others that began in the same millisecond.
    pub fn tag(&self) -> u16 {
        number(&hash("tag", &[&self.secret()]), 0) as u16
    }

    /// How much has been chosen, said and heard in this game. It only grows.
    pub fn steps(&self) -> usize {
        let said = |script: &Script| {
            let parts = [
                script.pledge.is_some(),
                script.coin.is_some(),
                script.conceded.is_some(),
                script.proof.is_some(),
                script.rematch,
            ];
            script.steps.len() + parts.into_iter().filter(|&is_said| is_said).count()
        };
        let own = self.choices.len() + usize::from(self.typed_pack.is_some());
        own + said(&self.mine) + said(&self.theirs) + usize::from(self.filed.is_some())
    }

    pub fn has_chosen(&self) -> bool {
        !self.choices.is_empty()
    }

    /// Whether this copy of a seat holds a decision that `other` lacks. Unlike `steps`, it leaves out
    /// what has been heard: an open table will hear that again, but must never lose a decision.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let reach = |seat: &Self| {
            (
                seat.game,
                seat.typed_pack.is_some(),
                seat.choices.len(),
                seat.mine.conceded.is_some(),
                seat.mine.rematch,
            )
        };
        reach(self) > reach(other)
    }

    pub fn ask_rematch(&mut self) {
        self.mine.rematch = self.mine.proof.is_some() && self.theirs.proof.is_some();
    }

    pub fn rematch(&self) -> Rematch {
        match (self.mine.rematch, self.theirs.rematch) {
            (true, _) => Rematch::Asked,
            (false, true) => Rematch::Offered,
            (false, false) => Rematch::NotAsked,
        }
    }
}
