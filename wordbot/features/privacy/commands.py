"""`/wordbot export-my-data` and `/wordbot forget-me`."""

import asyncio
import gzip
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from discord import ButtonStyle
from pydantic_core import to_json

from wordbot.features.privacy.export import export
from wordbot.features.privacy.privacy import forget
from wordbot.i18n import _
from wordbot.messaging.controls import button, handles
from wordbot.messaging.flood import HEAVY_WORK, FloodGate
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Download, Screen
from wordbot.render.markdown import small

_COMPRESS_ABOVE = 8 * 2**20
"""Discord takes files of up to 10 MiB."""


@handles("export")
async def export_data(reply: Reply) -> None:
    reply.app[FloodGate].admit(reply.player, HEAVY_WORK)
    await reply.defer()
    tables = await export(reply.app, reply.player)
    file = await asyncio.to_thread(_as_file, reply.player, tables)
    await reply.private(Screen([_("This is everything that I have stored about you."), file]))


def _as_file(player: int, tables: dict[str, list[dict[str, Any]]]) -> Download:
    for rows in filter(None, tables.values()):
        for column in list(rows[0]):
            _rewrite(rows, column)
    data = to_json({"user_id": str(player), **tables}, indent=1)
    if len(data) > _COMPRESS_ABOVE:
        return Download("wordbot-data.json.gz", gzip.compress(data))
    return Download("wordbot-data.json", data)


def _rewrite(rows: list[dict[str, Any]], column: str) -> None:
    """Truth is 1 or 0, and a time that is not named `…_at` is in seconds since 1970."""
    convert: Callable[[Any], object]
    target = column
    match next((row[column] for row in rows if row[column] is not None), None):
        case _ if column in ("id", "venue") or column.endswith("_id"):
            target, convert = f"{column}_str", str  # JavaScript rounds numbers as large as ids
        case datetime() if column.endswith("_at"):
            convert = partial(datetime.isoformat, timespec="seconds")
        case datetime():
            convert = datetime.timestamp
        case bool():
            convert = int
        case _:
            return
    for row in rows:
        row[target] = None if (value := row[column]) is None else convert(value)


@handles("ask-forget")
async def confirm_forgetting(reply: Reply) -> None:
    warning = _(
        "**Forget you, in every server and group?**\nYou leave any game that you're in, and "
        "your stats, streaks and preferences are deleted for good. Other players keep theirs."
    )
    yes = button(_("Yes, forget me"), "forget", style=ButtonStyle.danger)
    kept = _(
        "If you've played today's daily, I keep a note of just that until the day ends, so that "
        "another try is only practice."
    )
    banned = _("If a server has banned you from its games, that stays too.")
    cancel = button(_("Cancel"), "keep-me")
    await reply.private(Screen([warning, small(f"{kept} {banned}"), [yes, cancel]]))


@handles("forget")
async def _forget(reply: Reply) -> None:
    await reply.defer()
    await forget(reply.app, reply.player)
    done = _("Done: I have forgotten you. Old messages in Discord may still show your name.")
    await reply.update(Screen([done]))


@handles("keep-me")
async def _keep(reply: Reply) -> None:
    await reply.update(Screen([_("Nothing was deleted.")]))
