//! A refusal as an HTTP answer.

use axum::{
    Json,
    extract::{rejection::PathRejection, ws::rejection::WebSocketUpgradeRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use shared::protocol::{Refusal, ServerError};

pub struct ApiError(Refusal);

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<ServerError> for ApiError {
    fn from(fault: ServerError) -> Self {
        Self(fault.into())
    }
}

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        ServerError::NotFound.into()
    }
}

impl From<WebSocketUpgradeRejection> for ApiError {
    fn from(rejection: WebSocketUpgradeRejection) -> Self {
        ServerError::BadRequest { detail: format!("this is a WebSocket address ({})", rejection.body_text()) }.into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.0.code.as_str() {
            "unauthorized" => StatusCode::UNAUTHORIZED,
            "not_claimed" | "only_in_practice" | "lobby_off" | "no_such_seat" => StatusCode::FORBIDDEN,
            "not_found" | "no_such_room" | "no_definition" => StatusCode::NOT_FOUND,
            "method_not_allowed" => StatusCode::METHOD_NOT_ALLOWED,
            "not_started" | "not_over" | "game_over" | "cannot_petition" | "petition_too_soon" => StatusCode::CONFLICT,
            "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "rate_limited" | "too_many_rooms" | "too_many_sockets" => StatusCode::TOO_MANY_REQUESTS,
            "room_damaged" => StatusCode::INTERNAL_SERVER_ERROR,
            "server_full"
            | "storage_unavailable"
            | "cluster_unavailable"
            | "dictionary_unavailable"
            | "definitions_unavailable"
            | "no_page" => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}
