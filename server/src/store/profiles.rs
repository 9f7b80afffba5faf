//! One player's games and totals. Each query reads only that player's rows, and those of their opponents.

use std::{collections::HashMap, fmt, str::FromStr};

use sea_query::{Asterisk, Expr, ExprTrait, JoinType, Order, Query, SelectStatement};
use shared::{
    Seat,
    games::GameKind,
    protocol::{GameResult, GamesPage, PlayedGame, PlayerId, RoomId, Summary},
};

use super::{
    Result, Store, from_json,
    query::{is, select, val},
    results::CANCELLED,
    row::Parsed,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// For the player themselves.
    All,
    PublicOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameFilter {
    Any,
    Running,
    RunningWithOthers,
    Over,
}

/// Where a page of games ends.
#[derive(Clone, Copy)]
pub struct Cursor {
    created_at: i64,
    room: RoomId,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.created_at, self.room)
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (created_at, room) = text.split_once('-').ok_or(())?;
        Ok(Self { created_at: created_at.parse().map_err(drop)?, room: room.parse().map_err(drop)? })
    }
}

/// How many games with one opponent ended in one way for each of the two.
pub struct Encounters {
    pub opponent: PlayerId,
    /// When the latest of them was made, in milliseconds since 1970.
    pub last_met: i64,
    pub own: Option<GameResult>,
    pub theirs: Option<GameResult>,
    pub games: usize,
}

fn seats_of(player: PlayerId, visibility: Visibility) -> Expr {
    let is_theirs = is(("seats", "player"), player);
    match visibility {
        Visibility::All => is_theirs,
        Visibility::PublicOnly => is_theirs.and(is(("seats", "is_public"), true)),
    }
}

fn finished_seats_of(player: PlayerId, visibility: Visibility) -> Expr {
    seats_of(player, visibility).and(is(("seats", "is_owner"), true)).and(Expr::col(("seats", "result")).ne(CANCELLED))
}

/// The player's finished `seats`, each joined to every `other` player's seat in its room.
fn opponents_seats(player: PlayerId, visibility: Visibility) -> SelectStatement {
    Query::select()
        .from("seats")
        .join_as(JoinType::InnerJoin, "seats", "other", Expr::col(("other", "room")).equals(("seats", "room")))
        .and_where(finished_seats_of(player, visibility))
        .and_where(Expr::col(("other", "player")).ne(val(player)))
        .and_where(is(("other", "is_owner"), true))
        .take()
}

impl Store {
    pub async fn games_of(
        &self,
        player: PlayerId,
        visibility: Visibility,
        filter: GameFilter,
        before: Option<Cursor>,
        limit: usize,
    ) -> Result<GamesPage> {
        let in_room = Expr::col(("rating_changes", "room")).equals(("seats", "room"));
        let change = select("rating_changes", ["change"], in_room.and(is(("rating_changes", "player"), player)));
        let is_older = |cursor: Cursor| {
            Expr::tuple([Expr::col("created_at"), Expr::col("room")])
                .lt(Expr::tuple([val(cursor.created_at), val(cursor.room)]))
        };
        let query = select("seats", ["room", "seat", "created_at"], seats_of(player, visibility))
            .expr(change)
            .and_where(Expr::col("seat").is_not_null())
            .and_where_option(match filter {
                GameFilter::Any => None,
                GameFilter::Running => Some(Expr::col("result").is_null()),
                GameFilter::RunningWithOthers => Some(Expr::col("result").is_null().and(is("is_solo", false))),
                GameFilter::Over => Some(Expr::col("result").is_not_null()),
            })
            .and_where_option(before.map(is_older))
            .order_by("created_at", Order::Desc)
            .order_by("room", Order::Desc)
            .limit(limit as u64 + 1)
            .take();
        let mut rows: Vec<(Parsed<RoomId>, i64, i64, Option<i64>)> = self.fetch_all(&query).await?;
        let mut page = GamesPage::default();
        if rows.len() > limit {
            rows.truncate(limit);
            page.next = rows.last().map(|&(Parsed(room), _, created_at, _)| Cursor { created_at, room }.to_string());
        }
        if rows.is_empty() {
            return Ok(page);
        }
        let rooms: Vec<RoomId> = rows.iter().map(|(room, ..)| room.0).collect();
        let mut summaries = self.summaries(&rooms).await?.found;
        for (Parsed(room), seat, created_at, rating_change) in rows {
            let Some(summary) = summaries.remove(&room) else { continue };
            let seat = seat as Seat;
            page.games.push(PlayedGame {
                room,
                game: summary.game,
                result: summary.result_of(seat),
                seat,
                created_at: created_at.cast_unsigned(),
                rating_change,
                summary,
            });
        }
        Ok(page)
    }

