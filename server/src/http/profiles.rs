//! The routes that read profiles, lists of games and ratings.

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::Uri,
};
use shared::{
    games::GameKind,
    protocol::{GamesPage, Leader, Leaderboard, Phase, PlayerId, Profile, ProfileId, SeatRating, ServerError},
};

use super::{ApiResult, App, AppState, IdPath, query_value};
use crate::{
    limits::Address,
    store::{Caller, GameFilter, Visibility},
};

const GAMES_PER_PAGE: usize = 20;
const LEADERS: u64 = 100;

pub async fn own_profile(State(app): AppState, address: Address, caller: Caller) -> ApiResult<Json<Profile>> {
    app.services.rate_limits.admit_read(address, 1)?;
    Ok(Json(app.players.profile(caller.player, caller.name, Visibility::All).await?))
}

pub async fn profile(
    State(app): AppState,
    address: Address,
    IdPath(id): IdPath<ProfileId>,
) -> ApiResult<Json<Profile>> {
    let (player, name) = find_profile(&app, address, id).await?;
    Ok(Json(app.players.profile(player, name, Visibility::PublicOnly).await?))
}

pub async fn own_games(State(app): AppState, caller: Caller, uri: Uri) -> ApiResult<Json<GamesPage>> {
    games_page(&app, caller.player, Visibility::All, &uri).await
}

pub async fn games(
    State(app): AppState,
    address: Address,
    IdPath(id): IdPath<ProfileId>,
    uri: Uri,
) -> ApiResult<Json<GamesPage>> {
    let (player, _) = find_profile(&app, address, id).await?;
    games_page(&app, player, Visibility::PublicOnly, &uri).await
}

async fn find_profile(app: &App, address: Address, id: ProfileId) -> ApiResult<(PlayerId, String)> {
    app.services.rate_limits.admit_read(address, 1)?;
    Ok(app.services.store.player_with_profile(id).await?.ok_or(ServerError::NoSuchPlayer)?)
}

async fn games_page(app: &App, player: PlayerId, visibility: Visibility, uri: &Uri) -> ApiResult<Json<GamesPage>> {
    let bad = |detail: &str| ServerError::BadRequest { detail: detail.into() };
    let filter = match query_value(uri, "only").as_deref() {
        None => GameFilter::Any,
        Some("running") => GameFilter::Running,
        Some("over") => GameFilter::Over,
        Some(_) => return Err(bad("`only` is `running` or `over`").into()),
    };
    let before = query_value(uri, "before").map(|cursor| cursor.parse()).transpose();
    let before = before.map_err(|()| bad("`before` is the `next` of an earlier page"))?;
    app.players.count_results_of(player).await?;
    Ok(Json(app.services.store.games_of(player, visibility, filter, before, GAMES_PER_PAGE).await?))
}

pub async fn leaderboard(
    State(app): AppState,
    caller: Option<Caller>,
    game: Result<Path<String>, PathRejection>,
) -> ApiResult<Json<Leaderboard>> {
    app.services.lobby.as_ref().ok_or(ServerError::LobbyOff)?;
    let game = game?.parse::<GameKind>().ok().filter(|game| game.is_rated()).ok_or(ServerError::NotFound)?;
    let own = caller.map(|caller| caller.player);
    let leaders = app.services.store.leaderboard(game, LEADERS).await?.into_iter();
    let players = leaders.map(|(player, name, rating)| Leader { name, rating, you: Some(player) == own }).collect();
    Ok(Json(Leaderboard { players }))
}

/// Empty for a room that is not rated.
pub async fn room_ratings(State(app): AppState, IdPath(room): IdPath) -> ApiResult<Json<Vec<SeatRating>>> {
    let store = &app.services.store;
    let mut ratings = Vec::new();
    let Some(summary) = store.summaries(&[room]).await?.found.remove(&room).filter(|summary| summary.rated) else {
        return Ok(Json(ratings));
    };
    for record in store.seat_records(room).await? {
        let (true, Some(seat)) = (record.is_owner, record.seat) else { continue };
        if summary.phase != Phase::Over {
            ratings.push(SeatRating {
                seat,
                rating: store.rating(record.player, summary.game).await?.view(),
                change: None,
            });
            continue;
        }
        app.players.count_results_of(record.player).await?;
        if let Some((rating, change)) = store.rating_change(room, record.player).await? {
            ratings.push(SeatRating { seat, rating, change: Some(change) });
        }
    }
    ratings.sort_by_key(|rating| rating.seat);
    Ok(Json(ratings))
}
