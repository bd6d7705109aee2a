use super::rig::{Device, Screen, next_input};
use crate::engine::cards::builtin;
use crate::engine::rng::Rng;
use crate::peer::{Emote, Rematch};
use crate::session::friend::{
    Arrival, FriendAction, FriendSession, FriendView, LobbyStatus, LobbyView, MatchView, NewTable,
    NewTableAction, Opponent, Verification,
};
use crate::session::library::{Change, Setting};
use crate::session::table::{Input, TableAction};
use crate::session::{Effect, Message, RelayNews, Route, Who};
use std::rc::Rc;

pub struct Player {
    pub device: Device,
    arrival: Arrival,
    screen: Screen<FriendSession>,
}

impl Player {
    pub fn arrive(route: Route, mut device: Device) -> Self {
        let arrival = match route {
            Route::Table(room) => Arrival::Host(room),
            Route::Join(invite) => Arrival::Guest(invite),
            other => panic!("{other:?}"),
        };
        let screen = Screen::open(&arrival, &mut device);
        let mut player = Self {
            device,
            arrival,
            screen,
        };
        player.tell(Message::Relay(RelayNews::Up));
        player
    }

    fn reload(&mut self) {
        self.device.reload();
        self.screen = Screen::open(&self.arrival, &mut self.device);
        self.tell(Message::Relay(RelayNews::Up));
    }

    fn tell(&mut self, message: Message<FriendAction>) {
        self.screen.tell(message, &mut self.device);
    }

    fn act(&mut self, action: FriendAction) {
        self.tell(Message::Act(action));
    }

    pub fn view(&self) -> FriendView {
        self.screen.view(&self.device)
    }

    fn lobby(&self) -> LobbyView {
        let FriendView::Lobby(lobby) = self.view() else {
            panic!("not in the lobby")
        };
        lobby
    }

    pub fn game(&self) -> MatchView {
        let FriendView::Match(game) = self.view() else {
            panic!("not in a game")
        };
        game
    }

    fn wait(&mut self, milliseconds: u64) {
        let until = self.device.now + milliseconds;
        while self.device.now < until {
            self.screen.ring(&mut self.device);
        }
    }

    fn outbox(&mut self) -> Vec<Vec<u8>> {
        let sent = |effect| match effect {
            Effect::Send(bytes) => Some(bytes),
            _ => None,
        };
        self.screen.log.drain(..).filter_map(sent).collect()
    }
}

/// Delivers messages until neither has more to say.
fn exchange([host, guest]: &mut [Player; 2]) {
    loop {
        let (to_guest, to_host) = (host.outbox(), guest.outbox());
        if to_guest.is_empty() && to_host.is_empty() {
            return;
        }
        to_guest
            .into_iter()
            .for_each(|bytes| guest.tell(Message::Relay(RelayNews::Heard(bytes))));
        to_host
            .into_iter()
            .for_each(|bytes| host.tell(Message::Relay(RelayNews::Heard(bytes))));
    }
}

/// With lost messages and reloads on the way.
pub fn play_out(players: &mut [Player; 2], rng: &mut Rng) {
    for _ in 0..2000 {
        if players
            .iter()
            .all(|player| player.game().review.is_some() && player.game().table.result.is_some())
        {
            return;
        }
        let player = &mut players[rng.below(2)];
        match (next_input(&player.game().table, rng), rng.below(12)) {
            (_, 0) => player.reload(),
            (Some(input), _) => player.act(FriendAction::Table(input)),
            (None, _) => player.wait(3000),
        }
        if rng.below(6) == 0 {
            player.outbox();
        }
        exchange(players);
    }
    panic!("the game is stuck");
}

fn seat_guest(host: Player, seed: u64) -> [Player; 2] {
    let link = host.lobby().invitation.unwrap();
    let route = Route::parse(link.strip_prefix(&host.device.site).unwrap()).unwrap();
    let mut players = [host, Player::arrive(route, Device::new(seed))];
    exchange(&mut players);
    players
}

fn open_table(rules: &str, seed: u64) -> Player {
    let mut device = Device::new(seed);
    let route = device.start(&format!("?play=friend&rules={rules}&relay=ws://relay.test"));
    Player::arrive(route, device)
}

