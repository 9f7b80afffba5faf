//! Reads a text file in whatever encoding it was saved.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The text, and the name of its encoding. `largest` is in bytes.
pub fn read(path: &Path, largest: u64) -> Result<(String, &'static str)> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), largest)?;
    read_from(file, largest)
}

pub fn read_from(source: impl Read, largest: u64) -> Result<(String, &'static str)> {
    let mut bytes = Vec::new();
    check_size(source.take(largest + 1).read_to_end(&mut bytes)? as u64, largest)?;
    decode(&bytes).map(|(text, encoding)| (text.into_owned(), encoding))
}

fn check_size(size: u64, largest: u64) -> Result<()> {
    let (limit, unit) = if largest >= 1 << 20 { (largest >> 20, "MiB") } else { (largest >> 10, "KiB") };
    ensure!(size <= largest, "it is over the limit of {limit} {unit}");
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let is_utf_32 = bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff");
    ensure!(!is_utf_32, "its encoding is UTF-32; save it as UTF-8");
    let is_archive =
        [&b"PK\x03\x04"[..], b"\x1f\x8b", b"\xd0\xcf\x11\xe0"].iter().any(|magic| bytes.starts_with(magic));
    ensure!(!is_archive, "it is an archive or an office document; save it as plain text or CSV");

    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (encoding, &bytes[mark..]),
        None if bytes.contains(&0) => (utf_16_byte_order(bytes)?, bytes),
        None if str::from_utf8(bytes).is_ok() => (UTF_8, bytes),
        None => (detect_legacy_encoding(bytes), bytes),
    };
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) if !text.contains('\0') => Ok((text, encoding.name())),
        _ => bail!("it starts as {} text, but the rest is not in that encoding; save it as UTF-8", encoding.name()),
    }
}

/// chardetng does not detect UTF-16. In it, line breaks and ASCII letters have a zero byte, always on the same side.
fn utf_16_byte_order(bytes: &[u8]) -> Result<&'static Encoding> {
    let is_text = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b'\n' | b'\r');
    let count = |low: usize| bytes.chunks_exact(2).filter(|unit| is_text(unit[low]) && unit[1 - low] == 0).count();
    match (count(0), count(1)) {
        (little, big) if little > big * 8 => Ok(UTF_16LE),
        (little, big) if big > little * 8 => Ok(UTF_16BE),
        _ => bail!("it is not a text file, or its encoding is ambiguous; save it as UTF-8"),
    }
}

fn detect_legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
