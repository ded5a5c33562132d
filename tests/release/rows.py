"""Comparing what a release stored with what its upgrade left."""

import json
from collections import Counter

PACKS = (
    "SELECT id, guild_id, name, word_count, puzzle_count, words || spare_words AS words, puzzles,"
    " language FROM packs"
)
MOVED = {
    ("0255d71", "games"): (
        "SELECT games.*, message_id, coalesce(shown_version, -1) AS shown_version,"
        " coalesce(shown_handovers, 0) AS shown_handovers"
        " FROM games LEFT JOIN boards ON game_id = id"
    ),
    ("0255d71", "packs"): PACKS,
    ("ee6e067", "packs"): PACKS,
    ("ee6e067", "split_packs"): "SELECT id AS pack_id FROM packs WHERE spare_words != ''",
    ("ee6e067", "daily_languages"): "SELECT game_id, language FROM daily_plays",
    ("ee6e067", "daily_weeks"): "SELECT guild_id, key AS day FROM jobs",
}
"""For a release's table that has since changed: a query that gives its columns from today's."""

DROPPED = {
    # A party was graded by its last round alone, so its figure was false.
    ("ee6e067", "skills"): "game_id IN (SELECT game_id FROM results WHERE kind = 'party')",
}
"""The rows of a release's table that are given up on purpose."""

PACKED = ("seen_puzzles",)
"""Tables whose rows have become bytes, and so have a test of their own."""

TURN_DEFAULTS = {"handed_to": None, "just_hinted": False, "interlude_ends": None}
OPTION_DEFAULTS = {"hard": False, "first_letter": False, "rounds": 3} | dict.fromkeys(
    ("attempts", "misses", "games")
)


def rows(storage, source, columns):
    found = storage.sql(f"SELECT {', '.join(columns)} FROM {source}")
    return Counter(tuple(map(_comparable, row)) for row in found)


def _comparable(value):
    """JSON whatever its spacing."""
    if not (isinstance(value, str) and value.startswith("{")):
        return value
    stored = json.loads(value)
    return json.dumps(_as_released(stored) if "contest" in stored else stored, sort_keys=True)


def _as_released(game):
    """A state with its fields where the releases had them, and any that were left out put back."""
    flow = {name: value for name, value in game.pop("flow", {}).items() if name != "type"}
    for name in ("options", "chosen"):
        if options := game.get(name):
            own = options.pop("own", {})
            game[name] = OPTION_DEFAULTS | options | own
    return TURN_DEFAULTS | game | flow | {"movers": None}  # which the first release lacked


def lost_rows(release, old, new):
    """By table."""
    lost = {}
    for table in set(old.tables()) - {"sqlite_sequence", *PACKED}:
        query = MOVED.get((release, table))
        columns = [name for name in old.columns(table) if not name.startswith("unused_")]
        source = f"({query}) AS moved" if query else table
        kept = f"{table} WHERE NOT {DROPPED.get((release, table), 'FALSE')}"
        if missing := rows(old, kept, columns) - rows(new, source, columns):
            lost[table] = missing
    return lost
