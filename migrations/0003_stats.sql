-- Running totals, so that no answer has to read `results`. Triggers keep them, in the transaction
-- that stores a result. Each row is one member's alone, so erasing a member leaves the rest right.
--
-- A row's `venue` is its server, or for a DM its player: a DM is a server of one.

-- The date that the game counts for, in the server's time zone. Where it is NULL, UTC's will do.
ALTER TABLE results ADD COLUMN counted_on TEXT;
-- A challenge's word, if it may be ranked.
ALTER TABLE results ADD COLUMN stumper TEXT;
ALTER TABLE results ADD COLUMN game TEXT AS (
    CASE WHEN mode != 'regular' THEN mode WHEN rules = 'show' THEN kind || '-show' ELSE kind END
);
ALTER TABLE results ADD COLUMN week TEXT AS (
    date(ifnull(counted_on, date(finished_at, 'unixepoch')), 'weekday 0', '-6 days')
);
ALTER TABLE results ADD COLUMN month TEXT AS (
    strftime('%Y-%m', ifnull(counted_on, date(finished_at, 'unixepoch')))
);

CREATE TABLE totals (
    player_id      INTEGER NOT NULL,
    guild_id       INTEGER,
    venue          INTEGER AS (ifnull(guild_id, player_id)),
    -- lingo, wheel, lingo-show, wheel-show or daily; all, for those five together; or challenge.
    game           TEXT NOT NULL,
    games          INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    streak         INTEGER NOT NULL,
    best_streak    INTEGER NOT NULL,
    winnings       INTEGER NOT NULL,
    best_winnings  INTEGER NOT NULL,
    computer_games INTEGER NOT NULL,
    computer_wins  INTEGER NOT NULL,
    UNIQUE (player_id, venue, game)
);
CREATE INDEX totals_by_guild ON totals (guild_id);

CREATE TABLE lingo_wins (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    venue     INTEGER AS (ifnull(guild_id, player_id)),
    guesses   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    UNIQUE (player_id, venue, guesses)
);
CREATE INDEX lingo_wins_by_guild ON lingo_wins (guild_id);

CREATE TABLE standings (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    venue     INTEGER AS (ifnull(guild_id, player_id)),
    board     TEXT NOT NULL,
    -- A week's Monday as YYYY-MM-DD, a month as YYYY-MM, or all.
    period    TEXT NOT NULL,
    score     INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    UNIQUE (player_id, venue, board, period)
);
CREATE INDEX standings_in_order ON standings (venue, board, period, score DESC);
CREATE INDEX standings_by_guild ON standings (guild_id);

CREATE TABLE stumpers (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    venue     INTEGER AS (ifnull(guild_id, player_id)),
    board     TEXT NOT NULL,
    period    TEXT NOT NULL,
    score     INTEGER NOT NULL,
    word      TEXT NOT NULL,
    -- A board has each word once: the first of its highest scores. The rest wait in case that
    -- member is erased.
    shown     INTEGER NOT NULL DEFAULT FALSE
);
CREATE INDEX stumpers_in_order ON stumpers (venue, board, period, shown, score DESC);
CREATE INDEX stumpers_by_word ON stumpers (venue, board, period, word, score DESC);
CREATE INDEX stumpers_by_player ON stumpers (player_id, venue, board, period, shown, score DESC);
CREATE INDEX stumpers_by_guild ON stumpers (guild_id);

