//! History: past games, results by side and level, and the backup file.

use crate::browser::calendar;
use crate::engine::play::Level;
use crate::engine::rules::{BySide, Side};
use crate::session::Route;
use crate::session::history::{GameSummary, History, HistoryAction, Tally, Transfer};
use crate::session::route::Play;
use crate::ui::components::{Button, FilePicker, Glyph, Icon, Link, Page, Panel, Status, Tone};
use crate::ui::hooks::{Sends, use_session};
use crate::words::{Named, common, history as words};
use yew::prelude::*;

#[component]
pub fn HistoryScreen() -> Html {
    use_session::<History>(()).draw(|view, send| {
        html! {
            <Page class="history" title={words::TITLE}>
                <div class="stack">
                    <Panel heading={words::AGAINST_COMPUTER}>
                        <Results results={view.results.clone()} />
                        <div class="field">
                            <p>{ words::streak(view.streak) }</p>
                            <Link class="button" to={Route::play(Play::Daily)}>{ words::TODAYS_DEAL }</Link>
                        </div>
                    </Panel>
                    <Data transfer={view.transfer.clone()} {send} />
                </div>
                <Panel heading={words::YOUR_GAMES}>
                    if view.games.is_empty() {
                        <p>{ words::NO_GAMES }</p>
                        <div class="actions">
                            <Link class="button primary" to={Route::play(Play::Computer)}>
                                { common::PLAY }
                            </Link>
                        </div>
                    } else {
                        <ul class="shelf">
                            for game in &view.games {
                                <Entry
                                    key={game.id.clone()}
                                    game={game.clone()}
                                    doomed={view.doomed.as_ref() == Some(&game.id)}
                                    {send}
                                />
                            }
                        </ul>
                    }
                    if view.has_more {
                        <div class="actions">
                            <Button action="more" onclick={send.with(HistoryAction::ShowMore)}>
                                { words::SHOW_MORE }
                            </Button>
                        </div>
                    }
                </Panel>
            </Page>
        }
    })
}

#[derive(Properties, PartialEq)]
struct ResultsProps {
    results: Vec<(Level, BySide<Tally>)>,
}

#[component]
fn Results(props: &ResultsProps) -> Html {
    html! {
        <table class="results">
            <caption>{ words::TALLY_CAPTION }</caption>
            <thead>
                <tr>
                    <th>{ words::LEVEL }</th>
                    for side in Side::BOTH {
                        <th>{ words::as_side(side) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (level, tallies) in &props.results {
                    <tr>
                        <th>{ level.name() }</th>
                        for side in Side::BOTH {
                            <td>{ words::tally(tallies[side]) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(Properties, PartialEq)]
struct DataProps {
    transfer: Option<Transfer>,
    send: Callback<HistoryAction>,
}

#[component]
fn Data(DataProps { transfer, send }: &DataProps) -> Html {
    let tone = transfer.as_ref().map(|transfer| match transfer {
        Transfer::Exported { .. } | Transfer::Imported { .. } => Tone::Done,
        _ => Tone::Failed,
    });
    html! {
        <Panel heading={words::YOUR_DATA}>
            <p>{ words::ABOUT_DATA }</p>
            <div class="actions">
                <Button action="export" onclick={send.with(HistoryAction::Export)}>{ words::EXPORT }</Button>
                <FilePicker label={words::IMPORT} on_pick={send.reform(HistoryAction::Import)} />
            </div>
            <Status {tone} text={transfer.as_ref().map(words::transfer).unwrap_or_default()} />
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    game: GameSummary,
    /// Its removal has been asked for once.
    doomed: bool,
    send: Callback<HistoryAction>,
}

#[component]
fn Entry(EntryProps { game, doomed, send }: &EntryProps) -> Html {
    let id = || game.id.clone();
    html! {
        <li>
            <Glyph icon={Icon::of_side(game.side)} />
            <span>
                <b>{ words::headline(game) }</b>
                <small>{ words::details(game, &calendar::date(game.day)) }</small>
            </span>
            if game.result.is_some() {
                <Link class="button" to={Route::Review(id())}>{ common::REVIEW }</Link>
            } else {
                <Link class="button primary" to={Route::Game(id())}>{ words::RESUME }</Link>
            }
            // One element for both presses, so that a keyboard's focus stays on it.
            <button
                type="button"
                class={if *doomed { "button danger" } else { "icon-button" }}
                data-action="remove-game"
                aria-label={(!doomed).then_some(words::DELETE_GAME)}
                title={(!doomed).then_some(words::DELETE_GAME)}
                onclick={send.with(if *doomed { HistoryAction::Remove(id()) } else { HistoryAction::AskToRemove(id()) })}
            >
                if *doomed {
                    { words::DELETE }
                } else {
                    <Glyph icon={Icon::Close} />
                }
            </button>
        </li>
    }
}
