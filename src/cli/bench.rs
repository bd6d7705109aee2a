//! `dvn bench`: times playouts, and Expert's moves.

use super::{Args, Outcome, lines};
use crate::bot::arena::finish;
use crate::bot::{Level, Odds, bench};
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Game, Variant};
use std::time::Instant;

const PLAYOUTS: u32 = 1_000_000;
const GAMES: usize = 30;

pub fn run(args: &Args) -> Outcome {
    let set = args.set_to_deal()?;
    for variant in Variant::BOTH {
        let start = Instant::now();
        std::hint::black_box(bench::playouts(&set, variant, PLAYOUTS));
        let rate = f64::from(PLAYOUTS) / start.elapsed().as_secs_f64();

        let (odds, rng, mut times) = (Odds::of(&set, variant), &mut Rng::new(1), Vec::new());
        for _ in 0..GAMES {
            let mut game = Game::new(variant.into(), BySide::new(|_| set.open_hand(variant, rng)))
                .map_err(|why| why.to_string())?;
            finish(&mut game, |view, ask| {
                let start = Instant::now();
                let choice = Level::Expert.choose(view, ask, &odds, rng);
                times.push(start.elapsed());
                choice
            });
        }
        times.sort();
        let at = |percent: usize| {
            times
                .get(times.len() * percent / 100)
                .map_or(0, |time| time.as_millis())
        };
        let (name, moves) = (variant.name(), times.len());
        lines::print(format!(
            "{name}: {rate:.0} playouts a second; Expert's {moves} moves: median {} ms, p99 {} ms",
            at(50),
            at(99)
        ))?;
    }
    Ok(())
}
