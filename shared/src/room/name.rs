//! A player's name.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Denial, Setup};
use crate::{Seat, letters, protocol::Refusal};

/// One line of visible text that cannot disturb the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(Arc<str>);

impl Name {
    pub const LONGEST: usize = 40;

    /// A second bot of the same level gets a number.
    pub(super) fn of_bot(setup: &Setup, seat: Seat) -> Option<Self> {
        let level = setup.bot_in(seat)?;
        Some(Self(match (0..seat).filter(|&earlier| setup.bot_in(earlier) == Some(level)).count() {
            0 => level.nickname().into(),
            namesakes => format!("{} {}", level.nickname(), namesakes + 1).into(),
        }))
    }
}

impl FromStr for Name {
    type Err = Refusal;

    /// Drops control and direction characters, which pasted names often carry unseen, and tidies spaces.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !letters::is_disruptive(c)).nfc().collect();
        let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().any(leaves_ink) && name.chars().count() <= Self::LONGEST {
            Ok(Self(name.into()))
        } else {
            Err(Denial::BadName { most: Self::LONGEST }.into())
        }
    }
}

fn leaves_ink(c: char) -> bool {
    let zero_width = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{feff}');
    let filler = matches!(c, ' ' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    !(zero_width || filler || letters::is_mark(c))
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
