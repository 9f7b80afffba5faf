-- The tables of ../sqlite/migrations, which say what their columns hold, and two things that only nodes need.

CREATE TABLE rooms (
    id TEXT COLLATE "C" PRIMARY KEY,
    header TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    phase TEXT,
    owner BIGINT -- the node that may add to its log, for as long as that node's lease lasts
);

CREATE INDEX unjoined_rooms ON rooms (created_at) WHERE phase IS NULL;
CREATE INDEX rooms_by_age ON rooms (created_at);

CREATE TABLE nodes (id BIGINT PRIMARY KEY, expires_at TIMESTAMPTZ NOT NULL);

CREATE TABLE entries (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    rev BIGINT NOT NULL,
    at BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, rev)
);

CREATE TABLE absences (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (room, seat)
);

CREATE TABLE chat (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    line BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, line)
);

CREATE TABLE look_ups (day BIGINT PRIMARY KEY, count BIGINT NOT NULL);
CREATE TABLE puzzles (day BIGINT PRIMARY KEY, puzzle TEXT NOT NULL);
CREATE TABLE notices (number BIGINT PRIMARY KEY, room TEXT NOT NULL);
