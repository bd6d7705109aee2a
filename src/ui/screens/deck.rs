//! Deck check: build a small deck, hide its double-faced cards either way, and hear the verdict.

use super::home::set_picker;
use crate::engine::cards::sleeving::{Deck, Disguise, Item, Sleeve};
use crate::engine::cards::{Card, CardSet};
use crate::ui::app::use_app;
use crate::ui::card::{Pose, card, face};
use crate::ui::hooks::{Model, use_model};
use crate::ui::widgets::{boxed, button, field, icon_button, page, panel, select, switch, text};
use std::rc::Rc;
use yew::prelude::*;

const MAX_CARDS: usize = 60;
const SLEEVES: [Sleeve; 3] = [Sleeve::None, Sleeve::Clear, Sleeve::Opaque];
/// As many as fit a printed card.
const NAMES_A_CHECKLIST: usize = 13;

struct Bench {
    /// What each place in the pile is meant to be.
    cards: Vec<Rc<Card>>,
    deck: Deck,
}

impl Bench {
    fn starter(set: &CardSet) -> Self {
        let of_kind = |double| {
            set.cards
                .iter()
                .filter(move |card| card.is_playable() && card.is_double_faced() == double)
                .step_by(11)
                .take(2)
        };
        let mut bench = Self {
            cards: Vec::new(),
            deck: Deck::default(),
        };
        of_kind(true)
            .chain(of_kind(false))
            .for_each(|card| bench.add(card));
        bench
    }

    fn add(&mut self, card: &Rc<Card>) {
        let sleeve = self
            .deck
            .pile
            .last()
            .map_or(Sleeve::None, |(_, sleeve)| *sleeve);
        self.cards.push(card.clone());
        self.deck.pile.push((
            Item::Card {
                card: card.clone(),
                night_showing: false,
            },
            sleeve,
        ));
    }

    fn remove(&mut self, at: usize) {
        self.use_checklist(at, false);
        self.cards.remove(at);
        self.deck.pile.remove(at);
    }

    fn set_waiting(&mut self, at: usize, waiting: bool) {
        match self
            .deck
            .aside
            .iter()
            .position(|card| *card == self.cards[at])
        {
            _ if waiting => self.deck.aside.push(self.cards[at].clone()),
            Some(found) => drop(self.deck.aside.remove(found)),
            None => {}
        }
    }

    fn use_checklist(&mut self, at: usize, on: bool) {
        if on != matches!(self.deck.pile[at].0, Item::Checklist { .. }) {
            self.set_waiting(at, on);
            let way = if on {
                Disguise::Checklists
            } else {
                Disguise::Sleeves
            };
            self.deck.pile[at].0 = Deck::disguised(&self.cards[at..=at], way).pile.remove(0).0;
        }
    }
}

#[component]
pub fn DeckCheck() -> Html {
    let app = use_app();
    let set = app.chosen_set();
    let model = use_model(|| Bench::starter(&set));
    let bench = model.get();
    let breaches = bench.deck.breaches();

    let disguise =
        |way| Some(model.on(move |bench, _| bench.deck = Deck::disguised(&bench.cards, way)));
    let choices: Vec<Rc<Card>> = [true, false]
        .iter()
        .flat_map(|&double| {
            set.cards
                .iter()
                .filter(move |c| c.is_playable() && c.is_double_faced() == double)
        })
        .cloned()
        .collect();
    let label = |card: &Rc<Card>| {
        format!(
            "{}{}",
            card.name(),
            if card.is_double_faced() {
                " (double-faced)"
            } else {
                ""
            }
        )
    };
    let first = if bench.cards.len() < MAX_CARDS {
        "Choose a card…".into()
    } else {
        format!("The limit is {MAX_CARDS} cards")
    };
    let labels: Vec<String> = [first]
        .into_iter()
        .chain(
            choices
                .iter()
                .map(label)
                .filter(|_| bench.cards.len() < MAX_CARDS),
        )
        .collect();
    let add = model.on(move |bench, at: usize| {
        _ = choices
            .get(at.wrapping_sub(1))
            .inspect(|card| bench.add(card))
    });
    let printable = printable(&bench.deck, &set);
    let print =
        (!printable.is_empty()).then(|| Callback::from(|_| drop(gloo::utils::window().print())));

    let mut faults: Vec<String> = Vec::new();
    for fault in breaches.iter().map(|(_, breach)| breach.to_string()) {
        faults.extend((!faults.contains(&fault)).then_some(fault));
    }
    let verdict = html! {
        <div class="verdict" role="status" tabindex="0" data-legal={faults.is_empty().to_string()}>
            { text("h2", "", if faults.is_empty() { "Legal" } else { "Not legal" }) }
            if faults.is_empty() { { text("p", "", "Face down, no card can be told from another.") } }
            { boxed("ul", "", faults.iter().map(|fault| text("li", "", fault))) }
        </div>
    };
    let tools = panel(
        "",
        "Hide the double-faced cards",
        [
            text(
                "p",
                "",
                "A double-faced card has no Magic back. Put every card in an opaque sleeve, or let a checklist card stand for each double-faced one.",
            ),
            boxed(
                "div",
                "actions",
                [
                    button(
                        "primary",
                        "sleeves",
                        "Use sleeves",
                        disguise(Disguise::Sleeves),
                    ),
                    button(
                        "primary",
                        "checklists",
                        "Use checklists",
                        disguise(Disguise::Checklists),
                    ),
                    button("", "print", "Print checklists", print),
                ],
            ),
            set_picker(&app),
            html!(<div key={bench.cards.len()}>{ field("Add", select("Add a card", &labels, 0, add)) }</div>),
        ],
    );
    let entries = (0..bench.cards.len()).map(|at| {
        entry(
            &model,
            &bench,
            at,
            breaches.iter().any(|(place, _)| *place == at),
        )
    });
    page(
        "deck-check",
        "Deck check",
        [
            tools,
            verdict,
            boxed("div", "entries", entries),
            boxed("div", "print-sheet", printable),
        ],
    )
}

