//! What release e72b301 stored and dealt, opened through today's sessions.

use super::backup::{import, imported};
use super::draft::play_bracket;
use super::rig::friends::{self, Player};
use super::rig::{DAY_MS, Device, Disk, Screen};
use crate::engine::cards::{CardSet, Pack};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Side};
use crate::formats::Format;
use crate::peer::Seat;
use crate::saved::{SavedDraft, SavedGame, Settings};
use crate::session::Route;
use crate::session::draft::{DraftPhase, DraftSession};
use crate::session::friend::{FriendView, Verification};
use crate::session::game::GameSession;
use crate::session::library::Key;
use crate::session::table::{Place, TableAction, TableView};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::{Value, json};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/released/e72b301/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn sample_json(name: &str) -> Value {
    serde_json::from_str(&sample(name)).unwrap()
}

fn entries(object: &Value) -> impl Iterator<Item = (String, &Value)> {
    object
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, value)| (key.clone(), value))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn released_disk() -> Disk {
    let storage = sample_json("storage.json");
    let bytes = |value| URL_SAFE_NO_PAD.decode(text(value)).unwrap();
    Disk {
        journal: entries(&storage["local"])
            .map(|(key, value)| (key, text(value).into()))
            .collect(),
        sets: entries(&storage["sets"])
            .map(|(code, value)| (code, bytes(value)))
            .collect(),
        ..Disk::default()
    }
}

fn released_device() -> Device {
    Device::with(released_disk(), 1)
}

fn names(cards: &Pack) -> Value {
    cards.iter().map(|card| card.name()).collect()
}

/// As much of what the released page showed as a view can be asked for.
fn shown(table: &TableView) -> Value {
    let (board, result) = (&table.board, table.result.as_ref());
    let hand = board.seats[board.facing]
        .hand
        .clone()
        .unwrap_or_default()
        .cards;
    let hand: Pack = hand
        .into_iter()
        .filter(|held| !held.laid)
        .map(|held| held.card.card)
        .collect();
    json!({
        "ask": if result.is_some() { "over" } else { table.ask.map_or("wait", Ask::word) },
        "side": board.facing.word(),
        "scores": { "day": board.seats[Side::Day].score, "night": board.seats[Side::Night].score },
        "sky": board.sky.map(Side::word),
        "handNames": names(&hand),
        "asideNames": names(&board.aside),
        "winner": result.map(|result| result.winner.map_or("draw", Side::word)),
        "pairs": table.pairs.iter().flatten().count(),
    })
}

fn assert_shows(found: &Value, expected: &Value, label: &str) {
    let shared: Vec<_> = entries(found)
        .filter(|(field, _)| expected.get(field).is_some())
        .collect();
    assert!(!shared.is_empty(), "{label}");
    for (field, value) in shared {
        assert_eq!(value, &expected[&field], "{label}: {field}");
    }
}

fn caught_up(id: &String, device: &mut Device) -> Screen<GameSession> {
    let mut game = Screen::<GameSession>::open(id, device);
    for action in [
        TableAction::Skip,
        TableAction::PassCurtain,
        TableAction::Skip,
    ] {
        game.press(action, device);
    }
    game
}

#[test]
fn every_stored_thing_is_written_back_to_the_byte() {
    fn again<T: Format>(text: &str) -> String {
        T::from_text(text).unwrap().to_text()
    }
    let (device, disk) = (released_device(), released_disk());
    for (key, text) in &disk.journal {
        let written = match Key::parse(key).unwrap() {
            Key::Settings => again::<Settings>(text),
            Key::Game(_) => again::<SavedGame>(text),
            Key::Draft(_) => again::<SavedDraft>(text),
            // It has a later version now, which holds the first one whole.
            Key::Table { .. } => {
                let seat = Seat::from_text(text).unwrap();
                assert_eq!(Seat::from_text(&seat.to_text()), Ok(seat), "{key}");
                continue;
            }
            _ => panic!("{key}"),
        };
        assert_eq!(&written, text, "{key}");
    }
    for bytes in disk.sets.values() {
        let set = CardSet::from_bytes(bytes).unwrap();
        assert_eq!(&set.freeze().set.to_bytes(), bytes);
    }
    assert_eq!(
        (
            disk.journal.len(),
            device.library.sets().len(),
            device.notices
        ),
        (30, 3, vec![])
    );
}

