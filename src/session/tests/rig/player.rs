//! A player who goes by the view alone.

use super::{Device, Screen};
use crate::engine::play::Gesture;
use crate::engine::rng::Rng;
use crate::engine::rules::Ask;
use crate::session::game::{GameAction, GameSession};
use crate::session::table::{Input, Prompt, Speech, TableAction, TableView};
use std::rc::Rc;

/// What to do next, if there is anything.
pub fn next_input(table: &TableView, rng: &mut Rng) -> Option<Input> {
    let action = match (&table.speech, table.ask) {
        _ if table.beat.is_some() => TableAction::Skip,
        _ if table.curtain.is_some() => TableAction::PassCurtain,
        _ if table.can_confirm => TableAction::Confirm,
        (Speech::Prompt(Prompt::Declare { options, .. }), _) => {
            TableAction::Declare(options[rng.below(options.len())].colour)
        }
        (_, Some(Ask::Pay)) if rng.coin() => TableAction::Keep,
        (_, Some(_)) => {
            let hand = table.board.seats[table.board.facing].hand.as_ref().unwrap();
            let free: Vec<_> = hand
                .cards
                .iter()
                .filter(|held| !held.laid && held.required != Some(false))
                .collect();
            TableAction::Arrange(Gesture::Lay(rng.pick(&free).card.id))
        }
        (_, None) => return None,
    };
    Some(Input {
        question: table.question,
        action,
    })
}

impl Screen<GameSession> {
    pub fn table(&self, device: &Device) -> Rc<TableView> {
        self.view(device).table
    }

    pub fn press(&mut self, action: TableAction, device: &mut Device) {
        let question = self.table(device).question;
        self.act(GameAction::Table(Input { question, action }), device);
    }

    /// One action, or the worker's turn. False once the game is over.
    pub fn play_on(&mut self, device: &mut Device, rng: &mut Rng) -> bool {
        let table = self.table(device);
        match next_input(&table, rng) {
            Some(input) => self.act(GameAction::Table(input), device),
            None if table.result.is_some() => return false,
            None => {
                assert!(!self.jobs.is_empty(), "nobody has anything to do");
                self.think(device);
            }
        }
        true
    }

    pub fn concede(&mut self, device: &mut Device) {
        self.press(TableAction::Concede, device);
        self.press(TableAction::Skip, device);
    }

    pub fn play_out(&mut self, device: &mut Device) {
        let rng = &mut Rng::new(device.now);
        while self.play_on(device, rng) {}
    }
}
