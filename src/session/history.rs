//! Past games, what they add up to, and the backup file.

use super::library::{Change, Key, Library, restore};
use super::{Awaited, Effect, File, Message, Problem, Session, Step, StorageFault, Who, World};
use crate::engine::play::Level;
use crate::engine::rules::{BySide, Side, Variant};
use crate::formats::{Backup, BackupError};
use crate::import::ReadError;
use crate::saved::{Occasion, SavedGame, daily};
use std::cmp::Ordering;
use strum::VariantArray;

const FIRST_PAGE: usize = 20;
const LATER_PAGE: usize = 100;

#[derive(Clone, Debug)]
pub enum HistoryAction {
    ShowMore,
    AskToRemove(String),
    Remove(String),
    Export,
    Import(Vec<File>),
}

#[derive(Debug, PartialEq)]
pub struct HistoryView {
    pub games: Vec<GameSummary>,
    pub has_more: bool,
    /// The game whose removal is to be confirmed.
    pub doomed: Option<String>,
    pub streak: usize,
    pub results: Vec<(Level, BySide<Tally>)>,
    pub transfer: Option<Transfer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub id: String,
    pub day: u32,
    pub variant: Variant,
    pub side: Side,
    pub opponent: Who,
    pub computer: Option<Level>,
    pub occasion: Occasion,
    pub result: Option<Ordering>,
    /// The first seat's, and the other's.
    pub score: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// How the last export or import went.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    Exported { items: usize, sets: usize },
    Imported { items: usize, unreadable: usize },
    NotAllStored { stored: usize, why: StorageFault },
    CannotOpen { file: String },
    Refused { file: String, why: BackupError },
}

#[derive(Default)]
pub struct History {
    /// Decoding every game is slow, so it is done only when they may have changed.
    games: Vec<GameSummary>,
    streak: usize,
    limit: usize,
    doomed: Option<String>,
    /// The names of the files being read.
    reading: Vec<(Awaited, String)>,
    imported: Vec<Key>,
    transfer: Option<Transfer>,
}

impl Session for History {
    type Subject = ();
    type Action = HistoryAction;
    type View = HistoryView;

    fn open((): &(), world: World) -> Result<Self, Problem> {
        let mut history = Self {
            limit: FIRST_PAGE,
            ..Self::default()
        };
        history.read_games(world);
        Ok(history)
    }

    fn handle(&mut self, message: Message<HistoryAction>, step: &mut Step) {
        match message {
            Message::Act(action) => self.act(action, step),
            Message::LibraryChanged => self.read_games(step.world),
            Message::Read(ticket, bytes) => {
                if let Some(at) = self
                    .reading
                    .iter()
                    .position(|(awaited, _)| awaited.is(ticket))
                {
                    let (_, file) = self.reading.remove(at);
                    self.transfer = Some(self.import(file, bytes, step));
                }
            }
            _ => {}
        }
    }

    fn view(&self, world: World) -> HistoryView {
        let by_level = |&level: &Level| (level, BySide::new(|side| self.tally(level, side)));
        HistoryView {
            games: self.games.iter().take(self.limit).cloned().collect(),
            has_more: self.games.len() > self.limit,
            doomed: self.doomed.clone(),
            streak: self.streak,
            results: Level::VARIANTS.iter().map(by_level).collect(),
            transfer: self.refusal(world.library).or(self.transfer.clone()),
        }
    }
}

impl History {
    fn act(&mut self, action: HistoryAction, step: &mut Step) {
        match action {
            HistoryAction::ShowMore => self.limit += LATER_PAGE,
            HistoryAction::AskToRemove(id) => self.doomed = Some(id),
            HistoryAction::Remove(id) => step.store(Change::Remove(Key::Game(id))),
            HistoryAction::Export => {
                let backup = step.world.library.backup();
                self.imported.clear();
                self.transfer = Some(Transfer::Exported {
                    items: backup.entries.len(),
                    sets: backup.sets.len(),
                });
                step.push(Effect::SaveBackup(backup.to_file()));
            }
            HistoryAction::Import(files) => {
                self.imported.clear();
                files.into_iter().for_each(|file| self.read(file, step));
            }
        }
    }

    fn read(&mut self, file: File, step: &mut Step) {
        let (name, limit) = (file.name.clone(), Backup::MAX_FILE_BYTES);
        if file.size > limit as u64 {
            let why = ReadError::TooLarge { limit }.into();
            self.transfer = Some(Transfer::Refused { file: name, why });
        } else {
            self.reading
                .push((step.request(|ticket| Effect::Read(ticket, file)), name));
        }
    }

    fn import(&mut self, file: String, bytes: Option<Vec<u8>>, step: &mut Step) -> Transfer {
        let restoration = match bytes.map(|bytes| Backup::from_file(&bytes)) {
            Some(Ok(backup)) => restore(backup, step.world.library),
            Some(Err(why)) => return Transfer::Refused { file, why },
            None => return Transfer::CannotOpen { file },
        };
        let items = restoration.changes.len();
        for change in restoration.changes {
            if let Change::Restore(key, _) = &change {
                self.imported.push(key.clone());
            }
            step.store(change);
        }
        Transfer::Imported {
            items,
            unreadable: restoration.unreadable,
        }
    }

    fn refusal(&self, library: &Library) -> Option<Transfer> {
        let refusals: Vec<_> = self
            .imported
            .iter()
            .filter_map(|key| library.refusal(key))
            .collect();
        Some(Transfer::NotAllStored {
            stored: self.imported.len() - refusals.len(),
            why: *refusals.first()?,
        })
    }

    fn read_games(&mut self, world: World) {
        let games: Vec<(&str, SavedGame)> = world.library.games().collect();
        let summary = |(id, saved): &(&str, SavedGame)| GameSummary {
            id: (*id).into(),
            day: world.day_of_id(id),
            variant: saved.local.record.rules.variant,
            side: saved.local.first_seat,
            opponent: Who::opponent(saved),
            computer: saved.local.setup.computer,
            occasion: saved.occasion.clone(),
            result: saved.result(),
            score: saved.score(),
        };
        self.games = games.iter().map(summary).collect();
        self.streak = daily::streak(games.into_iter().map(|(_, game)| game), world.today());
    }

    fn tally(&self, level: Level, side: Side) -> Tally {
        let counts = |game: &&GameSummary| {
            game.computer == Some(level) && game.side == side && game.occasion != Occasion::Tutorial
        };
        let count = |result| {
            self.games
                .iter()
                .filter(counts)
                .filter(|game| game.result == Some(result))
                .count()
        };
        Tally {
            won: count(Ordering::Greater),
            drawn: count(Ordering::Equal),
            lost: count(Ordering::Less),
        }
    }
}
