//! QR codes of links. Only the page knows the address at which others reach it, so it supplies that.

use axum::{
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg::Color};
use shared::{pages::Page, protocol::ServerError};

const LONGEST_HOME: usize = 300;

pub fn check_home(home: &str) -> Result<&str, ServerError> {
    if home.starts_with("http") && home.len() <= LONGEST_HOME {
        Ok(home)
    } else {
        Err(ServerError::BadRequest { detail: "the home page's address is missing or too long".into() })
    }
}

/// `link` starts with a home that has been checked.
pub fn svg(link: &str) -> String {
    QrCode::new(link).expect("the link is short enough").render::<Color<'_>>().build()
}

/// The home page's address is the query: `?https://example.org`.
pub fn of_page(page: Page, uri: &Uri) -> Result<Response, ServerError> {
    let home = check_home(uri.query().unwrap_or_default())?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(&format!("{home}{}", page.path()))).into_response())
}
