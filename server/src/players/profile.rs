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
use crate::{
    limits::REPORTS_PER_PLAYER,
    store::{Caller, GameFilter, StoreError, Visibility, today},
};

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
        let is_own = visibility == Visibility::All;
        let mut games = BTreeMap::<String, GameRecord>::new();
        for (game, result, count) in store.totals(player, visibility).await? {
            games.entry(game.to_string()).or_default().tally.add(result, count);
        }
        for game in rated_games() {
            let rating = store.rating(player, game).await?;
            if rating.games > 0 && (is_own || !store.has_private_rated_game(player, game).await?) {
                let record = games.entry(game.to_string()).or_default();
                record.rating = Some(rating.view());
                record.rating_history = store.rating_history(player, game, CHARTED_GAMES).await?;
            }
        }
        let mut profile = Profile {
            name,
            games,
            best_words: store.best_words(player, visibility, BEST_WORDS).await?,
            opponents: self.opponents(player, visibility).await?,
            stages_cleared: 0,
            streak: 0,
        };
        // The campaign and the daily puzzle are played in private.
        if is_own {
            let is_shipped = |stage: &&String| stage.parse::<StageId>().is_err();
            profile.stages_cleared = store.stage_clears(player).await?.keys().filter(is_shipped).count();
            profile.streak = streaks(&store.finished_days(player).await?, today()).0;
        }
        Ok(profile)
    }

    /// Each under their public name, or else the one that they last met the player with.
    async fn opponents(&self, player: PlayerId, visibility: Visibility) -> Result<Vec<Opponent>, StoreError> {
        let store = &self.services.store;
        let mut records = BTreeMap::<PlayerId, (Tally, i64)>::new();
        for met in store.encounters(player, visibility).await? {
            let (tally, last_met) = records.entry(met.opponent).or_default();
            tally.add(GameResult::between(met.own, met.theirs), met.games);
            *last_met = met.last_met.max(*last_met);
        }
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|(_, (tally, _))| Reverse(tally.played));
        records.truncate(OPPONENTS);

        let times: Vec<i64> = records.iter().map(|&(_, (_, last_met))| last_met).collect();
        let mut names = store.opponents_names(player, visibility, &times).await?;
        let opponent = |(id, (tally, _))| Opponent { name: names.remove(&id).unwrap_or_default(), tally };
        Ok(records.into_iter().map(opponent).collect())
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
        let reports = store.reports(Some(player), REPORTS_PER_PLAYER as u64).await?.into_iter().map(|report| {
            let time = humantime::format_rfc3339_seconds(report.created_at).to_string();
            json!({ "room": report.room, "time": time, "seat": report.seat, "comment": report.evidence.comment })
        });
        Ok(json!({
            "me": me,
            "devices": store.devices(caller).await?,
            "profile": self.profile(player, caller.name.clone(), Visibility::All).await?,
            "games": games,
            "stages": stages,
            "groups": store.memberships(player).await?,
            "reports": reports.collect::<Vec<_>>(),
            "daily": store.attempts(player, 0).await?,
            "chat": chat.collect::<Vec<_>>(),
        }))
    }
}
