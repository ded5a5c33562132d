"""`/wordbot-admin export`: a month's parties as CSV, with a row for each member in each."""

import asyncio
import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import tzinfo
from functools import cache

from babel.dates import get_month_names
from discord import app_commands
from sqlalchemy import and_, select

from wordbot.database.driver import Rows
from wordbot.engine.refusals import Illegal
from wordbot.engine.scores.season import COUNTED, Month, Ranks
from wordbot.features.feature import takes_reply
from wordbot.features.members.tables import names
from wordbot.features.seasons.months import MONTH_OPTION, read_month, this_month
from wordbot.features.seasons.tables import (
    BEST_FIRST,
    of_the_season,
    season_scores,
    season_totals,
    the_season,
)
from wordbot.features.seasons.text import heading
from wordbot.features.settings.servers import Servers
from wordbot.i18n import ENGLISH, N_, current_locale
from wordbot.messaging.flood import HEAVY_WORK, FloodGate
from wordbot.messaging.permissions import require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Download, Screen

_COMPRESS_ABOVE = 8 * 2**20
"""Discord takes files of up to 10 MiB."""
_HEADER = (
    *("season_rank", "name", "member_id", "season_points", "party", "finished", "format"),
    *("place", "people", "score", "points", "counted"),
)
_IS_A_VALUE = re.compile(r"[\s\d=+\-@.,(#$€£¥%']|(true|false)$", re.IGNORECASE)
"""What a spreadsheet may take for a formula, a number or a truth."""
_WORD_AND_NUMBER = re.compile(r"([^\W\d]+)\W*\d[\W\d]*")
_AFTER_A_SEPARATOR = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[=+\-@])")
"""Where the list separator is a semicolon, a spreadsheet splits cells there despite the quotes."""

_IS_THEIRS = season_totals.c.player_id == season_scores.c.player_id
_THEIR_NAME = (names.c[name] == season_scores.c[name] for name in ("guild_id", "player_id"))
_ROWS = (
    select(season_scores, names.c.name, season_totals.c.points.label("total"))
    .select_from(season_scores.join(season_totals, _IS_THEIRS).outerjoin(names, and_(*_THEIR_NAME)))
    .where(of_the_season(season_scores), of_the_season(season_totals))
    .order_by(*BEST_FIRST, season_scores.c.points.desc(), season_scores.c.game_id)
)


@app_commands.command(name="export", description=N_("A month's party results, as a CSV file"))
@app_commands.describe(month=MONTH_OPTION)
@takes_reply
async def export_command(reply: Reply, month: str | None = None) -> None:
    app, guild_id = reply.app, require_admin(reply)
    season = read_month(month, await this_month(app, guild_id))
    app[FloodGate].admit(reply.player, HEAVY_WORK)
    await reply.defer()
    if not (rows := await app.database.read(_ROWS, the_season(guild_id, season))):
        raise Illegal("No party counted that month.")
    zone = (await app[Servers].get(guild_id)).zone
    await reply.private(
        Screen([heading(season), await asyncio.to_thread(_file, season, rows, zone)])
    )


def _file(month: Month, rows: Rows, zone: tzinfo) -> Download:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *_lines(rows, zone)])
    # Without the byte order mark, Excel reads it in the system's code page.
    name, data = f"season-{month}.csv", text.getvalue().encode("utf-8-sig")
    if len(data) <= _COMPRESS_ABOVE:
        return Download(name, data)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return Download(f"season-{month}.zip", packed.getvalue())


def _lines(rows: Rows, zone: tzinfo) -> Iterator[tuple[object, ...]]:
    ranks = Ranks(Counter({row.player_id: row.total for row in rows}.values()))
    listed = Counter[int]()
    for row in rows:
        listed[row.player_id] += 1
        who = ranks.of(row.total), as_text(row.name or ""), as_text(str(row.player_id)), row.total
        party = row.game_id, f"{row.finished_at.astimezone(zone):%Y-%m-%d %H:%M}", row.format
        result = row.place, row.field_size, row.score, row.points
        yield *who, *party, *result, int(listed[row.player_id] <= COUNTED)


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise work something out."""
    guarded, plain = _AFTER_A_SEPARATOR.sub("'", cell), unicodedata.normalize("NFKC", cell)
    dated = _WORD_AND_NUMBER.fullmatch(plain.casefold())
    is_date = dated and len(dated[1]) > 2 and f" {dated[1]}" in _month_names(current_locale())
    return f"'{guarded}" if is_date or _IS_A_VALUE.match(plain) else guarded


@cache
def _month_names(locale: str) -> str:
    """`Mar 3` is a date to a spreadsheet, as is the like in its user's language."""
    every = (get_month_names(locale=each).values() for each in (ENGLISH, locale))
    return "".join(f" {name}" for some in every for name in some).casefold()
