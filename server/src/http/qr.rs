//! QR codes of links. Only the page knows the address at which others reach it, so it supplies that.

use axum::{
    extract::RawQuery,
    http::header,
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg::Color};
use shared::refusal::ServerError;

use super::{app::App, error::ApiResult};
use crate::support::{limits::Address, work_pool::PoolError};

const LONGEST_HOME: usize = 300;

pub fn check_home(home: &str) -> Result<&str, ServerError> {
    if home.starts_with("http") && home.len() <= LONGEST_HOME {
        Ok(home)
    } else {
        Err(ServerError::BadRequest { detail: "the home page's address is missing or too long".into() })
    }
}

/// `link` starts with a home that has been checked.
pub async fn svg(app: &App, address: Address, link: String) -> Result<String, PoolError> {
    let draw = move || QrCode::new(link).expect("the link is short enough").render::<Color<'_>>().build();
    app.pools.requests.run(Some(address), draw).await
}

/// The home page's address is the query: `?https://example.org`.
pub fn home_in(query: &RawQuery) -> Result<&str, ServerError> {
    check_home(query.0.as_deref().unwrap_or_default())
}

pub async fn of_link(app: &App, address: Address, link: String) -> ApiResult<Response> {
    app.rate_limits.admit_read(address, 1)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(app, address, link).await?).into_response())
}
