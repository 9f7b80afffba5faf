//! Every language has every message that the code asks for, and no other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use shared::{
    engine::Listing,
    games::interplayer::Campaign,
    language::Language,
    refusal::{RoomError, ServerError},
    registry::GameKind,
    t,
};
use strum::VariantNames;

/// Each id with the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn defined(language: Language) -> Messages {
    let source = fs::read_to_string(format!("locales/{}.ftl", language.code())).unwrap();
    let mut messages = Messages::new();
    for entry in parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name.to_owned(), variables(&message.value.unwrap()));
            assert_eq!(earlier, None, "{} is defined twice", message.id.name);
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    found
}

/// The calls of `t!` under a folder.
fn asked_for(folder: &Path, messages: &mut Messages) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            asked_for(&path, messages);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, _) in code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric)) {
            let (id, rest) = code[at..].split_once('"').unwrap().1.split_once('"').unwrap();
            let mut depth = 0;
            let arguments = rest.chars().take_while(|c| {
                depth += i32::from(*c == '(') - i32::from(*c == ')');
                depth >= 0
            });
            let arguments: String = arguments.collect();
            let names =
                arguments.split(',').filter_map(|argument| Some(argument.split_once(" = ")?.0.trim().to_owned()));
            messages.insert(id.to_owned(), names.collect());
        }
    }
}

/// The fields of each cause of a refusal, which are its message's arguments. The keys are codes without their underscores.
fn fields_of_causes() -> Messages {
    let games = GameKind::ALL.iter().map(|game| format!("src/games/{game}/messages.rs"));
    let mut causes = Messages::new();
    for path in games.chain(["src/refusal/server.rs".into(), "src/refusal/room.rs".into()]) {
        let source = fs::read_to_string(path).unwrap();
        let lines =
            source.lines().skip_while(|line| !(line.starts_with("pub enum ") && line.ends_with("Error {"))).skip(1);
        let body = lines.take_while(|line| *line != "}").map(str::trim).filter(|line| !line.starts_with(['/', '#']));
        let mut cause = String::new();
        for line in body {
            if line.starts_with(char::is_uppercase) {
                cause = line.split([' ', ',']).next().unwrap().to_lowercase();
            }
            let fields = line.split([' ', '{']).filter_map(|word| word.strip_suffix(':'));
            causes.entry(cause.clone()).or_default().extend(fields.map(String::from));
        }
    }
    causes
}

#[test]
fn every_language_is_whole() {
    let (mut needed, causes) = (Messages::new(), fields_of_causes());
    for folder in ["src", "../server/src", "../client-web/src"] {
        asked_for(Path::new(folder), &mut needed);
    }
    let games = GameKind::ALL.iter().flat_map(|game| game.refusal_codes());
    for id in ServerError::VARIANTS.iter().chain(RoomError::VARIANTS).chain(games).map(|code| format!("refusal-{code}"))
    {
        let arguments = causes[&id["refusal-".len()..].replace('_', "")].clone();
        assert_eq!(needed.insert(id.clone(), arguments), None, "{id} has two causes");
    }
    for stage in Campaign::default().stages() {
        let Listing { id, chapter, .. } = &stage.listing;
        let parts = ["title", "story", "hint"].map(|part| format!("stage-{id}-{part}"));
        needed.extend(
            parts.into_iter().chain([format!("chapter-{}", chapter.as_ref().unwrap())]).map(|id| (id, BTreeSet::new())),
        );
    }
    assert!(Language::all().count() >= 2);
    for language in Language::all() {
        let defined = defined(language);
        let differing: Vec<_> =
            needed.keys().chain(defined.keys()).filter(|id| needed.get(*id) != defined.get(*id)).collect();
        assert!(differing.is_empty(), "missing, unused or with other arguments in {}: {differing:?}", language.code());
    }
}

#[test]
fn plurals_follow_the_language() {
    let russian = Language::from_tag("ru_RU.UTF-8").unwrap();
    let counts = [1_usize, 2, 5, 11, 21, 104];
    assert_eq!(
        counts.map(|count| t!(russian, "chain-unit", count = count)),
        ["слово", "слова", "слов", "слов", "слово", "слова"]
    );
    assert_eq!(
        counts.map(|count| t!(Language::ENGLISH, "chain-unit", count = count) == "word"),
        [true, false, false, false, false, false]
    );
    assert_eq!(
        ["en-GB", "RU", "fr"].map(|tag| Language::from_tag(tag).map(Language::code)),
        [Some("en"), Some("ru"), None]
    );
}
