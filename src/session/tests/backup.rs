use super::library::disk_with_games;
use super::rig::{Device, Screen, file};
use crate::formats::{BackupError, Unreadable};
use crate::import::tests::small_set;
use crate::session::backup::{BackupAction, BackupSession, Transfer};
use crate::session::library::{Change, LibraryMessage, Setting};
use crate::session::{Effect, StorageFault};
use std::rc::Rc;

pub fn export(device: &mut Device) -> String {
    let mut screen = Screen::<BackupSession>::open(&(), device);
    screen.act(BackupAction::Export, device);
    let Some(Effect::SaveBackup(text)) = screen.log.pop() else {
        panic!("no backup")
    };
    text
}

fn importing(backup: &str, device: &mut Device) -> Screen<BackupSession> {
    let mut screen = Screen::<BackupSession>::open(&(), device);
    screen.act(
        BackupAction::Import(vec![file("backup.txt", backup)]),
        device,
    );
    screen
}

pub fn import(backup: &str, device: &mut Device) -> Transfer {
    importing(backup, device).view(device).transfer.unwrap()
}

pub fn imported(items: usize) -> Transfer {
    Transfer::Imported {
        items,
        unreadable: 0,
        newer_here: 0,
    }
}

#[test]
fn an_import_keeps_the_copy_that_has_gone_further() {
    let device = &mut Device::new(1);
    let (id, mut game) = device.start_game("?play=computer");
    let early = export(device);
    game.play_out(device);
    device.change(Change::PutSet(Rc::new(small_set())));
    device.reload();
    assert_eq!(import(&early, device), imported(0));

    let elsewhere = &mut Device::new(2);
    import(&early, elsewhere);
    assert_eq!(import(&export(device), elsewhere), imported(2));
    elsewhere.reload();
    assert!(elsewhere.game(&id).is_over() && elsewhere.library.set("TST").is_some());
}

#[test]
fn a_backup_that_the_journal_could_not_hold_arrives_whole() {
    let device = &mut Device::with(disk_with_games(1008), 1);
    device.change(Change::PutSet(Rc::new(small_set())));
    let (today, _) = device.start_game("?play=daily");
    let elsewhere = &mut Device::new(2);
    elsewhere.disk().is_journal_full = true;
    assert_eq!(import(&export(device), elsewhere), imported(1010));
    elsewhere.reload();
    assert_eq!(elsewhere.games().len(), 1009);
    assert!(!elsewhere.game(&today).is_over() && elsewhere.library.set("TST").is_some());
    assert_eq!(elsewhere.notices, []);
}

#[test]
fn an_import_takes_the_name_and_the_relay_only_when_asked() {
    let named = |name: &str| {
        let mut device = Device::new(1);
        device.change(Change::Setting(Setting::Name(name.into())));
        device.change(Change::Setting(Setting::Relay(format!("ws://{name}"))));
        device
    };
    let name_and_relay = |device: &Device| {
        let settings = device.library.settings();
        format!("{} {}", settings.name, settings.relay)
    };
    let device = &mut named("ada");
    let mut screen = importing(&export(&mut named("bo")), device);
    assert_eq!(name_and_relay(device), "ada ws://ada");
    assert!(screen.view(device).offers_settings);
    screen.act(BackupAction::UseItsSettings, device);
    assert_eq!(name_and_relay(device), "bo ws://bo");
}

#[test]
fn an_export_holds_what_is_only_in_memory_though_the_database_never_answers() {
    let device = &mut Device::new(1);
    device.is_slow = true;
    device.reload();
    device.tell(LibraryMessage::Overdue);
    device.change(Change::PutSet(Rc::new(small_set())));
    device.start_game("?play=computer");
    let gap = device.look_at::<BackupSession>().gap;
    assert_eq!(gap, Some(StorageFault::Silent));
    assert_eq!(import(&export(device), &mut Device::new(2)), imported(2));
}

#[test]
fn a_failed_import_names_its_cause() {
    let device = &mut Device::new(1);
    device.start_game("?play=computer");
    let (backup, full) = (export(device), &mut Device::new(2));
    full.disk().set_full(true);
    let refusal = importing(&backup, full).view(full).refusal;
    assert_eq!((refusal, full.games().len()), (Some(StorageFault::Full), 1));
    for (text, why) in [
        ("shopping list", BackupError::NotABackup),
        (&backup[..200], Unreadable::Damaged.into()),
    ] {
        let file = "backup.txt".into();
        assert_eq!(import(text, device), Transfer::Refused { file, why });
    }
}
