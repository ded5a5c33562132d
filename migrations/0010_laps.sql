-- How often the channel has seen the secret, which tells one lap of a pack from the next.
ALTER TABLE seen_puzzles ADD COLUMN times INTEGER NOT NULL DEFAULT 1;
