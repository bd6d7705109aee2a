//! Draft night: choose a pod, draft, and play the bracket.

mod bracket;
mod picking;
mod picks;

use super::{home::set_picker, problem};
use crate::bot::Level;
use crate::browser::{self, storage};
use crate::engine::draft::bracket::Played;
use crate::engine::draft::{Action, Draft, Id, POD_SIZES};
use crate::engine::rules::{Rules, Variant};
use crate::saved::draft::SavedDraft;
use crate::saved::keys;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::{Model, use_flight, use_model, use_window_event};
use crate::ui::widgets::{boxed, button, field, link, page, panel, segments, text};
use yew::prelude::*;

const CLASSIC_WARNING: &str =
    "Classic sets double-faced cards aside: any that you pick will not be in your hand.";

#[component]
pub fn NewDraft() -> Html {
    let app = use_app();
    let model = use_model(|| (2, 0, Variant::FullMoon));
    let (size, length, variant) = *model.get();
    let start = app.on(move |app, _| {
        let rules = Rules {
            variant,
            ..app.settings.rules
        };
        let saved = SavedDraft::deal(
            &app.chosen_set(),
            POD_SIZES[size],
            [1, 3][length],
            rules,
            app.settings.level,
            browser::random_seed(),
        );
        let id = storage::new_id();
        app.save(&format!("{}{id}", keys::DRAFT), &saved);
        app.go(&format!("?page=draft&id={id}"), false);
    });
    let latest = storage::ids(keys::DRAFT).into_iter().next().map(|id| {
        link(
            "button",
            &format!("?page=draft&id={id}"),
            "Open your last draft",
        )
    });
    let note = if variant == Variant::Classic {
        text("p", "fault", CLASSIC_WARNING)
    } else {
        text(
            "p",
            "detail",
            "Full Moon is a house variant, in which double-faced cards play and transform.",
        )
    };
    page(
        "narrow",
        "Draft night",
        [panel(
            "",
            "Pick your own hand",
            [
                text(
                    "p",
                    "",
                    "Take a card and pass the pack, then play a knockout. Sides are drawn afterwards, so white and black are a gamble, and a white-black card is a prize. Double-faced cards are open to the whole table, unless you hide them.",
                ),
                set_picker(&app),
                field(
                    "Seats",
                    segments(
                        "Seats",
                        &["Two", "Four", "Eight"],
                        size,
                        model.on(|choice, at| choice.0 = at),
                    ),
                ),
                field(
                    "Boosters",
                    segments(
                        "Boosters",
                        &["One", "Three"],
                        length,
                        model.on(|choice, at| choice.1 = at),
                    ),
                ),
                field(
                    "Rules",
                    segments(
                        "Rules",
                        &Variant::BOTH.map(Variant::name),
                        variant as usize,
                        model.on(|choice, at: usize| choice.2 = Variant::BOTH[at]),
                    ),
                ),
                field(
                    "Rivals",
                    segments(
                        "Rivals",
                        &Level::ALL.map(Level::name),
                        app.settings.level as usize,
                        app.setting(|s, at: &usize| s.level = Level::ALL[*at]),
                    ),
                ),
                note,
                boxed(
                    "div",
                    "actions",
                    [button(
                        "primary",
                        "start-draft",
                        "Open the boosters",
                        Some(start),
                    )]
                    .into_iter()
                    .chain(latest),
                ),
            ],
        )],
    )
}

struct Night {
    app: App,
    id: String,
    saved: SavedDraft,
    draft: Draft,
    selected: Option<Id>,
    by_colour: bool,
}

impl Night {
    fn open(app: App, id: &str) -> Result<Self, String> {
        let saved: SavedDraft = app
            .load(&format!("{}{id}", keys::DRAFT))?
            .ok_or("it is not stored in this browser")?;
        let mut night = Self {
            draft: saved.replay()?,
            saved,
            app,
            id: id.into(),
            selected: None,
            by_colour: false,
        };
        night.collect_result();
        Ok(night)
    }

    fn save(&self) {
        self.app
            .save(&format!("{}{}", keys::DRAFT, self.id), &self.saved);
    }

    fn act(&mut self, action: Action) {
        match self.saved.act(&mut self.draft, action) {
            Ok(()) => self.save(),
            Err(why) => self.app.notify(format!("That is not allowed: {why}.")),
        }
        if matches!(action, Action::Pick { .. }) {
            self.selected = None;
        }
    }

    /// Takes in the player's game once it is over. A game that has been lost from storage is dealt again.
    fn collect_result(&mut self) {
        let (Some(id), Some(seats)) = (&self.saved.playing, self.saved.due()) else {
            return;
        };
        match self
            .app
            .load_game(id)
            .map(|saved| *saved.local.game().table())
        {
            Ok(table) if !table.is_over() => return,
            Ok(table) => self.saved.record(&self.draft, Played::of(seats, &table)),
            Err(_) => {}
        }
        self.saved.playing = None;
        self.save();
    }
}

type Opened = Model<Result<Night, String>>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn DraftNight(Props { id }: &Props) -> Html {
    let app = use_app();
    let opened = use_model(|| Night::open(app.clone(), id));
    use_window_event(
        "storage",
        opened.on({
            let (app, id) = (app.clone(), id.clone());
            move |night, event: Event| {
                if storage::changed_key(&event)
                    .is_some_and(|key| key == format!("{}{id}", keys::DRAFT))
                {
                    *night = Night::open(app.clone(), &id);
                }
            }
        }),
    );
    use_flight((!app.less_motion()).then_some(600));
    use_effect(|| {
        if browser::dom::focus_is_lost() {
            browser::dom::focus(&[".pack .grip", "main h1"]);
        }
    });
    match &*opened.get() {
        Err(why) => problem(
            "This draft cannot be opened",
            &format!("The saved draft could not be read: {why}."),
        ),
        Ok(night) if night.draft.is_over() => bracket::bracket(&opened, night),
        Ok(night) => picking::picking(&opened, night),
    }
}
