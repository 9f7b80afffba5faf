//! What happens to a whole player, and so reaches into their groups and events too.

use shared::protocol::{PlayerId, Refusal, SignedIn};

use crate::{
    events::Events,
    groups::Groups,
    players::{DeviceInfo, Players, ValidCode, check_ban},
    store::{Caller, Merge, Store},
};

pub struct Accounts<'a> {
    pub store: &'a Store,
    pub players: &'a Players,
    pub groups: &'a Groups,
    pub events: &'a Events,
}

impl Accounts<'_> {
    /// `None` if the code has been used meanwhile. `present` is whom the device has been until now.
    pub async fn sign_in(
        &self,
        code: ValidCode,
        keep_apart: bool,
        device: DeviceInfo,
        present: Option<&Caller>,
    ) -> Result<Option<SignedIn>, Refusal> {
        let player = code.player;
        let merge = match present {
            Some(present) if !keep_apart => self.plan_merge(present, player).await?,
            _ => None,
        };
        let signed_in = self.players.sign_in(code, device, present, merge.as_ref()).await?;
        if merge.is_some() {
            // The device is signed in by now, and its answer must not be lost to this.
            self.groups.announce(&self.store.groups_of(player).await.unwrap_or_default());
        }
        Ok(signed_in)
    }

    /// Returns whether all is erased already.
    pub async fn delete(&self, player: PlayerId) -> Result<bool, Refusal> {
        let groups = self.store.groups_of(player).await?;
        let is_erased = self.players.delete(player).await?;
        self.groups.after_player_deleted(&groups).await;
        Ok(is_erased)
    }

    /// `None` if the two must stay apart. Refuses a banned `into`: signing in unmerged could strand the present player unasked.
    async fn plan_merge(&self, present: &Caller, into: PlayerId) -> Result<Option<Merge>, Refusal> {
        let from = present.player;
        if from == into {
            return Ok(None);
        }
        check_ban(self.store.banned_until(into).await?)?;
        if !self.store.may_merge(present, into).await? {
            return Ok(None);
        }
        Ok(Some(Merge { from, into, surplus_seats: self.events.surplus_seats(from, into).await? }))
    }
}
