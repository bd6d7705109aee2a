//! What the battlefield makes of one line of a card's text.

use super::Group;
use crate::engine::rules::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// As printed. Empty for a card whose text is not loaded.
    pub text: String,
    pub ability: Ability,
    /// When it triggers, as far as the battlefield can tell.
    pub moments: Vec<Moment>,
    /// What is left over from a line that is played in part.
    pub unplayed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ability {
    /// Daybound, or nightbound.
    Bound(Side),
    StartsDay,
    Changeling,
    /// An older werewolf's day face turns to `Night`, and its night face to `Day`.
    Werewolf(Side),
    TurnsForCost(String),
    /// These cannot transform.
    Holds(Group),
    HoldsEnchanted,
    /// Power, and toughness.
    Boosts(Group, [i32; 2]),
    /// At its moments.
    Does(Effect),
    /// When the players say that its condition is met.
    Awaits(Effect),
    Unplayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Of an instant or a sorcery.
    Resolves,
    Enters,
    /// Into this face.
    Transforms,
    OwnUpkeep,
    EachUpkeep,
    OwnEndStep,
    EachEndStep,
    /// Some other permanent does, which may or may not be one that the line means.
    OtherTransforms,
    SkyTurns,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sky(Side),
    OtherSky,
    TransformSelf,
    TransformAll(Group),
    /// Their controller may transform any of these, for as long as the upkeep lasts.
    Invite(Group),
    /// It leaves, and comes back with its other face up. With disturb, that is a spell.
    ReturnTransformed {
        is_cast: bool,
    },
    Wolves(usize),
    Both(Box<[Effect; 2]>),
    /// If there are at least this many of the group.
    If(usize, Group, Box<Effect>),
}

impl From<Ability> for Line {
    fn from(ability: Ability) -> Self {
        Self {
            text: String::new(),
            ability,
            moments: Vec::new(),
            unplayed: String::new(),
        }
    }
}
