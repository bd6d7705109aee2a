use crate::bot::memory::Memory;
use crate::formats::{Format, v2};
use crate::saved::SavedMemory;

impl Format for SavedMemory {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 64 << 10;
    type Layout = v2::Memory;

    fn freeze(&self) -> v2::Memory {
        v2::Memory {
            evidence: self.memory.evidence(),
            games: self.games,
            open_games: self.open_games.clone(),
            last_game: self.last_game.clone(),
            changes: self.changes,
        }
    }

    fn thaw(layout: v2::Memory) -> Option<Self> {
        Some(Self {
            memory: Memory::with_evidence(layout.evidence)?,
            games: layout.games,
            open_games: layout.open_games,
            last_game: layout.last_game,
            changes: layout.changes,
        })
    }
}
