-- Times are milliseconds since 1970, UTC.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    header TEXT NOT NULL, -- JSON: shared::room::Header
    created_at INTEGER NOT NULL,
    phase TEXT -- NULL until somebody joins; then what replaying the entries would give
) STRICT;

CREATE INDEX unjoined_rooms ON rooms (created_at) WHERE phase IS NULL;

CREATE TABLE entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    rev INTEGER NOT NULL,
    at INTEGER NOT NULL,
    entry TEXT NOT NULL, -- JSON: shared::room::Entry
    PRIMARY KEY (room, rev)
) STRICT;

-- Seats of untimed games that are offline.
CREATE TABLE absences (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

-- Calls to a remote dictionary, so that a restart does not renew the daily cap.
CREATE TABLE look_ups (
    day INTEGER PRIMARY KEY,
    count INTEGER NOT NULL
) STRICT;
