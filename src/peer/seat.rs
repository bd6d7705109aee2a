//! One player's whole state at a table. It is saved before anything is sent, so a page can
//! restart at any moment.

use super::{
    audit,
    link::Invite,
    replay::{self, Progress},
    script::{Foul, Hash, Pledge, Proof, Script, hash},
};
use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{CardSet, Pack};
use crate::engine::codec::{self, Format};
use crate::engine::play::Record;
use crate::engine::rng::Rng;
use crate::engine::rules::{Choice, Illegal, MAX_HAND, Rules, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// Each player types in a pack, where otherwise both open boosters.
    pub own_packs: bool,
    pub set_code: String,
    pub set_name: String,
    pub set_hash: Hash,
    pub set_size: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub invite: Invite,
    pub is_host: bool,
    /// Never sent. Each game's secret comes from it.
    master: Hash,
    pub guest: Option<u64>,
    pub terms: Option<Terms>,
    pub disguise: Disguise,
    pub typed_pack: Option<Pack>,
    pub their_name: String,
    pub emote: (u32, u8),
    /// Counts rematches. What follows belongs to the current game.
    pub game: u32,
    pub(super) pack: Option<Pack>,
    pub(super) choices: Vec<Choice>,
    pub(super) mine: Script,
    pub(super) theirs: Script,
    /// They said two different things in one place.
    contradicted: bool,
    /// How many beats have been played back.
    pub shown: u32,
    /// The id under which the finished game is in the history.
    pub filed: Option<String>,
}

impl Seat {
    pub(super) fn new(invite: Invite, master: Hash, terms: Option<Terms>) -> Self {
        Self {
            invite,
            is_host: terms.is_some(),
            master,
            guest: terms
                .is_none()
                .then(|| number(&hash("guest", &[&master]), 0)),
            terms,
            disguise: Disguise::default(),
            typed_pack: None,
            their_name: String::new(),
            emote: (0, 0),
            game: 0,
            pack: None,
            choices: Vec::new(),
            mine: Script::default(),
            theirs: Script::default(),
            contradicted: false,
            shown: 0,
            filed: None,
        }
    }

    pub(super) fn secret(&self) -> Hash {
        hash("game", &[&self.master, &self.game.to_le_bytes()])
    }

    /// Both players' randomness together, once both have shown theirs.
    fn shared(&self) -> Option<Hash> {
        let (mine, theirs) = (self.mine.coin?, self.theirs.coin?);
        Some(hash(
            "shared",
            &if self.is_host {
                [&mine[..], &theirs]
            } else {
                [&theirs[..], &mine]
            },
        ))
    }

