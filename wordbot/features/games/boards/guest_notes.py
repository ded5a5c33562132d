"""What a board adds where the bot is a guest: its limits, and buttons in place of commands."""

from dataclasses import replace

from wordbot.engine.game import Phase
from wordbot.engine.options import Pace
from wordbot.features.games.presenters import present
from wordbot.i18n import _
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control, Screen
from wordbot.messaging.sent import Token
from wordbot.play.record import Record
from wordbot.render.markdown import small


def with_guest_notes(board: Screen, record: Record, token: Token | None) -> Screen:
    """`token` is the one that will reach this board."""
    if not record.place.is_guest:
        return board
    if note := _note(record, token):
        board = board.with_footnote(small(note))
    if record.game.phase is Phase.OVER:
        board = replace(board, parts=[*board.parts, [help_button()]])
    return board


def help_button() -> Control:
    """Friends who have not added the app have none of its commands."""
    return button(_("Help, stats and privacy"), "how-to-play", "")


def _note(record: Record, token: Token | None) -> str:
    game = record.game
    if game.options.pace is Pace.SLOW:
        return "" if game.movers or game.outcome else present(record).slow_guest_note()
    if game.turn_deadline and token and game.turn_deadline >= token.expires_at:
        return _("Here I can't go on for long by myself. If I stop, the next tap carries on.")
    return ""
