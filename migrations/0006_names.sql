-- The display name that each player had in a server when they last played there.
CREATE TABLE names (
    guild_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

CREATE INDEX names_by_player ON names (player_id);
