//! From a request for an event to its settings and the setups of its rooms.

use shared::{
    games::Library,
    letters,
    protocol::{NewEvent, NewRoom, Refusal, ServerError},
    room::{RoomError, Setup, check_range},
};

use super::formats;
use crate::{dictionary::Dictionaries, limits::Origin, store::EventSettings};

pub struct CheckedEvent {
    pub(super) settings: EventSettings,
    /// The rounds take them in turn.
    pub(super) setups: Vec<Setup>,
    pub(super) host_plays: bool,
}

impl CheckedEvent {
    pub fn new(
        request: &NewEvent,
        origin: Origin,
        dictionaries: &Dictionaries,
        library: &Library,
    ) -> Result<Self, Refusal> {
        let room = room_settings(request)?;
        let mut settings = EventSettings {
            format: request.format,
            game: room.game,
            rounds: request.rounds,
            round_seconds: request.round_seconds,
            break_seconds: request.break_seconds,
            online_only: request.online_only,
            origin,
        };
        let room = formats::rules_of(request.format).configure(&mut settings, room, &request.stages)?;
        let mut setups = Vec::new();
        for stage in &request.stages {
            let mut room = room.clone();
            room.set("stage", stage.as_str());
            setups.push(dictionaries.set_up(room, library)?);
        }
        if setups.is_empty() {
            setups.push(dictionaries.set_up(room, library)?);
        }
        Ok(Self { settings, setups, host_plays: request.host_plays })
    }
}

/// Checks all that does not depend on the format.
fn room_settings(request: &NewEvent) -> Result<NewRoom, Refusal> {
    if let Some(rounds) = request.rounds {
        check_range("rounds", rounds, NewEvent::ROUNDS)?;
    }
    check_range("stages", request.stages.len(), 0..=*NewEvent::ROUNDS.end())?;
    if let Some(seconds) = request.round_seconds {
        check_range("round_seconds", seconds, NewEvent::ROUND_SECONDS)?;
    }
    if let Some(seconds) = request.break_seconds {
        check_range("break_seconds", seconds, NewEvent::BREAK_SECONDS)?;
    }
    let games = request.format.games();
    let mut room = request.room.clone();
    room.entry("game").or_insert_with(|| games[0].to_string().into());
    let room: NewRoom = serde_json::from_value(room.into())
        .map_err(|error| ServerError::BadRequest { detail: letters::quote(&error.to_string()) })?;
    if !games.contains(&room.game) {
        return Err(
            RoomError::BadOption { detail: format!("this format cannot be played with `{}`", room.game) }.into()
        );
    }
    formats::refuse_if_set([
        ("humans", room.humans.is_some()),
        ("first", room.first.is_some()),
        ("public", room.public),
    ])?;
    Ok(room)
}
