//! A whole game on one machine: it checks moves, and holds each until both sides have chosen.

use super::{
    Ask, BySide, Choice, Event, Illegal, MAX_HAND, Position, Private, Public, Row, Ruleset, Side,
    Table, View,
};
use crate::engine::cards::Token;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    packs: BySide<Vec<Token>>,
    position: Position,
    chosen: BySide<Option<Choice>>,
    rows: BySide<Vec<Row>>,
    events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Ruleset, packs: BySide<Vec<Token>>) -> Result<Self, Illegal> {
        if packs.0.iter().any(|pack| pack.len() > MAX_HAND) {
            return Err(Illegal::HandTooLarge);
        }
        Ok(Self {
            position: Position::new(rules, BySide::new(|side| &packs[side][..])),
            packs,
            chosen: BySide::default(),
            rows: BySide::default(),
            events: Vec::new(),
        })
    }

    pub fn table(&self) -> &Table {
        &self.position.table
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Both hands, for judging a finished game. No seat may be shown this during play.
    pub fn open_position(&self) -> (Position, BySide<&[Token]>) {
        (self.position, BySide::new(|side| &self.packs[side][..]))
    }

    /// The question that `side` has yet to answer.
    pub fn ask(&self, side: Side) -> Option<Ask> {
        self.table()
            .ask(side)
            .filter(|_| self.chosen[side].is_none())
    }

    /// The first side with a question to answer, until the game is over.
    pub fn to_move(&self) -> Option<Side> {
        Side::find(|side| self.ask(side).is_some())
    }

    pub fn choose(&mut self, side: Side, choice: Choice) -> Result<(), Illegal> {
        self.position.hands[side].check(self.open_question(side)?, choice)?;
        self.chosen[side] = Some(choice);
        if self.to_move().is_none() {
            let choices = std::mem::take(&mut self.chosen);
            for side in Side::BOTH {
                if let Some(Choice::Row(row)) = choices[side] {
                    self.rows[side].push(row);
                }
            }
            let packs = BySide::new(|side| &self.packs[side][..]);
            self.position
                .step(choices, packs, &mut |event| self.events.push(event));
        }
        Ok(())
    }

    pub fn open_question(&self, side: Side) -> Result<Ask, Illegal> {
        match self.ask(side) {
            Some(ask) => Ok(ask),
            None if self.table().is_over() => Err(Illegal::GameOver),
            None if self.chosen[side].is_some() => Err(Illegal::AlreadyChosen(side)),
            None => Err(Illegal::NotAsked(side)),
        }
    }

    pub fn concede(&mut self, side: Side) -> Result<(), Illegal> {
        if self.table().is_over() {
            return Err(Illegal::GameOver);
        }
        self.chosen = BySide::default();
        self.position
            .table
            .concede(side, &mut |event| self.events.push(event));
        Ok(())
    }

    pub fn public(&self) -> Public {
        Public {
            table: self.position.table,
            dealt: BySide::new(|side| self.packs[side].len() as u8),
            events: self.events.clone(),
        }
    }

    pub fn private(&self, side: Side) -> Private {
        Private {
            side,
            pack: self.packs[side].clone(),
            hand: self.position.hands[side],
            rows: self.rows[side].clone(),
            chosen: self.chosen[side],
        }
    }

    pub fn view(&self, side: Side) -> View {
        View {
            public: self.public(),
            own: self.private(side),
        }
    }
}
