//! Nothing on screen is untrue.

use super::cards::typed;
use super::draft::{self, bracket, pick_all, picking, play_bracket};
use super::rig::{Device, Screen};
use crate::engine::draft::Action;
use crate::engine::rules::{Certainty, Side};
use crate::session::cards::{OwnCards, OwnCardsAction};
use crate::session::draft::{DraftAction, NewDraft, NewDraftAction};
use crate::session::library::TextBox;
use crate::session::table::TableAction;
use crate::session::{Notice, Who};

#[test]
fn a_werewolf_that_turns_black_does_not_wear_wins() {
    let device = &mut Device::new(1);
    let address = "?play=computer&level=normal&rules=full-moon&side=day&seed=5";
    let (_, mut game) = device.start_game(address);
    game.press(TableAction::Skip, device);
    let hand = game.table(device).board.seats[Side::Day]
        .hand
        .clone()
        .unwrap()
        .cards;
    let novice = hand.iter().find(|it| it.card.card.name() == "Pious Novice");
    assert_eq!(novice.unwrap().certainty, None);
    assert!(hand.iter().any(|it| it.certainty == Some(Certainty::Wins)));
}

#[test]
fn each_match_in_the_bracket_is_fed_by_the_two_drawn_beside_it() {
    let device = &mut Device::new(1);
    let (id, mut night) = draft::start(&[NewDraftAction::Seats(8)], device);
    pick_all(&mut night, device);
    assert_eq!(bracket(&night, device).rounds[0].len(), 4);
    let rounds = play_bracket(&id, device).rounds.clone();
    for (earlier, later) in rounds.iter().zip(&rounds[1..]) {
        for (feeders, fed) in earlier.chunks(2).zip(later) {
            assert_eq!([feeders[0].winner, feeders[1].winner], fed.seats);
        }
    }
}

#[test]
fn the_players_own_seat_shows_only_what_the_others_have_seen() {
    let seen_after_a_pick = |is_hidden| {
        let device = &mut Device::new(1);
        let (_, mut night) = draft::start(&[NewDraftAction::Boosters(3)], device);
        if is_hidden {
            night.act(DraftAction::Do(Action::Shield(true)), device);
        }
        // The first booster was open before it could be shielded.
        for _ in 0..15 {
            let card = picking(&night, device).unwrap().pod.pack[0].id;
            night.act(DraftAction::Do(Action::Pick { card, bury: true }), device);
        }
        let seen = |night: &_, device: &Device| {
            let pod = &picking(night, device).unwrap().pod;
            pod.table[pod.seat].known_picks.len()
        };
        let before = seen(&night, device);
        let pack = picking(&night, device).unwrap().pod.pack.clone();
        let card = pack.iter().find(|it| it.card.is_double_faced()).unwrap().id;
        night.act(
            DraftAction::Do(Action::Pick {
                card,
                bury: is_hidden,
            }),
            device,
        );
        seen(&night, device) - before
    };
    assert_eq!([false, true].map(seen_after_a_pick), [1, 0]);
}

#[test]
fn a_cube_too_small_for_its_boosters_says_so() {
    let device = &mut Device::new(1);
    let editor = &mut Screen::open(&TextBox::OwnPack, device);
    let list = typed("20 Granary Rat\n5 Chimney Imp", editor, device);
    let mut cards = Screen::<OwnCards>::open(&(), device);
    cards.act(OwnCardsAction::Mine(list), device);
    let shortfall = cards.view(device).shortfall.unwrap();
    assert_eq!((shortfall.cards, shortfall.needed), (25, 30));
    let play = OwnCardsAction::Play {
        against_computer: true,
        unnamed_cube: "Cube".into(),
    };
    cards.act(play, device);
    assert_eq!(device.look_at::<NewDraft>().shortfall.unwrap().needed, 120);
    device.notices.clear();
    device.start("?play=computer");
    assert_eq!(device.notices, [Notice::CubeRepeats(shortfall)]);
}

#[test]
fn a_name_cannot_turn_the_sentence_around_it() {
    let shown = |name: &str| Who::Friend(name.into()).to_string();
    assert_eq!(shown("\u{202e}Ada\u{200f}"), "Ada");
    assert_eq!(shown("\u{2069}דן"), "\u{2068}דן\u{2069}");
}

#[test]
fn no_picks_are_worth_a_plain_nought() {
    let device = &mut Device::new(1);
    let (_, night) = draft::start(&[], device);
    let worth = picking(&night, device).unwrap().pool.worth[Side::Day];
    assert_eq!(format!("{:.1}", worth.pairs), "0.0");
}
