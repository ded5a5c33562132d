-- A category could hold NUL, which PostgreSQL's JSON functions refuse, and any file may move there.
UPDATE games SET state = replace(state, '\u0000', '\u0020') WHERE instr(state, '\u0000') > 0;
