-- The seat keys that each device has used. A key opens its seat only while all of its devices are signed in.
CREATE TABLE device_keys (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    device TEXT REFERENCES devices ON DELETE SET NULL, -- NULL once the device is gone, so that the key stays dead
    UNIQUE (room, key_hash, device)
) STRICT;
CREATE INDEX device_keys_by_device ON device_keys (device);
-- Which device used a key was not stored, so each of its player's counts.
INSERT INTO device_keys
SELECT DISTINCT room, key_hash, devices.id FROM seats LEFT JOIN devices ON devices.player = seats.player
WHERE key_hash NOT LIKE 'reserved:%';

ALTER TABLE rating_changes ADD COLUMN is_public INTEGER NOT NULL DEFAULT 0;
UPDATE rating_changes SET is_public = 1 WHERE room IN (SELECT room FROM seats WHERE is_public = 1);

ALTER TABLE groups ADD COLUMN allows_coarse_words INTEGER NOT NULL DEFAULT 0;

-- A removed member's name is free for somebody else.
ALTER TABLE members RENAME TO old_members;
CREATE TABLE members (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    status TEXT NOT NULL, -- host, member, removed, or left for one whose name past events still need
    is_entered INTEGER NOT NULL, -- in the group's latest event
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (group_id, player)
) STRICT;
INSERT INTO members SELECT * FROM old_members;
DROP TABLE old_members;
CREATE INDEX members_by_player ON members (player);
CREATE UNIQUE INDEX member_names ON members (group_id, name) WHERE status <> 'removed';

-- The rooms that still show a member under an earlier name.
CREATE TABLE pending_renames (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL, -- empty for one who was removed
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;
CREATE INDEX pending_renames_by_room ON pending_renames (room);

-- Each outlives its room and its player.
ALTER TABLE event_seats RENAME TO old_event_seats;
CREATE TABLE event_seats (
    event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    round INTEGER NOT NULL,
    player TEXT NOT NULL,
    room TEXT, -- NULL for a bye
    seat INTEGER NOT NULL,
    score TEXT, -- JSON: shared::protocol::Score; NULL until the round ends or a host sets it
    PRIMARY KEY (event, round, player)
) STRICT, WITHOUT ROWID;
INSERT INTO event_seats SELECT * FROM old_event_seats;
DROP TABLE old_event_seats;
CREATE INDEX event_seats_by_player ON event_seats (player);

-- Each outlives its room and both players, so that nobody can erase a report about themselves.
ALTER TABLE reports RENAME TO old_reports;
CREATE TABLE reports (
    room TEXT NOT NULL,
    seat INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    player TEXT, -- NULL if only a key opens the seat
    created_at INTEGER NOT NULL,
    evidence TEXT NOT NULL, -- JSON: store::Evidence
    PRIMARY KEY (room, seat, reporter, created_at)
) STRICT;
INSERT INTO reports SELECT * FROM old_reports;
DROP TABLE old_reports;
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_player ON reports (player);

-- The page used to copy whatever name was typed last, in a class too. Only one that was used in public stays public.
UPDATE players SET name = coalesce(
    (SELECT CASE WHEN json_valid(summary) THEN summary -> 'seats' -> seat ->> 'name' END FROM seats JOIN summaries USING (room)
     WHERE player = players.id AND is_public = 1 AND is_owner = 1 AND seat IS NOT NULL ORDER BY created_at DESC LIMIT 1),
    name
);
