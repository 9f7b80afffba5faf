//! The language of a room's words, which need not be one that the page is translated into.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use super::languages::{self, LanguageRules};
use crate::{
    letters,
    refusal::{Refusal, RoomError},
};

/// What RFC 5646 asks implementations to hold.
const LONGEST_TAG: usize = 35;

/// A BCP 47 tag in its usual form, such as `ru` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct LanguageTag(String);

impl LanguageTag {
    /// The languages whose letter rules differ from the common ones.
    pub fn with_letter_rules() -> impl Iterator<Item = Self> {
        languages::ALL.iter().filter(|rules| rules.has_letter_rules()).map(|rules| Self(rules.code.to_owned()))
    }

    pub fn has_letter_rules(&self) -> bool {
        self.rules().is_some_and(LanguageRules::has_letter_rules)
    }

    /// Whether both name one language, whatever their regions and scripts.
    pub fn matches(&self, other: &Self) -> bool {
        self.code() == other.code()
    }

    pub fn is_english(&self) -> bool {
        self.code() == "en"
    }

    /// The language's own name for itself, or else the tag.
    pub fn name(&self) -> &str {
        self.rules().map_or(&self.0, |rules| rules.name)
    }

    pub(super) fn rules(&self) -> Option<&'static LanguageRules> {
        languages::ALL.iter().find(|rules| rules.code == self.code())
    }

    /// Without the region and the script.
    pub fn code(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

impl FromStr for LanguageTag {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // The grammar keeps longer codes in reserve, and would let `russian` pass for one.
        match text.parse::<LanguageIdentifier>() {
            Ok(tag) if text.len() <= LONGEST_TAG && tag.language.as_str().len() <= 3 => Ok(Self(tag.to_string())),
            _ => Err(RoomError::BadLanguage { tag: letters::quote(text) }.into()),
        }
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
