"""A member's figures in one server, or in DMs."""

from collections import Counter
from typing import Any

from sqlalchemy import Column, Select, bindparam, select

from wordbot.database.database import Database
from wordbot.engine.scores.figures import Stats
from wordbot.engine.scores.totals import ALL_GAMES, CHALLENGES, Totals
from wordbot.features.stats.tables import FIGURES, honours, lingo_wins, totals, venue


def _own(*columns: Column[Any]) -> Select[*tuple[Any, ...]]:
    return select(*columns).filter_by(player_id=bindparam("player"), venue=bindparam("venue"))


_TOTALS = _own(totals.c.game, *FIGURES)
_WINS = _own(lingo_wins.c.guesses, lingo_wins.c.wins)
_HONOURS = _own(honours.c.honour, honours.c.times)


async def read_stats(database: Database, guild_id: int | None, player: int) -> Stats:
    key = {"player": player, "venue": venue(guild_id, player)}
    rows, wins, won = [await database.look_up(each, key) for each in (_TOTALS, _WINS, _HONOURS)]
    by_game = {game: Totals(*figures) for game, *figures in rows}
    overall, challenges = by_game.pop(ALL_GAMES, Totals()), by_game.pop(CHALLENGES, Totals())
    guesses = Counter({row.guesses: row.wins for row in wins})
    return Stats(overall, challenges, by_game, guesses, Counter({r.honour: r.times for r in won}))
