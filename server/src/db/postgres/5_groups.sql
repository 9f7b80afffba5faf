-- SQLite's migration of the same name explains these.

CREATE TABLE groups (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT COLLATE "C" NOT NULL UNIQUE,
    screen TEXT COLLATE "C" NOT NULL UNIQUE,
    is_locked BIGINT NOT NULL,
    has_chat BIGINT NOT NULL
);

CREATE TABLE members (
    group_id TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    is_entered BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, player),
    UNIQUE (group_id, name)
);

CREATE INDEX members_by_player ON members (player);

CREATE TABLE group_presence (
    group_id TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
    writer BIGINT NOT NULL,
    players TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, writer)
);

CREATE TABLE word_lists (
    id TEXT COLLATE "C" PRIMARY KEY,
    group_id TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    word_count BIGINT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (group_id, name)
);

CREATE TABLE events (
    id TEXT COLLATE "C" PRIMARY KEY,
    group_id TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
    settings TEXT NOT NULL,
    version BIGINT NOT NULL,
    phase TEXT NOT NULL,
    round BIGINT NOT NULL,
    deadline BIGINT,
    created_at BIGINT NOT NULL,
    ended_at BIGINT,
    setups TEXT NOT NULL
);

CREATE INDEX events_by_group ON events (group_id, created_at);
CREATE UNIQUE INDEX open_events ON events (group_id) WHERE ended_at IS NULL;

CREATE TABLE event_puzzles (
    event TEXT COLLATE "C" NOT NULL REFERENCES events ON DELETE CASCADE,
    round BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    template TEXT NOT NULL,
    PRIMARY KEY (event, round)
);

CREATE TABLE event_rooms (
    room TEXT COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    event TEXT COLLATE "C" NOT NULL REFERENCES events ON DELETE CASCADE,
    round BIGINT NOT NULL
);

CREATE INDEX event_rooms_by_round ON event_rooms (event, round);

CREATE TABLE event_seats (
    event TEXT COLLATE "C" NOT NULL REFERENCES events ON DELETE CASCADE,
    round BIGINT NOT NULL,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    room TEXT COLLATE "C",
    seat BIGINT NOT NULL,
    score TEXT,
    PRIMARY KEY (event, round, player)
);

CREATE INDEX event_seats_by_player ON event_seats (player);
