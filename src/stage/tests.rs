use super::{Beat, Scene, Spot, beats};
use crate::engine::play::Perspective;
use crate::engine::play::tests::played;
use crate::engine::rules::{BySide, Event, Side};

#[test]
fn a_scene_that_has_caught_up_agrees_with_the_engine() {
    for (seed, moves) in (0..600).zip((0..25).cycle()) {
        let local = played(seed, moves);
        let game = local.game();
        for seat in Side::BOTH {
            let perspective = Perspective::of(&local.record, &game, Some(seat));
            let (scene, table) = (
                Scene::after(&perspective, &beats(&perspective)),
                game.table(),
            );
            assert_eq!(
                (scene.hand, scene.sky),
                (game.private(seat).hand.held, table.sky)
            );
            assert_eq!(BySide::new(|side| scene.holdings[side].score), table.score);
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
        let perspective = Perspective::of(&local.record, &local.game(), Some(Side::Day));
        let beats = beats(&perspective);
        for shown in 0..beats.len() {
            let scene = Scene::after(&perspective, &beats[..shown]);
            let collected = beats[..shown]
                .iter()
                .filter(|beat| **beat == Beat::Collect)
                .count();
            let won = scene
                .pairs
                .iter()
                .flatten()
                .take(collected)
                .filter(|pair| pair.winner.is_some())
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
                Beat::Event(Event::Sky(change)) => Some(change.sky),
                _ => None,
            });
            assert_eq!(scene.sky, last_sky.unwrap_or(Side::Day));
        }
    }
}
