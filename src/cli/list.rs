//! `dvn list`: reads a player's card list.

use super::{Args, Outcome, args::read_file, lines};
use crate::import::list::{self, Reading};
use serde_json::json;
use std::collections::BTreeMap;

pub fn run(args: &Args) -> Outcome {
    let sets = args.sets()?;
    let report = read_file(&args.operands[0], list::MAX_LIST_BYTES, |bytes| {
        let (mut cards, mut unknown, mut left_out) =
            (BTreeMap::<String, u64>::new(), Vec::new(), Vec::new());
        let mut suggestions = BTreeMap::new();
        for line in list::read(&list::decode(bytes)?, &sets, &[])? {
            match line.reading {
                Reading::Found(card) => {
                    *cards.entry(card.name().into()).or_default() += u64::from(line.count)
                }
                Reading::Unknown(_) if suggestions.contains_key(&line.typed) => {}
                Reading::Unknown(near) => {
                    suggestions.insert(line.typed.clone(), near);
                    unknown.push(line.typed);
                }
                Reading::LeftOut(why) => left_out.push(format!(
                    "line {}, {}: left out, as {why}",
                    line.number, line.typed
                )),
                Reading::Faulty(why) => {
                    return Err(format!("line {}, {}: {why}", line.number, line.typed));
                }
            }
        }
        let hints = suggestions.iter().filter(|(_, near)| !near.is_empty());
        let hints = hints.map(|(typed, near)| {
            format!("{typed} is unknown: did you mean {}?", near.join(" or "))
        });
        left_out
            .into_iter()
            .chain(hints)
            .for_each(|note| eprintln!("dvn: {note}"));
        Ok(json!({ "cards": cards, "unknown": unknown }))
    })?;
    lines::print(report)
}
