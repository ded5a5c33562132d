-- Every language is stored as its code, and all that came before is in English.

ALTER TABLE packs ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE waiting_challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- What a member plays in where no server decides.
CREATE TABLE member_languages (
    player_id INTEGER PRIMARY KEY,
    language  TEXT NOT NULL
);

-- A server has a daily in each language, so the language joins these tables' keys. A key's columns
-- must come first, or the integrity check of SQLite 3.40 finds NULLs that are not there.

CREATE TEMP TABLE old AS SELECT * FROM daily_words;
DROP TABLE daily_words;
CREATE TABLE daily_words (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    word     TEXT NOT NULL,
    -- Whether the day's results have been posted, or never will be.
    posted   INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
INSERT INTO daily_words (guild_id, day, word, posted) SELECT * FROM old;
DROP TABLE old;
CREATE INDEX daily_words_to_post ON daily_words (guild_id) WHERE NOT posted;

CREATE TEMP TABLE old AS SELECT * FROM daily_packs;
DROP TABLE daily_packs;
CREATE TABLE daily_packs (
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    language  TEXT NOT NULL DEFAULT 'en',
    pack_id   INTEGER NOT NULL,
    pack_name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
INSERT INTO daily_packs (guild_id, day, pack_id, pack_name) SELECT * FROM old;
DROP TABLE old;

CREATE TEMP TABLE old AS SELECT * FROM daily_computer;
DROP TABLE daily_computer;
CREATE TABLE daily_computer (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    guesses  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
INSERT INTO daily_computer (guild_id, day, guesses) SELECT * FROM old;
DROP TABLE old;

-- A member may play a day's puzzle once in each language. One that is not English has a row here.
CREATE TABLE daily_languages (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    language TEXT NOT NULL
);

CREATE TEMP TABLE old AS SELECT * FROM daily_plays;
DROP TABLE daily_plays;
CREATE TABLE daily_plays (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    game_id   INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id, day, game_id)
) WITHOUT ROWID;
INSERT INTO daily_plays (player_id, guild_id, day, game_id) SELECT * FROM old;
DROP TABLE old;
CREATE INDEX daily_plays_by_day ON daily_plays (guild_id, day);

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
