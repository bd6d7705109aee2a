//! The envelope of everything that is stored or shared: a version, the value, and a checksum.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLarge,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "it is damaged or cut short",
            Self::Newer => "it comes from a newer version of the game",
            Self::TooLarge => "it is far larger than any real one",
        })
    }
}

/// A stored format. Postcard is positional: any change to the type, or to a type inside it,
/// needs a new `VERSION`, a `migrate` from the old one, and a new sample in `tests/formats`.
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u8;
    const MAX_BYTES: usize = 1 << 20;

    fn migrate(_version: u8, _body: &[u8]) -> Result<Self, Unreadable> {
        Err(Unreadable::Damaged)
    }

    /// Whether the decoded value is safe to use: indices in range, moves legal.
    fn is_sound(&self) -> bool {
        true
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![Self::VERSION];
        bytes.extend(encode(self));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (version, body) = unwrap(bytes, Self::MAX_BYTES)?;
        let value = match version {
            v if v == Self::VERSION => decode(body).ok_or(Unreadable::Damaged)?,
            v if v > Self::VERSION => return Err(Unreadable::Newer),
            v => Self::migrate(v, body)?,
        };
        if value.is_sound() {
            Ok(value)
        } else {
            Err(Unreadable::Damaged)
        }
    }

    /// Safe in a URL and in `localStorage`.
    fn to_text(&self) -> String {
        to_base64(&self.to_bytes())
    }

    fn from_text(text: &str) -> Result<Self, Unreadable> {
        if text.len() / 4 * 3 > Self::MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        Self::from_bytes(&from_base64(text).ok_or(Unreadable::Damaged)?)
    }
}

fn unwrap(bytes: &[u8], limit: usize) -> Result<(u8, &[u8]), Unreadable> {
    if bytes.len() > limit {
        return Err(Unreadable::TooLarge);
    }
    match bytes.split_last_chunk() {
        Some((checked @ [version, body @ ..], sum))
            if crc32fast::hash(checked) == u32::from_le_bytes(*sum) =>
        {
            Ok((*version, body))
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("our types have no sequence of unknown length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

pub fn to_base64(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn from_base64(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text.trim()).ok()
}
