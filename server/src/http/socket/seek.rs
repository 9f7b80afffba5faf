//! Quick match. Waiting is holding this socket open, so whoever has left is not paired.

use axum::extract::ws::close_code;
use shared::{
    protocol::{ClientMessage, Refusal, RoomId, Seek, ServerError, ServerMessage},
    room::{Name, Player, Setup},
};
use tokio::time::timeout;

use super::wire::{Ending, Wire};
use crate::{
    http::{App, hash_key},
    limits::Address,
    lobby::{Call, Place, Seeker},
    rooms::{encode, found},
};

pub(super) async fn serve(app: &App, address: Address, wire: &mut Wire<'_>) -> Ending {
    let seek = async {
        app.gate.admit_room(address).map_err(Refusal::from)?;
        let room = find_room(app, wire).await?;
        wire.send([encode(&ServerMessage::Matched { room })]).await
    };
    seek.await.err().unwrap_or(Ending::Closed(close_code::NORMAL, "matched"))
}

async fn find_room(app: &App, wire: &mut Wire<'_>) -> Result<RoomId, Ending> {
    let lobby = app.services.lobby.as_ref().ok_or(Refusal::from(ServerError::LobbyOff))?;
    let opening = timeout(app.services.limits.join_timeout, hear_seek(wire));
    let Seek { game, name, key, visitor } = opening.await.map_err(|_| Refusal::from(ServerError::JoinTimeout))??;
    let setup = Setup::new(game.quick_match().ok_or(Refusal::from(ServerError::NoQuickMatch))?, &app.library)?;
    let (name, key_hash): (Name, _) = (name.parse()?, hash_key(&key)?);
    app.services.dictionaries.screen(&name.to_string()).map_err(Refusal::from)?;
    let visitor = visitor.unwrap_or_else(|| key_hash.clone());
    let seeker = Seeker { game, visitor, player: Player { name, key_hashes: vec![key_hash] } };

    let mut place = lobby.seek(&seeker);
    wire.send([encode(&ServerMessage::Seeking)]).await?;
    loop {
        let room = match place {
            Place::Introduced(told) => while_listening(wire, told).await?.ok(),
            Place::Waiting(called) => {
                let call = while_listening(wire, called).await?;
                wire.prove_alive().await?;
                match (call, &app.services.cluster) {
                    (Ok(Call::Partner { player, tell }), _) if !tell.is_closed() => {
                        let room = found(&app.services, setup.clone(), vec![seeker.player.clone(), player]).await?;
                        tell.send(room).ok();
                        Some(room)
                    }
                    (Ok(Call::Elsewhere(node)), Some(cluster)) => {
                        while_listening(wire, cluster.introduce(node, seeker.clone())).await?.ok()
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

async fn hear_seek(wire: &mut Wire<'_>) -> Result<Seek, Ending> {
    loop {
        let heard = wire.listen().await?;
        match wire.screen(heard).await? {
            Some(ClientMessage::Seek(seek)) => return Ok(seek),
            Some(_) => {
                wire.refuse(None, ServerError::BadMessage { detail: "this socket opens with `seek`".into() }).await?
            }
            None => {}
        }
    }
}

async fn while_listening<T>(wire: &mut Wire<'_>, mut awaited: impl Future<Output = T> + Unpin) -> Result<T, Ending> {
    loop {
        let heard = tokio::select! {
            biased;
            done = &mut awaited => return Ok(done),
            heard = wire.listen() => heard?,
        };
        if wire.screen(heard).await?.is_some() {
            wire.refuse(None, ServerError::NotJoined).await?;
        }
    }
}
