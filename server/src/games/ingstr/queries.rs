//! The solutions of the daily puzzles that were games of ingStr. No new ones are stored.

use sea_query::ExprTrait;
use serde::Deserialize;
use shared::games::ingstr::{Command, analysis::Play};

use crate::db::{
    self, Db, Json,
    query::{is, select},
    tables::tables,
};

tables! {
    Puzzles = "puzzles" { Day, Dictionary, Puzzle }
}

#[derive(Deserialize)]
struct StoredPuzzle {
    solution: StoredSolution,
}

#[derive(Deserialize)]
struct StoredSolution {
    commands: Vec<Command>,
    words: Vec<String>,
}

pub async fn daily_solution(db: &Db, day: u32, dictionary: &str) -> db::Result<Option<Play>> {
    let query = select([Puzzles::Puzzle], is(Puzzles::Day, day).and(is(Puzzles::Dictionary, dictionary)));
    let found: Option<Json<StoredPuzzle>> = db.fetch_value(&query, Puzzles::Puzzle).await?;
    Ok(found.map(|Json(StoredPuzzle { solution })| Play { commands: solution.commands, words: solution.words }))
}
