//! Printing what happens in a room.

use shared::{
    engine::{Phase, RoomEvent, StyledLine, TextStyle},
    language::Language,
    registry::Event,
    room::Snapshot,
    t,
};

use super::{RoomView, Shown};

/// How many past moves are shown on coming into a room.
const RECAP: usize = 8;

impl RoomView<'_> {
    pub(super) fn show_snapshot(&mut self) {
        let Some(room) = self.session.room() else { return };
        self.online = true;
        let seen = match &self.shown {
            Some(shown) => {
                self.console.say(TextStyle::Faint, t!(self.language, "connection-back"));
                shown.history_length
            }
            None => {
                self.console.draw(&heading(room, self.language, self.session.seat().is_some()));
                if room.phase == Phase::Waiting {
                    self.console.draw(&self.invite_lines);
                }
                room.history.len().saturating_sub(RECAP)
            }
        };
        let missed: Vec<Event> = room.history.iter().skip(seen).cloned().collect();
        self.show_events(&missed);
    }

    pub(super) fn show_events(&mut self, events: &[Event]) {
        let Some(room) = self.session.room() else { return };
        let moves = events.iter().filter(|event| !matches!(event, Event::Room(RoomEvent::GameOver(_))));
        for text in moves.filter_map(|event| event.describe(room, self.language)) {
            self.console.say(TextStyle::Plain, text);
        }
        self.shown = Some(Shown { history_length: room.history.len(), seats: room.seats.clone() });
        self.show_position();
    }

    pub(super) fn show_position(&mut self) {
        let Some(room) = self.session.room() else { return };
        let mut lines = room.sketch(self.session.seat(), self.language, self.console.width());
        let mut status = vec![(
            if self.is_own_turn() { TextStyle::Strong } else { TextStyle::Plain },
            room.status(self.session.seat(), self.language),
        )];
        if let Some(clock) = room.clock {
            status.push((
                TextStyle::Warning,
                format!(" · {}", t!(self.language, "seconds-left", count = clock.left_ms.div_ceil(1000))),
            ));
        }
        lines.push(status);
        if let Some(outcome) = &room.outcome {
            lines.push(vec![(TextStyle::Plain, outcome.explanation(room, self.language))]);
        }
        lines.push(StyledLine::new());
        self.console.draw(&lines);
    }

    pub(super) fn show_presence(&mut self) {
        let Some(room) = self.session.room() else { return };
        let Some(shown) = &mut self.shown else { return };
        for (now, _) in room.seats.iter().zip(&shown.seats).filter(|(now, before)| now != before) {
            let text = match (now.online, now.gone) {
                _ if let Some(petition) = &now.petition => {
                    t!(self.language, "terminal-petition", name = &now.name, code = petition.code.to_string())
                }
                (true, _) => t!(self.language, "presence-back", name = &now.name),
                (false, false) => t!(self.language, "presence-offline", name = &now.name),
                (false, true) => t!(self.language, "presence-gone", name = &now.name),
            };
            self.console.say(TextStyle::Faint, text);
        }
        shown.seats.clone_from(&room.seats);
    }
}

fn heading(room: &Snapshot, language: Language, is_player: bool) -> Vec<StyledLine> {
    let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
    let mut lines = vec![vec![
        (TextStyle::Strong, room.setup.game.kind().title(language)),
        (TextStyle::Plain, format!("  {}", names.join(", "))),
    ]];
    // Who judges matters only between opponents.
    if let Some(referee) = room.referee.as_ref().filter(|_| room.setup.seat_count > 1) {
        lines.push(vec![(TextStyle::Faint, t!(language, "judged-by", dictionary = referee.title(language)))]);
    }
    if is_player {
        lines.push(vec![(TextStyle::Faint, t!(language, "terminal-help-hint"))]);
    }
    lines
}
