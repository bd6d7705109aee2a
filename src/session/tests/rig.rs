//! A browser tab in miniature: storage, a clock and a worker, each moved on by hand.

use crate::engine::play::Gesture;
use crate::engine::rng::Rng;
use crate::engine::rules::Ask;
use crate::job::{Job, Workshop};
use crate::session::game::{GameAction, GameSession};
use crate::session::library::{Change, Key, Library, LibraryEffect, LibraryMessage};
use crate::session::start::Start;
use crate::session::table::{Input, Prompt, Speech, TableAction, TableView};
use crate::session::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const DAY_MS: u64 = 86_400_000;

pub struct Device {
    pub library: Library,
    pub stored: BTreeMap<String, String>,
    pub stored_sets: BTreeMap<String, Vec<u8>>,
    pub half_row: Option<String>,
    pub is_full: bool,
    pub now: u64,
    pub site: String,
    pub notices: Vec<Notice>,
    rng: RefCell<Rng>,
    workshop: Workshop,
}

impl Device {
    pub fn new(seed: u64) -> Self {
        Self {
            library: Library::default(),
            stored: BTreeMap::new(),
            stored_sets: BTreeMap::new(),
            half_row: None,
            is_full: false,
            now: 22_000 * DAY_MS,
            site: "http://game.test/".into(),
            notices: Vec::new(),
            rng: RefCell::new(Rng::new(seed)),
            workshop: Workshop::default(),
        }
    }

    /// Forgets all but what is in storage.
    pub fn reload(&mut self) {
        self.library = Library::default();
        self.tell(LibraryMessage::Read {
            entries: Ok(self.stored.clone().into_iter().collect()),
            half_row: self.half_row.clone(),
        });
        self.tell(LibraryMessage::SetsRead(Ok(self
            .stored_sets
            .clone()
            .into_iter()
            .collect())));
    }

    pub fn change(&mut self, change: Change) {
        self.tell(LibraryMessage::Change(change));
    }

    pub fn tell(&mut self, message: LibraryMessage) {
        use crate::formats::Format;
        for effect in self.library.update(message) {
            match effect {
                LibraryEffect::Write(key, _) if self.is_full => {
                    self.tell(LibraryMessage::Written(key, Err(StorageFault::Full)))
                }
                LibraryEffect::Write(key, text) => {
                    self.stored.insert(key.to_string(), text);
                    self.tell(LibraryMessage::Written(key, Ok(())));
                }
                LibraryEffect::Erase(key) => drop(self.stored.remove(&key.to_string())),
                LibraryEffect::WriteHalfRow(text) => self.half_row = Some(text),
                LibraryEffect::WriteSet(set) => {
                    drop(self.stored_sets.insert(set.code.clone(), set.to_bytes()))
                }
                LibraryEffect::EraseSet(code) => drop(self.stored_sets.remove(&code)),
                LibraryEffect::Notify(notice) => self.notices.push(notice),
            }
        }
    }

    /// As a second tab hears of what the first has stored.
    pub fn follow(&mut self, other: &Self) {
        for (key, text) in &other.stored {
            self.tell(LibraryMessage::ChangedElsewhere(
                Key::parse(key).unwrap(),
                Some(text.clone()),
            ));
        }
    }

    pub fn with_world<T>(&self, work: impl FnOnce(World) -> T) -> T {
        let entropy = |bytes: &mut [u8]| bytes.fill_with(|| self.rng.borrow_mut().below(256) as u8);
        work(World {
            library: &self.library,
            now: self.now,
            day_of: |time| (time / DAY_MS) as u32,
            site: &self.site,
            entropy: &entropy,
        })
    }

    /// Follows a `?play=` link, and gives the address that it leads to.
    pub fn start(&mut self, address: &str) -> Route {
        let Ok(Route::Play(play, options)) = Route::parse(address) else {
            panic!("{address}")
        };
        self.now += 1;
        Screen::<Start>::open(&(play, options), self)
            .went
            .expect("a new address")
    }

    pub fn start_game(&mut self, address: &str) -> (String, Screen<GameSession>) {
        let Route::Game(id) = self.start(address) else {
            panic!("{address}")
        };
        let game = Screen::open(&id, self);
        (id, game)
    }
}

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    let bytes: Vec<u8> = bytes.into();
    File {
        name: name.into(),
        size: bytes.len() as u64,
        handle: Rc::new(bytes),
    }
}

fn contents(file: &File) -> Vec<u8> {
    file.handle.downcast_ref::<Vec<u8>>().unwrap().clone()
}

/// An open session, and what it has asked for.
pub struct Screen<S: Session> {
    running: Running<S>,
    /// When each is due.
    pub timers: BTreeMap<Ticket, u64>,
    pub jobs: BTreeMap<Ticket, (Job, Option<File>)>,
    pub went: Option<Route>,
    /// Every effect, in order.
    pub log: Vec<Effect>,
}

