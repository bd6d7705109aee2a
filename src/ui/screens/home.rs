//! The home page: one button that starts a game, and quieter ways to everything else.

use crate::browser::{device, files};
use crate::engine::cards::builtin;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::play::Level;
use crate::engine::rules::Side;
use crate::session::Route;
use crate::session::cards::ImportAction;
use crate::session::home::Home;
use crate::session::library::Setting;
use crate::session::route::{Page, Play};
use crate::ui::app::use_app;
use crate::ui::card::CardView;
use crate::ui::components::{
    Button, Dialog, Field, FilePicker, Heading, ImportStatusLine, Link, Preferences, Segments,
    SetPicker, Silhouette, Sky, Switch, UnfinishedList, VariantPicker, named, use_set_import,
};
use crate::ui::hooks::use_session;
use crate::words::{Named, common, deck, history, home as words, own_cards, rules, settings};
use strum::VariantArray;
use yew::prelude::*;

#[component]
pub fn HomeScreen() -> Html {
    let app = use_app();
    let read_sets = use_set_import().send.reform(ImportAction::Read);
    use_session::<Home>(()).draw(|view, _| {
        html! {
            <div class="home" ondrop={read_sets.reform(|event| files::dropped(&event))}>
                <Vista />
                <div class="front">
                    <p class="pitch">{ words::PITCH }</p>
                    <div class="actions">
                        <Link class="button primary play" action="play" to={Route::play(Play::Computer)}>
                            { common::PLAY }
                        </Link>
                        if view.is_newcomer {
                            <Link class="button" to={Route::play(Play::Lesson)}>{ words::LEARN }</Link>
                        }
                    </div>
                    if !view.unfinished.is_empty() {
                        <UnfinishedList all={view.unfinished.clone()} at_first=1 />
                    }
                    <div class="choices">
                        <VariantPicker />
                        <Segments<Level>
                            legend={settings::LEVEL}
                            options={named(Level::VARIANTS)}
                            chosen={app.settings().level}
                            on_choose={app.set(Setting::Level)}
                        />
                        <OptionsButton />
                        <FilePicker label={words::LOAD_SET} on_pick={&read_sets} />
                    </div>
                    <p class="blurb">{ words::blurb(app.settings().rules.variant) }</p>
                    <ImportStatusLine />
                    <Doors />
                    if view.has_results && device::erases_unused_sites() {
                        <p class="blurb">
                            <Link to={Route::Page(Page::History)}>{ words::SAFARI }</Link>
                        </p>
                    }
                </div>
            </div>
        }
    })
}

#[component]
fn Vista() -> Html {
    let showcase = [
        ("Seraph of the Thin Hour", false),
        ("Barley Farmer", false),
        ("Mitred Abbot", true),
    ];
    html! {
        <div class="vista">
            <Sky class="left" showing={Side::Day} />
            <Sky class="right" showing={Side::Night} />
            <Heading>
                <span class="day">{ Side::Day.name() }</span>
                <small>{ words::VERSUS }</small>
                <span class="night">{ Side::Night.name() }</span>
            </Heading>
            <div class="showcase">
                for (name, night) in showcase {
                    if let Some(card) = builtin::named(name) {
                        <CardView {card} {night} />
                    }
                }
            </div>
        </div>
    }
}

#[component]
fn Doors() -> Html {
    let modes = [
        (Route::play(Play::Daily), "sunrise", words::DAILY),
        (Route::Page(Page::Friend), "scroll-quill", words::FRIEND),
        (Route::play(Play::Hotseat), "two-shadows", words::HOTSEAT),
        (Route::Page(Page::Draft), "beer-stein", words::DRAFT),
        (Route::Page(Page::Sets), "spell-book", words::SETS),
        (
            Route::Page(Page::Battlefield),
            "werewolf",
            words::BATTLEFIELD,
        ),
    ];
    let links = [
        (Route::Page(Page::Rules), common::RULES),
        (Route::play(Play::Lesson), words::LESSON),
        (Route::Page(Page::Cards), own_cards::TITLE),
        (Route::Page(Page::Deck), deck::TITLE),
        (Route::Page(Page::History), history::TITLE),
        (Route::Page(Page::About), rules::ABOUT_TITLE),
    ];
    html! {
        <>
            <nav class="modes" aria-label={words::MORE_WAYS}>
                for (to, id, mode) in modes {
                    <Link class="mode" {to}>
                        <Silhouette {id} />
                        <span><b>{ mode.title }</b><small>{ mode.line }</small></span>
                    </Link>
                }
            </nav>
            <p class="small-print">
                for (to, label) in links {
                    <Link {to}>{ label }</Link>
                }
                <span>{ words::UNOFFICIAL }</span>
            </p>
        </>
    }
}

#[component]
fn OptionsButton() -> Html {
    let (app, is_open) = (use_app(), use_state(|| false));
    let current = app.settings();
    let show = |open| {
        let is_open = is_open.setter();
        move |()| is_open.set(open)
    };
    let disguise = current
        .rules
        .ruleset()
        .double_faced
        .then_some(current.own_disguise);
    let disguise_field = |name: &'static str,
                          chosen: Disguise,
                          setting: fn(Disguise) -> Setting| {
        let on_choose = app.set(setting);
        html! {
            <Field {name}>
                <Segments<Disguise> legend={name} options={named(&Disguise::BOTH)} {chosen} {on_choose} />
            </Field>
        }
    };
    html! {
        <>
            <Button class="quiet" action="options" onclick={show(true)}>
                { words::options_summary(&app.chosen_set().name, disguise) }
            </Button>
            if *is_open {
                <Dialog title={words::OPTIONS} on_close={show(false)}>
                    <SetPicker />
                    <Switch
                        label={settings::ANY_COLOUR}
                        checked={current.rules.any_colour}
                        on_change={app.set(Setting::AnyColour)}
                    />
                    <Switch
                        label={settings::BEST_OF_THREE}
                        checked={current.best_of_three}
                        on_change={app.set(Setting::BestOfThree)}
                    />
                    <h3>{ settings::DISGUISES }</h3>
                    { disguise_field(settings::OWN_DISGUISE, current.own_disguise, Setting::OwnDisguise) }
                    { disguise_field(settings::OTHER_DISGUISE, current.other_disguise, Setting::OtherDisguise) }
                    <h3>{ settings::FEEL }</h3>
                    <Preferences />
                </Dialog>
            }
        </>
    }
}
