//! Runs the library against the browser's storage, and follows what other tabs store.

use super::{calendar, device, location, set_store, storage};
use crate::formats::Format;
use crate::session::library::{Change, HALF_ROW_KEY, Key, Library, LibraryEffect, LibraryMessage};
use crate::session::{Notice, World};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{PageTransitionEvent, StorageEvent};

const SETS_PATIENCE_MS: u32 = 5000;

pub enum News {
    /// The library's revision has risen to this.
    Changed(u32),
    Notice(Notice),
}

pub struct Keeper {
    library: RefCell<Library>,
    site: String,
    report: Box<dyn Fn(News)>,
}

impl Keeper {
    pub fn new(report: impl Fn(News) + 'static) -> Self {
        Self {
            library: RefCell::default(),
            site: location::site(),
            report: Box::new(report),
        }
    }

    pub fn library(&self) -> Ref<'_, Library> {
        self.library.borrow()
    }

    pub fn with_world<T>(&self, work: impl FnOnce(World) -> T) -> T {
        work(World {
            library: &self.library(),
            now: device::now(),
            day_of: calendar::day_of,
            site: &self.site,
            entropy: &device::entropy,
        })
    }

    /// Reads what is stored, and keeps up with it for as long as the listeners are held.
    pub fn start(self: &Rc<Self>) -> [EventListener; 2] {
        self.read_entries();
        self.later(async { LibraryMessage::SetsRead(set_store::all().await) });
        self.later(async {
            TimeoutFuture::new(SETS_PATIENCE_MS).await;
            LibraryMessage::SetsOverdue
        });
        let (on_storage, on_show) = (self.clone(), self.clone());
        [
            EventListener::new(&window(), "storage", move |event| {
                on_storage.follow(event.unchecked_ref())
            }),
            // A page that comes back from the browser's Back cache has missed those events.
            EventListener::new(&window(), "pageshow", move |event| {
                if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                    on_show.read_entries();
                }
            }),
        ]
    }

    pub fn change(self: &Rc<Self>, change: Change) {
        self.update(LibraryMessage::Change(change));
    }

    fn read_entries(self: &Rc<Self>) {
        self.update(LibraryMessage::Read {
            entries: storage::entries(|key| Key::parse(key).is_some()),
            half_row: storage::read_for_tab(HALF_ROW_KEY),
        });
    }

    fn follow(self: &Rc<Self>, event: &StorageEvent) {
        match event.key().as_deref().map(Key::parse) {
            Some(Some(key)) => {
                self.update(LibraryMessage::ChangedElsewhere(key, event.new_value()))
            }
            Some(None) => {}
            // Everything was cleared.
            None => self.read_entries(),
        }
    }

    fn update(self: &Rc<Self>, message: LibraryMessage) {
        let before = self.library().revision();
        let effects = self.library.borrow_mut().update(message);
        let after = self.library().revision();
        effects.into_iter().for_each(|effect| self.perform(effect));
        if after != before {
            (self.report)(News::Changed(after));
        }
    }

    fn perform(self: &Rc<Self>, effect: LibraryEffect) {
        match effect {
            LibraryEffect::Write(key, text) => {
                let result = storage::write(&key.to_string(), &text);
                self.update(LibraryMessage::Written(key, result));
            }
            LibraryEffect::Erase(key) => storage::erase(&key.to_string()),
            LibraryEffect::WriteHalfRow(text) => storage::write_for_tab(HALF_ROW_KEY, &text),
            LibraryEffect::WriteSet(set) => self.later(async move {
                let result = set_store::put(&set.code, &set.to_bytes()).await;
                LibraryMessage::SetWritten(set.name.clone(), result)
            }),
            LibraryEffect::EraseSet(code) => {
                self.later(async move { LibraryMessage::SetErased(set_store::remove(&code).await) })
            }
            LibraryEffect::Notify(notice) => (self.report)(News::Notice(notice)),
        }
    }

    fn later(self: &Rc<Self>, message: impl Future<Output = LibraryMessage> + 'static) {
        let keeper = self.clone();
        spawn_local(async move { keeper.update(message.await) });
    }
}
