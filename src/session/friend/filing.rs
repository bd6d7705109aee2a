//! Puts a table's finished game into the history.

use crate::engine::play::{LocalGame, Setup};
use crate::peer::Peer;
use crate::saved::{GameResult, Occasion, SavedGame, Sequel};
use crate::session::library::Key;
use crate::session::{Step, World};

/// Its result at once, and the whole game when it has been verified. The id comes from the seat,
/// so two tabs file one game.
pub fn file(peer: &mut Peer, step: &mut Step) {
    let seat = &peer.seat;
    let (None, Some(began), Ok(Some(progress))) = (&seat.filed, seat.began, seat.progress()) else {
        return;
    };
    let id = World::id_at(began, seat.tag());
    let (table, occasion) = (
        progress.perspective.table(),
        Occasion::Friend(seat.their_name.clone()),
    );
    if let Some(Ok(record)) = seat.verdict(peer.set()) {
        let setup = Setup {
            rules: record.rules,
            ..Setup::default()
        };
        let local = LocalGame {
            record,
            setup,
            first_seat: progress.side,
            seed: 0,
        };
        let game = SavedGame {
            local,
            shown: u32::MAX,
            occasion,
        };
        step.save(Key::Game(id.clone()), &game);
        peer.seat.filed = Some(id);
    } else if table.is_over() {
        let result = GameResult {
            variant: progress.perspective.variant,
            side: progress.side,
            computer: None,
            occasion,
            winner: table.leader(),
            score: table.score,
            was_played: seat.has_chosen(),
            was_conceded: table.conceded.is_some(),
            sequel: Sequel::None,
        };
        if step.world.library.result(&id) != Some(&result) {
            step.save(Key::Result(id), &result);
        }
    }
}
