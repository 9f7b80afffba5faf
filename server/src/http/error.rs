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
        let status = StatusCode::from_u16(self.0.kind().http_status()).expect("every refusal has a valid status");
        (status, Json(self.0)).into_response()
    }
}
