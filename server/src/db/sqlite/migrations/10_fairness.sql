-- One row: when a server was last known to be taking moves.
CREATE TABLE uptime (id INTEGER PRIMARY KEY, seen_at INTEGER NOT NULL) STRICT;
CREATE TABLE outages (ended_at INTEGER PRIMARY KEY, began_at INTEGER NOT NULL) STRICT;

-- The running clocks of an hour or more a turn. None runs out before its `due_at`.
CREATE TABLE long_clocks (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX long_clocks_by_time ON long_clocks (due_at);
INSERT INTO long_clocks
SELECT id, 0 FROM rooms WHERE phase = 'playing' AND header GLOB '*"turn_seconds":[0-9][0-9][0-9][0-9]*';

-- The room's header leaves out its own words, which are the event's.
ALTER TABLE event_rooms ADD COLUMN shares_words INTEGER NOT NULL DEFAULT 0;

-- Otherwise the score is only what a browser has claimed, or was reached too late.
ALTER TABLE daily_attempts ADD COLUMN is_judged INTEGER NOT NULL DEFAULT 0;
UPDATE daily_attempts SET is_judged = 1 WHERE room IS NOT NULL;

-- A deviation is stored as it was at `rated_at`, and grows from then on.
DROP INDEX leaderboard;
ALTER TABLE ratings DROP COLUMN is_provisional;
ALTER TABLE ratings ADD COLUMN rated_at INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET rated_at = coalesce(
    (SELECT max(at) FROM rating_changes JOIN entries USING (room)
     WHERE player = ratings.player AND game = ratings.game AND games = ratings.games),
    unixepoch() * 1000
);
CREATE INDEX leaderboard ON ratings (game, rating DESC);

ALTER TABLE stages ADD COLUMN origin INTEGER; -- limits::Origin
CREATE INDEX stages_by_origin ON stages (origin);
