"""Released functions and classes that the project no longer uses, as thin wrappers."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from wordbot.discord_ui.delivery.limits import Priority
from wordbot.discord_ui.delivery.outbox import AT_ONCE
from wordbot.discord_ui.games import presenters
from wordbot.discord_ui.games.commands import game_group
from wordbot.discord_ui.games.presenter import Extras
from wordbot.discord_ui.games.presenters import PRESENTERS, present
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.styles import Style
from wordbot.engine.game import Game
from wordbot.engine.guessers.analysis import Analysis
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.options import Kind
from wordbot.engine.prompt import Prompt
from wordbot.engine.totals import ranks_words
from wordbot.render.analysis.chart import draw_analysis
from wordbot.render.analysis.markup import markdown
from wordbot.render.analysis.notation import NOTATIONS
from wordbot.render.analysis.text import best_line, move_list
from wordbot.render.challenge import possibilities
from wordbot.render.names import MENTIONS
from wordbot.render.view import View
from wordbot.service.services import Services
from wordbot.storage.games import Record

lingo, wheel = game_group(Kind.LINGO), game_group(Kind.WHEEL)

_UNASKED_AT_ONCE = AT_ONCE[Priority.BACKLOG]


class Leaderboard(StrEnum):
    ALL = "all"
    LINGO = "lingo"
    WHEEL = "wheel"
    DAILY = "daily"
    LINGO_SHOW = "lingo-show"
    WHEEL_SHOW = "wheel-show"
    WHEEL_STUMPERS = "wheel-stumpers"
    LINGO_STUMPERS = "lingo-stumpers"

    @property
    def ranks_words(self) -> bool:
        return ranks_words(self)


def prompt_for(game: Game) -> Prompt:
    return game.prompt()


def heading(game: Game) -> str:
    return _view(game).heading()


def board_text(game: Game, *, text_only: bool = False) -> str:
    return _view(game).facts(text_only=text_only)


def status(game: Game, possible: Possible | None = None) -> str:
    return _view(game).status(_remarks(possible))


def board_screen(
    record: Record,
    style: Style,
    *,
    ping: int | None = None,
    possible: Possible | None = None,
    footnote: str = "",
) -> Screen:
    screen = present(record).screen(style, Extras(_remarks(possible), footnote))
    return Screen(screen.parts, ping)


async def compose_board(services: Services, record: Record, *, ping: int | None = None) -> Screen:
    return Screen((await presenters.compose_board(services, record)).parts, ping)


def analysis_text(analysis: Analysis, kind: Kind, players: Sequence[int]) -> str:
    movers = iter(players)
    moves = [
        replace(m, player=next(movers, None)) if m.how.is_a_move else m for m in analysis.moves
    ]
    board, markup = replace(analysis, moves=tuple(moves), kind=kind), markdown(MENTIONS)
    return "\n".join([*move_list(board, markup), "", *best_line(board, markup)])


def analysis_chart(
    analysis: Analysis, kind: str, secret: str, *, high_contrast: bool = False
) -> bytes:
    return draw_analysis(analysis, NOTATIONS[kind], secret, high_contrast=high_contrast)


def _view(game: Game) -> View[Any]:
    return PRESENTERS[game.definition.name].view_type(game)


def _remarks(possible: Possible | None) -> list[str]:
    return [possibilities(possible)] if possible else []
