ALTER TABLE word_lists ADD COLUMN language TEXT;
ALTER TABLE word_lists ADD COLUMN problems TEXT NOT NULL DEFAULT '[]'; -- JSON: the lines that were left out