CREATE TRIGGER results_add_to_totals AFTER INSERT ON results
BEGIN
    INSERT INTO totals (
        player_id, guild_id, game, games, wins, streak, best_streak, winnings, best_winnings,
        computer_games, computer_wins
    )
    SELECT
        NEW.player_id, NEW.guild_id, game, 1, NEW.won, NEW.won, NEW.won, NEW.winnings, NEW.winnings,
        NEW.against_computer, NEW.against_computer AND NEW.won
    -- The computer wins most challenges, and trying one should not cost a streak.
    FROM (SELECT NEW.game AS game UNION ALL SELECT 'all' WHERE NEW.mode != 'challenge')
    WHERE TRUE
    ON CONFLICT DO UPDATE SET
        games = games + 1,
        wins = wins + NEW.won,
        streak = iif(NEW.won, streak + 1, 0),
        best_streak = max(best_streak, streak + NEW.won),
        winnings = winnings + NEW.winnings,
        best_winnings = max(best_winnings, NEW.winnings),
        computer_games = computer_games + excluded.computer_games,
        computer_wins = computer_wins + excluded.computer_wins;

    INSERT INTO lingo_wins (player_id, guild_id, guesses, wins)
    SELECT NEW.player_id, NEW.guild_id, NEW.effort, 1
    WHERE NEW.won AND NEW.game IN ('lingo', 'daily')
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;

CREATE TRIGGER results_add_to_standings AFTER INSERT ON results WHEN NEW.ranked
BEGIN
    INSERT INTO standings (player_id, guild_id, board, period, score, games)
    SELECT
        NEW.player_id, NEW.guild_id, board, period,
        CASE board
            WHEN 'wheel-show' THEN NEW.winnings
            WHEN 'daily' THEN iif(NEW.won, 7 - NEW.effort, 0)
            ELSE NEW.won
        END,
        1
    FROM
        (SELECT NEW.game AS board UNION ALL SELECT 'all'),
        (SELECT NEW.week AS period UNION ALL SELECT NEW.month UNION ALL SELECT 'all')
    WHERE TRUE
    ON CONFLICT DO UPDATE SET score = score + excluded.score, games = games + 1;
END;

CREATE TRIGGER results_add_to_stumpers AFTER INSERT ON results WHEN NEW.stumper IS NOT NULL
BEGIN
    INSERT INTO stumpers (player_id, guild_id, board, period, score, word)
    SELECT NEW.player_id, NEW.guild_id, NEW.kind || '-stumpers', period, NEW.effort, NEW.stumper
    FROM (SELECT NEW.week AS period UNION ALL SELECT NEW.month UNION ALL SELECT 'all');
END;

CREATE TRIGGER stumpers_show_the_best AFTER INSERT ON stumpers
WHEN NOT EXISTS (
    SELECT 1 FROM stumpers
    WHERE (venue, board, period, word) = (NEW.venue, NEW.board, NEW.period, NEW.word)
        AND score >= NEW.score AND id != NEW.id
)
BEGIN
    UPDATE stumpers SET shown = (id = NEW.id)
    WHERE (venue, board, period, word) = (NEW.venue, NEW.board, NEW.period, NEW.word);
END;

CREATE TRIGGER stumpers_show_the_next_best AFTER DELETE ON stumpers WHEN OLD.shown
BEGIN
    UPDATE stumpers SET shown = TRUE WHERE id = (
        SELECT id FROM stumpers
        WHERE (venue, board, period, word) = (OLD.venue, OLD.board, OLD.period, OLD.word)
        ORDER BY score DESC, id LIMIT 1
    );
END;

-- Put earlier results through the triggers, oldest first for the streaks' sake. Nothing says
-- whether an earlier Wheel challenge had a listed word, so only Lingo's become stumpers.
CREATE TABLE earlier_results AS SELECT * FROM results;
DELETE FROM results;
INSERT INTO results
SELECT
    game_id, player_id, guild_id, kind, rules, mode, won, effort, winnings, against_computer,
    ranked, finished_at,
    (SELECT day FROM daily_plays WHERE game_id = earlier_results.game_id),
    CASE WHEN mode = 'challenge' AND kind = 'lingo' THEN (
        SELECT json_extract(state, '$.contest.secret.text') FROM games
        WHERE id = game_id AND json_extract(state, '$.options.skill') = 'best'
    ) END
FROM earlier_results ORDER BY finished_at, game_id;
DROP TABLE earlier_results;
