"""`/wordbot export-my-data` and `/wordbot forget-me`."""

import asyncio
import gzip
import json
from datetime import UTC, datetime
from typing import Any

from discord import ButtonStyle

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
    for row in (row for rows in tables.values() for row in rows):
        for column, value in list(row.items()):
            if column.endswith("_at") and value is not None:
                row[column] = datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
            elif column in ("id", "venue") or column.endswith("_id"):
                # JavaScript rounds numbers as large as Discord's ids.
                row[f"{column}_str"] = None if value is None else str(value)
    data = json.dumps({"user_id": str(player), **tables}, indent=1).encode()
    if len(data) > _COMPRESS_ABOVE:
        return Download("wordbot-data.json.gz", gzip.compress(data))
    return Download("wordbot-data.json", data)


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
