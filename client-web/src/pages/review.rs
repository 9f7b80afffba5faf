//! A finished game, looked back on.

use std::rc::Rc;

use shared::protocol::{Fault, Refusal, RoomId, Snapshot};
use yew::prelude::*;

use super::{DeadEnd, Loading};
use crate::{browser::api::use_get, components::Glossary, games::front};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
}

#[component]
pub fn ReviewPage(&Props { id }: &Props) -> Html {
    let room = use_get::<Snapshot>(format!("rooms/{id}"));
    let review =
        |room: Rc<Snapshot>| front(room.setup.game.kind()).review(id, &room).ok_or(Refusal::from(Fault::NotFound));
    match room.map(|room| room.and_then(review)) {
        None => html! { <Loading trouble={None} /> },
        Some(Ok(review)) => html! { <Glossary room={id}>{review}</Glossary> },
        Some(Err(refusal)) => html! { <DeadEnd {refusal} /> },
    }
}
