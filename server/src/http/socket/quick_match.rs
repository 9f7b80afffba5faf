//! Quick match. Waiting is holding this socket open, so whoever has left is not paired.

use axum::extract::ws::close_code;
use shared::{
    protocol::{ClientMessage, Refusal, RoomId, Seek, ServerError, ServerMessage},
    room::{Name, Player, Setup},
};
use tokio::time::timeout;

use super::connection::{CloseReason, Connection};
use crate::{
    http::{App, hash_key},
    limits::Address,
    lobby::{Call, Place, Seeker},
    rooms::{create_room, encode},
};

pub(super) async fn serve(app: &App, address: Address, connection: &mut Connection<'_>) -> CloseReason {
    let seek = async {
        app.rate_limits.admit_room(address).map_err(Refusal::from)?;
        let room = find_room(app, connection).await?;
        connection.send([encode(&ServerMessage::Matched { room })]).await
    };
    seek.await.err().unwrap_or(CloseReason::Closed(close_code::NORMAL, "matched"))
}

async fn find_room(app: &App, connection: &mut Connection<'_>) -> Result<RoomId, CloseReason> {
    let lobby = app.services.lobby.as_ref().ok_or(Refusal::from(ServerError::LobbyOff))?;
    let opening = timeout(app.services.limits.join_timeout, hear_seek(connection));
    let Seek { game, name, key, visitor } = opening.await.map_err(|_| Refusal::from(ServerError::JoinTimeout))??;
    let setup = Setup::new(game.quick_match().ok_or(Refusal::from(ServerError::NoQuickMatch))?, &app.library)?;
    let (name, key_hash): (Name, _) = (name.parse()?, hash_key(&key)?);
    app.services.dictionaries.check_text(&name.to_string()).map_err(Refusal::from)?;
    let visitor = visitor.unwrap_or_else(|| key_hash.clone());
    let seeker = Seeker { game, visitor, player: Player { name, key_hashes: vec![key_hash] } };

    let mut place = lobby.seek(&seeker);
    connection.send([encode(&ServerMessage::Seeking)]).await?;
    loop {
        let room = match place {
            Place::Introduced(told) => while_listening(connection, told).await?.ok(),
            Place::Waiting(called) => {
                let call = while_listening(connection, called).await?;
                connection.prove_alive().await?;
                match (call, &app.services.cluster) {
                    (Ok(Call::Partner { player, tell }), _) if !tell.is_closed() => {
                        let room =
                            create_room(&app.services, setup.clone(), vec![seeker.player.clone(), player]).await?;
                        tell.send(room).ok();
                        Some(room)
                    }
                    (Ok(Call::Elsewhere(node)), Some(cluster)) => {
                        while_listening(connection, cluster.introduce(node, seeker.clone())).await?.ok()
                    }
                    _ => None,
                }
            }
        };
        if let Some(room) = room {
            return Ok(room);
        }
        place = lobby.seek(&seeker);
    }
}

async fn hear_seek(connection: &mut Connection<'_>) -> Result<Seek, CloseReason> {
    loop {
        let incoming = connection.listen().await?;
        match connection.decode(incoming).await? {
            Some(ClientMessage::Seek(seek)) => return Ok(seek),
            Some(_) => {
                connection
                    .refuse(None, ServerError::BadMessage { detail: "this socket opens with `seek`".into() })
                    .await?
            }
            None => {}
        }
    }
}

async fn while_listening<T>(
    connection: &mut Connection<'_>,
    mut awaited: impl Future<Output = T> + Unpin,
) -> Result<T, CloseReason> {
    loop {
        let incoming = tokio::select! {
            biased;
            done = &mut awaited => return Ok(done),
            incoming = connection.listen() => incoming?,
        };
        if connection.decode(incoming).await?.is_some() {
            connection.refuse(None, ServerError::NotJoined).await?;
        }
    }
}
