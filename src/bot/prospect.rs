//! Puts into words what a card would do to the pair on the table.

use super::sense::outlook;
use crate::engine::cards::Colours;
use crate::engine::rules::{Ask, Phase, Showing, Side, Table};

/// "wins", "ties or loses": as much as can be told yet.
pub fn prospect(table: &Table, side: Side, mine: Showing) -> &'static str {
    let theirs = table.up[side.other()];
    let free = |card: Showing| match table.rules.any_colour && card.colours.is_multi() {
        true => Showing {
            colours: Colours::ALL,
            ..card
        },
        false => card,
    };
    let replacing = table.phase == Phase::Replace;
    let replies = match table.ask(side.other()) {
        Some(Ask::Replace) => return "meets a card not yet shown",
        _ if table.phase != Phase::Declare && table.may_pay(side.other()) => {
            vec![theirs, theirs.transformed()]
        }
        _ if replacing => vec![table.as_it_will_show(theirs.piece)],
        _ => vec![theirs],
    };
    let (mut worst, mut best) = (1, -1);
    for reply in replies.into_iter().map(free) {
        worst = worst.min(outlook(side, free(mine), reply));
        for colours in reply
            .colours
            .iter()
            .map(Colours::from)
            .chain(reply.colours.is_empty().then_some(Colours::NONE))
        {
            best = best.max(outlook(side, free(mine), Showing { colours, ..reply }));
        }
    }
    match (worst, best) {
        (1, _) => "wins",
        (_, -1) => "loses",
        (0, 0) => "ties",
        (0, _) => "wins or ties",
        (_, 0) => "ties or loses",
        _ => "may win or lose",
    }
}
