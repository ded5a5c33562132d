"""The `/wordbot-admin settings` panel."""

import asyncio
from collections.abc import Mapping, Sequence

import discord
from discord import ui

from wordbot.discord_ui.controls import Routed, button, custom_id, handles, modal, select, text_box
from wordbot.discord_ui.permissions import existing_channels, missing_permissions, require_admin
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Control, Part, Screen
from wordbot.discord_ui.time_zones import find_zone
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.options import (
    DEFAULT_LINGO_LENGTH,
    MAX_COMPUTERS,
    MAX_LINGO_LENGTH,
    MIN_LENGTH,
    Kind,
    Options,
    Pace,
    Rules,
    Turns,
)
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.wedges import MAX_ROUNDS
from wordbot.render.markdown import bold, code, small
from wordbot.render.narration import counted
from wordbot.storage.servers import OptionValue

_TURN_SECONDS = (30, 60, 120, 180, 300, 600, 1800, 3600)
_POSTING_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
_GAME_CHANNELS = [*_POSTING_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice]

_LENGTHS = range(MIN_LENGTH, MAX_LINGO_LENGTH + 1)
_COMMON: Mapping[str, Sequence[OptionValue]] = {
    "pace": list(Pace),
    "bots": range(MAX_COMPUTERS + 1),
    "skill": list(Skill),
}
_DEFAULTS: Mapping[Kind, Mapping[str, Sequence[OptionValue]]] = {
    Kind.LINGO: {
        "rules": list(Rules),
        "length": [None if length == DEFAULT_LINGO_LENGTH else length for length in _LENGTHS],
        "turns": list(Turns),
        "attempts": [None, *range(3, 13)],
        "hard": [False, True],
        "first_letter": [False, True],
        **_COMMON,
    },
    Kind.WHEEL: {
        "rules": list(Rules),
        "length": [None, *_LENGTHS],
        "misses": [None, *range(3, 13)],
        "rounds": range(1, MAX_ROUNDS + 1),
        **_COMMON,
    },
}


@handles("settings")
async def show_settings(reply: Reply) -> None:
    guild_id = require_admin(reply)
    settings = await reply.services.servers.get(guild_id)
    local_time = reply.services.clock.now().astimezone(settings.zone)
    daily = existing_channels(reply, [settings.daily_channel] if settings.daily_channel else [])
    games = existing_channels(reply, settings.game_channels)
    lengths = {str(seconds): f"A turn lasts {_duration(seconds)}" for seconds in _TURN_SECONDS}
    parts: list[Part] = [
        f"{bold('Server settings')}\n"
        f"Time zone: {code(settings.time_zone)}, where it is {local_time:%H:%M}",
        [button("Change time zone", "ask-zone")],
        f"Yesterday's daily results go to {_channel_list(daily) or 'no channel'}",
        [_channel_select("Daily channel", "daily-channel", daily, _POSTING_CHANNELS, 1)],
        f"Games are allowed in {_channel_list(games) or 'every channel'}",
        [_channel_select("Game channels", "game-channels", games, _GAME_CHANNELS, 25)],
        "New games",
        [select("Turn length", lengths, "turn-length", chosen=str(settings.turn_seconds))],
        [button(f"{kind.title()} defaults", "defaults", kind) for kind in Kind],
    ]
    await reply.update(Screen(parts))


async def _change(reply: Reply, **changes: object) -> None:
    await reply.services.servers.change(require_admin(reply), **changes)
    await show_settings(reply)


@handles("ask-zone")
async def _ask_zone(reply: Reply) -> None:
    require_admin(reply)
    box = text_box("Time zone", hint="A city, or a name such as Europe/London")
    await reply.ask(modal("Time zone", [box], "zone"))


@handles("zone")
async def _zone(reply: Reply, text: str) -> None:
    await _change(reply, time_zone=await asyncio.to_thread(find_zone, text))
    await reply.bot.daily_posts.post_due()  # midnight has moved


@handles("daily-channel")
async def _daily_channel(reply: Reply, channel_id: str | None = None) -> None:
    require_admin(reply)
    guild = reply.interaction.guild
    channel = guild.get_channel(int(channel_id)) if guild and channel_id else None
    if guild and channel and (missing := missing_permissions(channel.permissions_for(guild.me))):
        needed = " and ".join(map(bold, missing))
        raise NotAllowed(f"I need {needed} in {channel.mention}. Allow that, then pick it again.")
    await _change(reply, daily_channel=int(channel_id) if channel_id else None)


@handles("game-channels")
async def _game_channels(reply: Reply, *channel_ids: str) -> None:
    await _change(reply, game_channels=list(map(int, channel_ids)))


@handles("turn-length")
async def _turn_length(reply: Reply, seconds: str) -> None:
    await _change(reply, turn_seconds=int(seconds))


@handles("defaults")
async def _show_defaults(reply: Reply, game: str) -> None:
    kind = Kind(game)
    options = (await reply.services.servers.get(require_admin(reply))).options(kind)
    rows = [[_default_select(options, name)] for name in _DEFAULTS[kind]]
    intro = small(f"Used for any option that `/{kind} start` is not given.")
    title = bold(f"{kind.title()} defaults")
    await reply.update(Screen([f"{title}\n{intro}", *rows, [button("Back", "settings")]]))


@handles("default")
async def _set_default(reply: Reply, game: str, name: str, chosen: str) -> None:
    kind = Kind(game)
    value = {_word(kind, name, value): value for value in _DEFAULTS[kind][name]}[chosen]
    await reply.services.servers.change(require_admin(reply), defaults={kind: {name: value}})
    await _show_defaults(reply, game)


def _default_select(options: Options, name: str) -> Control:
    kind, label = options.kind, name.replace("_", " ").capitalize()
    words = (_word(kind, name, value) for value in _DEFAULTS[kind][name])
    choices = {word: f"{label}: {word}" for word in words}
    chosen = _word(kind, name, getattr(options, name))
    return select(label, choices, "default", kind, name, chosen=chosen)


def _word(kind: Kind, name: str, value: OptionValue) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if value is not None:
        return str(value)
    if name != "length":
        return "unlimited"
    return str(DEFAULT_LINGO_LENGTH) if kind is Kind.LINGO else "any"


def _channel_select(
    placeholder: str,
    handler: str,
    chosen: Sequence[int],
    types: list[discord.ChannelType],
    most: int,
) -> Control:
    return Routed(
        ui.ChannelSelect(
            custom_id=custom_id(handler),
            placeholder=placeholder,
            channel_types=types,
            min_values=0,
            max_values=most,
            default_values=[discord.Object(channel_id) for channel_id in chosen],
        )
    )


def _channel_list(channel_ids: Sequence[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def _duration(seconds: int) -> str:
    return counted(seconds, "second") if seconds < 60 else counted(seconds // 60, "minute")
