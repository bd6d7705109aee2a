//! `dvn arena`: plays two computer players against each other.

use super::fixture::{Fixture, player};
use super::{Args, Outcome, lines};
use crate::bot::arena::Tally;
use crate::engine::rng::Rng;
use std::io::{IsTerminal, stderr};

pub fn run(args: &Args) -> Outcome {
    let names = [0, 1].map(|at| args.operands[at].to_string_lossy());
    let players = [player(&names[0])?, player(&names[1])?];
    let fixture = Fixture::read(args, 1000)?;
    let (odds, mut tally) = (fixture.odds(), Tally::default());
    for deal in 0..fixture.deals {
        let rng = &mut Rng::stream(fixture.seed, deal);
        tally.play_deal(players, &fixture.set, fixture.rules, &odds, rng);
        show_progress(deal + 1, fixture.deals);
    }
    fixture.print([&names[0], &names[1]], &tally)
}

/// A bar that redraws itself on a terminal, and elsewhere is written once, a mark at a time.
fn show_progress(done: u64, total: u64) {
    const WIDTH: u64 = 40;
    let marks = |done: u64| (done * WIDTH / total) as usize;
    let percent = |done: u64| done * 100 / total;
    if !stderr().is_terminal() {
        lines::remark(format!(
            "{}{}",
            if done == 1 { "[" } else { "" },
            "#".repeat(marks(done) - marks(done - 1))
        ));
        if done == total {
            lines::remark("]\n");
        }
    } else if percent(done) != percent(done - 1) {
        let end = if done == total { "\n" } else { "" };
        lines::remark(format!(
            "\r[{:<40}] {:>3}%{end}",
            "#".repeat(marks(done)),
            percent(done)
        ));
    }
}
