//! A finished game, looked back on.

use std::rc::Rc;

use shared::protocol::{Refusal, RoomId, ServerError, Snapshot};
use yew::prelude::*;

use crate::{
    browser::api::use_get,
    components::{Glossary, loaded},
    games::front,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
}

#[component]
pub fn ReviewPage(&Props { id }: &Props) -> Html {
    let room = use_get::<Snapshot>(format!("rooms/{id}"));
    let review = |room: Rc<Snapshot>| {
        front(room.setup.game.kind()).review(id, &room).ok_or(Refusal::from(ServerError::NotFound))
    };
    loaded(room.map(|room| room.and_then(review)))
        .map_or_else(|instead| instead, |review| html! { <Glossary room={id}>{review}</Glossary> })
}
