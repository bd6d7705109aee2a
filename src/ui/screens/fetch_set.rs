//! Finds a set on MTGJSON by name, and fetches it with any set that its boosters draw on.

use crate::browser::fetch::fetch;
use crate::browser::{mtgjson, worker};
use crate::engine::cards::CardSet;
use crate::import::services::SetName;
use crate::job::ReadSetList;
use crate::ui::hooks::{Model, use_model};
use crate::ui::import::{Import, Status};
use crate::ui::widgets::{boxed, button, form, text, text_input};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::prelude::*;

const MATCHES_SHOWN: usize = 6;

#[derive(Default)]
struct Search {
    query: String,
    index: Option<Rc<[SetName]>>,
    /// A file that could not be fetched, for the player to download.
    by_hand: Option<String>,
    busy: bool,
}

#[derive(Clone)]
pub struct Fetcher {
    import: Import,
    search: Model<Search>,
}

#[hook]
pub fn use_fetcher(import: &Import) -> Fetcher {
    Fetcher {
        import: import.clone(),
        search: use_model(Search::default),
    }
}

#[derive(Clone)]
enum Errand {
    Index,
    Set(SetName),
    Lenders(Rc<CardSet>),
}

impl Fetcher {
    pub fn view(&self) -> Html {
        let search = self.search.get();
        let query = search.query.trim().to_lowercase();
        let index = search.index.as_deref().unwrap_or(&[]);
        let by_code = index.iter().filter(|set| set.code.to_lowercase() == query);
        let by_name = index.iter().filter(|set| {
            set.code.to_lowercase() != query
                && query
                    .split(' ')
                    .all(|word| set.name.to_lowercase().contains(word))
        });
        let mut matches: Vec<&SetName> = by_name.collect();
        // The shortest name is the set itself, before its promos and its tokens.
        let shortest = std::iter::from_fn(|| {
            Some(matches.remove((0..matches.len()).min_by_key(|&at| matches[at].name.len())?))
        });
        let row = |set: &SetName| {
            let name = boxed(
                "span",
                "",
                [text("b", "", &set.name), text("small", "", &set.code)],
            );
            boxed(
                "li",
                "",
                [
                    name,
                    button(
                        "",
                        "fetch-set",
                        "Fetch",
                        Some(self.on(Errand::Set(set.clone()))),
                    ),
                ],
            )
        };
        let rows: Vec<Html> = by_code
            .chain(shortest)
            .take(MATCHES_SHOWN)
            .map(row)
            .collect();
        html! {
            <>
                { form(text_input("Set name or code", &search.query, None, self.search.on(|search, query| search.query = query)), "Search MTGJSON", self.on(Errand::Index)) }
                if search.index.is_some() && rows.is_empty() { { text("p", "detail", "No set has that name.") } }
                if !rows.is_empty() { { boxed("ul", "shelf", rows) } }
                if let Some(url) = &search.by_hand {
                    <p>{ "You can also " }<a href={url.clone()} target="_blank" rel="noreferrer">{ "download the set's file" }</a>{ " and drop it here." }</p>
                }
            </>
        }
    }

    pub fn lenders_button(&self, set: &Rc<CardSet>) -> Html {
        button(
            "",
            "fetch-lenders",
            "Fetch the rest",
            (!set.sources.is_empty()).then(|| self.on(Errand::Lenders(set.clone()))),
        )
    }

    fn on<E>(&self, errand: Errand) -> Callback<E> {
        let fetcher = self.clone();
        Callback::from(move |_| spawn_local(fetcher.clone().run(errand.clone())))
    }

    async fn run(self, errand: Errand) {
        if self
            .search
            .update(|search| std::mem::replace(&mut search.busy, true))
        {
            return;
        }
        self.search.update(|search| search.by_hand = None);
        let outcome = async {
            let set = match errand {
                Errand::Index => return self.index().await.map(drop),
                Errand::Set(name) => self.set(&name).await?,
                Errand::Lenders(set) => set,
            };
            self.lenders(&set).await
        };
        if let Err(why) = outcome.await {
            self.import.say(Status::Failed(why));
        }
        self.search.update(|search| search.busy = false);
    }

    async fn download(&self, what: &str, url: &str, by_hand: &str) -> Result<Blob, String> {
        let progress = |bytes: u32| {
            self.import.say(Status::Busy(
                format!("Fetching {what}: {} KB", bytes >> 10),
                None,
            ))
        };
        progress(0);
        fetch(url, None, &progress).await.map_err(|fault| {
            self.search
                .update(|search| search.by_hand = Some(by_hand.into()));
            format!("Could not fetch {what}. {}", fault.explain("MTGJSON"))
        })
    }

    async fn index(&self) -> Result<Rc<[SetName]>, String> {
        if let Some(index) = self.search.get().index.clone() {
            return Ok(index);
        }
        let body = self
            .download(
                "the list of sets",
                mtgjson::SET_LIST,
                "https://mtgjson.com/downloads/all-sets/",
            )
            .await?;
        let read = worker::run(ReadSetList, Some(&body)).await.flatten();
        let index: Rc<[SetName]> = read
            .map_err(|why| format!("The list of sets cannot be used: {why}."))?
            .into();
        self.search
            .update(|search| search.index = Some(index.clone()));
        self.import.say(Status::Idle);
        Ok(index)
    }

    async fn set(&self, SetName { code, name }: &SetName) -> Result<Rc<CardSet>, String> {
        let url = mtgjson::set_url(code);
        self.import
            .read(name, &self.download(name, &url, &url).await?)
            .await
    }

    async fn lenders(&self, set: &CardSet) -> Result<(), String> {
        for source in &set.sources {
            if self
                .import
                .app
                .set(&set.code)
                .is_none_or(|now| now.missing() == 0)
            {
                break;
            }
            let index = self.index().await?;
            let lender = index
                .iter()
                .find(|known| known.code == *source || known.name == *source);
            self.set(lender.ok_or(format!(
                "{} needs cards from {source}, which MTGJSON does not list.",
                set.name
            ))?)
            .await?;
        }
        Ok(())
    }
}
