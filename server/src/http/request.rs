//! What routes read from a request.

use std::{net::SocketAddr, str::FromStr, sync::Arc};

use axum::{
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{ConnectInfo, FromRequestParts, Path},
    http::{HeaderMap, header, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};
use shared::{
    ids::RoomId,
    language::Language,
    letters,
    refusal::{Refusal, ServerError},
    spelling::LanguageTag,
};

use super::{
    app::App,
    error::{ApiError, ApiResult},
    middleware::counted,
};
use crate::support::{
    clock::day_of,
    limits::{Address, BYTES_PER_UNIT, LARGEST_BODY, LARGEST_WORD_LIST, MOST_JSON_VALUES, REQUEST_TIMEOUT},
};

/// The one id in a route.
pub struct IdPath<Id = RoomId>(pub Id);

/// axum's `Query`, refused as every other bad request is.
pub struct Params<T>(pub T);

/// The `?language=` of a route: that of its words, and not of its messages.
#[derive(Deserialize)]
pub struct WordLanguage {
    language: Option<String>,
}

/// The day that it is for the caller, from `?date=YYYY-MM-DD`. The default is UTC's.
pub struct Today(pub u32);

impl FromRequestParts<Arc<App>> for Today {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct LocalDate {
            date: Option<String>,
        }

        let Params(LocalDate { date }) = Params::from_request_parts(parts, app).await?;
        let Some(date) = date else { return Ok(Self(app.clock.today())) };
        let Ok(midnight) = humantime::parse_rfc3339(&format!("{date}T00:00:00Z")) else {
            return Err(ServerError::BadRequest { detail: "`date` must be YYYY-MM-DD".to_owned() }.into());
        };
        let day = day_of(midnight);
        if app.clock.days_on_earth().contains(&day) { Ok(Self(day)) } else { Err(ServerError::WrongDate.into()) }
    }
}

impl WordLanguage {
    pub fn tag(&self) -> Result<Option<LanguageTag>, Refusal> {
        self.language.as_deref().map(str::parse).transpose()
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        Ok(Self(axum::extract::Query::try_from_uri(&parts.uri)?.0))
    }
}

/// The first that the server has of those in `Accept-Language`, which browsers list in order of preference.
pub fn language_of(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split([',', ';']).find_map(|tag| Language::from_tag(tag.trim())).unwrap_or_default()
}

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = <ConnectInfo<SocketAddr> as FromRequestParts<()>>::Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Self::Rejection> {
        let ConnectInfo(peer) = ConnectInfo::<SocketAddr>::from_request_parts(parts, &()).await?;
        Ok(Self::of(peer.ip(), &parts.headers, &app.limits.trusted_proxy))
    }
}

impl<S: Send + Sync, Id: FromStr<Err = Refusal>> FromRequestParts<S> for IdPath<Id> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        Ok(Self(Path::<String>::from_request_parts(parts, state).await?.parse()?))
    }
}

/// Whatever its `Content-Type`, so that a bare `curl -d` works.
pub async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, ServerError> {
    parse_json(&read_body(body, LARGEST_BODY).await?)
}

/// For a body that may be left out.
pub async fn read_json_or_default<T: DeserializeOwned + Default>(body: Body) -> Result<T, ServerError> {
    let bytes = read_body(body, LARGEST_BODY).await?;
    if bytes.is_empty() { Ok(T::default()) } else { parse_json(&bytes) }
}

/// A body that may hold a host's own words. It counts against its address for as long as it is kept.
pub struct WordListBody {
    pub bytes: Bytes,
    address: Address,
}

impl WordListBody {
    /// Smaller than any list whose checking could be felt.
    const SMALL: usize = 1 << 10;

    pub async fn read(app: &App, address: Address, body: Body) -> ApiResult<Self> {
        let size = body.size_hint().upper().map_or(LARGEST_WORD_LIST, |size| LARGEST_WORD_LIST.min(size as usize));
        let permit = app.rate_limits.admit_bytes(address, size)?;
        Ok(Self { bytes: counted(read_body(body, LARGEST_WORD_LIST).await?, permit), address })
    }

    /// In rooms or reads, beyond the request's own.
    pub fn cost(&self) -> usize {
        self.bytes.len() / BYTES_PER_UNIT
    }

    pub async fn parse<T: DeserializeOwned + Send + 'static>(&self, app: &App) -> ApiResult<T> {
        let bytes = self.bytes.clone();
        let parse = move || check_value_count(&bytes).and_then(|()| parse_json(&bytes));
        Ok(app.pools.run_sized(Some(self.address), self.is_large(), parse).await??)
    }

    /// Whether work that grows with it belongs on a pool.
    pub fn is_large(&self) -> bool {
        self.bytes.len() > Self::SMALL
    }
}

/// serde_json has no such limit. Every value but the outermost follows a comma or an opening bracket.
fn check_value_count(json: &[u8]) -> Result<(), ServerError> {
    let mut values = 0;
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.next();
            }
            b'"' => is_in_string = !is_in_string,
            b',' | b'[' | b'{' if !is_in_string => values += 1,
            _ => {}
        }
    }
    if values > MOST_JSON_VALUES {
        return Err(ServerError::BadRequest { detail: format!("it has more than {MOST_JSON_VALUES} values") });
    }
    Ok(())
}

fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ServerError> {
    serde_json::from_slice(bytes)
        .map_err(|error| ServerError::BadRequest { detail: letters::quote(&error.to_string()) })
}

pub async fn read_body(body: Body, largest: usize) -> Result<Bytes, ServerError> {
    let too_large = ServerError::TooLarge { bytes: largest };
    if body.size_hint().lower() > largest as u64 {
        return Err(too_large);
    }
    let read = tokio::time::timeout(REQUEST_TIMEOUT, to_bytes(body, largest)).await;
    read.map_err(|_| ServerError::BadRequest { detail: "the body did not arrive in time".into() })?
        .map_err(|_| too_large)
}
