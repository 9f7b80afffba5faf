//! Waiting for a quick match, for as long as a component is shown.

use shared::{
    client::session::SeatCredentials,
    ids::RoomId,
    protocol::{ClientMessage, Seek, ServerMessage},
    refusal::{Refusal, ServerError},
    spelling::LanguageTag,
};
use yew::prelude::*;

use crate::{
    api::socket::{ReconnectingSocket, SocketEvent, SocketRoute},
    state::seats,
};

#[derive(Clone, PartialEq)]
pub enum SeekStatus {
    /// With what is wrong, while the server does not have the seek.
    Waiting(Option<Refusal>),
    Matched(RoomId),
    Refused(Refusal),
}

/// `language` is that of the words.
#[hook]
pub fn use_seek(language: Option<LanguageTag>, seek: Seek) -> SeekStatus {
    let status = use_state_eq(|| SeekStatus::Waiting(None));
    let socket = use_mut_ref(|| None::<ReconnectingSocket>);
    let setter = status.setter();
    use_effect_with((), move |()| {
        let open_socket = socket.clone();
        let on_event = Callback::from(move |event| match event {
            SocketEvent::Opened => {
                if let Some(socket) = &*open_socket.borrow() {
                    socket.send(&ClientMessage::Seek(seek.clone()));
                }
            }
            SocketEvent::Message(ServerMessage::Seeking) => setter.set(SeekStatus::Waiting(None)),
            SocketEvent::Message(ServerMessage::Matched { room }) => {
                // The key is nowhere else, so saving it cannot wait for a render effect.
                seats::save(room, &SeatCredentials { name: seek.name.clone(), key: seek.key.clone() });
                open_socket.replace(None);
                setter.set(SeekStatus::Matched(room));
            }
            SocketEvent::Message(ServerMessage::Refused { refusal, .. }) if refusal.is_final() => {
                open_socket.replace(None);
                setter.set(SeekStatus::Refused(refusal));
            }
            SocketEvent::Message(_) => {}
            SocketEvent::Unreadable => setter.set(SeekStatus::Waiting(Some(ServerError::Unreadable.into()))),
            SocketEvent::Blocked => setter.set(SeekStatus::Waiting(Some(ServerError::UpgradeDropped.into()))),
            SocketEvent::Lost => setter.set(SeekStatus::Waiting(Some(ServerError::Unreachable.into()))),
        });
        socket.replace(Some(ReconnectingSocket::open(&SocketRoute::QuickMatch(language), on_event)));
        move || {
            socket.replace(None);
        }
    });
    (*status).clone()
}
