//! The server's JSON routes.

use std::rc::{Rc, Weak};

use gloo_net::http::{Method, Request, RequestBuilder, Response};
use serde::{Serialize, de::DeserializeOwned};
use shared::{
    language::Language,
    protocol::{Refusal, ServerError, ServerErrorCode},
};
use wasm_bindgen::JsValue;
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use super::{back_off, home_url, parse_json};

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Refusal> {
    parse(&exchange(Method::GET, path, None).await?)
}

pub async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, Refusal> {
    send(Method::POST, path, body).await
}

/// For a route whose body is a file, or text.
pub async fn post_raw<T: DeserializeOwned>(path: &str, body: JsValue) -> Result<T, Refusal> {
    parse(&exchange(Method::POST, path, Some(body)).await?)
}

pub async fn patch<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, Refusal> {
    send(Method::PATCH, path, body).await
}

/// A request that is made only for its effect.
#[derive(Clone, PartialEq)]
pub struct ApiCall {
    method: Method,
    path: String,
    json: Option<String>,
}

impl ApiCall {
    pub fn post(path: String) -> Self {
        Self { method: Method::POST, path, json: None }
    }

    pub fn patch(path: String) -> Self {
        Self { method: Method::PATCH, path, json: None }
    }

    pub fn delete(path: String) -> Self {
        Self { method: Method::DELETE, path, json: None }
    }

    pub fn with(self, body: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(body).ok(), ..self }
    }

    pub async fn send(self) -> Result<(), Refusal> {
        exchange(self.method, &self.path, self.json.map(JsValue::from)).await.map(drop)
    }
}

async fn send<T: DeserializeOwned>(method: Method, path: &str, body: &impl Serialize) -> Result<T, Refusal> {
    let json = serde_json::to_string(body).expect("requests have only string keys");
    parse(&exchange(method, path, Some(json.into())).await?)
}

/// Apart from its generic callers, so that the page has one copy of it.
async fn exchange(method: Method, path: &str, body: Option<JsValue>) -> Result<String, Refusal> {
    let builder = RequestBuilder::new(&url(path)).method(method);
    let request = match body {
        Some(body) => builder.body(body),
        None => builder.build(),
    };
    read(request.map_err(|_| ServerError::Unreachable)?.send().await).await
}

/// Fetches a language's messages, for as long as it takes: no text can be shown without them.
pub async fn load_messages(language: Language) {
    let mut failures = 0;
    while !language.is_learnt() {
        match read(Request::get(&format!("{}{}.ftl", home_url(), language.code())).send().await).await {
            Ok(file) => language.learn(file),
            Err(_) => sleep(back_off(failures)).await,
        }
        failures += 1;
    }
}

/// `None` until the first try has ended. While the server is out of reach or busy, it shows the error and tries again.
#[hook]
pub fn use_get<T>(path: String) -> Option<Result<Rc<T>, Refusal>>
where
    T: DeserializeOwned + 'static,
{
    use_get_again(path, ())
}

/// The same, and asks again when `version` changes. The last answer stays meanwhile.
#[hook]
pub fn use_get_again<T>(path: String, version: impl PartialEq + 'static) -> Option<Result<Rc<T>, Refusal>>
where
    T: DeserializeOwned + 'static,
{
    let answer = use_state(|| None);
    let setter = answer.setter();
    use_effect_with((path, version), move |(path, _)| {
        let on_answer = Rc::new(move |answer: Result<T, Refusal>| setter.set(Some(answer.map(Rc::new))));
        spawn_local(get_with_retries(path.clone(), Rc::downgrade(&on_answer)));
        move || drop(on_answer)
    });
    (*answer).clone()
}

/// A version for [`use_get_again`], and the callback that changes it.
#[hook]
pub fn use_version() -> (usize, Callback<()>) {
    let version = use_state(|| 0);
    let current = *version;
    (current, Callback::from(move |()| version.set(current + 1)))
}

/// Reports each try, and stops once nobody is listening.
pub async fn get_with_retries<T: DeserializeOwned>(path: String, on_answer: Weak<impl Fn(Result<T, Refusal>)>) {
    for failures in 0.. {
        let answer = get(&path).await;
        let is_worth_retrying = answer.as_ref().is_err_and(is_temporary);
        match on_answer.upgrade() {
            Some(on_answer) => on_answer(answer),
            None => return,
        }
        if !is_worth_retrying {
            return;
        }
        sleep(back_off(failures)).await;
    }
}

/// Asking a dictionary that is down again and again would use up its daily cap.
fn is_temporary(refusal: &Refusal) -> bool {
    !refusal.is_final() && !refusal.has_code(ServerErrorCode::DictionaryUnavailable)
}

pub fn url(path: &str) -> String {
    format!("{}api/{path}", home_url())
}

async fn read(response: Result<Response, gloo_net::Error>) -> Result<String, Refusal> {
    let response = response.map_err(|_| ServerError::Unreachable)?;
    let text = response.text().await.map_err(|_| ServerError::Unreachable)?;
    if response.ok() {
        return Ok(text);
    }
    // An error that is not the server's own, such as a proxy's error page, counts as no answer.
    Err(parse_json(&text).unwrap_or_else(|| ServerError::Unreachable.into()))
}

/// An empty answer reads as `()`.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    parse_json(if text.is_empty() { "null" } else { text }).ok_or_else(|| ServerError::Unreadable.into())
}
