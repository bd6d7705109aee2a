//! The battlefield: its log, its refusals and its controls.

use super::grammar::count;
use crate::engine::battlefield::creature::{Ability, CreatureType};
use crate::engine::battlefield::{Battlefield, Cause, Note, Permanent, Player, Refusal, Spell};
use crate::engine::rules::Side;
use std::fmt::{Display, Formatter, Result};

impl Display for Player {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::A => "Player A",
            Self::B => "Player B",
        })
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::TurnBegan { number, active } => write!(f, "Turn {number}: {active}'s upkeep"),
            Self::Cast { by, spell } => write!(f, "{by} casts {spell}."),
            Self::TokenCopied {
                by,
                name,
                has_both_faces,
            } => {
                let faces = if *has_both_faces {
                    "both faces"
                } else {
                    "one face"
                };
                write!(
                    f,
                    "{by} makes a token copy of {name}, with {faces}. That is not a spell."
                )
            }
            Self::WolfCalled { caller } => write!(f, "End step: {caller} makes a 2/2 Wolf."),
            Self::FirstDay => f.write_str("A daybound card has appeared, so it becomes day."),
            Self::EnteredAtNight { name } => write!(f, "It is night, so it enters as {name}."),
            Self::SkyTurned { sky, by, spells } => write!(
                f,
                "It becomes {}: {} in their own turn.",
                time_of_day(*sky),
                cast(*by, *spells)
            ),
            Self::SkyStayed { sky, by, spells } => write!(
                f,
                "It stays {}: {} in their own turn.",
                time_of_day(*sky),
                cast(*by, *spells)
            ),
            Self::Transformed { name, into, cause } => {
                write!(f, "{name} transforms into {into}: {cause}.")
            }
            Self::Stayed { name, cause } => write!(f, "{name} stays: {cause}."),
            Self::CopyStayed { name, cause } => write!(
                f,
                "The copy of {name} stays, though {cause}: a card with one face never transforms."
            ),
            Self::Returned { name } => write!(f, "{name} returns to hand."),
            Self::ReturnedAsDayFace { name, day } => {
                write!(f, "{name} returns to hand, where it is {day} again.")
            }
            Self::ReturnedAsClone { name } => write!(
                f,
                "The copy of {name} returns to hand, where it is Clone again."
            ),
            Self::TokenVanished { name } => write!(
                f,
                "The {name} token leaves the battlefield, and ceases to exist."
            ),
        }
    }
}

impl Display for Spell {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Unnamed => f.write_str("a spell"),
            Self::Creature { name } => f.write_str(name),
            Self::Clone { of } => write!(f, "Clone, copying {of}"),
        }
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::NoSpellsLastTurn => f.write_str("no spells were cast last turn"),
            Self::SpellsLastTurn { by, spells } => write!(f, "{} last turn", cast(*by, *spells)),
            Self::NobodyCastTwo => f.write_str("no one player cast two spells last turn"),
            Self::SkyTurned(sky) => write!(f, "it is now {}", time_of_day(*sky)),
            Self::SkyStayed(sky) => write!(f, "it is still {}", time_of_day(*sky)),
            Self::Paid { by, cost } => write!(f, "{by} paid {cost}"),
            Self::AwaitsPayment { by, cost } => write!(f, "it waits for {by} to pay {cost}"),
            Self::NotOwnUpkeep => f.write_str("this is not its controller's upkeep"),
        }
    }
}

fn time_of_day(sky: Side) -> &'static str {
    match sky {
        Side::Day => "day",
        Side::Night => "night",
    }
}

fn cast(player: Player, spells: u32) -> String {
    match spells {
        0 => format!("{player} cast no spells"),
        1 => format!("{player} cast one spell"),
        _ => format!("{player} cast {spells} spells"),
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::NotAStep { text } => write!(f, "{text:?} is not a step"),
            Self::UnknownPlayer { word } => write!(f, "the players are a and b, not {word:?}"),
            Self::UnknownCard { name } => write!(f, "no card is named {name:?}"),
            Self::NightFace { night, day } => write!(f, "{night} is a night face: cast {day}"),
            Self::UnknownId { id } => write!(f, "nothing on the battlefield has the id {id:?}"),
            Self::IdTaken { id } => write!(f, "the id {id:?} is taken"),
            Self::Full { limit } => write!(f, "the battlefield holds at most {limit} permanents"),
            Self::NoCost { name } => write!(f, "{name} has no cost to transform"),
            Self::NotOwnUpkeep { name } => write!(
                f,
                "{name} can be paid for only in its controller's own upkeep"
            ),
            Self::AlreadyPaid { name } => write!(f, "{name} has been paid for once this upkeep"),
        }
    }
}

impl Display for Ability {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Flying => f.write_str("Flying"),
            Self::Intimidate => f.write_str("Intimidate"),
            Self::Leads(types) => {
                let types: Vec<String> = types.iter().map(CreatureType::to_string).collect();
                write!(f, "Boosts each other {}", types.join(" or "))
            }
            Self::CallsWolf => f.write_str("Calls Wolves"),
        }
    }
}

impl Display for CreatureType {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Human => "Human",
            Self::Werewolf => "Werewolf",
            Self::Wolf => "Wolf",
        })
    }
}

pub const TITLE: &str = "The battlefield";
pub const GUIDE: &str = "Learn by doing";
pub const HOW_TO: &str =
    "Walk through a scene, or play freely. Select a card to copy it or return it to hand.";
pub const CLEAR: &str = "Clear the table";
pub const NEXT_SCENE: &str = "Next scene";
pub const PLAY_FREELY: &str = "Play freely from here";
pub const ACTIVE: &str = "active";
pub const CAST_CREATURE: &str = "Cast creature";
pub const CAST_SPELL: &str = "Cast spell";
pub const CLONE: &str = "Clone";
pub const TOKEN_COPY: &str = "Token copy";
pub const CREATURE: &str = "Creature to cast";
pub const BOUNCE: &str = "Return to hand";
pub const UNDO: &str = "Undo";
pub const END_TURN: &str = "End turn";
pub const NO_CREATURES: &str = "No creatures yet";
pub const PAY: &str = "Pay ";
pub const CHRONICLE: &str = "What happened, and why";
pub const LOG: &str = "Log";
pub const FIRST_TURN: &str = "Turn 1: Player A's main phase";

pub fn spells(field: &Battlefield, player: Player) -> String {
    let this_turn = count(field.spells[player as usize] as usize, "spell");
    format!(
        "{this_turn} this turn, {} last turn",
        field.spells_last_turn[player as usize]
    )
}

pub fn turn(field: &Battlefield) -> String {
    let phase = if field.in_upkeep {
        "upkeep"
    } else {
        "main phase"
    };
    format!("Turn {}, {phase}. ", field.turns_ended + 1)
}

pub fn sky(sky: Option<Side>) -> &'static str {
    match sky {
        None => "Neither day nor night",
        Some(Side::Day) => "It is day",
        Some(Side::Night) => "It is night",
    }
}

pub fn facts(field: &Battlefield, permanent: &Permanent) -> String {
    let mut facts: Vec<String> = permanent
        .abilities()
        .iter()
        .map(Ability::to_string)
        .collect();
    if let bonus @ 1.. = field.bonus(permanent) {
        facts.push(format!("+{bonus}/+{bonus}"));
    }
    if permanent.is_token {
        facts.push("Token".into());
    }
    if !permanent.has_both_faces && permanent.card.back.is_some() {
        facts.push("Copy: one face".into());
    }
    facts.join(" · ")
}

pub fn refusal(why: &Refusal) -> String {
    format!("Not allowed: {why}.")
}
