//! Adding and taking back words.

use std::{ops::RangeInclusive, sync::Arc};

use rpds::{ListSync, RedBlackTreeSetSync};

use super::{Command, Deal, Event, Link, MoveError, Options, Turn, View, bot, modes::Modes, shortened_turn_ms};
use crate::{
    Seat,
    engine::{
        ApplyError, Bots, DictionaryUse, Duel, Lexicon, OwnWords, Party, Reason, Rng, Rules, SeatResult, Setup, Table,
        Words,
    },
    letters,
    refusal::Refusal,
    spelling,
    spelling::Spelling,
};

/// The collections are persistent, so a copy shares the chain instead of repeating it.
#[derive(Clone, Debug)]
pub struct Chain {
    options: Arc<Options>,
    has_dictionary: bool,
    has_only_nouns: bool,
    spelling: Spelling,
    /// Newest first.
    words: ListSync<PlayedWord>,
    /// The words, folded.
    used: RedBlackTreeSetSync<String>,
    counts: Vec<usize>,
    /// Each seat's. Empty in a room where the first timeout puts a player out.
    lives: Vec<usize>,
    /// Present if the clock shortens.
    first_turn_ms: Option<u64>,
    own_words: Option<OwnWords>,
    /// How many of the last words may be taken back, by whoever played them.
    undoable: usize,
    /// The seat to move has had its one undo of this turn.
    undone_this_turn: bool,
}

#[derive(Debug)]
struct PlayedWord {
    link: Link,
    folded: String,
    /// What a reply may start with. Never empty.
    next_letters: Vec<char>,
    meaning: Option<String>,
}

impl Chain {
    /// A single seat enters the words of everyone around one screen.
    fn is_single_seat(&self) -> bool {
        self.counts.len() == 1
    }

    pub(super) fn options(&self) -> &Options {
        &self.options
    }

    /// A dictionary takes a word with or without its accents, so there both spellings must count as one.
    fn fold(&self, word: &str) -> String {
        if self.has_dictionary { self.spelling.key(word) } else { self.spelling.fold(word) }
    }

    pub(super) fn has_used(&self, word: &str) -> bool {
        self.used.contains(&self.fold(word))
    }

    /// Empty before the first word.
    pub(super) fn required_letters(&self) -> &[char] {
        self.words.first().map_or(&[], |last| &last.next_letters)
    }

    /// `None` unless the clock shortens.
    fn turn_ms(&self) -> Option<u64> {
        self.first_turn_ms.map(|first| shortened_turn_ms(first, self.words.len()))
    }

    fn seat_that_may_undo(&self) -> Option<Seat> {
        if self.undoable == 0 {
            return None;
        }
        self.words.first().map(|last| last.link.seat)
    }

    /// Every check but the dictionary's, in the order of the rules. Returns the folded word, and what a reply may
    /// start with.
    pub(super) fn check_word(&self, word: &str) -> Result<(String, Vec<char>), MoveError> {
        // A host's own entry may be a phrase, or have an apostrophe where the language's words have none.
        let is_own = || self.own_words.as_ref().is_some_and(|own| own.find(word, self.spelling).is_some());
        if let Some(stray) = self.spelling.stray_character(word).filter(|_| !is_own()) {
            return Err(MoveError::InvalidCharacter { character: letters::quote(&stray.to_string()) });
        }
        if word.chars().count() > letters::LONGEST_WORD {
            return Err(MoveError::WordTooLong { most: letters::LONGEST_WORD });
        }
        let last = self.spelling.last_letter(word, &self.options.skip).ok_or(MoveError::NoFollowUp)?;
        let folded = self.fold(word);
        if self.used.contains(&folded) {
            return Err(MoveError::AlreadyUsed { word: word.to_owned() });
        }
        let required = self.required_letters();
        if self.spelling.needs_reading(word, last.1, required) {
            return Err(MoveError::NeedsReading);
        }
        if !required.is_empty() && !self.spelling.starts_with_one_of(word, required) {
            return Err(MoveError::WrongFirstLetter { letter: required[0] });
        }
        if !self.options.is_long_enough(word) {
            return Err(MoveError::WordTooShort { least: self.options.shortest });
        }
        let next_letters = self.spelling.replies_to(word, last);
        if self.spelling.starts_no_word(last.1) {
            return Err(MoveError::DeadEnd { letter: next_letters[0] });
        }
        Ok((folded, next_letters))
    }
}

impl Rules for Chain {
    type Options = Options;
    type Deal = Deal;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Library = ();

    const SEATS: RangeInclusive<usize> = 1..=16;
    const LOSES_ON_TIMEOUT: bool = true;
    const HAS_LIVES: bool = true;

    const WORDS: Option<&'static dyn Words<Self>> = Some(&ChainWords);
    const BOTS: Option<&'static dyn Bots<Self>> = Some(&bot::Bot);
    const DUEL: Option<&'static dyn Duel<Self>> = Some(&Modes);
    const PARTY: Option<&'static dyn Party> = Some(&Modes);

    fn check(setup: &Setup<Options>, (): &()) -> Result<Options, Refusal> {
        setup.game.clone().checked(setup.dictionary.is_some())
    }

    fn deal(_: &Setup<Options>, _: Option<&dyn Lexicon>, _: &mut Rng<'_>) -> Deal {
        Deal {}
    }

