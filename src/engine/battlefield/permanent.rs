//! A card or token on the battlefield.

use super::creature::{self, Ability};
use super::{Cause, Note, Player};
use crate::engine::cards::{Card, Face};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Permanent {
    pub id: String,
    pub controller: Player,
    pub card: Rc<Card>,
    pub night_face: bool,
    /// False for a Clone, which has the face that it copied and no other.
    pub has_both_faces: bool,
    pub is_token: bool,
    pub(super) paid: bool,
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

    pub(super) fn transform(&mut self, cause: Cause) -> Note {
        let name = self.face().name.clone();
        if !self.has_both_faces {
            return Note::CopyStayed { name, cause };
        }
        self.night_face = !self.night_face;
        let into = self.face().name.clone();
        Note::Transformed { name, into, cause }
    }

    pub(super) fn return_to_hand(self) -> Note {
        let name = self.face().name.clone();
        if self.is_token {
            Note::TokenVanished { name }
        } else if !self.has_both_faces {
            Note::ReturnedAsClone { name }
        } else if self.night_face {
            let day = self.card.name().into();
            Note::ReturnedAsDayFace { name, day }
        } else {
            Note::Returned { name }
        }
    }
}
