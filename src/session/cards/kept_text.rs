//! The text of one box, stored as it is typed.

use crate::formats::Format;
use crate::saved::Typed;
use crate::session::library::{Key, TextBox};
use crate::session::{Step, World};

/// A longer text was not typed, and its file is still there.
const MAX_KEPT: usize = Typed::MAX_BYTES / 2;

pub struct KeptText {
    key: Key,
    pub typed: Typed,
    /// As this session last wrote or read it.
    stored: Typed,
}

impl KeptText {
    pub fn open(text_box: TextBox, world: World) -> Self {
        let mut kept = Self {
            key: Key::Typed(text_box),
            typed: Typed::default(),
            stored: Typed::default(),
        };
        kept.follow_other_tab(world);
        kept
    }

    /// True if another tab has changed it.
    pub fn follow_other_tab(&mut self, world: World) -> bool {
        let stored = world.library.load::<Typed>(&self.key).ok();
        let Some(stored) = stored.filter(|stored| *stored != self.stored) else {
            return false;
        };
        self.typed = stored.clone();
        self.stored = stored;
        true
    }

    pub fn save(&mut self, step: &mut Step) {
        let kept = if self.typed.text.len() + self.typed.name.len() > MAX_KEPT {
            Typed::default()
        } else {
            self.typed.clone()
        };
        if kept != self.stored {
            step.save(self.key.clone(), &kept);
            self.stored = kept;
        }
    }
}
