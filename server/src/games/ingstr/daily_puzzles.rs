//! Each day's puzzles: drawn when they are first asked for, and then the same for everyone, across restarts too.

use std::{collections::HashMap, sync::Arc};

use shared::{games::ingstr::daily::Puzzle, protocol::Refusal};
use tokio::sync::Mutex;

use crate::{
    dictionary::Dictionary,
    rooms::{Services, rng},
};

#[derive(Default)]
pub struct DailyPuzzles {
    /// By the dictionary's id. Locked while a puzzle is drawn, so that a crowd at midnight causes one search.
    latest: Mutex<HashMap<String, (u32, Puzzle)>>,
}

impl DailyPuzzles {
    pub async fn of_day(&self, day: u32, dictionary: &Arc<Dictionary>, services: &Services) -> Result<Puzzle, Refusal> {
        dictionary.check_tiles(None)?;
        let id = &dictionary.referee().id;
        let mut latest = self.latest.lock().await;
        if let Some((cached_day, puzzle)) = latest.get(id)
            && *cached_day == day
        {
            return Ok(puzzle.clone());
        }
        let puzzle = match services.store.puzzle(day, id).await? {
            Some(puzzle) => puzzle,
            None => {
                let dictionary = Arc::clone(dictionary);
                let draw = move || Puzzle::draw(dictionary.lexicon(), &dictionary.vocabulary(), &mut rng);
                let puzzle = services.search_pool.run(None, draw).await?;
                services.store.insert_puzzle(day, id, puzzle).await?
            }
        };
        latest.insert(id.clone(), (day, puzzle.clone()));
        Ok(puzzle)
    }
}
