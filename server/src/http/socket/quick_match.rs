//! A seeker's socket. Waiting is holding it open, so whoever has left is not paired.

use std::{pin::pin, time::SystemTime};

use axum::http::Uri;
use shared::{
    protocol::{ClientMessage, Refusal, RoomId, Seek, ServerError, ServerMessage, Sought},
    room::{Name, Player, Setup},
};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::connection::{CloseReason, Connection};
use crate::{
    http::{hash_key, word_language},
    lobby::{Matchmaker, Partner, QueueEvent, Seeker},
    rooms::{Entrant, create_room, encode},
};

pub(super) async fn serve(connection: &mut Connection<'_>, uri: &Uri) -> CloseReason {
    match seek(connection, uri).await {
        Ok(()) => CloseReason::Closed(CloseCode::Normal, "matched"),
        Err(reason) => reason,
    }
}

async fn seek(connection: &mut Connection<'_>, uri: &Uri) -> Result<(), CloseReason> {
    let app = connection.app;
    app.services.rate_limits.admit_room(connection.address).map_err(|limited| limited.error)?;
    let lobby = app.services.lobby.as_ref().ok_or(ServerError::LobbyOff)?;
    let Seek { game, name, key, visitor } = receive_seek(connection).await?;
    let dictionaries = &app.services.dictionaries;
    let dictionary = dictionaries.in_language(word_language(uri)?.as_ref())?.referee().id.clone();
    let mut request = game.quick_match().ok_or(ServerError::NoQuickMatch)?;
    request.dictionary = Some(dictionary.clone());
    let setup = dictionaries.set_up(request, app.stages.library())?;
    let name: Name = name.parse()?;
    let key_hash = hash_key(&key)?;
    dictionaries.check_name(&name, &setup)?;
    let visitor = visitor.unwrap_or_else(|| key_hash.clone());
    let player = match connection.caller() {
        Some(caller) => Some((caller.player, app.services.store.rating(caller.player, game).await?.rating)),
        None => None,
    };
    let seat = Player { name, key_hashes: vec![key_hash.clone()] };
    let seeker = Seeker { queue: Sought { game, dictionary }, visitor, seat, player, since: SystemTime::now() };

    let room = find_room(connection, &lobby.matchmaker, &seeker, &setup).await?;
    if let Some(caller) = connection.caller() {
        app.players.tie_key(room, &key_hash, caller).await?;
    }
    connection.send([encode(&ServerMessage::Matched { room })]).await
}

async fn find_room(
    connection: &mut Connection<'_>,
    matchmaker: &Matchmaker,
    seeker: &Seeker,
    setup: &Setup,
) -> Result<RoomId, CloseReason> {
    let mut entry = matchmaker.join(seeker.clone());
    connection.send([encode(&ServerMessage::Seeking)]).await?;
    loop {
        let room = match while_reading(connection, entry.next_event()).await? {
            QueueEvent::Taken(room) => room,
            QueueEvent::Woken => {
                connection.check_alive().await?;
                let Some(partner) = entry.take_partner() else { continue };
                pair_with(connection, seeker, partner, setup).await?
            }
        };
        match room {
            Some(room) => return Ok(room),
            None => entry = matchmaker.join(seeker.clone()),
        }
    }
}

/// `None` if a partner on another node has been taken meanwhile.
async fn pair_with(
    connection: &mut Connection<'_>,
    seeker: &Seeker,
    partner: Partner,
    setup: &Setup,
) -> Result<Option<RoomId>, CloseReason> {
    let app = connection.app;
    match (partner, &app.cluster) {
        (Partner::Here { seeker: other, matched }, _) => {
            let entrant =
                |seeker: Seeker| Entrant { seat: seeker.seat, player: seeker.player.map(|(player, _)| player) };
            let entrants = vec![entrant(seeker.clone()), entrant(other)];
            let mut setup = setup.clone();
            if entrants.iter().all(|entrant| entrant.player.is_some()) {
                setup = setup.into_rated().map_err(Refusal::from)?;
            }
            let room = create_room(&app.services, setup, entrants, None).await?;
            matched.send(room).ok();
            Ok(Some(room))
        }
        (Partner::OnNode(node), Some(cluster)) => {
            Ok(while_reading(connection, cluster.request_match(node, seeker.clone())).await?.ok())
        }
        (Partner::OnNode(_), None) => Ok(None),
    }
}

async fn receive_seek(connection: &mut Connection<'_>) -> Result<Seek, CloseReason> {
    let deadline = Instant::now() + connection.app.services.limits.join_timeout;
    loop {
        if let ClientMessage::Seek(seek) = connection.receive_opening(deadline).await? {
            return Ok(seek);
        }
        connection.refuse(None, ServerError::BadMessage { detail: "this socket opens with `seek`".into() }).await?;
    }
}

/// Waits for `future`, and meanwhile keeps the socket's heartbeat going and notices if it closes.
async fn while_reading<T>(connection: &mut Connection<'_>, future: impl Future<Output = T>) -> Result<T, CloseReason> {
    let mut future = pin!(future);
    loop {
        let incoming = tokio::select! {
            biased;
            output = &mut future => return Ok(output),
            incoming = connection.receive() => incoming?,
        };
        if connection.decode(incoming).await?.is_some() {
            connection.refuse(None, ServerError::NotJoined).await?;
        }
    }
}
