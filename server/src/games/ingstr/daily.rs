//! The daily puzzle: today's, one attempt at it for each player, their record, and past ones to practise.

use std::{collections::HashMap, sync::Arc};

use shared::{
    engine::streaks,
    games::ingstr::{
        analysis::Play,
        daily::{Daily, DailyRecord, PastPuzzle, Puzzle},
    },
    ids::{PlayerId, RoomId},
    refusal::ServerError,
    registry::Setup,
    room::Name,
};
use tokio::sync::Mutex;

use super::{
    queries,
    queries::{Attempt, DayPuzzle},
};
use crate::{
    db,
    db::Db,
    dictionary::Dictionary,
    http::{ApiResult, App},
    players::{check_not_banned, queries::Caller},
    rooms,
    rooms::Entrant,
    support::{limits::Address, rng},
};

const DAYS_LISTED: u64 = 60;

/// Each is drawn when it is first asked for, and is then the same for everyone, across restarts too.
pub struct DailyPuzzles {
    db: Db,
    /// By the dictionary's id. Locked while a puzzle is drawn, so that a crowd at midnight causes one search.
    latest: Mutex<HashMap<String, DayPuzzle>>,
}

pub enum AttemptRoom {
    New(RoomId),
    Earlier(RoomId),
}

fn with_dictionary(mut setup: Setup, dictionary: &Dictionary) -> Setup {
    setup.dictionary = Some(dictionary.referee().id.clone());
    setup.language = dictionary.language().cloned();
    setup
}

impl DailyPuzzles {
    pub fn new(db: Db) -> Self {
        Self { db, latest: Mutex::default() }
    }

    pub async fn today(&self, app: &App, dictionary: &Arc<Dictionary>) -> ApiResult<Daily> {
        let day = app.clock.today();
        Ok(self.of_day(app, day, dictionary).await?.of_day(day))
    }

    async fn of_day(&self, app: &App, day: u32, dictionary: &Arc<Dictionary>) -> ApiResult<Puzzle> {
        dictionary.check_tiles(None)?;
        let id = &dictionary.referee().id;
        let mut latest = self.latest.lock().await;
        if let Some(cached) = latest.get(id).filter(|cached| cached.day == day) {
            return Ok(cached.puzzle.clone());
        }

        let puzzle = match queries::puzzle_of_day(&self.db, day, id).await? {
            Some(puzzle) => puzzle,
            None => {
                let dictionary = Arc::clone(dictionary);
                let draw = move || Puzzle::draw(dictionary.lexicon(), &dictionary.vocabulary(), &mut rng);
                queries::insert_puzzle(&self.db, day, id, app.pools.searches.run(None, draw).await?).await?
            }
        };
        latest.insert(id.clone(), DayPuzzle { day, puzzle: puzzle.clone() });
        Ok(puzzle)
    }

    /// For someone who has no player. It does not count.
    pub async fn anonymous_attempt(
        &self,
        app: &App,
        dictionary: &Arc<Dictionary>,
        client: Address,
    ) -> ApiResult<RoomId> {
        let day = app.clock.today();
        let setup = with_dictionary(self.of_day(app, day, dictionary).await?.room(day).into(), dictionary);
        Ok(app.rooms.create(setup, client).await?)
    }

