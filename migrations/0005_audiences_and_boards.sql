-- Game states are most of the file, so nothing here rewrites a row of `games`.

-- Who may see each game: channel, group or member. For member, `member_id` says who.
CREATE TABLE audiences (
    game_id   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    audience  TEXT NOT NULL,
    member_id INTEGER
);

-- In format 4, a game without a server was in a DM, and one without a channel was a daily.
INSERT INTO audiences
SELECT
    id,
    iif(private, 'member', 'channel'),
    iif(private, (SELECT player_id FROM moves WHERE game_id = id AND version = 0), NULL)
FROM (SELECT id, guild_id IS NULL OR channel_id IS NULL AS private FROM games);

ALTER TABLE waiting_challenges ADD COLUMN audience TEXT NOT NULL DEFAULT 'channel';
UPDATE waiting_challenges SET audience = 'member' WHERE guild_id IS NULL;

-- Each row is one viewer's view of a game, and how up to date Discord's copy is.
CREATE TABLE boards (
    game_id          INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- 0 for the board that the whole audience shares.
    player_id        INTEGER NOT NULL,
    -- A board is reached as a message in the game's channel, or through an interaction's token.
    message_id       INTEGER,
    token            TEXT,
    token_expires_at REAL,
    shown_version    INTEGER NOT NULL DEFAULT -1,
    shown_handovers  INTEGER NOT NULL DEFAULT 0,
    -- Whether it shows its game's end, and so can never fall behind.
    final            INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;

CREATE INDEX boards_not_final ON boards (game_id) WHERE NOT final;
CREATE INDEX boards_by_player ON boards (player_id) WHERE player_id > 0;

INSERT INTO boards (game_id, player_id, message_id, shown_version, shown_handovers, final)
SELECT id, 0, message_id, shown_version, shown_handovers, due_at IS NULL AND shown_version >= version
FROM games WHERE channel_id IS NOT NULL;

-- Dropping a column rewrites the whole table, and can corrupt it before SQLite 3.35.5. Renaming
-- touches no row, and frees the name for joins with `boards`.
DROP INDEX games_not_shown;
ALTER TABLE games RENAME COLUMN message_id TO unused_message_id;
ALTER TABLE games RENAME COLUMN shown_version TO unused_shown_version;
ALTER TABLE games RENAME COLUMN shown_handovers TO unused_shown_handovers;

-- The engine works out totals and scores, and storage adds them in the game's last transaction.
DROP TRIGGER results_add_to_totals;
DROP TRIGGER results_add_to_standings;
DROP TRIGGER results_add_to_stumpers;
