//! A row that is laid but not locked in, kept so that a reload does not undo it.

use crate::engine::cards::Token;
use crate::engine::codec::{Format, encode};
use crate::engine::rules::{CardIds, Side};
use crate::stage::arrangement::{Arrangement, Gesture};
use serde::{Deserialize, Serialize};

/// Tells one request for a row from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowId(u32);

impl RowId {
    /// A table keeps its address from game to game, so the pack counts too.
    pub fn new(address: &str, pack: &[Token], events: usize, side: Side) -> Self {
        let mut bytes = encode(pack);
        bytes.extend([events as u8, side as u8]);
        bytes.extend(address.as_bytes());
        Self(crc32fast::hash(&bytes))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfRow {
    pub id: RowId,
    pub row: Arrangement,
}

impl HalfRow {
    /// As much of the row as can be laid now, unless it was for another request.
    pub fn laid_again(self, id: RowId, held: CardIds, lanes: usize) -> Option<Arrangement> {
        let lay = |row: Arrangement, lane| match self.row.at(lane) {
            Some(card) if held.has(card) => row.after(Gesture::Place(card, lane), lanes),
            _ => row,
        };
        (self.id == id).then(|| (0..lanes).fold(Arrangement::default(), lay))
    }
}

impl Format for HalfRow {
    const VERSION: u8 = 1;
}
