//! The events that an update carries to every client.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DealKind, RoomId, SeatView, Snapshot};
use crate::{
    Seat,
    bots::Level,
    games::{GameEvent, GameKind},
    language::Language,
    t,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Event {
    Room(RoomEvent),
    Game(GameEvent),
    /// An event from a later release.
    #[schemars(skip)]
    Unknown(serde_json::Value),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    PlayerJoined {
        seat: Seat,
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bot: Option<Level>,
    },
    TurnGranted {
        seat: Seat,
    },
    TimedOut {
        seat: Seat,
    },
    PlayerOut {
        seat: Seat,
        reason: Reason,
    },
    /// The room's dictionary was unavailable, so a word list judged this move.
    RefereeReplaced,
    GameOver(Outcome),
    /// The host has changed the seats, or a guest has left. The seats after one that was `freed` have moved up.
    SeatsChanged {
        seat_count: usize,
        bots: Vec<Level>,
        freed: Option<Seat>,
    },
    /// The other players have agreed to a petition.
    SeatRestored {
        seat: Seat,
    },
    /// Only the seat's first key opens it from now on.
    KeysRevoked {
        seat: Seat,
    },
    RematchWanted {
        seat: Seat,
    },
    RematchWithdrawn {
        seat: Seat,
    },
    Rematched {
        room: RoomId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// Several in a tie; none when nobody wins.
    pub winners: Vec<Seat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Resigned,
    Timeout,
    Agreed,
    Exhausted,
    Stalemate,
    Abandoned,
    TurnsUsed,
    Cleared,
    Closed,
    LogFull,
    Stopped,
    RoundEnded,
    NoShow,
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl Event {
    /// Whether snapshots keep it. The rest only repeat what `state` and `seats` say.
    pub fn is_history(&self) -> bool {
        match self {
            Self::Room(event) => matches!(
                event,
                RoomEvent::TimedOut { .. }
                    | RoomEvent::PlayerOut { .. }
                    | RoomEvent::RefereeReplaced
                    | RoomEvent::GameOver(_)
                    | RoomEvent::SeatRestored { .. }
                    | RoomEvent::KeysRevoked { .. }
            ),
            Self::Game(event) => event.is_history(),
            Self::Unknown(_) => false,
        }
    }

    /// Whether a move that was chosen before this event means the same after it.
    pub(crate) fn keeps_position(&self) -> bool {
        match self {
            Self::Room(event) => matches!(event, RoomEvent::SeatRestored { .. } | RoomEvent::KeysRevoked { .. }),
            Self::Game(event) => event.keeps_position(),
            Self::Unknown(_) => false,
        }
    }

    /// Who made this happen, and what they would type for it.
    pub fn typed(&self) -> Option<(Seat, String)> {
        if let Self::Game(event) = self { event.typed() } else { None }
    }

    /// A sentence for the move list, the terminal and screen readers.
    pub fn describe(&self, room: &Snapshot, language: Language) -> Option<String> {
        let event = match self {
            Self::Room(event) => event,
            Self::Game(event) => return event.describe(room, language),
            Self::Unknown(_) => return None,
        };
        Some(match event {
            RoomEvent::PlayerJoined { name, .. } => t!(language, "event-joined", name = name),
            RoomEvent::TurnGranted { .. }
            | RoomEvent::SeatsChanged { .. }
            | RoomEvent::RematchWanted { .. }
            | RoomEvent::RematchWithdrawn { .. }
            | RoomEvent::Rematched { .. } => return None,
            RoomEvent::SeatRestored { seat } => t!(language, "event-seat-restored", name = room.name(*seat)),
            RoomEvent::KeysRevoked { seat } => t!(language, "event-keys-revoked", name = room.name(*seat)),
            RoomEvent::TimedOut { seat } => t!(language, "event-timed-out", name = room.name(*seat)),
            RoomEvent::PlayerOut { seat, reason: Reason::Resigned } if room.setup.seat_count == 1 => {
                t!(language, "event-finished", name = room.name(*seat))
            }
            RoomEvent::PlayerOut { seat, reason: Reason::Resigned } => {
                t!(language, "event-resigned", name = room.name(*seat))
            }
            RoomEvent::PlayerOut { seat, .. } => t!(language, "event-out", name = room.name(*seat)),
            RoomEvent::RefereeReplaced => t!(language, "event-referee-replaced"),
            RoomEvent::GameOver(outcome) => outcome.headline(room, language),
        })
    }
}

impl Outcome {
    pub fn headline(&self, room: &Snapshot, language: Language) -> String {
        if room.state.is_none() && self.reason == Reason::Closed {
            return t!(language, "result-cancelled");
        }
        self.headline_among(&room.seats, room.setup.seat_count, language)
    }

    pub(super) fn headline_among(&self, seats: &[SeatView], seat_count: usize, language: Language) -> String {
        let names: Vec<&str> = self.winners.iter().filter_map(|&seat| Some(seats.get(seat)?.name.as_str())).collect();
        match names.as_slice() {
            _ if seat_count == 1 && self.reason == Reason::Cleared => t!(language, "result-cleared"),
            _ if seat_count == 1 => t!(language, "result-over"),
            [] => t!(language, "result-nobody"),
            [name] => t!(language, "result-winner", name = *name),
            _ => t!(language, "result-tie", names = names.join(", ")),
        }
    }

    pub fn explanation(&self, room: &Snapshot, language: Language) -> String {
        // Whoever went out last, and so ended the game.
        let last_out = room.history.iter().rev().find_map(|event| match event {
            Event::Room(RoomEvent::PlayerOut { seat, .. }) => Some(*seat),
            _ => None,
        });
        let name = last_out.map_or("", |seat| room.name(seat));
        match self.reason {
            Reason::Resigned => t!(language, "reason-resigned", players = room.setup.seat_count, name = name),
            Reason::Timeout if room.setup.game.kind() == GameKind::Ingstr => t!(language, "reason-absent", name = name),
            Reason::Exhausted if room.setup.deal == DealKind::Balanced => t!(language, "reason-no-word-left"),
            Reason::Timeout => t!(language, "reason-timeout"),
            Reason::Agreed => t!(language, "reason-agreed"),
            Reason::Exhausted => t!(language, "reason-exhausted"),
            Reason::Stalemate => t!(language, "reason-stalemate"),
            Reason::Abandoned => t!(language, "reason-abandoned"),
            Reason::TurnsUsed => t!(language, "reason-turns-used"),
            Reason::Cleared => t!(language, "reason-cleared"),
            Reason::Closed if room.state.is_none() => t!(language, "reason-cancelled"),
            Reason::Closed => t!(language, "reason-closed"),
            Reason::LogFull => t!(language, "reason-log-full"),
            Reason::Stopped => t!(language, "reason-stopped"),
            Reason::RoundEnded => t!(language, "reason-round-ended"),
            Reason::NoShow => t!(language, "reason-no-show"),
            Reason::Unknown => String::new(),
        }
    }
}
