//! Reads a text file however it was saved, and refuses to guess between encodings.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use anyhow::{Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let is_utf_32 = bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff");
    ensure!(!is_utf_32, "its encoding is UTF-32; save it as UTF-8");
    let is_packed = [&b"PK\x03\x04"[..], b"\x1f\x8b", b"\xd0\xcf\x11\xe0"].iter().any(|magic| bytes.starts_with(magic));
    ensure!(!is_packed, "it is an archive or an office document; save it as plain text or CSV");

    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (encoding, &bytes[mark..]),
        None if bytes.contains(&0) => (utf_16_order(bytes)?, bytes),
        None if str::from_utf8(bytes).is_ok() => (UTF_8, bytes),
        None => (check_latin_1(bytes)?, bytes),
    };
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) if !text.contains('\0') => Ok((text, encoding.name())),
        _ => bail!("it starts as {} text, but the rest is not in that encoding; save it as UTF-8", encoding.name()),
    }
}

/// Line breaks and ASCII letters have a zero in one half, the same half throughout.
fn utf_16_order(bytes: &[u8]) -> Result<&'static Encoding> {
    let is_text = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b'\n' | b'\r');
    let count = |low: usize| bytes.chunks_exact(2).filter(|unit| is_text(unit[low]) && unit[1 - low] == 0).count();
    match (count(0), count(1)) {
        (little, big) if little > big * 8 => Ok(UTF_16LE),
        (little, big) if big > little * 8 => Ok(UTF_16BE),
        _ => bail!("it is not a text file, or its encoding is ambiguous; save it as UTF-8"),
    }
}

/// Any bytes can be read as Latin-1, so this looks for signs that they were meant as something else.
fn check_latin_1(bytes: &[u8]) -> Result<&'static Encoding> {
    let lines = || (1_usize..).zip(bytes.split(|&byte| byte == b'\n'));
    let is_utf_8 = |line: &[u8]| str::from_utf8(line).is_ok();
    if let Some((utf_8, _)) = lines().find(|(_, line)| !line.is_ascii() && is_utf_8(line)) {
        let other = lines().find(|(_, line)| !is_utf_8(line)).map_or(0, |(number, _)| number);
        bail!("its encoding is ambiguous: line {utf_8} is UTF-8 and line {other} is not; save it all as UTF-8");
    }
    // Cyrillic, Greek, Hebrew, Arabic and East Asian code pages make whole words of high bytes.
    let words = || bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).filter(|word| !word.is_ascii());
    let foreign =
        words().filter(|word| word.iter().filter(|byte| !byte.is_ascii()).count() * 4 >= word.len().max(4) * 3);
    // Central European code pages keep letters where Latin-1 has these signs.
    let has_sign_for_letter = |word: &[u8]| {
        word.iter().any(u8::is_ascii_alphabetic)
            && word.iter().any(|byte| b"\x8d\x9d\xb1\xb3\xb6\xb9\xbc\xbe".contains(byte))
    };
    let accented = words().count();
    let is_other =
        foreign.count() * 4 > accented || words().filter(|word| has_sign_for_letter(word)).count() * 20 > accented;
    ensure!(
        !is_other,
        "its encoding is ambiguous: it is neither Unicode nor Latin-1 (Windows-1251, perhaps); save it as UTF-8"
    );
    // Windows-1252 is Latin-1 with a few more letters and quotes, and is what most files called Latin-1 are.
    Ok(WINDOWS_1252)
}
