"""`/leaderboard`."""

from discord import app_commands

from wordbot.engine.options import Mode
from wordbot.engine.scores.figures import Page
from wordbot.engine.scores.totals import ALL_GAMES, RATING, Period, ranked_games
from wordbot.features.feature import Command, takes_reply
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.members.profiles import Profiles
from wordbot.features.ratings.text import ByRating
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.channel_answers import in_its_readers_language, is_dm, show_answer
from wordbot.features.stats.leaderboard_text import (
    PERIOD_TITLES,
    Listing,
    leaderboard_text,
    what_counts,
)
from wordbot.features.stats.rankings import read_page
from wordbot.i18n import N_, Message, _
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.controls import button, handles, select
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.play.store import GameStore
from wordbot.render.commands import start_commands
from wordbot.render.markdown import code
from wordbot.render.names import Names
from wordbot.render.ranking import Ranking


def leaderboard_command() -> Command:
    @app_commands.command(
        name="leaderboard", description=N_("The best players, and words that stumped me")
    )
    @app_commands.describe(
        game=N_("Which game to rank (default: all), or the words that stumped me"),
        period=N_("This or last week, this or last month, or all time (the default)"),
    )
    @offer_choices(game=_titles(), period=PERIOD_TITLES)
    @takes_reply
    async def command(
        reply: Reply, game: str | None = None, period: str = Period.ALL.value
    ) -> None:
        await _show_page(reply, game or await _usual_board(reply, period), period)

    return command


async def _usual_board(reply: Reply, period: str) -> str:
    """All games, which leaves out always-on points, unless those are what the member is after."""
    app, place = reply.app, reply.place
    live = await app[GameStore].live_in(place.channel_id) if place.channel_id else None
    if live and live.game.definition.scores_each_move:
        return live.game.definition.leaderboard
    for board in (ALL_GAMES, Mode.ALWAYS_ON.value):
        if (await read_page(app, place.guild_id, reply.player, board, period)).entries:
            return board
    return ALL_GAMES


def _titles() -> dict[str, Message]:
    titles = {ALL_GAMES: Message("All games")}
    for game in ranked_games():
        titles[game.name] = PRESENTERS[game.name].view_type.ranking.title or game.title
    return titles | {RATING: ByRating.title}


def listings() -> dict[str, Listing]:
    """Every leaderboard by its name, with that of all games first."""
    boards = [Listing(ALL_GAMES, _("All games"), start_commands(), Ranking())]
    for game in ranked_games():
        presenter = PRESENTERS[game.name]
        ranking, command = presenter.view_type.ranking, code(presenter.start_command(game))
        boards.append(Listing(game.name, str(ranking.title or game.title), [command], ranking))
    boards.append(Listing(RATING, str(ByRating.title), [code("/party start")], ByRating()))
    return {board.name: board for board in boards}


@handles("leaders-page")
@handles("leaders-period")
@in_its_readers_language
async def _show_page(reply: Reply, board: str, period: str, number: str = "1") -> None:
    await show_answer(reply, await leaderboard_page(reply, board, period, int(number)))


async def leaderboard_page(reply: Reply, board: str, period: str, number: int = 1) -> Screen:
    app, guild_id, listing = reply.app, reply.place.guild_id, listings()[board]
    span = Period.ALL if board == RATING else period
    page = await read_page(app, guild_id, reply.player, board, span, number)
    zone = (await app[Servers].get(guild_id)).time_zone
    names = await app[Profiles].names(guild_id, {entry.player for entry in page.entries})
    text = leaderboard_text(page, listing, reply.player, Names(names))
    rules = what_counts(page, listing, zone, in_dm=is_dm(reply))
    return Screen([text, rules, *_controls(page, period)])


@handles("leaders-game")
async def _choose_game(reply: Reply, period: str, board: str) -> None:
    await _show_page(reply, board, period)


def _controls(page: Page, period: str) -> list[list[Control]]:
    board, number = page.board, page.number

    def turn(label: str, to: int) -> Control:
        return button(label, "leaders-page", board, period, to, enabled=1 <= to <= page.last)

    here = button(_("{page} of {last}", page=number, last=page.last), "leaders-page", enabled=False)
    paging = [turn(_("Previous"), number - 1), here, turn(_("Next"), number + 1)]
    boards = {name: listing.title for name, listing in listings().items()}
    periods = {str(choice): str(title) for choice, title in PERIOD_TITLES.items()}
    return [
        paging if page.last > 1 else [],
        [select(_("Game"), boards, "leaders-game", period, chosen=board)],
        [select(_("Period"), periods, "leaders-period", board, chosen=period)]
        if board != RATING
        else [],
    ]
