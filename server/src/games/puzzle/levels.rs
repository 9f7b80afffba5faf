//! A player's progress on the path.

use shared::{
    games::puzzle::{
        Puzzle,
        levels::{self, LevelList, LevelProgress},
    },
    ids::PlayerId,
    registry::Registered,
    spelling::LanguageTag,
};

use super::level_queries;
use crate::{
    db::Db,
    players::{
        self, Players,
        queries::{GameFilter, Visibility},
    },
};

pub async fn progress(
    db: &Db,
    players: &Players,
    player: Option<PlayerId>,
    language: Option<&LanguageTag>,
) -> players::Result<LevelList> {
    let (mut clears, mut unfinished) = (Vec::new(), Vec::new());
    if let Some(player) = player {
        // First, since it also counts any result that is still queued.
        unfinished = players.games(player, Visibility::All, GameFilter::Running, None).await?.games;
        unfinished.retain(|played| {
            played.game == Puzzle::KIND
                && levels::code_of(played.summary.language.as_ref()) == levels::code_of(language)
        });
        clears = level_queries::clears_of(db, player).await?;
        clears.retain(|clear| clear.language == levels::code_of(language));
    }
    let progress = |level| {
        let stars = clears.iter().find(|clear| clear.level == level).map_or(0, |clear| clear.stars);
        let room = unfinished.iter().find(|played| played.summary.level == Some(level)).map(|played| played.room);
        LevelProgress { level, cleared: stars > 0, stars, room }
    };
    Ok(LevelList { levels: (1..=levels::count(language)).map(progress).collect() })
}
