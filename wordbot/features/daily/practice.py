"""Which dailies are practice, and the little that is kept of a forgotten member to tell."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, exists, select, update

from wordbot.database.database import save
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.options import Mode
from wordbot.engine.scores.practice import Practice
from wordbot.engine.scores.results import results
from wordbot.features.daily.card_versions import follow_erasure
from wordbot.features.daily.jobs import POST_RESULTS
from wordbot.features.daily.streaks import drop_carried
from wordbot.features.daily.tables import (
    IS_UNFINISHED,
    daily_days,
    daily_plays,
    daily_shares,
    daily_streaks,
    forgotten_dailies,
    of_the_day,
    the_day,
)
from wordbot.features.settings.servers import read_settings
from wordbot.features.stats.results import book_results
from wordbot.play.hooks import GameEnd
from wordbot.play.record import Record
from wordbot.play.states import load_game
from wordbot.play.tables import IS_LIVE, STATE, games, moves
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, require_steady_clock
from wordbot.runtime.places import Audience, Place

_LONGEST_GAME = timedelta(days=7)
"""A day before each guess, and no more."""

STILL_COUNTING = (
    select(*games.c["id", "version"], STATE, daily_plays.c.day)
    .join_from(daily_plays, games)
    .where(daily_plays.c.guild_id == bindparam("guild"))
    .where(daily_plays.c.day.between(bindparam("first"), bindparam("date")))
    .where(IS_UNFINISHED, IS_LIVE, daily_plays.c.practice.is_(None))
)
"""A server's unfinished dailies from `first` to the day, other than practice."""

_REASONS = {
    Practice.FORGOTTEN: of_the_day(forgotten_dailies)
    & (forgotten_dailies.c.digest == bindparam("digest")),
    Practice.SECOND: of_the_day(daily_plays) & (daily_plays.c.player_id == bindparam("player")),
    Practice.LATE: of_the_day(daily_days) & daily_days.c.post_state.is_not(None),
}
_WHICH_APPLY = select(*(exists().where(reason) for reason in _REASONS.values()))
_END_PLAY = (
    update(daily_plays)
    .where(daily_plays.c.game_id == bindparam("game"))
    .values(live=False)
    .returning(daily_plays)
)


def why_practice(connection: Connection, player: int, guild_id: int, day: date) -> Practice | None:
    """For a daily that is about to be opened."""
    key = the_day(guild_id, day) | {"digest": _digest(player), "player": player}
    reasons = zip(_REASONS, connection.execute(_WHICH_APPLY, key).one(), strict=True)
    return next((reason for reason, applies in reasons if applies), None)


def count_unless_practice(connection: Connection, end: GameEnd) -> None:
    """A daily counts for the day that it began."""
    if end.record.game.options.mode is not Mode.DAILY:
        return
    play = connection.execute(_END_PLAY, {"game": end.record.id}).first()
    if not play or play.practice:
        end.results = []
        return
    end.day = play.day
    drop_carried(connection, play.guild_id, play.player_id, play.day)
    if read_settings(connection, play.guild_id).calendar.end_of(play.day) <= end.now:
        POST_RESULTS.hasten(connection, play.guild_id)  # they may be waiting for this game
    if play.guild_id and any(result.won for result in end.results):
        save(connection, daily_days, [{"guild_id": play.guild_id, "day": play.day, "solved": True}])


def stop_counting(connection: Connection, guild_id: int, day: date, now: datetime) -> None:
    """Book each unfinished daily up to `day` as if it had lapsed, and make the rest practice."""
    days = the_day(guild_id, day) | {"first": day - _LONGEST_GAME}
    for row in connection.execute(STILL_COUNTING, days).all():
        try:
            lapsed = replace(load_game(row.state), outcome=Outcome(Ending.IDLE))
        except ValueError:  # nobody can finish it, and the others must have their results
            continue
        record = Record(row.id, Place(None, guild_id, Audience.MEMBER), row.version, lapsed)
        book_results(connection, GameEnd(record, now, results(lapsed), row.day, is_graded=False))
        drop_carried(connection, guild_id, lapsed.starter, row.day)
        late = update(daily_plays).values(practice=Practice.LATE)
        connection.execute(late.filter_by(game_id=row.id))


def forget_plays(
    connection: Connection, player: int, open_days: Mapping[tuple[int, date], datetime]
) -> None:
    """`open_days` has the end of each server's day that they have played and is not yet over.

    Until then, a note of any in which they had learnt something makes another try practice.
    """
    follow_erasure(connection, player)
    theirs = select(daily_plays.c.game_id).filter_by(player_id=player)
    for (guild_id, day), ends in open_days.items():
        played = theirs.filter_by(guild_id=guild_id, day=day)
        learnt = moves.c.game_id.in_(played) & moves.c.action.not_in(["start", "suspend", "resume"])
        if connection.scalar(select(exists().where(learnt))):
            note = {"digest": _digest(player), "guild_id": guild_id, "day": day, "expires_at": ends}
            save(connection, forgotten_dailies, [note])
        connection.execute(delete(games).where(games.c.id.in_(played)))
    connection.execute(delete(games).where(games.c.id.in_(theirs), IS_LIVE))
    for rows in (daily_plays, daily_shares, daily_streaks):
        connection.execute(delete(rows).filter_by(player_id=player))


def notes_of(player: int) -> Select[*tuple[Any, ...]]:
    notes = select(forgotten_dailies).filter_by(digest=_digest(player))
    return notes.order_by(*forgotten_dailies.primary_key)


async def drop_expired_notes(app: App, due: Due) -> None:
    require_steady_clock(app)
    has_expired = forgotten_dailies.c.expires_at <= app.clock.now()
    await app.database.write(delete(forgotten_dailies).where(has_expired))


def _digest(player: int) -> str:
    return sha256(f"daily:{player}".encode()).hexdigest()
