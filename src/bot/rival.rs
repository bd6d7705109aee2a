//! A search built to beat `Search`. On each guessed deal it asks a quick one what it would lay,
//! and then plays the best reply outright.

use super::{
    belief::{Belief, Persona},
    odds::Odds,
    options::{options, shuffled},
    playout::{Contender, play_out, points},
    search::Search,
    sense::Sorted,
    style::Habit,
};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, BySide, Choice, Private, View};

const DEALS: usize = 48;
const PLAYOUTS_A_DEAL: usize = 12;
const MODEL: Search = Search {
    playouts: 2000,
    ..Search::FULL
};

pub fn choose(view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Choice {
    if !matches!(ask, Ask::Row(_)) || view.public.table.is_last_round() {
        return Search {
            trust: 0.0,
            ..Search::FULL
        }
        .choose(view, ask, odds, rng);
    }
    let side = view.own.side;
    let mine = Sorted::new(&view.public.table.rules, side, view.own.pack.clone());
    let belief = Belief::new(view, odds, 1000, rng);
    let mut scored: Vec<(f64, Choice)> =
        options(ask, &view.public.table, &mine, view.own.hand.held, rng)
            .into_iter()
            .map(|choice| (0.0, choice))
            .collect();
    for _ in 0..DEALS {
        let deal = belief.deal(Persona::Free, rng);
        let own = Private {
            side: side.other(),
            pack: deal.theirs.pack.clone(),
            hand: deal.position.hands[side.other()],
            rows: Vec::new(),
            chosen: None,
            glimpses: Vec::new(),
        };
        let expected = MODEL.choose(
            &View {
                public: view.public.clone(),
                own,
            },
            ask,
            odds,
            rng,
        );
        for _ in 0..PLAYOUTS_A_DEAL {
            let theirs = Contender {
                cards: &deal.theirs,
                habit: Persona::Free.habit(rng),
                opening: Some(expected),
            };
            let luck = Rng::new(rng.seed());
            for (score, choice) in &mut scored {
                let rng = &mut luck.clone();
                let own = Contender {
                    cards: &mine,
                    habit: Habit::GREEDY,
                    opening: Some(shuffled(*choice, rng)),
                };
                *score += points(
                    &play_out(deal.position, BySide::seated(side, own, theirs), rng),
                    side,
                );
            }
        }
    }
    let best = scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    shuffled(best.expect("a question has an answer").1, rng)
}