    /// A player gets the same room however often they ask.
    pub async fn attempt(
        &self,
        app: &App,
        dictionary: &Arc<Dictionary>,
        caller: &Caller,
        name: Name,
        client: Address,
    ) -> ApiResult<AttemptRoom> {
        let day = app.clock.today();
        let setup = with_dictionary(self.of_day(app, day, dictionary).await?.room(day).into(), dictionary);
        check_not_banned(caller)?;
        let draft = app.rooms.draft(setup, vec![Entrant::reserved(caller.player, name)], None, Some(client)).await?;

        let id = &dictionary.referee().id;
        let attempt =
            Attempt { day, dictionary: id.clone(), room: Some(draft.summary.room), score: None, is_judged: true };
        match queries::begin_attempt(&self.db, caller.player, &attempt, &draft).await {
            Ok(()) => Ok(AttemptRoom::New(app.rooms.announce(&draft))),
            Err(db::Error::Duplicate(_)) => {
                let earlier = self.attempt_on(caller.player, day, id).await?.and_then(|attempt| attempt.room);
                Ok(AttemptRoom::Earlier(earlier.ok_or(rooms::Error::NoSuchRoom)?))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// It draws no puzzle, so today is among its days only once somebody has asked for that.
    pub async fn record(&self, app: &App, dictionary: &str, player: Option<PlayerId>) -> db::Result<DailyRecord> {
        let today = app.clock.today();
        let puzzles = queries::latest_puzzles(&self.db, dictionary, DAYS_LISTED).await?;
        let mut attempts = Vec::new();
        let mut finished_days = Vec::new();
        if let Some(player) = player {
            app.players.count_results_of(player).await?;
            attempts =
                queries::attempts_of(&self.db, player, puzzles.last().map_or(today, |oldest| oldest.day)).await?;
            finished_days = queries::finished_days(&self.db, player).await?;
        }

        let past = |DayPuzzle { day, puzzle }| {
            let attempt = attempts.iter().find(|attempt| attempt.day == day && attempt.dictionary == dictionary);
            PastPuzzle {
                puzzle: puzzle.of_day(day),
                room: attempt.and_then(|attempt| attempt.room),
                score: attempt.and_then(|attempt| attempt.score),
            }
        };
        let (streak, best_streak) = streaks(&finished_days, today);
        let scores = queries::score_counts(&self.db, today, dictionary).await?;
        Ok(DailyRecord { today, streak, best_streak, scores, days: puzzles.into_iter().map(past).collect() })
    }

    /// Today's can be practised only after the attempt that counts.
    pub async fn practise(
        &self,
        app: &App,
        dictionary: &Dictionary,
        day: u32,
        player: Option<PlayerId>,
        client: Address,
    ) -> ApiResult<RoomId> {
        let id = &dictionary.referee().id;
        let puzzle = queries::puzzle_of_day(&self.db, day, id).await?.ok_or(ServerError::NotFound)?;
        let is_allowed = match player {
            _ if day < app.clock.today() => true,
            Some(player) => self.has_finished_today(app, player, id).await?,
            None => false,
        };
        if !is_allowed {
            return Err(ServerError::DailyUnplayed.into());
        }
        Ok(app.rooms.create(with_dictionary(puzzle.practice_room().into(), dictionary), client).await?)
    }

    /// For the review of `room`. Today's is for those who have finished an attempt. Someone who has no player can show
    /// that only by the link to a room that has none either.
    pub async fn solution(
        &self,
        app: &App,
        dictionary: &str,
        day: u32,
        room: RoomId,
        player: Option<PlayerId>,
    ) -> ApiResult<Option<Play>> {
        if day == app.clock.today() {
            let seats = rooms::queries::seat_records(&self.db, room).await?;
            let is_allowed = match player {
                Some(player) => {
                    seats.iter().any(|seat| seat.player == player)
                        || self.has_finished_today(app, player, dictionary).await?
                }
                None => seats.is_empty(),
            };
            if !is_allowed {
                return Err(ServerError::DailyUnplayed.into());
            }
        }
        Ok(queries::puzzle_of_day(&self.db, day, dictionary).await?.map(|puzzle| puzzle.solution))
    }

    async fn has_finished_today(&self, app: &App, player: PlayerId, dictionary: &str) -> db::Result<bool> {
        app.players.count_results_of(player).await?;
        Ok(self.attempt_on(player, app.clock.today(), dictionary).await?.is_some_and(|attempt| attempt.score.is_some()))
    }

    async fn attempt_on(&self, player: PlayerId, day: u32, dictionary: &str) -> db::Result<Option<Attempt>> {
        let attempts = queries::attempts_of(&self.db, player, day).await?;
        Ok(attempts.into_iter().find(|attempt| attempt.day == day && attempt.dictionary == dictionary))
    }
}