#[test]
fn every_stored_thing_opens_as_it_did_and_plays_on() {
    for (key, expected) in entries(&sample_json("expected.json")["local"]) {
        let mut device = released_device();
        let route = Route::parse(expected["address"].as_str().unwrap_or("")).unwrap();
        let found = match (Key::parse(&key).unwrap(), route) {
            (Key::Settings, _) => continue,
            (_, Route::Game(id)) => {
                let mut game = caught_up(&id, &mut device);
                let found = shown(&game.table(&device));
                game.play_out(&mut device);
                found
            }
            (_, Route::Draft(id)) => {
                match Screen::<DraftSession>::open(&id, &mut device).view(&device) {
                    DraftPhase::Picking(view) => {
                        let pack = view
                            .pod
                            .pack
                            .iter()
                            .map(|shown| shown.card.clone())
                            .collect();
                        json!({ "pick": view.pod.pick, "packNames": names(&pack) })
                    }
                    DraftPhase::Bracket(view) => {
                        if view
                            .next
                            .as_ref()
                            .is_some_and(|next| next.in_progress.is_some())
                        {
                            assert!(play_bracket(&id, &mut device).champion.is_some());
                        }
                        let picks = view
                            .pool
                            .cards
                            .iter()
                            .map(|card| card.shown.card.clone())
                            .collect();
                        json!({ "champion": view.champion.as_ref().map(ToString::to_string), "pickNames": names(&picks) })
                    }
                }
            }
            (_, table) => match Player::arrive(table, device).view() {
                FriendView::Match(game) => shown(&game.table),
                FriendView::Lobby(lobby) => {
                    json!({ "invite": lobby.invitation.unwrap().rsplit('/').next() })
                }
                FriendView::Stopped(problem) => panic!("{key}: {problem:?}"),
            },
        };
        assert_shows(&found, &expected["shown"], text(&expected["label"]));
    }
}

/// `Card::number` is newer than these tables. The boosters that the audit deals again have it, and
/// the cards that were sealed and shown do not.
#[test]
fn each_saved_table_verifies_though_cards_have_gained_a_field() {
    assert!(
        crate::engine::cards::builtin::named("Granary Rat")
            .unwrap()
            .number
            .is_some()
    );
    let device = released_device();
    let guests = device
        .library
        .keys()
        .filter(|key| matches!(key, Key::Table { is_host: false, .. }));
    let mut verified = 0;
    for key in guests {
        let invite = device.library.load::<Seat>(key).unwrap().invite;
        let routes = [Route::Table(invite.room()), Route::Join(invite)];
        let mut players = routes.map(|route| Player::arrive(route, released_device()));
        friends::play_out(&mut players, &mut Rng::new(1));
        verified += players
            .iter()
            .filter(|player| matches!(player.game().verification, Verification::Verified { .. }))
            .count();
    }
    assert_eq!(verified, 8);
}

#[test]
fn seeded_links_and_daily_dates_deal_the_same_cards() {
    let deals = sample_json("deals.json");
    let all: Vec<_> = ["links", "dailies"]
        .iter()
        .flat_map(|kind| deals[kind].as_array().unwrap())
        .collect();
    assert_eq!(all.len(), 18);
    for deal in all {
        let device = &mut Device::new(1);
        device.now = deal["day"].as_u64().unwrap_or(0) * DAY_MS;
        let address = deal["query"].as_str().unwrap_or("?play=daily");
        let (id, _) = device.start_game(address);
        assert_shows(&shown(&caught_up(&id, device).table(device)), deal, address);
    }
}

#[test]
fn the_backup_the_links_and_the_half_laid_row_open() {
    let device = &mut Device::new(1);
    assert_eq!(import(&sample("backup.txt"), device), imported(32));
    for (_, link) in entries(&sample_json("links.json")) {
        let address = text(&link["address"]);
        assert_eq!(Route::parse(address).unwrap().to_string(), address);
    }

    let half_row = sample_json("half-row.json");
    let (site, id) = text(&half_row["url"]).split_once("?game=").unwrap();
    device.site = site.into();
    device.half_row = Some(text(&half_row["session"]["dvn.row"]).into());
    device.reload();
    let table = caught_up(&id.into(), device).table(device);
    let name = |place: &Place| match place {
        Place::Laid(laid) => json!(laid.card.name()),
        _ => Value::Null,
    };
    let lanes: Value = table.board.seats[table.board.facing]
        .row
        .iter()
        .map(|lane| name(&lane.place))
        .collect();
    assert_eq!(lanes, half_row["lanes"]);
}
