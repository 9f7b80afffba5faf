-- SQLite's `10_fairness.sql` says what these hold.
CREATE TABLE uptime (id BIGINT PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE outages (ended_at BIGINT PRIMARY KEY, began_at BIGINT NOT NULL);

CREATE TABLE long_clocks (
    room TEXT COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    due_at BIGINT NOT NULL
);
CREATE INDEX long_clocks_by_time ON long_clocks (due_at);
INSERT INTO long_clocks SELECT id, 0 FROM rooms WHERE phase = 'playing' AND header ~ '"turn_seconds":[0-9]{4}';

ALTER TABLE event_rooms ADD COLUMN shares_words BIGINT NOT NULL DEFAULT 0;

ALTER TABLE daily_attempts ADD COLUMN is_judged BIGINT NOT NULL DEFAULT 0;
UPDATE daily_attempts SET is_judged = 1 WHERE room IS NOT NULL;

DROP INDEX leaderboard;
ALTER TABLE ratings DROP COLUMN is_provisional, ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET rated_at = coalesce(
    (SELECT max(at) FROM rating_changes JOIN entries USING (room)
     WHERE player = ratings.player AND game = ratings.game AND games = ratings.games),
    (extract(epoch FROM now()) * 1000)::BIGINT
);
CREATE INDEX leaderboard ON ratings (game, rating DESC);

ALTER TABLE stages ADD COLUMN origin BIGINT;
CREATE INDEX stages_by_origin ON stages (origin);
