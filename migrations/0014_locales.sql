-- Only an interaction says what language a member reads, and reminders and DMs come without one.
-- A member who reads English has no row.
CREATE TABLE locales (
    player_id INTEGER PRIMARY KEY,
    locale TEXT NOT NULL
) STRICT;
