//! The battlefield: double-faced cards as Magic plays them, freely or in guided scenes.

use super::home::set_picker;
use crate::browser::dom;
use crate::engine::battlefield::creature::Ability;
use crate::engine::battlefield::{Battlefield, Note, Permanent, Player, Step, Tone, creature};
use crate::engine::rules::Side;
use crate::stage::lessons::LESSONS;
use crate::stage::words::count;
use crate::ui::app::use_app;
use crate::ui::card::{Pose, card, face};
use crate::ui::hooks::{Model, use_model};
use crate::ui::table::sky;
use crate::ui::widgets::{boxed, button, page, panel, select, text};
use yew::prelude::*;

#[derive(Default)]
struct Board {
    field: Battlefield,
    steps: Vec<Step>,
    /// The scene being walked. A step of the player's own leaves it.
    lesson: Option<usize>,
    creature: usize,
    selected: Option<String>,
    refusal: Option<String>,
}

impl Board {
    fn play(&mut self, step: Step) {
        self.refusal = self.field.play(&step).err();
        if self.refusal.is_none() {
            self.steps.push(step);
            self.selected = None;
        }
    }

    fn undo(&mut self) {
        let mut steps = std::mem::take(&mut self.steps);
        steps.pop();
        *self = Self {
            lesson: self.lesson,
            creature: self.creature,
            ..Self::default()
        };
        steps.into_iter().for_each(|step| self.play(step));
    }
}

fn act(board: &Model<Board>, step: Step) -> Option<Callback<MouseEvent>> {
    Some(board.on(move |board, _| {
        board.lesson = None;
        board.play(step.clone());
    }))
}

#[component]
pub fn BattlefieldScreen() -> Html {
    let app = use_app();
    let model = use_model(Board::default);
    let board = model.get();
    use_effect_with(board.field.log.len(), |_| {
        dom::find(".log").inspect(|log| log.set_scroll_top(log.scroll_height()));
    });
    let field = &board.field;
    let cards = creature::castable(&app.chosen_set());
    let chosen = board.creature.min(cards.len() - 1);
    let names: Vec<String> = cards.iter().map(|card| card.name().into()).collect();
    let id = board.steps.len().to_string();

    let side = |player: Player| {
        let at = player as usize;
        let spells = format!(
            "{} this turn, {} last turn",
            count(field.spells[at] as usize, "spell"),
            field.spells_last_turn[at]
        );
        let copy = |step: Step| board.selected.as_ref().and(act(&model, step));
        let (by, of) = (player, board.selected.clone().unwrap_or_default());
        html! {
            <section class={classes!("ranks", (field.active == player).then_some("active"))} aria-label={player.name()}>
                <header>
                    <h2>{ player.name() }{ (field.active == player).then(|| text("small", "", "active")) }</h2>
                    { text("p", "", &spells) }
                    { boxed("div", "actions", [
                        button("", "cast-creature", "Cast creature", act(&model, Step::Cast { by, id: id.clone(), card: cards[chosen].clone() })),
                        button("", "cast-spell", "Cast spell", act(&model, Step::Spell(by))),
                        button("", "clone", "Clone", copy(Step::Clone { by, id: id.clone(), of: of.clone() })),
                        button("", "token", "Token copy", copy(Step::Token { by, id: id.clone(), of })),
                    ]) }
                </header>
                <div class="permanents">{ for field.permanents.iter().filter(|p| p.controller == player).map(|p| permanent(&model, &board, p)) }</div>
            </section>
        }
    };
    let sky_words = field.sky.map_or("Neither day nor night", |sky| {
        if sky == Side::Day {
            "It is day"
        } else {
            "It is night"
        }
    });
    let phase = if field.in_upkeep {
        "upkeep"
    } else {
        "main phase"
    };
    let turn = boxed(
        "div",
        "turn-strip",
        [
            boxed(
                "p",
                "",
                [
                    text(
                        "b",
                        "",
                        &format!("Turn {}, {phase}. ", field.turns_ended + 1),
                    ),
                    sky_words.into(),
                ],
            ),
            boxed(
                "div",
                "actions",
                [
                    select(
                        "Creature to cast",
                        &names,
                        chosen,
                        model.on(|board, at| board.creature = at),
                    ),
                    button(
                        "",
                        "bounce",
                        "Return to hand",
                        board
                            .selected
                            .clone()
                            .and_then(|id| act(&model, Step::Bounce(id))),
                    ),
                    button(
                        "",
                        "undo",
                        "Undo",
                        (!board.steps.is_empty()).then(|| model.on(|board, _| board.undo())),
                    ),
                    button("primary", "next", "End turn", act(&model, Step::Next)),
                ],
            ),
        ],
    );
    let note = |note: &Note| {
        let class = match note.tone {
            Tone::Heading => "heading",
            Tone::Plain => "",
            Tone::Turned => "turned",
            Tone::Stayed => "stayed",
        };
        text("p", class, &note.text)
    };
    let log = html! {
        <div class="log" role="log" aria-label="Log" tabindex="0">
            { text("p", "heading", "Turn 1: Player A's main phase") }
            { for field.log.iter().map(note) }
            { board.refusal.as_ref().map(|why| text("p", "fault", &format!("Not allowed: {why}."))) }
        </div>
    };
    let backdrop = field
        .sky
        .map(|showing| sky::half("whole", showing))
        .unwrap_or_default();
    page(
        "battlefield",
        "The battlefield",
        [
            guide(&model, &board),
            boxed(
                "div",
                "arena",
                [backdrop, side(Player::B), turn, side(Player::A)],
            ),
            panel(
                "chronicle",
                "What happened, and why",
                [log, set_picker(&app)],
            ),
        ],
    )
}

