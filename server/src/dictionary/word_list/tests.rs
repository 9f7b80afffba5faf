//! The forms in which people keep vocabulary lists.

use shared::{
    engine::OwnWord,
    protocol::{ListDoubt, Separator},
};

use super::*;

/// Each entry as `word=meaning`, and the layout.
fn read_with(text: &str, choices: ListChoices) -> (Vec<String>, ListLayout) {
    let mut entries = Vec::new();
    let layout = read(Source::Text(text), &Options { choices, ..Options::default() }, |line| {
        let words = if line.is_heading { Vec::new() } else { OwnWord::all_of(&line.written, Some(&line.meaning)) };
        entries.extend(words.into_iter().map(|word| format!("{}={}", word.word, word.meaning.unwrap_or_default())));
    });
    (entries, layout.unwrap())
}

fn entries(text: &str) -> Vec<String> {
    read_with(text, ListChoices::default()).0
}

#[test]
fn a_list_with_meanings_reads_the_same_however_it_is_pasted() {
    for text in [
        "gato\ta cat\nperro\ta dog",
        "word,meaning\r\ngato,a cat\r\nperro,\"a dog\"\r\n",
        "gato;a cat\nperro;a dog\n;\n",
        "el gato - a cat\nel perro – a dog\n",
        "1. gato: a cat\n2. perro: a dog",
        "1.gato - a cat\n2.perro - a dog",
        "1.\tgato – a cat\n2.\tperro – a dog",
        "•\tgato – a cat\n•\tperro – a dog",
        "gato- a cat\nperro- a dog",
        "a) gato - a cat\nb) perro - a dog",
        "・gato：a cat\n②perro：a dog",
        "gato,a cat;perro,a dog",
        "gato - a cat, perro - a dog",
        "El gato=a cat\nUn perro=a dog",
        "gato/////a cat\nperro/////a dog",
        "gato -> a cat\nperro -> a dog",
        "gato    a cat\nperro   a dog",
        "gato;;a cat\nperro;;a dog",
        "gato\t-\ta cat\nperro\t-\ta dog",
        "gato\t[ˈɡato]\ta cat\nperro\tn.\ta dog",
        "gato,a cat,noun\nperro,a dog,noun",
        "#separator:tab\n#html:true\n<b>gato</b>\ta<br>cat [sound:1.mp3]\nperro\t<div>a&nbsp;dog</div>\n",
        "gato[sound:gato.mp3]\ta cat\nperro<br>sustantivo\ta dog",
        "# Pets\n\nSome words.\n\n| Spanisch | Was |\n|---|:-:|\n| el gato | a cat |\n| **perro** | a *dog* |\n",
        "1\tgato\ta cat\n2\tperro\ta dog",
        "Meaning,Word\na cat,El gato\na dog,\"Un perro\"",
        "el\u{a0}gato\u{a0}-\u{a0}a cat\nel perro\u{202f}- a dog",
        "The word,Meaning\ngato,a cat\nperro,a dog",
        "Unit three\ngato - a cat\nperro - a dog",
        "Pets,,\nword,pos,translation\ngato,noun,a cat\nperro,noun,a dog",
    ] {
        assert_eq!(entries(text), ["gato=a cat", "perro=a dog"], "{text:?}");
    }
}

#[test]
fn words_alone_read_the_same_however_they_are_pasted() {
    for text in [
        "cat, dog, fish",
        "cat dog fish\n",
        "cat; dog; fish",
        "cat\n\ndog\nfish",
        "cat\tdog\tfish",
        "a cat\nthe dog\nl’fish",
    ] {
        assert_eq!(entries(text), ["cat=", "dog=", "fish="], "{text:?}");
    }
}

#[test]
fn entries_and_meanings_keep_what_belongs_to_them() {
    for (text, expected) in [
        (
            "Haus;maison, foyer\nBaum;arbre, tronc\nWeg;chemin, voie",
            "Haus=maison, foyer|Baum=arbre, tronc|Weg=chemin, voie",
        ),
        ("\"amare, amo\";\"lieben, mögen\"\n\"via, viae\";\"Weg, Straße\"", "amare=lieben, mögen|via=Weg, Straße"),
        ("gato, cat\nperro, dog, hound\ncasa, house", "gato=cat|perro=dog, hound|casa=house"),
        ("swift\tfast; quick;brave\tbold", "swift=fast; quick|brave=bold"),
        ("火车站,huǒ chē zhàn,station", "火车站=huǒ chē zhàn, station"),
        ("der Hund, -e - dog\ndas Mädchen - girl", "Hund=dog|Mädchen=girl"),
        ("λόγος - word\nφως - light", "λόγος=word|φως=light"),
        ("mot - word\nchat - cat", "mot=word|chat=cat"),
        ("ice cream\nhot dog\nmilk shake", "ice cream=|hot dog=|milk shake="),
        ("ice cream мороженое\ncat кошка, кот", "ice cream=мороженое|cat=кошка, кот"),
        ("el/la estudiante - student", "estudiante=student"),
        ("¿Qué tal?\tHow are you?\nsí\tYes.", "Qué tal=How are you?|sí=Yes."),
        ("grey/gray - серый\na piece of cake - легко", "grey=серый|gray=серый|a piece of cake=легко"),
        ("cat - \"кошка\", кот\ndog - 1 < 2", "cat=\"кошка\", кот|dog=1 < 2"),
        ("cat\tкошка; кот", "cat=кошка; кот"),
        ("Meaning,Word\nnoun: cat,gato\nnoun: dog,perro", "gato=noun: cat|perro=noun: dog"),
    ] {
        assert_eq!(entries(text).join("|"), expected, "{text:?}");
    }
}

#[test]
fn a_doubt_is_reported_and_every_choice_can_be_overruled() {
    let doubt = |text| read_with(text, ListChoices::default()).1.doubt;
    assert_eq!(doubt("gato\tcat\nperro\tdog"), None);
    for text in ["gato a cat\nperro a dog", "gato-cat\nperro-dog\ncasa-house", "1. said\t3. once\n2. could\t4. other"] {
        assert_eq!(doubt(text), Some(ListDoubt::Separator), "{text:?}");
    }
    assert_eq!(doubt("noun,lamp\nverb,run\nnoun,river\nnoun,cat"), Some(ListDoubt::WordColumn));
    assert_eq!(doubt("cat,gato,chat\ndog,perro,chien"), Some(ListDoubt::MeaningColumn));

    let usual = ListChoices::default;
    for (text, choices, expected) in [
        (
            "el gato a cat\nperro a dog",
            ListChoices { separator: Some(Separator::Space), ..usual() },
            "gato=a cat|perro=a dog",
        ),
        (
            "cat, dog, fish,\nbird, cow",
            ListChoices { entry_end: Some(Separator::Comma), ..usual() },
            "cat=|dog=|fish=|bird=|cow=",
        ),
        ("gato-cat", ListChoices { separator: Some("-".to_owned().into()), ..usual() }, "gato=cat"),
        ("gato,cat\nperro,dog", ListChoices { word_column: "2".parse().ok(), ..usual() }, "cat=gato|dog=perro"),
        ("a,b,c\ncat,gato,chat", ListChoices { heading_rows: Some(1), meaning_column: Some(3), ..usual() }, "cat=chat"),
        ("gato,cat\nperro,dog", ListChoices { meaning_column: Some(0), ..usual() }, "gato=|perro="),
    ] {
        assert_eq!(read_with(text, choices).0.join("|"), expected, "{text:?}");
    }
}
