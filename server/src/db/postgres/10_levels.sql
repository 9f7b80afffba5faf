CREATE TABLE level_clears (
    player TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    language TEXT NOT NULL,
    level BIGINT NOT NULL,
    stars BIGINT NOT NULL,
    PRIMARY KEY (player, language, level)
);
