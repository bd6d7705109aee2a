//! The day and night tracker.

use super::hub::HUB;
use super::sky_switch::SkySwitch;
use super::tabletop::{Controls, Tabletop};
use crate::engine::battlefield::{PLAYERS, Player};
use crate::engine::rules::Side;
use crate::engine::tracker::{Tap, Tracker};
use crate::session::companion::{TrackerAction, TrackerSession};
use crate::ui::components::{Button, Page, Panel, Switch, silhouettes};
use crate::ui::hooks::{Sends, use_session};
use crate::words::{companion, tracker as words};
use yew::prelude::*;

#[component]
pub fn TrackerScreen() -> Html {
    use_session::<TrackerSession>(()).draw(|view, send| {
        let tap = send.reform(TrackerAction::Tap);
        let Some(tracker) = &view.tracker else {
            return html! {
                <Page class="narrow" title={companion::TRACKER.title} parent={HUB} cast={silhouettes(&["sunrise", "wolf-howl"])}>
                    <Panel heading={words::HOW_MANY}>
                        { player_counts(&tap) }
                        <p>{ words::HOW_TO }</p>
                    </Panel>
                </Page>
            };
        };
        let seats: Vec<Player> = tracker.turns.seats().collect();
        // Clockwise from the near end, so the near row runs from right to left.
        let (near, far) = seats.split_at(seats.len().div_ceil(2));
        let row = |end, players: &[Player]| html! {
            <div class={classes!("seat-row", end)}>{ for players.iter().map(|&it| seat(it, tracker, &tap)) }</div>
        };
        html! {
            <Tabletop class="tracker" title={companion::TRACKER.title} sky={tracker.turns.sky}>
                { row("near", near) }
                { row("far", far) }
                { heavens(tracker, &tap) }
                <Controls on_undo={send.with(TrackerAction::Undo)} menu={menu(tracker, &tap)}>
                    <Button class="primary pass" action="pass" onclick={tap.with(Tap::Pass)}>
                        <b>{ words::pass(tracker.next_player()) }</b>
                        <small>{ words::outlook(&tracker.turns) }</small>
                    </Button>
                </Controls>
            </Tabletop>
        }
    })
}

fn player_counts(tap: &Callback<Tap>) -> Html {
    html! {
        <div class="player-counts">
            for players in PLAYERS {
                <Button action={format!("players-{players}")} onclick={tap.with(Tap::NewGame(players))}>{ players }</Button>
            }
        </div>
    }
}

fn seat(player: Player, tracker: &Tracker, tap: &Callback<Tap>) -> Html {
    let (turns, is_out) = (&tracker.turns, tracker.out.contains(&player));
    let (spells, is_active) = (turns.spells.of(player), turns.active == player);
    html! {
        <button
            type="button"
            class={classes!("tally-seat", "repeats", is_active.then_some("active"))}
            data-seat={player.letter().to_string()}
            aria-label={words::seat(player, turns)}
            disabled={is_out}
            onclick={tap.with(Tap::Spell(player))}
        >
            <span key="name">{ player.to_string() }</span>
            <b key={spells}>{ spells }</b>
            <small key="unit">{ if is_out { words::OUT } else { words::spells(spells) } }</small>
        </button>
    }
}

fn heavens(tracker: &Tracker, tap: &Callback<Tap>) -> Html {
    let (sky, on_set) = (tracker.turns.sky, tap.reform(Tap::Sky));
    let werewolves = words::werewolves(&tracker.turns);
    let turning = tracker.turns.last.and_then(|last| last.werewolves());
    html! {
        <div class="heavens">
            <p class="for-far-side" aria-hidden="true"><b>{ words::sky(sky) }</b>{ &werewolves.headline }</p>
            <SkySwitch to={Side::Day} {sky} on_set={&on_set} />
            <p class="sky-now" role="status"><b>{ words::sky(sky) }</b>{ words::why_sky(tracker) }</p>
            <SkySwitch to={Side::Night} {sky} {on_set} />
            <p class="werewolves" role="status" data-werewolves={turning.map_or("stay", Side::word)}>
                <b>{ &werewolves.headline }</b>{ werewolves.detail }
            </p>
        </div>
    }
}

fn menu(tracker: &Tracker, tap: &Callback<Tap>) -> Html {
    html! {
        <>
            <Button action="extra-turn" onclick={tap.with(Tap::ExtraTurn)}>{ words::extra_turn(tracker.turns.active) }</Button>
            if tracker.turns.players > *PLAYERS.start() {
                for player in tracker.turns.seats() {
                    <Switch label={words::is_out(player)} checked={tracker.out.contains(&player)} on_change={tap.with(Tap::Out(player))} />
                }
            }
            <h3>{ words::NEW_GAME }</h3>
            { player_counts(tap) }
        </>
    }
}
