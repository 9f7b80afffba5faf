//! The rules that a room was made with.

use std::{ops::RangeInclusive, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OwnWords, RoomError};
use crate::{
    Seat,
    bots::Level,
    games::{DictionaryUse, GameKind, GameOptions, Library, chain, ingstr},
    protocol::{DealKind, EventId, GameSet, GroupId, NewRoom, Outcome, Reason, Referee, Refusal},
    spelling::{LanguageTag, Spelling},
};

/// A checked [`NewRoom`] with its defaults filled in, so that a later change of defaults leaves old games alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    #[serde(flatten)]
    pub game: GameOptions,
    pub seat_count: usize,
    /// They have the last seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Level>,
    /// `None` chooses at random.
    pub first: Option<Seat>,
    pub turn_seconds: Option<u64>,
    /// A [`Referee::id`].
    pub dictionary: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub public: bool,
    /// In a rematch, each seat's wins in the games before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<usize>,
    #[serde(default, skip_serializing_if = "DealKind::is_classic")]
    pub deal: DealKind,
    /// Three or four seats with a balanced deal play a set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<GameSet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_words: Option<OwnWords>,
    /// Word chain's, if a player has more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<usize>,
    /// Word chain's clock shortens as the chain grows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub speed_up: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<InEvent>,
}

/// Marks a room that a group's event has made. Only that group can see it, and it has no hints and no rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct InEvent {
    pub group: GroupId,
    pub event: EventId,
    pub round: usize,
    pub has_chat: bool,
    /// Whoever stays away from a tournament's game is withdrawn, so that no other opponent waits for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_tournament: bool,
}

impl Setup {
    pub const TURN_SECONDS: RangeInclusive<u64> = 1..=86_400;

    pub fn new(request: NewRoom, library: &Library) -> Result<Self, Refusal> {
        let humans = request.humans.unwrap_or(request.game.usual_seats());
        let seat_count = humans.saturating_add(request.bots.len());
        if request.bots.is_empty() {
            check_range("humans", seat_count, request.game.seats())?;
        } else if !request.game.has_bots() {
            return Err(RoomError::NoBots.into());
        } else if !(2..=*request.game.seats().end()).contains(&seat_count) {
            return Err(RoomError::SeatCount { least: 2, most: *request.game.seats().end() }.into());
        }
        if let Some(first) = request.first {
            check_range("first", first, 0..=seat_count - 1)?;
        }
        if let Some(seconds) = request.turn_seconds {
            check_range("turn_seconds", seconds, Self::TURN_SECONDS)?;
        }
        if request.turn_seconds.is_some() && !request.game.has_turns() {
            return Err(RoomError::NoSuchRule { option: "turn_seconds" }.into());
        }
        check_chain_settings(&request)?;
        let own_words = OwnWords::of(&request)?;
        let dictionary = match (request.game.words(), request.dictionary) {
            (DictionaryUse::None, Some(_)) => return Err(RoomError::NoSuchRule { option: "dictionary" }.into()),
            (DictionaryUse::None, _) if own_words.is_some() => {
                return Err(RoomError::NoSuchRule { option: "words" }.into());
            }
            (DictionaryUse::AlwaysJudged, None) => Some(Referee::DEFAULT_ID.into()),
            (_, None) if own_words.is_some() => Some(Referee::DEFAULT_ID.into()),
            (_, chosen) => chosen,
        };
        if request.language.is_some() && request.game.words() == DictionaryUse::None {
            return Err(RoomError::NoSuchRule { option: "language" }.into());
        }
        let options = request.options.unwrap_or_default();
        let has_own_letters = options.contains_key("letters");
        let asks_for_undo = options.get("undo_depth").is_some_and(|depth| depth != 0);
        let game = GameOptions::read(request.game, options.into(), dictionary.is_some(), library)?;
        let mut setup = Self {
            seat_count,
            bots: request.bots,
            first: request.first,
            turn_seconds: request.turn_seconds,
            public: request.public,
            deal: request.deal,
            language: request.language,
            own_words,
            lives: request.lives.filter(|&lives| lives > 1),
            speed_up: request.speed_up.unwrap_or(false),
            ..Self::solo(game, dictionary)
        };
        if setup.game.kind() == GameKind::Ingstr && setup.own_words.is_some() && setup.plantable_words().is_empty() {
            return Err(RoomError::NoPlayableWords.into());
        }
        if setup.deal == DealKind::Balanced {
            let options = ingstr::Options::of(&setup).ok_or(RoomError::NoSuchRule { option: "deal" })?;
            if options.field.is_some() {
                let detail = "a balanced deal cannot open with a given `field`".to_owned();
                return Err(RoomError::BadOption { detail }.into());
            }
            setup.balance(has_own_letters);
        }
        if request.rated && asks_for_undo {
            return Err(RoomError::RatedHasNoUndo.into());
        }
        Ok(if request.rated { setup.into_rated()? } else { setup })
    }

    /// The same rules with no undo, if they are fair enough to be rated.
    pub fn into_rated(mut self) -> Result<Self, RoomError> {
        if !self.game.kind().is_rated() {
            return Err(RoomError::NoSuchRule { option: "rated" });
        } else if self.seat_count != 2 || !self.bots.is_empty() {
            return Err(RoomError::RatedNeedsTwoPlayers);
        } else if self.turn_seconds.is_none() {
            return Err(RoomError::RatedNeedsClock);
        } else if self.own_words.is_some() {
            return Err(RoomError::RatedHasNoOwnWords);
        }
        match &mut self.game {
            // Hints and undo are for practice only, and a balanced deal has no chosen field.
            GameOptions::Ingstr(_) if self.deal.is_classic() => return Err(RoomError::RatedNeedsBalancedDeal),
            GameOptions::Chain(options) => options.undo_depth = 0,
            _ => {}
        }
        self.rated = true;
        Ok(self)
    }

