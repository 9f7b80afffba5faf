//! `ingstr words`: a one-seat word chain room that lives in this process.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use shared::{
    engine::{ApplyError, Phase, TextStyle},
    games::chain,
    language::Language,
    refusal::Refusal,
    registry::{Command, GameKind, Library, ParsedLine, Setup},
    room::{Fact, NewRoom, Room, Update},
    spelling::LanguageTag,
    t,
};

use super::save_file::SaveFile;
use crate::{
    support::locale::locale,
    terminal::{Console, LanguageOption},
};

#[derive(clap::Args)]
pub struct WordsOptions {
    #[arg(long, value_name = "FILE", help = t!(locale(), "flag-save"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", default_value = "> ", help = t!(locale(), "flag-prompt"))]
    prompt: String,
    #[arg(long, value_name = "LETTERS", allow_hyphen_values = true, help = t!(locale(), "chain-option-skip-hint"))]
    #[arg(default_value_t = chain::Options::default().skip)]
    skip: String,
    #[arg(long, value_name = "N", help = t!(locale(), "chain-option-undo-hint"))]
    #[arg(default_value_t = chain::Options::default().undo_depth)]
    undo_depth: usize,
    #[arg(long, value_name = "N", help = t!(locale(), "chain-option-shortest"))]
    #[arg(default_value_t = chain::Options::default().shortest)]
    shortest: usize,
    #[arg(long = "language", value_name = "TAG", help = t!(locale(), "flag-language"))]
    word_language: Option<LanguageTag>,
    #[command(flatten)]
    language: LanguageOption,
}

pub async fn words(options: WordsOptions) -> Result<()> {
    let language = options.language.get();
    let mut room = open_room(&options).map_err(|refusal| anyhow!(refusal.text(language)))?;
    let cannot_save =
        || t!(language, "words-cannot-save", file = options.save.clone().unwrap_or_default().display().to_string());
    let mut save_file = options.save.as_deref().map(SaveFile::open).transpose().with_context(cannot_save)?;
    let mut saved = Ok(());
    let mut console = Console::open()?;
    console.say(TextStyle::Faint, t!(language, "words-welcome"));
    if let Some(backup) = save_file.as_ref().and_then(|file| file.backup.as_ref()) {
        console.say(TextStyle::Faint, t!(language, "words-backed-up", file = backup.display().to_string()));
    }

    while room.phase() != Phase::Over {
        let line = console.ask(&options.prompt).await;
        let typed = line.map_or(Ok(ParsedLine::Command(Command::RESIGN)), |line| GameKind::Chain.read(&line, language));
        let outcome = match typed {
            Ok(ParsedLine::Command(command)) => play(&mut room, command),
            Ok(ParsedLine::Help(mut help)) => {
                help.retain(|row| row.usage != "!close");
                console.explain(&help);
                continue;
            }
            Ok(_) => continue,
            Err(refusal) => Err(refusal),
        };
        match outcome {
            Ok(update) => {
                // A failed write does not stop the game, whose words are all printed at the end.
                if let (Ok(()), Some(file)) = (&saved, &mut save_file) {
                    saved = file.follow(&update);
                }
                report(&mut console, &room, &update, language);
            }
            Err(refusal) => console.say(TextStyle::Warning, refusal.text(language)),
        }
    }
    saved.with_context(cannot_save)
}

fn open_room(options: &WordsOptions) -> Result<Room, Refusal> {
    let mut request = NewRoom::of(GameKind::Chain);
    request.humans = Some(1);
    request.language.clone_from(&options.word_language);
    request.set("skip", options.skip.as_str());
    request.set("undo_depth", options.undo_depth);
    request.set("shortest", options.shortest);
    let mut room = Room::new(Setup::new(request, &Library::default())?);
    let start = room.start_if_last(None, &mut |_| 0);
    apply_fact(&mut room, Fact::Joined { name: "referee".parse()?, key_hash: String::new(), start })?;
    Ok(room)
}

fn play(room: &mut Room, command: Command) -> Result<Update, Refusal> {
    if command == Command::CLOSE {
        return play(room, Command::RESIGN);
    }
    apply_fact(room, Fact::Played { seat: 0, id: String::new(), command: command.normalised(), verdict: None })
}

fn apply_fact(room: &mut Room, fact: Fact) -> Result<Update, Refusal> {
    room.apply(fact.into()).map_err(|error| match error {
        ApplyError::Refused(refusal) => refusal,
        ApplyError::Ask(_) => unreachable!("this room has no dictionary"),
    })
}

fn report(console: &mut Console, room: &Room, update: &Update, language: Language) {
    for event in &update.events {
        if let Some(chain::Event::WordUndone { word, .. }) = event.of::<chain::Chain>() {
            console.say(TextStyle::Plain, t!(language, "words-undone", word = word));
        }
    }
    if update.state.is_some() {
        console.draw(&room.snapshot().sketch(None, language, console.width()));
    }
}
