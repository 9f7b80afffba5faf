-- SQLite's migration of the same name explains these.

CREATE TABLE stages (
    id TEXT COLLATE "C" PRIMARY KEY,
    author TEXT COLLATE "C" REFERENCES players ON DELETE CASCADE,
    digest TEXT NOT NULL,
    title TEXT,
    stage TEXT NOT NULL,
    route TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (author, digest)
);

CREATE TABLE stage_help (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    stage TEXT NOT NULL,
    PRIMARY KEY (player, stage)
);

ALTER TABLE stage_clears ADD COLUMN is_helped BIGINT NOT NULL DEFAULT 0;
ALTER TABLE stage_clears ADD COLUMN room TEXT COLLATE "C" REFERENCES rooms ON DELETE SET NULL;

CREATE INDEX stage_clears_by_stage ON stage_clears (stage, steps);
CREATE INDEX stage_clears_by_room ON stage_clears (room);
