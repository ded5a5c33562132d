"""What a ban or a void does to a member's dailies."""

from datetime import date

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from wordbot.engine.scores.practice import Practice
from wordbot.features.daily.card_versions import RAISE_VERSION
from wordbot.features.daily.jobs import FOLLOW_SETTINGS
from wordbot.features.daily.streaks import drop_carried
from wordbot.features.daily.tables import (
    daily_cards,
    daily_days,
    daily_plays,
    daily_reminders,
    of_the_day,
    the_day,
)
from wordbot.features.stats.tables import results
from wordbot.features.void import Void
from wordbot.runtime.jobs import AT_ONCE

_CARDS_REDRAWN = 31
"""The latest days'. Older cards are far up their channels, and each would cost a request."""

_SOLVED = (
    (daily_plays.c.game_id == results.c.game_id) & daily_plays.c.practice.is_(None) & results.c.won
)


def stop_reminding(connection: Connection, guild_id: int, player: int) -> None:
    connection.execute(delete(daily_reminders).filter_by(guild_id=guild_id, player_id=player))


def void_dailies(connection: Connection, void: Void) -> None:
    """Each becomes practice, so it earns nothing, and that day cannot be played again.

    It runs before the results are deleted.
    """
    theirs = select(daily_plays).filter_by(player_id=void.player, guild_id=void.guild_id)
    plays = [play for play in connection.execute(theirs) if play.game_id in void.games]
    if not plays:
        return
    has_won = select(results.c.game_id).filter_by(player_id=void.player, guild_id=void.guild_id)
    won = set(connection.scalars(has_won.where(results.c.won)))
    one = update(daily_plays).filter_by(game_id=bindparam("game")).values(practice=Practice.VOID)
    connection.execute(one, [{"game": play.game_id} for play in plays])
    if solved := [the_day(void.guild_id, play.day) for play in plays if play.game_id in won]:
        by_another = exists().where(of_the_day(daily_plays), _SOLVED)
        recount = update(daily_days).where(of_the_day(daily_days)).values(solved=by_another)
        connection.execute(recount, solved)
    days: list[date] = sorted(play.day for play in plays)
    drop_carried(connection, void.guild_id, void.player, days[0])
    latest = daily_cards.c.day.in_(days[-_CARDS_REDRAWN:])
    connection.execute(RAISE_VERSION.filter_by(guild_id=void.guild_id).where(latest))
    FOLLOW_SETTINGS.schedule(connection, AT_ONCE, guild_id=void.guild_id)  # which redraws them
