ALTER TABLE puzzles
    ADD COLUMN dictionary TEXT NOT NULL DEFAULT 'default',
    DROP CONSTRAINT puzzles_pkey,
    ADD PRIMARY KEY (day, dictionary);
