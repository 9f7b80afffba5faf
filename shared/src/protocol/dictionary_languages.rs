//! Which language each dictionary is in, and so which dictionary a language brings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{DictionaryUse, Referee},
    refusal::{Refusal, RoomError},
    room::NewRoom,
    spelling::LanguageTag,
};

/// The dictionaries whose language is known. The first of a language is the one that it brings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ListLanguages(pub Vec<ListLanguage>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ListLanguage {
    /// A [`Referee::id`].
    pub dictionary: String,
    pub language: LanguageTag,
}

impl ListLanguages {
    pub fn language_of(&self, dictionary: &str) -> Option<&LanguageTag> {
        self.0.iter().find(|list| list.dictionary == dictionary).map(|list| &list.language)
    }

    /// With no language, the default dictionary.
    pub fn dictionary_for(&self, language: Option<&LanguageTag>) -> Result<&str, Refusal> {
        let Some(language) = language else { return Ok(Referee::DEFAULT_ID) };
        let list = self.0.iter().find(|list| list.language.matches(language));
        list.map(|list| list.dictionary.as_str()).ok_or_else(|| no_word_list(language))
    }

    /// Whether a dictionary may be in this language. One whose language is unknown may be in any.
    pub fn suits(&self, dictionary: &str, language: &LanguageTag) -> bool {
        self.language_of(dictionary).is_none_or(|own| own.matches(language))
    }

    /// Refuses a bot in a room whose language it has no words for.
    pub fn check_bots(&self, dictionary: Option<&str>, language: Option<&LanguageTag>) -> Result<(), Refusal> {
        match (dictionary, language) {
            (Some(dictionary), Some(language)) if !self.suits(dictionary, language) => Err(no_word_list(language)),
            (Some(_), _) => Ok(()),
            (None, language) => self.dictionary_for(language).map(drop),
        }
    }

    /// Fills in the dictionary from the language, or the language from the dictionary.
    pub fn complete(&self, request: &mut NewRoom) -> Result<(), Refusal> {
        let has_own_words = !request.words.is_empty() && request.game.words() != DictionaryUse::None;
        let is_left_open =
            request.dictionary.is_none() && (has_own_words || request.game.words() == DictionaryUse::AlwaysJudged);
        let dictionary = if is_left_open { Some(Referee::DEFAULT_ID) } else { request.dictionary.as_deref() };
        match (&request.language, dictionary) {
            (None, Some(dictionary)) => request.language = self.language_of(dictionary).cloned(),
            (Some(language), Some(Referee::DEFAULT_ID)) => {
                let own_list = self.dictionary_for(Some(language));
                let default_suits = self.suits(Referee::DEFAULT_ID, language);
                if has_own_words && own_list.is_err() && !default_suits {
                    // The host's words are all that there is in this language.
                    request.only_words = true;
                } else if !default_suits || (is_left_open && own_list.is_ok()) {
                    request.dictionary = Some(own_list?.to_owned());
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn no_word_list(language: &LanguageTag) -> Refusal {
    RoomError::NoWordList { language: language.name().to_owned() }.into()
}
