-- As in the other daily tables, `guild_id` says whose puzzle it is, and 0 stands for DMs.

-- The one message in a channel that shows a day's grids. It is owed an edit while it is behind.
CREATE TABLE daily_cards (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      INTEGER NOT NULL,
    day           TEXT NOT NULL,
    channel_id    INTEGER NOT NULL,
    audience      TEXT NOT NULL,
    -- For a card in a member's DM with the bot, that member, so that it is erased with them.
    player_id     INTEGER,
    -- Whether it shows all who play that day, and not only those who shared.
    everyone      INTEGER NOT NULL DEFAULT FALSE,
    message_id    INTEGER,
    version       INTEGER NOT NULL DEFAULT 1,
    -- -1 while a post may or may not have gone through.
    shown_version INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, day, channel_id)
);
CREATE INDEX daily_cards_behind ON daily_cards (guild_id) WHERE shown_version < version;
CREATE INDEX daily_cards_by_player ON daily_cards (player_id) WHERE player_id > 0;

CREATE TABLE daily_shares (
    card_id   INTEGER NOT NULL REFERENCES daily_cards ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (card_id, player_id)
) WITHOUT ROWID;
CREATE INDEX daily_shares_by_player ON daily_shares (player_id);

-- A card falls behind in the transaction that changes what it shows, so a crash loses no edit.
CREATE TRIGGER daily_cards_follow_new_plays AFTER INSERT ON daily_plays
BEGIN
    UPDATE daily_cards SET version = version + 1
    WHERE guild_id = NEW.guild_id AND day = NEW.day AND everyone;
END;

CREATE TRIGGER daily_cards_follow_erased_plays AFTER DELETE ON daily_plays
BEGIN
    UPDATE daily_cards SET version = version + 1
    WHERE guild_id = OLD.guild_id AND day = OLD.day AND everyone;
END;

CREATE TRIGGER daily_cards_follow_moves AFTER INSERT ON moves
WHEN EXISTS (SELECT 1 FROM daily_plays WHERE game_id = NEW.game_id)
BEGIN
    UPDATE daily_cards SET version = version + 1
    WHERE (guild_id, day) = (SELECT guild_id, day FROM daily_plays WHERE game_id = NEW.game_id)
        AND everyone;
END;

CREATE TRIGGER daily_cards_follow_new_shares AFTER INSERT ON daily_shares
BEGIN
    UPDATE daily_cards SET version = version + 1 WHERE id = NEW.card_id AND NOT everyone;
END;

CREATE TRIGGER daily_cards_follow_erased_shares AFTER DELETE ON daily_shares
BEGIN
    UPDATE daily_cards SET version = version + 1 WHERE id = OLD.card_id AND NOT everyone;
END;

-- Where each member last opened a server's daily. A grid that they share from a DM goes there.
CREATE TABLE daily_channels (
    player_id  INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;

-- How many guesses the computer needs for a day's word, until that day's results are out.
CREATE TABLE daily_computer (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    guesses  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- The Sunday of each week whose champion has yet to be named, even if nobody plays on that day.
CREATE TABLE daily_weeks (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- A member has one reminder, for one server's daily.
CREATE TABLE daily_reminders (
    player_id  INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    -- In the server's time zone.
    hour       INTEGER NOT NULL,
    -- The day that the next is for, and when it is due.
    day        TEXT NOT NULL,
    due_at     REAL NOT NULL,
    -- The day of the last one sent, and how many have been sent since the member last played.
    sent_on    TEXT,
    ignored    INTEGER NOT NULL DEFAULT 0,
    -- Why they stopped by themselves: closed or ignored.
    stopped    TEXT,
    -- The member's DM with the bot, which would otherwise cost a request each time.
    channel_id INTEGER
);
CREATE INDEX daily_reminders_by_time ON daily_reminders (due_at) WHERE stopped IS NULL;
CREATE INDEX daily_reminders_by_guild ON daily_reminders (guild_id);
