"""The champion's role: choosing it, and keeping it on the champions of the last closed season."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from secrets import token_hex

import discord
from discord import ui
from sqlalchemy import Connection, bindparam, delete, func, select

from wordbot.database.database import save
from wordbot.engine.refusals import NotAllowed
from wordbot.features.seasons.reading import CHAMPIONS
from wordbot.features.seasons.role_checks import lack, may_give, objection
from wordbot.features.seasons.tables import (
    MOVE_ROLE,
    SeasonSettings,
    role_holders,
    season_totals,
    seasons,
    the_season,
)
from wordbot.features.settings.panel import change_setting
from wordbot.features.settings.servers import Servers, read_settings_as
from wordbot.i18n import _
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.controls import custom_id, handles
from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.permissions import existing_role, require_admin
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Part
from wordbot.messaging.timeouts import timed
from wordbot.render.markdown import small
from wordbot.runtime.app import App
from wordbot.runtime.jobs import AT_ONCE, Due, NotYet

_LOOK_AGAIN = timedelta(hours=1)
"""At a role that it could not give, in case an admin has put that right."""
_REASON = "Season champion"

_HOLDERS = select(*role_holders.c["player_id", "role_id"]).filter_by(guild_id=bindparam("guild"))
_LAST_CLOSED = select(func.max(seasons.c.month)).filter_by(guild_id=bindparam("guild"), closed=True)


async def role_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(SeasonSettings, guild_id)
    role = existing_role(reply, settings.champion_role)
    menu: ui.RoleSelect[ui.LayoutView] = ui.RoleSelect(
        custom_id=custom_id("champion-role"),
        placeholder=_("Champion's role"),
        min_values=0,
        default_values=[role] if role else [],
    )
    line = _("The season's champion gets no role")
    if role:
        line = _("The season's champion gets {role}", role=role.mention)
    guild = reply.app[Client].get_guild(guild_id)
    problem = await why_not_moved(reply.app, guild) if guild else None
    return [f"{line}\n{small(f'⚠️ {problem}')}" if problem else line, [menu]]


@handles("champion-role")
async def _choose_role(reply: Reply, role_id: int | None = None) -> None:
    require_admin(reply)
    role, manager = existing_role(reply, role_id), reply.interaction.user
    if role and (problem := await objection(reply.app, role)):
        return await reply.private(problem)
    if role and not (isinstance(manager, discord.Member) and may_give(manager, role)):
        raise NotAllowed(
            "Choose a role that you could give yourself. That takes **Manage Roles**, and a role "
            "above {role}.",
            role=role.mention,
        )
    await change_setting(reply, champion_role=role.id if role else None)


async def why_not_moved(app: App, guild: discord.Guild) -> str | None:
    role = await _chosen(app, guild)
    if role and (problem := await objection(app, role)):
        return problem
    for _player, role_id in await app.database.look_up(_HOLDERS, {"guild": guild.id}):
        if (held := guild.get_role(role_id)) and lack(held):
            return _(
                "To take {role} back, I need **Manage Roles**, and my own role to be above it.",
                role=held.mention,
            )
    return None


async def _chosen(app: App, guild: discord.Guild) -> discord.Role | None:
    role_id = (await app[Servers].settings(SeasonSettings, guild.id)).champion_role
    return guild.get_role(role_id) if role_id else None


def follow_champion(connection: Connection, guild_id: int) -> None:
    """Call it when the champion or the role may have changed."""
    chosen = read_settings_as(connection, SeasonSettings, guild_id).champion_role
    if chosen or connection.execute(_HOLDERS, {"guild": guild_id}).all():
        MOVE_ROLE.schedule(connection, AT_ONCE, guild_id=guild_id)


def _champions(guild_id: int, connection: Connection) -> list[int]:
    month = connection.scalar(_LAST_CLOSED, {"guild": guild_id})
    return list(connection.scalars(CHAMPIONS, the_season(guild_id, month))) if month else []


async def move_role(app: App, due: Due) -> datetime | None:
    if (guild := app[Client].get_guild(due.guild_id)) is None:
        return None
    if guild.unavailable:
        raise NotYet
    database, role, is_stuck = app.database, await _chosen(app, guild), False
    champions = await database.transact(partial(_champions, guild.id), scope=guild.id)
    with as_backlog(f"the champion's role in server {guild.id}"):
        for player, role_id in await database.look_up(_HOLDERS, {"guild": guild.id}):
            held = guild.get_role(role_id)
            if held and held == role and player in champions:
                continue
            if held and lack(held):
                is_stuck = True
                continue
            if held:
                await _take(guild, player, role_id)
            key = {"guild_id": guild.id, "player_id": player, "role_id": role_id}
            await database.write(delete(role_holders).filter_by(**key))
        for player in champions:
            if role and await objection(app, role):
                is_stuck = True
            elif role:
                await _give(app, player, role)
    return app.clock.now() + _LOOK_AGAIN if is_stuck else None


async def _give(app: App, player: int, role: discord.Role) -> None:
    """It is noted first, so that a crash cannot leave it with them for good."""
    guild = role.guild

    def note(connection: Connection) -> bool:
        if player not in _champions(guild.id, connection):  # voided or forgotten meanwhile
            return False
        row = {"guild_id": guild.id, "player_id": player, "role_id": role.id}
        save(connection, role_holders, [row])
        return True

    with suppress(discord.NotFound):  # they have left
        async with timed():
            member = await guild.fetch_member(player)
        if await app.database.transact(note, scope=guild.id) and not member.get_role(role.id):
            async with timed():
                await member.add_roles(role, reason=_REASON)


async def _take(guild: discord.Guild, player: int, role_id: int) -> None:
    with suppress(discord.NotFound):
        async with timed():
            member = await guild.fetch_member(player)
        async with timed():
            await member.remove_roles(discord.Object(role_id), reason=_REASON)


async def pass_role_on(app: App, player: int) -> None:
    """Before they are forgotten, after which the bot would not know that they have it."""
    bot, theirs = app[Client], select(role_holders).filter_by(player_id=player)

    async def take(guild_id: int, role_id: int) -> None:
        async with timed():  # it may be another shard's
            guild = bot.get_guild(guild_id) or await bot.fetch_guild(guild_id)
        await _take(guild, player, role_id)

    def dethrone(guild_id: int, connection: Connection) -> None:
        connection.execute(delete(season_totals).filter_by(player_id=player, guild_id=guild_id))
        follow_champion(connection, guild_id)

    for row in await app.database.read(theirs):
        await app.database.transact(partial(dethrone, row.guild_id), scope=row.guild_id)
        taking = partial(take, row.guild_id, row.role_id)
        try:
            await taking()
        except DELIVERY_ERRORS as error:
            # The outbox stores nothing. It logs the name, so that cannot have their id.
            name = f"a forgotten champion's role in server {row.guild_id} ({token_hex(4)})"
            app[Outbox].retry(name, taking, error)
