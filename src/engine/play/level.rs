//! How strong a computer opponent is asked to be.

use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
}
