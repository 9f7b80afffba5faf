//! Who may see the rooms that an event has made.

use shared::{
    protocol::{EventPhase, Format, Refusal, Role, RoomId, ServerError},
    room::InEvent,
};

use super::{Events, for_outsider, formats::rules_of};
use crate::groups::Viewer;

impl Events {
    /// Only the group may; and where results are private, only the room's player and the hosts. Returns the viewer's role.
    pub async fn check_access(
        &self,
        room: RoomId,
        event: &InEvent,
        viewer: Option<Viewer>,
    ) -> Result<Option<Role>, Refusal> {
        let viewer = viewer.ok_or(ServerError::NoSuchRoom)?;
        let role = self
            .groups
            .admit(event.group, viewer)
            .await
            .map_err(|refusal| for_outsider(refusal, ServerError::NoSuchRoom))?;
        if role == Some(Role::Host) || !rules_of(self.record(event.event).await?.settings.format).has_private_results()
        {
            return Ok(role);
        }
        if let Some(player) = viewer.player()
            && self.services.store.seat_records(room).await?.iter().any(|record| record.player == player)
        {
            return Ok(role);
        }
        let error =
            if self.is_running_sprint(event).await? { ServerError::RoundRunning } else { ServerError::NotGroupHost };
        Err(error.into())
    }

    pub async fn is_running_sprint(&self, of_room: &InEvent) -> Result<bool, Refusal> {
        let event = self.record(of_room.event).await?;
        Ok(event.settings.format == Format::Sprint
            && event.phase == EventPhase::Playing
            && event.round == of_room.round)
    }

    /// A room knows only whether the group's chat was on when it was made.
    pub async fn check_chat(&self, event: &InEvent) -> Result<(), Refusal> {
        let group = self.services.store.group(event.group).await?;
        if group.is_some_and(|group| group.has_chat) { Ok(()) } else { Err(ServerError::ChatOff.into()) }
    }
}
