use super::*;
use crate::engine::cards::builtin;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::rng::Rng;
use crate::engine::rules::tests::any_move;
use crate::engine::rules::{Choice, Side, Variant};
use crate::formats::{Format, Unreadable};
use strum::VariantArray;

pub fn played(seed: u64, moves: usize) -> LocalGame {
    let rng = &mut Rng::new(seed);
    let setup = Setup {
        rules: rng.pick(Variant::VARIANTS).into(),
        disguises: [Disguise::Checklists, Disguise::Sleeves],
        ..Setup::default()
    };
    let mut local = LocalGame::deal(setup, &builtin::set(), seed);
    let mut game = local.game();
    for (side, choice) in std::iter::from_fn(|| any_move(&mut game, rng)).take(moves) {
        local.play(Move::Choose(side, choice)).unwrap();
    }
    local
}

#[test]
fn a_record_replays_exactly_from_its_text_and_from_its_link() {
    for seed in 0..100 {
        let local = played(seed, 99);
        let again = Record::from_text(&local.record.to_text()).unwrap();
        assert_eq!(again.freeze(), local.record.freeze());
        let link = local.record.for_link().to_text();
        assert!(link.len() < 4500);
        assert_eq!(Record::from_text(&link).unwrap().replay(), Ok(local.game()));
    }
}

#[test]
fn a_damaged_record_is_refused() {
    let mut record = played(1, 99).record;
    let bytes = record.to_bytes();
    for at in (0..bytes.len()).step_by(7) {
        let mut flipped = bytes.clone();
        flipped[at] ^= 4;
        assert_eq!(Record::from_bytes(&flipped), Err(Unreadable::Damaged));
        assert_eq!(Record::from_bytes(&bytes[..at]), Err(Unreadable::Damaged));
    }
    assert_eq!(
        Record::from_text(&"A".repeat(100_000)),
        Err(Unreadable::TooLarge)
    );
    record
        .moves
        .insert(0, Move::Choose(Side::Day, Choice::Replace(99)));
    assert_eq!(
        Record::from_text(&record.to_text()),
        Err(Unreadable::Damaged)
    );
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let mut bytes = vec![Record::VERSION + 1, 7];
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert_eq!(Record::from_bytes(&bytes), Err(Unreadable::Newer));
}

#[test]
fn a_perspective_holds_only_own_cards_and_those_shown() {
    for (seed, moves) in (0..200).zip((0..12).cycle()) {
        let local = played(seed, moves);
        let game = local.game();
        for seat in [None, Some(Side::Day), Some(Side::Night)] {
            let perspective = Perspective::of(&local.record, &game, seat);
            for side in Side::BOTH {
                for (id, card) in (0..).zip(&perspective.cards[side]) {
                    let was_shown = game
                        .events()
                        .iter()
                        .any(|&e| e.shows(side).is_some_and(|p| p.id == id));
                    assert_eq!(card.is_some(), was_shown || seat == Some(side));
                }
            }
        }
    }
}

#[test]
fn a_row_is_arranged_by_laying_placing_swapping_and_taking_back() {
    use Gesture::*;
    let after = |gestures: &[_]| {
        let row = gestures
            .iter()
            .fold(Arrangement::default(), |row, &gesture| {
                row.after(gesture, 3)
            });
        [0, 1, 2].map(|lane| row.at(lane))
    };
    assert_eq!(
        after(&[Lay(7), Lay(7), Lay(8), Lay(9), Lay(5)]),
        [Some(7), Some(8), Some(9)]
    );
    assert_eq!(
        after(&[Lay(7), Lay(8), TakeBack(7), Lay(9)]),
        [Some(9), Some(8), None]
    );
    assert_eq!(
        after(&[Lay(7), Lay(8), Place(7, 1)]),
        [Some(8), Some(7), None]
    );
    assert_eq!(
        after(&[Lay(7), Place(9, 0), Swap(0, 2), Place(4, 3)]),
        [None, None, Some(9)]
    );
}
