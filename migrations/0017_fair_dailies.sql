-- What is known of a server's day, whoever played it.
CREATE TABLE daily_days (
    guild_id        INTEGER NOT NULL,
    day             TEXT NOT NULL,
    -- The one that everyone gets, where no setting names one.
    language        TEXT,
    -- Whether anyone solved it, for the group's streak. It outlasts their being forgotten.
    solved          INTEGER NOT NULL DEFAULT FALSE,
    -- Written before the results are sent, so that they are not sent twice.
    post_state      TEXT,
    post_channel_id INTEGER,
    post_started_at REAL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TABLE daily_boards (
    game_id   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    -- Why it does not count: late, second or forgotten.
    practice  TEXT,
    -- When it was last opened, and by which interaction.
    opened_at REAL,
    cause_id  INTEGER
);
CREATE INDEX daily_boards_by_player ON daily_boards (player_id, cause_id);

-- Who played a day that is not yet over, and was then forgotten. `digest` is of their user id.
CREATE TABLE forgotten_dailies (
    digest     TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    day        TEXT NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (digest, guild_id, day)
) WITHOUT ROWID;

-- Discord's ids rise with time, so these tell what a member did last.
ALTER TABLE waiting_challenges ADD COLUMN cause_id INTEGER;
CREATE INDEX moves_by_player_and_cause ON moves (player_id, cause_id) WHERE player_id > 0;

INSERT INTO daily_days (guild_id, day, solved)
SELECT DISTINCT daily_plays.guild_id, day, TRUE
FROM daily_plays JOIN results USING (game_id, player_id) WHERE won AND daily_plays.guild_id != 0;

-- A day that is under way keeps the word that its players have.
INSERT INTO daily_days (guild_id, day, language)
SELECT guild_id, day, language FROM daily_words
WHERE NOT posted AND language = 'en' AND guild_id != 0
ON CONFLICT (guild_id, day) DO UPDATE SET language = excluded.language;

INSERT INTO daily_boards (game_id, player_id, practice)
SELECT game_id, player_id, CASE
    WHEN EXISTS (
        SELECT 1 FROM daily_plays AS other WHERE other.player_id = play.player_id
        AND other.guild_id = play.guild_id AND other.day = play.day AND other.game_id < play.game_id
    ) THEN 'second'
    WHEN due_at IS NOT NULL AND play.guild_id != 0 AND EXISTS (
        SELECT 1 FROM daily_words JOIN daily_cards USING (guild_id, day)
        WHERE guild_id = play.guild_id AND day = play.day AND posted
    ) THEN 'late'
END FROM daily_plays AS play JOIN games ON id = game_id;

-- Parties were rated by their last round alone.
DELETE FROM skills WHERE game_id IN (SELECT game_id FROM results WHERE kind = 'party');
