//! Reporting someone at the same table to the operator.

use std::time::SystemTime;

use axum::{body::Body, extract::State, http::StatusCode};
use shared::protocol::{ChatLine, NewReport, ServerError};

use super::{ApiResult, AppState, IdPath, read_json};
use crate::{
    limits::{Address, REPORTS_PER_PLAYER},
    store::{Caller, Evidence, Report},
};

/// The lines come from the room, so a reporter cannot make any up.
pub async fn create(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<StatusCode> {
    let NewReport { seat, comment } = read_json(body).await?;
    let comment = if comment.trim().is_empty() { String::new() } else { ChatLine::new(seat, &comment)?.text };
    app.services.rate_limits.admit_read(address, 1)?;
    let store = &app.services.store;
    let records = store.seat_records(room).await?;
    let own_seat = records.iter().find(|record| record.player == caller.player).and_then(|record| record.seat);
    let own_seat = own_seat.ok_or(ServerError::NoSuchSeat)?;
    let (seats, _) = app.open_room(room, address).await?.presence().await?;
    let Some(reported) = seats.get(seat).filter(|view| view.bot.is_none() && seat != own_seat) else {
        return Err(ServerError::BadRequest { detail: "`seat` is another person's seat".into() }.into());
    };
    let player = records.iter().find(|record| record.is_owner && record.seat == Some(seat)).map(|record| record.player);
    let lines = store.chat(room).await?.into_iter().filter(|line| line.seat == seat).map(|line| line.text).collect();
    let evidence = Evidence { name: reported.name.clone(), lines, comment };
    let earlier = store.reports(Some(caller.player), REPORTS_PER_PLAYER as u64).await?;
    if earlier.iter().any(|report| (report.room, report.seat) == (room, seat) && report.evidence == evidence) {
        return Ok(StatusCode::CREATED);
    }
    if earlier.len() == REPORTS_PER_PLAYER {
        return Err(ServerError::TooManyReports { most: REPORTS_PER_PLAYER }.into());
    }
    store
        .add_report(&Report { room, seat, reporter: caller.player, player, created_at: SystemTime::now(), evidence })
        .await?;
    tracing::warn!(%room, "a player has been reported; see `ingstr players reports`");
    Ok(StatusCode::CREATED)
}
