-- A database as release ee6e067 left it. Never edit it.
PRAGMA application_id = 2003792484;
PRAGMA user_version = 15;
BEGIN TRANSACTION;
CREATE TABLE audiences (
    game_id   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    audience  TEXT NOT NULL,
    member_id INTEGER
);
INSERT INTO "audiences" VALUES(1,'channel',NULL);
INSERT INTO "audiences" VALUES(2,'channel',NULL);
INSERT INTO "audiences" VALUES(3,'channel',NULL);
INSERT INTO "audiences" VALUES(4,'channel',NULL);
INSERT INTO "audiences" VALUES(5,'channel',NULL);
INSERT INTO "audiences" VALUES(6,'channel',NULL);
INSERT INTO "audiences" VALUES(7,'channel',NULL);
INSERT INTO "audiences" VALUES(8,'member',1457750487859200006);
INSERT INTO "audiences" VALUES(9,'channel',NULL);
INSERT INTO "audiences" VALUES(10,'channel',NULL);
INSERT INTO "audiences" VALUES(11,'channel',NULL);
INSERT INTO "audiences" VALUES(12,'member',1457750487859200003);
INSERT INTO "audiences" VALUES(13,'member',1457750487859200005);
INSERT INTO "audiences" VALUES(14,'member',1457750487859200004);
INSERT INTO "audiences" VALUES(15,'member',1457750487859200003);
INSERT INTO "audiences" VALUES(16,'channel',NULL);
INSERT INTO "audiences" VALUES(17,'member',1457750487859200015);
INSERT INTO "audiences" VALUES(18,'member',1457750487859200003);
INSERT INTO "audiences" VALUES(19,'member',1457750487859200004);
INSERT INTO "audiences" VALUES(20,'channel',NULL);
INSERT INTO "audiences" VALUES(21,'channel',NULL);
INSERT INTO "audiences" VALUES(22,'channel',NULL);
INSERT INTO "audiences" VALUES(23,'channel',NULL);
INSERT INTO "audiences" VALUES(24,'channel',NULL);
INSERT INTO "audiences" VALUES(25,'member',1457750487859200049);
INSERT INTO "audiences" VALUES(26,'member',1457750487859200050);
INSERT INTO "audiences" VALUES(27,'member',1457750487859200051);
INSERT INTO "audiences" VALUES(28,'member',1457750487859200052);
INSERT INTO "audiences" VALUES(29,'member',1457750487859200053);
INSERT INTO "audiences" VALUES(30,'member',1457750487859200054);
INSERT INTO "audiences" VALUES(31,'member',1457750487859200055);
INSERT INTO "audiences" VALUES(32,'member',1457750487859200056);
INSERT INTO "audiences" VALUES(33,'member',1457750487859200057);
INSERT INTO "audiences" VALUES(34,'member',1457750487859200058);
INSERT INTO "audiences" VALUES(35,'member',1457750487859200059);
INSERT INTO "audiences" VALUES(36,'member',1457750487859200060);
INSERT INTO "audiences" VALUES(37,'member',1457750487859200061);
INSERT INTO "audiences" VALUES(38,'member',1457750487859200048);
INSERT INTO "audiences" VALUES(39,'member',1457750487859200049);
INSERT INTO "audiences" VALUES(40,'channel',NULL);
INSERT INTO "audiences" VALUES(41,'channel',NULL);
INSERT INTO "audiences" VALUES(42,'channel',NULL);
INSERT INTO "audiences" VALUES(43,'channel',NULL);
INSERT INTO "audiences" VALUES(44,'channel',NULL);
INSERT INTO "audiences" VALUES(45,'member',1457750487859200011);
INSERT INTO "audiences" VALUES(46,'group',NULL);
INSERT INTO "audiences" VALUES(47,'channel',NULL);
INSERT INTO "audiences" VALUES(48,'member',1457750487859200013);
INSERT INTO "audiences" VALUES(49,'channel',NULL);
INSERT INTO "audiences" VALUES(50,'channel',NULL);
INSERT INTO "audiences" VALUES(51,'channel',NULL);
INSERT INTO "audiences" VALUES(52,'channel',NULL);
INSERT INTO "audiences" VALUES(53,'channel',NULL);
INSERT INTO "audiences" VALUES(54,'channel',NULL);
INSERT INTO "audiences" VALUES(55,'channel',NULL);
INSERT INTO "audiences" VALUES(56,'channel',NULL);
INSERT INTO "audiences" VALUES(57,'channel',NULL);
INSERT INTO "audiences" VALUES(58,'channel',NULL);
INSERT INTO "audiences" VALUES(59,'channel',NULL);
INSERT INTO "audiences" VALUES(60,'channel',NULL);
INSERT INTO "audiences" VALUES(61,'channel',NULL);
INSERT INTO "audiences" VALUES(62,'channel',NULL);
INSERT INTO "audiences" VALUES(63,'channel',NULL);
INSERT INTO "audiences" VALUES(64,'member',1457750487859200003);
INSERT INTO "audiences" VALUES(65,'channel',NULL);
INSERT INTO "audiences" VALUES(66,'channel',NULL);
INSERT INTO "audiences" VALUES(67,'channel',NULL);
INSERT INTO "audiences" VALUES(68,'channel',NULL);
INSERT INTO "audiences" VALUES(69,'channel',NULL);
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
    final            INTEGER NOT NULL DEFAULT FALSE, shown_deadline REAL, foot_id INTEGER, ping_id INTEGER, ping_token TEXT, ping_token_expires_at REAL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "boards" VALUES(1,0,1457750492892364825,NULL,NULL,22,12,1,NULL,1457750492892364876,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(2,0,1457750492892364881,NULL,NULL,8,0,1,NULL,1457750492892364881,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(3,0,1457750492892364903,NULL,NULL,13,0,1,NULL,1457750492892364903,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(4,0,1457750579714457605,NULL,NULL,13,0,1,NULL,1457750579714457605,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(5,0,1467534960230400001,NULL,NULL,16,4,1,NULL,1467534960230400045,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(6,0,1467534960230400050,NULL,NULL,3,0,1,NULL,1467534960230400050,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(7,0,1467534960230400065,NULL,NULL,5,0,1,NULL,1467534960230400065,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(8,1457750487859200006,1467534991687680002,NULL,NULL,6,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(9,0,1467534991687680024,NULL,NULL,4,1,1,NULL,1467534991687680024,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(9,1457750487859200009,1467534991687680033,NULL,NULL,4,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(9,1457750487859200010,1467534991687680030,NULL,NULL,4,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(10,0,1467534991687680035,NULL,NULL,4,1,1,NULL,1467534991687680035,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(10,1457750487859200009,1467534991687680043,NULL,NULL,4,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(10,1457750487859200011,1467534991687680041,NULL,NULL,4,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(11,0,1467534991687680045,NULL,NULL,7,1,1,NULL,1467534991687680045,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(11,1457750487859200009,1467535054602240004,NULL,NULL,7,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(11,1457750487859200010,1467535054602240002,NULL,NULL,7,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(12,1457750487859200003,1468335233433600001,NULL,NULL,3,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(13,1457750487859200005,1468335233433600010,NULL,NULL,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(14,1457750487859200004,1468335233433600016,NULL,NULL,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(15,0,1468335233433600020,NULL,NULL,1,0,1,NULL,1468335233433600020,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(16,0,1468335233433600024,NULL,NULL,1,0,1,NULL,1468335233433600024,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(17,0,1468335233433600033,NULL,NULL,13,0,1,NULL,1468335233433600033,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(18,1457750487859200003,1468622123827200001,'simcord_interaction_1468622123827200006',1770218040.0,2,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(19,1457750487859200004,1468622123827200013,'simcord_interaction_1468622123827200015',1770218040.0,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(20,0,1468622123827200017,'simcord_interaction_1468622123827200016',1770218040.0,3,2,1,NULL,1468622123827200021,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(21,0,1468622123827200030,'simcord_interaction_1468622123827200029',1770218040.0,12,0,1,NULL,1468622123827200030,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(22,0,1468622199324672006,'simcord_interaction_1468622199324672005',1770218058.0,4,0,1,NULL,1468622199324672006,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(23,0,1468622224490496001,'simcord_interaction_1468622224490496000',1770218064.0,2,1,1,NULL,1468622224490496005,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(24,0,1468622224490496011,'simcord_interaction_1468622224490496010',1770218064.0,1,0,1,NULL,1468622224490496011,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(25,1457750487859200049,1468622224490496018,'simcord_interaction_1468622224490496022',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(26,1457750487859200050,1468622224490496025,'simcord_interaction_1468622224490496028',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(27,1457750487859200051,1468622224490496031,'simcord_interaction_1468622224490496034',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(28,1457750487859200052,1468622224490496037,'simcord_interaction_1468622224490496040',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(29,1457750487859200053,1468622224490496043,'simcord_interaction_1468622224490496046',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(30,1457750487859200054,1468622224490496049,'simcord_interaction_1468622224490496052',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(31,1457750487859200055,1468622224490496055,'simcord_interaction_1468622224490496058',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(32,1457750487859200056,1468622224490496061,'simcord_interaction_1468622224490496064',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(33,1457750487859200057,1468622224490496067,'simcord_interaction_1468622224490496070',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(34,1457750487859200058,1468622224490496073,'simcord_interaction_1468622224490496076',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(35,1457750487859200059,1468622224490496079,'simcord_interaction_1468622224490496082',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(36,1457750487859200060,1468622224490496085,'simcord_interaction_1468622224490496088',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(37,1457750487859200061,1468622224490496091,'simcord_interaction_1468622224490496094',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(38,1457750487859200048,1468622224490496097,'simcord_interaction_1468622224490496100',1770218064.0,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(39,1457750487859200049,1468622224490496103,'simcord_interaction_1468622224490496106',1770218064.0,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(40,0,1468622287405056002,'simcord_interaction_1468622287405056001',1770218079.0,7,1,0,1770217269.0,1468622287405056002,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(40,1457750487859200009,1468622354513920004,'simcord_interaction_1468622354513920003',1770218095.0,7,0,0,1770303655.0,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(40,1457750487859200010,1468622354513920001,'simcord_interaction_1468622354513920000',1770218095.0,6,0,0,1770303655.0,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(41,0,1468622354513920007,'simcord_interaction_1468622354513920006',1770218095.0,4,1,0,1770217270.0,1468622354513920007,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(41,1457750487859200011,1468622354513920013,'simcord_interaction_1468622354513920012',1770218095.0,4,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(41,1457750487859200012,1468622354513920016,'simcord_interaction_1468622354513920015',1770218095.0,4,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(42,0,1468622354513920018,'simcord_interaction_1468622354513920017',1770218095.0,1,0,0,1770217315.0,1468622354513920018,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(43,0,1468622354513920022,'simcord_interaction_1468622354513920021',1770218095.0,3,1,0,1770217270.0,1468622362902528002,1468622362902528002,'simcord_interaction_1468622354513920021',1770218095.0);
INSERT INTO "boards" VALUES(43,1457750487859200009,1468622354513920028,'simcord_interaction_1468622354513920027',1770218095.0,3,0,0,1770303655.0,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(44,0,1468622354513920031,'simcord_interaction_1468622354513920030',1770218095.0,2,1,0,1770217258.0,1468622362902528003,1468622362902528003,'simcord_interaction_1468622354513920030',1770218095.0);
INSERT INTO "boards" VALUES(45,1457750487859200011,1468622362902528006,'simcord_interaction_1468622362902528012',1770218097.0,2,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(46,0,1468622362902528024,'simcord_interaction_1468622362902528023',1770218097.0,2,2,0,1770217377.0,1468622362902528026,1468622362902528026,'simcord_interaction_1468622362902528023',1770218097.0);
INSERT INTO "boards" VALUES(47,0,1468622362902528032,'simcord_interaction_1468622362902528031',1770218097.0,2,0,0,1770217377.0,1468622362902528032,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(48,0,1468622362902528037,'simcord_interaction_1468622362902528036',1770218097.0,0,0,0,NULL,1468622362902528037,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(49,0,1468622362902528040,'simcord_interaction_1468622362902528039',1770218097.0,2,2,0,1770217377.0,1468622362902528047,1468622362902528047,'simcord_interaction_1468622362902528045',1770218097.0);
INSERT INTO "boards" VALUES(50,0,1468622362902528049,'simcord_interaction_1468622362902528048',1770218097.0,2,0,0,1770217377.0,1468622362902528049,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(51,0,1468622362902528056,'simcord_interaction_1468622362902528055',1770218097.0,1,0,0,NULL,1468622362902528056,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(52,0,1468622362902528060,'simcord_interaction_1468622362902528059',1770218097.0,1,0,0,NULL,1468622362902528060,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(53,0,1468622362902528070,'simcord_interaction_1468622362902528069',1770218097.0,1,0,0,1770217260.0,1468622362902528070,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(54,0,1468622362902528077,'simcord_interaction_1468622362902528076',1770218097.0,1,0,0,1770217260.0,1468622362902528077,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(55,0,1468622369193984002,'simcord_interaction_1468622369193984001',1770218098.5,2,2,0,1770217558.5,1468622369193984006,1468622369193984006,'simcord_interaction_1468622369193984005',1770218098.5);
INSERT INTO "boards" VALUES(56,0,1468622369193984008,'simcord_interaction_1468622369193984007',1770218098.5,3,0,0,1770217558.5,1468622369193984008,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(57,0,1468622369193984016,'simcord_interaction_1468622369193984015',1770218098.5,3,0,0,1770217558.5,1468622369193984016,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(58,0,1468622369193984024,'simcord_interaction_1468622369193984023',1770218098.5,3,1,0,1770217558.5,1468622369193984030,1468622369193984030,'simcord_interaction_1468622369193984029',1770218098.5);
INSERT INTO "boards" VALUES(59,0,1468622369193984032,'simcord_interaction_1468622369193984031',1770218098.5,0,0,0,NULL,1468622369193984032,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(60,0,1468622369193984034,'simcord_interaction_1468622369193984033',1770218098.5,1,0,0,NULL,1468622369193984034,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(61,0,1468622369193984039,'simcord_interaction_1468622369193984038',1770218098.5,1,0,0,NULL,1468622369193984039,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(62,0,1468622369193984045,'simcord_interaction_1468622369193984044',1770218098.5,0,0,0,NULL,1468622369193984045,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(63,0,1468622369193984048,'simcord_interaction_1468622369193984047',1770218098.5,0,0,0,NULL,1468622369193984048,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(64,0,1468622369193984051,'simcord_interaction_1468622369193984050',1770218098.5,1,0,0,NULL,1468622369193984051,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(65,0,1468622369193984055,'simcord_interaction_1468622369193984054',1770218098.5,0,0,0,NULL,1468622369193984055,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(66,0,1468622369193984058,'simcord_interaction_1468622369193984057',1770218098.5,1,0,0,NULL,1468622369193984058,NULL,NULL,NULL);
INSERT INTO "boards" VALUES(67,0,1468622369193984062,'simcord_interaction_1468622369193984061',1770218098.5,0,1,0,1770217558.5,1468622369193984064,1468622369193984064,'simcord_interaction_1468622369193984061',1770218098.5);
INSERT INTO "boards" VALUES(68,0,1468622369193984067,'simcord_interaction_1468622369193984066',1770218098.5,6,1,0,NULL,1468622369193984071,1468622369193984071,'simcord_interaction_1468622369193984070',1770218098.5);
INSERT INTO "boards" VALUES(69,0,1468622369193984121,'simcord_interaction_1468622369193984120',1770218098.5,2,0,1,NULL,1468622369193984121,NULL,NULL,NULL);
CREATE TABLE carried_players (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL,
    series_wins INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "carried_players" VALUES(67,1457750487859200013,1);
INSERT INTO "carried_players" VALUES(67,1457750487859200014,0);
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
INSERT INTO "daily_cards" VALUES(1,1457750487859200000,'2026-02-01',1457750487859200038,'channel',NULL,1,1467534991687680004,7,7);
INSERT INTO "daily_cards" VALUES(2,1457750487859200000,'2026-02-03',1457750487859200038,'channel',NULL,1,1468335233433600002,8,8);
INSERT INTO "daily_cards" VALUES(3,1457750487859200000,'2026-02-04',1457750487859200038,'channel',NULL,1,1468622123827200002,5,5);
INSERT INTO "daily_cards" VALUES(4,1457750487859200000,'2026-02-04',1457750487859200036,'channel',NULL,0,1468622123827200008,2,2);
INSERT INTO "daily_cards" VALUES(5,1457750487859200042,'2026-02-04',1457750487859200066,'channel',NULL,1,1468622224490496020,30,30);
INSERT INTO "daily_cards" VALUES(6,-1457750487859200040,'2026-02-04',1457750487859200040,'group',NULL,1,1468622362902528005,3,1);
CREATE TABLE daily_channels (
    player_id  INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "daily_channels" VALUES(1457750487859200003,1457750487859200000,1457750487859200036);
INSERT INTO "daily_channels" VALUES(1457750487859200004,1457750487859200000,1457750487859200037);
INSERT INTO "daily_channels" VALUES(1457750487859200005,1457750487859200000,1457750487859200036);
INSERT INTO "daily_channels" VALUES(1457750487859200006,1457750487859200000,1457750487859200036);
INSERT INTO "daily_channels" VALUES(1457750487859200011,-1457750487859200040,1457750487859200040);
INSERT INTO "daily_channels" VALUES(1457750487859200048,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200049,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200050,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200051,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200052,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200053,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200054,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200055,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200056,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200057,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200058,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200059,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200060,1457750487859200042,1457750487859200066);
INSERT INTO "daily_channels" VALUES(1457750487859200061,1457750487859200042,1457750487859200066);
CREATE TABLE daily_computer (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    guesses  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
CREATE TABLE daily_languages (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    language TEXT NOT NULL
);
INSERT INTO "daily_languages" VALUES(25,'es');
INSERT INTO "daily_languages" VALUES(26,'es');
INSERT INTO "daily_languages" VALUES(27,'es');
INSERT INTO "daily_languages" VALUES(28,'es');
INSERT INTO "daily_languages" VALUES(29,'es');
INSERT INTO "daily_languages" VALUES(30,'es');
INSERT INTO "daily_languages" VALUES(31,'es');
INSERT INTO "daily_languages" VALUES(32,'es');
INSERT INTO "daily_languages" VALUES(33,'es');
INSERT INTO "daily_languages" VALUES(34,'es');
INSERT INTO "daily_languages" VALUES(35,'es');
INSERT INTO "daily_languages" VALUES(36,'es');
INSERT INTO "daily_languages" VALUES(37,'es');
INSERT INTO "daily_languages" VALUES(38,'es');
INSERT INTO "daily_languages" VALUES(39,'fr');
CREATE TABLE daily_packs (
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    language  TEXT NOT NULL DEFAULT 'en',
    pack_id   INTEGER NOT NULL,
    pack_name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
INSERT INTO "daily_packs" VALUES(1457750487859200042,'2026-02-04','es',3,'cosas');
CREATE TABLE daily_plays (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,
    game_id   INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player_id, guild_id, day, game_id)
) WITHOUT ROWID;
INSERT INTO "daily_plays" VALUES(1457750487859200011,-1457750487859200040,'2026-02-04',45);
INSERT INTO "daily_plays" VALUES(1457750487859200006,1457750487859200000,'2026-02-01',8);
INSERT INTO "daily_plays" VALUES(1457750487859200003,1457750487859200000,'2026-02-03',12);
INSERT INTO "daily_plays" VALUES(1457750487859200004,1457750487859200000,'2026-02-03',14);
INSERT INTO "daily_plays" VALUES(1457750487859200005,1457750487859200000,'2026-02-03',13);
INSERT INTO "daily_plays" VALUES(1457750487859200003,1457750487859200000,'2026-02-04',18);
INSERT INTO "daily_plays" VALUES(1457750487859200004,1457750487859200000,'2026-02-04',19);
INSERT INTO "daily_plays" VALUES(1457750487859200048,1457750487859200042,'2026-02-04',38);
INSERT INTO "daily_plays" VALUES(1457750487859200049,1457750487859200042,'2026-02-04',25);
INSERT INTO "daily_plays" VALUES(1457750487859200049,1457750487859200042,'2026-02-04',39);
INSERT INTO "daily_plays" VALUES(1457750487859200050,1457750487859200042,'2026-02-04',26);
INSERT INTO "daily_plays" VALUES(1457750487859200051,1457750487859200042,'2026-02-04',27);
INSERT INTO "daily_plays" VALUES(1457750487859200052,1457750487859200042,'2026-02-04',28);
INSERT INTO "daily_plays" VALUES(1457750487859200053,1457750487859200042,'2026-02-04',29);
INSERT INTO "daily_plays" VALUES(1457750487859200054,1457750487859200042,'2026-02-04',30);
INSERT INTO "daily_plays" VALUES(1457750487859200055,1457750487859200042,'2026-02-04',31);
INSERT INTO "daily_plays" VALUES(1457750487859200056,1457750487859200042,'2026-02-04',32);
INSERT INTO "daily_plays" VALUES(1457750487859200057,1457750487859200042,'2026-02-04',33);
INSERT INTO "daily_plays" VALUES(1457750487859200058,1457750487859200042,'2026-02-04',34);
INSERT INTO "daily_plays" VALUES(1457750487859200059,1457750487859200042,'2026-02-04',35);
INSERT INTO "daily_plays" VALUES(1457750487859200060,1457750487859200042,'2026-02-04',36);
INSERT INTO "daily_plays" VALUES(1457750487859200061,1457750487859200042,'2026-02-04',37);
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
INSERT INTO "daily_reminders" VALUES(1457750487859200003,1457750487859200000,9,'2026-02-05',1770300000.0,NULL,0,NULL,NULL);
INSERT INTO "daily_reminders" VALUES(1457750487859200047,1457750487859200042,12,'2026-02-05',1770289200.0,'2026-02-04',1,NULL,1457750487859200071);
CREATE TABLE daily_shares (
    card_id   INTEGER NOT NULL REFERENCES daily_cards ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (card_id, player_id)
) WITHOUT ROWID;
INSERT INTO "daily_shares" VALUES(4,1457750487859200003);
CREATE TABLE daily_weeks (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_weeks" VALUES(1457750487859200000,'2026-02-08');
CREATE TABLE daily_words (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    word     TEXT NOT NULL,
    -- Whether the day's results have been posted, or never will be.
    posted   INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, day, language)
) WITHOUT ROWID;
INSERT INTO "daily_words" VALUES(-1457750487859200040,'2026-02-04','en','cloth',0);
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-01','en','class',1);
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-03','en','child',1);
INSERT INTO "daily_words" VALUES(1457750487859200000,'2026-02-04','en','kitty',0);
INSERT INTO "daily_words" VALUES(1457750487859200042,'2026-02-04','es','niñez',0);
INSERT INTO "daily_words" VALUES(1457750487859200042,'2026-02-04','fr','gerbe',0);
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
    unused_message_id      INTEGER,
    unused_shown_version   INTEGER NOT NULL DEFAULT -1,
    unused_shown_handovers INTEGER NOT NULL DEFAULT 0,
    -- The engine's Game, as JSON.
    state           TEXT NOT NULL
);
INSERT INTO "games" VALUES(1,1457750487859200000,1457750487859200036,22,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":20,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"chafe"},"given":"c____","attempts":[{"player":1457750487859200003,"word":"fjord","given":"c____"},{"player":1457750487859200004,"word":"nymph","given":"c____"},{"player":1457750487859200005,"word":"waltz","given":"c____"},{"player":1457750487859200006,"word":"gawky","given":"c____"},{"player":1457750487859200009,"word":"vixen","given":"c____"},{"player":1457750487859200010,"word":"crane","given":"c____"},{"player":1457750487859200011,"word":"sloth","given":"c____"},{"player":1457750487859200012,"word":"crumb","given":"c____"},{"player":1457750487859200013,"word":"spoil","given":"c____"},{"player":1457750487859200014,"word":"dumpy","given":"c____"},{"player":1457750487859200015,"word":"fight","given":"c____"},{"player":1457750487859200003,"word":"chafe","given":"c____"}],"limit":20,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200005,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200006,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200010,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200012,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200015,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-01-06T15:00:01.200000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":12,"handovers":12,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200010,"text":"crane","count":0,"amount":0},{"what":"guessed","player":1457750487859200011,"text":"sloth","count":0,"amount":0},{"what":"guessed","player":1457750487859200012,"text":"crumb","count":0,"amount":0},{"what":"guessed","player":1457750487859200013,"text":"spoil","count":0,"amount":0},{"what":"guessed","player":1457750487859200014,"text":"dumpy","count":0,"amount":0},{"what":"guessed","player":1457750487859200015,"text":"fight","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"chafe","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003,1457750487859200004,1457750487859200005,1457750487859200006,1457750487859200009,1457750487859200010,1457750487859200011,1457750487859200012,1457750487859200013,1457750487859200014,1457750487859200015],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(2,1457750487859200000,1457750487859200036,8,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"pitching a tent"},"guesses":"rstlnecdma","wrong_solutions":[],"solved":true},"round":2,"stage":"bonus_solve","stake":0,"purses":{},"contenders":[1457750487859200004],"stalled":0,"picks":"cdma","language":"en","calls":[{"player":1457750487859200004,"text":"cdma","after":6,"is_solution":false},{"player":1457750487859200004,"text":"pitching a tent","after":10,"is_solution":true}],"puzzles":[{"phrase":"unsung hero","category":"People","spelling":""},{"phrase":"pitching a tent","category":"What Are You Doing?","spelling":""},{"phrase":"safety pin","category":"Thing","spelling":""}],"rounds":1,"banks":{"1457750487859200004":26000},"opener":1457750487859200004,"before_opener":[],"type":"wheel_show","past":[{"board":{"secret":{"text":"unsung hero"},"guesses":"","wrong_solutions":[],"solved":true},"calls":[{"player":1457750487859200004,"text":"unsung hero","after":0,"is_solution":true}]}]},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200004},"idle_deadline":"2026-01-06T15:00:01.200000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200004],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":7,"handovers":0,"handed_to":null,"earlier":[{"what":"round_won","player":1457750487859200004,"text":"unsung hero","count":0,"amount":1000},{"what":"bonus_round","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"c","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"d","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"m","count":0,"amount":0},{"what":"bonus_letter","player":1457750487859200004,"text":"a","count":0,"amount":0}],"latest":[{"what":"bonus_won","player":1457750487859200004,"text":"","count":0,"amount":25000}],"chosen":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":1,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200004],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(3,1457750487859200000,1457750487859200036,13,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"jazz"},"guesses":"ealrsntwmbkzj","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"l","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"n","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"w","how":"letter"},{"player":-1,"text":"m","how":"letter"},{"player":-1,"text":"b","how":"letter"},{"player":-1,"text":"k","how":"letter"},{"player":-1,"text":"z","how":"letter"},{"player":-1,"text":"j","how":"letter"}],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-01-06T15:00:01.200000Z","picker":1457750487859200003,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":13,"handovers":0,"handed_to":null,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"w","count":0,"amount":0},{"what":"missed","player":-1,"text":"m","count":0,"amount":0},{"what":"missed","player":-1,"text":"b","count":0,"amount":0},{"what":"missed","player":-1,"text":"k","count":0,"amount":0},{"what":"hit","player":-1,"text":"z","count":2,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"j","count":1,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(4,1457750487859200000,1457750487859200036,13,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"jazz"},"guesses":"ealrsntwmbkzj","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"l","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"n","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"w","how":"letter"},{"player":-1,"text":"m","how":"letter"},{"player":-1,"text":"b","how":"letter"},{"player":-1,"text":"k","how":"letter"},{"player":-1,"text":"z","how":"letter"},{"player":-1,"text":"j","how":"letter"}],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-01-06T15:00:21.900000Z","picker":1457750487859200004,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":13,"handovers":0,"handed_to":null,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"w","count":0,"amount":0},{"what":"missed","player":-1,"text":"m","count":0,"amount":0},{"what":"missed","player":-1,"text":"b","count":0,"amount":0},{"what":"missed","player":-1,"text":"k","count":0,"amount":0},{"what":"hit","player":-1,"text":"z","count":2,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"j","count":1,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(5,1457750487859200000,1457750487859200036,16,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"words":[{"text":"moist"},{"text":"perky"},{"text":"dowry"},{"text":"glove"},{"text":"dorky"},{"text":"shaft"},{"text":"derby"},{"text":"stash"},{"text":"lorry"},{"text":"final"},{"text":"alive"},{"text":"jazzy"},{"text":"trash"},{"text":"youth"},{"text":"photo"}],"lingo":{"secret":{"text":"glove"},"given":"gl___","attempts":[{"player":1457750487859200006,"word":"fjord","given":"g____"},{"player":1457750487859200006,"word":"nymph","given":"g____"},{"player":1457750487859200006,"word":"waltz","given":"g____"},{"player":1457750487859200006,"word":"gawky","given":"g____"},{"player":1457750487859200006,"word":"vixen","given":"g____"},{"player":1457750487859200005,"word":"glove","given":"gl___"}],"limit":5,"hard":false,"type":"lingo","meaning":null},"cards":[{"numbers":[11,25,41,51,69,1,19,39,49,57,3,23,31,55,63,5,21,33,53,59,13,27,37,47,61],"covered":[3,13,21,25,33,39,47,51,57,63,69,1,11,41],"red_balls":5},{"numbers":[6,28,42,50,64,12,26,38,48,70,10,24,32,52,62,2,18,36,46,68,4,20,30,54,60],"covered":[6,10,24,28,30,38,46,54,68,70],"red_balls":7}],"word_number":4,"playing":0,"stealing":true,"solved":[4,0],"last_up":[1457750487859200005,1457750487859200006],"type":"lingo_show","past":[{"secret":{"text":"moist"},"given":"m____","attempts":[{"player":1457750487859200005,"word":"moist","given":"m____"}],"limit":5,"hard":false,"type":"lingo","meaning":null},{"secret":{"text":"perky"},"given":"pe___","attempts":[{"player":1457750487859200006,"word":"fjord","given":"p____"},{"player":1457750487859200006,"word":"nymph","given":"p____"},{"player":1457750487859200006,"word":"waltz","given":"p____"},{"player":1457750487859200006,"word":"gawky","given":"p____"},{"player":1457750487859200006,"word":"vixen","given":"p____"},{"player":1457750487859200005,"word":"perky","given":"pe___"}],"limit":5,"hard":false,"type":"lingo","meaning":null},{"secret":{"text":"dowry"},"given":"d____","attempts":[{"player":1457750487859200005,"word":"dowry","given":"d____"}],"limit":5,"hard":false,"type":"lingo","meaning":null}]},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200006,"team":1,"missed":0,"skill":null,"carried":false}],"current":1457750487859200005},"idle_deadline":"2026-02-02T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":15,"handovers":4,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200006,"text":"fjord","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"nymph","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"waltz","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gawky","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"vixen","count":0,"amount":0},{"what":"steal","player":null,"text":"l","count":0,"amount":0}],"latest":[{"what":"round_won","player":1457750487859200005,"text":"glove","count":0,"amount":0},{"what":"ball","player":null,"text":"","count":0,"amount":41}],"chosen":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200005,1457750487859200006],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(6,1457750487859200000,1457750487859200036,3,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":1,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200006,"contest":{"board":{"secret":{"text":"filmmaker"},"guesses":"","wrong_solutions":[],"solved":true},"calls":[{"player":1457750487859200006,"text":"filmmaker","how":"solution"}],"limit":8,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null,"carried":false},{"player":-1,"team":0,"missed":0,"skill":"normal","carried":false},{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200006},"idle_deadline":"2026-02-02T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200006],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":null,"movers":[1457750487859200006],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(7,1457750487859200000,1457750487859200036,5,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"fuzzy"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"},{"player":-1,"word":"colin","given":"_____"},{"player":-1,"word":"dogma","given":"_____"},{"player":-1,"word":"puffy","given":"_____"},{"player":-1,"word":"fuzzy","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-02T15:00:00Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":5,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0},{"what":"guessed","player":-1,"text":"colin","count":0,"amount":0},{"what":"guessed","player":-1,"text":"dogma","count":0,"amount":0},{"what":"guessed","player":-1,"text":"puffy","count":0,"amount":0}],"latest":[{"what":"guessed","player":-1,"text":"fuzzy","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(8,1457750487859200000,NULL,6,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200006,"contest":{"secret":{"text":"class"},"given":"_____","attempts":[{"player":1457750487859200006,"word":"fjord","given":"_____"},{"player":1457750487859200006,"word":"nymph","given":"_____"},{"player":1457750487859200006,"word":"waltz","given":"_____"},{"player":1457750487859200006,"word":"gawky","given":"_____"},{"player":1457750487859200006,"word":"vixen","given":"_____"},{"player":1457750487859200006,"word":"crumb","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200006},"idle_deadline":"2026-02-02T15:00:07.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"out_of_tries","winners":[],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":6,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200006,"text":"fjord","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"nymph","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"waltz","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gawky","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"vixen","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200006,"text":"crumb","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200006],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(9,1457750487859200000,1457750487859200036,4,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200009,"contest":{"secret":{"text":"elite"},"length":"PT3M","elapsed":"PT0S","entries":{"1457750487859200009":{"tries":["elite"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]},"1457750487859200010":{"tries":["elite"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]}},"computer_moves":{},"hurries":false,"over":true,"hard":false,"first_letter":true,"type":"lingo_race"},"seating":{"seats":[{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200010,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-02T15:00:07.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200009,1457750487859200010],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":3,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200010,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":{"kind":"lingo","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200010,1457750487859200009],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(10,1457750487859200000,1457750487859200036,4,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200009,"contest":{"secret":{"text":"wildlife photographer"},"length":"PT1M32S","elapsed":"PT0S","entries":{"1457750487859200009":{"tries":["wildlife photographer"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]},"1457750487859200011":{"tries":["wildlife photographer"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]}},"computer_moves":{},"hurries":false,"over":true,"category":"Occupation","order":"rgwtlhfiapde","type":"wheel_race"},"seating":{"seats":[{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-02T15:00:07.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200009,1457750487859200011],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":3,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200011,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":{"kind":"wheel","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200011,1457750487859200009],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(11,1457750487859200000,1457750487859200036,7,NULL,NULL,-1,0,'{"options":{"kind":"party","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":2,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":"mixed","language":"en"},"starter":1457750487859200009,"contest":{"race":{"secret":{"text":"obstacle course"},"length":"PT1M28.4S","elapsed":"PT0S","entries":{"1457750487859200009":{"tries":["obstacle course"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]},"1457750487859200010":{"tries":["obstacle course"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]}},"computer_moves":{},"hurries":true,"over":true,"category":"Fun & Games","order":"lteusabro","type":"wheel_race"},"upcoming":[],"round":2,"tallies":{"1457750487859200009":{"points":750,"solves":2,"fastest":"PT0S","fewest_guesses":1,"best_climb":0},"1457750487859200010":{"points":750,"solves":2,"fastest":"PT0S","fewest_guesses":1,"best_climb":0}},"climbs":{},"last_answer":{"text":"brisk"},"break_left":"PT15S","empty_rounds":0,"type":"party"},"seating":{"seats":[{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200010,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-02T15:00:22.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200009,1457750487859200010],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":6,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200010,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":null,"movers":[1457750487859200010,1457750487859200009],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(12,1457750487859200000,NULL,3,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"child"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200003,"word":"sloth","given":"_____"},{"player":1457750487859200003,"word":"child","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":3,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0},{"what":"guessed","player":1457750487859200003,"text":"sloth","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"child","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(13,1457750487859200000,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"child"},"given":"_____","attempts":[{"player":1457750487859200005,"word":"child","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200005},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200005,"text":"child","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200005],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(14,1457750487859200000,NULL,1,1770235200.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"secret":{"text":"child"},"given":"_____","attempts":[{"player":1457750487859200004,"word":"crane","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200004},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200004,"text":"crane","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200004],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(15,NULL,1457750487859200068,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"anime"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"anime","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200003,"text":"anime","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(16,1457750487859200000,1457750487859200036,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":1,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"zorbl"},"given":"z____","attempts":[{"player":1457750487859200005,"word":"zorbl","given":"z____"}],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200005},"idle_deadline":"2026-02-04T20:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200005],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200005,"text":"zorbl","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200005],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"words","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(17,NULL,1457750487859200072,13,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200015,"contest":{"board":{"secret":{"text":"jazz"},"guesses":"ealrsntwmbkzj","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"l","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"n","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"w","how":"letter"},{"player":-1,"text":"m","how":"letter"},{"player":-1,"text":"b","how":"letter"},{"player":-1,"text":"k","how":"letter"},{"player":-1,"text":"z","how":"letter"},{"player":-1,"text":"j","how":"letter"}],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-04T20:00:00Z","picker":1457750487859200015,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":13,"handovers":0,"handed_to":null,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"w","count":0,"amount":0},{"what":"missed","player":-1,"text":"m","count":0,"amount":0},{"what":"missed","player":-1,"text":"b","count":0,"amount":0},{"what":"missed","player":-1,"text":"k","count":0,"amount":0},{"what":"hit","player":-1,"text":"z","count":2,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"j","count":1,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(18,1457750487859200000,NULL,2,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"kitty"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200003,"word":"kitty","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200003],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":2,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"kitty","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(19,1457750487859200000,NULL,1,1770303600.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"secret":{"text":"kitty"},"given":"_____","attempts":[{"player":1457750487859200004,"word":"sloth","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200004,"text":"sloth","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200004],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(20,1457750487859200000,1457750487859200036,3,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":7,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"banal"},"given":"_____","attempts":[{"player":1457750487859200003,"word":"crane","given":"_____"},{"player":1457750487859200004,"word":"banal","given":"_____"}],"limit":7,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:00Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200004],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":2,"handovers":2,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200004,"text":"banal","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003,1457750487859200004],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(21,1457750487859200000,1457750487859200036,12,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200006,"contest":{"board":{"secret":{"text":"quiz"},"guesses":"eaoiptsrhuqz","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"},{"player":-1,"text":"a","how":"letter"},{"player":-1,"text":"o","how":"letter"},{"player":-1,"text":"i","how":"letter"},{"player":-1,"text":"p","how":"letter"},{"player":-1,"text":"t","how":"letter"},{"player":-1,"text":"s","how":"letter"},{"player":-1,"text":"r","how":"letter"},{"player":-1,"text":"h","how":"letter"},{"player":-1,"text":"u","how":"letter"},{"player":-1,"text":"q","how":"letter"},{"player":-1,"text":"z","how":"letter"}],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-05T15:00:00Z","picker":1457750487859200006,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":12,"handovers":0,"handed_to":null,"earlier":[{"what":"missed","player":-1,"text":"t","count":0,"amount":0},{"what":"missed","player":-1,"text":"s","count":0,"amount":0},{"what":"missed","player":-1,"text":"r","count":0,"amount":0},{"what":"missed","player":-1,"text":"h","count":0,"amount":0},{"what":"hit","player":-1,"text":"u","count":1,"amount":0},{"what":"hit","player":-1,"text":"q","count":1,"amount":0}],"latest":[{"what":"hit","player":-1,"text":"z","count":1,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(22,1457750487859200000,1457750487859200036,4,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"secret":{"text":"mummy"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"},{"player":-1,"word":"colin","given":"_____"},{"player":-1,"word":"dogma","given":"_____"},{"player":-1,"word":"mummy","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-05T15:00:18Z","picker":1457750487859200004,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[-1],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":4,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0},{"what":"guessed","player":-1,"text":"colin","count":0,"amount":0},{"what":"guessed","player":-1,"text":"dogma","count":0,"amount":0}],"latest":[{"what":"guessed","player":-1,"text":"mummy","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(23,1457750487859200000,1457750487859200030,2,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200013,"contest":{"secret":{"text":"lotus"},"given":"l____","attempts":[{"player":1457750487859200013,"word":"lotus","given":"l____"}],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200013},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200013],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200014,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200013,"text":"lotus","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200013],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(24,1457750487859200000,1457750487859200028,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200014,"contest":{"secret":{"text":"apple"},"given":"a____","attempts":[{"player":1457750487859200013,"word":"apple","given":"a____"}],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200013},"idle_deadline":"2026-02-05T15:00:24Z","picker":1457750487859200014,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200013],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200013,"text":"","count":0,"amount":0},{"what":"guessed","player":1457750487859200013,"text":"apple","count":0,"amount":0}],"chosen":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200013],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(25,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200049,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200049,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200049,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200049},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200049],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200049,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200049],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(26,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200050,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200050,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200050,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200050},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200050],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200050,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200050],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(27,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200051,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200051,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200051,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200051},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200051],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200051,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200051],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(28,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200052,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200052,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200052,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200052},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200052],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200052,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200052],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(29,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200053,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200053,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200053,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200053},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200053],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200053,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200053],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(30,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200054,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200054,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200054,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200054},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200054],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200054,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200054],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(31,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200055,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200055,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200055,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200055},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200055],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200055,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200055],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(32,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200056,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200056,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200056,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200056},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200056],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200056,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200056],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(33,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200057,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200057,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200057,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200057},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200057],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200057,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200057],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(34,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200058,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200058,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200058,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200058},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200058],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200058,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200058],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(35,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200059,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200059,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200059,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200059},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200059],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200059,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200059],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(36,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200060,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200060,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200060,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200060},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200060],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200060,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200060],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(37,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200061,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200061,"word":"niñez","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200061,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200061},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200061],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200061,"text":"niñez","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200061],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(38,1457750487859200042,NULL,1,1770303624.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200048,"contest":{"secret":{"text":"niñez"},"given":"_____","attempts":[{"player":1457750487859200048,"word":"gatos","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200048,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200048},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200048,"text":"gatos","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200048],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["niñez","niñez"]]}');
INSERT INTO "games" VALUES(39,1457750487859200042,NULL,1,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"fr"},"starter":1457750487859200049,"contest":{"secret":{"text":"gerbe"},"given":"_____","attempts":[{"player":1457750487859200049,"word":"gerbe","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200049,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200049},"idle_deadline":"2026-02-05T15:00:24Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200049],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":1457750487859200049,"text":"gerbe","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200049],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["gerbe","gerbe"]]}');
INSERT INTO "games" VALUES(40,1457750487859200000,1457750487859200033,7,1770217269.0,NULL,-1,0,'{"options":{"kind":"party","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":"lingo","language":"en"},"starter":1457750487859200009,"contest":{"race":{"secret":{"text":"puffer"},"length":"PT3M","elapsed":"PT1S","entries":{"1457750487859200009":{"tries":["rhythm"],"at":"PT1S","solved":false,"seen":"PT1S","times":["PT1S"]},"1457750487859200010":{"tries":["puffer"],"at":"PT1S","solved":true,"seen":"PT1S","times":["PT1S"]}},"computer_moves":{},"hurries":true,"over":false,"hard":false,"first_letter":false,"type":"lingo_race"},"upcoming":[{"secret":{"text":"fuss"},"length":"PT3M","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":true,"over":false,"hard":false,"first_letter":false,"type":"lingo_race"}],"round":2,"tallies":{"1457750487859200009":{"points":250,"solves":1,"fastest":"PT0S","fewest_guesses":1,"best_climb":0},"1457750487859200010":{"points":250,"solves":1,"fastest":"PT0S","fewest_guesses":1,"best_climb":0}},"climbs":{},"last_answer":{"text":"cubic"},"break_left":"PT15S","empty_rounds":0,"type":"party"},"seating":{"seats":[{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200010,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:55Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:09Z","moves":6,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200010,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":null,"movers":[1457750487859200009,1457750487859200010],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(41,1457750487859200000,1457750487859200034,4,1770217270.0,NULL,-1,0,'{"options":{"kind":"party","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":2,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":"mixed","language":"en"},"starter":1457750487859200011,"contest":{"race":{"secret":{"text":"hiker"},"length":"PT3M","elapsed":"PT0S","entries":{"1457750487859200011":{"tries":["hiker"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]},"1457750487859200012":{"tries":["hiker"],"at":"PT0S","solved":true,"seen":"PT0S","times":["PT0S"]}},"computer_moves":{},"hurries":true,"over":true,"hard":false,"first_letter":false,"type":"lingo_race"},"upcoming":[{"secret":{"text":"exchange student"},"length":"PT1M29S","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":true,"over":false,"category":"People","order":"gtsadxenuh","type":"wheel_race"}],"round":1,"tallies":{"1457750487859200011":{"points":250,"solves":1,"fastest":"PT0S","fewest_guesses":1,"best_climb":0},"1457750487859200012":{"points":250,"solves":1,"fastest":"PT0S","fewest_guesses":1,"best_climb":0}},"climbs":{},"last_answer":null,"break_left":"PT15S","empty_rounds":0,"type":"party"},"seating":{"seats":[{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200012,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:55Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:10Z","moves":3,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200012,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":null,"movers":[1457750487859200011,1457750487859200012],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(42,1457750487859200000,1457750487859200035,1,1770217315.0,NULL,-1,0,'{"options":{"kind":"party","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":2,"bots":1,"skill":"easy","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":"mixed","language":"en"},"starter":1457750487859200013,"contest":{"race":{"secret":{"text":"sulky"},"length":"PT3M","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":true,"over":false,"hard":false,"first_letter":false,"type":"lingo_race"},"upcoming":[{"secret":{"text":"wild goose chase"},"length":"PT1M28.4S","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":true,"over":false,"category":"Common Saying","order":"dhiewsaloc","type":"wheel_race"}],"round":1,"tallies":{},"climbs":{},"last_answer":null,"break_left":"PT15S","empty_rounds":0,"type":"party"},"seating":{"seats":[{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false},{"player":-1,"team":0,"missed":0,"skill":"easy","carried":false},{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:55Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:55Z","moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200014,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(43,1457750487859200000,1457750487859200031,3,1770217270.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200009,"contest":{"secret":{"text":"yield"},"length":"PT3M","elapsed":"PT0S","entries":{"1457750487859200009":{"tries":["crane"],"at":"PT0S","solved":false,"seen":"PT0S","times":["PT0S"]},"1457750487859200010":{"tries":[],"at":"PT0S","solved":false,"seen":null,"times":[]}},"computer_moves":{},"hurries":false,"over":false,"hard":false,"first_letter":true,"type":"lingo_race"},"seating":{"seats":[{"player":1457750487859200009,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200010,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:55Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:10Z","moves":2,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200010,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":{"kind":"lingo","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200009],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(44,1457750487859200000,1457750487859200032,3,1770217265.125,NULL,-1,0,'{"options":{"kind":"wheel","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200011,"contest":{"secret":{"text":"rearranging the furniture"},"length":"PT1M33.8S","elapsed":"PT3S","entries":{"1457750487859200011":{"tries":[],"at":"PT0S","solved":false,"seen":null,"times":[]},"1457750487859200012":{"tries":[],"at":"PT0S","solved":false,"seen":null,"times":[]}},"computer_moves":{},"hurries":false,"over":false,"category":"What Are You Doing?","order":"trgainhuf","type":"wheel_race"},"seating":{"seats":[{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200012,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:55Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:05.125000Z","moves":2,"handovers":1,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200012,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":{"kind":"wheel","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(45,-1457750487859200040,NULL,2,NULL,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"daily","length":null,"turns":"solo","attempts":6,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200011,"contest":{"secret":{"text":"cloth"},"given":"_____","attempts":[{"player":1457750487859200011,"word":"crane","given":"_____"},{"player":1457750487859200011,"word":"cloth","given":"_____"}],"limit":6,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200011},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"won","winners":[1457750487859200011],"stopped_by":null},"assisted":false,"turn_deadline":null,"moves":2,"handovers":0,"handed_to":null,"earlier":[{"what":"guessed","player":1457750487859200011,"text":"crane","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200011,"text":"cloth","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200011],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(46,-1457750487859200040,1457750487859200040,2,1770217377.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200011,"contest":{"secret":{"text":"wring"},"given":"_____","attempts":[{"player":1457750487859200011,"word":"crane","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200012,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200012},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:02:57Z","moves":1,"handovers":2,"handed_to":1457750487859200012,"earlier":[{"what":"joined","player":1457750487859200012,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200011,"text":"crane","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200011],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(47,-7696581394432,1457750487859200041,2,1770217377.0,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200012,"contest":{"board":{"secret":{"text":"dissent"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200012,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200011,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200012},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:02:57Z","moves":0,"handovers":0,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200011,"text":"","count":0,"amount":0}],"latest":[{"what":"began","player":null,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(48,-7696581394432,-36,0,1770303657.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200013,"contest":{"secret":{"text":"stand"},"given":"_____","attempts":[],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200013},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(49,1457750487859200042,1457750487859200062,2,1770217377.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"es"},"starter":1457750487859200050,"contest":{"secret":{"text":"flota"},"given":"_____","attempts":[{"player":1457750487859200050,"word":"señal","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200050,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200051,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200051},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:02:57Z","moves":1,"handovers":2,"handed_to":1457750487859200051,"earlier":[{"what":"joined","player":1457750487859200051,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200050,"text":"señal","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200050],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["flota","flota"]]}');
INSERT INTO "games" VALUES(50,1457750487859200042,1457750487859200063,2,1770217377.0,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200050,"contest":{"board":{"secret":{"text":"queso"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200050,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200051,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200050},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:02:57Z","moves":0,"handovers":0,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200051,"text":"","count":0,"amount":0}],"latest":[{"what":"began","player":null,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["queso","queso"]]}');
INSERT INTO "games" VALUES(51,1457750487859200042,1457750487859200064,1,1770303657.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200052,"contest":{"secret":{"text":"perro"},"length":"PT3M","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":false,"over":false,"hard":false,"first_letter":false,"type":"lingo_race"},"seating":{"seats":[{"player":1457750487859200052,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200053,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200053,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["perro","perro"]]}');
INSERT INTO "games" VALUES(52,1457750487859200042,1457750487859200065,1,1770303657.0,NULL,-1,0,'{"options":{"kind":"wheel","rules":"race","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":3,"games":null,"language":"es"},"starter":1457750487859200052,"contest":{"secret":{"text":"perro"},"length":"PT1M23S","elapsed":"PT0S","entries":{},"computer_moves":{},"hurries":false,"over":false,"category":"Word","order":"peo","type":"wheel_race"},"seating":{"seats":[{"player":1457750487859200052,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200053,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:57Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200053,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"cosas","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[["perro","perro"]]}');
INSERT INTO "games" VALUES(53,1457750487859200000,1457750487859200026,1,1770217260.0,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"tiger"},"given":"_____","attempts":[{"player":-1,"word":"tares","given":"_____"}],"limit":null,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-05T15:00:57Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:00Z","moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"guessed","player":-1,"text":"tares","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(54,1457750487859200000,1457750487859200027,1,1770217260.0,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"challenge","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"best","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"morning"},"guesses":"e","wrong_solutions":[],"solved":false},"calls":[{"player":-1,"text":"e","how":"letter"}],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":-1},"idle_deadline":"2026-02-05T15:00:57Z","picker":1457750487859200003,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:01:00Z","moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"missed","player":-1,"text":"e","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(55,1457750487859200000,1457750487859200016,2,1770217558.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"secret":{"text":"breed"},"given":"b____","attempts":[{"player":1457750487859200003,"word":"crane","given":"b____"}],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200004},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:58.500000Z","moves":1,"handovers":2,"handed_to":1457750487859200004,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"chosen":null,"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(56,1457750487859200000,1457750487859200017,3,1770217558.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":8,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"gangrene"},"guesses":"g","wrong_solutions":[],"solved":false},"calls":[{"player":1457750487859200003,"text":"g","how":"letter"}],"limit":8,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:58.500000Z","moves":1,"handovers":0,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"hit","player":1457750487859200003,"text":"g","count":2,"amount":0}],"chosen":null,"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(57,1457750487859200000,1457750487859200018,3,1770217558.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"words":[{"text":"apart"},{"text":"imply"},{"text":"beset"},{"text":"haste"},{"text":"utter"},{"text":"sweep"},{"text":"chime"},{"text":"topic"},{"text":"camel"},{"text":"glean"},{"text":"budge"},{"text":"rayon"},{"text":"prose"},{"text":"suite"},{"text":"handy"}],"lingo":{"secret":{"text":"apart"},"given":"a____","attempts":[{"player":1457750487859200003,"word":"crane","given":"a____"}],"limit":5,"hard":false,"type":"lingo","meaning":null},"cards":[{"numbers":[1,15,37,55,67,9,19,29,43,57,11,25,35,47,69,3,23,33,53,63,5,21,39,51,65],"covered":[1,11,21,25,29,33,43,55,63,65],"red_balls":7},{"numbers":[2,24,36,50,70,14,20,30,44,66,12,22,40,48,64,6,28,34,46,62,8,18,42,52,60],"covered":[6,14,22,24,36,42,46,48,60,66],"red_balls":7}],"word_number":1,"playing":0,"stealing":false,"solved":[0,0],"last_up":[1457750487859200003,null],"type":"lingo_show","past":[]},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200004,"team":1,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:58.500000Z","moves":2,"handovers":0,"handed_to":null,"earlier":[{"what":"joined","player":1457750487859200004,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"guessed","player":1457750487859200003,"text":"crane","count":0,"amount":0}],"chosen":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(58,1457750487859200000,1457750487859200019,3,1770217263.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"board":{"secret":{"text":"wildlife sanctuary"},"guesses":"","wrong_solutions":[],"solved":false},"round":2,"stage":"choose","stake":0,"purses":{},"contenders":null,"stalled":0,"picks":"","language":"en","calls":[],"puzzles":[{"phrase":"rocking horse chestnut","category":"Before & After","spelling":""},{"phrase":"wildlife sanctuary","category":"Place","spelling":""},{"phrase":"jack of all trades","category":"People","spelling":""},{"phrase":"the middle of nowhere","category":"Place","spelling":""},{"phrase":"obstacle course","category":"Fun & Games","spelling":""}],"rounds":3,"banks":{"1457750487859200004":1000},"opener":1457750487859200003,"before_opener":[1457750487859200004],"type":"wheel_show","past":[{"board":{"secret":{"text":"rocking horse chestnut"},"guesses":"","wrong_solutions":[],"solved":true},"calls":[{"player":1457750487859200004,"text":"rocking horse chestnut","after":0,"is_solution":true}]}]},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:58.500000Z","moves":2,"handovers":1,"handed_to":1457750487859200003,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[{"what":"round_won","player":1457750487859200004,"text":"rocking horse chestnut","count":0,"amount":1000}],"chosen":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200004],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":"2026-02-04T15:01:03.500000Z","spellings":[]}');
INSERT INTO "games" VALUES(59,1457750487859200000,1457750487859200020,0,1770303658.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":1,"skill":"easy","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"odious"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":8,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false},{"player":-1,"team":0,"missed":0,"skill":"easy","carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(60,1457750487859200000,1457750487859200021,1,1770303658.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200004,"contest":{"words":[{"text":"argue"},{"text":"gaffe"},{"text":"crave"},{"text":"frank"},{"text":"swish"},{"text":"trust"},{"text":"pound"},{"text":"wheat"},{"text":"floor"},{"text":"dunce"},{"text":"genre"},{"text":"brass"},{"text":"party"},{"text":"ranch"},{"text":"tempt"}],"lingo":{"secret":{"text":"argue"},"given":"a____","attempts":[],"limit":5,"hard":false,"type":"lingo","meaning":null},"cards":[{"numbers":[9,27,37,43,69,1,17,29,47,59,3,21,39,53,57,13,15,41,49,61,11,25,33,45,65],"covered":[3,11,21,25,37,41,43,47,59,61],"red_balls":7},{"numbers":[12,24,32,52,62,10,28,36,44,66,14,22,38,50,68,4,20,42,56,58,8,26,40,46,60],"covered":[8,10,20,28,32,40,50,52,58,68],"red_balls":7}],"word_number":1,"playing":0,"stealing":false,"solved":[0,0],"last_up":[null,null],"type":"lingo_show","past":[]},"seating":{"seats":[{"player":1457750487859200004,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200003,"team":1,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0}],"chosen":{"kind":"lingo","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(61,1457750487859200000,1457750487859200022,1,1770303658.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"guava"},"given":"g____","attempts":[{"player":1457750487859200006,"word":"gulag","given":"g____"}],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200006},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":1,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200006,"text":"","count":0,"amount":0},{"what":"guessed","player":1457750487859200006,"text":"gulag","count":0,"amount":0}],"chosen":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200006],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(62,1457750487859200000,1457750487859200024,0,1770303658.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":1,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"secret":{"text":"zorbl"},"given":"z____","attempts":[],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200005,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200005},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":"words","series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(63,1457750487859200000,1457750487859200025,0,1770303658.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":1,"skill":"best","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200006,"contest":{"secret":{"text":"swift"},"given":"s____","attempts":[],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200006,"team":0,"missed":0,"skill":null,"carried":false},{"player":-1,"team":0,"missed":0,"skill":"best","carried":false}],"current":1457750487859200006},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(64,NULL,1457750487859200068,1,1770303658.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":120,"pack":null,"games":null,"language":"en"},"starter":1457750487859200003,"contest":{"board":{"secret":{"text":"rally"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":null,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"began","player":null,"text":"","count":0,"amount":0}],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(65,1457750487859200000,1457750487859200028,0,1770303658.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":1,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200014,"contest":{"secret":{"text":"gaudy"},"given":"g____","attempts":[],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":false},{"player":-1,"team":0,"missed":0,"skill":"normal","carried":false}],"current":1457750487859200014},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(66,1457750487859200000,1457750487859200029,1,1770303658.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200014,"contest":{"board":{"secret":{"text":"chocolate cheesecake"},"guesses":"","wrong_solutions":[],"solved":false},"round":1,"stage":"choose","stake":0,"purses":{},"contenders":null,"stalled":0,"picks":"","language":"en","calls":[],"puzzles":[{"phrase":"chocolate cheesecake","category":"Same Letter","spelling":""},{"phrase":"final exams","category":"Event","spelling":""},{"phrase":"photo finish","category":"Event","spelling":""}],"rounds":1,"banks":{},"opener":null,"before_opener":[],"type":"wheel_show","past":[]},"seating":{"seats":[{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":false},{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false}],"current":null},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":false,"outcome":null,"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[],"latest":[{"what":"joined","player":1457750487859200013,"text":"","count":0,"amount":0}],"chosen":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":1,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(67,1457750487859200000,1457750487859200030,0,1770217558.5,NULL,-1,0,'{"options":{"kind":"lingo","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":9,"hard":false,"first_letter":true,"misses":null,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200013,"contest":{"secret":{"text":"slant"},"given":"s____","attempts":[],"limit":9,"hard":false,"type":"lingo","meaning":null},"seating":{"seats":[{"player":1457750487859200014,"team":0,"missed":0,"skill":null,"carried":true},{"player":1457750487859200013,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200014},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":"2026-02-04T15:05:58.500000Z","moves":0,"handovers":1,"handed_to":1457750487859200014,"earlier":[],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":1,"wins":{"1457750487859200013":1},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(68,1457750487859200000,1457750487859200023,6,1770303658.5,NULL,-1,0,'{"options":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":null,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200005,"contest":{"board":{"secret":{"text":"banana"},"guesses":"bn","wrong_solutions":[],"solved":false},"round":1,"stage":"choose","stake":0,"purses":{"1457750487859200003":1600},"contenders":null,"stalled":0,"picks":"","language":"en","calls":[{"player":1457750487859200003,"text":"b","after":0,"is_solution":false},{"player":1457750487859200003,"text":"n","after":1,"is_solution":false}],"puzzles":[{"phrase":"banana","category":"Fruit","spelling":""},{"phrase":"mother''s day","category":"Event","spelling":""},{"phrase":"flying a kite","category":"What Are You Doing?","spelling":""}],"rounds":1,"banks":{},"opener":1457750487859200003,"before_opener":[],"type":"wheel_show","past":[]},"seating":{"seats":[{"player":1457750487859200003,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200003},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":1457750487859200005,"unlisted":false,"begun":true,"outcome":null,"assisted":false,"turn_deadline":null,"moves":5,"handovers":1,"handed_to":1457750487859200003,"earlier":[{"what":"joined","player":1457750487859200003,"text":"","count":0,"amount":0},{"what":"began","player":null,"text":"","count":0,"amount":0},{"what":"spun","player":1457750487859200003,"text":"","count":19,"amount":600},{"what":"hit","player":1457750487859200003,"text":"b","count":1,"amount":600},{"what":"spun","player":1457750487859200003,"text":"","count":12,"amount":500}],"latest":[{"what":"hit","player":1457750487859200003,"text":"n","count":2,"amount":1000}],"chosen":{"kind":"wheel","rules":"show","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":1,"bots":0,"skill":"normal","picker":"me","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"movers":[1457750487859200003],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
INSERT INTO "games" VALUES(69,1457750487859200000,1457750487859200036,2,NULL,NULL,-1,0,'{"options":{"kind":"wheel","rules":"classic","mode":"regular","length":null,"turns":"rotate","attempts":null,"hard":false,"first_letter":false,"misses":8,"rounds":3,"bots":0,"skill":"normal","picker":"bot","pace":"live","turn_seconds":300,"pack":null,"games":null,"language":"en"},"starter":1457750487859200015,"contest":{"board":{"secret":{"text":"rerun"},"guesses":"","wrong_solutions":[],"solved":false},"calls":[],"limit":8,"type":"wheel","category":"","meaning":null},"seating":{"seats":[{"player":1457750487859200015,"team":0,"missed":0,"skill":null,"carried":false}],"current":1457750487859200015},"idle_deadline":"2026-02-05T15:00:58.500000Z","picker":null,"unlisted":false,"begun":true,"outcome":{"ending":"stopped","winners":[],"stopped_by":1457750487859200015},"assisted":false,"turn_deadline":null,"moves":0,"handovers":0,"handed_to":null,"earlier":[{"what":"began","player":null,"text":"","count":0,"amount":0}],"latest":[],"chosen":null,"movers":[],"past_seats":[],"just_hinted":false,"keeps_secret":false,"pack_name":null,"series":{"games":0,"wins":{},"team_wins":{}},"interlude_ends":null,"spellings":[]}');
CREATE TABLE leftovers (
    message_id       INTEGER PRIMARY KEY,
    game_id          INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- board, ping, or stub for a board that must be emptied and not deleted.
    sort             TEXT NOT NULL,
    token            TEXT,
    token_expires_at REAL
);
CREATE TABLE lingo_wins (
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    venue     INTEGER AS (ifnull(guild_id, player_id)),
    guesses   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    UNIQUE (player_id, venue, guesses)
);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,12,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,3,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200005,1457750487859200000,1,2);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,NULL,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200003,1457750487859200000,2,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200004,1457750487859200000,2,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200013,1457750487859200000,1,2);
INSERT INTO "lingo_wins" VALUES(1457750487859200049,1457750487859200042,1,2);
INSERT INTO "lingo_wins" VALUES(1457750487859200050,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200051,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200052,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200053,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200054,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200055,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200056,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200057,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200058,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200059,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200060,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200061,1457750487859200042,1,1);
INSERT INTO "lingo_wins" VALUES(1457750487859200011,-1457750487859200040,2,1);
CREATE TABLE locales (
    player_id INTEGER PRIMARY KEY,
    locale TEXT NOT NULL
) STRICT;
INSERT INTO "locales" VALUES(1457750487859200047,'es');
CREATE TABLE member_languages (
    player_id INTEGER PRIMARY KEY,
    language  TEXT NOT NULL
);
INSERT INTO "member_languages" VALUES(1457750487859200047,'es');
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
INSERT INTO "moves" VALUES(1,0,1457750487859200003,1457750492892364824,'start','',1767625201.2);
INSERT INTO "moves" VALUES(1,1,1457750487859200004,1457750492892364826,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,2,1457750487859200005,1457750492892364828,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,3,1457750487859200006,1457750492892364830,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,4,1457750487859200009,1457750492892364832,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,5,1457750487859200010,1457750492892364834,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,6,1457750487859200011,1457750492892364836,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,7,1457750487859200012,1457750492892364838,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,8,1457750487859200013,1457750492892364840,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,9,1457750487859200014,1457750492892364842,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,10,1457750487859200015,1457750492892364844,'join','',1767625201.2);
INSERT INTO "moves" VALUES(1,11,1457750487859200003,1457750492892364846,'guess','fjord',1767625201.2);
INSERT INTO "moves" VALUES(1,12,1457750487859200004,1457750492892364848,'guess','nymph',1767625201.2);
INSERT INTO "moves" VALUES(1,13,1457750487859200005,1457750492892364851,'guess','waltz',1767625201.2);
INSERT INTO "moves" VALUES(1,14,1457750487859200006,1457750492892364854,'guess','gawky',1767625201.2);
INSERT INTO "moves" VALUES(1,15,1457750487859200009,1457750492892364857,'guess','vixen',1767625201.2);
INSERT INTO "moves" VALUES(1,16,1457750487859200010,1457750492892364860,'guess','crane',1767625201.2);
INSERT INTO "moves" VALUES(1,17,1457750487859200011,1457750492892364863,'guess','sloth',1767625201.2);
INSERT INTO "moves" VALUES(1,18,1457750487859200012,1457750492892364866,'guess','crumb',1767625201.2);
INSERT INTO "moves" VALUES(1,19,1457750487859200013,1457750492892364869,'guess','spoil',1767625201.2);
INSERT INTO "moves" VALUES(1,20,1457750487859200014,1457750492892364872,'guess','dumpy',1767625201.2);
INSERT INTO "moves" VALUES(1,21,1457750487859200015,1457750492892364875,'guess','fight',1767625201.2);
INSERT INTO "moves" VALUES(1,22,1457750487859200003,1457750492892364877,'guess','chafe',1767625201.2);
INSERT INTO "moves" VALUES(2,0,1457750487859200004,1457750492892364880,'start','',1767625201.2);
INSERT INTO "moves" VALUES(2,1,1457750487859200003,1457750492892364882,'join','',1767625201.2);
INSERT INTO "moves" VALUES(2,2,1457750487859200004,1457750492892364884,'begin','',1767625201.2);
INSERT INTO "moves" VALUES(2,3,1457750487859200004,1457750492892364886,'solve','unsung hero',1767625201.2);
INSERT INTO "moves" VALUES(2,4,1457750487859200004,1457750492892364888,'guess','c',1767625201.2);
INSERT INTO "moves" VALUES(2,5,1457750487859200004,1457750492892364890,'guess','d',1767625201.2);
INSERT INTO "moves" VALUES(2,6,1457750487859200004,1457750492892364892,'guess','m',1767625201.2);
INSERT INTO "moves" VALUES(2,7,1457750487859200004,1457750492892364894,'guess','a',1767625201.2);
INSERT INTO "moves" VALUES(2,8,1457750487859200004,1457750492892364896,'solve','',1767625201.2);
INSERT INTO "moves" VALUES(3,0,1457750487859200003,1457750492892364902,'start','',1767625201.2);
INSERT INTO "moves" VALUES(3,1,-1,NULL,'guess','e',1767625202.7);
INSERT INTO "moves" VALUES(3,2,-1,NULL,'guess','a',1767625204.2);
INSERT INTO "moves" VALUES(3,3,-1,NULL,'guess','l',1767625205.7);
INSERT INTO "moves" VALUES(3,4,-1,NULL,'guess','r',1767625207.2);
INSERT INTO "moves" VALUES(3,5,-1,NULL,'guess','s',1767625208.7);
INSERT INTO "moves" VALUES(3,6,-1,NULL,'guess','n',1767625210.2);
INSERT INTO "moves" VALUES(3,7,-1,NULL,'guess','t',1767625211.7);
INSERT INTO "moves" VALUES(3,8,-1,NULL,'guess','w',1767625213.2);
INSERT INTO "moves" VALUES(3,9,-1,NULL,'guess','m',1767625214.7);
INSERT INTO "moves" VALUES(3,10,-1,NULL,'guess','b',1767625216.2);
INSERT INTO "moves" VALUES(3,11,-1,NULL,'guess','k',1767625217.7);
INSERT INTO "moves" VALUES(3,12,-1,NULL,'guess','z',1767625219.2);
INSERT INTO "moves" VALUES(3,13,-1,NULL,'guess','j',1767625220.7);
INSERT INTO "moves" VALUES(4,0,1457750487859200004,1457750579714457604,'start','',1767625221.9);
INSERT INTO "moves" VALUES(4,1,-1,NULL,'guess','e',1767625223.4);
INSERT INTO "moves" VALUES(4,2,-1,NULL,'guess','a',1767625224.9);
INSERT INTO "moves" VALUES(4,3,-1,NULL,'guess','l',1767625226.4);
INSERT INTO "moves" VALUES(4,4,-1,NULL,'guess','r',1767625227.9);
INSERT INTO "moves" VALUES(4,5,-1,NULL,'guess','s',1767625229.4);
INSERT INTO "moves" VALUES(4,6,-1,NULL,'guess','n',1767625230.9);
INSERT INTO "moves" VALUES(4,7,-1,NULL,'guess','t',1767625232.4);
INSERT INTO "moves" VALUES(4,8,-1,NULL,'guess','w',1767625233.9);
INSERT INTO "moves" VALUES(4,9,-1,NULL,'guess','m',1767625235.4);
INSERT INTO "moves" VALUES(4,10,-1,NULL,'guess','b',1767625236.9);
INSERT INTO "moves" VALUES(4,11,-1,NULL,'guess','k',1767625238.4);
INSERT INTO "moves" VALUES(4,12,-1,NULL,'guess','z',1767625239.9);
INSERT INTO "moves" VALUES(4,13,-1,NULL,'guess','j',1767625241.4);
INSERT INTO "moves" VALUES(5,0,1457750487859200005,1467534960230400000,'start','',1769958000.0);
INSERT INTO "moves" VALUES(5,1,1457750487859200006,1467534960230400002,'join','',1769958000.0);
INSERT INTO "moves" VALUES(5,2,1457750487859200005,1467534960230400004,'begin','',1769958000.0);
INSERT INTO "moves" VALUES(5,3,1457750487859200005,1467534960230400007,'guess','moist',1769958000.0);
INSERT INTO "moves" VALUES(5,4,1457750487859200006,1467534960230400010,'guess','fjord',1769958000.0);
INSERT INTO "moves" VALUES(5,5,1457750487859200006,1467534960230400013,'guess','nymph',1769958000.0);
INSERT INTO "moves" VALUES(5,6,1457750487859200006,1467534960230400016,'guess','waltz',1769958000.0);
INSERT INTO "moves" VALUES(5,7,1457750487859200006,1467534960230400019,'guess','gawky',1769958000.0);
INSERT INTO "moves" VALUES(5,8,1457750487859200006,1467534960230400022,'guess','vixen',1769958000.0);
INSERT INTO "moves" VALUES(5,9,1457750487859200005,1467534960230400025,'guess','perky',1769958000.0);
INSERT INTO "moves" VALUES(5,10,1457750487859200005,1467534960230400028,'guess','dowry',1769958000.0);
INSERT INTO "moves" VALUES(5,11,1457750487859200006,1467534960230400031,'guess','fjord',1769958000.0);
INSERT INTO "moves" VALUES(5,12,1457750487859200006,1467534960230400034,'guess','nymph',1769958000.0);
INSERT INTO "moves" VALUES(5,13,1457750487859200006,1467534960230400037,'guess','waltz',1769958000.0);
INSERT INTO "moves" VALUES(5,14,1457750487859200006,1467534960230400040,'guess','gawky',1769958000.0);
INSERT INTO "moves" VALUES(5,15,1457750487859200006,1467534960230400043,'guess','vixen',1769958000.0);
INSERT INTO "moves" VALUES(5,16,1457750487859200005,1467534960230400046,'guess','glove',1769958000.0);
INSERT INTO "moves" VALUES(6,0,1457750487859200006,1467534960230400049,'start','',1769958000.0);
INSERT INTO "moves" VALUES(6,1,1457750487859200003,1467534960230400051,'join','',1769958000.0);
INSERT INTO "moves" VALUES(6,2,1457750487859200006,1467534960230400053,'begin','',1769958000.0);
INSERT INTO "moves" VALUES(6,3,1457750487859200006,1467534960230400056,'solve','',1769958000.0);
INSERT INTO "moves" VALUES(7,0,1457750487859200005,1467534960230400064,'start','',1769958000.0);
INSERT INTO "moves" VALUES(7,1,-1,NULL,'guess','tares',1769958001.5);
INSERT INTO "moves" VALUES(7,2,-1,NULL,'guess','colin',1769958003.0);
INSERT INTO "moves" VALUES(7,3,-1,NULL,'guess','dogma',1769958004.5);
INSERT INTO "moves" VALUES(7,4,-1,NULL,'guess','puffy',1769958006.0);
INSERT INTO "moves" VALUES(7,5,-1,NULL,'guess','fuzzy',1769958007.5);
INSERT INTO "moves" VALUES(8,0,1457750487859200006,NULL,'start','',1769958007.5);
INSERT INTO "moves" VALUES(8,1,1457750487859200006,1467534991687680006,'guess','fjord',1769958007.5);
INSERT INTO "moves" VALUES(8,2,1457750487859200006,1467534991687680009,'guess','nymph',1769958007.5);
INSERT INTO "moves" VALUES(8,3,1457750487859200006,1467534991687680012,'guess','waltz',1769958007.5);
INSERT INTO "moves" VALUES(8,4,1457750487859200006,1467534991687680015,'guess','gawky',1769958007.5);
INSERT INTO "moves" VALUES(8,5,1457750487859200006,1467534991687680018,'guess','vixen',1769958007.5);
INSERT INTO "moves" VALUES(8,6,1457750487859200006,1467534991687680021,'guess','crumb',1769958007.5);
INSERT INTO "moves" VALUES(9,0,1457750487859200009,1467534991687680023,'start','',1769958007.5);
INSERT INTO "moves" VALUES(9,1,1457750487859200010,1467534991687680025,'join','',1769958007.5);
INSERT INTO "moves" VALUES(9,2,1457750487859200009,1467534991687680027,'begin','',1769958007.5);
INSERT INTO "moves" VALUES(9,3,1457750487859200010,1467534991687680029,'guess','elite',1769958007.5);
INSERT INTO "moves" VALUES(9,4,1457750487859200009,1467534991687680032,'guess','elite',1769958007.5);
INSERT INTO "moves" VALUES(10,0,1457750487859200009,1467534991687680034,'start','',1769958007.5);
INSERT INTO "moves" VALUES(10,1,1457750487859200011,1467534991687680036,'join','',1769958007.5);
INSERT INTO "moves" VALUES(10,2,1457750487859200009,1467534991687680038,'begin','',1769958007.5);
INSERT INTO "moves" VALUES(10,3,1457750487859200011,1467534991687680040,'solve','wildlife photographer',1769958007.5);
INSERT INTO "moves" VALUES(10,4,1457750487859200009,1467534991687680042,'solve','wildlife photographer',1769958007.5);
INSERT INTO "moves" VALUES(11,0,1457750487859200009,1467534991687680044,'start','',1769958007.5);
INSERT INTO "moves" VALUES(11,1,1457750487859200010,1467534991687680046,'join','',1769958007.5);
INSERT INTO "moves" VALUES(11,2,1457750487859200009,1467534991687680048,'begin','',1769958007.5);
INSERT INTO "moves" VALUES(11,3,1457750487859200010,1467534991687680050,'guess','brisk',1769958007.5);
INSERT INTO "moves" VALUES(11,4,1457750487859200009,1467534991687680053,'guess','brisk',1769958007.5);
INSERT INTO "moves" VALUES(11,5,NULL,NULL,'tick','',1769958022.5);
INSERT INTO "moves" VALUES(11,6,1457750487859200010,1467535054602240001,'solve','obstacle course',1769958022.5);
INSERT INTO "moves" VALUES(11,7,1457750487859200009,1467535054602240003,'solve','obstacle course',1769958022.5);
INSERT INTO "moves" VALUES(12,0,1457750487859200003,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(12,1,1457750487859200003,1468335233433600004,'guess','crane',1770148800.0);
INSERT INTO "moves" VALUES(12,2,1457750487859200003,1468335233433600006,'guess','sloth',1770148800.0);
INSERT INTO "moves" VALUES(12,3,1457750487859200003,1468335233433600008,'guess','child',1770148800.0);
INSERT INTO "moves" VALUES(13,0,1457750487859200005,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(13,1,1457750487859200005,1468335233433600013,'guess','child',1770148800.0);
INSERT INTO "moves" VALUES(14,0,1457750487859200004,NULL,'start','',1770148800.0);
INSERT INTO "moves" VALUES(14,1,1457750487859200004,1468335233433600018,'guess','crane',1770148800.0);
INSERT INTO "moves" VALUES(15,0,1457750487859200003,1468335233433600019,'start','',1770148800.0);
INSERT INTO "moves" VALUES(15,1,1457750487859200003,1468335233433600021,'guess','anime',1770148800.0);
INSERT INTO "moves" VALUES(16,0,1457750487859200005,1468335233433600023,'start','',1770148800.0);
INSERT INTO "moves" VALUES(16,1,1457750487859200005,1468335233433600026,'guess','zorbl',1770148800.0);
INSERT INTO "moves" VALUES(17,0,1457750487859200015,1468335233433600032,'start','',1770148800.0);
INSERT INTO "moves" VALUES(17,1,-1,NULL,'guess','e',1770148801.5);
INSERT INTO "moves" VALUES(17,2,-1,NULL,'guess','a',1770148803.0);
INSERT INTO "moves" VALUES(17,3,-1,NULL,'guess','l',1770148804.5);
INSERT INTO "moves" VALUES(17,4,-1,NULL,'guess','r',1770148806.0);
INSERT INTO "moves" VALUES(17,5,-1,NULL,'guess','s',1770148807.5);
INSERT INTO "moves" VALUES(17,6,-1,NULL,'guess','n',1770148809.0);
INSERT INTO "moves" VALUES(17,7,-1,NULL,'guess','t',1770148810.5);
INSERT INTO "moves" VALUES(17,8,-1,NULL,'guess','w',1770148812.0);
INSERT INTO "moves" VALUES(17,9,-1,NULL,'guess','m',1770148813.5);
INSERT INTO "moves" VALUES(17,10,-1,NULL,'guess','b',1770148815.0);
INSERT INTO "moves" VALUES(17,11,-1,NULL,'guess','k',1770148816.5);
INSERT INTO "moves" VALUES(17,12,-1,NULL,'guess','z',1770148818.0);
INSERT INTO "moves" VALUES(17,13,-1,NULL,'guess','j',1770148819.5);
INSERT INTO "moves" VALUES(18,0,1457750487859200003,NULL,'start','',1770217200.0);
INSERT INTO "moves" VALUES(18,1,1457750487859200003,1468622123827200004,'guess','crane',1770217200.0);
INSERT INTO "moves" VALUES(18,2,1457750487859200003,1468622123827200006,'guess','kitty',1770217200.0);
INSERT INTO "moves" VALUES(19,0,1457750487859200004,NULL,'start','',1770217200.0);
INSERT INTO "moves" VALUES(19,1,1457750487859200004,1468622123827200015,'guess','sloth',1770217200.0);
INSERT INTO "moves" VALUES(20,0,1457750487859200003,1468622123827200016,'start','',1770217200.0);
INSERT INTO "moves" VALUES(20,1,1457750487859200004,1468622123827200018,'join','',1770217200.0);
INSERT INTO "moves" VALUES(20,2,1457750487859200003,1468622123827200020,'guess','crane',1770217200.0);
INSERT INTO "moves" VALUES(20,3,1457750487859200004,1468622123827200024,'guess','banal',1770217200.0);
INSERT INTO "moves" VALUES(21,0,1457750487859200006,1468622123827200029,'start','',1770217200.0);
INSERT INTO "moves" VALUES(21,1,-1,NULL,'guess','e',1770217201.5);
INSERT INTO "moves" VALUES(21,2,-1,NULL,'guess','a',1770217203.0);
INSERT INTO "moves" VALUES(21,3,-1,NULL,'guess','o',1770217204.5);
INSERT INTO "moves" VALUES(21,4,-1,NULL,'guess','i',1770217206.0);
INSERT INTO "moves" VALUES(21,5,-1,NULL,'guess','p',1770217207.5);
INSERT INTO "moves" VALUES(21,6,-1,NULL,'guess','t',1770217209.0);
INSERT INTO "moves" VALUES(21,7,-1,NULL,'guess','s',1770217210.5);
INSERT INTO "moves" VALUES(21,8,-1,NULL,'guess','r',1770217212.0);
INSERT INTO "moves" VALUES(21,9,-1,NULL,'guess','h',1770217213.5);
INSERT INTO "moves" VALUES(21,10,-1,NULL,'guess','u',1770217215.0);
INSERT INTO "moves" VALUES(21,11,-1,NULL,'guess','q',1770217216.5);
INSERT INTO "moves" VALUES(21,12,-1,NULL,'guess','z',1770217218.0);
INSERT INTO "moves" VALUES(22,0,1457750487859200004,1468622199324672005,'start','',1770217218.0);
INSERT INTO "moves" VALUES(22,1,-1,NULL,'guess','tares',1770217219.5);
INSERT INTO "moves" VALUES(22,2,-1,NULL,'guess','colin',1770217221.0);
INSERT INTO "moves" VALUES(22,3,-1,NULL,'guess','dogma',1770217222.5);
INSERT INTO "moves" VALUES(22,4,-1,NULL,'guess','mummy',1770217224.0);
INSERT INTO "moves" VALUES(23,0,1457750487859200013,1468622224490496000,'start','',1770217224.0);
INSERT INTO "moves" VALUES(23,1,1457750487859200014,1468622224490496003,'join','',1770217224.0);
INSERT INTO "moves" VALUES(23,2,1457750487859200013,1468622224490496006,'guess','lotus',1770217224.0);
INSERT INTO "moves" VALUES(24,0,1457750487859200014,1468622224490496010,'start','',1770217224.0);
INSERT INTO "moves" VALUES(24,1,1457750487859200013,1468622224490496013,'guess','apple',1770217224.0);
INSERT INTO "moves" VALUES(25,0,1457750487859200049,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(25,1,1457750487859200049,1468622224490496022,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(26,0,1457750487859200050,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(26,1,1457750487859200050,1468622224490496028,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(27,0,1457750487859200051,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(27,1,1457750487859200051,1468622224490496034,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(28,0,1457750487859200052,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(28,1,1457750487859200052,1468622224490496040,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(29,0,1457750487859200053,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(29,1,1457750487859200053,1468622224490496046,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(30,0,1457750487859200054,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(30,1,1457750487859200054,1468622224490496052,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(31,0,1457750487859200055,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(31,1,1457750487859200055,1468622224490496058,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(32,0,1457750487859200056,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(32,1,1457750487859200056,1468622224490496064,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(33,0,1457750487859200057,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(33,1,1457750487859200057,1468622224490496070,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(34,0,1457750487859200058,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(34,1,1457750487859200058,1468622224490496076,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(35,0,1457750487859200059,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(35,1,1457750487859200059,1468622224490496082,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(36,0,1457750487859200060,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(36,1,1457750487859200060,1468622224490496088,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(37,0,1457750487859200061,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(37,1,1457750487859200061,1468622224490496094,'guess','niñez',1770217224.0);
INSERT INTO "moves" VALUES(38,0,1457750487859200048,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(38,1,1457750487859200048,1468622224490496100,'guess','gatos',1770217224.0);
INSERT INTO "moves" VALUES(39,0,1457750487859200049,NULL,'start','',1770217224.0);
INSERT INTO "moves" VALUES(39,1,1457750487859200049,1468622224490496106,'guess','gerbe',1770217224.0);
INSERT INTO "moves" VALUES(40,0,1457750487859200009,1468622287405056001,'start','',1770217239.0);
INSERT INTO "moves" VALUES(40,1,1457750487859200010,1468622287405056003,'join','',1770217239.0);
INSERT INTO "moves" VALUES(40,2,1457750487859200009,1468622287405056005,'begin','',1770217239.0);
INSERT INTO "moves" VALUES(40,3,1457750487859200009,1468622287405056007,'guess','cubic',1770217239.0);
INSERT INTO "moves" VALUES(40,4,1457750487859200010,1468622287405056010,'guess','cubic',1770217239.0);
INSERT INTO "moves" VALUES(40,5,NULL,NULL,'tick','',1770217254.0);
INSERT INTO "moves" VALUES(40,6,1457750487859200010,1468622354513920000,'guess','puffer',1770217255.0);
INSERT INTO "moves" VALUES(40,7,1457750487859200009,1468622354513920003,'guess','rhythm',1770217255.0);
INSERT INTO "moves" VALUES(41,0,1457750487859200011,1468622354513920006,'start','',1770217255.0);
INSERT INTO "moves" VALUES(41,1,1457750487859200012,1468622354513920008,'join','',1770217255.0);
INSERT INTO "moves" VALUES(41,2,1457750487859200011,1468622354513920010,'begin','',1770217255.0);
INSERT INTO "moves" VALUES(41,3,1457750487859200011,1468622354513920012,'guess','hiker',1770217255.0);
INSERT INTO "moves" VALUES(41,4,1457750487859200012,1468622354513920015,'guess','hiker',1770217255.0);
INSERT INTO "moves" VALUES(42,0,1457750487859200013,1468622354513920017,'start','',1770217255.0);
INSERT INTO "moves" VALUES(42,1,1457750487859200014,1468622354513920019,'join','',1770217255.0);
INSERT INTO "moves" VALUES(43,0,1457750487859200009,1468622354513920021,'start','',1770217255.0);
INSERT INTO "moves" VALUES(43,1,1457750487859200010,1468622354513920023,'join','',1770217255.0);
INSERT INTO "moves" VALUES(43,2,1457750487859200009,1468622354513920025,'begin','',1770217255.0);
INSERT INTO "moves" VALUES(43,3,1457750487859200009,1468622354513920027,'guess','crane',1770217255.0);
INSERT INTO "moves" VALUES(44,0,1457750487859200011,1468622354513920030,'start','',1770217255.0);
INSERT INTO "moves" VALUES(44,1,1457750487859200012,1468622354513920032,'join','',1770217255.0);
INSERT INTO "moves" VALUES(44,2,1457750487859200011,1468622354513920034,'begin','',1770217255.0);
INSERT INTO "moves" VALUES(44,3,NULL,NULL,'tick','',1770217258.0);
INSERT INTO "moves" VALUES(45,0,1457750487859200011,NULL,'start','',1770217257.0);
INSERT INTO "moves" VALUES(45,1,1457750487859200011,1468622362902528009,'guess','crane',1770217257.0);
INSERT INTO "moves" VALUES(45,2,1457750487859200011,1468622362902528012,'guess','cloth',1770217257.0);
INSERT INTO "moves" VALUES(46,0,1457750487859200011,1468622362902528016,'start','',1770217257.0);
INSERT INTO "moves" VALUES(46,1,1457750487859200012,1468622362902528019,'join','',1770217257.0);
INSERT INTO "moves" VALUES(46,2,1457750487859200011,1468622362902528023,'guess','crane',1770217257.0);
INSERT INTO "moves" VALUES(47,0,1457750487859200012,1468622362902528027,'start','',1770217257.0);
INSERT INTO "moves" VALUES(47,1,1457750487859200011,1468622362902528029,'join','',1770217257.0);
INSERT INTO "moves" VALUES(47,2,1457750487859200012,1468622362902528031,'begin','',1770217257.0);
INSERT INTO "moves" VALUES(48,0,1457750487859200013,1468622362902528036,'start','',1770217257.0);
INSERT INTO "moves" VALUES(49,0,1457750487859200050,1468622362902528039,'start','',1770217257.0);
INSERT INTO "moves" VALUES(49,1,1457750487859200051,1468622362902528042,'join','',1770217257.0);
INSERT INTO "moves" VALUES(49,2,1457750487859200050,1468622362902528045,'guess','señal',1770217257.0);
INSERT INTO "moves" VALUES(50,0,1457750487859200050,1468622362902528048,'start','',1770217257.0);
INSERT INTO "moves" VALUES(50,1,1457750487859200051,1468622362902528050,'join','',1770217257.0);
INSERT INTO "moves" VALUES(50,2,1457750487859200050,1468622362902528052,'begin','',1770217257.0);
INSERT INTO "moves" VALUES(51,0,1457750487859200052,1468622362902528055,'start','',1770217257.0);
INSERT INTO "moves" VALUES(51,1,1457750487859200053,1468622362902528057,'join','',1770217257.0);
INSERT INTO "moves" VALUES(52,0,1457750487859200052,1468622362902528059,'start','',1770217257.0);
INSERT INTO "moves" VALUES(52,1,1457750487859200053,1468622362902528061,'join','',1770217257.0);
INSERT INTO "moves" VALUES(53,0,1457750487859200005,1468622362902528069,'start','',1770217257.0);
INSERT INTO "moves" VALUES(53,1,-1,NULL,'guess','tares',1770217258.5);
INSERT INTO "moves" VALUES(54,0,1457750487859200003,1468622362902528076,'start','',1770217257.0);
INSERT INTO "moves" VALUES(54,1,-1,NULL,'guess','e',1770217258.5);
INSERT INTO "moves" VALUES(55,0,1457750487859200003,1468622369193984001,'start','',1770217258.5);
INSERT INTO "moves" VALUES(55,1,1457750487859200004,1468622369193984003,'join','',1770217258.5);
INSERT INTO "moves" VALUES(55,2,1457750487859200003,1468622369193984005,'guess','crane',1770217258.5);
INSERT INTO "moves" VALUES(56,0,1457750487859200003,1468622369193984007,'start','',1770217258.5);
INSERT INTO "moves" VALUES(56,1,1457750487859200004,1468622369193984009,'join','',1770217258.5);
INSERT INTO "moves" VALUES(56,2,1457750487859200003,1468622369193984011,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(56,3,1457750487859200003,1468622369193984013,'guess','g',1770217258.5);
INSERT INTO "moves" VALUES(57,0,1457750487859200003,1468622369193984015,'start','',1770217258.5);
INSERT INTO "moves" VALUES(57,1,1457750487859200004,1468622369193984017,'join','',1770217258.5);
INSERT INTO "moves" VALUES(57,2,1457750487859200003,1468622369193984019,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(57,3,1457750487859200003,1468622369193984021,'guess','crane',1770217258.5);
INSERT INTO "moves" VALUES(58,0,1457750487859200004,1468622369193984023,'start','',1770217258.5);
INSERT INTO "moves" VALUES(58,1,1457750487859200003,1468622369193984025,'join','',1770217258.5);
INSERT INTO "moves" VALUES(58,2,1457750487859200004,1468622369193984027,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(58,3,1457750487859200004,1468622369193984029,'solve','rocking horse chestnut',1770217258.5);
INSERT INTO "moves" VALUES(59,0,1457750487859200003,1468622369193984031,'start','',1770217258.5);
INSERT INTO "moves" VALUES(60,0,1457750487859200004,1468622369193984033,'start','',1770217258.5);
INSERT INTO "moves" VALUES(60,1,1457750487859200003,1468622369193984035,'join','',1770217258.5);
INSERT INTO "moves" VALUES(61,0,1457750487859200005,1468622369193984038,'start','',1770217258.5);
INSERT INTO "moves" VALUES(61,1,1457750487859200006,1468622369193984041,'guess','gulag',1770217258.5);
INSERT INTO "moves" VALUES(62,0,1457750487859200005,1468622369193984044,'start','',1770217258.5);
INSERT INTO "moves" VALUES(63,0,1457750487859200006,1468622369193984047,'start','',1770217258.5);
INSERT INTO "moves" VALUES(64,0,1457750487859200003,1468622369193984050,'start','',1770217258.5);
INSERT INTO "moves" VALUES(64,1,1457750487859200003,1468622369193984052,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(65,0,1457750487859200014,1468622369193984054,'start','',1770217258.5);
INSERT INTO "moves" VALUES(66,0,1457750487859200014,1468622369193984057,'start','',1770217258.5);
INSERT INTO "moves" VALUES(66,1,1457750487859200013,1468622369193984059,'join','',1770217258.5);
INSERT INTO "moves" VALUES(67,0,1457750487859200013,1468622369193984061,'start','',1770217258.5);
INSERT INTO "moves" VALUES(68,0,1457750487859200005,1468622369193984066,'start','',1770217258.5);
INSERT INTO "moves" VALUES(68,1,1457750487859200003,1468622369193984068,'join','',1770217258.5);
INSERT INTO "moves" VALUES(68,2,1457750487859200005,1468622369193984070,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(68,3,1457750487859200003,1468622369193984072,'spin','',1770217258.5);
INSERT INTO "moves" VALUES(68,4,1457750487859200003,1468622369193984074,'guess','b',1770217258.5);
INSERT INTO "moves" VALUES(68,5,1457750487859200003,1468622369193984076,'spin','',1770217258.5);
INSERT INTO "moves" VALUES(68,6,1457750487859200003,1468622369193984078,'guess','n',1770217258.5);
INSERT INTO "moves" VALUES(69,0,1457750487859200015,1468622369193984120,'start','',1770217258.5);
INSERT INTO "moves" VALUES(69,1,1457750487859200015,1468622369193984122,'begin','',1770217258.5);
INSERT INTO "moves" VALUES(69,2,1457750487859200015,1468622369193984127,'stop','',1770217258.5);
CREATE TABLE names (
    guild_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(-1457750487859200040,1457750487859200011,'gus');
INSERT INTO "names" VALUES(-1457750487859200040,1457750487859200012,'hal');
INSERT INTO "names" VALUES(-7696581394432,1457750487859200011,'gus');
INSERT INTO "names" VALUES(-7696581394432,1457750487859200012,'hal');
INSERT INTO "names" VALUES(-7696581394432,1457750487859200013,'ivy');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200003,'ann');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200004,'bob');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200005,'cat');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200006,'dan');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200009,'eve');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200010,'fay');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200011,'gus');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200012,'hal');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200013,'ivy');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200014,'jon');
INSERT INTO "names" VALUES(1457750487859200000,1457750487859200015,'kim');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200048,'max');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200049,'fan0');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200050,'fan1');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200051,'fan2');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200052,'fan3');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200053,'fan4');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200054,'fan5');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200055,'fan6');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200056,'fan7');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200057,'fan8');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200058,'fan9');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200059,'fan10');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200060,'fan11');
INSERT INTO "names" VALUES(1457750487859200042,1457750487859200061,'fan12');
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('commands','f0bda3ee0e38c1811ae48ac19c01d94cf4aab968231ebbc93ba0e7abcb411b49');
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
    puzzles      TEXT NOT NULL, language TEXT NOT NULL DEFAULT 'en',
    UNIQUE (guild_id, name)
);
INSERT INTO "packs" VALUES(1,1457750487859200000,'words',1,0,'zorbl','[]','en');
INSERT INTO "packs" VALUES(2,1457750487859200000,'phrases',0,3,'','[["zorblat pie", "Snack"], ["grand zorblat", "Place"], ["first zorblat", "Event"]]','en');
INSERT INTO "packs" VALUES(3,1457750487859200042,'cosas',5,0,'cañon:cañón niñez perro playa queso','[]','es');
CREATE TABLE preferences (
    player_id     INTEGER PRIMARY KEY,
    high_contrast INTEGER NOT NULL,
    text_only     INTEGER NOT NULL,
    no_pings      INTEGER NOT NULL
);
INSERT INTO "preferences" VALUES(1457750487859200003,0,1,0);
INSERT INTO "preferences" VALUES(1457750487859200004,0,1,0);
INSERT INTO "preferences" VALUES(1457750487859200005,1,0,0);
CREATE TABLE replays (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first_id INTEGER NOT NULL
);
INSERT INTO "replays" VALUES(67,23);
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
INSERT INTO "results" VALUES(1,1457750487859200003,1457750487859200000,'lingo','classic','regular',1,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200004,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200005,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200006,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200009,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200010,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200011,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200012,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200013,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200014,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(1,1457750487859200015,1457750487859200000,'lingo','classic','regular',0,12,0,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(2,1457750487859200004,1457750487859200000,'wheel','show','regular',1,NULL,26000,0,1,1767625201.2,'2026-01-05',NULL);
INSERT INTO "results" VALUES(3,1457750487859200003,1457750487859200000,'wheel','classic','challenge',1,10,0,1,0,1767625220.7,'2026-01-05','jazz');
INSERT INTO "results" VALUES(4,1457750487859200004,1457750487859200000,'wheel','classic','challenge',1,10,0,1,0,1767625241.4,'2026-01-05','jazz');
INSERT INTO "results" VALUES(5,1457750487859200005,1457750487859200000,'lingo','show','regular',1,NULL,0,0,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(5,1457750487859200006,1457750487859200000,'lingo','show','regular',0,NULL,0,0,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(6,1457750487859200006,1457750487859200000,'wheel','classic','regular',1,0,0,1,1,1769958000.0,'2026-02-01',NULL);
INSERT INTO "results" VALUES(7,1457750487859200005,1457750487859200000,'lingo','classic','challenge',0,5,0,1,0,1769958007.5,'2026-02-01','fuzzy');
INSERT INTO "results" VALUES(8,1457750487859200006,1457750487859200000,'lingo','classic','daily',0,6,0,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(9,1457750487859200009,1457750487859200000,'lingo','race','regular',1,NULL,250,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(9,1457750487859200010,1457750487859200000,'lingo','race','regular',1,NULL,250,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(10,1457750487859200009,1457750487859200000,'wheel','race','regular',1,NULL,250,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(10,1457750487859200011,1457750487859200000,'wheel','race','regular',1,NULL,250,0,1,1769958007.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(11,1457750487859200009,1457750487859200000,'party','classic','regular',1,NULL,750,0,1,1769958022.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(11,1457750487859200010,1457750487859200000,'party','classic','regular',1,NULL,750,0,1,1769958022.5,'2026-02-01',NULL);
INSERT INTO "results" VALUES(12,1457750487859200003,1457750487859200000,'lingo','classic','daily',1,3,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(13,1457750487859200005,1457750487859200000,'lingo','classic','daily',1,1,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(15,1457750487859200003,NULL,'lingo','classic','regular',1,1,0,0,1,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(16,1457750487859200005,1457750487859200000,'lingo','classic','regular',1,1,0,0,0,1770148800.0,'2026-02-03',NULL);
INSERT INTO "results" VALUES(17,1457750487859200015,NULL,'wheel','classic','challenge',1,10,0,1,0,1770148819.5,'2026-02-03','jazz');
INSERT INTO "results" VALUES(18,1457750487859200003,1457750487859200000,'lingo','classic','daily',1,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(20,1457750487859200003,1457750487859200000,'lingo','classic','regular',0,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(20,1457750487859200004,1457750487859200000,'lingo','classic','regular',1,2,0,0,1,1770217200.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(21,1457750487859200006,1457750487859200000,'wheel','classic','challenge',1,8,0,1,0,1770217218.0,'2026-02-04','quiz');
INSERT INTO "results" VALUES(22,1457750487859200004,1457750487859200000,'lingo','classic','challenge',0,4,0,1,0,1770217224.0,'2026-02-04','mummy');
INSERT INTO "results" VALUES(23,1457750487859200013,1457750487859200000,'lingo','classic','regular',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(24,1457750487859200013,1457750487859200000,'lingo','classic','regular',1,1,0,0,0,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(25,1457750487859200049,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(26,1457750487859200050,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(27,1457750487859200051,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(28,1457750487859200052,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(29,1457750487859200053,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(30,1457750487859200054,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(31,1457750487859200055,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(32,1457750487859200056,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(33,1457750487859200057,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(34,1457750487859200058,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(35,1457750487859200059,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(36,1457750487859200060,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(37,1457750487859200061,1457750487859200042,'lingo','classic','daily',1,1,0,0,1,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(39,1457750487859200049,1457750487859200042,'lingo','classic','daily',1,1,0,0,0,1770217224.0,'2026-02-04',NULL);
INSERT INTO "results" VALUES(45,1457750487859200011,-1457750487859200040,'lingo','classic','daily',1,2,0,0,1,1770217257.0,'2026-02-04',NULL);
CREATE TABLE seen_puzzles (
    channel_id INTEGER NOT NULL,
    -- A checksum of the phrase.
    puzzle     INTEGER NOT NULL,
    guild_id   INTEGER,
    game_id    INTEGER NOT NULL, times INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (channel_id, puzzle)
) WITHOUT ROWID;
INSERT INTO "seen_puzzles" VALUES(1457750487859200019,58616536956237,1457750487859200000,58,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200019,279118073223516,1457750487859200000,58,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200023,228792850428517,1457750487859200000,68,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200024,122593125694069,1457750487859200000,62,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200032,73788167901774,1457750487859200000,44,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200034,15724848898669,1457750487859200000,41,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,67289874958215,1457750487859200000,10,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,78471228726687,1457750487859200000,11,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,122593125694069,1457750487859200000,16,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,201179460529304,1457750487859200000,11,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,265882117997245,1457750487859200000,2,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200036,275760246653022,1457750487859200000,2,1);
INSERT INTO "seen_puzzles" VALUES(1457750487859200063,256862904632024,1457750487859200042,50,1);
CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    -- ServerSettings, as JSON.
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);
INSERT INTO "servers" VALUES(-1457750487859200040,'{}',1770217257.0);
INSERT INTO "servers" VALUES(-7696581394432,'{}',1770217257.0);
INSERT INTO "servers" VALUES(1456074443980800011,'{}',NULL);
INSERT INTO "servers" VALUES(1457750487859200000,'{"time_zone":"America/New_York","short_days":[],"turn_seconds":300,"daily_channel":1457750487859200038,"game_channels":[1457750487859200016,1457750487859200017,1457750487859200018,1457750487859200019,1457750487859200020,1457750487859200021,1457750487859200022,1457750487859200023,1457750487859200024,1457750487859200025,1457750487859200026,1457750487859200027,1457750487859200028,1457750487859200029,1457750487859200030,1457750487859200031,1457750487859200032,1457750487859200033,1457750487859200034,1457750487859200035,1457750487859200036,1457750487859200037],"defaults":{"lingo":{"attempts":9,"first_letter":true},"wheel":{"misses":8}}}',NULL);
INSERT INTO "servers" VALUES(1457750487859200042,'{"time_zone":"Europe/Madrid","short_days":[],"language":"es","default_pack":3,"daily_pack":3,"daily_channel":1457750487859200066,"pack_role":1457750487859200067}',NULL);
CREATE TABLE skills (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    guild_id  INTEGER,
    ended_at  REAL NOT NULL,
    skill     INTEGER,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "skills" VALUES(1,1457750487859200003,1457750487859200000,1767625201.2,78);
INSERT INTO "skills" VALUES(1,1457750487859200004,1457750487859200000,1767625201.2,22);
INSERT INTO "skills" VALUES(1,1457750487859200005,1457750487859200000,1767625201.2,35);
INSERT INTO "skills" VALUES(1,1457750487859200006,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200009,1457750487859200000,1767625201.2,56);
INSERT INTO "skills" VALUES(1,1457750487859200010,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200011,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200012,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200013,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200014,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(1,1457750487859200015,1457750487859200000,1767625201.2,0);
INSERT INTO "skills" VALUES(2,1457750487859200004,1457750487859200000,1767625201.2,89);
INSERT INTO "skills" VALUES(5,1457750487859200005,1457750487859200000,1769958000.0,84);
INSERT INTO "skills" VALUES(5,1457750487859200006,1457750487859200000,1769958000.0,36);
INSERT INTO "skills" VALUES(6,1457750487859200006,1457750487859200000,1769958000.0,0);
INSERT INTO "skills" VALUES(8,1457750487859200006,1457750487859200000,1769958007.5,44);
INSERT INTO "skills" VALUES(9,1457750487859200009,1457750487859200000,1769958007.5,88);
INSERT INTO "skills" VALUES(9,1457750487859200010,1457750487859200000,1769958007.5,88);
INSERT INTO "skills" VALUES(10,1457750487859200009,1457750487859200000,1769958007.5,100);
INSERT INTO "skills" VALUES(10,1457750487859200011,1457750487859200000,1769958007.5,100);
INSERT INTO "skills" VALUES(11,1457750487859200009,1457750487859200000,1769958022.5,100);
INSERT INTO "skills" VALUES(11,1457750487859200010,1457750487859200000,1769958022.5,100);
INSERT INTO "skills" VALUES(12,1457750487859200003,1457750487859200000,1770148800.0,91);
INSERT INTO "skills" VALUES(13,1457750487859200005,1457750487859200000,1770148800.0,74);
INSERT INTO "skills" VALUES(15,1457750487859200003,NULL,1770148800.0,85);
INSERT INTO "skills" VALUES(16,1457750487859200005,1457750487859200000,1770148800.0,79);
INSERT INTO "skills" VALUES(18,1457750487859200003,1457750487859200000,1770217200.0,NULL);
INSERT INTO "skills" VALUES(20,1457750487859200003,1457750487859200000,1770217200.0,NULL);
INSERT INTO "skills" VALUES(20,1457750487859200004,1457750487859200000,1770217200.0,NULL);
INSERT INTO "skills" VALUES(23,1457750487859200013,1457750487859200000,1770217224.0,NULL);
INSERT INTO "skills" VALUES(24,1457750487859200013,1457750487859200000,1770217224.0,NULL);
INSERT INTO "skills" VALUES(25,1457750487859200049,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(26,1457750487859200050,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(27,1457750487859200051,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(28,1457750487859200052,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(29,1457750487859200053,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(30,1457750487859200054,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(31,1457750487859200055,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(32,1457750487859200056,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(33,1457750487859200057,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(34,1457750487859200058,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(35,1457750487859200059,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(36,1457750487859200060,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(37,1457750487859200061,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(39,1457750487859200049,1457750487859200042,1770217224.0,NULL);
INSERT INTO "skills" VALUES(45,1457750487859200011,-1457750487859200040,1770217257.0,NULL);
CREATE TABLE split_packs (
    pack_id INTEGER PRIMARY KEY REFERENCES packs ON DELETE CASCADE
);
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
INSERT INTO "standings" VALUES(4,1457750487859200003,1457750487859200000,'all','2026-01-05',1,1);
INSERT INTO "standings" VALUES(5,1457750487859200003,1457750487859200000,'all','2026-01',1,1);
INSERT INTO "standings" VALUES(6,1457750487859200003,1457750487859200000,'all','all',3,4);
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
INSERT INTO "standings" VALUES(30,1457750487859200009,1457750487859200000,'all','all',3,4);
INSERT INTO "standings" VALUES(31,1457750487859200010,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(32,1457750487859200010,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(33,1457750487859200010,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(34,1457750487859200010,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(35,1457750487859200010,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(36,1457750487859200010,1457750487859200000,'all','all',2,3);
INSERT INTO "standings" VALUES(37,1457750487859200011,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(38,1457750487859200011,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(39,1457750487859200011,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(40,1457750487859200011,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(41,1457750487859200011,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(42,1457750487859200011,1457750487859200000,'all','all',1,2);
INSERT INTO "standings" VALUES(43,1457750487859200012,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(44,1457750487859200012,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(45,1457750487859200012,1457750487859200000,'lingo','all',0,1);
INSERT INTO "standings" VALUES(46,1457750487859200012,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(47,1457750487859200012,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(48,1457750487859200012,1457750487859200000,'all','all',0,1);
INSERT INTO "standings" VALUES(49,1457750487859200013,1457750487859200000,'lingo','2026-01-05',0,1);
INSERT INTO "standings" VALUES(50,1457750487859200013,1457750487859200000,'lingo','2026-01',0,1);
INSERT INTO "standings" VALUES(51,1457750487859200013,1457750487859200000,'lingo','all',1,2);
INSERT INTO "standings" VALUES(52,1457750487859200013,1457750487859200000,'all','2026-01-05',0,1);
INSERT INTO "standings" VALUES(53,1457750487859200013,1457750487859200000,'all','2026-01',0,1);
INSERT INTO "standings" VALUES(54,1457750487859200013,1457750487859200000,'all','all',1,2);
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
INSERT INTO "standings" VALUES(70,1457750487859200005,1457750487859200000,'lingo-show','2026-01-26',1,1);
INSERT INTO "standings" VALUES(71,1457750487859200005,1457750487859200000,'lingo-show','2026-02',1,1);
INSERT INTO "standings" VALUES(72,1457750487859200005,1457750487859200000,'lingo-show','all',1,1);
INSERT INTO "standings" VALUES(73,1457750487859200005,1457750487859200000,'all','2026-01-26',1,1);
INSERT INTO "standings" VALUES(74,1457750487859200005,1457750487859200000,'all','2026-02',2,2);
INSERT INTO "standings" VALUES(75,1457750487859200006,1457750487859200000,'lingo-show','2026-01-26',0,1);
INSERT INTO "standings" VALUES(76,1457750487859200006,1457750487859200000,'lingo-show','2026-02',0,1);
INSERT INTO "standings" VALUES(77,1457750487859200006,1457750487859200000,'lingo-show','all',0,1);
INSERT INTO "standings" VALUES(78,1457750487859200006,1457750487859200000,'all','2026-01-26',1,3);
INSERT INTO "standings" VALUES(79,1457750487859200006,1457750487859200000,'all','2026-02',1,3);
INSERT INTO "standings" VALUES(80,1457750487859200006,1457750487859200000,'wheel','2026-01-26',1,1);
INSERT INTO "standings" VALUES(81,1457750487859200006,1457750487859200000,'wheel','2026-02',1,1);
INSERT INTO "standings" VALUES(82,1457750487859200006,1457750487859200000,'wheel','all',1,1);
INSERT INTO "standings" VALUES(83,1457750487859200006,1457750487859200000,'daily','2026-01-26',0,1);
INSERT INTO "standings" VALUES(84,1457750487859200006,1457750487859200000,'daily','2026-02',0,1);
INSERT INTO "standings" VALUES(85,1457750487859200006,1457750487859200000,'daily','all',0,1);
INSERT INTO "standings" VALUES(86,1457750487859200009,1457750487859200000,'lingo-race','2026-01-26',250,1);
INSERT INTO "standings" VALUES(87,1457750487859200009,1457750487859200000,'lingo-race','2026-02',250,1);
INSERT INTO "standings" VALUES(88,1457750487859200009,1457750487859200000,'lingo-race','all',250,1);
INSERT INTO "standings" VALUES(89,1457750487859200009,1457750487859200000,'all','2026-01-26',3,3);
INSERT INTO "standings" VALUES(90,1457750487859200009,1457750487859200000,'all','2026-02',3,3);
INSERT INTO "standings" VALUES(91,1457750487859200010,1457750487859200000,'lingo-race','2026-01-26',250,1);
INSERT INTO "standings" VALUES(92,1457750487859200010,1457750487859200000,'lingo-race','2026-02',250,1);
INSERT INTO "standings" VALUES(93,1457750487859200010,1457750487859200000,'lingo-race','all',250,1);
INSERT INTO "standings" VALUES(94,1457750487859200010,1457750487859200000,'all','2026-01-26',2,2);
INSERT INTO "standings" VALUES(95,1457750487859200010,1457750487859200000,'all','2026-02',2,2);
INSERT INTO "standings" VALUES(96,1457750487859200009,1457750487859200000,'wheel-race','2026-01-26',250,1);
INSERT INTO "standings" VALUES(97,1457750487859200009,1457750487859200000,'wheel-race','2026-02',250,1);
INSERT INTO "standings" VALUES(98,1457750487859200009,1457750487859200000,'wheel-race','all',250,1);
INSERT INTO "standings" VALUES(99,1457750487859200011,1457750487859200000,'wheel-race','2026-01-26',250,1);
INSERT INTO "standings" VALUES(100,1457750487859200011,1457750487859200000,'wheel-race','2026-02',250,1);
INSERT INTO "standings" VALUES(101,1457750487859200011,1457750487859200000,'wheel-race','all',250,1);
INSERT INTO "standings" VALUES(102,1457750487859200011,1457750487859200000,'all','2026-01-26',1,1);
INSERT INTO "standings" VALUES(103,1457750487859200011,1457750487859200000,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(104,1457750487859200009,1457750487859200000,'party','2026-01-26',1,1);
INSERT INTO "standings" VALUES(105,1457750487859200009,1457750487859200000,'party','2026-02',1,1);
INSERT INTO "standings" VALUES(106,1457750487859200009,1457750487859200000,'party','all',1,1);
INSERT INTO "standings" VALUES(107,1457750487859200010,1457750487859200000,'party','2026-01-26',1,1);
INSERT INTO "standings" VALUES(108,1457750487859200010,1457750487859200000,'party','2026-02',1,1);
INSERT INTO "standings" VALUES(109,1457750487859200010,1457750487859200000,'party','all',1,1);
INSERT INTO "standings" VALUES(110,1457750487859200003,1457750487859200000,'daily','2026-02-02',9,2);
INSERT INTO "standings" VALUES(111,1457750487859200003,1457750487859200000,'daily','2026-02',9,2);
INSERT INTO "standings" VALUES(112,1457750487859200003,1457750487859200000,'daily','all',9,2);
INSERT INTO "standings" VALUES(113,1457750487859200003,1457750487859200000,'all','2026-02-02',2,3);
INSERT INTO "standings" VALUES(114,1457750487859200003,1457750487859200000,'all','2026-02',2,3);
INSERT INTO "standings" VALUES(115,1457750487859200005,1457750487859200000,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(116,1457750487859200005,1457750487859200000,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(117,1457750487859200005,1457750487859200000,'daily','all',6,1);
INSERT INTO "standings" VALUES(118,1457750487859200005,1457750487859200000,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(119,1457750487859200003,NULL,'lingo','2026-02-02',1,1);
INSERT INTO "standings" VALUES(120,1457750487859200003,NULL,'lingo','2026-02',1,1);
INSERT INTO "standings" VALUES(121,1457750487859200003,NULL,'lingo','all',1,1);
INSERT INTO "standings" VALUES(122,1457750487859200003,NULL,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(123,1457750487859200003,NULL,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(124,1457750487859200003,NULL,'all','all',1,1);
INSERT INTO "standings" VALUES(125,1457750487859200003,1457750487859200000,'lingo','2026-02-02',0,1);
INSERT INTO "standings" VALUES(126,1457750487859200003,1457750487859200000,'lingo','2026-02',0,1);
INSERT INTO "standings" VALUES(127,1457750487859200004,1457750487859200000,'lingo','2026-02-02',1,1);
INSERT INTO "standings" VALUES(128,1457750487859200004,1457750487859200000,'lingo','2026-02',1,1);
INSERT INTO "standings" VALUES(129,1457750487859200004,1457750487859200000,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(130,1457750487859200004,1457750487859200000,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(131,1457750487859200013,1457750487859200000,'lingo','2026-02-02',1,1);
INSERT INTO "standings" VALUES(132,1457750487859200013,1457750487859200000,'lingo','2026-02',1,1);
INSERT INTO "standings" VALUES(133,1457750487859200013,1457750487859200000,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(134,1457750487859200013,1457750487859200000,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(135,1457750487859200049,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(136,1457750487859200049,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(137,1457750487859200049,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(138,1457750487859200049,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(139,1457750487859200049,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(140,1457750487859200049,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(141,1457750487859200050,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(142,1457750487859200050,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(143,1457750487859200050,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(144,1457750487859200050,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(145,1457750487859200050,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(146,1457750487859200050,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(147,1457750487859200051,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(148,1457750487859200051,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(149,1457750487859200051,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(150,1457750487859200051,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(151,1457750487859200051,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(152,1457750487859200051,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(153,1457750487859200052,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(154,1457750487859200052,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(155,1457750487859200052,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(156,1457750487859200052,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(157,1457750487859200052,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(158,1457750487859200052,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(159,1457750487859200053,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(160,1457750487859200053,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(161,1457750487859200053,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(162,1457750487859200053,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(163,1457750487859200053,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(164,1457750487859200053,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(165,1457750487859200054,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(166,1457750487859200054,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(167,1457750487859200054,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(168,1457750487859200054,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(169,1457750487859200054,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(170,1457750487859200054,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(171,1457750487859200055,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(172,1457750487859200055,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(173,1457750487859200055,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(174,1457750487859200055,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(175,1457750487859200055,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(176,1457750487859200055,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(177,1457750487859200056,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(178,1457750487859200056,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(179,1457750487859200056,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(180,1457750487859200056,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(181,1457750487859200056,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(182,1457750487859200056,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(183,1457750487859200057,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(184,1457750487859200057,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(185,1457750487859200057,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(186,1457750487859200057,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(187,1457750487859200057,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(188,1457750487859200057,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(189,1457750487859200058,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(190,1457750487859200058,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(191,1457750487859200058,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(192,1457750487859200058,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(193,1457750487859200058,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(194,1457750487859200058,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(195,1457750487859200059,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(196,1457750487859200059,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(197,1457750487859200059,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(198,1457750487859200059,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(199,1457750487859200059,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(200,1457750487859200059,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(201,1457750487859200060,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(202,1457750487859200060,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(203,1457750487859200060,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(204,1457750487859200060,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(205,1457750487859200060,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(206,1457750487859200060,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(207,1457750487859200061,1457750487859200042,'daily','2026-02-02',6,1);
INSERT INTO "standings" VALUES(208,1457750487859200061,1457750487859200042,'daily','2026-02',6,1);
INSERT INTO "standings" VALUES(209,1457750487859200061,1457750487859200042,'daily','all',6,1);
INSERT INTO "standings" VALUES(210,1457750487859200061,1457750487859200042,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(211,1457750487859200061,1457750487859200042,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(212,1457750487859200061,1457750487859200042,'all','all',1,1);
INSERT INTO "standings" VALUES(213,1457750487859200011,-1457750487859200040,'daily','2026-02-02',5,1);
INSERT INTO "standings" VALUES(214,1457750487859200011,-1457750487859200040,'daily','2026-02',5,1);
INSERT INTO "standings" VALUES(215,1457750487859200011,-1457750487859200040,'daily','all',5,1);
INSERT INTO "standings" VALUES(216,1457750487859200011,-1457750487859200040,'all','2026-02-02',1,1);
INSERT INTO "standings" VALUES(217,1457750487859200011,-1457750487859200040,'all','2026-02',1,1);
INSERT INTO "standings" VALUES(218,1457750487859200011,-1457750487859200040,'all','all',1,1);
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
INSERT INTO "stumpers" VALUES(10,1457750487859200015,NULL,'wheel-stumpers','2026-02-02',10,'jazz',1);
INSERT INTO "stumpers" VALUES(11,1457750487859200015,NULL,'wheel-stumpers','2026-02',10,'jazz',1);
INSERT INTO "stumpers" VALUES(12,1457750487859200015,NULL,'wheel-stumpers','all',10,'jazz',1);
INSERT INTO "stumpers" VALUES(13,1457750487859200006,1457750487859200000,'wheel-stumpers','2026-02-02',8,'quiz',1);
INSERT INTO "stumpers" VALUES(14,1457750487859200006,1457750487859200000,'wheel-stumpers','2026-02',8,'quiz',1);
INSERT INTO "stumpers" VALUES(15,1457750487859200006,1457750487859200000,'wheel-stumpers','all',8,'quiz',1);
INSERT INTO "stumpers" VALUES(16,1457750487859200004,1457750487859200000,'lingo-stumpers','2026-02-02',4,'mummy',1);
INSERT INTO "stumpers" VALUES(17,1457750487859200004,1457750487859200000,'lingo-stumpers','2026-02',4,'mummy',1);
INSERT INTO "stumpers" VALUES(18,1457750487859200004,1457750487859200000,'lingo-stumpers','all',4,'mummy',1);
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
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'all',4,3,0,3,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'lingo',2,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'all',3,2,2,2,26000,26000,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'lingo',2,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'all',4,3,3,3,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'all',4,1,0,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'all',4,3,3,3,1250,750,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'all',3,2,2,2,1000,750,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,1457750487859200000,'all',2,1,1,1,250,250,0,0);
INSERT INTO "totals" VALUES(1457750487859200012,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200012,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200013,1457750487859200000,'lingo',3,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200013,1457750487859200000,'all',3,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200014,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200014,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200015,1457750487859200000,'lingo',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200015,1457750487859200000,'all',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'wheel-show',1,1,1,1,26000,26000,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'challenge',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200004,1457750487859200000,'challenge',2,1,0,1,0,0,2,1);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'lingo-show',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'lingo-show',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'wheel',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'challenge',1,0,0,0,0,0,1,0);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'daily',1,0,0,0,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'lingo-race',1,1,1,1,250,250,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'lingo-race',1,1,1,1,250,250,0,0);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'wheel-race',1,1,1,1,250,250,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,1457750487859200000,'wheel-race',1,1,1,1,250,250,0,0);
INSERT INTO "totals" VALUES(1457750487859200009,1457750487859200000,'party',1,1,1,1,750,750,0,0);
INSERT INTO "totals" VALUES(1457750487859200010,1457750487859200000,'party',1,1,1,1,750,750,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,1457750487859200000,'daily',2,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200005,1457750487859200000,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,NULL,'lingo',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200003,NULL,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200015,NULL,'challenge',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200006,1457750487859200000,'challenge',1,1,1,1,0,0,1,1);
INSERT INTO "totals" VALUES(1457750487859200049,1457750487859200042,'daily',2,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200049,1457750487859200042,'all',2,2,2,2,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200050,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200050,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200051,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200051,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200052,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200052,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200053,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200053,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200054,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200054,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200055,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200055,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200056,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200056,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200057,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200057,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200058,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200058,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200059,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200059,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200060,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200060,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200061,1457750487859200042,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200061,1457750487859200042,'all',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,-1457750487859200040,'daily',1,1,1,1,0,0,0,0);
INSERT INTO "totals" VALUES(1457750487859200011,-1457750487859200040,'all',1,1,1,1,0,0,0,0);
CREATE TABLE waiting_challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    skill      TEXT NOT NULL,
    word       TEXT,
    expires_at REAL NOT NULL
, audience TEXT NOT NULL DEFAULT 'channel', language TEXT NOT NULL DEFAULT 'en');
INSERT INTO "waiting_challenges" VALUES(9,1457750487859200015,1457750487859200000,1457750487859200037,'wheel','best',NULL,1770220858.5,'channel','en');
INSERT INTO "waiting_challenges" VALUES(10,1457750487859200004,1457750487859200000,1457750487859200037,'lingo','normal',NULL,1770220858.5,'channel','en');
INSERT INTO "waiting_challenges" VALUES(11,1457750487859200006,1457750487859200000,1457750487859200037,'wheel','best',NULL,1770220858.5,'channel','en');
INSERT INTO "waiting_challenges" VALUES(12,1457750487859200006,1457750487859200000,1457750487859200037,'wheel','best','zorblat',1770220858.5,'channel','en');
CREATE UNIQUE INDEX games_one_live_per_channel ON games (channel_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_deadline ON games (due_at, guild_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE TRIGGER games_advance_one_version BEFORE UPDATE OF version ON games
WHEN NEW.version != OLD.version + 1
BEGIN
    SELECT RAISE(ABORT, 'a move must be made on the latest version of its game');
END;
CREATE UNIQUE INDEX moves_one_per_cause ON moves (cause_id) WHERE cause_id IS NOT NULL;
CREATE INDEX waiting_challenges_by_player ON waiting_challenges (player_id);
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
CREATE INDEX boards_not_final ON boards (game_id) WHERE NOT final;
CREATE INDEX boards_by_player ON boards (player_id) WHERE player_id > 0;
CREATE INDEX names_by_player ON names (player_id);
CREATE INDEX boards_with_tokens ON boards (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX leftovers_by_game ON leftovers (game_id);
CREATE INDEX replays_by_first ON replays (first_id, game_id);
CREATE INDEX carried_players_by_player ON carried_players (player_id);
CREATE INDEX boards_with_ping_tokens ON boards (ping_token_expires_at) WHERE ping_token IS NOT NULL;
CREATE INDEX skills_by_player ON skills (player_id, guild_id, ended_at);
CREATE INDEX skills_by_guild ON skills (guild_id);
CREATE INDEX skills_unrated ON skills (game_id, guild_id) WHERE skill IS NULL;
CREATE INDEX daily_cards_behind ON daily_cards (guild_id) WHERE shown_version < version;
CREATE INDEX daily_cards_by_player ON daily_cards (player_id) WHERE player_id > 0;
CREATE INDEX daily_shares_by_player ON daily_shares (player_id);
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
CREATE INDEX daily_reminders_by_time ON daily_reminders (due_at) WHERE stopped IS NULL;
CREATE INDEX daily_reminders_by_guild ON daily_reminders (guild_id);
CREATE INDEX daily_words_to_post ON daily_words (guild_id) WHERE NOT posted;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('daily_cards',6);
INSERT INTO "sqlite_sequence" VALUES('packs',3);
INSERT INTO "sqlite_sequence" VALUES('games',69);
INSERT INTO "sqlite_sequence" VALUES('waiting_challenges',12);
COMMIT;
