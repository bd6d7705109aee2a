//! A row that is laid but not locked in, kept so that a reload does not undo it.

use crate::engine::play::Arrangement;

/// Tells one request for a row from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfRow {
    pub id: RowId,
    pub row: Arrangement,
}
