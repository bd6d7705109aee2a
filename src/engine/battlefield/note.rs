//! The battlefield's log: what happened, and why a card did or did not transform.

use super::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A turn begins.
    Heading,
    Plain,
    /// A card or the sky turned.
    Turned,
    /// Something could have turned, and did not.
    Stayed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

pub fn cast(player: Player, count: u32) -> String {
    match count {
        0 => format!("{} cast no spells", player.name()),
        1 => format!("{} cast one spell", player.name()),
        _ => format!("{} cast {count} spells", player.name()),
    }
}

/// Whether an original werewolf's ability triggers after a turn with these spells, and why.
pub fn quiet_turn(night_face: bool, spells: [u32; 2]) -> (bool, String) {
    let busiest = if spells[1] > spells[0] {
        Player::B
    } else {
        Player::A
    };
    let most = spells[busiest as usize];
    match (night_face, most) {
        (false, 0) => (true, "no spells were cast last turn".into()),
        (false, _) => (false, format!("{} last turn", cast(busiest, most))),
        (true, 2..) => (true, format!("{} last turn", cast(busiest, most))),
        (true, _) => (false, "no one player cast two spells last turn".into()),
    }
}
