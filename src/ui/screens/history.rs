//! History: past games and their reviews, results by side and level, and the backup file.

use crate::bot::Level;
use crate::browser::{calendar, files, shelf, storage};
use crate::engine::codec::Format;
use crate::engine::rules::Side;
use crate::import::file::too_large;
use crate::saved::backup::{Backup, supersedes};
use crate::saved::history::{result_word, streak};
use crate::saved::{Occasion, SavedGame, keys};
use crate::stage::words::count;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::{Model, use_model};
use crate::ui::import::{Status, file_picker};
use crate::ui::widgets::{boxed, button, glyph, icon_button, link, page, panel, text};
use std::cmp::Ordering;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

const PAGE: usize = 20;

struct State {
    games: Vec<(String, SavedGame)>,
    limit: usize,
    /// The game whose removal has been asked for once.
    doomed: Option<String>,
    status: Status,
}

#[component]
pub fn History() -> Html {
    let app = use_app();
    let model = use_model(|| State {
        games: app.games(),
        limit: PAGE,
        doomed: None,
        status: Status::Idle,
    });
    let state = model.get();
    let more = (state.games.len() > state.limit).then(|| {
        button(
            "",
            "more",
            "Show more",
            Some(model.on(|state, _| state.limit += 5 * PAGE)),
        )
    });
    let list = match state.games.is_empty() {
        true => vec![
            text(
                "p",
                "",
                "No games yet. Each one that you play will be here, with its review.",
            ),
            boxed(
                "div",
                "actions",
                [link("button primary", "?play=computer", "Play")],
            ),
        ],
        false => vec![
            boxed(
                "ul",
                "shelf",
                state
                    .games
                    .iter()
                    .take(state.limit)
                    .map(|(id, saved)| entry(&model, &state, id, saved)),
            ),
            boxed("div", "actions", more),
        ],
    };
    let days = streak(&state.games, calendar::today());
    let daily = boxed(
        "div",
        "field",
        [
            text("p", "", &format!("Daily streak: {}", count(days, "day"))),
            link("button", "?play=daily", "Today's deal"),
        ],
    );
    let export = app.on({
        let model = model.clone();
        move |app, _| spawn_local(export(app.clone(), model.clone()))
    });
    let import = app.on({
        let model = model.clone();
        move |app, event| {
            files::picked(&event)
                .into_iter()
                .for_each(|file| spawn_local(import(app.clone(), model.clone(), file)))
        }
    });
    let data = panel(
        "",
        "Your data",
        [
            text(
                "p",
                "",
                "Games, drafts, tables, sets and settings are stored on this device only. One file takes them all to another. Importing adds to what is here.",
            ),
            boxed(
                "div",
                "actions",
                [
                    button("", "export", "Export", Some(export)),
                    file_picker("Import", import),
                ],
            ),
            state.status.view(),
        ],
    );
    page(
        "history",
        "History",
        [
            boxed(
                "div",
                "stack",
                [
                    panel("", "Against the computer", [results(&state.games), daily]),
                    data,
                ],
            ),
            panel("", "Your games", list),
        ],
    )
}

fn results(games: &[(String, SavedGame)]) -> Html {
    let counted = games
        .iter()
        .filter(|(_, saved)| saved.occasion != Occasion::Tutorial);
    let finished: Vec<_> = counted
        .filter_map(|(_, saved)| {
            Some((
                saved.local.setup.computer?,
                saved.local.first_seat,
                saved.result()?,
            ))
        })
        .collect();
    let cell = |level, side| {
        let [won, drawn, lost] =
            [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|result| {
                finished
                    .iter()
                    .filter(|game| **game == (level, side, result))
                    .count()
            });
        text("td", "", &format!("{won} – {drawn} – {lost}"))
    };
    let row = |level: Level| {
        boxed(
            "tr",
            "",
            [
                text("th", "", level.name()),
                cell(level, Side::Day),
                cell(level, Side::Night),
            ],
        )
    };
    let head = boxed(
        "tr",
        "",
        ["Level", "As Day", "As Night"].map(|name| text("th", "", name)),
    );
    boxed(
        "table",
        "results",
        [
            text("caption", "", "Won – drawn – lost"),
            boxed("thead", "", [head]),
            boxed("tbody", "", Level::ALL.map(row)),
        ],
    )
}

