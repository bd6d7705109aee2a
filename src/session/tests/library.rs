use super::rig::{Device, Screen, file};
use crate::engine::cards::CardSet;
use crate::engine::play::Level;
use crate::formats::{BackupError, Unreadable};
use crate::import::tests::small_set;
use crate::session::history::{History, HistoryAction, Transfer};
use crate::session::home::Home;
use crate::session::library::{Change, Setting};
use crate::session::table::TableAction;
use crate::session::{Effect, Notice, Route, StorageFault};
use std::rc::Rc;

fn export(device: &mut Device) -> String {
    let mut history = Screen::<History>::open(&(), device);
    history.act(HistoryAction::Export, device);
    let Some(Effect::SaveBackup(text)) = history.log.pop() else {
        panic!("no backup")
    };
    text
}

pub fn import(backup: &str, device: &mut Device) -> Transfer {
    let mut history = Screen::<History>::open(&(), device);
    history.act(
        HistoryAction::Import(vec![file("backup.txt", backup)]),
        device,
    );
    let view = history.view(device);
    assert_eq!(view.games.len(), device.library.games().count());
    view.transfer.unwrap()
}

#[test]
fn what_storage_refuses_is_said_once_and_stays_in_play_and_in_backups() {
    let device = &mut Device::new(1);
    device.is_full = true;
    let (id, mut game) = device.start_game("?play=computer");
    game.play_out(device);
    assert_eq!(
        (&device.notices[..], device.stored.len()),
        (&[Notice::NotSaved(StorageFault::Full)][..], 0)
    );
    let elsewhere = &mut Device::new(2);
    import(&export(device), elsewhere);
    assert!(elsewhere.library.game(&id).unwrap().result().is_some());
}

#[test]
fn a_setting_does_not_undo_another_tabs() {
    let (first, second) = (&mut Device::new(1), &mut Device::new(2));
    first.change(Change::Setting(Setting::Level(Level::Expert)));
    second.follow(first);
    second.change(Change::Setting(Setting::Sound(false)));
    second.reload();
    let settings = second.library.settings();
    assert_eq!((settings.level, settings.muted), (Level::Expert, true));
}

#[test]
fn an_import_keeps_the_copy_that_has_gone_further() {
    let device = &mut Device::new(1);
    let (id, mut game) = device.start_game("?play=computer");
    let early = export(device);
    game.play_out(device);
    device.change(Change::PutSet(Rc::new(small_set())));
    let late = export(device);
    assert_eq!(
        import(&early, device),
        Transfer::Imported {
            items: 0,
            unreadable: 0
        }
    );

    let elsewhere = &mut Device::new(2);
    import(&early, elsewhere);
    assert_eq!(
        import(&late, elsewhere),
        Transfer::Imported {
            items: 2,
            unreadable: 0
        }
    );
    elsewhere.reload();
    assert!(
        elsewhere.library.game(&id).unwrap().result().is_some()
            && elsewhere.library.set("TST").is_some()
    );
}

#[test]
fn a_failed_import_names_its_cause() {
    let device = &mut Device::new(1);
    device.start_game("?play=computer");
    let (backup, full) = (export(device), &mut Device::new(2));
    full.is_full = true;
    assert_eq!(
        import(&backup, full),
        Transfer::NotAllStored {
            stored: 0,
            why: StorageFault::Full
        }
    );
    for (text, why) in [
        ("shopping list", BackupError::NotABackup),
        (&backup[..200], Unreadable::Damaged.into()),
    ] {
        assert_eq!(
            import(text, device),
            Transfer::Refused {
                file: "backup.txt".into(),
                why
            }
        );
    }
}

#[test]
fn what_cannot_be_read_is_named_left_alone_and_backed_up() {
    let device = &mut Device::new(1);
    for key in ["dvn.settings", "dvn.game.1", "dvn.run.1", "another site's"] {
        device.stored.insert(key.into(), "junk".into());
    }
    device.stored_sets.insert("OLD".into(), vec![1, 2]);
    device.reload();
    Screen::<Home>::open(&(), device);
    let why = Unreadable::Damaged;
    assert_eq!(
        device.notices,
        [
            Notice::SettingsNotRead(why),
            Notice::SetNotRead {
                code: "OLD".into(),
                why
            },
            Notice::LastGameNotRead(why)
        ]
    );
    assert_eq!(
        import(&export(device), &mut Device::new(2)),
        Transfer::Imported {
            items: 0,
            unreadable: 4
        }
    );
    assert_eq!((device.stored.len(), device.stored_sets.len()), (4, 1));
}

#[test]
fn a_removed_set_gives_way_to_the_built_in_one() {
    let device = &mut Device::new(1);
    device.change(Change::PutSet(Rc::new(CardSet {
        name: "Mine".into(),
        ..small_set()
    })));
    device.change(Change::Setting(Setting::Set("TST".into())));
    assert_eq!(device.library.chosen_set().name, "Mine");
    device.change(Change::RemoveSet("TST".into()));
    device.reload();
    assert_eq!(device.library.chosen_set().name, "Hollowmere");
}

#[test]
fn home_and_history_show_what_was_played() {
    let device = &mut Device::new(1);
    assert!(Screen::<Home>::open(&(), device).view(device).is_newcomer);
    let (lost, mut game) = device.start_game("?play=computer&level=easy&side=night");
    game.press(TableAction::Concede, device);
    let (unfinished, _) = device.start_game("?play=hotseat");
    assert_eq!(
        Screen::<Home>::open(&(), device).view(device).resume,
        Some(Route::Game(unfinished.clone()))
    );

    let mut history = Screen::<History>::open(&(), device);
    let (level, tallies) = history.view(device).results[0];
    assert_eq!(
        (level, tallies.0.map(|tally| tally.lost)),
        (Level::Easy, [0, 1])
    );
    history.act(HistoryAction::Remove(lost), device);
    assert_eq!(
        history
            .view(device)
            .games
            .iter()
            .map(|game| &game.id)
            .collect::<Vec<_>>(),
        [&unfinished]
    );
}
