use super::rig::{Device, Screen, file};
use crate::engine::cards::Origin;
use crate::import::services::SetName;
use crate::session::cards::{
    ImportAction, ImportFault, ImportStatus, List, ListAction, ListEditor, OwnCards,
    OwnCardsAction, Plan, SetImport,
};
use crate::session::library::{Change, TextBox};
use crate::session::{Effect, FetchError, Message};
use serde_json::{Value, json};
use std::rc::Rc;

/// Two invented sets, of which the second borrows from the first.
fn mtgjson(url: &str) -> Option<Value> {
    let card = |id: &str| json!({ "uuid": id, "name": id, "layout": "normal", "colors": ["R"] });
    let booster = json!({ "play": {
        "sourceSetCodes": ["CON"],
        "boosters": [{ "weight": 1, "contents": { "all": 2 } }],
        "sheets": { "all": { "cards": { "Own": 1, "Lent": 1 } } },
    } });
    let data = match url.strip_prefix("https://mtgjson.com/api/v5/")? {
        "SetList.json" => json!([{ "code": "CON", "name": "First" }]),
        "CON_.json" => json!({ "code": "CON", "name": "First", "cards": [card("Lent")] }),
        "TWO.json" => {
            json!({ "code": "TWO", "name": "Second", "cards": [card("Own")], "booster": booster })
        }
        _ => return None,
    };
    Some(json!({ "data": data }))
}

fn fetch(code: &str, device: &mut Device) -> Screen<SetImport> {
    fetch_by(ImportAction::Fetch, code, device)
}

fn fetch_by(
    way: fn(SetName) -> ImportAction,
    code: &str,
    device: &mut Device,
) -> Screen<SetImport> {
    let mut import = Screen::<SetImport>::open(&(), device);
    let wanted = way(SetName {
        code: code.into(),
        name: code.into(),
    });
    import.act(wanted.clone(), device);
    import.act(wanted, device);
    while let Some(effect) = import.log.pop() {
        if let Effect::Fetch(ticket, url) = effect {
            let body = mtgjson(&url).map(|body| file(&url, body.to_string()));
            import.tell(
                Message::Fetched(ticket, body.ok_or(FetchError::NotFound)),
                device,
            );
            import.think(device);
        }
    }
    import
}

#[test]
fn a_fetched_set_brings_its_lender_and_is_chosen() {
    let device = &mut Device::new(1);
    let status = fetch("TWO", device).view(device).status;
    assert_eq!(
        status,
        ImportStatus::Ready {
            name: "Second".into(),
            origin: Origin::Printed
        }
    );
    device.reload();
    assert_eq!(
        (
            device.library.chosen_set().name.as_str(),
            device.library.sets().len()
        ),
        ("Second", 3)
    );
}

#[test]
fn a_set_that_is_fetched_for_its_text_is_not_chosen_and_brings_no_lender() {
    for code in ["CON", "TWO"] {
        let device = &mut Device::new(1);
        let import = fetch_by(ImportAction::FetchText, code, device);
        assert_eq!(import.view(device).status, ImportStatus::HasText);
        let library = &device.library;
        assert_eq!(
            (&*library.chosen_set().name, library.sets().len()),
            ("Hollowmere", 2)
        );
    }
}

#[test]
fn a_failed_fetch_offers_the_file_and_a_bad_file_does_not_stop_the_next() {
    let device = &mut Device::new(1);
    let mut import = fetch("NONE", device);
    assert_eq!(
        import.view(device).by_hand.unwrap(),
        "https://mtgjson.com/api/v5/NONE.json"
    );
    let good = mtgjson("https://mtgjson.com/api/v5/CON_.json")
        .unwrap()
        .to_string();
    import.act(
        ImportAction::Read(vec![file("empty", ""), file("good", good)]),
        device,
    );
    import.act(ImportAction::MoveOn, device);
    import.think(device);
    let ImportStatus::Failed(faults) = import.view(device).status else {
        panic!("no fault")
    };
    assert!(matches!(&faults[..], [ImportFault::File { name, .. }] if name == "empty"));
    assert_eq!(device.library.chosen_set().name, "First");
}

pub fn typed(text: &str, editor: &mut Screen<ListEditor>, device: &mut Device) -> List {
    editor.act(ListAction::Write(text.into()), device);
    editor.ring(device);
    editor.think(device);
    editor.view(device).list
}

#[test]
fn a_list_shows_its_latest_text_and_is_read_again_when_a_set_comes() {
    let device = &mut Device::new(1);
    let mut editor = Screen::<ListEditor>::open(&TextBox::OwnPack, device);
    editor.act(ListAction::Write("9 Granary Rat".into()), device);
    editor.ring(device);
    assert_eq!(
        typed("2 Granary Rat\nDay Wolf", &mut editor, device).size(),
        2
    );
    device.change(Change::PutSet(Rc::new(crate::import::tests::small_set())));
    editor.tell(Message::LibraryChanged, device);
    editor.think(device);
    assert_eq!(editor.view(device).list.size(), 3);
}

#[test]
fn the_same_long_list_twice_is_one_cube() {
    let device = &mut Device::new(1);
    for _ in 0..2 {
        let list = typed(
            "20 Granary Rat\n10 Chimney Imp",
            &mut Screen::open(&TextBox::OwnPack, device),
            device,
        );
        let mut cards = Screen::<OwnCards>::open(&(), device);
        cards.act(OwnCardsAction::Mine(list), device);
        assert_eq!(cards.view(device).plan, Plan::Cube(30));
        cards.act(
            OwnCardsAction::Play {
                against_computer: true,
                unnamed_cube: "Cube".into(),
            },
            device,
        );
        device.reload();
    }
    assert_eq!(device.disk().sets.len(), 1);
    assert_eq!(device.games().len(), 2);
}
