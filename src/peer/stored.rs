//! Between a seat and its stored layout.

use super::{Invite, Seat};
use crate::formats::{Format, all, decode, v1, v2};

impl Format for Seat {
    const VERSION: u8 = 2;
    type Layout = v2::Table;

    fn migrate(_: u8, body: &[u8]) -> Option<v2::Table> {
        let table = decode(body)?;
        Some(v2::Table { table, began: None })
    }

    fn freeze(&self) -> v2::Table {
        let table = v1::Table {
            invite: self.invite.freeze(),
            is_host: self.is_host,
            master: self.master,
            guest: self.guest,
            terms: self.terms.as_ref().map(Into::into),
            disguise: self.disguise.into(),
            typed_pack: self.typed_pack.as_ref().map(all),
            their_name: self.their_name.clone(),
            emote: self.emote.clone(),
            game: self.game,
            pack: self.pack.as_ref().map(all),
            choices: all(self.choices.iter().copied()),
            mine: self.mine.clone(),
            theirs: self.theirs.clone(),
            contradicted: false,
            shown: self.shown,
            filed: self.filed.clone(),
        };
        v2::Table {
            table,
            began: self.began,
        }
    }

    fn thaw(v2::Table { table, began }: v2::Table) -> Option<Self> {
        Some(Self {
            invite: Invite::thaw(table.invite)?,
            is_host: table.is_host,
            master: table.master,
            guest: table.guest,
            terms: table.terms.map(Into::into),
            disguise: table.disguise.into(),
            typed_pack: table.typed_pack.map(all),
            their_name: table.their_name,
            emote: table.emote,
            game: table.game,
            pack: table.pack.map(all),
            choices: all(table.choices),
            mine: table.mine,
            theirs: table.theirs,
            shown: table.shown,
            filed: table.filed,
            began,
        })
    }
}
