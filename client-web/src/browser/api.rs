//! The server's JSON routes.

use gloo_net::http::{Request, Response};
use serde::de::DeserializeOwned;
use shared::protocol::{Definition, Fault, NewRoom, Refusal, RoomCreated, RoomId, ServerInfo, Snapshot};

use super::home_url;

pub async fn server() -> Result<ServerInfo, Refusal> {
    get("server").await
}

pub async fn snapshot(room: RoomId) -> Result<Snapshot, Refusal> {
    get(&format!("rooms/{room}")).await
}

pub async fn definition(room: RoomId, word: &str) -> Result<Definition, Refusal> {
    get(&format!("rooms/{room}/definitions/{}", js_sys::encode_uri_component(word))).await
}

pub async fn create_room(wish: &NewRoom) -> Result<RoomId, Refusal> {
    let request = Request::post(&format!("{}api/rooms", home_url())).json(wish).map_err(|_| Fault::Unreachable)?;
    read::<RoomCreated>(request.send().await).await.map(|created| created.room)
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Refusal> {
    read(Request::get(&format!("{}api/{path}", home_url())).send().await).await
}

/// Whatever is not the server's own answer, such as a proxy's error page, counts as no answer.
async fn read<T: DeserializeOwned>(response: Result<Response, gloo_net::Error>) -> Result<T, Refusal> {
    let response = response.map_err(|_| Fault::Unreachable)?;
    let answer = if response.ok() { response.json().await.map(Ok) } else { response.json().await.map(Err) };
    answer.map_err(|_| Fault::Unreachable)?
}
