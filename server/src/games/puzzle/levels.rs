//! A player's progress on the path.

use shared::{
    games::puzzle::levels::{self, LevelList, LevelProgress},
    ids::PlayerId,
    spelling::LanguageTag,
};

use super::level_queries;
use crate::{
    db::{self, Db},
    players::Players,
};

pub async fn progress(
    db: &Db,
    players: &Players,
    player: Option<PlayerId>,
    language: Option<&LanguageTag>,
) -> db::Result<LevelList> {
    let mut clears = Vec::new();
    if let Some(player) = player {
        players.count_results_of(player).await?;
        clears = level_queries::clears_of(db, player).await?;
        clears.retain(|clear| clear.language == levels::code_of(language));
    }
    let progress = |level| {
        let stars = clears.iter().find(|clear| clear.level == level).map_or(0, |clear| clear.stars);
        LevelProgress { level, cleared: stars > 0, stars }
    };
    Ok(LevelList { levels: (1..=levels::count(language)).map(progress).collect() })
}
