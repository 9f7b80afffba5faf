//! Making a player, recognising one, and adding and removing their devices.

use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use shared::protocol::{DeviceId, PlayerId, ProfileId, Refusal, ServerError, SignedIn, draw_code, parse_code};

use super::Players;
use crate::{
    hub::Topic,
    rooms::rng,
    store::{Caller, CodeKind, Merge, NewDevice, StoreError, TokenState, ago},
};

/// The longest that browsers keep a cookie. Each visit renews it.
pub const TOKEN_LIFETIME: Duration = Duration::from_hours(400 * 24);
pub const LINK_LIFETIME: Duration = Duration::from_mins(10);
/// 57 bits, for a code that lasts minutes.
const LINK_LENGTH: usize = 12;
/// 96 bits, so that even its hash gives nothing away.
const RECOVERY_LENGTH: usize = 20;
const MARK_SEEN_AFTER: Duration = Duration::from_hours(1);

/// Secrets are random, so a fast hash is enough.
pub fn hash_secret(secret: &str) -> String {
    BASE64_STANDARD_NO_PAD.encode(Sha256::digest(secret))
}

pub fn check_not_banned(caller: &Caller) -> Result<(), ServerError> {
    check_ban(caller.banned_until)
}

pub fn check_ban(until: SystemTime) -> Result<(), ServerError> {
    match until.duration_since(SystemTime::now()) {
        Ok(left) => Err(ServerError::Banned { hours: left.as_secs().div_ceil(3600).max(1) }),
        Err(_) => Ok(()),
    }
}

/// What a request says of the device that sends it.
pub struct DeviceInfo {
    pub label: String,
    pub origin: Option<String>,
}

/// A sign-in code that was found to be right.
pub struct ValidCode {
    pub player: PlayerId,
    hash: String,
}

/// With its token.
fn new_device(DeviceInfo { label, origin }: DeviceInfo) -> (NewDevice, String) {
    let token = format!("ingstr_{}", BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()));
    (NewDevice { id: DeviceId::draw(rng), token_hash: hash_secret(&token), label, origin }, token)
}

impl Players {
    pub async fn create(&self, name: Option<&str>, device: DeviceInfo) -> Result<SignedIn, Refusal> {
        let name = match name {
            Some(typed) => self.services.dictionaries.parse_name(typed)?.to_string(),
            None => String::new(),
        };
        let player = PlayerId::draw(rng);
        let (device, token) = new_device(device);
        self.services.store.create_player(player, ProfileId::draw(rng), &name, &device).await?;
        Ok(SignedIn { player, token, merged: false })
    }

    pub async fn rename(&self, caller: &Caller, name: &str) -> Result<String, Refusal> {
        check_not_banned(caller)?;
        let name = self.services.dictionaries.parse_name(name)?.to_string();
        self.services.store.rename_player(caller.player, &name).await?;
        Ok(name)
    }

    pub async fn authenticate(&self, token_hash: &str) -> Result<TokenState, StoreError> {
        let state = self.services.store.token_state(token_hash).await?;
        if let TokenState::Valid(caller) = &state
            && caller.seen_at < ago(MARK_SEEN_AFTER.min(self.services.limits.expire_players_after / 4))
        {
            self.services.store.mark_seen(caller);
        }
        Ok(state)
    }

    /// It replaces the player's earlier code of that kind.
    pub async fn new_code(&self, player: PlayerId, kind: CodeKind) -> Result<String, StoreError> {
        let code = draw_code(if kind == CodeKind::Link { LINK_LENGTH } else { RECOVERY_LENGTH }, rng);
        self.services.store.set_code(player, kind, &hash_secret(&code)).await?;
        Ok(code)
    }

    /// `None` if the code is wrong, used or out of date.
    pub async fn check_code(&self, typed: &str) -> Result<Option<ValidCode>, StoreError> {
        let Some(hash) = parse_code(typed).map(|code| hash_secret(&code)) else { return Ok(None) };
        let owner = self.services.store.owner_of_code(&hash, ago(LINK_LIFETIME)).await?;
        Ok(owner.map(|player| ValidCode { player, hash }))
    }

    /// `None` if the code has been used meanwhile. `present` is whom the device has been until now.
    pub async fn sign_in(
        &self,
        ValidCode { player, hash }: ValidCode,
        device: DeviceInfo,
        present: Option<&Caller>,
        merge: Option<&Merge>,
    ) -> Result<Option<SignedIn>, StoreError> {
        let (device, token) = new_device(device);
        if !self.services.store.sign_in((player, &hash), &device, present, merge).await? {
            return Ok(None);
        }
        self.services.hub.publish(Topic::Access(player));
        self.services.hub.publish(Topic::Seats(player));
        if let Some(caller) = present {
            self.services.hub.publish(Topic::Access(caller.player));
        }
        Ok(Some(SignedIn { player, token, merged: merge.is_some() }))
    }

    pub async fn sign_out(&self, caller: &Caller, device: DeviceId) -> Result<(), Refusal> {
        if !self.services.store.sign_out(caller, device).await? {
            return Err(ServerError::NotFound.into());
        }
        self.services.hub.publish(Topic::Access(caller.player));
        Ok(())
    }
}
