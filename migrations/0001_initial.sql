-- Times are seconds since 1970, UTC. A player id is a Discord user id, or negative for a computer.

CREATE TABLE games (
    -- Never reused, so that an old button cannot reach a new game.
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id        INTEGER,
    -- NULL for a private board, which takes no channel's slot.
    channel_id      INTEGER,
    version         INTEGER NOT NULL,
    -- NULL once the game is over.
    due_at          REAL,
    -- The board that Discord shows, and how up to date it is.
    message_id      INTEGER,
    shown_version   INTEGER NOT NULL DEFAULT -1,
    shown_handovers INTEGER NOT NULL DEFAULT 0,
    -- The engine's Game, as JSON.
    state           TEXT NOT NULL
);
CREATE UNIQUE INDEX games_one_live_per_channel ON games (channel_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_deadline ON games (due_at, guild_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_not_shown ON games (guild_id)
    WHERE shown_version < version AND channel_id IS NOT NULL;

CREATE TRIGGER games_advance_one_version BEFORE UPDATE OF version ON games
WHEN NEW.version != OLD.version + 1
BEGIN
    SELECT RAISE(ABORT, 'a move must be made on the latest version of its game');
END;

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    version   INTEGER NOT NULL,
    player_id INTEGER,
    -- The interaction or direct message that asked for the move.
    cause_id  INTEGER,
    action    TEXT NOT NULL,
    text      TEXT NOT NULL,
    made_at   REAL NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
CREATE UNIQUE INDEX moves_one_per_cause ON moves (cause_id) WHERE cause_id IS NOT NULL;

CREATE TABLE results (
    game_id          INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id        INTEGER NOT NULL,
    guild_id         INTEGER,
    kind             TEXT NOT NULL,
    rules            TEXT NOT NULL,
    mode             TEXT NOT NULL,
    won              INTEGER NOT NULL,
    effort           INTEGER,
    winnings         INTEGER NOT NULL,
    against_computer INTEGER NOT NULL,
    ranked           INTEGER NOT NULL,
    finished_at      REAL NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;

-- A challenge that has yet to start: it waits for its word, or for "Try anyway" on an unlisted one.
CREATE TABLE waiting_challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    skill      TEXT NOT NULL,
    word       TEXT,
    expires_at REAL NOT NULL
);
CREATE INDEX waiting_challenges_by_player ON waiting_challenges (player_id);

CREATE TABLE seen_puzzles (
    channel_id INTEGER NOT NULL,
    -- A checksum of the phrase.
    puzzle     INTEGER NOT NULL,
    guild_id   INTEGER,
    game_id    INTEGER NOT NULL,
    PRIMARY KEY (channel_id, puzzle)
) WITHOUT ROWID;

CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
