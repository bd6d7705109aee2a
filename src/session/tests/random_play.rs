//! Two tabs are used at random, with double taps, Back, reloads, a slow database and refused writes.
//! Nothing that was said to be stored is ever lost, and no hidden card is ever shown.

use super::draft::picking;
use super::rig::{Device, Screen, next_input};
use crate::engine::draft::Action;
use crate::engine::rng::Rng;
use crate::engine::rules::Side;
use crate::saved::{SavedDraft, SavedGame};
use crate::session::Route;
use crate::session::draft::{DraftAction, DraftSession, NewDraft, NewDraftAction};
use crate::session::game::{GameAction, GameSession};
use crate::session::history::History;
use crate::session::library::{Change, Key, Library, Removal};
use crate::session::table::TableView;
use std::collections::BTreeMap;

const STARTS: [&str; 5] = [
    "?play=computer&level=easy&rules=full-moon",
    "?play=computer&level=easy&games=3",
    "?play=hotseat&rules=full-moon",
    "?play=daily",
    "?play=friend",
];

enum Page {
    History(Box<Screen<History>>),
    Game(String, Box<Screen<GameSession>>),
    Draft(Box<Screen<DraftSession>>),
}

struct Tab {
    device: Device,
    /// The last is the one that is open.
    trail: Vec<Route>,
    page: Page,
    /// What has been changed here since the tab last said that all was saved.
    unsaved: Progress,
}

/// How far each thing has gone.
type Progress = BTreeMap<Key, usize>;

impl Tab {
    fn new(mut device: Device) -> Self {
        let page = Page::History(Box::new(Screen::open(&(), &mut device)));
        device.is_slow = true;
        Self {
            device,
            trail: Vec::new(),
            page,
            unsaved: Progress::new(),
        }
    }

    fn show(&mut self) {
        let device = &mut self.device;
        self.page = match self.trail.last() {
            Some(Route::Game(id)) => Page::Game(id.clone(), Box::new(Screen::open(id, device))),
            Some(Route::Draft(id)) => Page::Draft(Box::new(Screen::open(id, device))),
            _ => Page::History(Box::new(Screen::open(&(), device))),
        };
    }

    fn go(&mut self, route: Option<Route>) {
        if let Some(route) = route {
            self.trail.push(route);
            self.show();
        }
    }

    fn reload(&mut self) {
        self.unsaved.clear();
        self.device.reload();
        while !self.device.library.is_ready() {
            self.device.answer();
        }
        self.show();
    }

    fn follow(&mut self) {
        match &mut self.page {
            Page::History(screen) => screen.follow(&mut self.device),
            Page::Game(_, screen) => screen.follow(&mut self.device),
            Page::Draft(screen) => screen.follow(&mut self.device),
        }
    }

    fn begin(&mut self, rng: &mut Rng) {
        let route = if rng.below(5) == 0 {
            let mut form = Screen::<NewDraft>::open(&(), &mut self.device);
            form.act(NewDraftAction::Seats(2), &mut self.device);
            form.act(NewDraftAction::Start, &mut self.device);
            form.went
        } else {
            self.device.try_start(rng.pick(&STARTS)).went
        };
        self.go(route);
    }

    /// Presses something on the open page, `taps` times.
    fn press(&mut self, taps: usize, rng: &mut Rng) {
        let device = &mut self.device;
        let went = match &mut self.page {
            Page::History(history) => {
                let unfinished = history.view(device).unfinished;
                if unfinished.is_empty() {
                    return self.begin(rng);
                }
                Some(unfinished[rng.below(unfinished.len())].route.clone())
            }
            Page::Game(_, game) if !game.has_opened(device) => None,
            Page::Game(_, game) => {
                let Ok(view) = game.try_view(device) else {
                    return;
                };
                let action =
                    next_input(&view.table, rng).map_or(GameAction::PlayAgain, GameAction::Table);
                (0..taps).for_each(|_| game.act(action, device));
                game.went.clone()
            }
            Page::Draft(night) if night.try_view(device).is_err() => None,
            Page::Draft(night) => {
                let action = match picking(night, device) {
                    Some(view) => DraftAction::Do(Action::Pick {
                        card: view.pod.pack[0].id,
                        bury: rng.coin(),
                    }),
                    None if rng.coin() => DraftAction::Hide(Default::default()),
                    None => DraftAction::StartMatch,
                };
                (0..taps).for_each(|_| night.act(action, device));
                night.went.clone()
            }
        };
        self.go(went);
    }

    fn remove(&mut self, rng: &mut Rng) {
        let history = self.device.look_at::<History>();
        let unfinished = history.unfinished.iter().map(|it| it.removal.clone());
        let past = history.past.into_iter().map(|it| Removal::Entry(it.key));
        let mut removals: Vec<_> = unfinished.chain(past).collect();
        if !removals.is_empty() {
            let removal = removals.swap_remove(rng.below(removals.len()));
            self.device.change(Change::Remove(removal));
        }
    }

    fn promise(&mut self, promises: &mut Progress) {
        let library = &self.device.library;
        if library.refusal().is_none() && !library.is_saving() {
            promises.append(&mut self.unsaved);
        }
    }

    /// Gives how many hidden cards it found not to be shown.
    fn assert_hides_cards(&self) -> usize {
        match &self.page {
            Page::Game(id, game) if game.has_opened(&self.device) => {
                match (game.try_view(&self.device), self.device.library.game(id)) {
                    (Ok(view), Ok(saved)) => assert_hides_cards(&view.table, &saved),
                    _ => 0,
                }
            }
            _ => 0,
        }
    }
}

