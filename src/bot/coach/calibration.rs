//! Sets the coach's winning chances beside what then happens.

use super::forecast::day_chance;
use crate::bot::{arena::Player, mean::Mean, odds::Odds, playout::points};
use crate::engine::cards::CardSet;
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Game, Ruleset, Side};

/// The positions whose chance rounds to 0%, 10% and so on.
#[derive(Default)]
pub struct Calibration(pub [Band; 11]);

#[derive(Default)]
pub struct Band {
    pub called: Mean,
    /// A draw counts half.
    pub scored: Mean,
}

impl Calibration {
    /// Counts every position of one game at which the table waited for choices, as Day sees it.
    pub fn play_game(
        &mut self,
        player: Player,
        set: &CardSet,
        rules: Ruleset,
        odds: &Odds,
        rng: &mut Rng,
    ) {
        let packs = BySide::new(|_| rules.tokens(&set.open(rng)));
        let mut game = Game::new(rules, packs).expect("a set's boosters fit a hand");
        let mut chances = Vec::new();
        while !game.table().is_over() {
            chances.push(day_chance(&game, odds, rng));
            let choices = BySide::new(|side| {
                Some(player.choose(&game.view(side), game.ask(side)?, odds, rng))
            });
            for side in Side::BOTH {
                if let Some(choice) = choices[side] {
                    game.choose(side, choice)
                        .expect("a computer player's choice is legal");
                }
            }
        }
        for chance in chances {
            let band = &mut self.0[(10.0 * chance).round() as usize];
            band.called.add(chance);
            band.scored.add(points(game.table(), Side::Day));
        }
    }
}
