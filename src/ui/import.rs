//! Brings a set in from a file, with a word on how that is going.

use super::{
    app::App,
    hooks::{Model, use_model},
    widgets::{boxed, text},
};
use crate::browser::{files, worker};
use crate::engine::cards::{CardSet, Origin};
use crate::import::mtgjson::MAX_SET_BYTES;
use crate::job::{Borrow, ReadSet};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};
use yew::prelude::*;

#[derive(Clone, Default)]
pub enum Status {
    #[default]
    Idle,
    /// With the share done, where that is known.
    Busy(String, Option<f64>),
    Done(String),
    Failed(String),
}

impl Status {
    pub fn view(&self) -> Html {
        let inner = match self {
            Self::Idle => Html::default(),
            Self::Busy(words, done) => boxed(
                "p",
                "busy",
                [
                    words.into(),
                    html!(<progress aria-label="Progress" value={done.map(|done| ((done * 100.0) as u32).to_string())} max="100" />),
                ],
            ),
            Self::Done(words) => text("p", "done", words),
            Self::Failed(words) => text("p", "fault", words),
        };
        html!(<div class="status" role="status">{ inner }</div>)
    }
}

#[derive(Clone)]
pub struct Import {
    pub app: App,
    status: Model<Status>,
}

#[hook]
pub fn use_import(app: &App) -> Import {
    Import {
        app: app.clone(),
        status: use_model(Status::default),
    }
}

pub fn file_picker(label: &str, onchange: Callback<Event>) -> Html {
    html!(<label class="button file-picker">{ label }<input type="file" multiple=true {onchange} /></label>)
}

impl Import {
    pub fn status(&self) -> Html {
        self.status.get().view()
    }

    pub fn on_drop(&self) -> Callback<DragEvent> {
        let import = self.clone();
        Callback::from(move |event| spawn_local(import.clone().read_files(files::dropped(&event))))
    }

    pub fn picker(&self, label: &str) -> Html {
        let import = self.clone();
        file_picker(
            label,
            Callback::from(move |event| {
                spawn_local(import.clone().read_files(files::picked(&event)))
            }),
        )
    }

    pub fn say(&self, status: Status) {
        self.status.update(|shown| *shown = status);
    }

    async fn read_files(self, files: Vec<File>) {
        let mut faults = Vec::new();
        for file in files {
            faults.extend(self.read(&file.name(), &file).await.err());
        }
        if !faults.is_empty() {
            self.say(Status::Failed(faults.join(" ")));
        }
    }

    /// Reads, keeps and chooses a set. Gives the set that is now the player's concern.
    pub async fn read(&self, name: &str, file: &Blob) -> Result<Rc<CardSet>, String> {
        self.say(Status::Busy(format!("Reading {name}"), None));
        let set = self
            .keep(file)
            .await
            .map_err(|why| format!("{name} cannot be used: {why}."))?;
        let words = match (set.lack(), set.origin) {
            (Some(lack), _) => {
                self.say(Status::Failed(format!(
                    "{lack}. Add that set too, and this one will be ready."
                )));
                return Ok(set);
            }
            (_, Origin::Standard) => format!(
                "{} is ready to play. It has no booster recipe, so it gets a standard booster by rarity.",
                set.name
            ),
            _ => format!("{} is ready to play.", set.name),
        };
        self.app
            .change_settings(&|settings| settings.set_code = set.code.clone());
        self.say(Status::Done(words));
        Ok(set)
    }

    async fn keep(&self, file: &Blob) -> Result<Rc<CardSet>, String> {
        // The start of an oversized file is enough to tell whether it is AllPrintings.
        let oversized = file.size() > MAX_SET_BYTES as f64;
        let head = file
            .slice_with_i32_and_i32(0, 1 << 16)
            .ok()
            .filter(|_| oversized);
        let bytes =
            worker::run(ReadSet { oversized }, Some(head.as_ref().unwrap_or(file))).await??;
        let mut concern = self.app.keep_set(&bytes).await?;
        for set in self
            .app
            .current_sets()
            .iter()
            .filter(|set| set.missing() > 0)
        {
            let job = Borrow {
                set: set.clone(),
                lenders: self.app.current_sets().to_vec(),
            };
            if let Some(filled) = worker::run(job, None).await? {
                concern = self.app.keep_set(&filled).await?;
            }
        }
        Ok(concern)
    }
}
