//! The forms in which word lists are published and exported.

use super::*;

const WORDS: [&str; 4] = ["café", "cat", "dog", "naïve"];

fn read_as(purpose: Purpose, column: Option<&str>, text: &str) -> Result<ListFile> {
    parse(text.as_bytes(), &options(purpose, column.map(String::from)), "--column", Language::ENGLISH)
}

fn read(text: &str) -> Result<ListFile> {
    read_as(Purpose::Dictionary, None, text)
}

fn in_column(column: &str, text: &str) -> Result<Vec<String>> {
    Ok(read_as(Purpose::Dictionary, Some(column), text)?.words)
}

fn words(text: &str) -> Result<Vec<String>> {
    let mut words: Vec<String> = read(text)?.words.iter().map(|word| letters::fold(word)).collect();
    words.sort();
    words.dedup();
    Ok(words)
}

fn skipped(text: &str) -> Vec<String> {
    read(text).unwrap().skipped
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
fn published_forms_give_their_words() {
    for file in [
        "lamp 912\nriver 407",
        "912 lamp\n407 river\n",
        "word count\nlamp 912\nriver 407",
        "lamp a device that gives light, usually electric\nriver a large stream",
        "lamp - light\nriver - stream",
        "1. lamp\n2. river",
        "- lamp\n- river",
        "the lamp\nthe river",
        "the lamp,la lámpara\nthe river,el río",
        "rank,word\n1,lamp\n2,river",
        "1,lamp\n2,river",
        "Vocabulary\nAutumn,,\n\nno,word,meaning\n1,lamp,light\n2,river,stream",
        "id;pos;Word\nw1;noun;lamp\nw2;noun;river",
        "Stichwort\tAnzahl\nlamp\t9\nriver\t4",
        "english,spanish\nlamp,lámpara\nriver,río",
        "Front\tBack\nlamp\tlight\nriver\tstream",
        "#separator:tab\n#guid column:1\nqWbTzKpLmN\tlamp\tlight\n\"b#x,Yz\"\triver\tstream",
        "#separator:Pipe\n#html:true\n#notetype column:1\n#deck column:2\nBasic|My deck|<b>lamp</b>&nbsp;|light\nBasic|My deck|river[sound:r.mp3]|x",
        "lamp (n.)\nriver [ˈrɪvə]",
        "2\n\tLicence: free\nlamp/S po:noun\nriver/12,13\n",
        "lamp/S\nriver/SM\n",
    ] {
        assert_eq!(words(file).unwrap(), ["lamp", "river"], "{file:?}");
    }
    assert_eq!(words("word,pos\ngrey/gray,adj").unwrap(), ["gray", "grey"]);
    assert_eq!(words("amigo/a\nactor / actress\nabattre (v.)").unwrap(), ["abattre", "actor", "actress", "amigo"]);
    assert_eq!(words("english,inglesa\nlamp,lámpara").unwrap(), ["english", "lamp"]);
    assert_eq!(words("м’яч\nd'accord").unwrap(), ["d'accord", "м’яч"]);
    assert_eq!(words("heron, quilt, marsh\n").unwrap(), ["heron", "marsh", "quilt"]);
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    let list = read("3\nlamp/S\nriver/SM\nsoon").unwrap();
    assert_eq!(
        (list.words.join(" "), word_list::is_hunspell(&list.layout), list.skipped.len()),
        ("lamp river soon".into(), true, 0)
    );
}

#[test]
fn a_column_can_be_named() {
    let file = "english,spanish\nlamp,lámpara\nriver,río";
    assert_eq!(in_column("Spanish", file).unwrap(), ["lámpara", "río"]);
    assert_eq!(in_column("2", file).unwrap(), ["lámpara", "río"]);
    assert!(in_column("french", file).unwrap_err().to_string().contains("no column “french”"));
    assert!(in_column("3", file).unwrap_err().to_string().contains("hold no single word"));
}

#[test]
fn a_list_is_refused_rather_than_mostly_lost_or_read_from_the_wrong_column() {
    let phrases = read("ice cream,helado\nhot dog,perrito\ncat,gato").unwrap_err().to_string();
    assert!(phrases.starts_with("2 of its 3 rows hold no single word (line 1: ice cream,helado)"), "{phrases}");
    assert_eq!(read("word,meaning\n").unwrap_err().to_string(), "it holds no words");
    let in_russian = parse(b"", &Options::default(), "", Language::from_tag("ru").unwrap());
    assert_eq!(in_russian.unwrap_err().to_string(), "в нём нет слов");
    let labelled = "noun,lamp\nverb,run\nnoun,river\nnoun,cat";
    assert!(read(labelled).unwrap_err().to_string().starts_with("column 1 repeats"));
    assert_eq!(in_column("2", labelled).unwrap().len(), 4);
}

#[test]
fn a_block_list_keeps_phrases() {
    assert_eq!(read_as(Purpose::BlockList, None, "big cheese\nthe pits\n").unwrap().words, ["big cheese", "the pits"]);
    assert_eq!(read_as(Purpose::BlockList, None, "big cheese").unwrap().words, ["big cheese"]);
}

#[test]
fn skipped_lines_are_listed_and_quoted_safely() {
    let file = "A title\r\ncat\r\n\r\nice cream\r\nx\u{1b}2J\r\n42\r\ndog\r\nhen";
    assert_eq!(skipped(file), ["line 1: A title (a heading)", "line 4: ice cream", "line 5: xU+001B2J", "line 6: 42"]);
    assert_eq!(skipped("\nrank,word\n\n1,lamp\n\n2,r2\n"), ["line 2: rank,word (a heading)", "line 6: 2,r2"]);
}

#[test]
fn a_stray_quote_swallows_no_words_and_a_quoted_cell_may_have_several_lines() {
    assert_eq!(words("ditto\t\" mark\ncat\t1\ninch\t12\" is a foot\n").unwrap(), ["cat", "ditto", "inch"]);
    assert_eq!(words("# a,\"b\ncat,1\ndog,\"2\"\n").unwrap(), ["cat", "dog"]);
    let list = read("cat,\"small\nfurry\npet\",1\ndog,2\n").unwrap();
    assert_eq!((list.words.join(" "), list.skipped.len()), ("cat dog".into(), 0));
}
