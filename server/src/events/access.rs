//! Who may see the rooms that an event has made.

use shared::{
    protocol::{EventPhase, Format, Refusal, Role, RoomId, ServerError, ServerErrorCode},
    room::InEvent,
};

use super::Events;
use crate::groups::Viewer;

impl Events {
    /// Only the group may; and while a sprint's round runs, only the room's player and the hosts.
    pub async fn check_access(&self, room: RoomId, event: &InEvent, viewer: Option<Viewer>) -> Result<(), Refusal> {
        let viewer = viewer.ok_or(ServerError::NoSuchRoom)?;
        let role = match self.groups.admit(event.group, viewer).await {
            Err(refusal) if refusal.has_code(ServerErrorCode::NoSuchGroup) => {
                return Err(ServerError::NoSuchRoom.into());
            }
            admitted => admitted?,
        };
        if role == Some(Role::Host) {
            return Ok(());
        }
        if let Some(player) = viewer.player()
            && let Some(seat) = self.services.store.event_seat(event.event, event.round, player).await?
            && seat.room == Some(room)
        {
            return Ok(());
        }
        if self.is_running_sprint(event).await? { Err(ServerError::RoundRunning.into()) } else { Ok(()) }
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
