//! JSON lines in, and lines out.

use super::Outcome;
use crate::import::file;
use serde::de::DeserializeOwned;
use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

/// A whole game is under 2 KB.
const MAX_LINE: usize = 1 << 20;

pub fn print(line: impl Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Prints an answer to each line of standard input as it arrives. Blank lines are passed over.
pub fn answer_each<T: DeserializeOwned, A: Display>(
    wanted: &str,
    mut answer: impl FnMut(T) -> Result<A, String>,
) -> Outcome {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    for number in 1u64.. {
        bytes.clear();
        if (&mut input)
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            break;
        }
        let fault = |why: String| format!("line {number}: {why}");
        if bytes.len() > MAX_LINE {
            return Err(fault(file::too_large(MAX_LINE)).into());
        }
        let text = std::str::from_utf8(&bytes).map_err(|_| fault("it is not UTF-8 text".into()))?;
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            print(
                file::parse_json(text, wanted)
                    .and_then(&mut answer)
                    .map_err(fault)?,
            )?;
        }
    }
    Ok(())
}