    /// An hour or more a turn. Such a clock runs whether or not anybody is connected.
    pub fn has_long_clock(&self) -> bool {
        self.turn_seconds >= Some(3600)
    }

    /// Of Interplayer's stage.
    pub fn hide_hint(&mut self) {
        if let GameOptions::Interplayer(options) = &mut self.game
            && let Some(stage) = &mut options.puzzle
        {
            Arc::make_mut(stage).hide_hint();
        }
    }

    /// As clients get it.
    pub fn without_own_words(&self) -> Self {
        let mut setup = self.clone();
        if let Some(own) = &mut setup.own_words {
            own.entries = Arc::default();
        }
        setup
    }

    pub fn has_only_own_words(&self) -> bool {
        self.own_words.as_ref().is_some_and(|own| own.only)
    }

    /// The host's own words that ingStr can deal, as tiles.
    pub fn plantable_words(&self) -> Vec<String> {
        let entries = self.own_words.iter().flat_map(|own| own.entries.iter());
        entries.filter_map(|entry| ingstr::balanced::tiles(&entry.word, self.spelling()).ok()).collect()
    }

    /// The fewest letters that a claim in ingStr may have.
    pub fn shortest_claim(&self) -> usize {
        let has_short_word = self.own_words.as_ref().is_some_and(|own| own.has_short_word);
        if has_short_word { ingstr::SHORTEST_OWN_WORD } else { ingstr::SHORTEST_WORD }
    }

    /// The id of Interplayer's stage.
    pub fn stage(&self) -> Option<String> {
        let GameOptions::Interplayer(options) = &self.game else { return None };
        Some(options.puzzle.as_ref()?.listing.id.clone())
    }

    pub(crate) fn stage_title(&self) -> Option<String> {
        let GameOptions::Interplayer(options) = &self.game else { return None };
        options.puzzle.as_ref()?.listing.title.clone()
    }

    /// The day whose puzzle this is.
    pub fn daily(&self) -> Option<u32> {
        Some(ingstr::Options::of(self)?.daily?.day)
    }

    /// Sets all that follows, in a balanced game, from the number of seats.
    fn balance(&mut self, keep_letters: bool) {
        if let GameOptions::Ingstr(options) = &mut self.game {
            options.fair_start = self.seat_count > 1;
            if !keep_letters {
                options.letters = ingstr::Options::balanced_letters(self.seat_count);
            }
        }
        self.set = (self.seat_count > 2).then(|| GameSet::new(self.seat_count));
    }

    pub(crate) fn solo(game: GameOptions, dictionary: Option<String>) -> Self {
        Self {
            game,
            seat_count: 1,
            bots: Vec::new(),
            first: None,
            turn_seconds: None,
            dictionary,
            public: false,
            series: Vec::new(),
            deal: DealKind::Classic,
            set: None,
            language: None,
            rated: false,
            own_words: None,
            lives: None,
            speed_up: false,
            event: None,
        }
    }

    pub(crate) fn set_seats(&mut self, seat_count: usize, bots: Vec<Level>) {
        let usual_letters = ingstr::Options::balanced_letters(self.seat_count);
        let has_own_letters = ingstr::Options::of(self).is_some_and(|options| options.letters != usual_letters);
        self.seat_count = seat_count;
        self.bots = bots;
        self.first = self.first.filter(|&first| first < seat_count);
        if self.deal == DealKind::Balanced {
            self.balance(has_own_letters);
        }
    }

    pub fn allows_rematch(&self, outcome: &Outcome) -> bool {
        outcome.reason != Reason::Stopped && self.game.is_repeatable() && self.event.is_none()
    }

    /// A tie is nobody's win.
    pub(crate) fn series_after(&self, outcome: Option<&Outcome>) -> Vec<usize> {
        let won = |seat| usize::from(outcome.is_some_and(|outcome| outcome.winners == [seat]));
        (0..self.seat_count).map(|seat| self.series.get(seat).unwrap_or(&0) + won(seat)).collect()
    }

    /// The letter rules that a new room with this setup has.
    pub fn spelling(&self) -> Spelling {
        Spelling::of(self.language.as_ref())
    }

    pub fn humans(&self) -> usize {
        self.seat_count.saturating_sub(self.bots.len())
    }

    pub fn bot_in(&self, seat: Seat) -> Option<Level> {
        self.bots.get(seat.checked_sub(self.humans())?).copied()
    }
}

fn check_chain_settings(request: &NewRoom) -> Result<(), Refusal> {
    let lives = request.lives.unwrap_or(1);
    check_range("lives", lives, chain::LIVES)?;
    let speeds_up = request.speed_up == Some(true);
    if request.game != GameKind::Chain && (lives > 1 || speeds_up) {
        return Err(RoomError::NoSuchRule { option: if speeds_up { "speed_up" } else { "lives" } }.into());
    }
    if speeds_up && request.turn_seconds.is_none() {
        return Err(RoomError::NeedsClock { option: "speed_up" }.into());
    }
    Ok(())
}

/// Refuses a value outside the range, naming the option.
pub fn check_range<N>(option: &'static str, value: N, range: RangeInclusive<N>) -> Result<(), Refusal>
where
    N: Copy + PartialOrd + TryInto<u64>,
{
    if range.contains(&value) {
        return Ok(());
    }
    let widen = |bound: &N| (*bound).try_into().unwrap_or(u64::MAX);
    Err(RoomError::OutOfRange { option, least: widen(range.start()), most: widen(range.end()) }.into())
}
