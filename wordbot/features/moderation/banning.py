"""`/wordbot-mod ban` and `unban`, and turning a banned member away."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import app_commands
from sqlalchemy import exists, or_
from sqlalchemy import select as select_from

from wordbot.engine.actions import Kick
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.scores.figures import PAGE_SIZE, page_count
from wordbot.engine.words.cleaning import clean_text
from wordbot.features.feature import Features, takes_reply
from wordbot.features.members.locales import Locales
from wordbot.features.members.tables import names
from wordbot.features.moderation.authority import Target, require_another, require_authority
from wordbot.features.moderation.kicking import take_out
from wordbot.i18n import N_, _, ngettext, using_locale
from wordbot.messaging.controls import PREFIX, Handlers, button, handles, select
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.permissions import require_moderator
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.play.bans import Banned, Bans
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, carried_players, games, moves
from wordbot.render.markdown import bold, countdown, name, plain, small
from wordbot.runtime.app import App

log = logging.getLogger(__name__)


@asynccontextmanager
async def turn_away(reply: Reply) -> AsyncIterator[None]:
    """Before any handler, so that a banned member opens no form and posts no board."""
    is_banned = reply.player in await reply.app[Bans].of(reply.place.guild_id)
    if is_banned and _is_for_playing(reply.app, reply.interaction):
        raise Banned
    yield


def _is_for_playing(app: App, interaction: Interaction) -> bool:
    closed = [feature for feature in app[Features] if feature.is_for_playing]
    if command := interaction.command:
        root = command.qualified_name.split()[0]
        return any(root == each.name for feature in closed for each in feature.commands())
    handler = (interaction.custom_id or "").removeprefix(f"{PREFIX}:").split(":")[0]
    controls = Handlers(module for feature in closed for module in feature.controls)
    return handler in controls or handler not in app[Handlers]  # which reposts a board


@app_commands.command(description=N_("Keep a member out of all of this server's games"))
@app_commands.describe(member=N_("Which member"))
@takes_reply
async def ban(reply: Reply, member: Target) -> None:
    app, guild_id = reply.app, require_authority(reply, member)
    require_another(reply, member.id)
    hooks = [feature.on_ban for feature in app[Features] if feature.on_ban]
    is_new = await app[Bans].add(guild_id, member.id, hooks)
    await _unseat(app, guild_id, member.id)  # even if it is not new, in case that was cut short
    if not is_new:
        raise Illegal("{member} is already banned.", member=name(member.id))
    done = _("{member} is banned from this server's games.", member=name(member.id))
    advice = _("`/wordbot-mod unban` undoes it. Their results stay, unless you `void` them.")
    await reply.private(f"{done}\n{small(advice)}")
    if isinstance(member, discord.Member):
        await _tell(app, member)


async def _unseat(app: App, guild_id: int, player: int) -> None:
    # Among the server's live games, since the member's own may go back years.
    has_played = or_(
        *(
            exists().where(rows.c.game_id == games.c.id, rows.c.player_id == player)
            for rows in (moves, carried_players)
        )
    )
    theirs = select_from(games.c.id).where(games.c.guild_id == guild_id, IS_LIVE, has_played)
    for (game_id,) in await app.database.read(theirs):
        with suppress(Refusal):  # it has ended since
            record = await app[GameStore].require(game_id)
            game = record.game
            if (
                player in game.seating
                or player == game.picker
                or game.definition.belongs_to_starter
            ):
                await take_out(app, record, Kick(player, bars=False))


async def _tell(app: App, member: discord.Member) -> None:
    """A move typed in chat has no private answer, so they might otherwise never learn why."""
    with using_locale(await app[Locales].of_member(member.id)):
        server = bold(plain(member.guild.name))
        text = _("A moderator has banned you from the games in {server}.", server=server)
    try:
        async with timed():
            await member.send(text)
    except DELIVERY_ERRORS as error:
        log.info("Could not tell a member of their ban: %s", reason(error))


@app_commands.command(description=N_("Let a member play again, or see who is banned"))
@app_commands.describe(member=N_("Which member; leave it out for the list"))
@takes_reply
async def unban(reply: Reply, member: Target | None = None) -> None:
    if member is None:
        return await _show_list(reply, 1)
    await reply.private(await _lift(reply, member.id))


async def _lift(reply: Reply, player: int) -> str:
    guild_id, guild = require_moderator(reply), reply.interaction.guild
    if not (guild and guild.owner_id == player):  # who has nobody above them to ask
        require_another(reply, player)
    if not await reply.app[Bans].remove(guild_id, player):
        raise Illegal("{member} isn't banned.", member=name(player))
    return _("{member} can play here again.", member=name(player))


@handles("unban")
async def _chose(reply: Reply, page: int, player: int) -> None:
    await _show_list(reply, page, await _lift(reply, player))


@handles("bans")
async def _show_list(reply: Reply, page: int, news: str = "") -> None:
    """Its menu reaches those who have left the server, whom Discord's own does not offer."""
    guild_id = require_moderator(reply)
    banned = await reply.app[Bans].listed(guild_id)
    if not banned:
        return await reply.update(Screen([news, _("Nobody is banned from the games here.")]))
    last = page_count(len(banned))
    page = max(1, min(page, last))
    shown = list(enumerate(banned, start=1))[(page - 1) * PAGE_SIZE :][:PAGE_SIZE]
    theirs = names.c.guild_id == guild_id, names.c.player_id.in_([player for _n, player in shown])
    rows = await reply.app.database.look_up(select_from(names).where(*theirs))
    known = {row.player_id: clean_text(row.name) for row in rows}
    title = ngettext("{n} member is banned", "{n} members are banned", len(banned))
    lines = [f"{at}. {name(player)} · {countdown(banned[player])}" for at, player in shown]
    choices = {str(player): f"{at}. {known.get(player) or player}" for at, player in shown}
    paging = [
        button(_("Previous"), "bans", page - 1, enabled=page > 1),
        button(_("Next"), "bans", page + 1, enabled=page < last),
    ]
    menu = [select(_("Unban a member"), choices, "unban", page)]
    await reply.update(Screen([news, bold(title), "\n".join(lines), menu, paging * (last > 1)]))
