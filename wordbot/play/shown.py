"""What showing a board means for its game's clock, which runs only for a turn that was shown."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from wordbot.database.database import save
from wordbot.engine.actions import Resume
from wordbot.engine.refusals import Refusal
from wordbot.play.deadlines import Deadlines
from wordbot.play.games import GameService
from wordbot.play.record import Record, Shown
from wordbot.play.tables import shown_games
from wordbot.runtime.app import App

_LATE = timedelta(seconds=10)
"""A turn that is first shown this long after it began gets its full time again."""


async def before_showing(app: App, record: Record) -> Record:
    """Gives the version to show, whose clock starts afresh if its turn is being shown late."""
    game = record.game
    length, deadline = game.turn_length, game.turn_deadline
    if not length or game.computer_to_move or (deadline and record.turn_was_shown):
        return record
    if deadline and app.clock.now() - (deadline - length) < _LATE:
        return record
    with suppress(Refusal):
        afresh = Resume(afresh=True)
        resumed = await app[GameService].act(record.id, afresh, still=lambda now: now == game)
        return replace(resumed, shown=record.shown)
    return record


def report_shown(connection: Connection, game_id: int, shown: Shown) -> None:
    """In the transaction in which the front end keeps its own notes, so that the two agree."""
    save(connection, shown_games, [{"game_id": game_id, **vars(shown)}])


async def after_showing(app: App, record: Record) -> None:
    """A guest's clock may have been waiting for its board to come back in reach."""
    if record.place.is_guest:
        await app[Deadlines].carry_on(record)
