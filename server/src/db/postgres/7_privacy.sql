-- SQLite's migration of the same name explains these.

CREATE TABLE device_keys (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    device TEXT COLLATE "C" REFERENCES devices ON DELETE SET NULL,
    UNIQUE (room, key_hash, device)
);
CREATE INDEX device_keys_by_device ON device_keys (device);
INSERT INTO device_keys
SELECT DISTINCT room, key_hash, devices.id FROM seats LEFT JOIN devices ON devices.player = seats.player
WHERE key_hash NOT LIKE 'reserved:%';

ALTER TABLE rating_changes ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;
UPDATE rating_changes SET is_public = 1 WHERE room IN (SELECT room FROM seats WHERE is_public = 1);

ALTER TABLE groups ADD COLUMN allows_coarse_words BIGINT NOT NULL DEFAULT 0;

ALTER TABLE members DROP CONSTRAINT members_group_id_name_key;
CREATE UNIQUE INDEX member_names ON members (group_id, name) WHERE status <> 'removed';

CREATE TABLE pending_renames (
    room TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player, room)
);
CREATE INDEX pending_renames_by_room ON pending_renames (room);

ALTER TABLE event_seats DROP CONSTRAINT event_seats_player_fkey;

ALTER TABLE reports
    DROP CONSTRAINT reports_room_fkey,
    DROP CONSTRAINT reports_reporter_fkey,
    DROP CONSTRAINT reports_player_fkey,
    DROP CONSTRAINT reports_pkey,
    ADD PRIMARY KEY (room, seat, reporter, created_at);

-- A digest of each SQLite file that `ingstr copy` has brought over.
CREATE TABLE ingstr_copies (digest TEXT PRIMARY KEY);

-- The page used to copy whatever name was typed last, in a class too. Only one that was used in public stays public.
UPDATE players SET name = coalesce(
    (SELECT summary::json -> 'seats' -> seat::int ->> 'name' FROM seats JOIN summaries USING (room)
     WHERE player = players.id AND is_public = 1 AND is_owner = 1 AND seat IS NOT NULL ORDER BY created_at DESC LIMIT 1),
    name
);
