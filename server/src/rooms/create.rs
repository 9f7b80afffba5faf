//! Storing a new room, empty or with its players already seated.

use std::sync::Arc;

use shared::{
    protocol::{ChatLine, Refusal, RoomId, ServerError},
    room::{Entry, Fact, Header, Player, Room, Setup},
};

use super::{Services, dealer::balance_deal, rng};
use crate::{limits::Address, store::StoreError};

/// An id has 48 random bits, so even one collision is rare.
const ID_ATTEMPTS: usize = 3;

/// The work of dealing is counted against `client`.
pub async fn create_room(
    services: &Arc<Services>,
    setup: Setup,
    players: Vec<Player>,
    chat: &[ChatLine],
    client: Option<Address>,
) -> Result<RoomId, Refusal> {
    let header = Header::new(setup);
    let dictionary = header.setup.dictionary.as_ref().and_then(|id| services.dictionaries.get(id));
    let lexicon = || dictionary.map(|dictionary| dictionary.lexicon());
    let mut room = Room::from_header(header.clone());
    let mut entries = Vec::new();
    for (seat, Player { name, key_hashes }) in players.into_iter().enumerate() {
        let mut key_hashes = key_hashes.into_iter();
        if let Some(key_hash) = key_hashes.next() {
            let name = room.distinct_name(name);
            entries.push(apply(&mut room, Fact::Joined { name, key_hash, start: None })?);
        }
        for key_hash in key_hashes {
            entries.push(apply(&mut room, Fact::KeyAdded { seat, key_hash })?);
        }
    }
    while let Some(mut fact) = room.next_to_start(lexicon(), &mut rng) {
        balance_deal(services, &header.setup, &mut fact, client).await?;
        entries.push(apply(&mut room, fact)?);
    }
    for _ in 0..ID_ATTEMPTS {
        let id = RoomId::draw(rng);
        match services.store.create_room(&header, &entries, chat, &room.summary(id)).await {
            Ok(()) => {
                services.metrics.rooms_created.inc();
                tracing::info!(room = %id, game = %header.setup.game.kind(), seats = header.setup.seat_count, "room made");
                return Ok(id);
            }
            Err(StoreError::Duplicate) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Err(ServerError::StorageUnavailable.into())
}

fn apply(room: &mut Room, fact: Fact) -> Result<Entry, ServerError> {
    let entry = Entry::from(fact);
    room.apply(entry.clone()).map_err(|_| ServerError::RoomDamaged)?;
    Ok(entry)
}
