CREATE TABLE stages (
    id TEXT PRIMARY KEY,
    author TEXT REFERENCES players ON DELETE CASCADE, -- NULL if it was published with no player
    digest TEXT NOT NULL, -- of its file, so that publishing twice gives one stage
    title TEXT,
    stage TEXT NOT NULL, -- JSON: shared::games::interplayer::Stage
    route TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (author, digest)
) STRICT;

-- Who has asked for more than a stage's hint.
CREATE TABLE stage_help (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    stage TEXT NOT NULL,
    PRIMARY KEY (player, stage)
) STRICT, WITHOUT ROWID;

ALTER TABLE stage_clears ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stage_clears ADD COLUMN room TEXT REFERENCES rooms ON DELETE SET NULL;

CREATE INDEX stage_clears_by_stage ON stage_clears (stage, steps);
CREATE INDEX stage_clears_by_room ON stage_clears (room);
