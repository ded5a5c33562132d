-- A database as release 0255d71 left it, from freeze_release.py. Never edit it.
PRAGMA application_id = 2003792484;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE daily_plays (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    game_id   INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_plays" VALUES(1457750487859200003,1457750487859200000,'2026-02-03',9);
INSERT INTO "daily_plays" VALUES(1457750487859200003,1457750487859200000,'2026-02-04',14);
INSERT INTO "daily_plays" VALUES(1457750487859200004,1457750487859200000,'2026-02-03',11);
INSERT INTO "daily_plays" VALUES(1457750487859200004,1457750487859200000,'2026-02-04',15);
INSERT INTO "daily_plays" VALUES(1457750487859200005,1457750487859200000,'2026-02-03',10);
INSERT INTO "daily_plays" VALUES(1457750487859200006,1457750487859200000,'2026-02-01',8);
CREATE TABLE daily_words (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    word     TEXT NOT NULL,
    -- Whether the day's results have been posted, or never will be.
    posted   INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-01','worry',1);
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-03','brunt',1);
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-04','snout',0);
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
INSERT INTO "games" VALUES(1,1457750487859200000,1457750487859200028,11,NULL,1457750487859200089,11,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"chafe"},"given":"c____","attempts":[{"player":1457750487859200003,"word":"chafe","given":"c____"}],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":1457750487859200004,"team":0,"missed":0,"skill":null},{"player":1457750487859200005,"team":0,"missed":0,"skill":null},{"player":1457750487859200006,"team":0,"missed":0,"skill":null},{"player":1457750487859200009,"team":0,"missed":0,"skill":null},{"player":1457750487859200010,"team":0,"missed":0,"skill":null},{"player":1457750487859200011,"team":0,"missed":0,"skill":null},{"player":1457750487859200012,"team":0,"missed":0,"skill":null},{"player":1457750487859200013,"team":0,"missed":0,"skill":null},{"player":1457750487859200014,"team":0,"missed":0,"skill":null},{"player":1457750487859200015,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-01-06T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003]},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[{"what":"joined","player":1457750487859200010,"text":"","count":0,"amount":0},{"what":"joined","player":1457750487859200011,"text":"","count":0,"amount":0},{"what":"joined","player":1457750487859200012,"text":"","count":0,"amount":0},{"what":"joined","player":1457750487859200013,"text":"","count":0,"amount":0},{"what":"joined","player":1457750487859200014,"text":"","count":0,"amount":0},{"what":"joined","player":1457750487859200015,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"chafe","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(2,1457750487859200000,1457750487859200028,8,NULL,1457750487859200108,8,0,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":1,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"huff and puff"},"guesses":"rstlnecdma","wrong_solutions":[],"solved":true},"round":2,"stage":"bonus_solve","stake":0,"purses":{},"contenders":[1457750487859200004],"stalled":0,"picks":"cdma","puzzles":[{"phrase":"editor in chief","category":"Occupation"},{"phrase":"huff and puff","category":"Rhyme Time"},{"phrase":"stained glass window","category":"Thing"}],"rounds":1,"banks":{"1457750487859200004":26000},"opener":1457750487859200004,"before_opener":[],"type":"wheel_show"},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null},{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200004},"idle_deadline":"2026-01-06T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200004]},"assisted":false,"turn_deadline":null,"moves":7,"handovers":0,"earlier":[{"what":"round_won","player":1457750487859200004,"text":"editor in chief","count":0,"amount":1000},{"what":"bonus_round","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"c","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"d","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"m","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"a","count":0,"amount":0}],"latest":[{"what":"bonus_won","player":1457750487859200004,"text":"","count":0,"amount":25000}]}');
INSERT INTO "games" VALUES(3,1457750487859200000,1457750487859200028,13,NULL,1457750487859200114,13,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"jazz"},"guesses":"ealrsntwmbkzj","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"l","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"n","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"w","how":"letter"},{"player":-1,"text":"m","how":"letter"},{"player":-1,"text":"b","how":"letter"},{"player":-1,"text":"k","how":"letter"},{"player":-1,"text":"z","how":"letter"},{"player":-1,"text":"j","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-01-06T15:00:00Z","picker":1457750487859200003,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1]},"assisted":false,"turn_deadline":null,"moves":13,"handovers":0,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"w","count":0,"amount":0},{"what":"missed","player":-1,"text":"m","count":0,"amount":0},{"what":"missed","player":-1,"text":"b","count":0,"amount":0},{"what":"missed","player":-1,"text":"k","count":0,"amount":0},{"what":"hit","player":-1,"text":"z","count":2,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"j","count":1,"amount":0}]}');
INSERT INTO "games" VALUES(4,1457750487859200000,1457750487859200028,13,NULL,1457750569648128005,13,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"jazz"},"guesses":"ealrsntwmbkzj","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"l","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"n","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"w","how":"letter"},{"player":-1,"text":"m","how":"letter"},{"player":-1,"text":"b","how":"letter"},{"player":-1,"text":"k","how":"letter"},{"player":-1,"text":"z","how":"letter"},{"player":-1,"text":"j","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-01-06T15:00:19.500000Z","picker":1457750487859200004,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1]},"assisted":false,"turn_deadline":null,"moves":13,"handovers":0,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"w","count":0,"amount":0},{"what":"missed","player":-1,"text":"m","count":0,"amount":0},{"what":"missed","player":-1,"text":"b","count":0,"amount":0},{"what":"missed","player":-1,"text":"k","count":0,"amount":0},{"what":"hit","player":-1,"text":"z","count":2,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"j","count":1,"amount":0}]}');
INSERT INTO "games" VALUES(5,1457750487859200000,1457750487859200028,23,NULL,1467534960230400068,23,6,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200005,"contest":{"words":[{"text":"knead"},{"text":"quirk"},{"text":"silly"},{"text":"pinky"},{"text":"rocky"},{"text":"nomad"},{"text":"basic"},{"text":"wonky"},{"text":"grain"},{"text":"patty"},{"text":"intro"},{"text":"oxide"},{"text":"crust"},{"text":"slimy"},{"text":"vodka"}],"lingo":{"secret":{"text":"nomad"},"given":"no___","attempts":[{"player":1457750487859200006,"word":"fjord","given":"n____"},{"player":1457750487859200006,"word":"nymph","given":"n____"},{"player":1457750487859200006,"word":"waltz","given":"n____"},{"player":1457750487859200006,"word":"gawky","given":"n____"},{"player":1457750487859200006,"word":"vixen","given":"n____"},{"player":1457750487859200005,"word":"nomad","given":"no___"}],"limit":5,"hard":false,"type":"lingo"},"cards":[{"numbers":[9,23,29,55,63,7,25,31,43,65,1,15,41,53,61,5,19,39,51,57,11,27,35,47,59],"covered":[5,7,19,27,29,41,53,55,59,65,61,15,11,47,1],"red_balls":4},{"numbers":[8,20,32,54,66,4,24,40,46,62,10,22,36,56,58,12,26,30,48,64,14,16,42,52,60],"covered":[8,14,16,22,30,32,46,56,62,64],"red_balls":7}],"word_number":6,"playing":0,"stealing":true,"solved":[6,0],"last_up":[1457750487859200005,1457750487859200006],"type":"lingo_show"},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null},{"player":1457750487859200006,"team":1,"missed":0,"skill":null}],"current":1457750487859200005},"idle_deadline":"2026-02-02T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005]},"assisted":false,"turn_deadline":null,"moves":22,"handovers":6,"earlier":[{"what":"guessed","player":1457750487859200006,"text":"fjord","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"nymph","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"waltz","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gawky","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"vixen","count":0,"amount":0},{"what":"steal","player":null,"text":"o","count":0,"amount":0}],"latest":[{"what":"round_won","player":1457750487859200005,"text":"nomad","count":0,"amount":0},{"what":"ball","player":null,"text":"","count":0,"amount":1}]}');
INSERT INTO "games" VALUES(6,1457750487859200000,1457750487859200028,3,NULL,1467534960230400078,3,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":1,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200006,"contest":{"board":{"secret":{"text":"potion"},"guesses":"","wrong_solutions":[],"solved":true},"calls":[{"player":1457750487859200006,"text":"potion","how":"solution"}],"limit":8,"type":"wheel"},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null},{"player":-1,"team":0,"missed":0,"skill":"normal"},{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200006},"idle_deadline":"2026-02-02T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200006]},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[]}');
INSERT INTO "games" VALUES(7,1457750487859200000,1457750487859200028,5,NULL,1467534960230400086,5,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200005,"contest":{"secret":{"text":"fuzzy"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"},{"player":-1,"word":"colin","given":"_____"},{"player":-1,"word":"dogma","given":"_____"},{"player":-1,"word":"puffy","given":"_____"},{"player":-1,"word":"fuzzy","given":"_____"}],"limit":null,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-02-02T15:00:00Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1]},"assisted":false,"turn_deadline":null,"moves":5,"handovers":0,"earlier":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0},{"what":"guessed","player":-1,"text":"colin","count":0,"amount":0},{"what":"guessed","player":-1,"text":"dogma","count":0,"amount":0},{"what":"guessed","player":-1,"text":"puffy","count":0,"amount":0}],"latest":[{"what":"guessed","player":-1,"text":"fuzzy","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(8,1457750487859200000,NULL,6,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200006,"contest":{"secret":{"text":"worry"},"given":"_____","attempts":[{"player":1457750487859200006,"word":"fjord","given":"_____"},{"player":1457750487859200006,"word":"nymph","given":"_____"},{"player":1457750487859200006,"word":"waltz","given":"_____"},{"player":1457750487859200006,"word":"gawky","given":"_____"},{"player":1457750487859200006,"word":"vixen","given":"_____"},{"player":1457750487859200006,"word":"crumb","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null}],"current":1457750487859200006},"idle_deadline":"2026-02-02T15:00:07.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"out_of_tries","winners":[]},"assisted":false,"turn_deadline":null,"moves":6,"handovers":0,"earlier":[{"what":"guessed","player":1457750487859200006,"text":"fjord","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"nymph","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"waltz","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gawky","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"vixen","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200006,"text":"crumb","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(9,1457750487859200000,NULL,3,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"brunt"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200003,"word":"sloth","given":"_____"},{"player":1457750487859200003,"word":"brunt","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003]},"assisted":false,"turn_deadline":null,"moves":3,"handovers":0,"earlier":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0},{"what":"guessed","player":1457750487859200003,"text":"sloth","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"brunt","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(10,1457750487859200000,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200005,"contest":{"secret":{"text":"brunt"},"given":"_____","attempts":[{"player":1457750487859200005,"word":"brunt","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null}],"current":1457750487859200005},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005]},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200005,"text":"brunt","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(11,1457750487859200000,NULL,1,1770235200.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200004,"contest":{"secret":{"text":"brunt"},"given":"_____","attempts":[{"player":1457750487859200004,"word":"crane","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null}],"current":1457750487859200004},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200004,"text":"crane","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(12,NULL,1457750487859200032,1,NULL,1468335233433600021,1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"crank"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crank","given":"_____"}],"limit":null,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003]},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200003,"text":"crank","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(13,1457750487859200000,1457750487859200028,1,NULL,1468335233433600026,1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":1},"starter":1457750487859200005,"contest":{"secret":{"text":"zorbl"},"given":"z____","attempts":[{"player":1457750487859200005,"word":"zorbl","given":"z____"}],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null}],"current":1457750487859200005},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005]},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200005,"text":"zorbl","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(14,1457750487859200000,NULL,2,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"snout"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200003,"word":"snout","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003]},"assisted":false,"turn_deadline":null,"moves":2,"handovers":0,"earlier":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"snout","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(15,1457750487859200000,NULL,1,1770303600.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200004,"contest":{"secret":{"text":"snout"},"given":"_____","attempts":[{"player":1457750487859200004,"word":"sloth","given":"_____"}],"limit":6,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200004,"text":"sloth","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(16,1457750487859200000,1457750487859200028,3,NULL,1468622123827200019,3,1,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":7,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"regal"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200004,"word":"regal","given":"_____"}],"limit":7,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":1457750487859200004,"team":0,"missed":0,"skill":null}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200004]},"assisted":false,"turn_deadline":null,"moves":2,"handovers":1,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200004,"text":"regal","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(17,1457750487859200000,1457750487859200028,12,NULL,1468622123827200025,12,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200006,"contest":{"board":{"secret":{"text":"quiz"},"guesses":"eaoiptsrhuqz","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"o","how":"letter"},{"player":-1,"text":"i","how":"letter"},{"player":-1,"text":"p","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"h","how":"letter"},{"player":-1,"text":"u","how":"letter"},{"player":-1,"text":"q","how":"letter"},{"player":-1,"text":"z","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-02-05T15:00:00Z","picker":1457750487859200006,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1]},"assisted":false,"turn_deadline":null,"moves":12,"handovers":0,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"s","count":0,"amount":0},{"what":"missed","player":-1,"text":"r","count":0,"amount":0},{"what":"missed","player":-1,"text":"h","count":0,"amount":0},{"what":"hit","player":-1,"text":"u","count":1,"amount":0},{"what":"hit","player":-1,"text":"q","count":1,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"z","count":1,"amount":0}]}');
INSERT INTO "games" VALUES(18,1457750487859200000,1457750487859200028,4,NULL,1468622199324672006,4,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200004,"contest":{"secret":{"text":"mummy"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"},{"player":-1,"word":"colin","given":"_____"},{"player":-1,"word":"dogma","given":"_____"},{"player":-1,"word":"mummy","given":"_____"}],"limit":null,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-02-05T15:00:18Z","picker":1457750487859200004,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1]},"assisted":false,"turn_deadline":null,"moves":4,"handovers":0,"earlier":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0},{"what":"guessed","player":-1,"text":"colin","count":0,"amount":0},{"what":"guessed","player":-1,"text":"dogma","count":0,"amount":0}],"latest":[{"what":"guessed","player":-1,"text":"mummy","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(19,1457750487859200000,1457750487859200026,1,1770217227.0,1468622224490496005,1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200005,"contest":{"secret":{"text":"tiger"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"}],"limit":null,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-02-05T15:00:24Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:00:27Z","moves":1,"handovers":0,"earlier":[],"latest":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(20,1457750487859200000,1457750487859200027,1,1770217227.0,1468622224490496012,1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"morning"},"guesses":"e","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"}],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":-1},"idle_deadline":"2026-02-05T15:00:24Z","picker":1457750487859200003,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:00:27Z","moves":1,"handovers":0,"earlier":[],"latest":[{"what":"missed","player":-1,"text":"e","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(21,1457750487859200000,1457750487859200016,2,1770217525.5,1468622230781952006,2,1,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"secret":{"text":"fetch"},"given":"f____","attempts":[{"player":1457750487859200003,"word":"crane","given":"f____"}],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":1457750487859200004,"team":0,"missed":0,"skill":null}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:25.500000Z","moves":1,"handovers":1,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(22,1457750487859200000,1457750487859200017,3,1770217525.5,1468622230781952014,3,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":8,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"doubtful"},"guesses":"d","wrong_solutions":[],"solved":false},"calls":[{"player":1457750487859200003,"text":"d","how":"letter"}],"limit":8,"type":"wheel"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":1457750487859200004,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:25.500000Z","moves":1,"handovers":0,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"hit","player":1457750487859200003,"text":"d","count":1,"amount":0}]}');
INSERT INTO "games" VALUES(23,1457750487859200000,1457750487859200018,3,1770217525.5,1468622230781952022,3,0,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"words":[{"text":"weird"},{"text":"cubic"},{"text":"quail"},{"text":"mixer"},{"text":"usurp"},{"text":"widen"},{"text":"wharf"},{"text":"drake"},{"text":"kazoo"},{"text":"liner"},{"text":"shack"},{"text":"gruel"},{"text":"pasta"},{"text":"yacht"},{"text":"creak"}],"lingo":{"secret":{"text":"weird"},"given":"w____","attempts":[{"player":1457750487859200003,"word":"crane","given":"w____"}],"limit":5,"hard":false,"type":"lingo"},"cards":[{"numbers":[13,17,35,47,67,7,15,29,49,69,1,23,41,43,57,5,21,37,45,65,3,19,39,53,59],"covered":[5,7,17,19,39,41,43,45,67,69],"red_balls":7},{"numbers":[6,22,36,56,60,14,18,32,46,58,8,28,34,52,66,12,20,40,50,62,4,24,38,48,64],"covered":[4,6,20,28,32,36,48,52,58,62],"red_balls":7}],"word_number":1,"playing":0,"stealing":false,"solved":[0,0],"last_up":[1457750487859200003,null],"type":"lingo_show"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":1457750487859200004,"team":1,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:25.500000Z","moves":2,"handovers":0,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(24,1457750487859200000,1457750487859200019,3,1770217525.5,1468622230781952030,3,1,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"reading between the lines"},"guesses":"","wrong_solutions":[],"solved":false},"round":2,"stage":"choose","stake":0,"purses":{},"contenders":null,"stalled":0,"picks":"","puzzles":[{"phrase":"first day of school","category":"Event"},{"phrase":"reading between the lines","category":"What Are You Doing?"},{"phrase":"wireless headphones","category":"Thing"},{"phrase":"ceiling fan","category":"Around the House"},{"phrase":"fit as a fiddle","category":"Common Saying"}],"rounds":3,"banks":{"1457750487859200004":1000},"opener":1457750487859200003,"before_opener":[1457750487859200004],"type":"wheel_show"},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null},{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:25.500000Z","moves":2,"handovers":1,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"round_won","player":1457750487859200004,"text":"first day of school","count":0,"amount":1000}]}');
INSERT INTO "games" VALUES(25,1457750487859200000,1457750487859200020,0,1770303625.5,1468622230781952032,0,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":1,"skill":"easy","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"shimmer"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":8,"type":"wheel"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null},{"player":-1,"team":0,"missed":0,"skill":"easy"}],"current":null},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"earlier":[],"latest":[]}');
INSERT INTO "games" VALUES(26,1457750487859200000,1457750487859200021,1,1770303625.5,1468622230781952036,1,0,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200004,"contest":{"words":[{"text":"dodgy"},{"text":"scope"},{"text":"crash"},{"text":"burly"},{"text":"baggy"},{"text":"curry"},{"text":"awash"},{"text":"split"},{"text":"snout"},{"text":"build"},{"text":"blond"},{"text":"swank"},{"text":"theme"},{"text":"spike"},{"text":"detox"}],"lingo":{"secret":{"text":"dodgy"},"given":"d____","attempts":[],"limit":5,"hard":false,"type":"lingo"},"cards":[{"numbers":[5,25,33,49,61,11,15,41,43,59,13,19,35,55,65,7,17,37,45,57,1,21,39,51,63],"covered":[7,13,19,25,33,41,43,51,57,63],"red_balls":7},{"numbers":[14,26,30,54,62,10,28,38,48,58,4,18,34,46,64,12,24,32,56,60,8,16,36,52,70],"covered":[8,10,18,26,36,38,54,56,60,64],"red_balls":7}],"word_number":1,"playing":0,"stealing":false,"solved":[0,0],"last_up":[null,null],"type":"lingo_show"},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null},{"player":1457750487859200003,"team":1,"missed":0,"skill":null}],"current":null},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"earlier":[],"latest":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(27,1457750487859200000,1457750487859200022,1,1770303625.5,1468622230781952042,1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200005,"contest":{"secret":{"text":"guava"},"given":"g____","attempts":[{"player":1457750487859200006,"word":"gulag","given":"g____"}],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null}],"current":1457750487859200006},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"earlier":[],"latest":[{"what":"joined","player":1457750487859200006,"text":"","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gulag","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(28,1457750487859200000,1457750487859200024,0,1770303625.5,1468622230781952045,0,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":1},"starter":1457750487859200005,"contest":{"secret":{"text":"zorbl"},"given":"z____","attempts":[],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null}],"current":1457750487859200005},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"earlier":[],"latest":[]}');
INSERT INTO "games" VALUES(29,1457750487859200000,1457750487859200025,0,1770303625.5,1468622230781952048,0,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":1,"skill":"best","picker":"bot","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200006,"contest":{"secret":{"text":"store"},"given":"s____","attempts":[],"limit":9,"hard":false,"type":"lingo"},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null},{"player":-1,"team":0,"missed":0,"skill":"best"}],"current":1457750487859200006},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"earlier":[],"latest":[]}');
INSERT INTO "games" VALUES(30,NULL,1457750487859200032,1,1770303625.5,1468622230781952053,1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"just"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":null,"type":"wheel"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"earlier":[],"latest":[{"what":"began","player":null,"text":"","count":0,"amount":0}]}');
INSERT INTO "games" VALUES(31,1457750487859200000,1457750487859200023,6,1770303625.5,1468622230781952068,6,1,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null},"starter":1457750487859200005,"contest":{"board":{"secret":{"text":"banana"},"guesses":"bn","wrong_solutions":[],"solved":false},"round":1,"stage":"choose","stake":0,"purses":{"1457750487859200003":1800},"contenders":null,"stalled":0,"picks":"","puzzles":[{"phrase":"banana","category":"Fruit"},{"phrase":"trial and error","category":"Thing"},{"phrase":"light switch","category":"Around the House"}],"rounds":1,"banks":{},"opener":1457750487859200003,"before_opener":[],"type":"wheel_show"},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:25.500000Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":5,"handovers":1,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0},{"what":"spun","player":1457750487859200003,"text":"","count":6,"amount":800},{"what":"hit","player":1457750487859200003,"text":"b","count":1,"amount":800},{"what":"spun","player":1457750487859200003,"text":"","count":12,"amount":500}],"latest":[{"what":"hit","player":1457750487859200003,"text":"n","count":2,"amount":1000}]}');
CREATE TABLE lingo_wins (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    venue     INTEGER AS (ifnull(guild_id, player_id)),
    guesses   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    UNIQUE (player_id, venue, guesses)
);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,3,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200005,1457750487859200000,1,2);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,NULL,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,2,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200004,1457750487859200000,2,1);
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
INSERT INTO "moves" VALUES(1,0,1457750487859200003,1457750487859200066,'start','',1767625200.0);
INSERT INTO "moves" VALUES(1,1,1457750487859200004,1457750487859200068,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,2,1457750487859200005,1457750487859200070,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,3,1457750487859200006,1457750487859200072,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,4,1457750487859200009,1457750487859200074,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,5,1457750487859200010,1457750487859200076,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,6,1457750487859200011,1457750487859200078,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,7,1457750487859200012,1457750487859200080,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,8,1457750487859200013,1457750487859200082,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,9,1457750487859200014,1457750487859200084,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,10,1457750487859200015,1457750487859200086,'join','',1767625200.0);
INSERT INTO "moves" VALUES(1,11,1457750487859200003,1457750487859200088,'guess','chafe',1767625200.0);
INSERT INTO "moves" VALUES(2,0,1457750487859200004,1457750487859200091,'start','',1767625200.0);
INSERT INTO "moves" VALUES(2,1,1457750487859200003,1457750487859200093,'join','',1767625200.0);
INSERT INTO "moves" VALUES(2,2,1457750487859200004,1457750487859200095,'begin','',1767625200.0);
INSERT INTO "moves" VALUES(2,3,1457750487859200004,1457750487859200097,'solve','editor in chief',1767625200.0);
INSERT INTO "moves" VALUES(2,4,1457750487859200004,1457750487859200099,'guess','c',1767625200.0);
INSERT INTO "moves" VALUES(2,5,1457750487859200004,1457750487859200101,'guess','d',1767625200.0);
INSERT INTO "moves" VALUES(2,6,1457750487859200004,1457750487859200103,'guess','m',1767625200.0);
INSERT INTO "moves" VALUES(2,7,1457750487859200004,1457750487859200105,'guess','a',1767625200.0);
INSERT INTO "moves" VALUES(2,8,1457750487859200004,1457750487859200107,'solve','',1767625200.0);
INSERT INTO "moves" VALUES(3,0,1457750487859200003,1457750487859200113,'start','',1767625200.0);
INSERT INTO "moves" VALUES(3,1,-1,NULL,'guess','e',1767625201.5);
INSERT INTO "moves" VALUES(3,2,-1,NULL,'guess','a',1767625203.0);
INSERT INTO "moves" VALUES(3,3,-1,NULL,'guess','l',1767625204.5);
INSERT INTO "moves" VALUES(3,4,-1,NULL,'guess','r',1767625206.0);
INSERT INTO "moves" VALUES(3,5,-1,NULL,'guess','s',1767625207.5);
INSERT INTO "moves" VALUES(3,6,-1,NULL,'guess','n',1767625209.0);
INSERT INTO "moves" VALUES(3,7,-1,NULL,'guess','t',1767625210.5);
INSERT INTO "moves" VALUES(3,8,-1,NULL,'guess','w',1767625212.0);
INSERT INTO "moves" VALUES(3,9,-1,NULL,'guess','m',1767625213.5);
INSERT INTO "moves" VALUES(3,10,-1,NULL,'guess','b',1767625215.0);
INSERT INTO "moves" VALUES(3,11,-1,NULL,'guess','k',1767625216.5);
INSERT INTO "moves" VALUES(3,12,-1,NULL,'guess','z',1767625218.0);
INSERT INTO "moves" VALUES(3,13,-1,NULL,'guess','j',1767625219.5);
INSERT INTO "moves" VALUES(4,0,1457750487859200004,1457750569648128004,'start','',1767625219.5);
INSERT INTO "moves" VALUES(4,1,-1,NULL,'guess','e',1767625221.0);
INSERT INTO "moves" VALUES(4,2,-1,NULL,'guess','a',1767625222.5);
INSERT INTO "moves" VALUES(4,3,-1,NULL,'guess','l',1767625224.0);
INSERT INTO "moves" VALUES(4,4,-1,NULL,'guess','r',1767625225.5);
INSERT INTO "moves" VALUES(4,5,-1,NULL,'guess','s',1767625227.0);
INSERT INTO "moves" VALUES(4,6,-1,NULL,'guess','n',1767625228.5);
INSERT INTO "moves" VALUES(4,7,-1,NULL,'guess','t',1767625230.0);
INSERT INTO "moves" VALUES(4,8,-1,NULL,'guess','w',1767625231.5);
INSERT INTO "moves" VALUES(4,9,-1,NULL,'guess','m',1767625233.0);
INSERT INTO "moves" VALUES(4,10,-1,NULL,'guess','b',1767625234.5);
INSERT INTO "moves" VALUES(4,11,-1,NULL,'guess','k',1767625236.0);
INSERT INTO "moves" VALUES(4,12,-1,NULL,'guess','z',1767625237.5);
INSERT INTO "moves" VALUES(4,13,-1,NULL,'guess','j',1767625239.0);
INSERT INTO "moves" VALUES(5,0,1457750487859200005,1467534960230400000,'start','',1769958000.0);
INSERT INTO "moves" VALUES(5,1,1457750487859200006,1467534960230400002,'join','',1769958000.0);
INSERT INTO "moves" VALUES(5,2,1457750487859200005,1467534960230400004,'begin','',1769958000.0);
INSERT INTO "moves" VALUES(5,3,1457750487859200005,1467534960230400007,'guess','knead',1769958000.0);
INSERT INTO "moves" VALUES(5,4,1457750487859200006,1467534960230400010,'guess','fjord',1769958000.0);
INSERT INTO "moves" VALUES(5,5,1457750487859200006,1467534960230400013,'guess','nymph',1769958000.0);
INSERT INTO "moves" VALUES(5,6,1457750487859200006,1467534960230400016,'guess','waltz',1769958000.0);
INSERT INTO "moves" VALUES(5,7,1457750487859200006,1467534960230400019,'guess','gawky',1769958000.0);
INSERT INTO "moves" VALUES(5,8,1457750487859200006,1467534960230400022,'guess','vixen',1769958000.0);
INSERT INTO "moves" VALUES(5,9,1457750487859200005,1467534960230400025,'guess','quirk',1769958000.0);
INSERT INTO "moves" VALUES(5,10,1457750487859200005,1467534960230400028,'guess','silly',1769958000.0);
INSERT INTO "moves" VALUES(5,11,1457750487859200006,1467534960230400031,'guess','fjord',1769958000.0);
INSERT INTO "moves" VALUES(5,12,1457750487859200006,1467534960230400034,'guess','nymph',1769958000.0);
INSERT INTO "moves" VALUES(5,13,1457750487859200006,1467534960230400037,'guess','waltz',1769958000.0);
INSERT INTO "moves" VALUES(5,14,1457750487859200006,1467534960230400040,'guess','gawky',1769958000.0);
INSERT INTO "moves" VALUES(5,15,1457750487859200006,1467534960230400043,'guess','vixen',1769958000.0);
INSERT INTO "moves" VALUES(5,16,1457750487859200005,1467534960230400046,'guess','pinky',1769958000.0);
INSERT INTO "moves" VALUES(5,17,1457750487859200005,1467534960230400049,'guess','rocky',1769958000.0);
INSERT INTO "moves" VALUES(5,18,1457750487859200006,1467534960230400052,'guess','fjord',1769958000.0);
INSERT INTO "moves" VALUES(5,19,1457750487859200006,1467534960230400055,'guess','nymph',1769958000.0);
INSERT INTO "moves" VALUES(5,20,1457750487859200006,1467534960230400058,'guess','waltz',1769958000.0);
INSERT INTO "moves" VALUES(5,21,1457750487859200006,1467534960230400061,'guess','gawky',1769958000.0);
INSERT INTO "moves" VALUES(5,22,1457750487859200006,1467534960230400064,'guess','vixen',1769958000.0);
INSERT INTO "moves" VALUES(5,23,1457750487859200005,1467534960230400067,'guess','nomad',1769958000.0);
INSERT INTO "moves" VALUES(6,0,1457750487859200006,1467534960230400070,'start','',1769958000.0);
INSERT INTO "moves" VALUES(6,1,1457750487859200003,1467534960230400072,'join','',1769958000.0);
INSERT INTO "moves" VALUES(6,2,1457750487859200006,1467534960230400074,'begin','',1769958000.0);
INSERT INTO "moves" VALUES(6,3,1457750487859200006,1467534960230400077,'solve','',1769958000.0);
INSERT INTO "moves" VALUES(7,0,1457750487859200005,1467534960230400085,'start','',1769958000.0);
INSERT INTO "moves" VALUES(7,1,-1,NULL,'guess','tares',1769958001.5);
INSERT INTO "moves" VALUES(7,2,-1,NULL,'guess','colin',1769958003.0);
INSERT INTO "moves" VALUES(7,3,-1,NULL,'guess','dogma',1769958004.5);
INSERT INTO "moves" VALUES(7,4,-1,NULL,'guess','puffy',1769958006.0);
INSERT INTO "moves" VALUES(7,5,-1,NULL,'guess','fuzzy',1769958007.5);
INSERT INTO "moves" VALUES(8,0,1457750487859200006,NULL,'start','',1769958007.5);
INSERT INTO "moves" VALUES(8,1,1457750487859200006,1467534991687680005,'guess','fjord',1769958007.5);
INSERT INTO "moves" VALUES(8,2,1457750487859200006,1467534991687680008,'guess','nymph',1769958007.5);
INSERT INTO "moves" VALUES(8,3,1457750487859200006,1467534991687680011,'guess','waltz',1769958007.5);
INSERT INTO "moves" VALUES(8,4,1457750487859200006,1467534991687680014,'guess','gawky',1769958007.5);
INSERT INTO "moves" VALUES(8,5,1457750487859200006,1467534991687680017,'guess','vixen',1769958007.5);
INSERT INTO "moves" VALUES(8,6,1457750487859200006,1467534991687680020,'guess','crumb',1769958007.5);
INSERT INTO "moves" VALUES(9,0,1457750487859200003,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(9,1,1457750487859200003,1468335233433600003,'guess','crane',1770148800.0);
INSERT INTO "moves" VALUES(9,2,1457750487859200003,1468335233433600005,'guess','sloth',1770148800.0);
INSERT INTO "moves" VALUES(9,3,1457750487859200003,1468335233433600007,'guess','brunt',1770148800.0);
INSERT INTO "moves" VALUES(10,0,1457750487859200005,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(10,1,1457750487859200005,1468335233433600012,'guess','brunt',1770148800.0);
INSERT INTO "moves" VALUES(11,0,1457750487859200004,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(11,1,1457750487859200004,1468335233433600017,'guess','crane',1770148800.0);
INSERT INTO "moves" VALUES(12,0,1457750487859200003,1468335233433600018,'start','',1770148800.0);
INSERT INTO "moves" VALUES(12,1,1457750487859200003,1468335233433600020,'guess','crank',1770148800.0);
INSERT INTO "moves" VALUES(13,0,1457750487859200005,1468335233433600022,'start','',1770148800.0);
INSERT INTO "moves" VALUES(13,1,1457750487859200005,1468335233433600025,'guess','zorbl',1770148800.0);
INSERT INTO "moves" VALUES(14,0,1457750487859200003,NULL,'start','',1770217200.0);
INSERT INTO "moves" VALUES(14,1,1457750487859200003,1468622123827200003,'guess','crane',1770217200.0);
INSERT INTO "moves" VALUES(14,2,1457750487859200003,1468622123827200005,'guess','snout',1770217200.0);
INSERT INTO "moves" VALUES(15,0,1457750487859200004,NULL,'start','',1770217200.0);
INSERT INTO "moves" VALUES(15,1,1457750487859200004,1468622123827200011,'guess','sloth',1770217200.0);
INSERT INTO "moves" VALUES(16,0,1457750487859200003,1468622123827200012,'start','',1770217200.0);
INSERT INTO "moves" VALUES(16,1,1457750487859200004,1468622123827200014,'join','',1770217200.0);
INSERT INTO "moves" VALUES(16,2,1457750487859200003,1468622123827200016,'guess','crane',1770217200.0);
INSERT INTO "moves" VALUES(16,3,1457750487859200004,1468622123827200018,'guess','regal',1770217200.0);
INSERT INTO "moves" VALUES(17,0,1457750487859200006,1468622123827200024,'start','',1770217200.0);
INSERT INTO "moves" VALUES(17,1,-1,NULL,'guess','e',1770217201.5);
INSERT INTO "moves" VALUES(17,2,-1,NULL,'guess','a',1770217203.0);
INSERT INTO "moves" VALUES(17,3,-1,NULL,'guess','o',1770217204.5);
INSERT INTO "moves" VALUES(17,4,-1,NULL,'guess','i',1770217206.0);
INSERT INTO "moves" VALUES(17,5,-1,NULL,'guess','p',1770217207.5);
INSERT INTO "moves" VALUES(17,6,-1,NULL,'guess','t',1770217209.0);
INSERT INTO "moves" VALUES(17,7,-1,NULL,'guess','s',1770217210.5);
INSERT INTO "moves" VALUES(17,8,-1,NULL,'guess','r',1770217212.0);
INSERT INTO "moves" VALUES(17,9,-1,NULL,'guess','h',1770217213.5);
INSERT INTO "moves" VALUES(17,10,-1,NULL,'guess','u',1770217215.0);
INSERT INTO "moves" VALUES(17,11,-1,NULL,'guess','q',1770217216.5);
INSERT INTO "moves" VALUES(17,12,-1,NULL,'guess','z',1770217218.0);
INSERT INTO "moves" VALUES(18,0,1457750487859200004,1468622199324672005,'start','',1770217218.0);
INSERT INTO "moves" VALUES(18,1,-1,NULL,'guess','tares',1770217219.5);
INSERT INTO "moves" VALUES(18,2,-1,NULL,'guess','colin',1770217221.0);
INSERT INTO "moves" VALUES(18,3,-1,NULL,'guess','dogma',1770217222.5);
INSERT INTO "moves" VALUES(18,4,-1,NULL,'guess','mummy',1770217224.0);
INSERT INTO "moves" VALUES(19,0,1457750487859200005,1468622224490496004,'start','',1770217224.0);
INSERT INTO "moves" VALUES(19,1,-1,NULL,'guess','tares',1770217225.5);
INSERT INTO "moves" VALUES(20,0,1457750487859200003,1468622224490496011,'start','',1770217224.0);
INSERT INTO "moves" VALUES(20,1,-1,NULL,'guess','e',1770217225.5);
INSERT INTO "moves" VALUES(21,0,1457750487859200003,1468622230781952001,'start','',1770217225.5);
INSERT INTO "moves" VALUES(21,1,1457750487859200004,1468622230781952003,'join','',1770217225.5);
INSERT INTO "moves" VALUES(21,2,1457750487859200003,1468622230781952005,'guess','crane',1770217225.5);
INSERT INTO "moves" VALUES(22,0,1457750487859200003,1468622230781952007,'start','',1770217225.5);
INSERT INTO "moves" VALUES(22,1,1457750487859200004,1468622230781952009,'join','',1770217225.5);
INSERT INTO "moves" VALUES(22,2,1457750487859200003,1468622230781952011,'begin','',1770217225.5);
INSERT INTO "moves" VALUES(22,3,1457750487859200003,1468622230781952013,'guess','d',1770217225.5);
INSERT INTO "moves" VALUES(23,0,1457750487859200003,1468622230781952015,'start','',1770217225.5);
INSERT INTO "moves" VALUES(23,1,1457750487859200004,1468622230781952017,'join','',1770217225.5);
INSERT INTO "moves" VALUES(23,2,1457750487859200003,1468622230781952019,'begin','',1770217225.5);
INSERT INTO "moves" VALUES(23,3,1457750487859200003,1468622230781952021,'guess','crane',1770217225.5);
INSERT INTO "moves" VALUES(24,0,1457750487859200004,1468622230781952023,'start','',1770217225.5);
INSERT INTO "moves" VALUES(24,1,1457750487859200003,1468622230781952025,'join','',1770217225.5);
INSERT INTO "moves" VALUES(24,2,1457750487859200004,1468622230781952027,'begin','',1770217225.5);
INSERT INTO "moves" VALUES(24,3,1457750487859200004,1468622230781952029,'solve','first day of school',1770217225.5);
INSERT INTO "moves" VALUES(25,0,1457750487859200003,1468622230781952031,'start','',1770217225.5);
INSERT INTO "moves" VALUES(26,0,1457750487859200004,1468622230781952033,'start','',1770217225.5);
INSERT INTO "moves" VALUES(26,1,1457750487859200003,1468622230781952035,'join','',1770217225.5);
INSERT INTO "moves" VALUES(27,0,1457750487859200005,1468622230781952038,'start','',1770217225.5);
INSERT INTO "moves" VALUES(27,1,1457750487859200006,1468622230781952041,'guess','gulag',1770217225.5);
INSERT INTO "moves" VALUES(28,0,1457750487859200005,1468622230781952044,'start','',1770217225.5);
INSERT INTO "moves" VALUES(29,0,1457750487859200006,1468622230781952047,'start','',1770217225.5);
INSERT INTO "moves" VALUES(30,0,1457750487859200003,1468622230781952050,'start','',1770217225.5);
INSERT INTO "moves" VALUES(30,1,1457750487859200003,1468622230781952052,'begin','',1770217225.5);
INSERT INTO "moves" VALUES(31,0,1457750487859200005,1468622230781952055,'start','',1770217225.5);
INSERT INTO "moves" VALUES(31,1,1457750487859200003,1468622230781952057,'join','',1770217225.5);
INSERT INTO "moves" VALUES(31,2,1457750487859200005,1468622230781952059,'begin','',1770217225.5);
INSERT INTO "moves" VALUES(31,3,1457750487859200003,1468622230781952061,'spin','',1770217225.5);
INSERT INTO "moves" VALUES(31,4,1457750487859200003,1468622230781952063,'guess','b',1770217225.5);
INSERT INTO "moves" VALUES(31,5,1457750487859200003,1468622230781952065,'spin','',1770217225.5);
INSERT INTO "moves" VALUES(31,6,1457750487859200003,1468622230781952067,'guess','n',1770217225.5);
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('commands','b2639a1579cd4c32b8e9de9467eabd62ad1f4c73c95847e46f3d640ec3746c0b');
CREATE TABLE packs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    -- NULL once removed. The row stays until the last game that uses it is over.
    name         TEXT COLLATE NOCASE,
    word_count   INTEGER NOT NULL,
    puzzle_count INTEGER NOT NULL,
    -- Separated by spaces.
    words        TEXT NOT NULL,
    -- JSON pairs of phrase and category.
    puzzles      TEXT NOT NULL,
    UNIQUE (guild_id, name)
);
INSERT INTO "packs" VALUES(1,1457750487859200000,'words',1,0,'zorbl','[]');
INSERT INTO "packs" VALUES(2,1457750487859200000,'phrases',4,3,'first grand pie zorblat','[["zorblat pie", "Snack"], ["grand zorblat", "Place"], ["first zorblat", "Event"]]');
CREATE TABLE preferences (
    player_id     INTEGER PRIMARY KEY,
    high_contrast INTEGER NOT NULL,
    text_only     INTEGER NOT NULL,
    no_pings      INTEGER NOT NULL
);
INSERT INTO "preferences" VALUES(1457750487859200003,0,1,0);
INSERT INTO "preferences" VALUES(1457750487859200004,0,1,0);
INSERT INTO "preferences" VALUES(1457750487859200005,1,0,0);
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
    finished_at      REAL NOT NULL, counted_on TEXT, stumper TEXT, game TEXT AS (
    CASE WHEN mode != 'regular' THEN mode WHEN rules = 'show' THEN kind || '-show' ELSE kind END
), week TEXT AS (
    date(ifnull(counted_on, date(finished_at, 'unixepoch')), 'weekday 0', '-6 days')
), month TEXT AS (
    strftime('%Y-%m', ifnull(counted_on, date(finished_at, 'unixepoch')))
),
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1457750487859200003,1457750487859200000,'lingo','classic','regular',1,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200004,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200005,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200006,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200009,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200010,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200011,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200012,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200013,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200014,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200015,1457750487859200000,'lingo','classic','regular',0,1,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(2,1457750487859200003,1457750487859200000,'wheel','show','regular',0,NULL,0,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(2,1457750487859200004,1457750487859200000,'wheel','show','regular',1,NULL,26000,0,1,1767625200.0,'2026-01-05',NULL);
INSERT INTO "results" VALUES(3,1457750487859200003,1457750487859200000,'wheel','classic','challenge',1,10,0,1,0,1767625219.5,'2026-01-05','jazz');
INSERT INTO "results" VALUES(4,1457750487859200004,1457750487859200000,'wheel','classic','challenge',1,10,0,1,0,1767625239.0,'2026-01-05','jazz');
INSERT INTO "results" VALUES(5,1457750487859200005,1457750487859200000,'lingo','show','regular',1,NULL,0,0,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(5,1457750487859200006,1457750487859200000,'lingo','show','regular',0,NULL,0,0,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(6,1457750487859200003,1457750487859200000,'wheel','classic','regular',0,0,0,1,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(6,1457750487859200006,1457750487859200000,'wheel','classic','regular',1,0,0,1,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(7,1457750487859200005,1457750487859200000,'lingo','classic','challenge',0,5,0,1,0,1769958007.5,'2026-02-01','fuzzy');
INSERT INTO "results" VALUES(8,1457750487859200006,1457750487859200000,'lingo','classic','daily',0,6,0,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(9,1457750487859200003,1457750487859200000,'lingo','classic','daily',1,3,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(10,1457750487859200005,1457750487859200000,'lingo','classic','daily',1,1,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(12,1457750487859200003,NULL,'lingo','classic','regular',1,1,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(13,1457750487859200005,1457750487859200000,'lingo','classic','regular',1,1,0,0,0,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(14,1457750487859200003,1457750487859200000,'lingo','classic','daily',1,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(16,1457750487859200003,1457750487859200000,'lingo','classic','regular',0,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(16,1457750487859200004,1457750487859200000,'lingo','classic','regular',1,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(17,1457750487859200006,1457750487859200000,'wheel','classic','challenge',1,8,0,1,0,1770217218.0,'2026-02-04','quiz');
INSERT INTO "results" VALUES(18,1457750487859200004,1457750487859200000,'lingo','classic','challenge',0,4,0,1,0,1770217224.0,'2026-02-04','mummy');
CREATE TABLE seen_puzzles (
    channel_id INTEGER NOT NULL,
    -- A checksum of the phrase.
    puzzle     INTEGER NOT NULL,
    guild_id   INTEGER,
    game_id    INTEGER NOT NULL,
    PRIMARY KEY (channel_id, puzzle)
) WITHOUT ROWID;
INSERT INTO "seen_puzzles" VALUES(1457750487859200019,75791635892556,1457750487859200000,24);
INSERT INTO "seen_puzzles" VALUES(1457750487859200019,233299855267095,1457750487859200000,24);
INSERT INTO "seen_puzzles" VALUES(1457750487859200023,228792850428517,1457750487859200000,31);
INSERT INTO "seen_puzzles" VALUES(1457750487859200028,121669055690523,1457750487859200000,2);
INSERT INTO "seen_puzzles" VALUES(1457750487859200028,131681968786409,1457750487859200000,2);
CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    -- ServerSettings, as JSON.
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800010,'{}',NULL);
INSERT INTO "servers" VALUES(1457750487859200000,'{"time_zone":"America/New_York","turn_seconds":300,"daily_channel":1457750487859200030,"game_channels":[1457750487859200016,1457750487859200017,1457750487859200018,1457750487859200019,1457750487859200020,1457750487859200021,1457750487859200022,1457750487859200023,1457750487859200024,1457750487859200025,1457750487859200026,1457750487859200027,1457750487859200028,1457750487859200029],"defaults":{"lingo":{"attempts":9,"first_letter":true},"wheel":{"misses":8}}}',NULL);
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
INSERT INTO "standings" VALUES(1,1457750487859200003,1457750487859200000,'lingo','2026-01-05',1,1);
INSERT INTO "standings" VALUES(2,1457750487859200003,1457750487859200000,'lingo','2026-01',1,1);
INSERT INTO "standings" VALUES(3,1457750487859200003,1457750487859200000,'lingo','all',1,2);
INSERT INTO "standings" VALUES(4,1457750487859200003,1457750487859200000,'all','2026-01-05',1,2);
INSERT INTO "standings" VALUES(5,1457750487859200003,1457750487859200000,'all','2026-01',1,2);
INSERT INTO "standings" VALUES(6,1457750487859200003,1457750487859200000,'all','all',3,6);
INSERT INTO "standings" VALUES(7,1457750487859200004,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(8,1457750487859200004,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(9,1457750487859200004,1457750487859200000,'lingo','all',1,2);
INSERT INTO "standings" VALUES(10,1457750487859200004,1457750487859200000,'all','2026-01-05',1,2);
INSERT INTO "standings" VALUES(11,1457750487859200004,1457750487859200000,'all','2026-01',1,2);
INSERT INTO "standings" VALUES(12,1457750487859200004,1457750487859200000,'all','all',2,3);
INSERT INTO "standings" VALUES(13,1457750487859200005,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(14,1457750487859200005,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(15,1457750487859200005,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(16,1457750487859200005,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(17,1457750487859200005,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(18,1457750487859200005,1457750487859200000,'all','all',2,3);
INSERT INTO "standings" VALUES(19,1457750487859200006,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(20,1457750487859200006,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(21,1457750487859200006,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(22,1457750487859200006,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(23,1457750487859200006,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(24,1457750487859200006,1457750487859200000,'all','all',1,4);
INSERT INTO "standings" VALUES(25,1457750487859200009,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(26,1457750487859200009,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(27,1457750487859200009,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(28,1457750487859200009,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(29,1457750487859200009,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(30,1457750487859200009,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(31,1457750487859200010,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(32,1457750487859200010,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(33,1457750487859200010,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(34,1457750487859200010,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(35,1457750487859200010,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(36,1457750487859200010,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(37,1457750487859200011,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(38,1457750487859200011,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(39,1457750487859200011,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(40,1457750487859200011,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(41,1457750487859200011,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(42,1457750487859200011,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(43,1457750487859200012,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(44,1457750487859200012,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(45,1457750487859200012,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(46,1457750487859200012,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(47,1457750487859200012,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(48,1457750487859200012,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(49,1457750487859200013,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(50,1457750487859200013,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(51,1457750487859200013,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(52,1457750487859200013,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(53,1457750487859200013,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(54,1457750487859200013,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(55,1457750487859200014,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(56,1457750487859200014,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(57,1457750487859200014,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(58,1457750487859200014,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(59,1457750487859200014,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(60,1457750487859200014,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(61,1457750487859200015,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(62,1457750487859200015,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(63,1457750487859200015,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(64,1457750487859200015,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(65,1457750487859200015,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(66,1457750487859200015,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(67,1457750487859200004,1457750487859200000,'wheel-show','2026-01-05',26000,1);
INSERT INTO "standings" VALUES(68,1457750487859200004,1457750487859200000,'wheel-show','2026-01',26000,1);
INSERT INTO "standings" VALUES(69,1457750487859200004,1457750487859200000,'wheel-show','all',26000,1);
INSERT INTO "standings" VALUES(70,1457750487859200003,1457750487859200000,'wheel-show','2026-01-05',0,1);
INSERT INTO "standings" VALUES(71,1457750487859200003,1457750487859200000,'wheel-show','2026-01',0,1);
INSERT INTO "standings" VALUES(72,1457750487859200003,1457750487859200000,'wheel-show','all',0,1);
INSERT INTO "standings" VALUES(73,1457750487859200005,1457750487859200000,'lingo-show','2026-01-26',1,1);
INSERT INTO "standings" VALUES(74,1457750487859200005,1457750487859200000,'lingo-show','2026-02',1,1);
INSERT INTO "standings" VALUES(75,1457750487859200005,1457750487859200000,'lingo-show','all',1,1);
INSERT INTO "standings" VALUES(76,1457750487859200005,1457750487859200000,'all','2026-01-26',1,1);
INSERT INTO "standings" VALUES(77,1457750487859200005,1457750487859200000,'all','2026-02',2,2);
INSERT INTO "standings" VALUES(78,1457750487859200006,1457750487859200000,'lingo-show','2026-01-26',0,1);
INSERT INTO "standings" VALUES(79,1457750487859200006,1457750487859200000,'lingo-show','2026-02',0,1);
INSERT INTO "standings" VALUES(80,1457750487859200006,1457750487859200000,'lingo-show','all',0,1);
INSERT INTO "standings" VALUES(81,1457750487859200006,1457750487859200000,'all','2026-01-26',1,3);
INSERT INTO "standings" VALUES(82,1457750487859200006,1457750487859200000,'all','2026-02',1,3);
INSERT INTO "standings" VALUES(83,1457750487859200006,1457750487859200000,'wheel','2026-01-26',1,1);
INSERT INTO "standings" VALUES(84,1457750487859200006,1457750487859200000,'wheel','2026-02',1,1);
INSERT INTO "standings" VALUES(85,1457750487859200006,1457750487859200000,'wheel','all',1,1);
INSERT INTO "standings" VALUES(86,1457750487859200003,1457750487859200000,'wheel','2026-01-26',0,1);
INSERT INTO "standings" VALUES(87,1457750487859200003,1457750487859200000,'wheel','2026-02',0,1);
INSERT INTO "standings" VALUES(88,1457750487859200003,1457750487859200000,'wheel','all',0,1);
INSERT INTO "standings" VALUES(89,1457750487859200003,1457750487859200000,'all','2026-01-26',0,1);
INSERT INTO "standings" VALUES(90,1457750487859200003,1457750487859200000,'all','2026-02',2,4);
INSERT INTO "standings" VALUES(91,1457750487859200006,1457750487859200000,'daily','2026-01-26',0,1);
INSERT INTO "standings" VALUES(92,1457750487859200006,1457750487859200000,'daily','2026-02',0,1);
INSERT INTO "standings" VALUES(93,1457750487859200006,1457750487859200000,'daily','all',0,1);
INSERT INTO "standings" VALUES(94,1457750487859200003,1457750487859200000,'daily','2026-02-02',9,2);
INSERT INTO "standings" VALUES(95,1457750487859200003,1457750487859200000,'daily','2026-02',9,2);
INSERT INTO "standings" VALUES(96,1457750487859200003,1457750487859200000,'daily','all',9,2);
INSERT INTO "standings" VALUES(97,1457750487859200003,1457750487859200000,'all','2026-02-02',2,3);
INSERT INTO "standings" VALUES(98,1457750487859200005,1457750487859200000,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(99,1457750487859200005,1457750487859200000,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(100,1457750487859200005,1457750487859200000,'daily','all',6,1);
INSERT INTO "standings" VALUES(101,1457750487859200005,1457750487859200000,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(102,1457750487859200003,NULL,'lingo','2026-02-02',1,1);
INSERT INTO "standings" VALUES(103,1457750487859200003,NULL,'lingo','2026-02',1,1);
INSERT INTO "standings" VALUES(104,1457750487859200003,NULL,'lingo','all',1,1);
INSERT INTO "standings" VALUES(105,1457750487859200003,NULL,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(106,1457750487859200003,NULL,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(107,1457750487859200003,NULL,'all','all',1,1);
INSERT INTO "standings" VALUES(108,1457750487859200003,1457750487859200000,'lingo','2026-02-02',0,1);
INSERT INTO "standings" VALUES(109,1457750487859200003,1457750487859200000,'lingo','2026-02',0,1);
INSERT INTO "standings" VALUES(110,1457750487859200004,1457750487859200000,'lingo','2026-02-02',1,1);
INSERT INTO "standings" VALUES(111,1457750487859200004,1457750487859200000,'lingo','2026-02',1,1);
INSERT INTO "standings" VALUES(112,1457750487859200004,1457750487859200000,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(113,1457750487859200004,1457750487859200000,'all','2026-02',1,1);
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
INSERT INTO "stumpers" VALUES(1,1457750487859200003,1457750487859200000,'wheel-stumpers','2026-01-05',10,'jazz',1);
INSERT INTO "stumpers" VALUES(2,1457750487859200003,1457750487859200000,'wheel-stumpers','2026-01',10,'jazz',1);
INSERT INTO "stumpers" VALUES(3,1457750487859200003,1457750487859200000,'wheel-stumpers','all',10,'jazz',1);
INSERT INTO "stumpers" VALUES(4,1457750487859200004,1457750487859200000,'wheel-stumpers','2026-01-05',10,'jazz',0);
INSERT INTO "stumpers" VALUES(5,1457750487859200004,1457750487859200000,'wheel-stumpers','2026-01',10,'jazz',0);
INSERT INTO "stumpers" VALUES(6,1457750487859200004,1457750487859200000,'wheel-stumpers','all',10,'jazz',0);
INSERT INTO "stumpers" VALUES(7,1457750487859200005,1457750487859200000,'lingo-stumpers','2026-01-26',5,'fuzzy',1);
INSERT INTO "stumpers" VALUES(8,1457750487859200005,1457750487859200000,'lingo-stumpers','2026-02',5,'fuzzy',1);
INSERT INTO "stumpers" VALUES(9,1457750487859200005,1457750487859200000,'lingo-stumpers','all',5,'fuzzy',1);
INSERT INTO "stumpers" VALUES(10,1457750487859200006,1457750487859200000,'wheel-stumpers','2026-02-02',8,'quiz',1);
INSERT INTO "stumpers" VALUES(11,1457750487859200006,1457750487859200000,'wheel-stumpers','2026-02',8,'quiz',1);
INSERT INTO "stumpers" VALUES(12,1457750487859200006,1457750487859200000,'wheel-stumpers','all',8,'quiz',1);
INSERT INTO "stumpers" VALUES(13,1457750487859200004,1457750487859200000,'lingo-stumpers','2026-02-02',4,'mummy',1);
INSERT INTO "stumpers" VALUES(14,1457750487859200004,1457750487859200000,'lingo-stumpers','2026-02',4,'mummy',1);
INSERT INTO "stumpers" VALUES(15,1457750487859200004,1457750487859200000,'lingo-stumpers','all',4,'mummy',1);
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
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'lingo',2,1,0,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'all',6,3,0,2,0,0,1,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'lingo',2,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'all',3,2,2,2,26000,26000,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'lingo',2,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'all',4,3,3,3,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'all',4,1,0,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200012,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200012,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200013,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200013,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200014,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200014,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200015,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200015,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'wheel-show',1,1,1,1,26000,26000,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'wheel-show',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'challenge',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'challenge',2,1,0,1,0,0,2,1);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'lingo-show',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'lingo-show',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'wheel',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'wheel',1,0,0,0,0,0,1,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'challenge',1,0,0,0,0,0,1,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'daily',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'daily',2,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,NULL,'lingo',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,NULL,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'challenge',1,1,1,1,0,0,1,1);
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
INSERT INTO "waiting_challenges" VALUES(8,1457750487859200004,1457750487859200000,1457750487859200029,'lingo','normal',NULL,1770220825.5);
INSERT INTO "waiting_challenges" VALUES(9,1457750487859200006,1457750487859200000,1457750487859200029,'wheel','best',NULL,1770220825.5);
INSERT INTO "waiting_challenges" VALUES(10,1457750487859200006,1457750487859200000,1457750487859200029,'wheel','best','zorblat',1770220825.5);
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
CREATE INDEX daily_words_to_post ON daily_words (guild_id) WHERE NOT posted;
CREATE INDEX daily_plays_by_day ON daily_plays (guild_id, day);
CREATE INDEX moves_by_player ON moves (player_id) WHERE player_id > 0;
CREATE INDEX results_by_player ON results (player_id);
CREATE INDEX totals_by_guild ON totals (guild_id);
CREATE INDEX lingo_wins_by_guild ON lingo_wins (guild_id);
CREATE INDEX standings_in_order ON standings (venue, board, period, score DESC);
CREATE INDEX standings_by_guild ON standings (guild_id);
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
CREATE VIEW next_move AS
SELECT moves.*, due_at, state FROM moves, games WHERE FALSE;
CREATE TRIGGER next_move_is_made INSTEAD OF INSERT ON next_move
BEGIN
    UPDATE games SET version = NEW.version, due_at = NEW.due_at, state = NEW.state
    WHERE id = NEW.game_id;
    INSERT INTO moves (game_id, version, player_id, cause_id, action, text, made_at)
    VALUES (
        NEW.game_id, NEW.version, NEW.player_id, NEW.cause_id, NEW.action, NEW.text, NEW.made_at
    );
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('packs',2);
INSERT INTO "sqlite_sequence" VALUES('games',31);
INSERT INTO "sqlite_sequence" VALUES('waiting_challenges',10);
COMMIT;
