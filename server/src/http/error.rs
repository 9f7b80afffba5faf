//! A refusal as an HTTP response.

use std::time::Duration;

use axum::{
    Json,
    extract::rejection::PathRejection,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use shared::protocol::{Refusal, ServerError};

use crate::{limits::Limited, store::StoreError};

pub type ApiResult<T> = Result<T, ApiError>;

pub struct ApiError {
    pub refusal: Refusal,
    /// Zero if it is not known.
    retry_after: Duration,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, retry_after: Duration::ZERO }
    }
}

impl From<ServerError> for ApiError {
    fn from(error: ServerError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<Limited> for ApiError {
    fn from(Limited { error, retry_after }: Limited) -> Self {
        Self { refusal: error.into(), retry_after }
    }
}

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        ServerError::NotFound.into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.refusal.kind().http_status()).expect("every refusal has a valid status");
        let mut response = (status, Json(self.refusal)).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, (self.retry_after.as_secs() + 1).into());
        }
        response
    }
}
