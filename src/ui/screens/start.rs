//! `?play=…`: starts the game that the address describes. What it leaves out comes from settings.

use super::{friend::open_table, problem};
use crate::bot::Level;
use crate::browser::location::Address;
use crate::browser::{self, calendar};
use crate::engine::play::LocalGame;
use crate::engine::rules::{Rules, Side, Variant};
use crate::saved::{Occasion, history};
use crate::stage::tutorial;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_model;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub address: Address,
}

#[component]
pub fn Start(Props { address }: &Props) -> Html {
    use_start(address, start_game)
}

#[component]
pub fn StartTable(Props { address }: &Props) -> Html {
    use_start(address, |app, address| {
        let relay = address
            .get("relay")
            .unwrap_or_else(|| app.settings.relay.clone());
        open_table(app, rules(app, address)?, &relay, false, true)
    })
}

#[hook]
fn use_start(address: &Address, start: fn(&App, &Address) -> Result<(), String>) -> Html {
    let (app, refusal) = (use_app(), use_model(|| None::<String>));
    use_effect_with(address.clone(), {
        let refusal = refusal.clone();
        move |address| {
            let why = start(&app, address).err();
            refusal.update(|refusal| *refusal = why);
        }
    });
    refusal
        .get()
        .as_ref()
        .map(|why| problem("This link cannot start a game", why))
        .unwrap_or_default()
}

/// The place among `words` of a parameter's value, if it is given.
fn one_of(address: &Address, name: &str, words: &[&str]) -> Result<Option<usize>, String> {
    let place = |text: String| {
        words.iter().position(|word| *word == text).ok_or_else(|| {
            format!(
                "It says {name}={text}, but {name} must be {}.",
                words.join(" or ")
            )
        })
    };
    address.get(name).map(place).transpose()
}

fn rules(app: &App, address: &Address) -> Result<Rules, String> {
    let usual = app.settings.rules;
    Ok(Rules {
        variant: one_of(address, "rules", &Variant::BOTH.map(Variant::word))?
            .map_or(usual.variant, |at| Variant::BOTH[at]),
        any_colour: one_of(address, "any-colour", &["no", "yes"])?
            .map_or(usual.any_colour, |at| at == 1),
    })
}

fn start_game(app: &App, address: &Address) -> Result<(), String> {
    const KINDS: [&str; 5] = ["computer", "hotseat", "daily", "lesson", "friend"];
    let (local, occasion) = match KINDS[one_of(address, "play", &KINDS)?.unwrap_or(0)] {
        "lesson" => (tutorial::deal(), Occasion::Tutorial),
        "daily" => {
            let today = calendar::today();
            if let Some((id, _)) = app
                .games()
                .into_iter()
                .find(|(_, saved)| saved.occasion == Occasion::Daily(today))
            {
                app.go(&format!("?game={id}"), true);
                return Ok(());
            }
            (history::daily(today), Occasion::Daily(today))
        }
        kind => {
            let mut setup = app.settings.setup(kind == "computer", [None, None]);
            if let Some(at) = one_of(address, "level", &Level::ALL.map(Level::word))? {
                setup.computer = setup.computer.and(Some(Level::ALL[at]));
            }
            setup.rules = rules(app, address)?;
            setup.side =
                one_of(address, "side", &Side::BOTH.map(Side::word))?.map(|at| Side::BOTH[at]);
            let seed = address.get("seed").map(|text| {
                text.parse().map_err(|_| {
                    format!("It says seed={text}, but seed must be a whole number from 0 up.")
                })
            });
            let series = one_of(address, "games", &["1", "3"])?
                .map_or(app.settings.best_of_three, |at| at == 1);
            let local = LocalGame::deal(
                setup,
                &app.chosen_set(),
                seed.transpose()?.unwrap_or_else(browser::random_seed),
            );
            (
                local,
                if series {
                    Occasion::NEW_SERIES
                } else {
                    Occasion::Casual
                },
            )
        }
    };
    app.open_game(local, occasion, true);
    Ok(())
}
