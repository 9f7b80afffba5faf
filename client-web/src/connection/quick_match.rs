//! Waiting for a quick match, for as long as a component is shown.

use gloo_timers::callback::Timeout;
use shared::protocol::{ClientMessage, Refusal, RoomId, Seek, ServerError, ServerMessage};
use yew::prelude::*;

use super::socket::{Signal, Socket};
use crate::browser::{self, back_off};

#[derive(Clone, PartialEq)]
pub enum SeekStatus {
    /// With what is wrong, while the server does not have the seek.
    Waiting(Option<Refusal>),
    Matched(RoomId),
    Refused(Refusal),
}

#[hook]
pub fn use_seek(seek: Seek) -> SeekStatus {
    let (seeking, tries) = (use_state_eq(|| SeekStatus::Waiting(None)), use_state(|| 0));
    let (held, timer) = (use_mut_ref(|| None::<Socket>), use_mut_ref(|| None));
    let (set, retry) = (seeking.setter(), tries.setter());
    use_effect_with(*tries, move |&tries| {
        let (socket, next_try) = (held.clone(), timer.clone());
        let hear = Callback::from(move |signal| match signal {
            Signal::Opened => socket.borrow().iter().for_each(|socket| socket.send(&ClientMessage::Seek(seek.clone()))),
            Signal::Frame(ServerMessage::Seeking) => set.set(SeekStatus::Waiting(None)),
            Signal::Frame(ServerMessage::Matched { room }) => {
                socket.take();
                set.set(SeekStatus::Matched(room));
            }
            Signal::Frame(ServerMessage::Refused { refusal, .. }) if refusal.is_final() => {
                socket.take();
                set.set(SeekStatus::Refused(refusal));
            }
            Signal::Frame(_) => {}
            Signal::Closed => {
                set.set(SeekStatus::Waiting(Some(ServerError::Unreachable.into())));
                let (retry, wait) = (retry.clone(), back_off(tries));
                next_try.replace(Some(Timeout::new(wait.as_millis() as u32, move || retry.set(tries + 1))));
            }
        });
        held.replace(Socket::open(&browser::socket_url("match"), &hear));
        move || drop((held.take(), timer.take()))
    });
    (*seeking).clone()
}