    pub fn side(&self) -> Option<Side> {
        Some(Side::BOTH[usize::from((self.shared()?[0] & 1 == 1) == self.is_host)])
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

    fn early_foul(&self) -> Option<Foul> {
        let (theirs, mine) = (self.theirs.pledge.as_ref()?, self.mine.pledge.as_ref()?);
        if theirs.terms != mine.terms || theirs.pack.is_some() != mine.pack.is_some() {
            Some(Foul::OtherTerms)
        } else if self
            .theirs
            .coin
            .is_some_and(|coin| hash("pledge", &[&coin]) != theirs.coin)
        {
            Some(Foul::ChangedCommitment(
                "their share of the coin and the boosters",
            ))
        } else if self
            .theirs
            .hand_size
            .is_some_and(|size| usize::from(size) > MAX_HAND)
        {
            Some(Foul::HandSize)
        } else {
            self.contradicted.then_some(Foul::ChangedCommitment(
                "something that they had already sent",
            ))
        }
    }

    /// The game as far as both scripts take it; `None` before the deal.
    pub fn progress(&self) -> Result<Option<Progress>, Foul> {
        self.early_foul().map_or_else(|| replay::replay(self), Err)
    }

    /// The whole game, checked against their proof; `None` until that can be done.
    pub fn verdict(&self, set: Option<&CardSet>) -> Option<Result<Record, Foul>> {
        let progress = self
            .progress()
            .ok()?
            .filter(|progress| progress.sight.public.table.is_over())?;
        Some(audit::audit(
            self,
            &progress,
            self.theirs.proof.as_ref()?,
            set?,
        ))
    }

    pub(super) fn advance(&mut self, set: Option<&CardSet>) {
        if self.mine.rematch && self.theirs.rematch {
            self.next_game();
        }
        let Some(terms) = self
            .terms
            .clone()
            .filter(|terms| !terms.own_packs || self.typed_pack.is_some())
        else {
            return;
        };
        let (secret, coin) = (self.secret(), hash("coin", &[&self.secret()]));
        if self.mine.pledge.is_none() && set.is_some() {
            self.mine.pledge = Some(Pledge {
                terms: hash("terms", &[&codec::encode(&terms)]),
                secret: hash("pledge", &[&secret]),
                coin: hash("pledge", &[&coin]),
                pack: self
                    .typed_pack
                    .as_ref()
                    .map(|pack| seal_pack(&secret, pack)),
                disguise: self.disguise,
            });
        }
        if self.mine.pledge.is_none() || self.theirs.pledge.is_none() || self.early_foul().is_some()
        {
            return;
        }
        self.mine.coin = Some(coin);
        if self.pack.is_none() && self.theirs.coin.is_some() {
            self.pack = self
                .typed_pack
                .clone()
                .or_else(|| self.booster(&secret, set?));
            let in_hand = |pack: &Pack| {
                pack.iter()
                    .filter_map(|card| card.token(terms.rules.variant))
                    .count() as u8
            };
            self.mine.hand_size = self.pack.as_ref().map(in_hand);
        }
        let Ok(Some(progress)) = self.progress() else {
            return;
        };
        // A concession can take the game back a step, but nothing said is ever unsaid.
        if progress.steps.len() > self.mine.steps.len() {
            self.mine.steps = progress.steps;
        }
        if progress.sight.public.table.is_over() && self.mine.proof.is_none() {
            self.mine.proof = Some(Proof {
                secret,
                pack: self.typed_pack.clone(),
                choices: self.choices.clone(),
            });
        }
    }

    pub(super) fn merge(&mut self, game: u32, script: Script) {
        // They can have gone on only if both asked for a rematch.
        if self.mine.rematch && game == self.game + 1 {
            self.next_game();
        }
        if game == self.game {
            self.contradicted |= !self.theirs.merge(script);
        }
    }

    fn next_game(&mut self) {
        self.game += 1;
        (
            self.pack,
            self.choices,
            self.mine,
            self.theirs,
            self.shown,
            self.filed,
        ) = Default::default();
    }

    fn live(&self) -> Result<Progress, Illegal> {
        self.progress()
            .ok()
            .flatten()
            .filter(|progress| !progress.sight.public.table.is_over())
            .ok_or(Illegal::GameOver)
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Illegal> {
        let Progress { sight, side, .. } = self.live()?;
        let own = sight
            .own
            .filter(|own| own.chosen.is_none())
            .ok_or(Illegal::AlreadyChosen(side))?;
        own.hand.check(
            sight
                .public
                .table
                .ask(side)
                .ok_or(Illegal::NotAsked(side))?,
            choice,
        )?;
        self.choices.push(choice);
        Ok(())
    }

    pub fn concede(&mut self) {
        self.mine.conceded = self
            .mine
            .conceded
            .or(self.live().ok().map(|progress| progress.question));
    }

    /// Whether this copy of a seat holds a decision that `other` lacks.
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

    /// Whether this player, and the other, has asked for a rematch.
    pub fn rematch(&self) -> (bool, bool) {
        (self.mine.rematch, self.theirs.rematch)
    }
}

pub(super) fn seal_pack(secret: &Hash, pack: &Pack) -> Hash {
    hash("pack", &[secret, &codec::encode(pack)])
}

fn number(hash: &Hash, at: usize) -> u64 {
    u64::from_le_bytes(hash.as_chunks().0[at])
}

impl Format for Seat {
    const VERSION: u8 = 1;
}
