//! The player behind a socket, who is checked again whenever their devices or their ban change.

use axum::{extract::ws::close_code, http::HeaderMap};
use shared::refusal::ServerError;

use super::connection::CloseReason;
use crate::{
    http::{
        app::App,
        auth::{Token, origin_in, token_in},
    },
    players::{
        check_not_banned,
        queries::{Caller, TokenState},
    },
    support::hub::{Listener, Topic},
};

/// What the upgrade request said.
pub(super) struct Claim {
    token: Token,
    /// Set if the origin is not known to be this site's.
    doubtful_origin: Option<Option<String>>,
}

pub(super) struct Identity {
    pub caller: Caller,
    pub access: Listener,
    token_hash: String,
    /// A banned player may still follow the feed.
    is_for_play: bool,
}

impl Claim {
    pub fn of(app: &App, headers: &HeaderMap) -> Option<Self> {
        let token = token_in(headers)?;
        let is_doubtful = token.is_cookie && app.check_origin(headers).is_err();
        Some(Self { token, doubtful_origin: is_doubtful.then(|| origin_in(headers)) })
    }

    /// `None` for a token that this server does not know, whose holder plays by seat key.
    pub async fn verify(self, app: &App, is_for_play: bool) -> Result<Option<Identity>, CloseReason> {
        let caller = match app.players.authenticate(&self.token.hash).await? {
            TokenState::Valid(caller) => caller,
            TokenState::SignedOut => return Err(ServerError::SignedOut.into()),
            TokenState::Unknown => return Ok(None),
        };
        // Behind a proxy that hides the host, the origin that the device signed in on is all there is to go by:
        // Chromium sends no `Sec-Fetch-Site` with a socket.
        if self.doubtful_origin.is_some_and(|origin| origin.is_none() || origin != caller.origin) {
            return Err(ServerError::CrossOrigin.into());
        }
        let access = app.hub.listen(Topic::Access(caller.player));
        let identity = Identity { caller, access, token_hash: self.token.hash, is_for_play };
        // Again, for a change that came before the listening began.
        identity.check(app).await?;
        Ok(Some(identity))
    }
}

impl Identity {
    pub async fn check(&self, app: &App) -> Result<(), CloseReason> {
        match app.players.authenticate(&self.token_hash).await? {
            TokenState::Valid(caller) if caller.player == self.caller.player && self.is_for_play => {
                Ok(check_not_banned(&caller)?)
            }
            TokenState::Valid(caller) if caller.player == self.caller.player => Ok(()),
            TokenState::SignedOut => Err(ServerError::SignedOut.into()),
            _ => Err(CloseReason::Closed(close_code::AGAIN, "this device is now another player's")),
        }
    }
}
