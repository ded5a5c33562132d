-- The turn clock that the board shows. A turn that no board has shown does not run out.
ALTER TABLE boards ADD COLUMN shown_deadline REAL;
-- The newest message in the channel that is known not to be chat.
ALTER TABLE boards ADD COLUMN foot_id INTEGER;
-- The line that told a player of their turn, which goes when the turn does.
ALTER TABLE boards ADD COLUMN ping_id INTEGER;
ALTER TABLE boards ADD COLUMN ping_token TEXT;
ALTER TABLE boards ADD COLUMN ping_token_expires_at REAL;

CREATE INDEX boards_with_tokens ON boards (token_expires_at) WHERE token IS NOT NULL;

-- Messages that the bot has yet to clear away.
CREATE TABLE leftovers (
    message_id       INTEGER PRIMARY KEY,
    game_id          INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- board, ping, or stub for a board that must be emptied and not deleted.
    sort             TEXT NOT NULL,
    token            TEXT,
    token_expires_at REAL
);

CREATE INDEX leftovers_by_game ON leftovers (game_id);
