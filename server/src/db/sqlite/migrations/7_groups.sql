CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    screen TEXT NOT NULL UNIQUE,
    is_locked INTEGER NOT NULL,
    has_chat INTEGER NOT NULL
) STRICT;

CREATE TABLE members (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    status TEXT NOT NULL, -- host, member, removed, or left for one whose name past events still need
    is_entered INTEGER NOT NULL, -- in the group's latest event
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (group_id, player),
    UNIQUE (group_id, name)
) STRICT;

CREATE INDEX members_by_player ON members (player);

-- Who follows a group. Each node that has followers keeps one row, which expires if the node dies.
CREATE TABLE group_presence (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    writer INTEGER NOT NULL,
    players TEXT NOT NULL, -- JSON: a list of ids
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (group_id, writer)
) STRICT;

CREATE TABLE word_lists (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    words TEXT NOT NULL, -- JSON: a list of shared::room::OwnWord
    UNIQUE (group_id, name)
) STRICT;

CREATE TABLE events (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    settings TEXT NOT NULL, -- JSON: store::EventSettings
    version INTEGER NOT NULL, -- every change is a compare-and-swap on this
    phase TEXT NOT NULL,
    round INTEGER NOT NULL,
    deadline INTEGER, -- when something is next due without anybody's asking
    created_at INTEGER NOT NULL,
    ended_at INTEGER,
    setups TEXT NOT NULL -- JSON: a list of shared::room::Setup, which the rounds take in turn
) STRICT;

CREATE INDEX events_by_group ON events (group_id, created_at);
CREATE UNIQUE INDEX open_events ON events (group_id) WHERE ended_at IS NULL;

-- Only a sprint's.
CREATE TABLE event_puzzles (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    round INTEGER NOT NULL,
    puzzle TEXT NOT NULL, -- JSON: shared::protocol::RoundPuzzle
    template TEXT NOT NULL, -- JSON: store::RoomTemplate, for latecomers
    PRIMARY KEY (event, round)
) STRICT;

CREATE TABLE event_rooms (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    round INTEGER NOT NULL
) STRICT;

CREATE INDEX event_rooms_by_round ON event_rooms (event, round);

-- Each outlives its room.
CREATE TABLE event_seats (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    round INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    room TEXT, -- NULL for a bye
    seat INTEGER NOT NULL,
    score TEXT, -- JSON: shared::protocol::Score; NULL until the round ends or a host sets it
    PRIMARY KEY (event, round, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX event_seats_by_player ON event_seats (player);
