"""`/stats` and `/leaderboard`."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from wordbot.discord_ui.games.presenters import PRESENTERS, start_commands
from wordbot.discord_ui.interaction.choices import offer_choices
from wordbot.discord_ui.interaction.controls import button, handles, select
from wordbot.discord_ui.interaction.permissions import require_game_channel
from wordbot.discord_ui.interaction.reply import Interaction, Reply, answer
from wordbot.discord_ui.interaction.screen import Control, Part, Screen
from wordbot.discord_ui.interaction.styles import style_for
from wordbot.engine.form import Form
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.engine.registry import definitions
from wordbot.engine.totals import ALL_GAMES, Period, leaderboards
from wordbot.i18n import N_, Message, _, using_locale
from wordbot.render.leaderboard import PERIOD_TITLES, Listing, leaderboard_text, what_counts
from wordbot.render.markdown import code
from wordbot.render.names import Names
from wordbot.render.pictures.distribution import distribution_chart
from wordbot.render.pictures.picture import Picture
from wordbot.render.ranking import Ranking
from wordbot.render.stats import distribution, distribution_text, stats_text
from wordbot.storage.leaderboards import Page
from wordbot.storage.places import Audience

_RATED_ON_DEMAND = 20

_Handler = Callable[..., Awaitable[None]]


@app_commands.command(name="stats", description=N_("Games, wins and streaks"))
@app_commands.describe(member=N_("Whose stats to show (default: yours)"))
async def stats_command(interaction: Interaction, member: discord.User | None = None) -> None:
    await answer(interaction, _show_stats, member or interaction.user)


def leaderboard_command() -> app_commands.Command[Any, ..., None]:
    @app_commands.command(
        name="leaderboard", description=N_("The best players, and words that stumped me")
    )
    @app_commands.describe(
        game=N_("Which game to rank (default: all), or the words that stumped me"),
        period=N_("This week, this month or all time (the default)"),
    )
    @offer_choices(game=_titles(), period=PERIOD_TITLES)
    async def command(
        interaction: Interaction, game: str = ALL_GAMES, period: str = Period.ALL.value
    ) -> None:
        await answer(interaction, _show_page, game, period)

    return command


def _titles() -> dict[str, Message]:
    titles = {ALL_GAMES: Message("All games")}
    for game in definitions():
        titles[game.name] = PRESENTERS[game.name].view_type.ranking.title or game.title
    return {name: titles[name] for name in leaderboards()}


def _in_its_readers_language(show: _Handler) -> _Handler:
    """The server's, for an answer that `_show` will put in its channel."""

    @wraps(show)
    async def wrapped(reply: Reply, *arguments: object) -> None:
        locale, place, source = reply.locale, reply.place, reply.source
        if source:
            is_public = not source.flags.ephemeral and _is_own(source, reply.player)
        else:
            is_public = await _in_game_channel(reply)
        # A guest has no setting to go by, and here there is no game either.
        if is_public and place.audience is Audience.CHANNEL and not place.is_guest:
            locale = await reply.services.locales.of_server(place.guild_id)
        with using_locale(locale):
            await show(reply, *arguments)

    return wrapped


def listings() -> dict[str, Listing]:
    """Every leaderboard by its name, with that of all games first."""
    boards = [Listing(ALL_GAMES, _("All games"), start_commands(), Ranking())]
    for game in definitions():
        presenter = PRESENTERS[game.name]
        ranking, command = presenter.view_type.ranking, code(presenter.start_command(game))
        boards.append(Listing(game.name, str(ranking.title or game.title), [command], ranking))
    return {board.name: board for board in boards}


@_in_its_readers_language
async def _show_stats(reply: Reply, member: discord.abc.User) -> None:
    services, guild_id = reply.services, reply.place.guild_id
    if guild_id is None and member.id != reply.player:
        raise NotAllowed("In a DM I can only show your own stats. Ask in a server that you share.")
    if member.bot:
        raise Illegal("I keep no stats for bots. Your own `/stats` have your record against me.")
    stats, boards = await services.stats.of(guild_id, member.id), list(listings().values())
    streaks: list[str] = []
    for game in definitions():
        if game.name in stats.by_game:
            streaks += await PRESENTERS[game.name].streaks(services, guild_id, member.id)
    parts: list[Part] = []
    if stats.lingo_wins:
        bars = distribution(stats)
        parts.append(distribution_text(bars))
        style = await style_for(services, [reply.player])
        if not style.text_only:
            chart = await asyncio.to_thread(
                distribution_chart, bars, high_contrast=style.high_contrast
            )
            alt = _("A bar chart of Lingo wins by guesses. The text above has the same figures.")
            parts.append(Picture("distribution.png", chart, alt))

    def screen(form: Form) -> Screen:
        text = stats_text(stats, member.id, streaks, boards, in_dm=_is_dm(reply), form=form)
        return Screen([text, *parts])

    async def rated(form: Form) -> Form:
        for game_id in form.unrated[-_RATED_ON_DEMAND:]:
            await services.skills.rate(game_id)
        return await services.skills.form(guild_id, member.id)

    form = await services.skills.form(guild_id, member.id)
    if reply.source:  # A button's answer may be a follow-up, which is not there to be edited.
        return await _show(reply, screen(await rated(form)))
    await _show(reply, screen(form))
    if form.unrated:
        edit = reply.interaction.edit_original_response
        await reply.bot.uploads.send(
            guild_id, screen(await rated(form)), lambda latest: edit(**latest.to_edit())
        )


@handles("leaders-page")
@handles("leaders-period")
@_in_its_readers_language
async def _show_page(reply: Reply, board: str, period: str, number: str = "1") -> None:
    services, guild_id, listing = reply.services, reply.place.guild_id, listings()[board]
    page = await services.stats.page(guild_id, reply.player, board, Period(period), int(number))
    zone = (await services.servers.get(guild_id)).time_zone
    names = await services.profiles.names(guild_id, {entry.player for entry in page.entries})
    text = leaderboard_text(page, listing, reply.player, Names(names))
    rules = what_counts(page, listing, zone, in_dm=_is_dm(reply))
    await _show(reply, Screen([text, rules, *_controls(page)]))


@handles("leaders-game")
async def _choose_game(reply: Reply, period: str, board: str) -> None:
    await _show_page(reply, board, period)


@handles("my-stats")
async def _my_stats(reply: Reply) -> None:
    await _show_stats(reply, reply.interaction.user)


def _is_dm(reply: Reply) -> bool:
    return reply.interaction.guild_id is None


def _controls(page: Page) -> list[list[Control]]:
    board, period, number = page.board, page.period, page.number

    def turn(label: str, to: int) -> Control:
        return button(label, "leaders-page", board, period, to, enabled=1 <= to <= page.last)

    here = button(_("{page} of {last}", page=number, last=page.last), "leaders-page", enabled=False)
    paging = [turn(_("Previous"), number - 1), here, turn(_("Next"), number + 1)]
    boards = {name: listing.title for name, listing in listings().items()}
    periods = {choice.value: str(title) for choice, title in PERIOD_TITLES.items()}
    return [
        paging if page.last > 1 else [],
        [select(_("Game"), boards, "leaders-game", period, chosen=board)],
        [select(_("Period"), periods, "leaders-period", board, chosen=period)],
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
