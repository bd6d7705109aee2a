//! `dvn bot`: a computer player that answers one request a line.

use super::{
    Args, Outcome, lines,
    referee::{tokens, variant},
};
use crate::bot::{Level, Odds};
use crate::engine::cards::Colours;
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Rules, Side, Variant, View, notation};
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    rules: String,
    side: String,
    dealt: Vec<String>,
    opponent_dealt: usize,
    log: Vec<String>,
    hand: Vec<String>,
    ask: String,
    colours: Option<String>,
}

pub fn run(args: &Args) -> Outcome {
    let level = args
        .get("level", "easy, normal or expert", Level::from_word)?
        .unwrap_or_default();
    let mut rng = Rng::new(args.number("seed", 1)?);
    let set = args.first_set()?;
    let odds = Variant::BOTH.map(|variant| Odds::of(&set, variant));
    lines::answer_each("a bot request", |request: Request| {
        let (view, ask) = seat(&request)?;
        let odds = &odds[view.public.table.rules.variant as usize];
        Ok(notation::write_choice(
            level.choose(&view, ask, odds, &mut rng),
            &view.own.pack,
        ))
    })
}

fn seat(request: &Request) -> Result<(View, Ask), String> {
    let side = Side::from_word(&request.side)
        .ok_or(format!("{:?} is neither day nor night", request.side))?;
    // A request does not name the table option, so the log is read with any colour allowed.
    let rules = Rules {
        variant: variant(&request.rules)?,
        any_colour: true,
    };
    let view = notation::read_log(
        rules,
        side,
        tokens(&request.dealt)?,
        request.opponent_dealt,
        &request.log,
    );
    let mut view = view.map_err(|why| why.to_string())?;
    let table = &mut view.public.table;
    let offered = request.colours.as_deref().and_then(Colours::parse);
    table.rules.any_colour =
        offered == Some(Colours::ALL) && table.up[side].colours != Colours::ALL;

    let mut stated = tokens(&request.hand)?;
    let mut held: Vec<_> = view
        .own
        .hand
        .held
        .iter()
        .map(|card| view.token(card))
        .collect();
    stated.sort();
    held.sort();
    match view.ask() {
        _ if stated != held => {
            Err("the hand does not follow from the cards dealt and the log".into())
        }
        Some(ask) if ask.word() == request.ask => Ok((view, ask)),
        _ => Err(format!(
            "the log does not lead to the question {:?}",
            request.ask
        )),
    }
}
