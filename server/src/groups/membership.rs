//! Joining and leaving a group, and what hosts can do to its members.

use shared::{
    protocol::{GroupId, GroupListing, GroupView, MemberChange, PlayerId, Refusal, Role, ServerError},
    room::Name,
};

use super::{Groups, Host};
use crate::{
    hub::Topic,
    limits::HOSTS_PER_GROUP,
    players::check_not_banned,
    store::{Caller, Group, MemberRecord, Status, StoreError},
};

/// For a name that somebody else takes at the same moment.
const NAME_ATTEMPTS: usize = 50;
/// Comparing how names look is slow, so more than this are compared on a pool.
const FEW_NAMES: usize = 50;

impl Groups {
    /// `None` for a wrong code.
    pub async fn with_code(&self, typed: &str) -> Result<Option<Group>, StoreError> {
        let Ok(code) = typed.parse() else { return Ok(None) };
        self.services.store.group_with_code(code).await
    }

    /// Refuses someone who could not join.
    pub async fn preview(&self, group: Group, player: Option<PlayerId>) -> Result<GroupListing, Refusal> {
        let member = match player {
            Some(player) => self.services.store.member(group.id, player).await?,
            None => None,
        };
        let status = member.map(|member| member.status);
        let role = status.and_then(Status::role);
        if status == Some(Status::Removed) {
            Err(ServerError::RemovedFromGroup.into())
        } else if role.is_none() && group.is_locked {
            Err(ServerError::GroupLocked.into())
        } else {
            Ok(GroupListing { group: group.id, name: group.name, role })
        }
    }

    /// Changes nothing for someone who is in already.
    pub async fn join(&self, group: Group, caller: &Caller, name: Option<&str>) -> Result<GroupListing, Refusal> {
        check_not_banned(caller)?;
        let listing = self.preview(group, Some(caller.player)).await?;
        if listing.role.is_some() {
            return Ok(listing);
        }
        self.check_group_count(caller.player).await?;
        let name = self.services.dictionaries.parse_name(name.unwrap_or(&caller.name))?;
        let most = GroupView::MOST_MEMBERS;
        let add = async |name| {
            let member = MemberRecord { player: caller.player, name, status: Status::Member, is_entered: true };
            self.services.store.add_member(listing.group, &member, most).await
        };
        if !self.with_distinct_name(listing.group, caller.player, name, add).await? {
            return Err(ServerError::GroupFull { most }.into());
        }
        self.services.hub.publish(Topic::Group(listing.group));
        Ok(GroupListing { role: Some(Role::Member), ..listing })
    }

    pub async fn leave(&self, group: GroupId, player: PlayerId) -> Result<(), Refusal> {
        self.role_of(group, player).await?;
        let member = self.services.store.member(group, player).await?.ok_or(ServerError::NoSuchGroup)?;
        self.update_member(group, member, Status::Left).await
    }

    /// They cannot come back by the code, unless as somebody new.
    pub async fn remove(&self, host: Host, player: PlayerId) -> Result<(), Refusal> {
        let member = self.services.store.member(host.group, player).await?.ok_or(ServerError::NoSuchPlayer)?;
        self.update_member(host.group, member, Status::Removed).await
    }

    /// A host may give any name, since the block lists know nobody's surname.
    pub async fn change_member(&self, host: Host, player: PlayerId, change: MemberChange) -> Result<(), Refusal> {
        let member = self.services.store.member(host.group, player).await?;
        let mut member = member.filter(|member| member.status != Status::Left).ok_or(ServerError::NoSuchPlayer)?;
        let status = change.role.map_or(member.status, Status::from);
        if let Some(name) = &change.name {
            member.name = name.parse::<Name>()?.to_string();
        }
        if change.name.is_some() || status != member.status {
            self.update_member(host.group, member, status).await?;
        }
        if let Some(is_entered) = change.entered {
            self.set_entered(host.group, player, is_entered).await?;
        }
        Ok(())
    }

    pub async fn set_entered(&self, group: GroupId, player: PlayerId, is_entered: bool) -> Result<(), StoreError> {
        self.services.store.set_entered(group, player, is_entered).await?;
        self.services.hub.publish(Topic::Group(group));
        Ok(())
    }

    /// Stores the member's name too: somebody else may have taken it while they were removed.
    async fn update_member(&self, group: GroupId, member: MemberRecord, status: Status) -> Result<(), Refusal> {
        let player = member.player;
        let store = &self.services.store;
        let most = match status {
            Status::Host => Some(HOSTS_PER_GROUP),
            Status::Member => Some(GroupView::MOST_MEMBERS),
            Status::Left | Status::Removed => None,
        };
        let is_entered = if status == member.status { member.is_entered } else { status == Status::Member };
        let update =
            async |name| store.update_member(group, &MemberRecord { player, name, status, is_entered }, most).await;
        if self.with_distinct_name(group, player, member.name.parse()?, update).await? {
            self.services.hub.publish(Topic::GroupAccess(group));
            self.announce_name(group, player).await;
            return Ok(());
        }
        let is_other_host = |member: &MemberRecord| member.status == Status::Host && member.player != player;
        let error = if !store.members(group).await?.iter().any(is_other_host) {
            ServerError::LastHost
        } else if status == Status::Host {
            ServerError::TooManyHosts { most: HOSTS_PER_GROUP }
        } else {
            ServerError::GroupFull { most: GroupView::MOST_MEMBERS }
        };
        Err(error.into())
    }

    /// Stores the name, with a number after it if somebody else in the group has it.
    async fn with_distinct_name<T, F: Future<Output = Result<T, StoreError>>>(
        &self,
        group: GroupId,
        player: PlayerId,
        name: Name,
        store: impl Fn(String) -> F,
    ) -> Result<T, ServerError> {
        for _ in 0..NAME_ATTEMPTS {
            let members = self.services.store.members(group).await?;
            let others = members.iter().filter(|member| member.player != player && member.status != Status::Removed);
            let taken: Vec<String> = others.map(|member| member.name.clone()).collect();
            let is_large = taken.len() > FEW_NAMES;
            let name = name.clone();
            let find_free = move || name.distinct_from(taken.iter().map(String::as_str));
            let distinct = self.services.run_sized(None, is_large, find_free).await?;
            match store(distinct.to_string()).await {
                Err(StoreError::Duplicate) => {}
                stored => return Ok(stored?),
            }
        }
        Err(StoreError::Duplicate.into())
    }
}
