//! A class, a club or a few friends behind one code. Whoever is not in a group is told that there is no such group.

mod membership;
mod records;
mod room_names;
mod roster;
mod word_lists;

use std::{sync::Arc, time::Duration};

use base64::prelude::*;
pub use roster::{Roster, Viewer};
use sha2::{Digest, Sha256};
use shared::{
    protocol::{
        GroupChange, GroupCode, GroupCreated, GroupId, GroupListing, NewGroup, PlayerId, Refusal, Role, ScreenId,
        ServerError,
    },
    room::Name,
};

use crate::{
    hub::Topic,
    limits::GROUPS_PER_PLAYER,
    players::check_not_banned,
    rooms::{Rooms, Services, rng},
    store::{Caller, Group, MemberRecord, Status, StoreError},
};

/// For a random code that another group turns out to have.
const CODE_ATTEMPTS: usize = 5;
const SWEEP_INTERVAL: Duration = Duration::from_secs(600);
/// After this, a large group's deletion goes on in the background.
const DELETION_WAIT: Duration = Duration::from_secs(5);
/// 72 bits.
pub const PASS_LENGTH: usize = 12;

/// It changes with the code, as the big screen's id does, and does not give that id away.
pub fn pass_of(group: &Group) -> String {
    BASE64_URL_SAFE.encode(Sha256::digest(format!("pass {}", group.screen)))[..PASS_LENGTH].to_owned()
}

pub struct Groups {
    services: Arc<Services>,
    rooms: Arc<Rooms>,
}

/// Proof that the caller was checked to be one of the group's hosts.
#[derive(Clone, Copy)]
pub struct Host {
    group: GroupId,
    player: PlayerId,
}

impl Host {
    pub fn group(self) -> GroupId {
        self.group
    }

    pub fn player(self) -> PlayerId {
        self.player
    }
}

impl Groups {
    pub fn new(services: Arc<Services>, rooms: Arc<Rooms>) -> Self {
        Self { services, rooms }
    }

    pub async fn role_of(&self, group: GroupId, player: PlayerId) -> Result<Role, Refusal> {
        let member = self.services.store.member(group, player).await?;
        match member.map(|member| member.status) {
            Some(Status::Host) => Ok(Role::Host),
            Some(Status::Member) => Ok(Role::Member),
            Some(Status::Removed) => Err(ServerError::MemberRemoved.into()),
            Some(Status::Left) | None => Err(ServerError::NoSuchGroup.into()),
        }
    }

    pub async fn require_host(&self, group: GroupId, caller: &Caller) -> Result<Host, Refusal> {
        if self.role_of(group, caller.player).await? != Role::Host {
            return Err(ServerError::NotGroupHost.into());
        }
        check_not_banned(caller)?;
        Ok(Host { group, player: caller.player })
    }

    pub async fn create(&self, caller: &Caller, request: NewGroup) -> Result<GroupCreated, Refusal> {
        check_not_banned(caller)?;
        let name = self.services.dictionaries.parse_name(&request.name)?.to_string();
        self.check_group_count(caller.player).await?;
        let host_name = match &request.host_name {
            Some(typed) => self.services.dictionaries.parse_name(typed)?,
            // A host need not have chosen a name.
            None => caller.name.parse().unwrap_or_else(|_| Name::erased(0)),
        };
        let host = MemberRecord {
            player: caller.player,
            name: host_name.to_string(),
            status: Status::Host,
            is_entered: false,
        };
        let id = GroupId::draw(rng);
        let create = async |code, screen| {
            let group = Group {
                id,
                name: name.clone(),
                code,
                screen,
                is_locked: false,
                has_chat: true,
                allows_coarse_words: false,
            };
            self.services.store.create_group(&group, &host).await
        };
        Ok(GroupCreated { group: id, code: with_new_code(create).await? })
    }

    pub async fn change(&self, host: Host, mut change: GroupChange) -> Result<(), Refusal> {
        if let Some(name) = &mut change.name {
            *name = self.services.dictionaries.parse_name(name)?.to_string();
        }
        self.services.store.change_group(host.group, &change).await?;
        self.services.hub.publish(Topic::Group(host.group));
        Ok(())
    }

    /// The big screen's link changes too, since it shows the code.
    pub async fn change_code(&self, host: Host) -> Result<GroupCreated, Refusal> {
        let store = &self.services.store;
        let code = with_new_code(async |code, screen| store.set_group_code(host.group, code, screen).await).await?;
        self.services.hub.publish(Topic::Group(host.group));
        self.services.hub.publish(Topic::GroupAccess(host.group));
        Ok(GroupCreated { group: host.group, code })
    }

    pub async fn delete(&self, host: Host) -> Result<(), Refusal> {
        Ok(self.delete_group(host.group).await?)
    }

    /// Runs for ever. A group goes with its last host.
    pub async fn sweep(&self) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            if let Err(error) = self.delete_groups_without_host().await {
                tracing::warn!(%error, "cannot delete the groups that have no host");
            }
        }
    }

    /// For the groups that a player was in who has just deleted themselves.
    pub async fn after_player_deleted(&self, groups: &[GroupListing]) {
        if groups.iter().any(|group| group.role == Some(Role::Host)) {
            // If it fails, the sweep does it.
            self.delete_groups_without_host().await.ok();
        }
        self.announce(groups);
    }

    /// Tells the groups' followers to read them again.
    pub fn announce(&self, groups: &[GroupListing]) {
        for listing in groups {
            self.services.hub.publish(Topic::Group(listing.group));
        }
    }

    async fn delete_groups_without_host(&self) -> Result<(), StoreError> {
        for group in self.services.store.groups_without_host().await? {
            self.delete_group(group).await?;
        }
        Ok(())
    }

    /// Once it is dissolved, the sweep finishes whatever a failure or a restart has left of it.
    async fn delete_group(&self, group: GroupId) -> Result<(), StoreError> {
        let store = Arc::clone(&self.services.store);
        store.dissolve_group(group, ScreenId::draw(rng)).await?;
        self.services.hub.publish(Topic::Group(group));
        self.services.hub.publish(Topic::GroupAccess(group));
        let deleting = tokio::spawn(async move {
            store.delete_group(group).await.ok();
            store.scrub_in_background();
        });
        tokio::time::timeout(DELETION_WAIT, deleting).await.ok();
        Ok(())
    }

    async fn check_group_count(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.services.store.groups_of(player).await?.len() >= GROUPS_PER_PLAYER {
            return Err(ServerError::TooManyGroups { most: GROUPS_PER_PLAYER }.into());
        }
        Ok(())
    }
}

async fn with_new_code<F: Future<Output = Result<(), StoreError>>>(
    store: impl Fn(GroupCode, ScreenId) -> F,
) -> Result<GroupCode, StoreError> {
    for _ in 0..CODE_ATTEMPTS {
        let code = GroupCode::draw(rng);
        match store(code, ScreenId::draw(rng)).await {
            Err(StoreError::Duplicate) => {}
            stored => return stored.map(|()| code),
        }
    }
    Err(StoreError::Duplicate)
}
