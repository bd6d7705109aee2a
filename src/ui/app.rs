//! What every screen shares: settings, sets, saved games, the address and the notice bar.

use super::hooks::Model;
use crate::browser::location::{self, Address};
use crate::browser::sound::Sound;
use crate::browser::{dom, shelf, storage};
use crate::engine::cards::{CardSet, builtin};
use crate::engine::codec::{self, Format};
use crate::engine::play::LocalGame;
use crate::saved::{Occasion, SavedGame, Settings, keys};
use std::rc::Rc;
use yew::prelude::*;

pub struct State {
    pub settings: Rc<Settings>,
    /// The built-in set, then the imported ones.
    pub sets: Rc<Vec<Rc<CardSet>>>,
    pub sets_loaded: bool,
    pub address: Address,
    /// Counts changes of address, so that each screen starts afresh.
    pub visit: u32,
    pub notice: Option<String>,
    /// What storage refused, by key. It lasts as long as the tab.
    unsaved: Vec<(String, Vec<u8>)>,
}

impl State {
    pub fn load() -> Self {
        let settings = storage::load(keys::SETTINGS);
        Self {
            notice: settings
                .as_ref()
                .err()
                .map(|why| format!("Your settings could not be read: {why}.")),
            settings: Rc::new(settings.ok().flatten().unwrap_or_default()),
            sets: Rc::new(vec![builtin::set()]),
            sets_loaded: false,
            address: Address::current(),
            visit: 0,
            unsaved: Vec::new(),
        }
    }

    pub fn follow_address(&mut self) {
        self.address = Address::current();
        self.visit += 1;
    }
}

/// A screen's handle on the state. Screens draw again when the settings or the sets change.
#[derive(Clone)]
pub struct App {
    state: Model<State>,
    pub settings: Rc<Settings>,
    pub sets: Rc<Vec<Rc<CardSet>>>,
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.settings, &other.settings) && Rc::ptr_eq(&self.sets, &other.sets)
    }
}

#[hook]
pub fn use_app() -> App {
    use_context().expect("every screen is inside the root")
}

impl App {
    pub fn new(state: &Model<State>) -> Self {
        Self {
            settings: state.get().settings.clone(),
            sets: state.get().sets.clone(),
            state: state.clone(),
        }
    }

    pub fn on<E>(&self, act: impl Fn(&App, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| act(&app, event))
    }

    pub fn go(&self, relative: &str, replace: bool) {
        location::set(relative, replace);
        self.state.update(State::follow_address);
    }

    pub fn notify(&self, message: String) {
        self.state.update(|state| state.notice = Some(message));
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        // Another tab may have changed a different setting since this one read them.
        let stored = self.load(keys::SETTINGS).ok().flatten();
        let mut settings = stored.unwrap_or_else(|| Settings::clone(&self.state.get().settings));
        change(&mut settings);
        self.save(keys::SETTINGS, &settings);
        self.state
            .update(|state| state.settings = Rc::new(settings));
    }

    pub fn setting<E>(&self, change: impl Fn(&mut Settings, &E) + 'static) -> Callback<E> {
        self.on(move |app, event| app.change_settings(&|settings| change(settings, &event)))
    }

    pub fn less_motion(&self) -> bool {
        self.settings.less_motion || dom::prefers_less_motion()
    }

    pub fn load<T: Format>(&self, key: &str) -> Result<Option<T>, String> {
        match self
            .state
            .get()
            .unsaved
            .iter()
            .find(|(kept, _)| kept == key)
        {
            Some((_, bytes)) => Ok(T::from_bytes(bytes).ok()),
            None => storage::load(key),
        }
    }

    /// Where storage refuses, says so once and keeps the value in memory.
    pub fn save<T: Format>(&self, key: &str, value: &T) {
        let refusal = storage::save(key, value)
            .err()
            .map(|why| (why, value.to_bytes()));
        self.note_saving(key, refusal);
    }

    fn note_saving(&self, key: &str, refusal: Option<(String, Vec<u8>)>) {
        let warned = !self.state.get().unsaved.is_empty();
        self.state
            .quietly(|state| state.unsaved.retain(|(kept, _)| kept != key));
        let Some((why, bytes)) = refusal else { return };
        self.state
            .quietly(|state| state.unsaved.push((key.into(), bytes)));
        if !warned {
            self.notify(format!(
                "Nothing can be saved: {why}. You can play on, but a reload will lose your place."
            ));
        }
    }

