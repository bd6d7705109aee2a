//! Opens a stored sample of each version of each format. A sample never changes once released.

use super::{
    backup::{Backup, supersedes},
    half_row::{HalfRow, RowId},
    *,
};
use crate::engine::cards::{CardSet, Token};
use crate::engine::draft::Action;
use crate::engine::play::tests::played;
use crate::engine::play::{Move, Record};
use crate::engine::rules::{BySide, Side, Variant};
use crate::peer::link::Invite;
use crate::peer::tests::Pair;
use crate::stage::arrangement::{Arrangement, Gesture};

/// Reads `tests/formats/NAME-vN.txt` for every version so far. `DVN_WRITE_SAMPLES=1` writes a
/// missing sample of the current version from `current`.
fn samples<T: Format>(name: &str, current: impl Fn() -> T) -> Vec<T> {
    let read = |version| {
        let path = format!(
            "{}/tests/formats/{name}-v{version}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        if version == T::VERSION
            && std::env::var_os("DVN_WRITE_SAMPLES").is_some()
            && !std::path::Path::new(&path).exists()
        {
            std::fs::write(&path, current().to_text() + "\n").unwrap();
        }
        T::from_text(&std::fs::read_to_string(&path).expect(&path)).expect(&path)
    };
    (1..=T::VERSION).map(read).collect()
}

#[test]
fn records_open() {
    for record in samples::<Record>("record", || played(2, 99).record) {
        assert_eq!(
            (record.rules.variant, record.replay().unwrap().table().piles),
            (Variant::FullMoon, BySide([4, 5]))
        );
    }
}

#[test]
fn games_open() {
    for saved in samples("game", || SavedGame {
        local: played(3, 3),
        shown: 6,
        occasion: Occasion::Casual,
    }) {
        assert_eq!(
            (
                saved.shown,
                saved.local.seed,
                saved.local.record.moves.len()
            ),
            (6, 3, 3)
        );
        assert_eq!(
            saved.local.setup.disguises,
            [Disguise::Checklists, Disguise::Sleeves]
        );
    }
}

#[test]
fn a_half_laid_row_opens_only_for_its_own_request() {
    let pack = [Token::default(); 9];
    let id = RowId::new("?game=1", &pack, 0, Side::Day);
    let gapped = Arrangement::of(&[7]).after(Gesture::Place(2, 2), 3);
    for kept in samples("row", || HalfRow { id, row: gapped }) {
        let held = (0..9).collect();
        assert_eq!(kept.laid_again(id, held, 3), Some(gapped));
        assert_eq!(kept.laid_again(id, held, 2), Some(Arrangement::of(&[7])));
        assert_eq!(
            kept.laid_again(id, (3..9).collect(), 3),
            Some(Arrangement::of(&[7]))
        );
        for other in [
            RowId::new("?game=2", &pack, 0, Side::Day),
            RowId::new("?game=1", &pack[1..], 0, Side::Day),
            RowId::new("?game=1", &pack, 12, Side::Day),
            RowId::new("?game=1", &pack, 0, Side::Night),
        ] {
            assert_eq!(kept.laid_again(other, held, 3), None);
        }
    }
}

#[test]
fn settings_open() {
    let expected = || Settings {
        level: Level::Expert,
        speed: Speed::Fast,
        muted: true,
        name: "Ædith".into(),
        ..Settings::default()
    };
    assert_eq!(samples("settings", expected), [expected()]);
}

#[test]
fn sets_open() {
    for set in samples::<CardSet>("set", crate::import::tests::small_set) {
        assert_eq!(
            (set.code.as_str(), set.largest_booster(), set.missing()),
            ("TST", 9, 0)
        );
        assert!(
            set.cards
                .iter()
                .any(|card| card.face(true).name == "Night Wolf")
        );
    }
}

#[test]
fn drafts_open() {
    let three_picks = || {
        let mut saved = draft::SavedDraft::deal(
            &builtin::set(),
            2,
            1,
            Variant::FullMoon.into(),
            Level::Easy,
            4,
        );
        let mut live = saved.replay().unwrap();
        for _ in 0..3 {
            let card = live.view(0).pack[0].id;
            saved
                .act(&mut live, Action::Pick { card, bury: true })
                .unwrap();
        }
        saved
    };
    for saved in samples("draft", three_picks) {
        let view = saved.replay().unwrap().view(0);
        assert_eq!(
            (view.pick, view.pile.len(), view.pack.len(), saved.level),
            (4, 3, 12, Level::Easy)
        );
    }
}

#[test]
fn tables_and_invitations_open() {
    let mid_game = || {
        let mut pair = Pair::new(1, builtin::set(), None);
        pair.run(9, &|_| ());
        pair.peers[0].seat.clone()
    };
    for seat in samples("table", mid_game) {
        let progress = seat.progress().unwrap().unwrap();
        assert!(
            seat.is_host && seat.their_name == "A name" && progress.sight.public.events.len() > 4
        );
    }
    let invite = || Invite {
        key: [7; 16],
        relays: vec!["wss://relay.example/mqtt".into()],
    };
    assert_eq!(samples("invite", invite), [invite()]);
}

#[test]
fn backups_open_however_they_were_mailed() {
    let game = |moves| {
        SavedGame {
            local: played(3, moves),
            shown: 0,
            occasion: Occasion::Casual,
        }
        .to_text()
    };
    let whole = || Backup {
        entries: vec![("dvn.game.1".into(), game(3))],
        sets: vec![vec![1, 2]],
    };
    for backup in samples("backup", whole) {
        let file = backup.to_file();
        let wrapped = format!("\u{feff}{}\r\n{}", &file[..90], &file[90..]);
        assert_eq!(Backup::from_file(wrapped.as_bytes()).as_ref(), Ok(&backup));
        assert_eq!(
            Backup::from_file(&file.as_bytes()[..200]).unwrap_err(),
            "it is damaged or cut short"
        );
        let (key, text) = &backup.entries[0];
        let replaces = |stored: Option<String>| supersedes(key, text, stored.as_deref());
        assert_eq!(
            [None, Some(game(2)), Some(game(4))].map(replaces),
            [Some(true), Some(true), Some(false)]
        );
        assert_eq!(
            (
                supersedes("other", text, None),
                supersedes(key, "junk", None)
            ),
            (None, None)
        );
    }
}

#[test]
fn a_streak_counts_finished_days_back_from_today_or_yesterday() {
    let day = |day, moves| {
        (
            String::new(),
            SavedGame {
                local: played(1, moves),
                shown: 0,
                occasion: Occasion::Daily(day),
            },
        )
    };
    let games = [day(6, 99), day(7, 2), day(8, 99), day(9, 99)];
    assert_eq!(
        [9, 10, 11].map(|today| history::streak(&games, today)),
        [2, 2, 0]
    );
    assert!(
        history::daily(9) == history::daily(9)
            && history::daily(9).record.packs != history::daily(11).record.packs
    );
    let shared = games[0].1.to_share("2031-10-31");
    assert!(
        shared
            .lines()
            .skip(1)
            .flat_map(str::chars)
            .all(|mark| "🟨⬛⬜".contains(mark)),
        "{shared}"
    );
}

#[test]
fn a_best_of_three_ends_at_two_wins_or_three_games() {
    let lost = |wins, played| {
        let mut local = self::played(1, 0);
        local.play(Move::Concede(local.first_seat)).unwrap();
        SavedGame {
            local,
            shown: 0,
            occasion: Occasion::Series { wins, played },
        }
        .series()
        .unwrap()
    };
    assert_eq!(
        [
            lost([0, 0], 0),
            lost([0, 1], 1),
            lost([1, 0], 1),
            lost([1, 0], 2)
        ],
        [
            ([0, 1], true),
            ([0, 2], false),
            ([1, 1], true),
            ([1, 1], false)
        ]
    );
}
