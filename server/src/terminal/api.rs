//! The server's JSON routes, as the terminal calls them.

use anyhow::{Result, anyhow};
use reqwest::{Client, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use shared::{
    language::Language,
    protocol::{NewRoom, Refusal, RoomCreated, RoomId, ServerError, ServerInfo, Snapshot},
    reconnect::ANSWER_WITHIN,
    t,
};
use url::Url;

pub struct Api {
    http: Client,
    home: Url,
    language: Language,
}

impl Api {
    pub fn new(home: Url, language: Language) -> Result<Self> {
        // The socket goes through no proxy either.
        let mut http = Client::builder().no_proxy().timeout(ANSWER_WITHIN);
        if home.scheme() == "http" {
            // Plain HTTP must work on a machine that has no certificates.
            http = http.tls_certs_only([]);
        }
        Ok(Self { http: http.build()?, home, language })
    }

    pub async fn server(&self) -> Result<ServerInfo> {
        let response = self.send(self.http.get(self.home.join("api/server")?)).await?;
        let response = response.error_for_status().map_err(|_| self.not_ingstr())?;
        response.json().await.map_err(|_| self.not_ingstr())
    }

    pub async fn create(&self, request: &NewRoom) -> Result<RoomId> {
        let created = self.call::<RoomCreated>(self.http.post(self.home.join("api/rooms")?).json(request)).await?;
        created.map(|created| created.room).map_err(|refusal| anyhow!(refusal.text(self.language)))
    }

    pub async fn snapshot(&self, room: RoomId) -> Result<Result<Snapshot, Refusal>> {
        self.call(self.http.get(self.home.join(&format!("api/rooms/{room}"))?)).await
    }

    async fn call<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<Result<T, Refusal>> {
        let response = self.send(request).await?;
        if response.status().is_success() {
            let unreadable = |_| anyhow!(Refusal::from(ServerError::Unreadable).text(self.language));
            response.json().await.map(Ok).map_err(unreadable)
        } else {
            response.json().await.map(Err).map_err(|_| self.not_ingstr())
        }
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response> {
        request.send().await.map_err(|error| {
            let cause = anyhow::Error::from(error).root_cause().to_string();
            anyhow!(t!(self.language, "terminal-unreachable", address = self.home.as_str(), cause = cause))
        })
    }

    fn not_ingstr(&self) -> anyhow::Error {
        anyhow!(t!(self.language, "terminal-not-ingstr", address = self.home.as_str()))
    }
}
