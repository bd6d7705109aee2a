//! A command's flags and operands, and the set files that they name.

use super::{Failure, Outcome, lines};
use crate::engine::cards::{CardSet, Origin, builtin};
use crate::engine::rules::Variant;
use crate::import::{self, mtgjson};
use lexopt::Arg;
use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    rc::Rc,
};

const SWITCHES: [&str; 3] = ["any-colour", "without-missing", "worth"];

struct Flag {
    name: String,
    value: OsString,
}

pub struct Args {
    flags: Vec<Flag>,
    pub operands: Vec<OsString>,
}

impl Args {
    pub fn read(words: &[OsString], allowed: &[&str], operands: &[&str]) -> Outcome<Self> {
        let mut args = Self {
            flags: Vec::new(),
            operands: Vec::new(),
        };
        let mut parser = lexopt::Parser::from_args(words);
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Long(name)
                    if allowed.contains(&name)
                        || name == "without-missing" && allowed.contains(&"set") =>
                {
                    let name = name.to_owned();
                    let value = if SWITCHES.contains(&&*name) {
                        OsString::new()
                    } else {
                        parser.value()?
                    };
                    args.flags.push(Flag { name, value });
                }
                Arg::Value(value) if args.operands.len() < operands.len() => {
                    args.operands.push(value)
                }
                other => return Err(other.unexpected().into()),
            }
        }
        match operands.get(args.operands.len()) {
            Some(&absent) => Err(Failure::MissingOperand(absent.into())),
            None => Ok(args),
        }
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        self.flags
            .iter()
            .filter(move |flag| flag.name == name)
            .map(|flag| flag.value.as_os_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    /// The flag's last value. `wanted` says what `parse` accepts.
    pub fn get<T>(
        &self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<Option<T>> {
        let Some(value) = self.all(name).last().map(OsStr::to_string_lossy) else {
            return Ok(None);
        };
        match parse(&value) {
            Some(parsed) => Ok(Some(parsed)),
            None => Err(Failure::BadValue {
                flag: name.into(),
                wanted: wanted.into(),
                value: value.into_owned(),
            }),
        }
    }

    pub fn number(&self, name: &str, default: u64) -> Outcome<u64> {
        Ok(self
            .get(name, "a whole number from 0 up", |text| text.parse().ok())?
            .unwrap_or(default))
    }

    pub fn variant(&self) -> Outcome<Variant> {
        Ok(self
            .get("rules", "classic or full-moon", |word| word.parse().ok())?
            .unwrap_or_default())
    }

    /// Every set given, or else the built-in one.
    pub fn sets(&self) -> Outcome<Vec<Rc<CardSet>>> {
        let read = |path: &OsStr| {
            let set = read_file(path, mtgjson::MAX_SET_BYTES, |bytes| {
                Ok(mtgjson::read_set(bytes)?)
            })?;
            Ok(Rc::new(set))
        };
        if self.has("set") {
            self.all("set").map(read).collect()
        } else {
            Ok(vec![builtin::set()])
        }
    }

    /// The first set, with what it borrows from the others.
    pub fn first_set(&self) -> Outcome<CardSet> {
        let mut sets = self.sets()?;
        let mut set = Rc::unwrap_or_clone(sets.remove(0));
        for lender in &sets {
            import::borrow(&mut set, lender);
        }
        let without = self.has("without-missing").then(|| set.without_missing());
        Ok(without.flatten().unwrap_or(set))
    }

    /// The first set, if its boosters can be filled.
    pub fn set_to_deal(&self) -> Outcome<CardSet> {
        let set = self.first_set()?;
        if let Some(lack) = set.lack() {
            return Err(Failure::IncompleteSet { lack });
        }
        if set.origin == Origin::Standard {
            lines::remark(format!(
                "dvn: {} has no booster recipe, so it gets a standard booster by rarity\n",
                set.name
            ));
        }
        Ok(set)
    }
}

/// Gives `parse` the file, or one byte more than `limit` so that it can refuse it.
pub fn read_file<T>(path: &OsStr, limit: usize, parse: impl Fn(&[u8]) -> Outcome<T>) -> Outcome<T> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)?;
        parse(&bytes)
    };
    read().map_err(|cause| Failure::InFile {
        path: path.into(),
        cause: Box::new(cause),
    })
}
