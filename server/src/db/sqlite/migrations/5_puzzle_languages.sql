ALTER TABLE puzzles RENAME TO default_puzzles;
CREATE TABLE puzzles (
    day INTEGER NOT NULL, -- from 1970, UTC
    dictionary TEXT NOT NULL, -- its id
    puzzle TEXT NOT NULL, -- JSON: shared::games::ingstr::daily::Puzzle
    PRIMARY KEY (day, dictionary)
) STRICT;
INSERT INTO puzzles SELECT day, 'default', puzzle FROM default_puzzles;
DROP TABLE default_puzzles;
