"""A member's figures in one server, or in DMs."""

from collections import Counter

from sqlalchemy import select

from wordbot.database.database import Database
from wordbot.engine.scores.figures import Stats
from wordbot.engine.scores.totals import ALL_GAMES, CHALLENGES, Totals
from wordbot.features.stats.tables import FIGURES, honours, lingo_wins, totals, venue


async def read_stats(database: Database, guild_id: int | None, player: int) -> Stats:
    key = {"player_id": player, "venue": venue(guild_id, player)}
    rows = await database.look_up(select(totals.c.game, *FIGURES).filter_by(**key))
    wins = await database.look_up(select(*lingo_wins.c["guesses", "wins"]).filter_by(**key))
    won = await database.look_up(select(*honours.c["honour", "times"]).filter_by(**key))
    by_game = {game: Totals(*figures) for game, *figures in rows}
    overall, challenges = by_game.pop(ALL_GAMES, Totals()), by_game.pop(CHALLENGES, Totals())
    guesses = Counter({row.guesses: row.wins for row in wins})
    return Stats(overall, challenges, by_game, guesses, Counter({r.honour: r.times for r in won}))
