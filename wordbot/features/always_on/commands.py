"""`/wordbot-admin always-on`."""

from datetime import timedelta

import discord
from discord import app_commands

from wordbot.engine.party.drawing import Games
from wordbot.engine.refusals import Illegal
from wordbot.features.always_on.channels import LONGEST_BREAK, Channel, read_channel
from wordbot.features.always_on.dealer import Dealer
from wordbot.features.feature import takes_reply
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.settings import require_game_channel
from wordbot.features.members.language_options import discord_language
from wordbot.i18n import N_, Message, _, ngettext
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.permissions import (
    REACTING,
    existing_role,
    require_admin,
    require_bot_permissions,
)
from wordbot.messaging.reply import Reply
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import bullets

_OFF = N_("off")
_MOST_MINUTES = LONGEST_BREAK // timedelta(minutes=1)
_CANNOT_REACT = Message(
    "⚠️ Give me **Add Reactions** and **Read Message History** here, so that I can mark a typed "
    "guess that didn't count."
)
_HEADINGS: dict[str, Message] = {
    Games.LINGO: Message("**This channel is always on**, with Lingo."),
    Games.WHEEL: Message("**This channel is always on**, with Wheel."),
    Games.MIXED: Message("**This channel is always on**, with Lingo and Wheel in turn."),
}


@app_commands.command(
    name="always-on", description=N_("Keep a word in this channel, for anyone to guess")
)
@app_commands.describe(
    game=N_("lingo, wheel, mixed for both in turn, or off"),
    every=N_("Minutes between words (default: 0, the next comes at once)"),
    role=N_("A role to ping for a new word, at most once an hour"),
)
@offer_choices(game=[Games.LINGO, Games.WHEEL, Games.MIXED, _OFF])
@takes_reply
async def always_on_command(
    reply: Reply,
    game: str | None = None,
    every: app_commands.Range[int, 0, _MOST_MINUTES] | None = None,
    role: discord.Role | None = None,
) -> None:
    """With a `game` it sets every option afresh. Without, it changes only those that are given."""
    guild_id, channel_id = require_admin(reply), reply.place.channel_id
    assert channel_id is not None
    old = await read_channel(reply.app.database, channel_id)
    if game == _OFF:
        return await _switch_off(reply, old)
    await require_game_channel(reply)
    require_bot_permissions(reply.interaction)
    if role and role.is_default():
        raise Illegal("I won't ping everyone. Choose a role that members can join and leave.")
    if old and game is None:
        game, every = old.games, old.every if every is None else every
        role = role or existing_role(reply, old.role_id)
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    options = game or Games.LINGO.value, every or 0, role.id if role else None
    channel = Channel(channel_id, guild_id, parent_id, *options, discord_language(reply))
    live = await reply.app[GameStore].live_in(channel_id)
    await reply.app[Dealer].switch_on(channel)
    lines = [_pace(channel), _pings(reply, role), *_what_waits(channel, live)]
    if not reply.interaction.app_permissions >= REACTING:
        lines.append(str(_CANNOT_REACT))
    lines.append(_("A party can still start here. `game:off` ends this."))
    return await reply.private(f"{_HEADINGS[channel.games]}\n{bullets(lines)}")


async def _switch_off(reply: Reply, channel: Channel | None) -> None:
    if channel is None:
        raise Illegal("This channel isn't always on. Use that command in the one that is.")
    if word := await reply.app[Dealer].switch_off(channel.channel_id):
        await reply.app[Boards].show_later(word)
    else:
        await reply.app[Dealer].repost(channel)
    await reply.private(_("This channel is no longer always on. Everyone keeps their points."))


def _pace(channel: Channel) -> str:
    if not channel.every:
        return _("When a word ends, the next comes at once.")
    return ngettext(
        "When a word ends, the next comes in {n} minute.",
        "When a word ends, the next comes in {n} minutes.",
        channel.every,
    )


def _pings(reply: Reply, role: discord.Role | None) -> str:
    if role is None:
        return _("Nobody is pinged.")
    if role.mentionable or reply.interaction.app_permissions.mention_everyone:
        return _("I'll ping {role} for the next word, and at most once an hour.", role=role.mention)
    return _(
        "⚠️ I can't ping {role} yet. In its settings, allow anyone to mention it, or give me "
        "**Mention Everyone** here.",
        role=role.mention,
    )


def _what_waits(channel: Channel, live: Record | None) -> list[str]:
    if live is None:
        return []
    if live.game.flow.has_seats:
        return [_("It starts once the game here has ended, or is left idle.")]
    is_other = live.game.movers and live.game.options.kind not in Games(channel.games).kinds
    return [_("The word on the board is played out first.")] if is_other else []
