//! Storing a new room, empty or with its people already seated.

use shared::{
    protocol::{Refusal, RoomId, ServerError},
    room::{Entry, Fact, Header, Player, Room, Setup},
};

use super::{Services, rng};
use crate::store::StoreError;

pub async fn create_room(services: &Services, setup: Setup, players: Vec<Player>) -> Result<RoomId, Refusal> {
    let (header, mut room, mut entries) = (Header::new(setup.clone()), Room::new(setup), Vec::<Entry>::new());
    let dictionary = header.setup.dictionary.as_ref().and_then(|id| services.dictionaries.get(id));
    let mut arrivals = players.into_iter().enumerate().flat_map(|(seat, Player { name, key_hashes })| {
        key_hashes.into_iter().enumerate().map(move |(earlier_keys, key_hash)| match earlier_keys {
            0 => Fact::Joined { name: name.clone(), key_hash, start: None },
            _ => Fact::KeyAdded { seat, key_hash },
        })
    });
    while let Some(fact) =
        arrivals.next().or_else(|| room.next_to_start(dictionary.map(|dictionary| dictionary.lexicon()), &mut rng))
    {
        room.apply(fact.clone().into()).map_err(|_| ServerError::RoomDamaged)?;
        entries.push(fact.into());
    }
    let id = loop {
        let id = RoomId::draw(rng);
        match services.store.create_room(id, &header, &entries, room.phase()).await {
            Ok(()) => break id,
            Err(StoreError::Duplicate) => {}
            Err(_) => return Err(ServerError::StorageUnavailable.into()),
        }
    };
    services.metrics.rooms_created.inc();
    tracing::info!(room = %id, game = %header.setup.game.kind(), seats = header.setup.seat_count, "room made");
    Ok(id)
}
