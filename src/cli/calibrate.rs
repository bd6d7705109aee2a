//! `dvn calibrate`: how true the coach's winning chances are.

use super::fixture::{Fixture, player};
use super::{Args, Outcome, lines};
use crate::bot::coach::calibration::Calibration;
use crate::engine::rng::Rng;

pub fn run(args: &Args) -> Outcome {
    let name = args.operands[0].to_string_lossy();
    let (player, fixture) = (player(&name)?, Fixture::read(args, 20_000)?);
    let (odds, mut found) = (fixture.odds(), Calibration::default());
    for deal in 0..fixture.deals {
        let rng = &mut Rng::stream(fixture.seed, deal);
        found.play_game(player, &fixture.set, fixture.rules, &odds, rng);
    }
    lines::print(format!(
        "{}, {} games of {name} against itself",
        fixture.title(),
        fixture.deals
    ))?;
    for band in found.0.iter().filter(|band| band.called.trials > 0) {
        lines::print(format!(
            "called {:.1}%, scored {:.1}% ± {:.1}, in {} positions",
            band.called.percent(),
            band.scored.percent(),
            band.scored.margin(),
            band.called.trials
        ))?;
    }
    Ok(())
}
