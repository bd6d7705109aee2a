//! All that the table draws.

use super::board::SeatSource;
use super::pending::Pending;
use super::{BoardView, Prompt, Question, Seating, TableCard, Tip};
use crate::engine::rules::{Ask, BySide, Forecast, Pair, ROUNDS, Side, Variant};
use crate::stage::{Beat, Narration, Scene};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// For each action to name.
    pub question: Question,
    pub variant: Variant,
    pub board: BoardView,
    /// Counted from 0.
    pub round: usize,
    /// Those settled so far, by round.
    pub pairs: [Vec<Pair>; ROUNDS],
    pub beat: Option<Beat>,
    pub ask: Option<Ask>,
    pub speech: Speech,
    pub forecast: Option<Forecast>,
    pub tip: Option<Tip>,
    pub offers_hint: bool,
    pub awaits_hint: bool,
    pub can_confirm: bool,
    pub can_concede: bool,
    pub curtain: Option<Curtain>,
    pub result: Option<ResultView>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Speech {
    Narration(Narration),
    Prompt(Prompt),
    WaitingFor(Side),
    Over,
}

/// Between two players on one device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curtain {
    pub side: Side,
    /// `None` before that player has seen the coin fall.
    pub ask: Option<Ask>,
    /// In mid-row the cards on the table stay in sight.
    pub covers_table: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub winner: Option<Side>,
    pub conceded: Option<Side>,
    pub score: BySide<u8>,
    pub rounds: Vec<Vec<PairView>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PairView {
    pub pair: Pair,
    pub cards: BySide<TableCard>,
}

impl TableView {
    pub(super) fn of(seating: &Seating, pending: Pending) -> Self {
        let (perspective, facing) = (&seating.perspective, seating.facing);
        let (table, beat, ask) = (perspective.table(), seating.beat(), seating.ask());
        let played = seating.shown + usize::from(beat.is_some());
        let scene = Scene::after(perspective, &seating.beats[..played]);
        let sources = BySide::new(|side| {
            let source = SeatSource {
                beat,
                ..SeatSource::new(perspective, &scene, side)
            };
            if side == facing {
                SeatSource {
                    ask,
                    pending,
                    required: seating.required(),
                    ..source
                }
            } else {
                source
            }
        });
        let is_unpacking = matches!(beat, Some(Beat::Coin | Beat::Tear | Beat::Spread));
        let board = BoardView {
            rules: table.rules,
            facing,
            sky: table.rules.turning_sky.then_some(scene.sky),
            seats: BySide::new(|side| Rc::new(sources[side].view(seating.names[side].clone()))),
            aside: if is_unpacking {
                Vec::new()
            } else {
                perspective.aside.clone()
            },
        };
        let curtain = |side| Curtain {
            side,
            ask: table
                .ask(side)
                .filter(|_| !perspective.public.events.is_empty()),
            covers_table: scene.lanes.is_empty(),
        };
        let last_winner = scene.last_pair().and_then(|pair| pair.winner);
        Self {
            question: seating.question(),
            variant: perspective.variant,
            board,
            round: scene.round.min(ROUNDS - 1),
            pairs: scene.pairs.clone(),
            beat,
            ask,
            speech: speech(seating, &scene, pending),
            forecast: table.rules.forecast(scene.sky, last_winner),
            tip: seating.tip.filter(|_| ask.is_some()),
            offers_hint: seating.offers_hints && ask.is_some() && seating.tip.is_none(),
            awaits_hint: seating.awaits_hint,
            can_confirm: ask.and_then(|ask| pending.choice(ask)).is_some(),
            can_concede: seating.may_concede(),
            curtain: seating.curtain.filter(|_| beat.is_none()).map(curtain),
            result: seating.is_over().then(|| ResultView {
                winner: table.leader(),
                conceded: table.conceded,
                score: table.score,
                rounds: rounds(&scene, &sources),
            }),
        }
    }
}

fn speech(seating: &Seating, scene: &Scene, pending: Pending) -> Speech {
    let narrate = |beat| Narration::of(beat, scene, &seating.perspective, seating.facing);
    if let Some(narration) = seating.beat().and_then(narrate) {
        Speech::Narration(narration)
    } else if let Some(prompt) = Prompt::of(seating, pending) {
        Speech::Prompt(prompt)
    } else if seating.is_over() {
        Speech::Over
    } else {
        Speech::WaitingFor(seating.curtain.unwrap_or(seating.facing.other()))
    }
}

fn rounds(scene: &Scene, sources: &BySide<SeatSource>) -> Vec<Vec<PairView>> {
    let with_cards = |&pair: &Pair| {
        let card = |side: Side| {
            let showing = pair.cards[side];
            let card = sources[side].card(showing.piece.id)?;
            Some(TableCard {
                night: showing.night_face,
                ..card
            })
        };
        Some(PairView {
            pair,
            cards: BySide([card(Side::Day)?, card(Side::Night)?]),
        })
    };
    let played = scene.pairs.iter().filter(|pairs| !pairs.is_empty());
    played
        .map(|pairs| pairs.iter().filter_map(with_cards).collect())
        .collect()
}
