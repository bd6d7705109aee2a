//! Export and import, and what threatens the player's data.

use crate::browser::device;
use crate::session::backup::{BackupAction, BackupSession, Transfer};
use crate::ui::components::{Button, FilePicker, Panel, Status, Tone};
use crate::ui::hooks::{Sends, use_session};
use crate::words::backup as words;
use yew::prelude::*;

#[component]
pub fn BackupPanel() -> Html {
    use_session::<BackupSession>(()).draw(|view, send| {
        let tone = view.transfer.as_ref().map(|transfer| match transfer {
            Transfer::Busy => Tone::Busy(None),
            Transfer::Exported { .. } | Transfer::Imported { .. } => Tone::Done,
            Transfer::CannotOpen { .. } | Transfer::Refused { .. } => Tone::Failed,
        });
        let text = view.transfer.as_ref().map(words::transfer);
        html! {
            <Panel heading={words::YOUR_DATA}>
                <p>{ words::ABOUT_DATA }</p>
                if device::erases_unused_sites() {
                    <p class="fault">{ words::SAFARI }</p>
                }
                if let Some(why) = view.refusal {
                    <p class="fault">{ words::not_saved(why) }</p>
                }
                if let Some(why) = view.gap {
                    <p class="fault">{ words::gap(why) }</p>
                }
                <div class="actions">
                    <Button action="export" onclick={send.with(BackupAction::Export)}>
                        { words::EXPORT }
                    </Button>
                    <FilePicker label={words::IMPORT} on_pick={send.reform(BackupAction::Import)} />
                </div>
                <Status {tone} text={text.unwrap_or_default()} />
                if view.offers_settings {
                    <p>{ words::SETTINGS_KEPT }</p>
                    <div class="actions">
                        <Button action="use-settings" onclick={send.with(BackupAction::UseItsSettings)}>
                            { words::USE_ITS_SETTINGS }
                        </Button>
                    </div>
                }
            </Panel>
        }
    })
}
