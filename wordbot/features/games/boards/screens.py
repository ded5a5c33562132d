"""Boards as they are sent: in text alone, for a server that is refusing uploads."""

from wordbot.features.games.presenters import compose_board, compose_own_board
from wordbot.messaging.reply import Client
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.runtime.app import App


async def board_screen(app: App, record: Record) -> Screen:
    return await compose_board(app, record, text_only=_is_text_only(app, record))


async def own_screen(app: App, record: Record, player: int, remark: str = "") -> Screen:
    text_only = _is_text_only(app, record)
    return await compose_own_board(app, record, player, remark, text_only=text_only)


def _is_text_only(app: App, record: Record) -> bool:
    return app[Client].uploads.are_refused(record.place.guild_id)
