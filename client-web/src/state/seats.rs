//! The seats that this browser holds, and the one in each room that this tab plays.

use serde::{Deserialize, Serialize};
use shared::{Seat, client::session::SeatCredentials, ids::RoomId, room::Request};

use crate::browser::{self, storage::Stored};

/// For each room. Each has its own keys, so a seat link gives away one game only.
const HELD: Stored<Vec<SeatCredentials>> = Stored::in_browser("seats");
/// For each room.
const OF_TAB: Stored<SeatCredentials> = Stored::in_tab("seat");
/// For each room.
const UNANSWERED: Stored<Vec<Request>> = Stored::in_tab("unanswered");
const RECORDS: Stored<Vec<SeatRecord>> = Stored::in_browser("games");

/// A room in which this browser has sat. A stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRecord {
    pub room: RoomId,
    pub seat: Seat,
    /// Until a game starts, a seat can move up or be freed.
    #[serde(default)]
    pub is_seat_final: bool,
    /// As last seen.
    pub is_over: bool,
    /// When it was first seen, counted from 1970 by this device's clock and time zone.
    pub day: u32,
}

/// For a seat that is the player's already. The cookie opens it, whatever the key.
pub fn opened_by_cookie() -> SeatCredentials {
    SeatCredentials { name: String::new(), key: browser::random_token() }
}

pub fn held_in(room: RoomId) -> Vec<SeatCredentials> {
    HELD.of(room).get().unwrap_or_default()
}

pub fn all_held() -> Vec<(RoomId, Vec<SeatCredentials>)> {
    HELD.all().into_iter().filter_map(|(room, seats)| Some((room.parse().ok()?, seats))).collect()
}

pub fn of_tab(room: RoomId) -> Option<SeatCredentials> {
    OF_TAB.of(room).get()
}

/// Also makes it this tab's.
pub fn save(room: RoomId, credentials: &SeatCredentials) {
    // This tab's unanswered commands belong to its old seat, and must not be sent for another.
    if of_tab(room).is_none_or(|held| held.key != credentials.key) {
        save_unanswered(room, &[]);
    }
    let mut seats = others(room, credentials);
    seats.push(credentials.clone());
    HELD.of(room).set(&seats);
    OF_TAB.of(room).set(credentials);
}

pub fn remove(room: RoomId, credentials: &SeatCredentials) {
    OF_TAB.of(room).delete();
    let others = others(room, credentials);
    if others.is_empty() {
        HELD.of(room).delete();
        edit_records(|records| records.retain(|record| record.room != room));
    } else {
        HELD.of(room).set(&others);
    }
}

fn others(room: RoomId, credentials: &SeatCredentials) -> Vec<SeatCredentials> {
    held_in(room).into_iter().filter(|held| held.key != credentials.key).collect()
}

pub fn unanswered(room: RoomId) -> Vec<Request> {
    UNANSWERED.of(room).get().unwrap_or_default()
}

pub fn save_unanswered(room: RoomId, requests: &[Request]) {
    UNANSWERED.of(room).set(&requests.to_vec());
}

/// The seat that this browser last had in a room.
pub fn last_seat(room: RoomId) -> Option<Seat> {
    RECORDS.get()?.iter().find(|record| record.room == room).map(|record| record.seat)
}

pub fn record(latest: SeatRecord) {
    edit_records(|records| match records.iter_mut().find(|known| known.room == latest.room) {
        Some(known) => *known = SeatRecord { day: known.day, ..latest },
        None => records.push(latest),
    });
}

fn edit_records(edit: impl FnOnce(&mut Vec<SeatRecord>)) {
    let before = RECORDS.get().unwrap_or_default();
    let mut records = before.clone();
    edit(&mut records);
    if records.is_empty() {
        RECORDS.delete();
    } else if records != before {
        RECORDS.set(&records);
    }
}

#[cfg(test)]
mod tests {
    use shared::registry::Command;

    use super::*;
    use crate::browser::storage::{Scope, plant};

    fn room() -> RoomId {
        "2222222222".parse().unwrap()
    }

    fn credentials(key: &str) -> SeatCredentials {
        SeatCredentials { name: "Ada".into(), key: key.into() }
    }

    fn keys() -> Vec<String> {
        held_in(room()).into_iter().map(|seat| seat.key).collect()
    }

    #[test]
    fn what_the_first_release_stored_opens() {
        plant(Scope::Browser, "seats.2222222222", r#"[{"name":"Ada","key":"a"}]"#);
        plant(Scope::Tab, "seat.2222222222", r#"{"name":"Ada","key":"a"}"#);
        plant(Scope::Browser, "games", r#"[{"room":"2222222222","seat":1,"is_over":false,"day":20000}]"#);
        assert_eq!(keys(), ["a"]);
        assert_eq!(of_tab(room()).unwrap().key, "a");
        assert_eq!(last_seat(room()), Some(1));
    }

    #[test]
    fn unanswered_commands_stay_with_their_seat() {
        save(room(), &credentials("a"));
        save_unanswered(room(), &[serde_json::from_str(r#"{"id":"1","command":{"type":"resign"}}"#).unwrap()]);
        save(room(), &credentials("a"));
        assert_eq!(unanswered(room())[0].command, Command::RESIGN);
        save(room(), &credentials("b"));
        assert!(unanswered(room()).is_empty());
    }

    #[test]
    fn a_room_is_forgotten_with_its_last_seat() {
        save(room(), &credentials("a"));
        save(room(), &credentials("b"));
        record(SeatRecord { room: room(), seat: 1, is_seat_final: true, is_over: false, day: 1 });
        remove(room(), &credentials("b"));
        assert_eq!(keys(), ["a"]);
        assert_eq!(last_seat(room()), Some(1));
        remove(room(), &credentials("a"));
        assert!(all_held().is_empty());
        assert_eq!(last_seat(room()), None);
    }
}
