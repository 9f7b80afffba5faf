//! A room as clients see it, and how an update is applied to it.

use std::sync::Arc;

use rpds::VectorSync;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ChatLine, Rematch, setup_view::SetupView};
use crate::{
    Rev, Seat,
    engine::{self, ClockView, Outcome, Phase, Referee, RoomEvent, Scene, SeatView, Step, name_of},
    language::Language,
    registry::{Event, GameView, Registered, Setup},
    t,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Snapshot {
    pub rev: Rev,
    pub phase: Phase,
    #[serde(flatten, with = "SetupView")]
    pub setup: Setup,
    /// The dictionary that judges this room, if it has one and the server still does.
    pub referee: Option<Referee>,
    /// The seats taken so far.
    pub seats: Vec<SeatView>,
    /// `None` until the last seat fills.
    #[serde(default)]
    pub state: Option<GameView>,
    pub clock: Option<ClockView>,
    pub outcome: Option<Outcome>,
    /// A persistent vector, so that copying a snapshot costs the same however long the game.
    #[schemars(with = "Vec<Event>")]
    pub history: VectorSync<Event>,
    #[serde(default, skip_serializing_if = "Rematch::is_unasked")]
    pub rematch: Rematch,
    /// Oldest first. `None` if the server has no chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<Arc<Vec<ChatLine>>>,
    /// Travels in a message of its own, so that looking at a room does not change its snapshot.
    #[serde(skip)]
    pub watchers: usize,
}

/// One stored change. Its size does not depend on the length of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Update {
    pub rev: Rev,
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<GameView>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockView>,
}

/// `GET /api/rooms/{room}/replay`: the snapshot at the start of a game, and every update after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    pub start: Snapshot,
    pub updates: Vec<Update>,
}

impl Replay {
    pub fn new(start: Snapshot) -> Self {
        Self { start, updates: Vec::new() }
    }

    /// In this game's own types. The first has the starting position, and no events.
    pub fn steps<G: Registered>(&self) -> Vec<Step<'_, G>> {
        let mut steps = vec![Step { events: Vec::new(), view: self.start.view::<G>() }];
        for update in &self.updates {
            let events = update.events.iter().filter_map(|event| match event {
                Event::Room(event) => Some(engine::Event::Room(event.clone())),
                _ => event.of::<G>().map(engine::Event::Game),
            });
            steps.push(Step { events: events.collect(), view: update.state.as_ref().and_then(G::view_in) });
        }
        steps
    }

    /// The room after this many updates.
    pub fn at(&self, updates: usize) -> Snapshot {
        let mut room = self.start.clone();
        for update in self.updates.iter().take(updates) {
            room.advance(update);
        }
        room
    }
}

impl Update {
    /// What the update implies for the seats, so that no `presence` message has to repeat it.
    pub fn apply_to_seats(&self, seats: &mut Vec<SeatView>) {
        for event in &self.events {
            match event {
                Event::Room(RoomEvent::PlayerJoined { name, bot, .. }) => {
                    seats.push(SeatView { name: name.clone(), online: true, bot: *bot, ..SeatView::default() });
                }
                Event::Room(RoomEvent::PlayerOut { seat, .. }) if *seat < seats.len() => seats[*seat].out = true,
                Event::Room(RoomEvent::SeatsChanged { freed: Some(seat), .. }) if *seat < seats.len() => {
                    seats.remove(*seat);
                }
                _ => {}
            }
        }
    }
}

impl Snapshot {
    pub fn name(&self, seat: Seat) -> &str {
        name_of(&self.seats, seat)
    }

    /// The state, if the room is of this game and it has started.
    pub fn view<G: Registered>(&self) -> Option<&G::View> {
        G::view_in(self.state.as_ref()?)
    }

    /// This game's own events in the history.
    pub fn events<G: Registered>(&self) -> impl DoubleEndedIterator<Item = &G::Event> {
        self.history.iter().filter_map(Event::of::<G>)
    }

