"""Points go on the leaderboard with the move that earns them, since a word may wait for days.

They stay out of the figures for all games, or one guess in passing would end a winning streak.
"""

from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from wordbot.database.database import save
from wordbot.engine.always_on.rules import AlwaysOn
from wordbot.engine.scores.totals import Period, Totals
from wordbot.features.settings.servers import read_settings
from wordbot.features.stats.tables import standings, totals
from wordbot.play.record import Record
from wordbot.play.tables import moves

_ACTION = select(moves.c.action).filter_by(game_id=bindparam("game"), version=bindparam("version"))


def book_points(connection: Connection, record: Record, now: datetime) -> None:
    game, guild_id = record.game, record.place.guild_id
    if not isinstance(rules := game.definition, AlwaysOn):
        return
    action = connection.scalar(_ACTION, {"game": record.id, "version": record.version})
    if action not in ("guess", "solve"):
        return
    *earlier, (player, points) = rules.awards(game.contest)
    words = int(all(award.player != player for award in earlier))
    if not (words or points):
        return
    who = {"player_id": player, "guild_id": guild_id}
    today = read_settings(connection, guild_id).calendar.today(now)
    entry = who | {"board": rules.leaderboard, "score": points, "games": words}
    entries = [entry | {"period": period.key(today)} for period in Period]
    save(connection, standings, entries, adding=("score", "games"))
    wins = len(game.outcome.winners) if game.outcome else 0
    figures = who | {"game": rules.leaderboard} | vars(Totals(words, wins, winnings=points))
    save(connection, totals, [figures], adding=("games", "wins", "winnings"))
