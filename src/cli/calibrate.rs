//! `dvn calibrate`: how true the coach's winning chances are.

use super::arena::{Match, player};
use super::{Args, Outcome, lines};
use crate::bot::{Odds, coach::calibration::Calibration};
use crate::engine::rng::Rng;

pub fn run(args: &Args) -> Outcome {
    let name = args.operands[0].to_string_lossy();
    let (player, played) = (player(&name)?, Match::read(args, 5000)?);
    let (odds, mut found) = (Odds::of(&played.set, &played.rules), Calibration::default());
    for deal in 0..played.deals {
        let rng = &mut Rng::stream(played.seed, deal);
        found.play_game(player, &played.set, played.rules, &odds, rng);
    }
    lines::print(format!(
        "{}, {} games of {name} against itself",
        played.title(),
        played.deals
    ))?;
    for band in found.0.iter().filter(|band| band.called.trials > 0) {
        lines::print(format!(
            "called {:.1}%, scored {:.1}%, in {} positions",
            band.called.percent(),
            band.scored.percent(),
            band.called.trials
        ))?;
    }
    Ok(())
}