fn permanent(model: &Model<Board>, board: &Board, permanent: &Permanent) -> Html {
    let (field, id) = (&board.field, permanent.id.clone());
    let selected = board.selected.as_ref() == Some(&id);
    let stats = field.stats(permanent);
    let bonus = field.bonus(permanent);
    let mut facts: Vec<String> = permanent.abilities().iter().map(ability).collect();
    facts.extend((bonus > 0).then(|| format!("+{bonus}/+{bonus}")));
    facts.extend(permanent.is_token.then(|| "Token".into()));
    facts.extend(
        (!permanent.has_both_faces && permanent.card.back.is_some())
            .then(|| "Copy: one face".into()),
    );
    let pose = Pose {
        night: permanent.night_face,
        one_faced: !permanent.has_both_faces,
        class: classes!(selected.then_some("picked")),
        pressed: Some(selected),
        remark: Some(format!("; {stats}").into()),
        stats: Some(stats.into()),
        onclick: Some(
            model.on(move |board, ()| board.selected = Some(id.clone()).filter(|_| !selected)),
        ),
        ..Pose::default()
    };
    let pay = |price| {
        button(
            "primary",
            "pay",
            html!(<>{ "Pay " }{ face::cost(price) }</>),
            act(model, Step::Pay(permanent.id.clone())),
        )
    };
    html! {
        <div key={permanent.id.clone()} class="permanent" data-permanent={permanent.face().name.clone()}>
            { card(&permanent.card, pose) }
            { field.price(permanent).ok().map(pay) }
            if !facts.is_empty() { { text("small", "", &facts.join(" · ")) } }
        </div>
    }
}

fn ability(ability: &Ability) -> String {
    match ability {
        Ability::Keyword(word) => (*word).into(),
        Ability::Leads(types) => format!("Boosts each other {}", types.join(" or ")),
        Ability::CallsWolf => "Calls Wolves".into(),
    }
}

fn guide(model: &Model<Board>, board: &Board) -> Html {
    let start = |lesson: Option<usize>| {
        Some(model.on(move |board, _| {
            *board = Board {
                lesson,
                ..Board::default()
            }
        }))
    };
    let Some((at, lesson)) = board.lesson.map(|at| (at, &LESSONS[at])) else {
        let scenes = LESSONS.iter().enumerate().map(|(at, lesson)| {
            button(
                "",
                &format!("scene-{}", at + 1),
                lesson.title,
                start(Some(at)),
            )
        });
        let clear = button(
            "quiet",
            "clear",
            "Clear the table",
            start(None).filter(|_| !board.steps.is_empty()),
        );
        return panel(
            "guide",
            "Learn by doing",
            [
                text(
                    "p",
                    "",
                    "Walk through a scene, or play freely. Select a card to copy it or return it to hand.",
                ),
                boxed("div", "actions", scenes.chain([clear])),
            ],
        );
    };
    let (words, next) = match lesson.steps.get(board.steps.len()) {
        Some(&(words, label, step)) => {
            let play = model.on(move |board, _| {
                drop(Step::parse(step, &creature::known()).map(|step| board.play(step)))
            });
            (words, button("primary", "scene-step", label, Some(play)))
        }
        None if at + 1 < LESSONS.len() => (
            lesson.moral,
            button("primary", "scene-next", "Next scene", start(Some(at + 1))),
        ),
        None => (
            lesson.moral,
            button("primary", "scene-next", "Clear the table", start(None)),
        ),
    };
    let leave = button(
        "quiet",
        "scene-leave",
        "Play freely from here",
        Some(model.on(|board, _| board.lesson = None)),
    );
    panel(
        "guide",
        lesson.title,
        [
            html!(<p role="status">{ words }</p>),
            boxed("div", "actions", [next, leave]),
        ],
    )
}
