//! Expert over many games against one opponent, whom it remembers as it does in the page.

use super::{
    arena::{Player, finish},
    expert::player,
    memory::Memory,
    odds::Odds,
    playout::points,
};
use crate::engine::cards::CardSet;
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Game, Ruleset, Side};

pub struct Series<'a> {
    pub set: &'a CardSet,
    pub rules: Ruleset,
    pub odds: &'a Odds,
    pub memory: Memory,
}

impl Series<'_> {
    /// One more game, with the opponent playing as `opponent` does. Gives Expert's points.
    pub fn play(&mut self, opponent: Player, rng: &mut Rng) -> f64 {
        let (side, reputation) = (rng.pick(&Side::BOTH), self.memory.reputation());
        let packs = BySide::new(|_| self.rules.tokens(&self.set.open(rng)));
        let mut game = Game::new(self.rules, packs).expect("a set's boosters fit a hand");
        finish(&mut game, |view, ask| {
            if view.own.side == side {
                player::choose(view, ask, self.odds, reputation, rng)
            } else {
                opponent.choose(view, ask, self.odds, rng)
            }
        });
        self.memory.watch(&self.rules, side.other(), game.events());
        points(game.table(), side)
    }
}