#[test]
fn two_sessions_play_a_verified_game_and_a_rematch() {
    for (seed, rules) in (0..6).zip(["classic", "full-moon"].into_iter().cycle()) {
        let (mut players, rng) = (
            seat_guest(open_table(rules, seed), seed + 100),
            &mut Rng::new(seed),
        );
        for games in 1..=2 {
            play_out(&mut players, rng);
            let [host, guest] = players.each_ref().map(|player| {
                assert_eq!(
                    player.game().verification,
                    Verification::Verified {
                        packs_on_trust: false
                    }
                );
                assert_eq!(player.device.library.games().count(), games);
                player.device.library.games().next().unwrap().1.local
            });
            assert_eq!(
                (&host.record, host.first_seat.other()),
                (&guest.record, guest.first_seat)
            );
            players[0].act(FriendAction::Rematch);
            exchange(&mut players);
            assert_eq!(
                players.each_ref().map(|player| player.game().rematch),
                [Rematch::Asked, Rematch::Offered]
            );
            players[1].act(FriendAction::Rematch);
            exchange(&mut players);
        }
    }
}

#[test]
fn a_choice_is_saved_before_it_is_sent_and_only_once() {
    let ([mut host, _], rng) = (seat_guest(open_table("classic", 1), 2), &mut Rng::new(1));
    while !host.game().table.can_confirm {
        host.act(FriendAction::Table(
            next_input(&host.game().table, rng).unwrap(),
        ));
    }
    host.screen.log.clear();
    let confirm = Input {
        question: host.game().table.question,
        action: TableAction::Confirm,
    };
    host.act(FriendAction::Table(confirm));
    host.act(FriendAction::Table(confirm));
    assert!(matches!(
        host.screen.log[..],
        [Effect::Store(Change::Put(..)), Effect::Send(_)]
    ));
}

#[test]
fn names_emotes_and_absence_are_shown() {
    let mut host = open_table("classic", 1);
    host.device
        .change(Change::Setting(Setting::Name("Ada".into())));
    host.wait(3000);
    let mut players = seat_guest(host, 2);
    players[0].act(FriendAction::Emote(Emote::Howl));
    exchange(&mut players);
    let [_, mut guest] = players;
    let game = guest.game();
    let board = &game.table.board;
    assert_eq!(
        board.seats[board.facing.other()].who,
        Who::Friend("Ada".into())
    );
    assert_eq!(
        (game.opponent, game.emote),
        (Opponent::Thinking, Some(Emote::Howl))
    );
    guest.wait(10_000);
    assert_eq!(
        (guest.game().opponent, guest.game().emote),
        (Opponent::Away, None)
    );
}

#[test]
fn a_lost_relay_is_reported_only_after_a_while() {
    let mut host = open_table("classic", 1);
    assert_eq!(host.lobby().status, LobbyStatus::WaitingForGuest);
    host.tell(Message::Relay(RelayNews::Down));
    assert_eq!(host.lobby().status, LobbyStatus::Calling);
    host.wait(6000);
    assert_eq!(host.lobby().status, LobbyStatus::NoRelay);
}

#[test]
fn a_typed_pack_is_pledged_once() {
    let mut device = Device::new(1);
    let mut form = Screen::<NewTable>::open(&(), &mut device);
    form.act(NewTableAction::OwnPacks(true), &mut device);
    form.act(NewTableAction::Open, &mut device);
    let mut players = seat_guest(Player::arrive(form.went.unwrap(), device), 2);
    assert_eq!(players[1].lobby().status, LobbyStatus::WaitingForPacks);
    let pack = |name| vec![builtin::named(name).unwrap(); 4];
    for player in &mut players {
        player.act(FriendAction::UsePack(pack("Chimney Imp")));
        player.act(FriendAction::UsePack(pack("Granary Rat")));
    }
    exchange(&mut players);
    play_out(&mut players, &mut Rng::new(1));
    assert_eq!(
        players[0].game().verification,
        Verification::Verified {
            packs_on_trust: true
        }
    );
    let record = players[0]
        .device
        .library
        .games()
        .next()
        .unwrap()
        .1
        .local
        .record;
    assert!(
        record
            .packs
            .0
            .iter()
            .flatten()
            .map(Rc::as_ref)
            .all(|card| card.name() == "Chimney Imp")
    );
}
