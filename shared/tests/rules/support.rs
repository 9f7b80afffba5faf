use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};
use serde_json::{Value, json};
use shared::{
    Seat,
    engine::{ApplyError, Vocabulary},
    games::ingstr::analysis::Hint,
    language::Language,
    refusal::Refusal,
    registry::{Command, Library, ParsedLine, Setup},
    room::{Entry, Fact, Header, NewRoom, Room, Update, Verdict},
};

pub const WORDS: &[&str] = &["cat", "dog", "ant", "tar", "rat", "star", "bird", "horse", "tiger", "rabbit"];

pub struct Game {
    pub room: Room,
    pub log: Vec<Entry>,
}

pub fn setup(request: Value) -> Result<Setup, Refusal> {
    Setup::new(serde_json::from_value::<NewRoom>(request).unwrap(), &Library::default())
}

impl Game {
    /// With every seat taken. `rng` makes the random choices.
    pub fn dealt(request: Value, rng: &mut dyn FnMut(usize) -> usize) -> Self {
        Self::seated(setup(request).unwrap(), rng)
    }

    pub fn seated(setup: Setup, rng: &mut dyn FnMut(usize) -> usize) -> Self {
        let mut game = Self { room: Room::new(setup), log: Vec::new() };
        for seat in 0..game.room.setup().seat_count {
            let start = game.room.start_if_last(None, rng);
            let joined = if game.room.setup().bot_in(seat).is_some() {
                Fact::BotJoined { start }
            } else {
                Fact::Joined { name: format!("P{seat}").parse().unwrap(), key_hash: seat.to_string(), start }
            };
            game.enter(joined.into()).unwrap();
        }
        game
    }

    pub fn new(request: Value) -> Self {
        Self::dealt(request, &mut |_| 0)
    }

    pub fn ingstr(players: usize, field: &str) -> Self {
        Self::new(
            json!({ "game": "ingstr", "humans": players, "options": { "field": field.split(' ').collect::<Vec<_>>() } }),
        )
    }

    pub fn chain(players: usize, options: Value) -> Self {
        Self::new(json!({ "game": "chain", "humans": players, "options": options }))
    }

    /// The same log under another version of the rules.
    pub fn replayed_under(&self, rules: u32) -> Self {
        let mut room = Room::from_header(Header { rules, ..Header::new(self.room.setup().clone()) });
        for entry in &self.log {
            room.apply(entry.clone()).unwrap();
        }
        Self { room, log: self.log.clone() }
    }

    pub fn hint(&self, words: &Vocabulary) -> Hint {
        let room = self.room.snapshot();
        Hint::of(&room.scene().unwrap(), room.rev, words).unwrap()
    }

    pub fn explanation(&self) -> String {
        let room = self.room.snapshot();
        room.outcome.as_ref().unwrap().explanation(&room, Language::ENGLISH)
    }

    pub fn enter(&mut self, entry: Entry) -> Result<Update, ApplyError> {
        self.room.apply(entry.clone()).inspect(|_| self.log.push(entry))
    }

    pub fn attempt_after(&mut self, spent_ms: u64, seat: Seat, line: &str) -> Result<Update, Refusal> {
        let ParsedLine::Command(command) = self.room.setup().game.kind().read(line, Language::ENGLISH)? else {
            panic!("{line:?} is no command")
        };
        self.give(spent_ms, seat, command)
    }

    pub fn give(&mut self, spent_ms: u64, seat: Seat, command: Command) -> Result<Update, Refusal> {
        let (id, command) = (self.log.len().to_string(), command.normalised());
        let mut verdict = None;
        loop {
            match self.enter(Entry {
                fact: Fact::Played { seat, id: id.clone(), command: command.clone(), verdict },
                spent_ms,
            }) {
                Ok(update) => return Ok(update),
                Err(ApplyError::Refused(refusal)) => return Err(refusal),
                Err(ApplyError::Ask(word)) => {
                    verdict = Some(Verdict { is_word: WORDS.contains(&word.as_str()), fallback: false })
                }
            }
        }
    }

    /// Lines are separated by semicolons.
    #[track_caller]
    pub fn play(&mut self, seat: Seat, lines: &str) -> &mut Self {
        for line in lines.split(';') {
            if let Err(refusal) = self.attempt_after(0, seat, line) {
                panic!("{line}: {refusal}");
            }
        }
        self
    }

    /// Also checks that the refusal changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, seat: Seat, line: &str) -> Refusal {
        let before = self.room.snapshot();
        let refusal = self.attempt_after(0, seat, line).unwrap_err();
        assert_eq!(self.room.snapshot(), before);
        refusal
    }

    pub fn time_out(&mut self) -> &mut Self {
        self.enter(Fact::TimedOut.into()).unwrap();
        self
    }

    pub fn state(&self) -> Value {
        json!(self.room.snapshot().state)
    }

    pub fn field(&self) -> String {
        serde_json::from_value::<Vec<String>>(self.state()["field"].take()).unwrap().join(" ")
    }

    pub fn turn(&self) -> Option<Seat> {
        self.room.snapshot().turn()
    }

    pub fn outcome(&self) -> Value {
        json!(self.room.snapshot().outcome)
    }
}

/// A seeded source of numbers under a bound.
pub fn seeded_rng(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed.to_le_bytes(); 4].concat());
    move |bound| random.next_u32() as usize % bound
}

pub fn vocabulary<W: AsRef<str>>(words: &[W]) -> Vocabulary {
    Vocabulary::new(&words.iter().map(|word| (word, true)).collect::<Vec<_>>())
}
