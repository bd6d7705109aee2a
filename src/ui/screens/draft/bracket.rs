//! After the draft: the player's hand, the next match, and the bracket.

use super::{Night, Opened, picks};
use crate::engine::cards::sleeving::{Deck, Disguise};
use crate::engine::draft::bracket::{Match, Played};
use crate::engine::draft::drafter::HAND_SIZE;
use crate::engine::draft::{DraftView, Shown};
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, MAX_HAND, Side, Variant};
use crate::saved::Occasion;
use crate::saved::draft::{NAMES, PLAYER};
use crate::stage::words::{count, does};
use crate::ui::card::{Pose, card, keyed_card};
use crate::ui::widgets::{boxed, button, field, glyph, link, page, panel, segments, text};
use yew::prelude::*;

pub fn bracket(opened: &Opened, night: &Night) -> Html {
    let (view, rounds) = (night.draft.view(PLAYER.into()), night.saved.bracket());
    let next = match (
        night.saved.due(),
        rounds.last().and_then(|last| last[0].winner),
    ) {
        (Some(seats), _) => next_match(opened, night, &view, seats),
        (_, champion) => {
            let name = NAMES[usize::from(champion.unwrap_or_default())];
            html! {
                <section class="panel champion" data-champion={name}>
                    <span class="medal">{ glyph("sun") }{ glyph("moon") }</span>
                    { text("h2", "", &format!("{} the night", does(name, "win"))) }
                    { link("button primary", "?page=draft", "Draft again") }
                </section>
            }
        }
    };
    let titles = &["Quarter-finals", "Semi-finals", "Final"][3 - rounds.len()..];
    let round = |(title, matches): (&&str, &Vec<Match>)| {
        boxed(
            "div",
            "stage",
            [
                text("h3", "", title),
                boxed("div", "", matches.iter().map(pairing)),
            ],
        )
    };
    let tree = panel(
        "",
        "The bracket",
        [boxed(
            "div",
            "bracket",
            titles.iter().zip(&rounds).map(round),
        )],
    );
    page(
        "knockout",
        "Draft night",
        [next, tree, hand(opened, night, &view)],
    )
}

fn pairing(pairing: &Match) -> Html {
    let line = |seat: Option<u8>| {
        let Some(seat) = seat else {
            return text("p", "detail", "To come");
        };
        let pile = |game: &Played| {
            game.piles[if game.seats[Side::Day] == seat {
                Side::Day
            } else {
                Side::Night
            }]
            .to_string()
        };
        let won = pairing.winner == Some(seat);
        let name = boxed(
            "span",
            "",
            [
                NAMES[usize::from(seat)].into(),
                if won {
                    html!(<>{ glyph("tick") }{ text("span", "unseen", "won") }</>)
                } else {
                    Html::default()
                },
            ],
        );
        boxed(
            "p",
            if won { "through" } else { "" },
            [
                name,
                text(
                    "b",
                    "",
                    &pairing
                        .games
                        .iter()
                        .map(pile)
                        .collect::<Vec<_>>()
                        .join(" · "),
                ),
            ],
        )
    };
    let by_coin =
        pairing.winner.is_some() && pairing.games.iter().all(|game| game.winner.is_none());
    boxed(
        "div",
        "pairing",
        pairing
            .seats
            .map(line)
            .into_iter()
            .chain(by_coin.then(|| text("small", "", "by a coin"))),
    )
}

