//! The daily puzzle: its page with the archive, its card on the home page, and its result.

mod card;
mod page;
mod result;
mod scores;

pub use card::DailyCard;
pub use page::DailyPage;
pub use result::DailyResult;
use shared::protocol::{Import, ImportedAttempt};

use crate::{browser::storage::Stored, state::player::IMPORTED_AT_ONCE};

/// As releases from before there were players stored them.
const STORED_ATTEMPTS: Stored<Vec<ImportedAttempt>> = Stored::in_browser("daily");

pub fn stored_attempts() -> Vec<Import> {
    let attempts = STORED_ATTEMPTS.get().unwrap_or_default();
    attempts.chunks(IMPORTED_AT_ONCE).map(|some| Import { daily: some.to_vec(), ..Import::default() }).collect()
}
