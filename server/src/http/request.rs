//! What routes read from a request.

use std::{net::SocketAddr, str::FromStr, sync::Arc};

use axum::{
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{ConnectInfo, FromRequestParts, Path},
    http::{HeaderMap, Uri, header, request::Parts},
};
use serde::de::DeserializeOwned;
use shared::{
    language::Language,
    letters,
    protocol::{LONGEST_KEY, Refusal, RoomId, SHORTEST_KEY, ServerError},
    spelling::LanguageTag,
};

use super::{ApiError, ApiResult, App, middleware::counted};
use crate::{
    limits::{Address, BYTES_PER_UNIT, LARGEST_BODY, LARGEST_WORD_LIST, MOST_JSON_VALUES, REQUEST_TIMEOUT},
    players::hash_secret,
};

/// The one id in a route.
pub struct IdPath<Id = RoomId>(pub Id);

/// Only a key's hash is passed on, stored or logged.
pub fn hash_key(key: &str) -> Result<String, Refusal> {
    if !(SHORTEST_KEY..=LONGEST_KEY).contains(&key.chars().count()) {
        return Err(ServerError::BadKey { least: SHORTEST_KEY, most: LONGEST_KEY }.into());
    }
    Ok(hash_secret(key))
}

pub fn query_value(uri: &Uri, name: &str) -> Option<String> {
    let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    query.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

/// The `?language=` of a route.
pub fn word_language(uri: &Uri) -> Result<Option<LanguageTag>, Refusal> {
    query_value(uri, "language").map(|tag| tag.parse()).transpose()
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
        Ok(Self::of(peer.ip(), &parts.headers, &app.services.limits.trusted_proxy))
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

    pub async fn read(app: &App, address: Address, body: Body) -> Result<Self, ServerError> {
        let size = body.size_hint().upper().map_or(LARGEST_WORD_LIST, |size| LARGEST_WORD_LIST.min(size as usize));
        let permit = app.services.rate_limits.admit_bytes(address, size)?;
        Ok(Self { bytes: counted(read_body(body, LARGEST_WORD_LIST).await?, permit), address })
    }

    /// In rooms or reads, beyond the request's own.
    pub fn cost(&self) -> usize {
        self.bytes.len() / BYTES_PER_UNIT
    }

    pub async fn parse<T: DeserializeOwned + Send + 'static>(&self, app: &App) -> Result<T, ServerError> {
        let bytes = self.bytes.clone();
        self.run(app, move || check_value_count(&bytes).and_then(|()| parse_json(&bytes))).await?
    }

    /// For work that grows with the body.
    pub async fn run<T: Send + 'static>(
        &self,
        app: &App,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        app.services.run_sized(Some(self.address), self.bytes.len() > Self::SMALL, job).await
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
