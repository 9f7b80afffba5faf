-- A room that was stored before this table gets its row in the background, after the server has started.
CREATE TABLE summaries (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    summary TEXT NOT NULL -- JSON: shared::protocol::Summary. A `turn` in the room's last entry overrides its own.
) STRICT;
