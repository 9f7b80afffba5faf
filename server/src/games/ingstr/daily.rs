//! Each day's puzzle: drawn when it is first asked for, and then the same for everyone, across restarts too.

use shared::{games::ingstr::daily::Puzzle, protocol::ServerError};
use tokio::sync::Mutex;

use crate::rooms::{Services, rng};

#[derive(Default)]
pub struct DailyPuzzles {
    /// Locked while a puzzle is drawn, so that a crowd at midnight causes one search.
    latest: Mutex<Option<(u32, Puzzle)>>,
}

impl DailyPuzzles {
    pub async fn of_day(&self, day: u32, services: &Services) -> Result<Puzzle, ServerError> {
        let mut latest = self.latest.lock().await;
        if let Some((cached_day, puzzle)) = &*latest
            && *cached_day == day
        {
            return Ok(puzzle.clone());
        }
        let puzzle = match services.store.puzzle(day).await? {
            Some(puzzle) => puzzle,
            None => {
                let dictionary = services.dictionaries.for_searches(None);
                let draw = move || Puzzle::draw(dictionary.lexicon(), dictionary.vocabulary(), &mut rng);
                let puzzle = services.search_pool.run(None, draw).await?;
                services.store.insert_puzzle(day, puzzle).await?
            }
        };
        Ok(latest.insert((day, puzzle)).1.clone())
    }
}
