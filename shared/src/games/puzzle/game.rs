//! Pulls, hints and the score.

use std::{ops::RangeInclusive, sync::Arc};

use rpds::RedBlackTreeSetSync;
use schemars::SchemaGenerator;

use super::{
    Command, Deal, Event, HiddenWord, MoveError, Options, Slot, View,
    daily::{self, DailyInfo, DailyRecord},
    levels::{self, LevelList},
    pulls::Nest,
    themes,
};
use crate::{
    Seat,
    engine::{
        ApplyError, DailyPuzzles, Levels, Lexicon, Reason, Rng, Rules, SHORTEST_WORD, SeatResult, Setup, Table, Words,
    },
    letters,
    refusal::{Refusal, RoomError, check_range},
    spelling::Spelling,
};

const OTHER_WORDS_FOR_A_HINT: usize = 3;
/// A clear with no more than this earns a star.
const FEW_MISSES: usize = 2;

#[derive(Clone, Debug)]
pub struct Puzzle {
    deal: Arc<Deal>,
    spelling: Spelling,
    nest: Nest,
    slots: Vec<SlotState>,
    misses: usize,
    /// As keys. Each counts once towards a hint.
    other_words: RedBlackTreeSetSync<String>,
    free_hints: usize,
}

#[derive(Clone, Copy, Debug)]
struct SlotState {
    shown: Shown,
    is_out: bool,
    is_helped: bool,
}

/// How much of a word is told. Each step includes those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shown {
    Nothing,
    FirstLetter,
    Start,
    Word,
}

impl Puzzle {
    fn pull(
        &mut self,
        table: &mut Table<Event>,
        seat: Seat,
        low: usize,
        high: usize,
        is_word: Option<bool>,
    ) -> Result<(), ApplyError> {
        if low > high || high >= self.nest.text.len() {
            return Err(MoveError::BadPull { last: self.nest.text.len().saturating_sub(1) }.into());
        }
        let Some(pull) = self.nest.judge(low, high) else { return self.pull_other_letters(table, low, high, is_word) };
        self.nest = self.nest.after(pull);
        self.slots[pull.slot].is_out = true;
        table.emit(Event::WordPulled { pull, word: self.deal.words[pull.slot].word.clone() });
        if self.nest.words.is_empty() {
            table.finish(vec![seat], Reason::Cleared);
        }
        Ok(())
    }

    fn pull_other_letters(
        &mut self,
        table: &mut Table<Event>,
        low: usize,
        high: usize,
        is_word: Option<bool>,
    ) -> Result<(), ApplyError> {
        let letters = String::from_iter(&self.nest.text[low..=high]);
        let key = self.spelling.key(&letters);
        let may_be_word = (SHORTEST_WORD..=letters::LONGEST_WORD).contains(&(high + 1 - low));
        if !may_be_word || !is_word.ok_or_else(|| ApplyError::Ask(key.clone()))? {
            self.misses += 1;
            table.emit(Event::PullMissed { low, high, letters });
            return Ok(());
        }
        let is_new = !self.other_words.contains(&key);
        self.other_words.insert_mut(key);
        let earns_hint = is_new && self.other_words.size().is_multiple_of(OTHER_WORDS_FOR_A_HINT);
        self.free_hints += usize::from(earns_hint);
        table.emit(Event::OtherWord { low, high, word: letters, earns_hint });
        Ok(())
    }

    fn hint(&mut self, table: &mut Table<Event>, slot: usize) -> Result<(), MoveError> {
        let last = self.slots.len() - 1;
        let state = self.slots.get_mut(slot).ok_or(MoveError::NoSuchSlot { last })?;
        state.shown = match state.shown {
            _ if state.is_out => return Err(MoveError::NoHintLeft),
            Shown::Nothing => Shown::FirstLetter,
            Shown::FirstLetter => Shown::Start,
            Shown::Start => Shown::Word,
            Shown::Word => return Err(MoveError::NoHintLeft),
        };
        if self.free_hints > 0 {
            self.free_hints -= 1;
        } else {
            state.is_helped = true;
        }
        table.emit(Event::HintGiven { slot });
        Ok(())
    }

    fn words(&self) -> impl Iterator<Item = (&HiddenWord, SlotState)> {
        self.deal.words.iter().zip(self.slots.iter().copied())
    }

    fn score(&self) -> usize {
        let unaided = self.words().filter(|(_, state)| state.is_out && !state.is_helped);
        unaided.map(|(hidden, _)| hidden.word.chars().count()).sum::<usize>().saturating_sub(self.misses)
    }

    fn stars(&self) -> usize {
        if !self.nest.words.is_empty() {
            return 0;
        }
        let had_no_hint = self.slots.iter().all(|state| !state.is_helped);
        1 + usize::from(had_no_hint) + usize::from(self.misses <= FEW_MISSES)
    }

    fn slot_view(&self, slot: usize, is_over: bool) -> Slot {
        let HiddenWord { word, picture, .. } = &self.deal.words[slot];
        let SlotState { shown, is_out, is_helped } = self.slots[slot];
        Slot {
            length: (!self.deal.hides_lengths).then(|| word.chars().count()),
            clue: picture.clone(),
            first: word.chars().next().filter(|_| shown >= Shown::FirstLetter),
            start: if shown >= Shown::Start && !is_out { self.nest.start_of(slot) } else { None },
            word: (is_out || is_over || shown == Shown::Word).then(|| word.clone()),
            is_out,
            is_helped,
        }
    }
}

