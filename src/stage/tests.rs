use super::{
    arrangement::{Arrangement, Gesture::*},
    beat::{Beat, beats},
    scene::{Scene, Spot},
    tutorial,
    words::verdict,
};
use crate::engine::cards::Colour;
use crate::engine::play::Sight;
use crate::engine::play::tests::played;
use crate::engine::rules::{BySide, Clash, Event, Side};

#[test]
fn a_scene_that_has_caught_up_agrees_with_the_engine() {
    for (seed, moves) in (0..600).zip((0..25).cycle()) {
        let local = played(seed, moves);
        let game = local.game();
        for seat in Side::BOTH {
            let sight = Sight::of(&local.record, &game, Some(seat));
            let (scene, table) = (Scene::after(&sight, &beats(&sight)), game.table());
            assert_eq!(
                (scene.hand, scene.sky),
                (game.private(seat).hand.held, table.sky)
            );
            assert_eq!(
                BySide::new(|side| scene.holdings[side].pile.len() as u8),
                table.piles
            );
            assert_eq!(
                BySide::new(|side| scene.holdings[side].in_hand),
                table.in_hand
            );
        }
    }
}

#[test]
fn playback_spoils_nothing() {
    for seed in 0..60 {
        let local = played(seed, 99);
        let sight = Sight::of(&local.record, &local.game(), Some(Side::Day));
        let beats = beats(&sight);
        for shown in 0..beats.len() {
            let scene = Scene::after(&sight, &beats[..shown]);
            let collected = beats[..shown]
                .iter()
                .filter(|beat| **beat == Beat::Collect)
                .count();
            let won = scene.pairs[..collected]
                .iter()
                .filter(|pair| pair.clash.winner().is_some())
                .count();
            assert_eq!(
                scene.holdings.0.iter().map(|h| h.pile.len()).sum::<usize>(),
                won
            );
            let ahead = scene
                .lanes
                .iter()
                .skip(scene.active.map_or(0, |lane| lane + 1));
            assert!(
                ahead
                    .into_iter()
                    .all(|lane| lane.spots[Side::Night] == Spot::Down(None))
            );
            let last_sky = beats[..shown].iter().rev().find_map(|beat| match beat {
                Beat::Event(Event::Sky(sky)) => Some(*sky),
                _ => None,
            });
            assert_eq!(scene.sky, last_sky.unwrap_or(Side::Day));
        }
    }
}

#[test]
fn a_row_is_arranged_by_laying_placing_swapping_and_taking_back() {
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

#[test]
fn each_kind_of_verdict_is_explained() {
    for (day, night, night_face, words) in [
        ("R", "G", [false, false], "Red beats green"),
        ("R", "U", [true, false], "Blue beats red"),
        ("W", "G", [false, false], "White always wins for Day"),
        ("B", "G", [false, false], "Black always loses for Day"),
        ("W", "B", [false, false], "Two winning cards tie"),
        ("C", "W", [false, false], "Two losing cards tie"),
        (
            "U",
            "C",
            [false, false],
            "A colourless card with no replacement loses",
        ),
        ("G", "G", [false, false], "Green ties with green"),
        ("G", "G", [false, true], "The lone night face wins the tie"),
        ("G", "G", [true, true], "Two night faces tie as usual"),
    ] {
        let clash = Clash {
            colours: BySide([day, night].map(Colour::from_letter)),
            night_face: BySide(night_face),
        };
        assert_eq!(verdict(clash), words);
    }
}

#[test]
fn the_lesson_shows_each_thing_that_it_promises() {
    let mut game = tutorial::deal().game();
    while let Some((Some(choice), _)) = tutorial::guidance(&game) {
        if game.ask(Side::Night).is_some() {
            game.choose(Side::Night, tutorial::script(&game).unwrap())
                .unwrap();
        }
        game.choose(Side::Day, choice).unwrap();
    }
    let said = |event: &Event| match event {
        Event::Settled { clash, .. } => Some(verdict(*clash)),
        Event::Transformed(_) => Some("howl".into()),
        _ => None,
    };
    assert_eq!(
        game.events().iter().filter_map(said).collect::<Vec<_>>(),
        [
            "Red beats green",
            "Black always loses for Day",
            "Two winning cards tie",
            "howl",
            "Red beats green",
            "Blue beats red",
            "Green beats blue"
        ]
    );
}
