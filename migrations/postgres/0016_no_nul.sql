-- A category could hold NUL, which the JSON functions refuse.
UPDATE games SET state = replace(state, '\u0000', '\u0020') WHERE strpos(state, '\u0000') > 0;
