//! The routes of a room.

use shared::{
    engine::Petition,
    ids::RoomId,
    language::Language,
    protocol::{Definition, NewPetition, NewReport, RoomCreated, SeatFound, SeatQuery, SeatRating},
    room::{NewRoom, Replay, Snapshot},
};

use super::call::{ApiCall, Method, escape, url};

pub fn create(request: &NewRoom) -> ApiCall<RoomCreated> {
    ApiCall::post("rooms").json(request)
}

pub fn snapshot(room: RoomId) -> ApiCall<Snapshot> {
    ApiCall::get(format!("rooms/{room}"))
}

pub fn definition(room: RoomId, word: &str) -> ApiCall<Definition> {
    ApiCall::get(format!("rooms/{room}/definitions/{}", escape(word)))
}

pub fn ratings(room: RoomId) -> ApiCall<Vec<SeatRating>> {
    ApiCall::get(format!("rooms/{room}/ratings"))
}

pub fn replay(room: RoomId) -> ApiCall<Replay> {
    ApiCall::get(format!("rooms/{room}/replay"))
}

pub fn find_seat(room: RoomId, query: &SeatQuery) -> ApiCall<SeatFound> {
    ApiCall::post(format!("rooms/{room}/seat")).json(query)
}

pub fn petition(room: RoomId, petition: &NewPetition) -> ApiCall<Petition> {
    ApiCall::post(format!("rooms/{room}/petitions")).json(petition)
}

pub fn report(room: RoomId, report: &NewReport) -> ApiCall {
    ApiCall::action(Method::POST, format!("rooms/{room}/reports")).json(report)
}

pub fn replay_url(room: RoomId) -> String {
    url(&format!("rooms/{room}/replay"))
}

pub fn transcript_url(room: RoomId, language: Language) -> String {
    url(&format!("rooms/{room}/transcript?{}", language.code()))
}

/// `home` is the home page as others reach it.
pub fn qr_code_url(room: RoomId, home: &str) -> String {
    url(&format!("rooms/{room}/qr?{home}"))
}
