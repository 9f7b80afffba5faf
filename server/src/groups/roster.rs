//! A group with its members and who is online, and what each viewer is shown of that.

use std::collections::HashSet;

use shared::protocol::{GroupId, GroupView, Member, PlayerId, Refusal, Role, ScreenId, ServerError};

use super::{Groups, pass_of};
use crate::store::{Group, MemberRecord, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Player(PlayerId),
    BigScreen(ScreenId),
}

pub struct Roster {
    pub group: Group,
    /// In order of joining, with those who have left or were removed.
    pub members: Vec<MemberRecord>,
    pub online: HashSet<PlayerId>,
}

impl Groups {
    pub async fn roster(&self, id: GroupId) -> Result<Roster, Refusal> {
        let store = &self.services.store;
        let group = store.group(id).await?.ok_or(ServerError::NoSuchGroup)?;
        Ok(Roster { group, members: store.members(id).await?, online: store.players_online_in(id).await? })
    }

    /// The viewer's role, which the big screen has none of. Refuses an outsider.
    pub async fn admit(&self, group: GroupId, viewer: Viewer) -> Result<Option<Role>, Refusal> {
        match viewer {
            Viewer::Player(player) => self.role_of(group, player).await.map(Some),
            Viewer::BigScreen(screen) if self.of_screen(screen).await? == group => Ok(None),
            Viewer::BigScreen(_) => Err(ServerError::NoSuchGroup.into()),
        }
    }

    pub async fn of_screen(&self, screen: ScreenId) -> Result<GroupId, Refusal> {
        Ok(self.services.store.group_with_screen(screen).await?.ok_or(ServerError::NoSuchGroup)?.id)
    }
}

impl Viewer {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::BigScreen(_) => None,
        }
    }
}

impl Roster {
    /// Only one who is in the group now.
    pub fn member(&self, player: PlayerId) -> Option<&MemberRecord> {
        self.members.iter().find(|member| member.player == player && member.status.role().is_some())
    }

    pub fn admits(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Player(player) => self.member(player).is_some(),
            Viewer::BigScreen(screen) => screen == self.group.screen,
        }
    }

    pub fn is_host(&self, viewer: Viewer) -> bool {
        viewer.player().and_then(|player| self.member(player)).is_some_and(|member| member.status == Status::Host)
    }

    /// Those who would play a round that started now.
    pub fn entrants(&self, online_only: bool) -> Vec<&MemberRecord> {
        let is_there = |member: &MemberRecord| !online_only || self.online.contains(&member.player);
        self.members
            .iter()
            .filter(|member| member.status.role().is_some() && member.is_entered && is_there(member))
            .collect()
    }

    /// Lists at most `most` members.
    pub fn view(&self, viewer: Viewer, most: usize) -> GroupView {
        let is_host = self.is_host(viewer);
        let is_online = |member: &&MemberRecord| self.online.contains(&member.player);
        let current = self.members.iter().rev().filter(|member| member.status.role().is_some());
        let (online, offline): (Vec<_>, Vec<_>) = current.partition(is_online);
        let count = |members: &[&MemberRecord]| members.iter().filter(|member| member.status == Status::Member).count();
        let former = |status| {
            if !is_host {
                return Vec::new();
            }
            let members = self.members.iter().filter(|member| member.status == status);
            members.map(|member| self.show(member)).collect()
        };
        GroupView {
            group: self.group.id,
            name: self.group.name.clone(),
            code: self.group.code,
            pass: pass_of(&self.group),
            locked: self.group.is_locked,
            chat: self.group.has_chat,
            coarse_words: self.group.allows_coarse_words,
            screen: is_host.then_some(self.group.screen),
            you: viewer.player().and_then(|player| self.member(player)).map(|member| self.show(member)),
            members: online.iter().chain(&offline).take(most).map(|member| self.show(member)).collect(),
            member_count: count(&online) + count(&offline),
            online_count: count(&online),
            removed: former(Status::Removed),
            left: former(Status::Left),
        }
    }

    fn show(&self, member: &MemberRecord) -> Member {
        Member {
            player: member.player,
            name: member.name.clone(),
            role: member.status.role().unwrap_or(Role::Member),
            online: self.online.contains(&member.player),
            entered: member.is_entered,
        }
    }
}
