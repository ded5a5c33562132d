-- A database as format 1 left it, with a game of every kind. Never edit it.
PRAGMA application_id = 2003792484;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
INSERT INTO "games" VALUES(1,1456074443980800006,1456074443980800009,2,NULL,1456074443980800028,2,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"secret":{"text":"guava"},"given":"_____","attempts":[{"player":1456074443980800011,"word":"gulag","given":"_____"},{"player":1456074443980800013,"word":"guava","given":"_____"}],"limit":null,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1456074443980800011,"team":0,"missed":0,"skill":null},{"player":1456074443980800013,"team":0,"missed":0,"skill":null}],"current":1456074443980800013},"idle_deadline":"2026-01-02T00:00:00Z","picker":null,"begun":true,"outcome":{"ending":"won","winners":[1456074443980800013]},"assisted":false,"turn_deadline":null,"moves":2,"handovers":0,"earlier":[{"what":"guessed","player":1456074443980800011,"text":"gulag","count":0,"amount":0}],"latest":[{"what":"joined","player":1456074443980800013,"text":"","count":0,"amount":0},{"what":"guessed","player":1456074443980800013,"text":"guava","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(2,1456074443980800006,1456074443980800016,3,1767225720.0,1456074443980800040,3,1,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":true,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"secret":{"text":"guava"},"given":"_____","attempts":[{"player":1456074443980800011,"word":"gulag","given":"_____"}],"limit":null,"hard":true,"type":"lingo"},"seating":{"seats":[{"player":1456074443980800011,"team":0,"missed":0,"skill":null},{"player":1456074443980800013,"team":0,"missed":0,"skill":null},{"player":1456074443980800015,"team":0,"missed":0,"skill":null}],"current":1456074443980800013},"idle_deadline":"2026-01-02T00:00:00Z","picker":null,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-01-01T00:02:00Z","moves":1,"handovers":1,"earlier":[{"what":"joined","player":1456074443980800013,"text":"","count":0,"amount":0},{"what":"joined","player":1456074443980800015,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1456074443980800011,"text":"gulag","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(3,1456074443980800006,1456074443980800017,4,1767225720.0,1456074443980800049,4,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":1,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"board":{"secret":{"text":"guava"},"guesses":"a","wrong_solutions":[],"solved":false},"calls":[{"player":1456074443980800011,"text":"a","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":1456074443980800011,"team":0,"missed":0,"skill":null},{"player":-1,"team":0,"missed":0,"skill":"normal"},{"player":1456074443980800013,"team":0,"missed":0,"skill":null},{"player":1456074443980800015,"team":0,"missed":0,"skill":null}],"current":1456074443980800011},"idle_deadline":"2026-01-02T00:00:00Z","picker":null,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-01-01T00:02:00Z","moves":1,"handovers":0,"earlier":[{"what":"joined","player":1456074443980800013,"text":"","count":0,"amount":0},{"what":"joined","player":1456074443980800015,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"hit","player":1456074443980800011,"text":"a","count":2,"amount":0}]}');
INSERT INTO "games" VALUES(4,1456074443980800006,1456074443980800018,4,1767225720.0,1456074443980800063,4,1,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"puzzles":[{"phrase":"lemon meringue pie","category":"Food & Drink"},{"phrase":"bacon, lettuce and tomato sandwich","category":"Food & Drink"},{"phrase":"a friend in need is a friend indeed","category":"Rhyme Time"},{"phrase":"dental hygienist","category":"Occupation"},{"phrase":"grand opening","category":"Event"}],"rounds":3,"board":{"secret":{"text":"lemon meringue pie"},"guesses":"","wrong_solutions":[],"solved":false},"round":1,"stage":"choose","stake":0,"purses":{"1456074443980800011":0},"banks":{},"opener":1456074443980800011,"contenders":null,"stalled":0,"picks":"","type":"wheel_show"},"seating":{"seats":[{"player":1456074443980800011,"team":0,"missed":0,"skill":null},{"player":1456074443980800013,"team":0,"missed":0,"skill":null},{"player":1456074443980800015,"team":0,"missed":0,"skill":null}],"current":1456074443980800013},"idle_deadline":"2026-01-02T00:00:00Z","picker":null,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-01-01T00:02:00Z","moves":2,"handovers":1,"earlier":[{"what":"joined","player":1456074443980800013,"text":"","count":0,"amount":0},{"what":"joined","player":1456074443980800015,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"lost_a_turn","player":1456074443980800011,"text":"","count":8,"amount":0}]}');
INSERT INTO "games" VALUES(5,1456074443980800006,1456074443980800019,4,1767225720.0,1456074443980800077,4,1,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"words":[{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"},{"text":"guava"}],"lingo":{"secret":{"text":"guava"},"given":"g____","attempts":[],"limit":5,"hard":false,"type":"lingo"},"cards":[{"numbers":[1,23,33,43,69,7,15,29,49,59,5,27,35,45,63,13,17,39,47,65,11,25,37,53,67],"covered":[17,13,67,27,43,5,23,69],"red_balls":3},{"numbers":[10,28,38,44,68,2,26,34,48,62,8,22,30,56,70,4,16,40,50,60,14,20,32,52,64],"covered":[30,44,20,62,52,56,34,16],"red_balls":4}],"word_number":2,"playing":1,"stealing":false,"solved":[1,0],"last_up":[1456074443980800011,1456074443980800013],"type":"lingo_show"},"seating":{"seats":[{"player":1456074443980800011,"team":0,"missed":0,"skill":null},{"player":1456074443980800013,"team":1,"missed":0,"skill":null},{"player":1456074443980800015,"team":0,"missed":0,"skill":null}],"current":1456074443980800013},"idle_deadline":"2026-01-02T00:00:00Z","picker":null,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-01-01T00:02:00Z","moves":2,"handovers":1,"earlier":[{"what":"joined","player":1456074443980800013,"text":"","count":0,"amount":0},{"what":"joined","player":1456074443980800015,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"round_won","player":1456074443980800011,"text":"guava","count":0,"amount":0},{"what":"red_ball","player":null,"text":"","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(6,NULL,1456074443980800079,1,1767225603.0,1456074443980800081,1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1456074443980800011,"contest":{"board":{"secret":{"text":"banana"},"guesses":"e","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-01-02T00:00:00Z","picker":1456074443980800011,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-01-01T00:00:03Z","moves":1,"handovers":0,"earlier":[],"latest":[{"what":"missed","player":-1,"text":"e","count":0,"amount":0}]}');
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
INSERT INTO "moves" VALUES(1,0,1456074443980800011,1456074443980800021,'start','',1767225600.0);
INSERT INTO "moves" VALUES(1,1,1456074443980800011,1456074443980800024,'guess','gulag',1767225600.0);
INSERT INTO "moves" VALUES(1,2,1456074443980800013,1456074443980800027,'guess','guava',1767225600.0);
INSERT INTO "moves" VALUES(2,0,1456074443980800011,1456074443980800030,'start','',1767225600.0);
INSERT INTO "moves" VALUES(2,1,1456074443980800013,1456074443980800033,'join','',1767225600.0);
INSERT INTO "moves" VALUES(2,2,1456074443980800015,1456074443980800036,'join','',1767225600.0);
INSERT INTO "moves" VALUES(2,3,1456074443980800011,1456074443980800039,'guess','gulag',1767225600.0);
INSERT INTO "moves" VALUES(3,0,1456074443980800011,1456074443980800042,'start','',1767225600.0);
INSERT INTO "moves" VALUES(3,1,1456074443980800013,1456074443980800044,'join','',1767225600.0);
INSERT INTO "moves" VALUES(3,2,1456074443980800015,1456074443980800046,'join','',1767225600.0);
INSERT INTO "moves" VALUES(3,3,1456074443980800011,1456074443980800048,'begin','',1767225600.0);
INSERT INTO "moves" VALUES(3,4,1456074443980800011,1456074443980800051,'guess','a',1767225600.0);
INSERT INTO "moves" VALUES(4,0,1456074443980800011,1456074443980800053,'start','',1767225600.0);
INSERT INTO "moves" VALUES(4,1,1456074443980800013,1456074443980800055,'join','',1767225600.0);
INSERT INTO "moves" VALUES(4,2,1456074443980800015,1456074443980800057,'join','',1767225600.0);
INSERT INTO "moves" VALUES(4,3,1456074443980800011,1456074443980800059,'begin','',1767225600.0);
INSERT INTO "moves" VALUES(4,4,1456074443980800011,1456074443980800062,'spin','',1767225600.0);
INSERT INTO "moves" VALUES(5,0,1456074443980800011,1456074443980800066,'start','',1767225600.0);
INSERT INTO "moves" VALUES(5,1,1456074443980800013,1456074443980800068,'join','',1767225600.0);
INSERT INTO "moves" VALUES(5,2,1456074443980800015,1456074443980800070,'join','',1767225600.0);
INSERT INTO "moves" VALUES(5,3,1456074443980800011,1456074443980800072,'begin','',1767225600.0);
INSERT INTO "moves" VALUES(5,4,1456074443980800011,1456074443980800076,'guess','guava',1767225600.0);
INSERT INTO "moves" VALUES(6,0,1456074443980800011,1456074443980800080,'start','',1767225600.0);
INSERT INTO "moves" VALUES(6,1,-1,NULL,'guess','e',1767225601.5);
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('commands','73ec00057c10e98e5ab7886babbdcf576689cf622aafb1afa63864794fc1ffbd');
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
INSERT INTO "results" VALUES(1,1456074443980800011,1456074443980800006,'lingo','classic','regular',0,2,0,0,1,1767225600.0);
INSERT INTO "results" VALUES(1,1456074443980800013,1456074443980800006,'lingo','classic','regular',1,2,0,0,1,1767225600.0);
CREATE TABLE seen_puzzles (
    channel_id INTEGER NOT NULL,
    -- A checksum of the phrase.
    puzzle     INTEGER NOT NULL,
    guild_id   INTEGER,
    game_id    INTEGER NOT NULL,
    PRIMARY KEY (channel_id, puzzle)
) WITHOUT ROWID;
INSERT INTO "seen_puzzles" VALUES(1456074443980800018,139080036542649,1456074443980800006,4);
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
INSERT INTO "waiting_challenges" VALUES(1,1456074443980800013,1456074443980800006,1456074443980800020,'wheel','best',NULL,1767229202.0);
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
CREATE UNIQUE INDEX moves_one_per_cause ON moves (cause_id) WHERE cause_id IS NOT NULL;
CREATE INDEX waiting_challenges_by_player ON waiting_challenges (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',6);
INSERT INTO "sqlite_sequence" VALUES('waiting_challenges',1);
COMMIT;
