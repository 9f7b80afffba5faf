//! Storing a new room, empty or with its players already seated.

use std::sync::Arc;

use shared::{
    games::Deal,
    protocol::{PlayerId, Refusal, RoomId, ServerError},
    room::{Entry, Fact, Header, Name, Player, Room, Setup},
};

use super::{Services, dealer::balance_deal, rng};
use crate::{
    hub::Topic,
    limits::Address,
    store::{RoomDraft, SeatRecord},
};

/// Someone who is seated as a room is made.
pub struct Entrant {
    pub seat: Player,
    /// `None` if only the seat's keys open it.
    pub player: Option<PlayerId>,
}

impl Entrant {
    /// A seat that only this player can take: no key has its hash.
    pub fn reserved(player: PlayerId, name: Name) -> Self {
        let key_hash = format!("reserved:{:032x}", rand::random::<u128>());
        Self { seat: Player { name, key_hashes: vec![key_hash] }, player: Some(player) }
    }
}

/// The work of dealing is counted against `client`.
pub async fn create_room(
    services: &Arc<Services>,
    setup: Setup,
    entrants: Vec<Entrant>,
    client: Option<Address>,
) -> Result<RoomId, Refusal> {
    let draft = draft_room(services, setup, entrants, None, client).await?;
    services.store.create_room(&draft).await?;
    Ok(announce_room(services, &draft))
}

/// For a room that is stored in one write with something else. [`announce_room`] follows that write. Without a
/// `deal`, one is made.
pub async fn draft_room(
    services: &Arc<Services>,
    setup: Setup,
    entrants: Vec<Entrant>,
    deal: Option<&Deal>,
    client: Option<Address>,
) -> Result<RoomDraft, Refusal> {
    let header = Header::new(setup);
    let dictionary = header.setup.dictionary.as_ref().and_then(|id| services.dictionaries.get(id));
    let lexicon = || dictionary.map(|dictionary| dictionary.lexicon());
    let mut room = Room::from_header(header.clone());
    let mut entries = Vec::new();
    let mut seats = Vec::new();
    for (seat, Entrant { seat: Player { name, key_hashes }, player }) in entrants.into_iter().enumerate() {
        let mut key_hashes = key_hashes.into_iter();
        if let Some(key_hash) = key_hashes.next() {
            if let Some(player) = player {
                seats.push(SeatRecord { player, key_hash: key_hash.clone(), seat: Some(seat), is_owner: true });
            }
            let name = room.distinct_name(name);
            entries.push(apply(&mut room, Fact::Joined { name, key_hash, start: None })?);
        }
        for key_hash in key_hashes {
            entries.push(apply(&mut room, Fact::KeyAdded { seat, key_hash })?);
        }
    }
    while let Some(mut fact) = room.next_to_start(lexicon(), &mut rng) {
        match (deal, fact.start_mut()) {
            (Some(deal), Some(start)) => start.deal = deal.clone(),
            _ => balance_deal(services, &header.setup, &mut fact, client).await?,
        }
        entries.push(apply(&mut room, fact)?);
    }
    Ok(RoomDraft {
        header,
        entries,
        chat: Vec::new(),
        seats,
        rematch_of: None,
        summary: room.summary(RoomId::draw(rng)),
    })
}

pub fn announce_room(services: &Services, draft: &RoomDraft) -> RoomId {
    let room = draft.summary.room;
    let setup = &draft.header.setup;
    services.metrics.rooms_created.inc();
    tracing::info!(%room, game = %setup.game.kind(), seats = setup.seat_count, "room made");
    for record in &draft.seats {
        services.hub.publish(Topic::Seats(record.player));
    }
    room
}

fn apply(room: &mut Room, fact: Fact) -> Result<Entry, ServerError> {
    let entry = Entry::from(fact);
    room.apply(entry.clone()).map_err(|_| ServerError::RoomDamaged)?;
    Ok(entry)
}