    fn start(setup: &Setup<Options>, _: &Deal, first: Seat, table: &mut Table<Event>) -> Result<Self, Refusal> {
        table.grant_turn(first);
        Ok(Self {
            options: Arc::new(setup.game.clone()),
            has_dictionary: setup.dictionary.is_some(),
            has_only_nouns: setup.has_only_nouns(),
            spelling: Spelling::in_room(setup.language.as_ref(), table.rules_version()),
            words: ListSync::new_sync(),
            used: RedBlackTreeSetSync::new_sync(),
            counts: vec![0; setup.seat_count],
            lives: setup.lives.map(|lives| vec![lives; setup.seat_count]).unwrap_or_default(),
            first_turn_ms: if setup.speed_up { setup.turn_seconds.map(|seconds| seconds * 1000) } else { None },
            own_words: setup.own_words.clone(),
            undoable: 0,
            undone_this_turn: false,
        })
    }

    fn normalise(Command::Word { word }: Command) -> Command {
        Command::Word { word: spelling::tidy(&word) }
    }

    fn play(
        &mut self,
        table: &mut Table<Event>,
        seat: Seat,
        command: &Command,
        is_word: Option<bool>,
    ) -> Result<(), ApplyError> {
        let Command::Word { word } = command;
        table.require_turn(seat)?;
        let (folded, next_letters) = self.check_word(word)?;
        if self.has_dictionary {
            match is_word {
                None => return Err(ApplyError::Ask(folded)),
                Some(false) => {
                    let only = self.has_only_nouns.then_some("nouns");
                    return Err(MoveError::NotAWord { word: word.clone(), only }.into());
                }
                Some(true) => {}
            }
        }
        let link = Link { seat, word: word.clone() };
        table.emit(Event::WordAdded(link.clone()));
        self.used.insert_mut(folded.clone());
        let meaning = self.own_words.as_ref().and_then(|own| own.meaning_of(word, self.spelling));
        self.words.push_front_mut(PlayedWord { link, folded, next_letters, meaning });
        if let Some(ms) = self.turn_ms() {
            table.set_turn_length(ms);
        }
        self.counts[seat] += 1;
        if self.is_single_seat() {
            self.undoable += 1;
            table.restart_clock();
        } else {
            self.undoable = if self.undone_this_turn { 0 } else { 1 };
            self.undone_this_turn = false;
            table.pass_turn();
        }
        self.undoable = self.undoable.min(self.options.undo_depth);
        Ok(())
    }

    fn undo(&mut self, table: &mut Table<Event>, seat: Seat) -> Result<(), Refusal> {
        let last = self.words.first().ok_or(MoveError::NothingToUndo)?;
        if self.seat_that_may_undo() != Some(seat) {
            let depth = self.options.undo_depth;
            let too_deep = self.is_single_seat() || depth == 0;
            return Err(if too_deep { MoveError::UndoTooDeep { depth } } else { MoveError::CannotUndo }.into());
        }
        table.emit(Event::WordUndone { seat, word: last.link.word.clone() });
        self.used.remove_mut(&last.folded);
        self.words.drop_first_mut();
        self.counts[seat] -= 1;
        self.undoable -= 1;
        if self.is_single_seat() {
            table.restart_clock();
        } else {
            self.undone_this_turn = true;
            table.return_turn(seat);
        }
        Ok(())
    }

    fn time_out(&mut self, table: &mut Table<Event>, seat: Seat) {
        if let Some(lives) = self.lives.get_mut(seat) {
            *lives -= 1;
        }
        if self.lives.get(seat).is_none_or(|&lives| lives == 0) {
            table.put_out(seat, Reason::Timeout);
        }
        if table.outcome().is_none() {
            self.carry_on_without(table, seat);
        }
    }

    fn carry_on_without(&mut self, table: &mut Table<Event>, seat: Seat) {
        self.undoable = 0;
        if table.turn() == Some(seat) {
            self.undone_this_turn = false;
            table.pass_turn();
        }
    }

    fn leaders(&self, table: &Table<Event>) -> Vec<Seat> {
        if self.is_single_seat() { Vec::new() } else { table.still_in().collect() }
    }

    fn results(&self) -> Vec<SeatResult> {
        let words_of =
            |seat| self.words.iter().filter(move |played| played.link.seat == seat).map(|played| &played.link.word);
        self.counts.iter().enumerate().map(|(seat, &count)| SeatResult::new(count, words_of(seat))).collect()
    }

    fn view(&self, table: &Table<Event>) -> View {
        View {
            letter: self.required_letters().first().copied(),
            also: self.required_letters().iter().skip(1).copied().collect(),
            counts: self.counts.clone(),
            turn: table.turn().map(|seat| Turn { seat }),
            undo: table.turn().and(self.seat_that_may_undo()),
            lives: self.lives.clone(),
            turn_ms: self.turn_ms(),
            meaning: self.words.first().and_then(|last| last.meaning.clone()),
        }
    }

    fn turn(view: &View) -> Option<Seat> {
        view.turn.map(|turn| turn.seat)
    }
}

/// Word chain may be played with no dictionary, among people who trust each other.
struct ChainWords;

impl Words<Chain> for ChainWords {
    fn dictionary_use(&self) -> DictionaryUse {
        DictionaryUse::MayBeJudged
    }

    fn text<'a>(&self, Command::Word { word }: &'a Command) -> Option<&'a str> {
        Some(word)
    }

    fn vet(&self, chain: &Chain, lexicon: &dyn Lexicon) -> Result<(), Refusal> {
        if !chain.options.no_dead_ends {
            return Ok(());
        }
        let Some(last) = chain.words.first() else { return Ok(()) };
        // Starting each search somewhere else keeps it from scanning the same used words every time.
        let has_reply =
            |&letter: &char| lexicon.any_starting_with(letter, &last.folded, &|reply| chain.check_word(reply).is_ok());
        if last.next_letters.iter().any(has_reply) {
            Ok(())
        } else {
            Err(MoveError::DeadEnd { letter: last.next_letters[0] }.into())
        }
    }

    fn has_claimed(&self, chain: &Chain, word: &str) -> bool {
        chain.has_used(word)
    }
}
