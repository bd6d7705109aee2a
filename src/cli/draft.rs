//! `dvn draft`: runs one-booster drafts.

use super::{Args, Outcome, lines, packs::describe};
use crate::bot::drafter;
use crate::engine::draft::{Action, Draft, open_boosters};
use crate::engine::rng::Rng;
use crate::engine::rules::Variant;
use serde_json::json;

const MAX_SEATS: usize = 16;

pub fn run(args: &Args) -> Outcome {
    let kinds = |text: &str| {
        let is_bot = |kind: &str| {
            ["random", "bot"]
                .iter()
                .position(|known| *known == kind.trim())
                .map(|at| at == 1)
        };
        text.split(',')
            .map(is_bot)
            .collect::<Option<Vec<bool>>>()
            .filter(|seats| (2..=MAX_SEATS).contains(&seats.len()))
    };
    let bots = args
        .get(
            "seats",
            "2 to 16 of bot or random, with commas between",
            kinds,
        )?
        .unwrap_or(vec![true; 8]);
    let variant = if args.has("rules") {
        args.variant()?
    } else {
        Variant::FullMoon
    };
    let (count, rng) = (
        args.number("count", 1)?,
        &mut Rng::new(args.number("seed", 1)?),
    );
    let set = args.set_to_deal()?;
    for _ in 0..count {
        let boosters = open_boosters(&set, bots.len(), 1, rng);
        let mut draft = Draft::new(bots.len(), &boosters);
        while let Some(seat) = (0..bots.len()).find(|&seat| draft.must_pick(seat)) {
            let view = draft.view(seat);
            let actions = match bots[seat] {
                true => drafter::turn(&view, &variant.ruleset(), rng),
                false => vec![Action::Pick {
                    card: view.pack[rng.below(view.pack.len())].id,
                    bury: false,
                }],
            };
            actions
                .into_iter()
                .try_for_each(|action| draft.act(seat, action))
                .map_err(|why| why.to_string())?;
        }
        let opened: Vec<_> = boosters.iter().map(|pack| describe(pack)).collect();
        let picks: Vec<_> = (0..bots.len())
            .map(|seat| describe(&draft.picks(seat)))
            .collect();
        lines::print(json!({ "opened": opened, "picks": picks }))?;
    }
    Ok(())
}
