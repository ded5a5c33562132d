"""What games add to the handling of every interaction."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from wordbot.engine.refusals import GameOver
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.failures import report_move
from wordbot.i18n import _
from wordbot.messaging.controls import parse
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.reply import Reply
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.places import Audience

_MOST_DIGITS = 18
"""Of a game's id. A longer number is something else, and may not fit the database's integers."""


async def _load_game(reply: Reply, game_id: str) -> Record:
    record = await reply.app[GameStore].require(parse(int, game_id))
    if not _is_in_audience(reply, record):
        raise GameOver  # the control was made for a game that had this id before a restore
    return record


async def _check_game(reply: Reply, game_id: str) -> str:
    """For a handler that does without the game if it has been deleted."""
    record = await reply.app[GameStore].get(parse(int, game_id)) if game_id else None
    if record and not _is_in_audience(reply, record):
        raise GameOver
    return game_id


async def _show_current_board(reply: Reply, arguments: Sequence[str]) -> bool:
    """A control that belongs to a game has that game's id as its first argument."""
    first = arguments[0] if arguments else ""
    is_id = first.isdecimal() and len(first) <= _MOST_DIGITS
    record = await reply.app[GameStore].get(int(first)) if is_id else None
    if not (record and _is_in_audience(reply, record)):
        return False
    is_shared = reply.source and not reply.source.flags.ephemeral and reply.place.guild_id
    if is_shared and not record.place.channel_id:
        return False  # a private board would take the place of that message
    await reply.app[Boards].show(record.id, reply, repost=True)
    await reply.private(_("That control is from another version of wordbot. Use the new board."))
    return True


def _is_in_audience(reply: Reply, record: Record) -> bool:
    if record.place.audience is Audience.MEMBER:
        return reply.player == record.game.starter
    plays_by_dm = reply.place.guild_id is None and reply.player in record.game.seating
    return plays_by_dm or reply.interaction.channel_id == record.place.channel_id


def _around_tap(reply: Reply) -> AbstractAsyncContextManager[None]:
    return reply.app[Boards].around_tap(reply)


GAME_HOOKS = InteractionHooks(
    around=[_around_tap],
    converters={"record": _load_game, "game_id": _check_game},
    on_outdated_control=[_show_current_board],
    on_error=[report_move],
)
