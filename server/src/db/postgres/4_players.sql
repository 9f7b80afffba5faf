CREATE TABLE players (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT NOT NULL,
    profile TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    idle_since BIGINT,
    banned_until BIGINT NOT NULL
);

CREATE INDEX idle_players ON players (idle_since) WHERE idle_since IS NOT NULL;

CREATE TABLE devices (
    id TEXT COLLATE "C" PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    player TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
    label TEXT NOT NULL,
    origin TEXT,
    seen_at BIGINT NOT NULL
);

CREATE INDEX devices_by_player ON devices (player, seen_at);

CREATE TABLE sign_in_codes (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player, kind)
);

CREATE TABLE seats (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    seat BIGINT,
    is_owner BIGINT NOT NULL,
    game TEXT NOT NULL,
    is_public BIGINT NOT NULL,
    is_solo BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    result TEXT,
    best_word TEXT,
    best_word_length BIGINT,
    PRIMARY KEY (room, player)
);

CREATE INDEX seats_by_player ON seats (player, created_at, room);
CREATE INDEX unfinished_seats ON seats (player, created_at, room) WHERE result IS NULL;

CREATE TABLE uncounted_results (
    room TEXT COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    finished_at BIGINT,
    version BIGINT NOT NULL
);

CREATE TABLE ratings (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    is_provisional BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

CREATE INDEX leaderboard ON ratings (game, is_provisional, rating DESC);

CREATE TABLE rating_changes (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    games BIGINT NOT NULL,
    room TEXT COLLATE "C" NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (player, game, games)
);

CREATE INDEX rating_changes_by_room ON rating_changes (room, player);

CREATE TABLE daily_attempts (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    day BIGINT NOT NULL,
    dictionary TEXT NOT NULL,
    room TEXT COLLATE "C" REFERENCES rooms ON DELETE SET NULL,
    score BIGINT,
    PRIMARY KEY (player, day, dictionary)
);

CREATE INDEX daily_attempts_by_room ON daily_attempts (room);
CREATE INDEX daily_scores ON daily_attempts (day, dictionary, score);

CREATE TABLE stage_clears (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    stage TEXT NOT NULL,
    steps BIGINT NOT NULL,
    PRIMARY KEY (player, stage)
);

CREATE TABLE reports (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    reporter TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    player TEXT COLLATE "C" REFERENCES players ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    evidence TEXT NOT NULL,
    PRIMARY KEY (room, seat, reporter)
);

CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_player ON reports (player);

CREATE TABLE pending_erasures (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    PRIMARY KEY (room, key_hash)
);
