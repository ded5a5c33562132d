"""`/season`, and the page of a month's records."""

from discord import app_commands

from wordbot.engine.refusals import Illegal
from wordbot.engine.scores.figures import page_count
from wordbot.engine.scores.season import Month
from wordbot.features.feature import takes_reply
from wordbot.features.members.profiles import Profiles
from wordbot.features.seasons.months import MONTH_OPTION, read_month, this_month
from wordbot.features.seasons.reading import (
    TablePage,
    read_holders,
    read_months,
    read_season,
    read_table,
)
from wordbot.features.seasons.text import RULES, heading, record_lines, table_lines
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.channel_answers import in_its_readers_language, show_answer
from wordbot.i18n import N_, _
from wordbot.i18n import month as month_name
from wordbot.messaging.controls import MOST_CHOICES, button, handles, select
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.render.markdown import bold, countdown, small
from wordbot.render.names import Names


@app_commands.command(name="season", description=N_("This month's league table, from its parties"))
@app_commands.describe(month=MONTH_OPTION)
@takes_reply
async def season_command(reply: Reply, month: str | None = None) -> None:
    await _show_table(reply, str(read_month(month, await this_month(reply.app, _venue(reply)))))


def _venue(reply: Reply) -> int:
    if reply.place.guild_id is None:
        raise Illegal("Seasons are for servers and groups. Use `/season` in one.")
    return reply.place.guild_id


@handles("season-page")
@handles("season-month")
@handles("season-results")
@in_its_readers_language
async def _show_table(reply: Reply, name: str, number: str = "1") -> None:
    app, guild_id, month = reply.app, _venue(reply), Month.named(name)
    page = await read_table(app.database, guild_id, month, int(number), reply.player)
    season = await read_season(app.database, guild_id, month)
    names = Names(await app[Profiles].names(guild_id, [entry.player for entry in page.entries]))
    lines = table_lines(page, reply.player, names, is_closed=bool(season and season.closed))
    current, notes = await this_month(app, guild_id), list(map(str, RULES))
    if month == current:
        ends = (await app[Servers].get(guild_id)).calendar.end_of(month.last)
        notes.append(_("The champion is crowned {when}.", when=countdown(ends)))
        lines = lines or [_("No party has counted yet. Start one with `/party start`.")]
    text = "\n".join([heading(month), *(lines or [_("No party counted that month.")])])
    months = {current, month, *await read_months(app.database, guild_id)}
    controls = _buttons(month, page), _menu(month, months)
    await show_answer(reply, Screen([text, "\n".join(map(small, notes)), *controls]))


def _buttons(month: Month, page: TablePage) -> list[Control]:
    number, last = page.number, page_count(page.size)

    def turn(label: str, to: int) -> Control:
        return button(label, "season-page", month, to, enabled=1 <= to <= last)

    paging = [turn(_("Previous"), number - 1), turn(_("Next"), number + 1)] if last > 1 else []
    return [*paging, button(_("Records"), "season-records", month)] if page.size else []


def _menu(chosen: Month, months: set[Month]) -> list[Control]:
    latest = sorted(months, reverse=True)[:MOST_CHOICES]
    choices = {str(month): month_name(month.first) for month in latest}
    return [select(_("Month"), choices, "season-month", chosen=str(chosen))] if latest[1:] else []


@handles("season-records")
@in_its_readers_language
async def _show_records(reply: Reply, name: str) -> None:
    app, guild_id, month = reply.app, _venue(reply), Month.named(name)
    records = await read_holders(app.database, guild_id, month)
    players = {player for holders in records.values() for player in holders.players}
    lines = record_lines(records, Names(await app[Profiles].names(guild_id, players)))
    text = "\n".join([heading(month), bold(_("Records")), *lines])
    await show_answer(reply, Screen([text, [button(_("Standings"), "season-page", month)]]))
