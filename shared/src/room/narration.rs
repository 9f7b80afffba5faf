//! What happened in a room, in sentences.

use super::Snapshot;
use crate::{
    Seat,
    engine::{Outcome, Presentation, Reason, RoomEvent, Rules, SeatView, StyledLine},
    language::Language,
    registry::{Event, GameEvent, with_game, with_variant},
    t,
};

impl Event {
    /// A sentence for the move list, the terminal and screen readers.
    pub fn describe(&self, room: &Snapshot, language: Language) -> Option<String> {
        let event = match self {
            Self::Room(event) => event,
            Self::Game(event) => return describe_move(event, room, language),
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
            // Whoever has taken every word has not lost.
            RoomEvent::GameOver(outcome) if room.setup.seat_count == 1 && outcome.reason == Reason::Exhausted => {
                outcome.explanation(room, language)
            }
            RoomEvent::GameOver(outcome) => outcome.headline(room, language),
        })
    }
}

fn describe_move(event: &GameEvent, room: &Snapshot, language: Language) -> Option<String> {
    with_variant!(GameEvent(event) = event, G => {
        let sentence = G::describe(event, &room.seats, room.view::<G>(), language)?;
        let needs_rule = room.setup.has_only_nouns() && G::WORDS.is_some_and(|words| words.is_refused_word(event));
        Some(if needs_rule { format!("{sentence}. {}", t!(language, "rule-only-nouns")) } else { sentence })
    })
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
        let in_own_words =
            with_game!(room.setup.game.kind(), G => G::explain(self.reason, room.setup.deal, name, language));
        in_own_words.unwrap_or_else(|| match self.reason {
            Reason::Resigned => t!(language, "reason-resigned", players = room.setup.seat_count, name = name),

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
        })
    }
}

impl Snapshot {
    /// The position as lines of text, for a terminal that is `width` columns wide. Empty before the start.
    pub fn sketch(&self, viewer: Option<Seat>, language: Language, width: usize) -> Vec<StyledLine> {
        with_game!(self.setup.game.kind(), G => {
            self.scene::<G>().map(|scene| G::sketch(&scene, viewer, language, width)).unwrap_or_default()
        })
    }

    /// Where the set stands, or who has won it, with everybody's total.
    pub fn set_status(&self, language: Language) -> Option<String> {
        Some(self.setup.set.as_ref()?.status(&self.scores(), self.outcome.is_some(), &self.seats, language))
    }
}