    /// `None` as for [`Self::view`].
    pub fn scene<G: Registered<Options: Clone>>(&self) -> Option<Scene<'_, G>> {
        Some(Scene {
            setup: self.setup.of::<G>()?,
            view: self.view::<G>()?,
            seats: &self.seats,
            outcome: self.outcome.as_ref(),
            history: self.events::<G>().collect(),
        })
    }

    /// By seat, in a game that is played in sets.
    pub(super) fn scores(&self) -> Vec<usize> {
        self.state.as_ref().map(GameView::scores).unwrap_or_default()
    }

    /// Each seat's score in the set, this game included.
    pub fn set_totals(&self) -> Option<Vec<usize>> {
        Some(self.setup.set.as_ref()?.totals_with(&self.scores()))
    }

    /// The seat that the game waits for.
    pub fn turn(&self) -> Option<Seat> {
        self.state.as_ref()?.turn()
    }

    /// The whole length of this turn, if there is a clock.
    pub fn turn_ms(&self) -> Option<u64> {
        let shortened = self.state.as_ref().and_then(GameView::turn_ms);
        shortened.or(self.setup.turn_seconds.map(|seconds| seconds * 1000))
    }

    /// Whether this seat may still act in a game that is under way.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.phase == Phase::Playing && self.seats.get(seat).is_some_and(|seat| !seat.out)
    }

    /// Whether the game waits for this seat, as a game without turns does for all.
    pub fn may_move(&self, seat: Seat) -> bool {
        self.is_playing(seat) && self.turn().is_none_or(|turn| turn == seat)
    }

    /// Where the game stands for `viewer`, in a few words.
    pub fn status(&self, viewer: Option<Seat>, language: Language) -> String {
        match (&self.outcome, self.turn()) {
            (Some(outcome), _) => outcome.headline(self, language),
            (None, Some(turn)) if Some(turn) == viewer => t!(language, "status-your-turn"),
            (None, Some(turn)) => t!(language, "status-their-turn", name = self.name(turn)),
            (None, None) if self.phase == Phase::Playing => t!(language, "status-under-way"),
            (None, None) if self.free_seats() == 0 && !self.offline_names().is_empty() => {
                t!(language, "status-waiting-for", names = self.offline_names().join(", "))
            }
            (None, None) => t!(language, "status-waiting", count = self.free_seats()),
        }
    }

    /// How many more people can join.
    pub fn free_seats(&self) -> usize {
        self.setup.humans().saturating_sub(self.seats.len())
    }

    pub fn offline_names(&self) -> Vec<&str> {
        self.seats.iter().filter(|seat| !seat.online).map(|seat| seat.name.as_str()).collect()
    }

    /// Each seat's wins in this run of rematches, this game included.
    pub fn series(&self) -> Vec<usize> {
        self.setup.series_after(self.outcome.as_ref())
    }

    /// Without the chat so far, unless the room is public.
    #[must_use]
    pub fn for_outsider(mut self) -> Self {
        if !self.setup.public && self.chat.is_some() {
            self.chat = Some(Arc::default());
        }
        self
    }

    /// Adds a line to the chat.
    pub fn hear(&mut self, line: ChatLine) {
        line.add_to(Arc::make_mut(self.chat.get_or_insert_default()));
    }

    /// Applies the update for the next `rev`.
    pub fn advance(&mut self, update: &Update) {
        for event in &update.events {
            match event {
                Event::Room(RoomEvent::GameOver(outcome)) => self.outcome = Some(outcome.clone()),
                Event::Room(RoomEvent::SeatsChanged { seat_count, bots, .. }) => {
                    self.setup.set_seats(*seat_count, bots.clone())
                }
                Event::Room(RoomEvent::RematchWanted { seat }) => self.rematch.wanted.push(*seat),
                Event::Room(RoomEvent::RematchWithdrawn { seat }) => self.rematch.wanted.retain(|other| other != seat),
                Event::Room(RoomEvent::Rematched { room }) => self.rematch.room = Some(*room),
                _ => {}
            }
            if event.is_history() {
                self.history.push_back_mut(event.clone());
            }
        }
        update.apply_to_seats(&mut self.seats);
        self.rev = update.rev;
        self.state.clone_from(&update.state);
        self.clock = update.clock;
        self.phase = Phase::of(self.state.is_some(), self.outcome.is_some());
    }
}
