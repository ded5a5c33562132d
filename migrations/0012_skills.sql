-- Each member's average skill in a finished game. A row is added with their result, and its skill
-- is NULL until the game has been analysed, which happens later.
CREATE TABLE skills (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    ended_at  REAL NOT NULL,
    skill     INTEGER,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX skills_by_player ON skills (player_id, guild_id, ended_at);
CREATE INDEX skills_by_guild ON skills (guild_id);
CREATE INDEX skills_unrated ON skills (game_id, guild_id) WHERE skill IS NULL;
