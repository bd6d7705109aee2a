//! The arena's `search`. It plays each of its options against each of the opponent's, over guessed
//! deals, and mixes them by regret matching. `docs/computer.md` has the method.

use super::{
    belief::{Belief, Deal, Persona},
    odds::Odds,
    options::{options, shuffled},
    playout::{Contender, play_out, points, softened},
    regret::{dot, solve},
    sense::Sorted,
    style::{Habit, Style, cheapest},
};
use crate::engine::cards::Colour;
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, BySide, Choice, View};

/// How much work a decision gets, and whom it is made against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub playouts: usize,
    /// The most that it will stake on the opponent keeping to a simple habit.
    pub trust: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub choice: Choice,
    /// The chance of winning after it, a draw counting half.
    pub chance: f64,
    /// How often to play it.
    pub share: f64,
}

/// What the opponent is choosing at the same moment.
#[derive(Clone, Copy)]
enum Reply {
    ByHabit,
    Row(Style),
    /// One card in the first style, and the rest in the second.
    Blend(Style, Style),
    ReplaceWith(Colour),
    Pay,
    Fixed(Choice),
}

/// An option's results against each column: the two simple personas, then the free replies.
struct Line {
    choice: Choice,
    merit: Vec<f64>,
    points: Vec<f64>,
}

const SIMPLE: usize = 2;
/// How many options go on to each later stage. Each stage gets an equal share of the playouts.
const SURVIVORS: [usize; 3] = [36, 14, 7];

impl Search {
    pub const FULL: Self = Self {
        playouts: 40_000,
        trust: 0.5,
    };