fn entry(model: &Model<State>, state: &State, id: &str, saved: &SavedGame) -> Html {
    let (local, result) = (&saved.local, saved.result());
    let rival = match (&saved.occasion, local.setup.computer) {
        (Occasion::Friend(name) | Occasion::Draft { rival: name, .. }, _) => name.clone(),
        (_, Some(level)) => level.name().into(),
        _ => "Player 2".into(),
    };
    let occasion = match saved.occasion {
        Occasion::Daily(_) => " · daily deal",
        Occasion::Draft { .. } => " · draft",
        Occasion::Series { .. } => " · best of three",
        Occasion::Tutorial => " · lesson",
        Occasion::Friend(_) => " · by link",
        Occasion::Casual => "",
    };
    let score = result
        .map(|_| format!(" {}", saved.score()))
        .unwrap_or_default();
    let about = format!(
        "{} · {} · as {}{occasion}",
        calendar::date(calendar::day_of(storage::time_of(id))),
        local.record.rules.variant.name(),
        local.first_seat.name()
    );
    let open = match result {
        Some(_) => link("button", &format!("?page=review&game={id}"), "Review"),
        None => link("button primary", &format!("?game={id}"), "Resume"),
    };
    let confirming = state.doomed.as_deref() == Some(id);
    let id = id.to_owned();
    let remove = model.on(move |state, _| {
        if state.doomed.replace(id.clone()).as_ref() == Some(&id) {
            storage::remove(&format!("{}{id}", keys::GAME));
            state.games.retain(|(kept, _)| *kept != id);
        }
    });
    boxed(
        "li",
        "",
        [
            glyph(if local.first_seat == Side::Day {
                "sun"
            } else {
                "moon"
            }),
            boxed(
                "span",
                "",
                [
                    text(
                        "b",
                        "",
                        &format!("{}{score} against {rival}", result_word(result)),
                    ),
                    text("small", "", &about),
                ],
            ),
            open,
            if confirming {
                button("danger", "remove-game", "Delete", Some(remove))
            } else {
                icon_button("close", "Delete this game", "remove-game", remove)
            },
        ],
    )
}

async fn export(app: App, model: Model<State>) {
    let entries = storage::ids(keys::ALL)
        .into_iter()
        .map(|rest| format!("{}{rest}", keys::ALL))
        .filter_map(|key| Some((key.clone(), storage::text(&key)?)));
    // Where the shelf cannot be read, the sets in use are all that there is.
    let in_use = || app.sets.iter().skip(1).map(|set| set.to_bytes()).collect();
    let sets = shelf::all().await.map_or_else(
        |_| in_use(),
        |stored| stored.into_iter().map(|(_, bytes)| bytes).collect(),
    );
    let backup = Backup {
        entries: entries.chain(app.unsaved()).collect(),
        sets,
    };
    files::download(
        &format!("day-vs-night-{}.txt", calendar::date(calendar::today())),
        &backup.to_file(),
    );
    model.update(|state| {
        state.status = Status::Done(format!(
            "Exported {} and {}.",
            count(backup.entries.len(), "item"),
            count(backup.sets.len(), "set")
        ))
    });
}

async fn import(app: App, model: Model<State>, file: File) {
    let status = restore(&app, &file).await.map_or_else(
        |why| Status::Failed(format!("{} could not be imported: {why}.", file.name())),
        Status::Done,
    );
    app.change_settings(&|_| ());
    let games = app.games();
    model.update(|state| (state.games, state.status) = (games, status));
}

async fn restore(app: &App, file: &File) -> Result<String, String> {
    if file.size() > (Backup::MAX_BYTES / 3 * 4) as f64 {
        return Err(too_large(Backup::MAX_BYTES / 3 * 4));
    }
    let backup = Backup::from_file(
        &files::read(file)
            .await
            .ok_or("the browser could not open it")?,
    )?;
    let (mut added, mut unreadable) = (0, 0);
    for (key, text) in &backup.entries {
        match supersedes(key, text, storage::text(key).as_deref()) {
            Some(true) => {
                added += storage::save_text(key, text)
                    .map(|()| 1)
                    .map_err(|why| format!("{why}, after {}", count(added, "item")))?
            }
            Some(false) => {}
            None => unreadable += 1,
        }
    }
    for set in &backup.sets {
        *(if app.keep_set(set).await.is_ok() {
            &mut added
        } else {
            &mut unreadable
        }) += 1;
    }
    let left = if unreadable > 0 {
        format!(
            " {} could not be read by this version.",
            count(unreadable, "item")
        )
    } else {
        String::new()
    };
    Ok(format!("Imported {}.{left}", count(added, "item")))
}
