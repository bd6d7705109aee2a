//! Whatever is called certain happens, however the opponent plays.

use super::tests::any_game;
use super::*;
use crate::bot::{Habit, Reason};
use crate::engine::cards::Kind;
use crate::engine::night::tests::any_duel;
use crate::engine::rng::Rng;
use std::cmp::Ordering::{self, Equal, Greater, Less};

fn results(prospect: Prospect) -> &'static [Ordering] {
    match prospect {
        Prospect::Wins => &[Greater],
        Prospect::WinsOrTies => &[Equal, Greater],
        Prospect::Ties => &[Equal],
        Prospect::TiesOrLoses => &[Less, Equal],
        Prospect::Loses => &[Less],
        Prospect::WinsOrLoses | Prospect::Unknown => &[Less, Equal, Greater],
    }
}

/// What the prompt and the hint say of a choice.
fn promise(choice: Choice, view: &View) -> Prospect {
    match Reason::of(choice, view) {
        Reason::Row(..) | Reason::PutOff => Prospect::Unknown,
        Reason::GiveUp { .. } | Reason::EveryColourLoses => Prospect::Loses,
        Reason::Pay(prospect)
        | Reason::PayForLater(prospect)
        | Reason::DeclareToKeep(_, prospect)
        | Reason::Keep(prospect)
        | Reason::Replace { prospect, .. }
        | Reason::Declare { prospect, .. } => prospect,
    }
}

/// At random, except that it throws no pair away by a payment or a declaration.
fn sensible_choice(view: &View, ask: Ask, rng: &mut Rng) -> Choice {
    let random = Habit::RANDOM.choose_for(view, ask, rng);
    let options: Vec<Choice> = match (ask, random) {
        (Ask::Declare(colours), _) => colours.iter().map(Choice::Declare).collect(),
        (Ask::Pay, _) => vec![
            Choice::Keep,
            Choice::Pay(view.own.hand.held.iter().next().unwrap()),
        ],
        _ => return random,
    };
    let trump = view.public.table.rules.colours.trump(view.own.side);
    let worst_and_best = |&choice: &Choice| {
        let results = results(promise(choice, view));
        (
            results.first(),
            results.last(),
            choice == Choice::Declare(trump),
        )
    };
    options.into_iter().max_by_key(worst_and_best).unwrap()
}

/// Each pair of a random game, with what `side` was promised while it was being settled.
fn promised_pairs(side: Side, rng: &mut Rng) -> (Game, Vec<(Pair, Vec<Prospect>)>) {
    let deal = rng.pick(&[any_game, any_duel]);
    let (mut game, mut promises) = (deal(rng), Vec::new());
    let pairs = |game: &Game| -> Vec<Pair> {
        game.events()
            .iter()
            .filter_map(|event| event.pair())
            .collect()
    };
    while let Some(mover) = Side::find(|side| game.ask(side).is_some()) {
        let (view, ask) = (game.view(mover), game.ask(mover).unwrap());
        let choice = if mover == side {
            let choice = sensible_choice(&view, ask, rng);
            promises.push((pairs(&game).len(), promise(choice, &view)));
            choice
        } else {
            Habit::RANDOM.choose_for(&view, ask, rng)
        };
        game.choose(mover, choice).unwrap();
    }
    let with_promises = |(at, pair)| {
        let made = promises.iter().filter(|(of, _)| *of == at);
        (pair, made.map(|(_, promise)| *promise).collect())
    };
    let promised = pairs(&game)
        .into_iter()
        .enumerate()
        .map(with_promises)
        .collect();
    (game, promised)
}

#[test]
fn every_prospect_comes_true() {
    let mut certain = 0;
    for seed in 0..9000 {
        let side = Side::BOTH[seed as usize % 2];
        for (pair, promises) in promised_pairs(side, &mut Rng::new(seed)).1 {
            for promise in promises {
                let is_kept = results(promise).contains(&side.fares(pair.winner));
                assert!(is_kept, "seed {seed}: {side:?} {promise:?}, but {pair:?}");
                certain += usize::from(results(promise).len() == 1);
            }
        }
    }
    assert!(certain > 5000, "{certain}");
}

#[test]
fn every_badge_comes_true_unless_it_meets_its_opposite_number() {
    let mut badges = 0;
    for seed in 0..9000 {
        let side = Side::BOTH[seed as usize % 2];
        let (game, pairs) = promised_pairs(side, &mut Rng::new(seed));
        let rules = game.table().rules;
        for (pair, _) in pairs {
            let (result, theirs) = (side.fares(pair.winner), pair.cards[side.other()].colours);
            let (other, mine) = (side.other(), pair.cards[side]);
            let gave_it_up = mine.night_face && mine.piece.token.kind == Kind::Pay;
            let is_loser = theirs.is_empty() || theirs.has(rules.colours.dud(other));
            let is_kept = match rules.certainty(mine.piece.token, side) {
                Some(Certainty::Wins) if gave_it_up => continue,
                Some(Certainty::Wins) if !theirs.has(rules.colours.trump(other)) => result.is_gt(),
                Some(Certainty::Loses) if !is_loser => result.is_lt(),
                _ => continue,
            };
            assert!(is_kept, "seed {seed}: {side:?} {pair:?}");
            badges += 1;
        }
    }
    assert!(badges > 5000, "{badges}");
}
