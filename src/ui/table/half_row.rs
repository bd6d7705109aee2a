//! Brings back the row that was being laid before a reload, or before the player left the table.

use super::controls::Pending;
use crate::browser::{location, storage};
use crate::engine::play::Sight;
use crate::engine::rules::Ask;
use crate::saved::half_row::{HalfRow, RowId};
use crate::saved::keys;
use crate::ui::hooks::Model;
use yew::prelude::*;

#[hook]
pub fn use_half_row(sight: &Sight, ask: Option<Ask>, pending: &Model<Pending>) {
    let last = use_mut_ref(|| None::<HalfRow>);
    let mut last = last.borrow_mut();
    if let (Some(Ask::Row(lanes)), Some(own)) = (ask, &sight.own) {
        let id = RowId::new(
            &location::current(),
            &own.pack,
            sight.public.events.len(),
            own.side,
        );
        let is_new = last.is_none_or(|last| last.id != id);
        if is_new
            && let Some(kept) = storage::load_for_tab::<HalfRow>(keys::HALF_ROW)
            && let Some(row) = kept.laid_again(id, own.hand.held, lanes.into())
        {
            pending.quietly(|pending| pending.row = row);
        }
        let now = HalfRow {
            id,
            row: pending.get().row,
        };
        // Only a change is kept, so that a look at another game does not undo this one's row.
        if last.replace(now) != Some(now) && !is_new {
            storage::save_for_tab(keys::HALF_ROW, &now);
        }
    } else {
        *last = None;
    }
}
