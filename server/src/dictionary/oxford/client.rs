//! One HTTP call to Oxford, and the only code that sees the credentials.

use std::{
    env,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use reqwest::{
    StatusCode,
    header::{ACCEPT, HeaderMap, HeaderValue, RETRY_AFTER},
    redirect::Policy,
};
use shared::links::is_loopback;
use url::Url;

use super::{Options, Unavailable, reply::Reply};

const LARGEST_REPLY: usize = 2 << 20;
const MOST_REDIRECTS: usize = 3;
const VARIABLES: [[&str; 2]; 2] = [["OXFORD_APP_ID", "OXFORD_APP_KEY"], ["APP_ID", "APP_KEY"]];

pub struct Client {
    pub(super) options: Options,
    http: reqwest::Client,
    endpoint: Url,
}

impl Client {
    pub fn new(options: &Options) -> Result<Self> {
        let endpoint = endpoint(options)?;
        // The credentials go with every request of this client, so it must never be led to another origin.
        let origin = endpoint.origin();
        let redirects = Policy::custom(move |attempt| {
            let stays = attempt.url().origin() == origin && attempt.previous().len() <= MOST_REDIRECTS;
            if stays { attempt.follow() } else { attempt.stop() }
        });
        let mut http = reqwest::Client::builder().default_headers(credentials()?).redirect(redirects);
        if endpoint.host_str().is_some_and(is_loopback) {
            http = http.no_proxy();
        }
        Ok(Self { options: options.clone(), http: http.build().context("cannot set up TLS for Oxford")?, endpoint })
    }

    pub(super) async fn fetch(&self, word: &str) -> Result<Reply, Unavailable> {
        let network = |error: reqwest::Error| Unavailable::Network(error.without_url().into());
        let request = self.http.get(self.endpoint.clone()).query(&[("q", word)]).header(ACCEPT, "application/json");
        let mut response = request.send().await.map_err(network)?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::NOT_FOUND => return Ok(Reply::default()),
            status => return Err(Unavailable::Status { status, retry_after: retry_after(response.headers()) }),
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(network)? {
            if body.len() + chunk.len() > LARGEST_REPLY {
                return Err(Unavailable::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        Reply::parse(&body).ok_or(Unavailable::Malformed)
    }
}

fn endpoint(options: &Options) -> Result<Url> {
    let mut url = options.oxford_url.clone();
    ensure!(
        !url.host_str().is_some_and(|host| host.starts_with("od-api-sandbox.")),
        "Oxford's sandbox cannot referee a game: it knows only words that start with A and allows 500 calls in all; \
         use credentials for the full API, or leave out --dictionary oxford"
    );
    let base = url.path().trim_end_matches('/').to_owned();
    // A wrong base would answer 404, which means "not a word", to everything.
    ensure!(base.ends_with("/api/v2"), "--oxford-url must end in /api/v2");
    ensure!(
        url.scheme() == "https" || (url.scheme() == "http" && url.host_str().is_some_and(is_loopback)),
        "--oxford-url must start with https://, or the credentials would cross the network in the clear"
    );
    url.set_path(&format!("{base}/words/{}", options.oxford_language));
    Ok(url)
}

/// One whole pair: an id is never matched with the other pair's key.
fn credentials() -> Result<HeaderMap> {
    let read = |name: &str| env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
    let Some(names) = VARIABLES.iter().find(|names| names.iter().any(|name| read(name).is_some())) else {
        bail!("--dictionary oxford needs credentials: set OXFORD_APP_ID and OXFORD_APP_KEY (or APP_ID and APP_KEY)");
    };
    let mut headers = HeaderMap::new();
    for (header, name) in ["app_id", "app_key"].into_iter().zip(names) {
        let value = read(name)
            .with_context(|| format!("Oxford needs both {} and {}, and {name} is not set", names[0], names[1]))?;
        let mut value =
            HeaderValue::try_from(value).ok().with_context(|| format!("{name} holds a control character"))?;
        value.set_sensitive(true);
        headers.insert(header, value);
    }
    Ok(headers)
}

/// In seconds, or as a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok();
    value.parse().ok().map(Duration::from_secs).or_else(until_date)
}
