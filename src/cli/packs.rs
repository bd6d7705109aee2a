//! `dvn packs`: opens boosters.

use super::{Args, Outcome, lines};
use crate::engine::cards::Card;
use crate::engine::rng::Rng;
use crate::engine::rules::Variant;
use serde_json::{Value, json};
use std::rc::Rc;

pub fn run(args: &Args) -> Outcome {
    let (count, mut rng) = (args.number("count", 1)?, Rng::new(args.number("seed", 1)?));
    let set = args.set_to_deal()?;
    (0..count).try_for_each(|_| lines::print(json!({ "cards": describe(&set.open(&mut rng)) })))
}

pub fn describe(cards: &[Rc<Card>]) -> Value {
    let one = |card: &Rc<Card>| {
        let [classic, full_moon] = [Variant::Classic, Variant::FullMoon]
            .map(|variant| variant.ruleset().token(card).map(|token| token.to_string()));
        json!({ "name": card.name(), "classic": classic, "full_moon": full_moon })
    };
    cards.iter().map(one).collect()
}