fn entry(model: &Model<Bench>, bench: &Bench, at: usize, at_fault: bool) -> Html {
    let (meant, (item, sleeve)) = (&bench.cards[at], &bench.deck.pile[at]);
    let alter = |change: fn(&mut Item, bool)| {
        model.on(move |bench, on| change(&mut bench.deck.pile[at].0, on))
    };
    let mut controls = vec![select(
        &format!("Sleeve of {}", meant.name()),
        &["No sleeve", "Clear sleeve", "Opaque sleeve"].map(String::from),
        *sleeve as usize,
        model.on(move |bench, chosen: usize| bench.deck.pile[at].1 = SLEEVES[chosen]),
    )];
    if meant.is_double_faced() {
        let swapped = matches!(item, Item::Checklist { .. });
        controls.push(switch(
            "Checklist in its place",
            swapped,
            model.on(move |bench, on| bench.use_checklist(at, on)),
        ));
    }
    let (front, behind) = match item {
        Item::Card { night_showing, .. } => {
            if meant.is_double_faced() {
                controls.push(switch(
                    "Night face showing",
                    *night_showing,
                    alter(|item, on| {
                        if let Item::Card { night_showing, .. } = item {
                            *night_showing = on;
                        }
                    }),
                ));
            }
            let behind = if meant.is_double_faced() {
                face::face(meant, !night_showing, None)
            } else {
                face::back(false)
            };
            (
                card(
                    meant,
                    Pose {
                        night: *night_showing,
                        ..Pose::default()
                    },
                ),
                behind,
            )
        }
        Item::Checklist {
            ticked,
            shows_through,
        } => {
            let other = bench
                .cards
                .iter()
                .find(|card| card.is_double_faced() && card.name() != meant.name());
            let names = [
                Some(meant.name()),
                other.map(|card| card.name()),
                meant.back.as_ref().map(|back| &*back.name),
            ];
            for name in names.into_iter().flatten().map(String::from) {
                controls.push(switch(
                    &format!("Tick {name}"),
                    ticked.contains(&name),
                    model.on(move |bench, on: bool| {
                        if let Item::Checklist { ticked, .. } = &mut bench.deck.pile[at].0 {
                            ticked.retain(|held| *held != name);
                            ticked.extend(on.then(|| name.clone()));
                        }
                    }),
                ));
            }
            controls.push(switch(
                "Real card waiting aside",
                bench.deck.aside.contains(meant),
                model.on(move |bench, on| bench.set_waiting(at, on)),
            ));
            controls.push(switch(
                "Ink shows through",
                *shows_through,
                alter(|item, on| {
                    if let Item::Checklist { shows_through, .. } = item {
                        *shows_through = on;
                    }
                }),
            ));
            let lines: Vec<_> = ticked.iter().map(|name| (name.as_str(), true)).collect();
            let blot = shows_through.then(|| boxed("i", "blot", []));
            (
                boxed("div", "card", [face::checklist(&lines, None)]),
                html!(<>{ face::back(false) }{ blot }</>),
            )
        }
    };
    let behind = if *sleeve == Sleeve::Opaque {
        face::back(true)
    } else {
        behind
    };
    let view = |caption, shown| boxed("figure", "", [shown, text("figcaption", "", caption)]);
    boxed(
        "div",
        if at_fault { "entry at-fault" } else { "entry" },
        [
            boxed(
                "div",
                "views",
                [
                    view("Front", front),
                    view("Face down", boxed("div", "card", [behind])),
                ],
            ),
            boxed("div", "stack", controls),
            icon_button(
                "close",
                &format!("Remove {}", meant.name()),
                "remove",
                model.on(move |bench, _| bench.remove(at)),
            ),
        ],
    )
}

/// A filled checklist for each waiting card, listing it among the set's other day names.
fn printable(deck: &Deck, set: &CardSet) -> Vec<Html> {
    let names: Vec<&str> = set
        .cards
        .iter()
        .filter(|card| card.is_double_faced())
        .map(|card| card.name())
        .collect();
    let filled = |card: &Rc<Card>| {
        let alone = [card.name()];
        let page = names
            .chunks(NAMES_A_CHECKLIST)
            .find(|page| page.contains(&card.name()))
            .unwrap_or(&alone);
        let lines: Vec<_> = page
            .iter()
            .map(|&name| (name, name == card.name()))
            .collect();
        boxed("div", "card", [face::checklist(&lines, None)])
    };
    deck.aside.iter().map(filled).collect()
}