fn assert_hides_cards(table: &TableView, saved: &SavedGame) -> usize {
    let (local, drawn) = (&saved.local, format!("{table:?}"));
    let open = Side::find(|side| table.board.seats[side].hand.is_some());
    match local.setup.computer {
        Some(_) => assert_eq!(open, Some(local.first_seat)),
        None => assert!(open.is_none() || table.curtain.is_none()),
    }
    let mut known = open
        .map(|side| local.record.packs[side].clone())
        .unwrap_or_default();
    for side in Side::BOTH {
        let (hand, game) = (local.record.hand(side), local.game());
        let shown = game.events().iter().filter_map(|event| event.shows(side));
        known.extend(shown.map(|piece| hand[usize::from(piece.id)].clone()));
    }
    let cards = local.record.packs.0.iter().flatten();
    let hidden: Vec<_> = cards.filter(|card| !known.contains(card)).collect();
    for card in &hidden {
        assert!(
            !drawn.contains(&format!("name: {:?}", card.name())),
            "{}",
            card.name()
        );
    }
    hidden.len()
}

fn progress(library: &Library) -> Progress {
    let steps = |key: &Key| match key {
        Key::Game(id) => library.game(id).unwrap().local.record.moves.len(),
        Key::Draft(_) => library.load::<SavedDraft>(key).unwrap().actions.len(),
        _ => 0,
    };
    library
        .keys()
        .map(|key| (key.clone(), steps(key)))
        .collect()
}

/// As the next visit would find things, were the browser closed now.
fn assert_promises_kept(device: &Device, promises: &Progress, label: &str) {
    let next_visit = &mut Device::with(device.disk().clone(), 0);
    next_visit.games();
    let found = progress(&next_visit.library);
    // The forfeit of a removed game is taken back if another tab plays on in it.
    let is_in_play = |id: &str| {
        next_visit
            .library
            .game(id)
            .is_ok_and(|game| !game.is_over())
    };
    for (key, promised) in promises {
        if matches!(key, Key::Result(id) if is_in_play(id)) {
            continue;
        }
        assert!(
            found.get(key) >= Some(promised),
            "{label}: {key} has lost ground"
        );
    }
}

/// Gives what the player has removed.
fn do_anything(tab: &mut Tab, rng: &mut Rng) -> Vec<Key> {
    let before = progress(&tab.device.library);
    tab.device.now += 1000;
    let kind = rng.below(100);
    match kind {
        0..3 => tab.begin(rng),
        3..6 => {
            tab.trail.pop();
            tab.show();
        }
        6..9 => {
            tab.reload();
            return Vec::new();
        }
        9 => tab.device.disk().is_journal_full = true,
        10 => tab.device.disk().is_database_full = true,
        11..13 => tab.device.disk().set_full(false),
        13..16 => tab.device.retry(),
        16 => tab.device.change(Change::UndoRemoval),
        17..19 => tab.remove(rng),
        19..35 => tab.press(2, rng),
        _ => tab.press(1, rng),
    }
    let after = progress(&tab.device.library);
    let changed = after
        .iter()
        .filter(|(key, steps)| before.get(key) != Some(steps));
    tab.unsaved
        .extend(changed.map(|(key, steps)| (key.clone(), *steps)));
    let removed: Vec<Key> = before
        .into_keys()
        .filter(|key| !after.contains_key(key))
        .collect();
    let is_result = |key: &Key| matches!(key, Key::Result(_));
    assert!(
        (16..19).contains(&kind) || removed.iter().all(is_result),
        "{removed:?}"
    );
    removed
}

#[test]
fn random_play_loses_nothing_and_shows_no_hidden_card() {
    let (mut things, mut finished, mut hidden) = (0, 0, 0);
    let longer = std::env::var("DVN_FUZZ").map_or(1, |times| times.parse().unwrap());
    for seed in 0..12 * longer {
        let (first, rng) = (Device::new(seed), &mut Rng::new(seed));
        let mut tabs = [first.second_tab(seed + 1000), first].map(Tab::new);
        let (mut promises, mut front) = (Progress::new(), 0);
        for step in 0..400 {
            // A database is quicker than a player's move to another tab.
            if rng.below(15) == 0 {
                tabs[front].device.settle();
                front = 1 - front;
            }
            tabs[front].follow();
            for key in do_anything(&mut tabs[front], rng) {
                promises.remove(&key);
                tabs.iter_mut().for_each(|tab| _ = tab.unsaved.remove(&key));
            }
            if rng.coin() {
                tabs[front].device.answer();
            }
            for at in [1 - front, front] {
                tabs[at].follow();
                hidden += tabs[at].assert_hides_cards();
            }
            tabs[1 - front].device.settle();
            tabs[front].promise(&mut promises);
            if step % 4 == 0 {
                assert_promises_kept(
                    &tabs[0].device,
                    &promises,
                    &format!("seed {seed}, step {step}"),
                );
            }
        }
        for tab in &mut tabs {
            let device = &mut tab.device;
            device.disk().set_full(false);
            device.settle();
            device.retry();
            device.settle();
            assert_eq!(device.library.refusal(), None, "seed {seed}");
            tab.promise(&mut promises);
        }
        assert_promises_kept(
            &tabs[0].device,
            &promises,
            &format!("seed {seed}, at the end"),
        );
        things += promises.len();
        finished += tabs[0].device.library.results().count();
    }
    assert!(
        things > 100 && finished > 10 && hidden > 10_000,
        "{things} {finished} {hidden}"
    );
}
