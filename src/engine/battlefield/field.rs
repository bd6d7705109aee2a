//! The battlefield's state, and what each step does to it.

use super::creature::{self, Ability};
use super::{Cause, Note, Permanent, Player, Refusal, Spell, Step, upkeep::Upkeep};
use crate::engine::cards::{Card, Trigger};
use crate::engine::rules::Side;
use std::rc::Rc;

/// A copied Alpha makes Wolves without end, and every upkeep visits every permanent.
const MAX_PERMANENTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Battlefield {
    pub turns_ended: u32,
    pub active: Player,
    /// Neither day nor night until a daybound card appears.
    pub sky: Option<Side>,
    pub spells: [u32; 2],
    pub spells_last_turn: [u32; 2],
    pub in_upkeep: bool,
    pub permanents: Vec<Permanent>,
    pub log: Vec<Note>,
}

impl Battlefield {
    /// Plays a step. A refused step changes nothing.
    pub fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        match step {
            Step::Spell(by) => self.cast(*by, Spell::Unnamed),
            Step::Cast { by, id, card } => {
                self.check_room(id)?;
                let name = card.name().into();
                self.cast(*by, Spell::Creature { name });
                self.enter(*by, id, card.clone());
            }
            Step::Clone { by, id, of } => {
                let copy = self.copy(*by, id, of)?;
                let of = copy.face().name.clone();
                self.cast(*by, Spell::Clone { of });
                self.permanents.push(Permanent {
                    has_both_faces: false,
                    is_token: false,
                    ..copy
                });
            }
            Step::Token { by, id, of } => {
                let copy = self.copy(*by, id, of)?;
                self.log.push(Note::TokenCopied {
                    by: *by,
                    name: copy.face().name.clone(),
                    has_both_faces: copy.has_both_faces,
                });
                self.permanents.push(Permanent {
                    is_token: true,
                    ..copy
                });
            }
            Step::Bounce(id) => {
                let gone = self.permanents.remove(self.find(id)?);
                self.log.push(gone.return_to_hand());
            }
            Step::Pay(id) => self.pay(id)?,
            Step::Next => self.next_turn()?,
        }
        self.in_upkeep = matches!(step, Step::Next | Step::Pay(_));
        Ok(())
    }

    /// The cost that this permanent's controller may pay now, or why they may not.
    pub fn price<'a>(&self, permanent: &'a Permanent) -> Result<&'a str, Refusal> {
        let name = permanent.face().name.clone();
        let Some(Trigger::Upkeep(cost)) = permanent.card.trigger() else {
            return Err(Refusal::NoCost { name });
        };
        if !self.in_upkeep || permanent.controller != self.active {
            return Err(Refusal::NotOwnUpkeep { name });
        }
        if permanent.paid {
            return Err(Refusal::AlreadyPaid { name });
        }
        Ok(cost)
    }

    /// The +1/+1 bonuses that other permanents give this one.
    pub fn bonus(&self, permanent: &Permanent) -> i32 {
        let leads = |ability: &&Ability| match ability {
            Ability::Leads(types) => types
                .iter()
                .any(|kind| permanent.face().has_type(kind.printed())),
            _ => false,
        };
        let allies = self.permanents.iter();
        let allies =
            allies.filter(|p| p.controller == permanent.controller && p.id != permanent.id);
        allies.flat_map(Permanent::abilities).filter(leads).count() as i32
    }

    /// Power and toughness as they stand, such as `3/3`. A `*` keeps its bonus beside it.
    pub fn stats(&self, permanent: &Permanent) -> String {
        let bonus = self.bonus(permanent);
        let raised = |printed: &str| match printed.parse::<i32>() {
            Ok(number) => number.saturating_add(bonus).to_string(),
            Err(_) if bonus > 0 => format!("{printed}+{bonus}"),
            Err(_) => printed.into(),
        };
        let printed = permanent.face().stats.split_once('/');
        printed
            .map(|(p, t)| format!("{}/{}", raised(p), raised(t)))
            .unwrap_or_default()
    }

    fn find(&self, id: &str) -> Result<usize, Refusal> {
        let found = self
            .permanents
            .iter()
            .position(|permanent| permanent.id == id);
        found.ok_or_else(|| Refusal::UnknownId { id: id.into() })
    }

    fn check_space(&self, more: usize) -> Result<(), Refusal> {
        if self.permanents.len() + more > MAX_PERMANENTS {
            return Err(Refusal::Full {
                limit: MAX_PERMANENTS,
            });
        }
        Ok(())
    }

    fn check_room(&self, id: &str) -> Result<(), Refusal> {
        if self.find(id).is_ok() {
            return Err(Refusal::IdTaken { id: id.into() });
        }
        self.check_space(1)
    }

    fn cast(&mut self, by: Player, spell: Spell) {
        self.spells[by as usize] += 1;
        self.log.push(Note::Cast { by, spell });
    }

    fn enter(&mut self, controller: Player, id: &str, card: Rc<Card>) {
        let daybound = card.trigger() == Some(&Trigger::Daybound);
        if daybound && self.sky.is_none() {
            self.sky = Some(Side::Day);
            self.log.push(Note::FirstDay);
        }
        let night_face = daybound && self.sky == Some(Side::Night);
        if night_face {
            let name = card.face(true).name.clone();
            self.log.push(Note::EnteredAtNight { name });
        }
        self.permanents.push(Permanent {
            id: id.into(),
            controller,
            night_face,
            has_both_faces: card.back.is_some(),
            is_token: !card.is_playable(),
            paid: false,
            card,
        });
    }

    fn copy(&self, controller: Player, id: &str, of: &str) -> Result<Permanent, Refusal> {
        self.check_room(id)?;
        Ok(Permanent {
            id: id.into(),
            controller,
            ..self.permanents[self.find(of)?].clone()
        })
    }

    fn pay(&mut self, id: &str) -> Result<(), Refusal> {
        let at = self.find(id)?;
        let cause = Cause::Paid {
            by: self.active,
            cost: self.price(&self.permanents[at])?.into(),
        };
        let permanent = &mut self.permanents[at];
        permanent.paid = true;
        self.log.push(permanent.transform(cause));
        Ok(())
    }

    fn next_turn(&mut self) -> Result<(), Refusal> {
        let ending = self.active;
        let calls =
            |p: &&Permanent| p.controller == ending && p.abilities().contains(&Ability::CallsWolf);
        let callers: Vec<_> = self
            .permanents
            .iter()
            .filter(calls)
            .map(|p| p.face().name.clone())
            .collect();
        self.check_space(callers.len())?;
        for (nth, caller) in callers.into_iter().enumerate() {
            self.log.push(Note::WolfCalled { caller });
            self.enter(
                ending,
                &format!(" {}.{nth}", self.turns_ended),
                creature::wolf_token(),
            );
        }
        self.turns_ended += 1;
        self.active = ending.other();
        self.spells_last_turn = std::mem::take(&mut self.spells);
        self.log.push(Note::TurnBegan {
            number: self.turns_ended + 1,
            active: self.active,
        });
        let sky_turned = self.turn_sky(ending);
        self.begin_upkeep(sky_turned);
        Ok(())
    }

    fn turn_sky(&mut self, by: Player) -> bool {
        let Some(sky) = self.sky else { return false };
        let spells = self.spells_last_turn[by as usize];
        let turns = match sky {
            Side::Day => spells == 0,
            Side::Night => spells >= 2,
        };
        if turns {
            let sky = sky.other();
            self.sky = Some(sky);
            self.log.push(Note::SkyTurned { sky, by, spells });
        } else {
            self.log.push(Note::SkyStayed { sky, by, spells });
        }
        turns
    }

    fn begin_upkeep(&mut self, sky_turned: bool) {
        let upkeep = Upkeep {
            active: self.active,
            spells_last_turn: self.spells_last_turn,
            sky: self.sky.unwrap_or_default(),
            sky_turned,
        };
        for permanent in &mut self.permanents {
            permanent.paid = false;
            if let Some(note) = upkeep.visit(permanent) {
                self.log.push(note);
            }
        }
    }
}
