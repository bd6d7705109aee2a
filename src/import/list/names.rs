//! Finds a card by either face's name, however it was typed.

use crate::engine::cards::{Card, CardSet, Layout};
use std::{collections::BTreeMap, rc::Rc};

/// Lower-case letters and digits, without accents. Card names need only the Latin ones, which
/// spares the worker a crate's Unicode tables.
fn key(name: &str) -> String {
    const ACCENTED: &str = "àáâãäåāçćčèéêëēìíîïīñńòóôõöøōšùúûüūýÿž";
    const PLAIN: &[u8] = b"aaaaaaaccceeeeeiiiiinnooooooosuuuuuyyz";
    // `â€™` is a curly apostrophe that has been through the wrong encoding.
    let name = name
        .replace("â€™", "")
        .to_lowercase()
        .replace('æ', "ae")
        .replace('ﬁ', "fi")
        .replace('ﬂ', "fl");
    let plain = |c: char| {
        if c.is_ascii() {
            return c;
        }
        ACCENTED
            .chars()
            .position(|accented| accented == c)
            .map_or(c, |at| char::from(PLAIN[at]))
    };
    let key: String = name
        .chars()
        .filter(|c| c.is_alphanumeric() && *c != 'ʼ')
        .map(plain)
        .collect();
    if key.is_empty() {
        name.trim().into()
    } else {
        key
    }
}

pub struct Index<'a>(BTreeMap<String, &'a Rc<Card>>);

impl<'a> Index<'a> {
    /// A card's own name wins over another card's second name, and an earlier set over a later.
    pub fn of(sets: &'a [Rc<CardSet>]) -> Self {
        let cards = || {
            sets.iter()
                .flat_map(|set| &set.cards)
                .filter(|card| card.is_playable())
        };
        let mut index = BTreeMap::new();
        for card in cards()
            .filter(|card| card.layout != Layout::Reversible)
            .chain(cards())
        {
            index.entry(key(card.name())).or_insert(card);
        }
        for card in cards() {
            let back = card.back.as_ref().map(|back| back.name.as_str());
            let both = back.map(|back| format!("{}{back}", card.name()));
            // A meld result is the back of two cards, so it names neither.
            let alone = back.filter(|_| card.layout != Layout::Meld);
            for name in card
                .name()
                .split(" // ")
                .chain(alone)
                .chain(both.as_deref())
            {
                index.entry(key(name)).or_insert(card);
            }
        }
        Self(index)
    }

    pub fn find(&self, name: &str) -> Option<&'a Rc<Card>> {
        self.0.get(&key(name)).copied()
    }

    /// Up to three names that are a few letters away, or that start so.
    pub fn suggest(&self, typed: &str) -> Vec<String> {
        let typed = key(typed);
        let reach = (typed.len() / 4).clamp(1, 4);
        let distance = |name: &str| {
            let starts_alike =
                name.starts_with(&typed) || name.len() >= 6 && typed.starts_with(name);
            if typed.len() >= 4 && starts_alike {
                Some(reach)
            } else if name.len().abs_diff(typed.len()) <= reach {
                Some(strsim::osa_distance(name, &typed)).filter(|distance| *distance <= reach)
            } else {
                None
            }
        };
        let mut near: Vec<_> = self
            .0
            .iter()
            .filter_map(|(name, card)| Some((distance(name)?, card.name())))
            .collect();
        near.sort_unstable();
        let mut names: Vec<String> = Vec::new();
        for (_, name) in near {
            if names.len() < 3 && !names.iter().any(|held| held == name) {
                names.push(name.into());
            }
        }
        names
    }
}
