CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL, -- empty until one is chosen
    profile TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL,
    idle_since INTEGER, -- NULL once the player has something to lose, and so never expires
    banned_until INTEGER NOT NULL
) STRICT;

CREATE INDEX idle_players ON players (idle_since) WHERE idle_since IS NOT NULL;

CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    player TEXT REFERENCES players ON DELETE SET NULL, -- NULL once signed out, so that the device can be told
    label TEXT NOT NULL,
    origin TEXT, -- of the page that it signed in on
    seen_at INTEGER NOT NULL
) STRICT;

CREATE INDEX devices_by_player ON devices (player, seen_at);

CREATE TABLE sign_in_codes (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL, -- link or recovery
    hash TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT;

-- Which player holds which seat. The log knows only keys, so merging or deleting a player rewrites none.
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    seat INTEGER, -- NULL if the host has removed the player
    is_owner INTEGER NOT NULL, -- 0 for one who was let into another's seat, whose result is not theirs
    -- Copied from the room, so that a player's lists read no other table.
    game TEXT NOT NULL,
    is_public INTEGER NOT NULL,
    is_solo INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- Filled in when the result is counted.
    result TEXT, -- won, lost, tied, none, or cancelled if it never started
    best_word TEXT,
    best_word_length INTEGER,
    PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player, created_at, room);
CREATE INDEX unfinished_seats ON seats (player, created_at, room) WHERE result IS NULL;

-- Written with the entry that ends a game, and deleted by the write that counts it.
CREATE TABLE uncounted_results (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    finished_at INTEGER, -- NULL if it is here only because a seat has found its player since
    version INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    is_provisional INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT;

CREATE INDEX leaderboard ON ratings (game, is_provisional, rating DESC);

-- Each outlives its room.
CREATE TABLE rating_changes (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    games INTEGER NOT NULL, -- counting this one
    room TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (player, game, games)
) STRICT, WITHOUT ROWID;

CREATE INDEX rating_changes_by_room ON rating_changes (room, player);

CREATE TABLE daily_attempts (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    dictionary TEXT NOT NULL,
    room TEXT REFERENCES rooms ON DELETE SET NULL,
    score INTEGER, -- NULL unless it was finished in time
    PRIMARY KEY (player, day, dictionary)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_attempts_by_room ON daily_attempts (room);
CREATE INDEX daily_scores ON daily_attempts (day, dictionary, score);

CREATE TABLE stage_clears (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    stage TEXT NOT NULL,
    steps INTEGER NOT NULL, -- the fewest
    PRIMARY KEY (player, stage)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    reporter TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    player TEXT REFERENCES players ON DELETE CASCADE, -- NULL if only a key opens the seat
    created_at INTEGER NOT NULL,
    evidence TEXT NOT NULL, -- JSON: store::Evidence
    PRIMARY KEY (room, seat, reporter)
) STRICT;

CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_player ON reports (player);

-- The seats of deleted players whose names and chat have yet to be erased.
CREATE TABLE pending_erasures (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    PRIMARY KEY (room, key_hash)
) STRICT, WITHOUT ROWID;
