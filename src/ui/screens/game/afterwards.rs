//! What a finished game leads to: a rematch, the next of three, the bracket, or a result to share.

use crate::browser::{self, calendar, location};
use crate::engine::play::{LocalGame, Setup};
use crate::saved::{Occasion, SavedGame, history};
use crate::stage::words::{count, does};
use crate::ui::app::App;
use crate::ui::widgets::{CopyButton, boxed, button, link, text};
use yew::prelude::*;

pub fn ways_on(app: &App, id: &str, saved: &SavedGame, names: &[String; 2]) -> Html {
    let again = |label: &str, side, occasion: Occasion| {
        let (setup, code) = (
            Setup {
                side,
                ..saved.local.setup.clone()
            },
            saved.local.record.set_code.clone(),
        );
        let deal = app.on(move |app, _| {
            let local = LocalGame::deal(
                setup.clone(),
                &app.playable_set(&code),
                browser::random_seed(),
            );
            app.open_game(local, occasion.clone(), true);
        });
        button("primary", "rematch", label, Some(deal))
    };
    let (words, first) = match (&saved.occasion, saved.series()) {
        (&Occasion::Series { played, .. }, Some((wins, true))) => (
            format!(
                "Best of three: {} {}, {} {}.",
                names[0], wins[0], names[1], wins[1]
            ),
            again(
                "Next game, sides swapped",
                Some(saved.local.first_seat.other()),
                Occasion::Series {
                    wins,
                    played: played + 1,
                },
            ),
        ),
        (_, Some(([first, second], _))) => (
            match first == second {
                true => format!("The best of three is drawn, {first}–{second}."),
                false => format!(
                    "{} the best of three, {}–{}.",
                    does(&names[usize::from(second > first)], "win"),
                    first.max(second),
                    first.min(second)
                ),
            },
            again("Rematch", None, Occasion::NEW_SERIES),
        ),
        (&Occasion::Daily(day), _) => {
            let streak = history::streak(&app.games(), calendar::today());
            let result = saved.to_share(&calendar::date(day)) + &location::absolute("?play=daily");
            (
                format!(
                    "The daily deal of {}. Your streak is {}.",
                    calendar::date(day),
                    count(streak, "day")
                ),
                html!(<CopyButton label="Share the result" text={result} />),
            )
        }
        (Occasion::Draft { id, .. }, _) => (
            String::new(),
            link(
                "button primary",
                &format!("?page=draft&id={id}"),
                "Back to the bracket",
            ),
        ),
        (Occasion::Tutorial, _) => (
            "That is the whole game. Classic is the same without the sky and the transforming."
                .into(),
            link("button primary", "?play=computer", "Open a real booster"),
        ),
        (Occasion::Friend(_), _) => (
            String::new(),
            link("button primary", "?page=friend", "Play a friend"),
        ),
        _ => (String::new(), again("Rematch", None, Occasion::Casual)),
    };
    let actions = boxed(
        "div",
        "actions",
        [
            first,
            link("button", &format!("?page=review&game={id}"), "Review"),
            link("button", "", "Home"),
        ],
    );
    html!(<>{ (!words.is_empty()).then(|| text("p", "occasion", &words)) }{ actions }</>)
}
