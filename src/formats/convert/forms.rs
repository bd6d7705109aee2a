use crate::formats::{Format, v2};
use crate::saved::Typed;

impl Format for Typed {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 4 << 20;
    type Layout = v2::Typed;

    fn freeze(&self) -> v2::Typed {
        v2::Typed {
            text: self.text.clone(),
            name: self.name.clone(),
            accepted: self.accepted.clone(),
        }
    }

    fn thaw(typed: v2::Typed) -> Option<Self> {
        Some(Self {
            text: typed.text,
            name: typed.name,
            accepted: typed.accepted,
        })
    }
}
