"""`/stats` and `/leaderboard`."""

import asyncio
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Transform

from wordbot.discord_ui.controls import button, handles, select
from wordbot.discord_ui.game_commands import OneOf
from wordbot.discord_ui.permissions import require_game_channel
from wordbot.discord_ui.reply import Interaction, Reply, answer
from wordbot.discord_ui.screen import Control, Part, Screen
from wordbot.discord_ui.styles import style_for
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.render import pictures, stats_text
from wordbot.render.board_pictures import Picture
from wordbot.storage.leaderboards import Leaderboard, Page, Period, read_page
from wordbot.storage.stats import read_stats


@app_commands.command(name="stats", description="Games, wins and streaks")
@app_commands.describe(member="Whose stats to show (default: yours)")
async def _stats(interaction: Interaction, member: discord.User | None = None) -> None:
    await answer(interaction, _show_stats, member or interaction.user)


@app_commands.command(name="leaderboard", description="The best players, and words that stumped me")
@app_commands.describe(
    game="Which game to rank (default: all), or the words that stumped me",
    period="This week, this month or all time (the default)",
)
async def _leaderboard(
    interaction: Interaction,
    game: Transform[Leaderboard, OneOf(Leaderboard)] | None = None,
    period: Transform[Period, OneOf(Period)] | None = None,
) -> None:
    await answer(interaction, _show_page, game or Leaderboard.ALL, period or Period.ALL)


COMMANDS: list[app_commands.Command[Any, ..., None]] = [_stats, _leaderboard]


async def _show_stats(reply: Reply, member: discord.abc.User) -> None:
    services, guild_id = reply.services, reply.place.guild_id
    if guild_id is None and member.id != reply.player:
        raise NotAllowed("In a DM I can only show your own stats. Ask in a server that you share.")
    if member.bot:
        raise Illegal("I keep no stats for bots. Your own `/stats` have your record against me.")
    stats = await read_stats(services.database, guild_id, member.id)
    daily = await services.daily.streak(guild_id, member.id)
    parts: list[Part] = [
        stats_text.stats_text(stats, member.id, (daily.current, daily.best), in_dm=not guild_id)
    ]
    if stats.lingo_wins:
        bars = stats_text.distribution(stats)
        parts.append(stats_text.distribution_text(bars))
        style = await style_for(services, [reply.player])
        if not style.text_only:
            chart = await asyncio.to_thread(
                pictures.distribution_chart, bars, high_contrast=style.high_contrast
            )
            alt = "A bar chart of Lingo wins by guesses. The text above has the same figures."
            parts.append(Picture("distribution.png", chart, alt))
    await _show(reply, Screen(parts))


@handles("leaders-page")
async def _show_page(reply: Reply, board: str, period: str, number: str = "1") -> None:
    services, guild_id = reply.services, reply.place.guild_id
    zone = (await services.servers.get(guild_id)).zone
    today = services.clock.now().astimezone(zone).date()
    page = await read_page(
        services.database,
        guild_id,
        reply.player,
        Leaderboard(board),
        Period(period),
        today,
        int(number),
    )
    text = stats_text.leaderboard_text(page, reply.player)
    rules = stats_text.what_counts(page, zone.key, in_dm=not guild_id)
    await _show(reply, Screen([text, rules, *_controls(page)]))


handles("leaders-period")(_show_page)


@handles("leaders-game")
async def _choose_game(reply: Reply, period: str, board: str) -> None:
    await _show_page(reply, board, period)


def _controls(page: Page) -> list[list[Control]]:
    board, period, number = page.board, page.period, page.number

    def turn(label: str, to: int) -> Control:
        return button(label, "leaders-page", board, period, to, enabled=1 <= to <= page.last)

    here = button(f"{number:,} of {page.last:,}", "leaders-page", enabled=False)
    boards = {choice.value: title for choice, title in stats_text.BOARD_TITLES.items()}
    periods = {choice.value: title for choice, title in stats_text.PERIOD_TITLES.items()}
    return [
        [turn("Previous", number - 1), here, turn("Next", number + 1)] if page.last > 1 else [],
        [select("Game", boards, "leaders-game", period, chosen=board)],
        [select("Period", periods, "leaders-period", board, chosen=period)],
    ]


async def _show(reply: Reply, screen: Screen) -> None:
    """A command answers the channel. Its controls give anyone but the caller a private copy."""
    if reply.source and _is_own(reply.source, reply.player):
        await reply.update(screen)
    elif reply.source or not await _in_game_channel(reply) or not await reply.public(screen):
        await reply.private(screen)


async def _in_game_channel(reply: Reply) -> bool:
    try:
        await require_game_channel(reply)
    except NotAllowed:
        return False
    return True


def _is_own(message: discord.Message, player: int) -> bool:
    asked = message.interaction_metadata
    return message.flags.ephemeral or (asked is not None and asked.user.id == player)
