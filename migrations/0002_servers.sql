-- Export and erasure find rows by column name. Keep a member's id in `player_id` and a server's in
-- `guild_id`, and they will cover a new table too.

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    -- ServerSettings, as JSON.
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);
INSERT INTO servers (guild_id) SELECT DISTINCT guild_id FROM games WHERE guild_id IS NOT NULL;

CREATE TABLE preferences (
    player_id     INTEGER PRIMARY KEY,
    high_contrast INTEGER NOT NULL,
    text_only     INTEGER NOT NULL,
    no_pings      INTEGER NOT NULL
);

CREATE TABLE packs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    -- NULL once removed. The row stays until the last game that uses it is over.
    name         TEXT COLLATE NOCASE,
    word_count   INTEGER NOT NULL,
    puzzle_count INTEGER NOT NULL,
    -- Separated by spaces.
    words        TEXT NOT NULL,
    -- JSON pairs of phrase and category.
    puzzles      TEXT NOT NULL,
    UNIQUE (guild_id, name)
);

-- In both daily tables, guild 0 stands for DMs and a day is an ISO date in the server's time zone.
CREATE TABLE daily_words (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    word     TEXT NOT NULL,
    -- Whether the day's results have been posted, or never will be.
    posted   INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE INDEX daily_words_to_post ON daily_words (guild_id) WHERE NOT posted;

CREATE TABLE daily_plays (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    game_id   INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id, day)
) WITHOUT ROWID;
CREATE INDEX daily_plays_by_day ON daily_plays (guild_id, day);

CREATE INDEX moves_by_player ON moves (player_id) WHERE player_id > 0;
CREATE INDEX results_by_player ON results (player_id);
