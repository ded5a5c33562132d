"""The end of a month: closing its season, and the one post that crowns its champion."""

from datetime import datetime, timedelta

import discord
from sqlalchemy import Connection, bindparam, func, select, update

from wordbot.engine.party.party import PODIUM, Party
from wordbot.engine.scores.season import GRACE, Month
from wordbot.features.daily.results.results import DailyResults
from wordbot.features.daily.settings import DailySettings
from wordbot.features.games.presenter import GOLD
from wordbot.features.members.locales import Locales
from wordbot.features.members.profiles import Profiles
from wordbot.features.seasons.reading import Feat, read_holders, read_season, read_table
from wordbot.features.seasons.role import follow_champion, why_not_moved
from wordbot.features.seasons.tables import of_the_season, season_scores, seasons, the_season
from wordbot.features.seasons.text import crowning, entry_line, heading, record_lines
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _, using_locale
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.controls import button, custom_id
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.single_post import Post, PostState, SinglePost
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, games, moves
from wordbot.render.markdown import small
from wordbot.render.names import Names
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, NotYet, require_steady_clock
from wordbot.runtime.places import Place, is_guest

_LOOK_AGAIN = timedelta(minutes=1)
_CHANNELS_TRIED = 5

# Every server runs these at one midnight, so they are built once.
_STARTED_BEFORE = (
    select(games.c.id)
    .join_from(games, moves)
    .where(games.c.guild_id == bindparam("guild"), IS_LIVE, games.c.channel_id.is_not(None))
    .where(moves.c.version == 0, moves.c.made_at < bindparam("midnight"))
)
_BUSIEST_CHANNELS = (
    select(games.c.channel_id)
    .join_from(season_scores, games)
    .where(of_the_season(season_scores))
    .group_by(games.c.channel_id)
    .order_by(func.count().desc(), func.max(games.c.id).desc())
    .limit(_CHANNELS_TRIED)
)
_CHANGE = update(seasons).where(of_the_season(seasons))


async def close_season(app: App, due: Due) -> datetime | None:
    guild_id, month = due.guild_id, Month.named(due.key)
    if (season := await read_season(app.database, guild_id, month)) is None:
        return None
    if not season.closed:
        if later := await _waits_until(app, guild_id, month):
            return later
        require_steady_clock(app)

    def close(connection: Connection) -> None:
        connection.execute(_CHANGE, the_season(guild_id, month) | {"closed": True})
        follow_champion(connection, guild_id)

    guild = None if is_guest(guild_id) else app[Client].get_guild(guild_id)
    if guild and guild.unavailable:
        raise NotYet
    await app.database.transact(close, scope=guild_id, durable=False)
    if guild is None:  # it has no channel to post in, and `/season` shows the champion
        return None
    post = _Results(app, guild, month)
    with as_backlog(f"the season's results of {month} in server {guild_id}"):
        if not season.posted:
            await post.announce()
        if season.post_state:  # an earlier run may have posted what a void has since changed
            await post.correct()
    return None


async def _waits_until(app: App, guild_id: int, month: Month) -> datetime | None:
    """For midnight, and then for a party or a daily that is under way."""
    calendar, now = (await app[Servers].get(guild_id)).calendar, app.clock.now()
    if now < (midnight := calendar.end_of(month.last)):
        return midnight
    if now >= midnight + GRACE:
        return None
    key = {"guild": guild_id, "midnight": midnight}
    live = [await app[GameStore].get(id) for (id,) in await app.database.read(_STARTED_BEFORE, key)]
    is_partying = any(record and isinstance(record.game.contest, Party) for record in live)
    if is_partying or await app[DailyResults].waits_until(guild_id, month.last):
        return now + _LOOK_AGAIN
    return None


class _Results(SinglePost):
    what = "season's results"

    def __init__(self, app: App, guild: discord.Guild, month: Month) -> None:
        super().__init__(app, guild.id, custom_id("season-results", month))
        self._guild, self._month, self._key = guild, month, the_season(guild.id, month)

    async def announce(self) -> None:
        message_id = await self.post(await self._channels(), f"season {self._month}")
        done = {"posted": True, "message_id": message_id}
        await self.app.database.write(_CHANGE, self._key | done, durable=False)

    async def correct(self) -> None:
        row = await read_season(self.app.database, self.guild_id, self._month)
        if not (row and row.message_id):
            return
        routes = Routes(self.app[Client], Place(row.post_channel_id, self.guild_id))
        try:
            await routes.edit(row.message_id, None, await self.screen())
        except DELIVERY_ERRORS as error:
            if is_transient(error):
                raise

    async def _channels(self) -> list[int]:
        """Where most was played, and then the daily's. A thread comes last, as fewer see it."""
        played = [id for (id,) in await self.app.database.read(_BUSIEST_CHANNELS, self._key)]
        daily = (await self.app[Servers].settings(DailySettings, self.guild_id)).daily_channel
        channels = dict.fromkeys(filter(None, [*played, daily])) if played else {}
        return sorted(channels, key=lambda id: self._guild.get_channel(id) is None)

    async def last_try(self) -> Post | None:
        row = await read_season(self.app.database, self.guild_id, self._month)
        if row is None or row.post_state is None:
            return None
        return Post(PostState(row.post_state), row.post_channel_id, row.post_started_at)

    async def note(self, post: Post) -> None:
        columns = {f"post_{name}": value for name, value in vars(post).items()}
        await self.app.database.write(_CHANGE, self._key | columns)

    async def screen(self) -> Screen:
        app, guild_id, month = self.app, self.guild_id, self._month
        records = await read_holders(app.database, guild_id, month)
        table = await read_table(app.database, guild_id, month)
        leaders = [entry for entry in table.entries if entry.rank <= PODIUM]
        players = {p for holders in records.values() for p in holders.players}
        players.update(entry.player for entry in leaders)
        names = Names(await app[Profiles].names(guild_id, players))
        with using_locale(await app[Locales].of_server(guild_id)):
            champions = records.get(Feat.CHAMPION)
            title = crowning(champions, names) if champions else _("No party counted that month.")
            lines = [heading(month), title, *(entry_line(entry, names) for entry in leaders)]
            lacks = await why_not_moved(app, self._guild)
            lines += ["", *record_lines(records, names), *([small(lacks)] if lacks else [])]
            whole = button(_("Standings"), "season-results", month)
            return Screen(["\n".join(lines), [whole]], accent=GOLD)
