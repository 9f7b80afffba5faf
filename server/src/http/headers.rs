//! The headers of every answer, and its line in the log.

use axum::{
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};

use super::AppState;

pub async fn guard_and_log(State(app): AppState, request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let mut response = next.run(request).await;
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), "request");
    let headers = response.headers_mut();
    // The page's own assets are no documents, and each copy of the policy would count towards its first load.
    if !headers.contains_key(header::ETAG)
        || headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
    {
        headers.insert(header::CONTENT_SECURITY_POLICY, app.page.policy().clone());
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A room's address is all that it takes to get in.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
