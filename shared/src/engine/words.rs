//! What judges words, and what a game that has words does with it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Rules, Vocabulary};
use crate::{language::Language, refusal::Refusal, spelling::Spelling, t};

/// A game that is played with words: a dictionary's, a host's own, or both.
pub trait Words<G: Rules> {
    fn dictionary_use(&self) -> DictionaryUse {
        DictionaryUse::AlwaysJudged
    }

    /// Whether words lie as [`tiles`](super::tiles). Else they are typed.
    fn uses_tiles(&self) -> bool {
        false
    }

    /// Whatever a player wrote freely in a command, for the block list.
    fn text<'a>(&self, _command: &'a G::Command) -> Option<&'a str> {
        None
    }

    /// Refuses the position just reached, if a house rule that needs a whole word list forbids it.
    fn vet(&self, _game: &G, _lexicon: &dyn Lexicon) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether nothing more can be won with this word list.
    fn is_exhausted(&self, _game: &G, _lexicon: &dyn Lexicon) -> bool {
        false
    }

    /// Whether the event tells of a word that the dictionary has refused.
    fn is_refused_word(&self, _event: &G::Event) -> bool {
        false
    }

    /// Whether a player has won this word, given folded.
    fn has_claimed(&self, game: &G, word: &str) -> bool;
}

/// Whether a game uses a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DictionaryUse {
    AlwaysJudged,
    /// If the room chooses a dictionary.
    MayBeJudged,
    None,
}

/// What rules may learn from a whole word list. Words and letters are folded.
pub trait Lexicon {
    /// How often each letter occurs, if the list is to be dealt by its own frequencies.
    fn letter_weights(&self) -> Option<&[(char, usize)]>;

    /// The rules by which its words are folded, and its letters become tiles.
    fn spelling(&self) -> Spelling {
        Spelling::default()
    }

    /// Whether some word that starts with `letter` is `wanted`. The search begins at the words that continue as `near` does.
    fn any_starting_with(&self, letter: char, near: &str, wanted: &dyn Fn(&str) -> bool) -> bool;

    /// For searches. `None` until it has been built, which takes a while.
    fn ready_vocabulary(&self) -> Option<&Vocabulary> {
        None
    }

    /// Whether some of `letters`, in any order, make a word of at least `shortest`. True if that is not known.
    fn can_spell(&self, _letters: &str, _shortest: usize) -> bool {
        true
    }
}

/// A dictionary that can judge a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Referee {
    pub id: String,
    pub kind: RefereeKind,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefereeKind {
    Builtin,
    Oxford,
    #[serde(other)]
    List,
}

impl Referee {
    /// The id of whichever dictionary the operator has made the default. Rooms store it, so they outlive a change.
    pub const DEFAULT_ID: &str = "default";
    /// The id of the built-in English list, which rooms can choose even when it is not the default.
    pub const BUILTIN_ID: &str = "english";

    /// The id of the built-in Russian list, which by that language's custom has only nouns in their dictionary form.
    pub const NOUNS_ONLY_ID: &str = "russian";

    pub fn title(&self, language: Language) -> String {
        match self.kind {
            RefereeKind::Builtin => t!(language, "dictionary-builtin", name = &self.name),
            RefereeKind::Oxford => t!(language, "dictionary-oxford"),
            RefereeKind::List => t!(language, "dictionary-list", name = &self.name),
        }
    }
}