    /// How many finished games of each kind had each result.
    pub async fn totals(
        &self,
        player: PlayerId,
        visibility: Visibility,
    ) -> Result<Vec<(GameKind, Option<GameResult>, usize)>> {
        let query = select("seats", ["game", "result"], finished_seats_of(player, visibility))
            .expr(Expr::col(Asterisk).count())
            .group_by_columns(["game", "result"])
            .take();
        let total = |(Parsed(game), result, games): (_, String, i64)| (game, result.parse().ok(), games as usize);
        Ok(self.fetch_all(&query).await?.into_iter().map(total).collect())
    }

    /// Of each game's longest word, the longest.
    pub async fn best_words(&self, player: PlayerId, visibility: Visibility, limit: u64) -> Result<Vec<String>> {
        let query = select("seats", ["best_word", "best_word_length"], finished_seats_of(player, visibility))
            .distinct()
            .and_where(Expr::col("best_word").is_not_null())
            .order_by("best_word_length", Order::Desc)
            .order_by("best_word", Order::Asc)
            .limit(limit)
            .take();
        Ok(self.fetch_all::<(String, i64)>(&query).await?.into_iter().map(|(word, _)| word).collect())
    }

    pub async fn encounters(&self, player: PlayerId, visibility: Visibility) -> Result<Vec<Encounters>> {
        let columns = [("other", "player"), ("seats", "result"), ("other", "result")];
        let query = opponents_seats(player, visibility)
            .columns(columns)
            .exprs([Expr::col(Asterisk).count(), Expr::col(("seats", "created_at")).max()])
            .group_by_columns(columns)
            .take();
        let encounters =
            |(Parsed(opponent), own, theirs, games, last_met): (_, String, Option<String>, i64, _)| Encounters {
                opponent,
                last_met,
                own: own.parse().ok(),
                theirs: theirs.and_then(|result| result.parse().ok()),
                games: games as usize,
            };
        Ok(self.fetch_all(&query).await?.into_iter().map(encounters).collect())
    }

    /// Of the opponents in the player's games that were made at these times: their public names, or else their seats'.
    pub async fn opponents_names(
        &self,
        player: PlayerId,
        visibility: Visibility,
        times: &[i64],
    ) -> Result<HashMap<PlayerId, String>> {
        if times.is_empty() {
            return Ok(HashMap::new());
        }
        let query = opponents_seats(player, visibility)
            .columns([("other", "player"), ("other", "seat"), ("summaries", "summary"), ("players", "name")])
            .inner_join("players", Expr::col(("players", "id")).equals(("other", "player")))
            .inner_join("summaries", Expr::col(("summaries", "room")).equals(("seats", "room")))
            .and_where(Expr::col(("seats", "created_at")).is_in(times.iter().copied()))
            .order_by(("seats", "created_at"), Order::Asc)
            .take();
        let mut names = HashMap::new();
        for (Parsed(opponent), seat, summary, public) in self.fetch_all::<(_, i64, String, String)>(&query).await? {
            let summary: Summary = from_json(&summary)?;
            let at_table = summary.seats.into_iter().nth(seat as Seat).unwrap_or_default().name;
            names.insert(opponent, if public.is_empty() { at_table } else { public });
        }
        Ok(names)
    }

    /// The player's own lines, with their rooms.
    pub async fn chat_of(&self, player: PlayerId) -> Result<Vec<(RoomId, String)>> {
        let same = |column| Expr::col(("chat", column)).equals(("seats", column));
        let query = Query::select()
            .columns([("chat", "room"), ("chat", "text")])
            .from("seats")
            .inner_join("chat", same("room").and(same("seat")))
            .and_where(is("player", player).and(is("is_owner", true)))
            .order_by("created_at", Order::Asc)
            .order_by("line", Order::Asc)
            .take();
        Ok(self.fetch_all(&query).await?.into_iter().map(|(Parsed(room), text)| (room, text)).collect())
    }
}
