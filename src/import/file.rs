//! From a file's bytes to its text: unpacked, decoded, and within limits.

use super::{ArchiveFault, JsonFault, ReadError, Wanted};
use flate2::read::MultiGzDecoder;
use serde::Deserialize;
use serde_json::error::Category;
use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

/// Real set files nest 8 deep.
pub const MAX_DEPTH: usize = 64;

/// Both are over forty times what `MID.json`, of 2.6 MB, has.
const MAX_OBJECTS: usize = 500_000;
const MAX_VALUES: usize = 4_000_000;

/// Whether JSON would take far more room than its text does, as millions of `{}` would.
pub fn is_overfull(json: &str) -> bool {
    let count = |wanted| json.bytes().filter(|&byte| byte == wanted).count();
    count(b'{') > MAX_OBJECTS || count(b',') + count(b'[') > MAX_VALUES
}

/// The contents of a plain, gzipped or zipped file. `check_head` sees the start of them before
/// the rest is unpacked.
pub fn unpack(
    bytes: &[u8],
    limit: usize,
    check_head: fn(&[u8]) -> Result<(), ReadError>,
) -> Result<Cow<'_, [u8]>, ReadError> {
    const HEAD: usize = 4096;
    let read = |mut from: &mut dyn Read, damaged: ArchiveFault| {
        let mut contents = Vec::new();
        let mut take = |count: usize, into: &mut Vec<u8>| {
            let read = (&mut from).take(count as u64).read_to_end(into);
            read.map_err(|_| damaged.clone())
        };
        take(HEAD, &mut contents)?;
        check_head(&contents)?;
        take(limit + 1 - HEAD, &mut contents)?;
        if contents.len() > limit {
            Err(ReadError::TooLargeUnpacked { limit })
        } else {
            Ok(Cow::Owned(contents))
        }
    };
    let head = &bytes[..bytes.len().min(HEAD)];
    if bytes.len() > limit {
        check_head(head)?;
        return Err(ReadError::TooLarge { limit });
    }
    match bytes {
        [0x1f, 0x8b, ..] => read(&mut MultiGzDecoder::new(bytes), ArchiveFault::GzipDamaged),
        [b'P', b'K', 3 | 5, ..] => {
            let unopenable = |_| ArchiveFault::ZipUnopenable;
            let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unopenable)?;
            let only = only_file(&mut archive)?;
            read(
                &mut archive.by_index(only).map_err(unopenable)?,
                ArchiveFault::ZipDamaged,
            )
        }
        [0xfd, b'7', b'z', b'X', b'Z', ..] | [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
            Err(ArchiveFault::XzOrBzip2.into())
        }
        _ => check_head(head).map(|()| Cow::Borrowed(bytes)),
    }
}

fn only_file(archive: &mut zip::ZipArchive<Cursor<&[u8]>>) -> Result<usize, ArchiveFault> {
    let mut files = Vec::new();
    for at in 0..archive.len() {
        let Ok(entry) = archive.by_index_raw(at) else {
            continue;
        };
        let name = String::from_utf8_lossy(entry.name_raw());
        if name == "[Content_Types].xml" || name == "mimetype" {
            return Err(ArchiveFault::OfficeDocument);
        }
        // macOS adds hidden files of its own to a zip.
        if !entry.is_dir()
            && !name
                .split('/')
                .any(|part| part.starts_with('.') || part == "__MACOSX")
        {
            files.push(at);
        }
    }
    match files[..] {
        [only] => Ok(only),
        [] => Err(ArchiveFault::ZipEmpty),
        _ => Err(ArchiveFault::SeveralFiles { count: files.len() }),
    }
}

/// Reads UTF-8, UTF-16 with or without its mark, or failing those Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        Cow::Owned(
            char::decode_utf16(units)
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
            // A file that was cut in mid-character is still UTF-8.
            Err(cut) if cut.error_len().is_none() && !bytes[..cut.valid_up_to()].is_ascii() => {
                String::from_utf8_lossy(bytes)
            }
            Err(_) => Cow::Owned(bytes.iter().map(|&byte| windows_1252(byte)).collect()),
        },
    };
    if text.trim().is_empty() {
        Err(ReadError::Empty)
    } else if text.starts_with("%PDF") || text.chars().take(1024).any(|c| c < '\u{8}') {
        Err(ReadError::NotText)
    } else {
        Ok(text)
    }
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    let special = byte
        .checked_sub(0x80)
        .and_then(|at| FROM_0X80.chars().nth(at.into()));
    special.unwrap_or(char::from(byte))
}

pub fn read_json<'a, T: Deserialize<'a>>(text: &'a str, wanted: Wanted) -> Result<T, ReadError> {
    parse_json(text).map_err(|fault| ReadError::Json { wanted, fault })
}

pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, JsonFault> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string && depth == MAX_DEPTH => {
                return Err(JsonFault::TooDeep { limit: MAX_DEPTH });
            }
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    serde_json::from_str(text).map_err(|error| {
        let detail: String = error.to_string().chars().take(160).collect();
        let line = error.line();
        match error.classify() {
            Category::Eof => JsonFault::CutShort,
            Category::Data => JsonFault::WrongShape { line, detail },
            Category::Syntax | Category::Io => JsonFault::Invalid { line, detail },
        }
    })
}
