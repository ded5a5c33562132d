"""`/stats`."""

import asyncio

import discord
from discord import app_commands

from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.engine.registry import definitions
from wordbot.engine.scores.skill_trend import SkillTrend
from wordbot.features.feature import takes_reply
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.members.styles import style_for
from wordbot.features.ratings.text import meetings_text, rating_lines
from wordbot.features.stats.channel_answers import in_its_readers_language, is_dm, show_answer
from wordbot.features.stats.leaderboard_command import listings
from wordbot.features.stats.skills import Skills
from wordbot.features.stats.stats_text import distribution, distribution_text, stats_text
from wordbot.features.stats.totals import read_stats
from wordbot.i18n import N_, _
from wordbot.messaging.controls import handles
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Part, Screen
from wordbot.render.pictures.distribution import distribution_chart
from wordbot.render.pictures.picture import Picture

_GRADED_ON_DEMAND = 20


@app_commands.command(name="stats", description=N_("Games, wins and streaks"))
@app_commands.describe(member=N_("Whose stats to show (default: yours)"))
@takes_reply
async def stats_command(reply: Reply, member: discord.User | None = None) -> None:
    await _show_stats(reply, member or reply.interaction.user)


@in_its_readers_language
async def _show_stats(reply: Reply, member: discord.abc.User) -> None:
    app, guild_id = reply.app, reply.place.guild_id
    if guild_id is None and member.id != reply.player:
        raise NotAllowed("In a DM I can only show your own stats. Ask in a server that you share.")
    if member.bot:
        raise Illegal("I keep no stats for bots. Your own `/stats` have your record against me.")
    stats, boards = await read_stats(app.database, guild_id, member.id), list(listings().values())
    streaks: list[str] = []
    for game in definitions():
        if game.name in stats.by_game:
            streaks += await PRESENTERS[game.name].streaks(app, guild_id, member.id)
    rating = await rating_lines(app, guild_id, member.id)
    parts: list[Part] = []
    if rating and member.id != reply.player:
        parts.append(await meetings_text(app, guild_id, reply.player, member.id))
    if stats.lingo_wins:
        bars = distribution(stats)
        parts.append(distribution_text(bars))
        style = await style_for(app, [reply.player])
        if not style.text_only:
            chart = await asyncio.to_thread(
                distribution_chart, bars, high_contrast=style.high_contrast
            )
            alt = _("A bar chart of Lingo wins by guesses. The text above has the same figures.")
            parts.append(Picture("distribution.png", chart, alt))

    def screen(trend: SkillTrend) -> Screen:
        text = stats_text(
            stats, member.id, streaks, boards, in_dm=is_dm(reply), trend=trend, rating=rating
        )
        return Screen([text, *parts])

    async def graded(trend: SkillTrend) -> SkillTrend:
        for game_id in trend.ungraded[-_GRADED_ON_DEMAND:]:
            await app[Skills].grade(game_id, member.id)
        return await app[Skills].trend(guild_id, member.id)

    trend = await app[Skills].trend(guild_id, member.id)
    if reply.source:  # A button's answer may be a follow-up, which is not there to be edited.
        return await show_answer(reply, screen(await graded(trend)))
    await show_answer(reply, screen(trend))
    if trend.ungraded:
        await reply.edit_answer(screen(await graded(trend)))


@handles("my-stats")
async def _my_stats(reply: Reply) -> None:
    await _show_stats(reply, reply.interaction.user)
