//! One duel of a run, as its packs and its moves.

use super::Opponent;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{Pack, builtin};
use crate::engine::play::{Move, Perspective, Record};
use crate::engine::rules::{BySide, Game, Illegal, Quality, Ruleset, Side, Tell, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub opponent: Opponent,
    /// The player's.
    pub side: Side,
    pub packs: BySide<Pack>,
    /// Of both sides.
    pub moves: Vec<Move>,
}

impl Duel {
    /// The game, and how many moves led to it. If the rules have changed since a duel was saved,
    /// it goes on from the last move that is still legal.
    pub(super) fn replay(&self, rules: Ruleset) -> Result<(Game, usize), Illegal> {
        let mut game = Game::new(rules, BySide::new(|side| rules.tokens(&self.packs[side])))?;
        let legal = self
            .moves
            .iter()
            .take_while(|played| played.play(&mut game).is_ok());
        let count = legal.count();
        Ok((game, count))
    }

    pub(super) fn play(&mut self, rules: Ruleset, played: Move) -> Result<(), Illegal> {
        let (mut game, legal) = self.replay(rules)?;
        played.play(&mut game)?;
        self.moves.truncate(legal);
        self.moves.push(played);
        Ok(())
    }

    pub(super) fn perspective(&self, game: &Game) -> Perspective {
        let theirs = match self.opponent.villager.tell() {
            Tell::Ink(Quality::DoubleFaced) => Disguise::Checklists,
            _ => Disguise::Sleeves,
        };
        let cards = Record {
            rules: Variant::FullMoon.into(),
            set_code: builtin::CODE.into(),
            packs: self.packs.clone(),
            disguises: BySide::seated(self.side, Disguise::Sleeves, theirs),
            moves: Vec::new(),
        };
        Perspective::of(&cards, game, Some(self.side))
    }
}
