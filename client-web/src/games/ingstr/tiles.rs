//! The field as tiles that keep their identity from move to move, so that they can be animated.

use shared::{
    Seat,
    games::ingstr::{COMMANDS_A_TURN, Event, Field},
    room::Snapshot,
    spelling,
};

use super::{own_event, view};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub id: usize,
    pub letter: char,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Tiles {
    pub field: Field<Tile>,
    /// How much of the room's history has been followed.
    seen: usize,
    /// The field before each of the last few commands, for undo.
    earlier: Vec<Field<Tile>>,
}

/// What there is to see besides tiles changing places.
pub enum TileEffect {
    Claimed { seat: Seat, tiles: Vec<Tile> },
    Missed { string: usize },
}

impl Tiles {
    pub fn of(room: &Snapshot) -> Self {
        Self {
            field: lay_out(view(room).map_or(&[], |view| &view.field)),
            seen: room.history.len(),
            earlier: Vec::new(),
        }
    }

    pub fn is_behind(&self, room: &Snapshot) -> bool {
        self.seen != room.history.len()
    }

    pub fn catch_up(&mut self, room: &Snapshot) -> Vec<TileEffect> {
        let events = (self.seen..room.history.len()).filter_map(|index| own_event(room.history.get(index)?));
        let effects = events.filter_map(|event| self.follow(event)).collect();
        self.seen = room.history.len();
        // The server's field is the truth, should the two ever differ (after a restored backup, say).
        if view(room)
            .is_some_and(|view| !self.field.strings().iter().map(|tiles| spell(tiles)).eq(view.field.iter().cloned()))
        {
            *self = Self::of(room);
        }
        effects
    }

    fn follow(&mut self, event: &Event) -> Option<TileEffect> {
        if let Event::Rearranged { .. } | Event::WordClaimed { .. } | Event::WordMissed { .. } = event {
            self.earlier.drain(..self.earlier.len().saturating_sub(COMMANDS_A_TURN));
            self.earlier.push(self.field.clone());
        }
        match *event {
            Event::CommandUndone { .. } => {
                self.field = self.earlier.pop()?;
                None
            }
            Event::Rearranged { command, .. } => {
                self.field.rearrange(command).ok()?;
                None
            }
            Event::WordClaimed { seat, string, .. } => {
                Some(TileEffect::Claimed { seat, tiles: self.field.take(string).ok()? })
            }
            Event::WordMissed { string, .. } => Some(TileEffect::Missed { string }),
            _ => None,
        }
    }
}

pub fn lay_out(strings: &[String]) -> Field<Tile> {
    let mut ids = 0..;
    strings
        .iter()
        .map(|string| string.chars().zip(&mut ids).map(|(letter, id)| Tile { id, letter }).collect())
        .collect()
}

pub fn spell(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| tile.letter).collect()
}

pub fn runs_right_to_left(tiles: &[Tile]) -> bool {
    tiles.first().is_some_and(|tile| spelling::is_right_to_left(tile.letter))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::state::room::TestRoom;

    fn ids(tiles: &Tiles) -> Vec<Vec<usize>> {
        tiles.field.strings().iter().map(|string| string.iter().map(|tile| tile.id).collect()).collect()
    }

    #[test]
    fn tiles_keep_their_identity_through_moves_and_undo() {
        let mut room =
            TestRoom::new(json!({ "game": "ingstr", "humans": 1, "options": { "field": ["XTACY", "DOG"] } }));
        let mut tiles = Tiles::of(&room.0.snapshot());
        room.play(0, "substring 0 1 3");
        room.play(0, "reverse 2");
        assert!(tiles.catch_up(&room.0.snapshot()).is_empty());
        assert_eq!(ids(&tiles), [vec![0, 4], vec![5, 6, 7], vec![3, 2, 1]]);

        room.play(0, "undo");
        room.play(0, "identify 1");
        let effects = tiles.catch_up(&room.0.snapshot());
        assert!(matches!(&effects[..], [TileEffect::Claimed { seat: 0, tiles }] if spell(tiles) == "DOG"));
        assert_eq!(ids(&tiles), [vec![0, 4], vec![1, 2, 3]]);
    }
}
