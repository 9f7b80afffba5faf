use super::*;

const WORDS: [&str; 4] = ["café", "cat", "dog", "naïve"];
const PLAIN: &str = "café\ncat\ndog\nnaïve\n";

fn words(bytes: impl AsRef<[u8]>) -> Result<Vec<String>> {
    Ok(parse(&text_file::read_from(bytes.as_ref(), LARGEST_FILE)?.0)?.words)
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
        utf_16(PLAIN, u16::to_le_bytes),
        utf_16(PLAIN, u16::to_be_bytes),
        b"caf\xe9\ncat\ndog\nna\xefve\n".to_vec(),
    ];
    for file in files {
        assert_eq!(words(&file).unwrap(), WORDS, "{file:?}");
    }
    assert_eq!(words(utf_16("конь\nнос\n", u16::to_le_bytes)).unwrap(), ["конь", "нос"]);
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
fn every_layout_reads_the_same() {
    let files = [
        "café\r\ncat\r\ndog\r\nnaïve",
        "café\rcat\rdog\rnaïve\r",
        "CAFÉ\nCat\ndOg\nNAÏVE\ncat\n",
        "  café \n\tcat\t\n\u{a0}dog\nnaïve   \n\u{1a}",
        "\n\ncafé\n\n\ncat\n \ndog\n,,\nnaïve\n\n",
        "# mine\ncafé # French\n// more\ncat\n  #dig\ndog\nnaïve\n",
        "My favourite words\ncafé\ncat\ndog\nnaïve\n",
        "Favourites\n==========\ncafé\ncat\ndog\nnaïve\n",
        "Favourites\n\ncafé\ncat\ndog\nnaïve\n",
        "Favourites, old and new\ncafé\ncat\ndog\nnaïve\n",
        "Words\ndog\ncafé\ncat\nnaïve\n",
        "word\ncafé\ncat\ndog\nnaïve\n",
        "cafe\u{301}\ncat\ndog\nnai\u{308}ve\n",
        "café\t10\ncat\t9\ndog\t8\nnaïve\t7\n",
        "word,count\ndog,8\ncafé,10\ncat,9\nnaïve,7\n",
        "sep=;\nWord;Meaning\ncafé;a place\ncat ; a pet\ndog;\nnaïve;green\n",
        "\"word\",\"meaning\"\n\"café\",\"coffee, tea\"\n\"cat\"\n'dog';1\n“naïve”\t2\n",
        "café,\"a place for\ncoffee\ntea\"\ncat,5\" tall\ndog,pet\nnaïve,\"green\n",
        "café\ncat\n\u{feff}dog\nnaïve\n",
    ];
    for file in files {
        assert_eq!(words(file).unwrap(), WORDS, "{file:?}");
    }
}

#[test]
fn a_first_word_is_not_taken_for_a_title() {
    assert_eq!(words("word\ndog\ncat\n").unwrap(), ["cat", "dog", "word"]);
    assert_eq!(words("word,9\ncat,8\n").unwrap(), ["cat", "word"]);
    assert_eq!(words("Cat\ndog\n").unwrap(), ["cat", "dog"]);
    assert_eq!(words("cat\n\ndog\n").unwrap(), ["cat", "dog"]);
    assert_eq!(words("word").unwrap(), ["word"]);
}

#[test]
fn skipped_lines_are_counted_and_quoted_safely() {
    let list = parse(&format!("A title\r\ncat\r\n\r\nice cream\r\nx\u{1b}[2J\r\n{}", "42\n".repeat(30))).unwrap();
    assert_eq!(list.words, ["cat"]);
    assert_eq!(list.skipped, 33);
    assert_eq!(list.examples[..3], ["line 1: A title", "line 4: ice cream", "line 5: xU+001B[2J"]);
    assert_eq!(list.examples.len(), MAX_EXAMPLES);
}

#[test]
fn a_stray_quote_swallows_no_words_and_a_quoted_cells_lines_are_reported() {
    assert_eq!(words("ditto\t\" mark\ncat\t1\ninch\t12\" is a foot\n").unwrap(), ["cat", "ditto", "inch"]);
    assert_eq!(parse("cat,\"small\nfurry\npet\",1\ndog,2\n").unwrap().examples, ["line 2: furry", "line 3: pet\",1"]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "holds no words"),
        (b"# nothing\n\n", "holds no words"),
        (b"1,cat\n2,dog\n", "line 1: 1,cat"),
        (b"\xef\xbb\xbfna\xefve\n", "starts as UTF-8"),
        (b"\xff\xfe\0\0c\0\0\0", "UTF-32"),
        (b"PK\x03\x04\0\0", "office document"),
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
    assert_eq!(read(file.path()).unwrap_err().to_string(), "it is over the limit of 128 MiB");
}
