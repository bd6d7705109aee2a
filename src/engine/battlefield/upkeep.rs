//! What each kind of double-faced card does as an upkeep begins.

use super::{Cause, Note, Permanent, Player};
use crate::engine::cards::Trigger;
use crate::engine::rules::Side;

pub struct Upkeep {
    pub active: Player,
    pub spells_last_turn: [u32; 2],
    pub sky: Side,
    pub sky_turned: bool,
}

enum Verdict {
    Transform(Cause),
    Stay(Cause),
}

impl Upkeep {
    /// Transforms the permanent if it should. `None` if it has no ability that could.
    pub fn visit(&self, permanent: &mut Permanent) -> Option<Note> {
        let verdict = match permanent.card.trigger()? {
            Trigger::QuietTurn => self.werewolf(permanent.night_face),
            Trigger::Daybound => self.daybound(permanent.night_face),
            Trigger::Upkeep(cost) if permanent.controller == self.active => {
                Verdict::Stay(Cause::AwaitsPayment {
                    by: self.active,
                    cost: cost.clone(),
                })
            }
            Trigger::Upkeep(_) => Verdict::Stay(Cause::NotOwnUpkeep),
            Trigger::Other => return None,
        };
        Some(match verdict {
            Verdict::Transform(cause) => permanent.transform(cause),
            Verdict::Stay(cause) => Note::Stayed {
                name: permanent.face().name.clone(),
                cause,
            },
        })
    }

    fn werewolf(&self, night_face: bool) -> Verdict {
        let [a, b] = self.spells_last_turn;
        let by = if b > a { Player::B } else { Player::A };
        let spells = a.max(b);
        match (night_face, spells) {
            (false, 0) => Verdict::Transform(Cause::NoSpellsLastTurn),
            (false, _) => Verdict::Stay(Cause::SpellsLastTurn { by, spells }),
            (true, 2..) => Verdict::Transform(Cause::SpellsLastTurn { by, spells }),
            (true, _) => Verdict::Stay(Cause::NobodyCastTwo),
        }
    }

    fn daybound(&self, night_face: bool) -> Verdict {
        let cause = if self.sky_turned {
            Cause::SkyTurned(self.sky)
        } else {
            Cause::SkyStayed(self.sky)
        };
        if night_face == (self.sky == Side::Night) {
            Verdict::Stay(cause)
        } else {
            Verdict::Transform(cause)
        }
    }
}
