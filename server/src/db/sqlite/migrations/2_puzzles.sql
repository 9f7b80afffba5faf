CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY, -- from 1970, UTC
    puzzle TEXT NOT NULL -- JSON: shared::games::ingstr::daily::Puzzle
) STRICT;