fn next_match(opened: &Opened, night: &Night, view: &DraftView, seats: BySide<u8>) -> Html {
    let side = if seats[Side::Day] == PLAYER {
        Side::Day
    } else {
        Side::Night
    };
    let rival = usize::from(seats[side.other()]);
    let known = &view.table[rival].known_picks;
    let seen = match known.len() {
        0 => format!("You saw no double-faced card go to {}.", NAMES[rival]),
        seen => format!(
            "You saw {} go to {}:",
            count(seen, "double-faced card"),
            NAMES[rival]
        ),
    };
    let mut body = vec![
        text("p", "", &seen),
        boxed(
            "div",
            "pool",
            known.iter().map(|known| card(known, Pose::default())),
        ),
    ];
    if night
        .saved
        .games
        .last()
        .is_some_and(|last| last.seats.0 == [seats.0[1], seats.0[0]])
    {
        body.insert(
            0,
            text(
                "p",
                "done",
                "That was a draw, so it is replayed with the sides swapped.",
            ),
        );
    }
    let cards = night.saved.hand_of(&night.draft, PLAYER);
    let marked = cards.iter().filter(|card| card.is_double_faced()).count();
    let needs_disguise = night.saved.rules.variant == Variant::FullMoon && marked > 0;
    let legal = !needs_disguise
        || night
            .saved
            .disguise
            .is_some_and(|way| Deck::disguised(&cards, way).breaches().is_empty());
    if needs_disguise {
        let choose = opened.on_ok(|night, at| {
            night.saved.disguise = Some(if at == 0 {
                Disguise::Sleeves
            } else {
                Disguise::Checklists
            });
            night.save();
        });
        body.push(field(
            "Hide your cards",
            segments(
                "Hide your cards",
                &["Sleeves", "Checklists"],
                night.saved.disguise.map_or(2, |way| way as usize),
                choose,
            ),
        ));
        body.push(match legal {
            true => text("p", "done", "Your hand is legal."),
            false => text(
                "p",
                "fault",
                &format!(
                    "Not legal yet: your hand has {} without a Magic back.",
                    count(marked, "card")
                ),
            ),
        });
    } else if marked > 0 {
        body.push(text(
            "p",
            "fault",
            &format!(
                "Classic will set aside your {}.",
                count(marked, "double-faced card")
            ),
        ));
    }
    let complete =
        night.saved.rounds_of_boosters() == 1 || cards.len() == HAND_SIZE.min(view.pile.len());
    body.push(boxed(
        "div",
        "actions",
        [match &night.saved.playing {
            Some(id) => link(
                "button primary",
                &format!("?game={id}"),
                "Back to your match",
            ),
            None => button(
                "primary",
                "play-match",
                "Play the match",
                (legal && complete).then(|| opened.on_ok(move |night, _| play(night, side, rival))),
            ),
        }],
    ));
    panel(
        "next-match",
        &format!("Next: you against {}", NAMES[rival]),
        body,
    )
}

fn play(night: &mut Night, side: Side, rival: usize) {
    let saved = &night.saved;
    let rng = &mut Rng::stream(saved.seed, 2 << 32 | saved.games.len() as u64);
    let setup = Setup {
        rules: saved.rules,
        computer: Some(saved.level),
        side: Some(side),
        disguises: [
            saved.disguise.unwrap_or_default(),
            rng.pick(&[Disguise::Sleeves, Disguise::Checklists]),
        ],
        packs: [PLAYER, rival as u8].map(|seat| Some(saved.hand_of(&night.draft, seat))),
    };
    let local = LocalGame::deal(setup, &night.app.playable_set(&saved.set_code), rng.seed());
    let occasion = Occasion::Draft {
        id: night.id.clone(),
        rival: NAMES[rival].into(),
    };
    night.saved.playing = Some(night.app.open_game(local, occasion, false));
    night.save();
}

fn hand(opened: &Opened, night: &Night, view: &DraftView) -> Html {
    let saved = &night.saved;
    let choosing = saved.rounds_of_boosters() > 1;
    let may_change = choosing && saved.playing.is_none() && saved.due().is_some();
    let card = |(at, shown): (usize, &Shown)| {
        let (at, held) = (at as u16, !choosing || saved.hand.contains(&(at as u16)));
        let toggle = opened.on_ok(move |night, ()| {
            night.saved.hand.retain(|&kept| kept != at);
            if !held && night.saved.hand.len() < MAX_HAND {
                night.saved.hand.push(at);
            }
            night.save();
        });
        let pose = Pose {
            class: classes!((!held).then_some("spent")),
            pressed: may_change.then_some(held),
            onclick: may_change.then_some(toggle),
            ..Pose::default()
        };
        keyed_card(shown.id.into(), &shown.card, pose)
    };
    let heading = if choosing {
        format!(
            "Your hand: {} chosen, of the {HAND_SIZE} that a match takes",
            saved.hand.len()
        )
    } else {
        "Your hand".into()
    };
    panel(
        "wide",
        &heading,
        [
            boxed(
                "div",
                "actions",
                [
                    picks::worth(&saved.hand_of(&night.draft, PLAYER), saved.rules.variant),
                    picks::order_switch(opened, night),
                    picks::export(night),
                ],
            ),
            boxed(
                "div",
                "pool",
                picks::in_order(view, night.by_colour).into_iter().map(card),
            ),
        ],
    )
}