impl Rules for Puzzle {
    type Options = Options;
    type Deal = Deal;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Library = ();

    const SEATS: RangeInclusive<usize> = 1..=1;
    const USUAL_SEATS: usize = 1;
    const HAS_TURNS: bool = false;
    const IS_POSITIONAL: bool = true;

    const WORDS: Option<&'static dyn Words<Self>> = Some(&Offers);
    const LEVELS: Option<&'static dyn Levels<Self>> = Some(&Offers);
    const DAILY_PUZZLES: Option<&'static dyn DailyPuzzles<Self>> = Some(&Offers);

    fn check(setup: &Setup<Options>, (): &()) -> Result<Options, Refusal> {
        let options = &setup.game;
        let bad_option = |detail: &str| Err(RoomError::BadOption { detail: detail.to_owned() }.into());
        if options.daily.is_some() {
            return bad_option("`daily` is the server's to fill in");
        } else if options.level.is_some() && options.difficulty.is_some() {
            return bad_option("a `level` has its own `difficulty`");
        } else if setup.own_words.is_some() {
            return Err(RoomError::NoSuchRule { option: "words" }.into());
        }
        if let Some(level) = options.level {
            match (levels::count(setup.language.as_ref()), &setup.language) {
                (0, Some(language)) => return Err(MoveError::NoLevels { language: language.name().to_owned() }.into()),
                (count, _) => check_range("level", level, 1..=count)?,
            }
        }
        Ok(options.clone())
    }

    /// Empty in a language with no themes. Reading a whole list takes time, so whoever runs the room deals from it.
    fn deal(setup: &Setup<Options>, _: Option<&dyn Lexicon>, rng: &mut Rng<'_>) -> Deal {
        let language = setup.language.as_ref();
        let themes = themes::of(language);
        let deal = match setup.game {
            _ if themes.is_empty() => None,
            Options { level: Some(level), .. } => levels::get(language, level),
            Options { daily: Some(room), .. } => daily::themed(language, room.day),
            Options { difficulty, .. } => {
                let theme = &themes[rng(themes.len())];
                Deal::draw(Some(theme.name), &theme.words, difficulty.unwrap_or_default(), rng)
            }
        };
        deal.unwrap_or_default()
    }

    fn start(setup: &Setup<Options>, deal: &Deal, _first: Seat, _: &mut Table<Event>) -> Result<Self, Refusal> {
        if deal.words.is_empty() {
            return Err(RoomError::NoPlayableWords.into());
        }
        let state = |hidden: &HiddenWord| SlotState {
            shown: if hidden.shows_first { Shown::FirstLetter } else { Shown::Nothing },
            is_out: false,
            is_helped: false,
        };
        Ok(Self {
            deal: Arc::new(deal.clone()),
            spelling: setup.spelling(),
            nest: deal.nest(),
            slots: deal.words.iter().map(state).collect(),
            misses: 0,
            other_words: RedBlackTreeSetSync::new_sync(),
            free_hints: 0,
        })
    }

    fn play(
        &mut self,
        table: &mut Table<Event>,
        seat: Seat,
        command: &Command,
        is_word: Option<bool>,
    ) -> Result<(), ApplyError> {
        match *command {
            Command::Pull { low, high } => self.pull(table, seat, low, high, is_word),
            Command::Hint { slot } => Ok(self.hint(table, slot)?),
        }
    }

    fn view(&self, table: &Table<Event>) -> View {
        View {
            text: String::from_iter(&self.nest.text),
            slots: (0..self.slots.len()).map(|slot| self.slot_view(slot, table.outcome().is_some())).collect(),
            theme: self.deal.theme.clone(),
            misses: self.misses,
            free_hints: self.free_hints,
            score: self.score(),
            stars: self.stars(),
        }
    }

    fn turn(_: &View) -> Option<Seat> {
        None
    }

    fn leaders(&self, _: &Table<Event>) -> Vec<Seat> {
        Vec::new()
    }

    fn results(&self) -> Vec<SeatResult> {
        // A public list of the words would give a daily puzzle away.
        vec![SeatResult {
            score: self.score(),
            words: Vec::new(),
            stars: Some(self.stars()).filter(|&stars| stars > 0),
        }]
    }

    fn add_to_schema(generator: &mut SchemaGenerator) {
        generator.subschema_for::<(LevelList, DailyInfo, DailyRecord)>();
    }
}

struct Offers;

impl Words<Puzzle> for Offers {
    fn uses_tiles(&self) -> bool {
        true
    }

    fn has_claimed(&self, game: &Puzzle, word: &str) -> bool {
        let key = game.spelling.key(word);
        game.words().any(|(hidden, state)| state.is_out && game.spelling.key(&hidden.word) == key)
    }
}

impl DailyPuzzles<Puzzle> for Offers {
    fn day(&self, options: &Options) -> Option<u32> {
        options.daily.filter(|room| room.is_attempt).map(|room| room.day)
    }
}

impl Levels<Puzzle> for Offers {
    fn level(&self, options: &Options) -> Option<usize> {
        options.level
    }
}
