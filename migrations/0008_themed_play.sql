-- The pack that a day's word came from, until that day is closed. Everyone who plays the day gets
-- the same pack, even if it is removed or the setting changes meanwhile.
CREATE TABLE daily_packs (
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    pack_id   INTEGER NOT NULL,
    pack_name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- Packs from before a phrase stayed whole. Their `words` are the pieces of their rows, even of
-- those that were skipped, and are not entries to be dealt beside their phrases.
CREATE TABLE split_packs (
    pack_id INTEGER PRIMARY KEY REFERENCES packs ON DELETE CASCADE
);
INSERT INTO split_packs SELECT id FROM packs WHERE puzzle_count > 0;