    pub fn choose(self, view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Choice {
        let rated = self.rate(view, ask, odds, rng);
        let shares: Vec<f64> = rated.iter().map(|option| option.share).collect();
        shuffled(rated[rng.weighted(&shares)].choice, rng)
    }

    /// The best few options.
    pub fn rate(self, view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Vec<Rated> {
        let mine = Sorted::new(
            &view.public.table.rules,
            view.own.side,
            view.own.pack.clone(),
        );
        let playouts = if matches!(ask, Ask::Row(_)) {
            self.playouts
        } else {
            self.playouts / 6
        };
        let belief = Belief::new(view, odds, (playouts / 32).max(64), rng);
        let replies = replies(view);
        let width = SIMPLE + replies.len();
        let choices = options(ask, &view.public.table, &mine, view.own.hand.held, rng);
        let mut lines: Vec<Line> = choices
            .into_iter()
            .map(|choice| Line {
                choice,
                merit: vec![0.0; width],
                points: vec![0.0; width],
            })
            .collect();

        let [greedy, careless, _] = belief.personas();
        let scale = (self.trust / (greedy + careless)).min(1.0);
        let simple = [greedy * scale, careless * scale];
        let free = 1.0 - simple[0] - simple[1];
        let mut mix: Vec<f64> = simple
            .into_iter()
            .chain(replies.iter().map(|_| free / replies.len() as f64))
            .collect();
        let mut trials = vec![0.0; width];
        let mut shares = Vec::new();

        for survivors in SURVIVORS.into_iter().map(Some).chain([None]) {
            let deals = (playouts / (SURVIVORS.len() + 1) / lines.len()) as f64;
            for column in 0..width {
                // Most of the work goes where the opponent is likely to be, and some everywhere.
                let even = if column < SIMPLE {
                    mix[column]
                } else {
                    free / replies.len() as f64
                };
                let count = (deals * (mix[column] + even) / 2.0).ceil().max(1.0);
                trials[column] += count;
                let (persona, reply) = match column.checked_sub(SIMPLE) {
                    None => (Persona::ALL[column], Reply::ByHabit),
                    Some(at) => (Persona::Free, replies[at]),
                };
                for _ in 0..count as usize {
                    try_all(
                        &mut lines,
                        column,
                        &mine,
                        &belief.deal(persona, rng),
                        (persona, reply),
                        rng,
                    );
                }
            }
            let merits: Vec<Vec<f64>> = lines
                .iter()
                .map(|line| means(&line.merit, &trials))
                .collect();
            let against_free = |merit: &Vec<f64>| {
                let fixed = dot(&merit[..SIMPLE], &simple);
                merit[SIMPLE..]
                    .iter()
                    .map(|reply| fixed + free * reply)
                    .collect()
            };
            let solution = solve(&merits.iter().map(against_free).collect::<Vec<_>>(), 200);
            mix[SIMPLE..]
                .iter_mut()
                .zip(&solution.columns)
                .for_each(|(slot, share)| *slot = free * share);
            shares = solution.rows;
            if let Some(survivors) = survivors {
                let rank = |at: usize| dot(&merits[at], &mix) + shares[at];
                let mut ranked: Vec<(f64, Line)> = lines
                    .into_iter()
                    .enumerate()
                    .map(|(at, line)| (rank(at), line))
                    .collect();
                ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
                lines = ranked
                    .into_iter()
                    .take(survivors)
                    .map(|(_, line)| line)
                    .collect();
            }
        }
        let rated = |(line, share): (&Line, f64)| Rated {
            choice: line.choice,
            chance: dot(&means(&line.points, &trials), &mix),
            // What is left of the solver's first, even guesses is not worth playing.
            share: if share < 0.01 { 0.0 } else { share },
        };
        lines.iter().zip(shares).map(rated).collect()
    }
}

fn means(sums: &[f64], counts: &[f64]) -> Vec<f64> {
    sums.iter()
        .zip(counts)
        .map(|(sum, count)| sum / count)
        .collect()
}

fn replies(view: &View) -> Vec<Reply> {
    let table = &view.public.table;
    match table.ask(view.own.side.other()) {
        None => vec![Reply::ByHabit],
        Some(Ask::Row(_)) if table.is_last_round() => {
            [Style::Greedy, Style::Trumps, Style::Flexible]
                .map(Reply::Row)
                .into()
        }
        Some(Ask::Row(_)) => {
            use Style::{Ambush, Sandbag, Trumps, Wheel};
            let blends = [
                (Trumps, Wheel),
                (Trumps, Sandbag),
                (Ambush, Wheel),
                (Sandbag, Wheel),
            ];
            Style::ALL[1..]
                .iter()
                .copied()
                .map(Reply::Row)
                .chain(blends.map(|(a, b)| Reply::Blend(a, b)))
                .collect()
        }
        Some(Ask::Replace) => Colour::ALL.map(Reply::ReplaceWith).into(),
        Some(Ask::Pay) => vec![Reply::Pay, Reply::Fixed(Choice::Keep)],
        Some(Ask::Declare(colours)) => colours
            .iter()
            .map(|c| Reply::Fixed(Choice::Declare(c)))
            .collect(),
    }
}

impl Reply {
    fn choice(self, deal: &Deal, rng: &mut Rng) -> Option<Choice> {
        let (cards, held) = (&deal.theirs, deal.position.hands[deal.theirs.side].held);
        match self {
            Self::ByHabit => None,
            Self::Row(style) => Some(Choice::Row(style.row(
                cards,
                held,
                deal.position.table.lanes.into(),
                rng,
            ))),
            Self::Blend(first, rest) => {
                let (lead, mut others) = (first.row(cards, held, 1, rng).cards()[0], held);
                others.remove(lead);
                let mut row = rest.row(
                    cards,
                    others,
                    usize::from(deal.position.table.lanes) - 1,
                    rng,
                );
                row.push(lead);
                Some(shuffled(Choice::Row(row), rng))
            }
            Self::ReplaceWith(colour) => held
                .iter()
                .find(|&c| cards.token(c).day.has(colour))
                .map(Choice::Replace),
            Self::Pay => Some(Choice::Pay(cheapest(cards, held))),
            Self::Fixed(choice) => Some(choice),
        }
    }
}

/// Plays every option out on one deal, with the same luck, so that the luck cancels.
fn try_all(
    lines: &mut [Line],
    column: usize,
    mine: &Sorted,
    deal: &Deal,
    (persona, reply): (Persona, Reply),
    rng: &mut Rng,
) {
    let side = mine.side;
    let theirs = Contender {
        cards: &deal.theirs,
        habit: persona.habit(rng),
        opening: reply.choice(deal, rng),
    };
    let habit = later_habit(persona, rng);
    let luck = Rng::new(rng.seed());
    let is_last_round = deal.position.table.is_last_round();
    for line in lines {
        let rng = &mut luck.clone();
        let own = Contender {
            cards: mine,
            habit,
            opening: Some(shuffled(line.choice, rng)),
        };
        let end = play_out(deal.position, BySide::seated(side, own, theirs), rng);
        line.points[column] += points(&end, side);
        line.merit[column] += if is_last_round {
            points(&end, side)
        } else {
            softened(end.score, side)
        };
    }
}

/// Stands in for the searches that it will run later, by when it would have read a greedy opponent.
fn later_habit(persona: Persona, rng: &mut Rng) -> Habit {
    Habit::of(rng.pick(if persona == Persona::Greedy {
        &[Style::Trumps, Style::Wheel]
    } else {
        &Style::SOUND
    }))
}