    pub fn set(&self, code: &str) -> Option<Rc<CardSet>> {
        self.state
            .get()
            .sets
            .iter()
            .find(|set| set.code == code)
            .cloned()
    }

    /// The set with this code if it can be dealt, or else the built-in one.
    pub fn playable_set(&self, code: &str) -> Rc<CardSet> {
        self.set(code)
            .filter(|set| set.missing() == 0)
            .unwrap_or_else(builtin::set)
    }

    pub fn chosen_set(&self) -> Rc<CardSet> {
        self.playable_set(&self.settings.set_code)
    }

    pub async fn load_sets(self) {
        match shelf::all().await {
            Ok(stored) => {
                stored
                    .iter()
                    .for_each(|(code, bytes)| match CardSet::from_bytes(bytes) {
                        Ok(set) => self.replace_set(code, Some(Rc::new(set))),
                        Err(why) => self.notify(format!(
                            "The stored set {code} could not be read: {why}. Add its file again."
                        )),
                    })
            }
            Err(_) if self.settings.set_code == builtin::CODE => {}
            Err(why) => self.notify(format!(
                "Your sets could not be read: {why}. The built-in set is in use."
            )),
        }
        self.state.update(|state| state.sets_loaded = true);
    }

    /// Adds a set in its stored form, in place of any with its code.
    pub async fn keep_set(&self, bytes: &[u8]) -> Result<Rc<CardSet>, String> {
        let set = Rc::new(CardSet::from_bytes(bytes).map_err(|why| why.to_string())?);
        if let Err(why) = shelf::put(&set.code, bytes).await {
            self.notify(format!(
                "{} is ready, but will be gone after a reload: {why}.",
                set.name
            ));
        }
        self.replace_set(&set.code, Some(set.clone()));
        Ok(set)
    }

    pub async fn remove_set(self, code: String) {
        self.replace_set(&code, None);
        if let Err(why) = shelf::remove(&code).await {
            self.notify(format!("The set could not be removed for good: {why}."));
        }
    }

    /// For a task that outlives the render which gave it this handle.
    pub fn current_settings(&self) -> Rc<Settings> {
        self.state.get().settings.clone()
    }

    pub fn current_sets(&self) -> Rc<Vec<Rc<CardSet>>> {
        self.state.get().sets.clone()
    }

    fn replace_set(&self, code: &str, set: Option<Rc<CardSet>>) {
        self.state.update(|state| {
            let others = state.sets.iter().filter(|kept| kept.code != code).cloned();
            state.sets = Rc::new(others.chain(set).collect());
        });
    }

    pub fn load_game(&self, id: &str) -> Result<SavedGame, String> {
        self.load(&format!("{}{id}", keys::GAME))?
            .ok_or("it is not stored in this browser".into())
    }

    /// Every game that can be read, the latest first.
    pub fn games(&self) -> Vec<(String, SavedGame)> {
        storage::ids(keys::GAME)
            .into_iter()
            .filter_map(|id| Some((id.clone(), self.load_game(&id).ok()?)))
            .collect()
    }

    /// What storage refused, in its stored form.
    pub fn unsaved(&self) -> Vec<(String, String)> {
        self.state
            .get()
            .unsaved
            .iter()
            .map(|(key, bytes)| (key.clone(), codec::to_base64(bytes)))
            .collect()
    }

    pub fn sound(&self, sound: Sound) {
        if !self.current_settings().muted {
            sound.play();
        }
    }

    /// Saves a new game and opens it. Gives its id.
    pub fn open_game(&self, local: LocalGame, occasion: Occasion, replace: bool) -> String {
        let id = self.save_new_game(&SavedGame {
            local,
            shown: 0,
            occasion,
        });
        self.go(&format!("?game={id}"), replace);
        id
    }

    pub fn save_new_game(&self, saved: &SavedGame) -> String {
        let id = storage::new_id();
        self.save(&format!("{}{id}", keys::GAME), saved);
        id
    }
}
