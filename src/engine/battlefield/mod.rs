//! Double-faced cards as Magic plays them: turns, spell counts, upkeeps and copies.

pub mod creature;
mod note;
mod step;
#[cfg(test)]
mod tests;

pub use note::{Note, Tone};
pub use step::{Player, Step};

use crate::engine::cards::{Card, Face, Trigger};
use crate::engine::rules::Side;
use creature::Ability;
use std::rc::Rc;

/// A copied Alpha makes Wolves without end, and every upkeep visits every permanent.
pub const MAX_PERMANENTS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Permanent {
    pub id: String,
    pub controller: Player,
    pub card: Rc<Card>,
    pub night_face: bool,
    /// False for a Clone, which has the face that it copied and no other.
    pub has_both_faces: bool,
    pub is_token: bool,
    paid: bool,
}

impl Permanent {
    pub fn face(&self) -> &Face {
        self.card.face(self.night_face)
    }

    pub fn abilities(&self) -> &'static [Ability] {
        creature::abilities(&self.face().name)
    }

    /// Made by an ability, where every other permanent's id was chosen by a step.
    pub fn is_unnamed(&self) -> bool {
        self.id.starts_with(' ')
    }

    fn transform_if(&mut self, triggered: bool, why: &str) -> Note {
        let before = self.face().name.clone();
        let (tone, text) = match (triggered, self.has_both_faces) {
            (false, _) => (Tone::Stayed, format!("{before} stays: {why}.")),
            (true, false) => (
                Tone::Stayed,
                format!(
                    "The copy of {before} stays, though {why}: a card with one face never transforms."
                ),
            ),
            (true, true) => {
                self.night_face = !self.night_face;
                (
                    Tone::Turned,
                    format!("{before} transforms into {}: {why}.", self.face().name),
                )
            }
        };
        Note { tone, text }
    }
}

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
    pub fn play(&mut self, step: &Step) -> Result<(), String> {
        match step {
            Step::Spell(by) => self.cast(*by, "a spell"),
            Step::Cast { by, id, card } => {
                self.check_room(id)?;
                self.cast(*by, card.name());
                self.enter(*by, id, card.clone());
            }
            Step::Clone { by, id, of } => {
                let copy = self.copy(*by, id, of)?;
                self.cast(*by, &format!("Clone, copying {}", copy.face().name));
                self.permanents.push(Permanent {
                    has_both_faces: false,
                    is_token: false,
                    ..copy
                });
            }
            Step::Token { by, id, of } => {
                let copy = self.copy(*by, id, of)?;
                let faces = if copy.has_both_faces {
                    "both faces"
                } else {
                    "one face"
                };
                let (who, name) = (by.name(), &copy.face().name);
                self.say(
                    Tone::Plain,
                    format!(
                        "{who} makes a token copy of {name}, with {faces}. That is not a spell."
                    ),
                );
                self.permanents.push(Permanent {
                    is_token: true,
                    ..copy
                });
            }
            Step::Bounce(id) => self.bounce(id)?,
            Step::Pay(id) => self.pay(id)?,
            Step::Next => self.next_turn()?,
        }
        self.in_upkeep = matches!(step, Step::Next | Step::Pay(_));
        Ok(())
    }

    /// The cost that this permanent's controller may pay now, or why they may not.
    pub fn price<'a>(&self, permanent: &'a Permanent) -> Result<&'a str, String> {
        let name = &permanent.face().name;
        match permanent.card.trigger() {
            Some(Trigger::Upkeep(_)) if !self.in_upkeep || permanent.controller != self.active => {
                Err(format!(
                    "{name} can be paid for only in its controller's own upkeep"
                ))
            }
            Some(Trigger::Upkeep(_)) if permanent.paid => {
                Err(format!("{name} has been paid for once this upkeep"))
            }
            Some(Trigger::Upkeep(cost)) => Ok(cost),
            _ => Err(format!("{name} has no cost to transform")),
        }
    }

    /// The +1/+1 bonuses that other permanents give this one.
    pub fn bonus(&self, permanent: &Permanent) -> i32 {
        let leads = |ability: &&Ability| match ability {
            Ability::Leads(types) => types.iter().any(|kind| permanent.face().has_type(kind)),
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

    fn say(&mut self, tone: Tone, text: String) {
        self.log.push(Note { tone, text });
    }

    fn find(&self, id: &str) -> Result<usize, String> {
        let found = self
            .permanents
            .iter()
            .position(|permanent| permanent.id == id);
        found.ok_or_else(|| format!("nothing on the battlefield has the id {id:?}"))
    }

    fn check_space(&self, more: usize) -> Result<(), String> {
        if self.permanents.len() + more > MAX_PERMANENTS {
            return Err(format!(
                "the battlefield holds at most {MAX_PERMANENTS} permanents"
            ));
        }
        Ok(())
    }

    fn check_room(&self, id: &str) -> Result<(), String> {
        if self.find(id).is_ok() {
            return Err(format!("the id {id:?} is taken"));
        }
        self.check_space(1)
    }

    fn cast(&mut self, by: Player, what: &str) {
        self.spells[by as usize] += 1;
        self.say(Tone::Plain, format!("{} casts {what}.", by.name()));
    }

    fn enter(&mut self, controller: Player, id: &str, card: Rc<Card>) {
        let daybound = card.trigger() == Some(&Trigger::Daybound);
        if daybound && self.sky.is_none() {
            self.sky = Some(Side::Day);
            self.say(
                Tone::Turned,
                "A daybound card has appeared, so it becomes day.".into(),
            );
        }
        let night_face = daybound && self.sky == Some(Side::Night);
        if night_face {
            self.say(
                Tone::Turned,
                format!("It is night, so it enters as {}.", card.face(true).name),
            );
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

    fn copy(&self, controller: Player, id: &str, of: &str) -> Result<Permanent, String> {
        self.check_room(id)?;
        Ok(Permanent {
            id: id.into(),
            controller,
            ..self.permanents[self.find(of)?].clone()
        })
    }

    fn bounce(&mut self, id: &str) -> Result<(), String> {
        let gone = self.permanents.remove(self.find(id)?);
        let name = &gone.face().name;
        let text = match (gone.is_token, gone.has_both_faces, gone.night_face) {
            (true, ..) => format!("The {name} token leaves the battlefield, and ceases to exist."),
            (_, false, _) => {
                format!("The copy of {name} returns to hand, where it is Clone again.")
            }
            (.., true) => {
                format!(
                    "{name} returns to hand, where it is {} again.",
                    gone.card.name()
                )
            }
            _ => format!("{name} returns to hand."),
        };
        self.say(Tone::Plain, text);
        Ok(())
    }

    fn pay(&mut self, id: &str) -> Result<(), String> {
        let at = self.find(id)?;
        let why = format!(
            "{} paid {}",
            self.active.name(),
            self.price(&self.permanents[at])?
        );
        self.permanents[at].paid = true;
        let note = self.permanents[at].transform_if(true, &why);
        self.log.push(note);
        Ok(())
    }

    fn next_turn(&mut self) -> Result<(), String> {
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
        for (nth, caller) in callers.iter().enumerate() {
            self.say(Tone::Plain, format!("End step: {caller} makes a 2/2 Wolf."));
            self.enter(
                ending,
                &format!(" {}.{nth}", self.turns_ended),
                creature::wolf_token(),
            );
        }
        self.turns_ended += 1;
        self.active = ending.other();
        self.spells_last_turn = std::mem::take(&mut self.spells);
        self.say(
            Tone::Heading,
            format!(
                "Turn {}: {}'s upkeep",
                self.turns_ended + 1,
                self.active.name()
            ),
        );
        let sky_turned = self.turn_sky(ending);
        self.upkeep(sky_turned);
        Ok(())
    }

    fn turn_sky(&mut self, last_active: Player) -> bool {
        let Some(sky) = self.sky else { return false };
        let count = self.spells_last_turn[last_active as usize];
        let turns = if sky == Side::Day {
            count == 0
        } else {
            count >= 2
        };
        let why = note::cast(last_active, count);
        if turns {
            self.sky = Some(sky.other());
            self.say(
                Tone::Turned,
                format!(
                    "It becomes {}: {why} in their own turn.",
                    sky.other().word()
                ),
            );
        } else {
            self.say(
                Tone::Stayed,
                format!("It stays {}: {why} in their own turn.", sky.word()),
            );
        }
        turns
    }

    fn upkeep(&mut self, sky_turned: bool) {
        for permanent in &mut self.permanents {
            permanent.paid = false;
            let (triggered, why) = match permanent.card.trigger() {
                Some(Trigger::QuietTurn) => {
                    note::quiet_turn(permanent.night_face, self.spells_last_turn)
                }
                Some(Trigger::Daybound) => {
                    let sky = self.sky.unwrap_or_default();
                    let out_of_step = permanent.night_face != (sky == Side::Night);
                    let when = if sky_turned { "now" } else { "still" };
                    (out_of_step, format!("it is {when} {}", sky.word()))
                }
                Some(Trigger::Upkeep(cost)) if permanent.controller == self.active => (
                    false,
                    format!("it waits for {} to pay {cost}", self.active.name()),
                ),
                Some(Trigger::Upkeep(_)) => (false, "this is not its controller's upkeep".into()),
                Some(Trigger::Other) | None => continue,
            };
            self.log.push(permanent.transform_if(triggered, &why));
        }
    }
}