impl<S: Session> Screen<S> {
    pub fn open(subject: &S::Subject, device: &mut Device) -> Self {
        let running = device.with_world(|world| Running::open(subject, world));
        let mut screen = Self {
            running,
            timers: BTreeMap::new(),
            jobs: BTreeMap::new(),
            went: None,
            log: Vec::new(),
        };
        screen.tell(Message::Opened, device);
        screen
    }

    pub fn try_view(&self, device: &Device) -> Result<S::View, Problem> {
        device.with_world(|world| self.running.view(world))
    }

    pub fn view(&self, device: &Device) -> S::View {
        self.try_view(device)
            .unwrap_or_else(|problem| panic!("{problem:?}"))
    }

    pub fn act(&mut self, action: S::Action, device: &mut Device) {
        self.tell(Message::Act(action), device);
    }

    pub fn tell(&mut self, message: Message<S::Action>, device: &mut Device) {
        let revision = device.library.revision();
        for effect in device.with_world(|world| self.running.update(message, world)) {
            self.log.push(effect.clone());
            match effect {
                Effect::Store(change) => device.change(change),
                Effect::Notify(notice) => device.notices.push(notice),
                Effect::Wait(ticket, after) => {
                    self.timers.insert(ticket, device.now + u64::from(after));
                }
                Effect::Think(ticket, job, file) => drop(self.jobs.insert(ticket, (job, file))),
                Effect::Read(ticket, file) => {
                    self.tell(Message::Read(ticket, Some(contents(&file))), device)
                }
                Effect::Cancel(ticket) => {
                    self.timers.remove(&ticket);
                    self.jobs.remove(&ticket);
                }
                Effect::Go(route) | Effect::Redirect(route) => self.went = Some(route),
                _ => {}
            }
        }
        if device.library.revision() != revision {
            self.tell(Message::LibraryChanged, device);
        }
    }

    /// Lets time pass until the next timer. False if there is none.
    pub fn ring(&mut self, device: &mut Device) -> bool {
        let Some((&ticket, &due)) = self.timers.iter().min_by_key(|(_, due)| **due) else {
            return false;
        };
        self.timers.remove(&ticket);
        device.now = device.now.max(due);
        self.tell(Message::Rang(ticket), device);
        true
    }

    /// Runs the worker until it has nothing to do.
    pub fn think(&mut self, device: &mut Device) {
        while let Some((ticket, (job, file))) = self.jobs.pop_first() {
            let outcome = device
                .workshop
                .run(job, &file.as_ref().map(contents).unwrap_or_default());
            self.tell(Message::Thought(ticket, outcome), device);
        }
    }
}

/// What a player who goes by the view alone would do next, if there is anything.
pub fn next_input(table: &TableView, rng: &mut Rng) -> Option<Input> {
    let action = match (&table.speech, table.ask) {
        _ if table.beat.is_some() => TableAction::Skip,
        _ if table.curtain.is_some() => TableAction::PassCurtain,
        _ if table.can_confirm => TableAction::Confirm,
        (Speech::Prompt(Prompt::Declare { options, .. }), _) => {
            let allowed: Vec<_> = options.iter().filter(|option| option.allowed).collect();
            TableAction::Declare(rng.pick(&allowed).colour)
        }
        (_, Some(Ask::Pay)) if rng.coin() => TableAction::Keep,
        (_, Some(_)) => {
            let hand = table.board.seats[table.board.facing].hand.as_ref().unwrap();
            let free: Vec<_> = hand
                .cards
                .iter()
                .filter(|held| !held.laid && held.required != Some(false))
                .collect();
            TableAction::Arrange(Gesture::Lay(rng.pick(&free).card.id))
        }
        (_, None) => return None,
    };
    Some(Input {
        question: table.question,
        action,
    })
}

impl Screen<GameSession> {
    pub fn table(&self, device: &Device) -> Rc<TableView> {
        self.view(device).table
    }

    pub fn press(&mut self, action: TableAction, device: &mut Device) {
        let question = self.table(device).question;
        self.act(GameAction::Table(Input { question, action }), device);
    }

    /// One action, or the worker's turn. False once the game is over.
    pub fn play_on(&mut self, device: &mut Device, rng: &mut Rng) -> bool {
        let table = self.table(device);
        match next_input(&table, rng) {
            Some(input) => self.act(GameAction::Table(input), device),
            None if table.result.is_some() => return false,
            None => {
                assert!(!self.jobs.is_empty(), "nobody has anything to do");
                self.think(device);
            }
        }
        true
    }

    pub fn play_out(&mut self, device: &mut Device) {
        let rng = &mut Rng::new(device.now);
        while self.play_on(device, rng) {}
    }
}
