//! Reads a text file in whatever encoding it was saved.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text, and the name of its encoding. `largest` is in bytes.
pub fn read(path: &Path, largest: u64) -> Result<(String, &'static str)> {
    read_from(File::open(path)?, largest)
}

pub fn read_from(source: impl Read, largest: u64) -> Result<(String, &'static str)> {
    decode(&read_bytes(source, largest)?).map(|(text, encoding)| (text.into_owned(), encoding))
}

pub fn read_bytes(source: impl Read, largest: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    check_size(source.take(largest + 1).read_to_end(&mut bytes)? as u64, largest)?;
    Ok(bytes)
}

fn check_size(size: u64, largest: u64) -> Result<()> {
    let (limit, unit) = if largest >= 1 << 20 { (largest >> 20, "MiB") } else { (largest >> 10, "KiB") };
    ensure!(size <= largest, "it is over the limit of {limit} {unit}");
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, had_errors) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    ensure!(!had_errors && !text.contains('\0'), "it is not a text file; save it as UTF-8");
    Ok((text, encoding.name()))
}
