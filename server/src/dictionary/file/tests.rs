use super::*;

const WORDS: [&str; 4] = ["café", "cat", "dog", "naïve"];
const PLAIN: &str = "café\ncat\ndog\nnaïve\n";

fn words(bytes: impl AsRef<[u8]>) -> Result<Vec<String>> {
    let list = parse(bytes.as_ref(), &options(Purpose::Dictionary, None), "--column", Language::ENGLISH)?;
    let mut words: Vec<String> = list.words.iter().map(|word| shared::letters::fold(word)).collect();
    words.sort();
    Ok(words)
}

fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let marked = format!("\u{feff}{PLAIN}");
    let files = [
        PLAIN.as_bytes().to_vec(),
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        b"caf\xe9\ncat\ndog\nna\xefve\n".to_vec(),
    ];
    for file in files {
        assert_eq!(words(&file).unwrap(), WORDS, "{file:?}");
    }
    assert_eq!(words(utf_16("\u{feff}конь\nнос\n", u16::to_le_bytes)).unwrap(), ["конь", "нос"]);
    assert_eq!(words(b"\xe9t\xe9\n\xe0\ncr\xe9\xe9e\n").unwrap(), ["créée", "à", "été"]);
}

#[test]
fn small_lists_in_windows_code_pages_are_read() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
    let lists = [
        (WINDOWS_1250, "żółw mąka kot śnieg źródło książka"),
        (WINDOWS_1250, "řeka kůň město žába"),
        (WINDOWS_1251, "конь нос"),
        (WINDOWS_1251, "Ёжик ЯБЛОКО дом"),
        (WINDOWS_1252, "straße mädchen größe über"),
        (WINDOWS_1252, "niño año canción pingüino"),
        (WINDOWS_1252, "cœur forêt garçon où"),
        (WINDOWS_1252, "ação pão avô"),
        (WINDOWS_1252, "città perché così però"),
        (WINDOWS_1252, "blåbær søster æble"),
        (WINDOWS_1252, "það fjörður þú"),
        (WINDOWS_1254, "ağaç ışık kuş öğrenci"),
    ];
    for (encoding, list) in lists {
        let text = list.replace(' ', "\r\n");
        assert_eq!(words(encoding.encode(&text).0).unwrap(), words(&text).unwrap(), "{}", encoding.name());
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "holds no words"),
        (b"# nothing\n\n", "holds no words"),
        (b"1,c4t\n2,d0g\n", "line 1: 1,c4t"),
        (b"\xef\xbb\xbfna\xefve\n", "not a text file"),
        (b"c\0a\0t\0", "not a text file"),
        (b"PK\x03\x04\0\0", "not a text file"),
        (b"\0\x01\x02\0\0\x03", "not a text file"),
    ];
    for (file, cause) in cases {
        let error = words(file).unwrap_err().to_string();
        assert!(error.contains(cause), "{file:?}: {error}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(LARGEST_FILE + 1).unwrap();
    assert_eq!(
        read_and_log(file.path(), &Options::default()).unwrap_err().root_cause().to_string(),
        "it is over the limit of 128 MiB"
    );
}
