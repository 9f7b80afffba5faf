CREATE TABLE chat (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    line INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, line)
) STRICT, WITHOUT ROWID;

CREATE INDEX rooms_by_age ON rooms (created_at);

-- Rooms that `ingstr rooms` has changed, which a running server must load again.
CREATE TABLE notices (
    number INTEGER PRIMARY KEY,
    room TEXT NOT NULL
) STRICT;
