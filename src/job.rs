//! The slow work that the page hands to its worker. Only the worker's binary holds the code.

use crate::bot::coach::{self, Advice, Moment};
use crate::bot::survey::Survey;
use crate::bot::{Level, Odds, bench};
use crate::engine::cards::{Card, CardSet, builtin};
use crate::engine::codec::{self, Format};
use crate::engine::play::Record;
use crate::engine::rng::Rng;
use crate::engine::rules::{Choice, Variant, View};
use crate::import::services::{self, SetName};
use crate::import::{self, list, mtgjson};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{cell::RefCell, rc::Rc};

/// The worker's first message. A page talks only to a worker of its own build.
pub const BUILD: &str = env!("DVN_BUILD");

pub trait Job: Serialize + DeserializeOwned {
    const KIND: u8;
    type Output: Serialize + DeserializeOwned;

    /// `attachment` is a file's bytes, which travel beside the job so as not to be copied.
    fn run(self, attachment: &[u8]) -> Self::Output;
}

/// Runs an encoded job, and encodes its output.
pub fn dispatch(kind: u8, job: &[u8], attachment: &[u8]) -> Option<Vec<u8>> {
    fn run<J: Job>(job: &[u8], attachment: &[u8]) -> Option<Vec<u8>> {
        Some(codec::encode(&codec::decode::<J>(job)?.run(attachment)))
    }
    match kind {
        ReadSet::KIND => run::<ReadSet>(job, attachment),
        Borrow::KIND => run::<Borrow>(job, attachment),
        Think::KIND => run::<Think>(job, attachment),
        Measure::KIND => run::<Measure>(job, attachment),
        Hint::KIND => run::<Hint>(job, attachment),
        Review::KIND => run::<Review>(job, attachment),
        ReadList::KIND => run::<ReadList>(job, attachment),
        DecodeList::KIND => run::<DecodeList>(job, attachment),
        ReadSetList::KIND => run::<ReadSetList>(job, attachment),
        ReadScryfall::KIND => run::<ReadScryfall>(job, attachment),
        Playouts::KIND => run::<Playouts>(job, attachment),
        _ => None,
    }
}

/// Reads the attached MTGJSON file into a set's stored form.
#[derive(Serialize, Deserialize)]
pub struct ReadSet {
    /// Only the start of the file is attached, to be refused with the right cause.
    pub oversized: bool,
}

impl Job for ReadSet {
    const KIND: u8 = 0;
    type Output = Result<Vec<u8>, String>;

    fn run(self, file: &[u8]) -> Self::Output {
        if self.oversized {
            return Err(mtgjson::refuse_oversized(file));
        }
        mtgjson::read_set(file).map(|set| set.to_bytes())
    }
}

/// Fills the gaps in a set's recipe from other sets. Gives its stored form if any were filled.
#[derive(Serialize, Deserialize)]
pub struct Borrow {
    pub set: Rc<CardSet>,
    pub lenders: Vec<Rc<CardSet>>,
}

impl Job for Borrow {
    const KIND: u8 = 1;
    type Output = Option<Vec<u8>>;

    fn run(self, _: &[u8]) -> Self::Output {
        let mut set = Rc::unwrap_or_clone(self.set);
        let lent = self
            .lenders
            .iter()
            .filter(|lender| import::borrow(&mut set, lender))
            .count();
        (lent > 0).then(|| set.to_bytes())
    }
}

/// Expert's choice.
#[derive(Serialize, Deserialize)]
pub struct Think {
    pub view: View,
    pub set: Rc<CardSet>,
    pub seed: u64,
}

impl Job for Think {
    const KIND: u8 = 2;
    type Output = Option<Choice>;

    fn run(self, _: &[u8]) -> Self::Output {
        let odds = odds(self.set, self.view.public.table.rules.variant);
        Some(Level::Expert.choose(
            &self.view,
            self.view.ask()?,
            &odds,
            &mut Rng::new(self.seed),
        ))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Measure {
    pub set: Rc<CardSet>,
}

impl Job for Measure {
    const KIND: u8 = 3;
    type Output = Survey;

    fn run(self, _: &[u8]) -> Survey {
        Survey::of(&self.set)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Think);

impl Job for Hint {
    const KIND: u8 = 4;
    type Output = Option<Advice>;

    fn run(self, _: &[u8]) -> Self::Output {
        let Think { view, set, seed } = self.0;
        let odds = odds(set, view.public.table.rules.variant);
        Some(coach::hint(&view, view.ask()?, &odds, &mut Rng::new(seed)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Review {
    pub record: Record,
    pub set: Rc<CardSet>,
}

impl Job for Review {
    const KIND: u8 = 5;
    type Output = Vec<Moment>;

    fn run(self, _: &[u8]) -> Self::Output {
        coach::review(&self.record, &odds(self.set, self.record.rules.variant))
    }
}

/// The text of the attached list file.
#[derive(Serialize, Deserialize)]
pub struct DecodeList;

impl Job for DecodeList {
    const KIND: u8 = 6;
    type Output = Result<String, String>;

    fn run(self, file: &[u8]) -> Self::Output {
        list::decode(file)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadList {
    pub text: String,
    pub sets: Vec<Rc<CardSet>>,
    pub accepted: Vec<(String, String)>,
}

impl Job for ReadList {
    const KIND: u8 = 7;
    type Output = Result<Vec<list::Line>, String>;

    fn run(self, _: &[u8]) -> Self::Output {
        list::read(&self.text, &self.sets, &self.accepted)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadSetList;

impl Job for ReadSetList {
    const KIND: u8 = 8;
    type Output = Result<Vec<SetName>, String>;

    fn run(self, body: &[u8]) -> Self::Output {
        services::read_set_list(body)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadScryfall;

impl Job for ReadScryfall {
    const KIND: u8 = 9;
    type Output = Result<(Vec<Card>, Option<String>), String>;

    fn run(self, body: &[u8]) -> Self::Output {
        services::read_scryfall(body)
    }
}

/// For the benchmark, which times this from outside.
#[derive(Serialize, Deserialize)]
pub struct Playouts(Variant, u32);

impl Job for Playouts {
    const KIND: u8 = 10;
    type Output = f64;

    fn run(self, _: &[u8]) -> f64 {
        bench::playouts(&builtin::set(), self.0, self.1)
    }
}

/// The last odds are kept, since a whole game asks for the same ones.
fn odds(set: Rc<CardSet>, variant: Variant) -> Rc<Odds> {
    type Kept = (Rc<CardSet>, Variant, Rc<Odds>);
    thread_local!(static LAST: RefCell<Option<Kept>> = const { RefCell::new(None) });
    let set = if set.is_sound() { set } else { builtin::set() };
    LAST.with_borrow_mut(|last| {
        last.take_if(|(kept, rules, _)| *kept != set || *rules != variant);
        last.get_or_insert_with(|| (set.clone(), variant, Rc::new(Odds::of(&set, variant))))
            .2
            .clone()
    })
}
