-- Each game that Play again started, with the game whose button began that run of games.
CREATE TABLE replays (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first_id INTEGER NOT NULL
);
CREATE INDEX replays_by_first ON replays (first_id, game_id);

-- People whom a game took over from the one before, with a seat or with wins in the series.
-- They may never make a move in it, so this is how export and erasure find them there.
CREATE TABLE carried_players (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL,
    series_wins INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX carried_players_by_player ON carried_players (player_id);
