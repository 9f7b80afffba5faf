CREATE TABLE level_clears (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    language TEXT NOT NULL, -- without its region
    level INTEGER NOT NULL,
    stars INTEGER NOT NULL, -- the most
    PRIMARY KEY (player, language, level)
) STRICT, WITHOUT ROWID;
