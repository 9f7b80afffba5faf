//! ingStr's hints, reviews and daily puzzle.

use axum::{Json, extract::State, http::StatusCode};
use shared::{
    games::ingstr::{
        Illegal, Options,
        coach::{Hint, Review},
        daily::Daily,
    },
    protocol::{Fault, Phase, Refusal, RoomCreated},
    room::Denial,
};

use super::{Answer, AppState, RoomPath};
use crate::{daily::today, limits::Address};

pub async fn hint(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> Answer<Json<Hint>> {
    app.gate.admit_enquiry(address)?;
    let room = app.rooms.open(room).await?.snapshot().await?;
    if !Options::is_practice(&room.setup) {
        return Err(Refusal::from(Illegal::OnlyInPractice).into());
    }
    let no_turn = Refusal::from(if room.phase == Phase::Over { Denial::GameOver } else { Denial::NotStarted });
    let dictionary = app.services.dictionaries.for_searches(room.setup.dictionary.as_deref());
    Ok(Json(app.services.searches.run(move || Hint::of(&room, dictionary.vocabulary())).await?.ok_or(no_turn)?))
}

pub async fn review(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> Answer<Json<Review>> {
    app.gate.admit_enquiry(address)?;
    let game = app.rooms.replay(room, || app.gate.admit_enquiry(address)).await?;
    let daily = Options::of(&game.start.setup).ok_or(Refusal::from(Denial::WrongGame))?.daily;
    if game.at(game.updates.len()).phase != Phase::Over {
        return Err(Fault::NotOver.into());
    }
    let dictionary = app.services.dictionaries.for_searches(game.start.setup.dictionary.as_deref());
    let mut review = app.services.searches.run(move || Review::of(&game, dictionary.vocabulary())).await?;
    if let Some(Daily { day, .. }) = daily {
        review.solution = app.services.store.puzzle(day).await.map_err(Fault::from)?.map(|puzzle| puzzle.solution);
    }
    Ok(Json(review))
}

pub async fn daily(State(app): AppState) -> Answer<Json<Daily>> {
    let day = today();
    Ok(Json(app.dailies.of_day(day, &app.services).await?.of_day(day)))
}

pub async fn attempt_daily(State(app): AppState, address: Address) -> Answer<(StatusCode, Json<RoomCreated>)> {
    app.gate.admit_room(address)?;
    let day = today();
    let setup = app.dailies.of_day(day, &app.services).await?.room(day);
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup).await? })))
}
