//! Choosing a pod.

use crate::engine::draft::POD_SIZES;
use crate::engine::play::Level;
use crate::engine::rules::Variant;
use crate::saved::BOOSTER_COUNTS;
use crate::session::Who;
use crate::session::draft::{NewDraft, NewDraftAction};
use crate::session::library::Setting;
use crate::ui::app::use_app;
use crate::ui::components::{
    Button, Field, Page, Panel, Segments, SetPicker, labelled, named, portraits,
};
use crate::ui::hooks::{Sends, use_session};
use crate::words::{common, draft as words};
use strum::VariantArray;
use yew::prelude::*;

#[component]
pub fn NewDraftScreen() -> Html {
    let app = use_app();
    use_session::<NewDraft>(()).draw(|view, send| {
        html! {
            <Page class="narrow" title={words::TITLE} cast={portraits((1..6).map(Who::Drafter))}>
                <Panel heading={words::HEADING}>
                    <p>{ words::PITCH }</p>
                    <SetPicker />
                    <Field name={words::SEATS}>
                        <Segments<usize>
                            legend={words::SEATS}
                            options={labelled(POD_SIZES, words::number)}
                            chosen={view.seats}
                            on_choose={send.reform(NewDraftAction::Seats)}
                        />
                    </Field>
                    <Field name={words::BOOSTERS}>
                        <Segments<usize>
                            legend={words::BOOSTERS}
                            options={labelled(BOOSTER_COUNTS, words::number)}
                            chosen={view.boosters}
                            on_choose={send.reform(NewDraftAction::Boosters)}
                        />
                    </Field>
                    <Field name={common::RULES}>
                        <Segments<Variant>
                            legend={common::RULES}
                            options={named(Variant::VARIANTS)}
                            chosen={view.variant}
                            on_choose={send.reform(NewDraftAction::Variant)}
                        />
                    </Field>
                    <Field name={words::RIVALS}>
                        <Segments<Level>
                            legend={words::RIVALS}
                            options={named(Level::VARIANTS)}
                            chosen={app.settings().level}
                            on_choose={app.set(Setting::Level)}
                        />
                    </Field>
                    if view.variant.ruleset().double_faced {
                        <p class="detail">{ words::HOUSE_VARIANT }</p>
                    } else {
                        <p class="fault">{ words::CLASSIC_WARNING }</p>
                    }
                    if let Some(shortfall) = view.shortfall {
                        <p class="fault">{ shortfall.to_string() }</p>
                    }
                    <div class="actions">
                        <Button
                            class="primary"
                            action="start-draft"
                            onclick={send.with(NewDraftAction::Start)}
                        >
                            { words::START }
                        </Button>
                    </div>
                </Panel>
            </Page>
        }
    })
}
