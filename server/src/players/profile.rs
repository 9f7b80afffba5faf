//! What is shown of a player, to themselves and to others, and the copy of it all that they can download.

use std::{cmp::Reverse, collections::BTreeMap};

use serde_json::{Value, json};
use shared::{
    games::{GameKind, ingstr::daily::streaks},
    protocol::{
        GameRecord, GameResult, Me, Opponent, PlayerId, Profile, Refusal, ServerError, StageId, Summary, Tally,
    },
};

use super::{Players, check_not_banned};
use crate::store::{Caller, GameFilter, StoreError, Visibility, today};

const BEST_WORDS: u64 = 10;
const OPPONENTS: usize = 50;
const CHARTED_GAMES: u64 = 100;

fn rated_games() -> impl Iterator<Item = GameKind> {
    GameKind::ALL.iter().copied().filter(|game| game.is_rated())
}

impl Players {
    pub async fn me(&self, caller: &Caller) -> Result<Me, Refusal> {
        let store = &self.services.store;
        let player = caller.player;
        self.count_results_of(player).await?;
        let mut ratings = BTreeMap::new();
        for game in rated_games() {
            ratings.insert(game.to_string(), store.rating(player, game).await?.view());
        }
        let clears = store.stage_clears(player).await?;
        Ok(Me {
            player,
            name: caller.name.clone(),
            profile: store.profile_of(player).await?.ok_or(ServerError::SignedOut)?,
            ratings,
            stages: clears.iter().map(|(stage, clear)| (stage.clone(), clear.steps)).collect(),
            helped: clears.into_iter().filter(|(_, clear)| clear.helped).map(|(stage, _)| stage).collect(),
            banned_hours: match check_not_banned(caller) {
                Err(ServerError::Banned { hours }) => Some(hours),
                _ => None,
            },
        })
    }

    pub async fn profile(&self, player: PlayerId, name: String, visibility: Visibility) -> Result<Profile, StoreError> {
        let store = &self.services.store;
        self.count_results_of(player).await?;
        let mut games = BTreeMap::<String, GameRecord>::new();
        for (game, result, count) in store.totals(player, visibility).await? {
            games.entry(game.to_string()).or_default().tally.add(result, count);
        }
        for game in rated_games() {
            let rating = store.rating(player, game).await?;
            if rating.games > 0 {
                let record = games.entry(game.to_string()).or_default();
                record.rating = Some(rating.view());
                record.rating_history = store.rating_history(player, game, CHARTED_GAMES).await?;
            }
        }
        let clears = store.stage_clears(player).await?;
        let is_published = |stage: &str| stage.parse::<StageId>().is_ok();
        Ok(Profile {
            name,
            games,
            best_words: store.best_words(player, visibility, BEST_WORDS).await?,
            opponents: self.opponents(player, visibility).await?,
            stages_cleared: clears.keys().filter(|stage| !is_published(stage)).count(),
            streak: streaks(&store.finished_days(player).await?, today()).0,
        })
    }

    async fn opponents(&self, player: PlayerId, visibility: Visibility) -> Result<Vec<Opponent>, StoreError> {
        let mut opponents = BTreeMap::new();
        for met in self.services.store.encounters(player, visibility).await? {
            let opponent =
                opponents.entry(met.opponent).or_insert(Opponent { name: met.name, tally: Tally::default() });
            opponent.tally.add(GameResult::between(met.own, met.theirs), met.games);
        }
        let mut opponents: Vec<Opponent> = opponents.into_values().collect();
        opponents.sort_by_key(|opponent| Reverse(opponent.tally.played));
        opponents.truncate(OPPONENTS);
        Ok(opponents)
    }

    pub async fn export(&self, caller: &Caller) -> Result<Value, Refusal> {
        let store = &self.services.store;
        let player = caller.player;
        let me = self.me(caller).await?;
        let mut games = Vec::new();
        let mut before = None;
        loop {
            let page = store.games_of(player, Visibility::All, GameFilter::Any, before, Summary::MOST_AT_ONCE).await?;
            games.extend(page.games);
            before = page.next.and_then(|next| next.parse().ok());
            if before.is_none() {
                break;
            }
        }
        let mut stages = Vec::new();
        for own in store.stages_of(player).await? {
            stages
                .extend(store.stage(own.stage).await?.map(|file| json!({ "stage": file.stage, "route": file.route })));
        }
        let chat = store.chat_of(player).await?.into_iter().map(|(room, text)| json!({ "room": room, "text": text }));
        Ok(json!({
            "me": me,
            "devices": store.devices(caller).await?,
            "profile": self.profile(player, caller.name.clone(), Visibility::All).await?,
            "games": games,
            "stages": stages,
            "groups": store.groups_of(player).await?,
            "daily": store.attempts(player, 0).await?,
            "chat": chat.collect::<Vec<_>>(),
        }))
    }
}
