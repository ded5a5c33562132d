"""The Analyse button, and the pages that it leads to."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.analysis.summary import rows
from wordbot.engine.masking import masked_analysis
from wordbot.features.analysis.coach import Coach
from wordbot.features.members.profiles import Profiles
from wordbot.features.members.styles import Style, style_for
from wordbot.i18n import _
from wordbot.messaging.controls import MOST_CHOICES, button, handles, select
from wordbot.messaging.flood import HEAVY_WORK, FloodGate
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.play.games import GameService
from wordbot.play.store import GameStore
from wordbot.render.analysis import moves, text
from wordbot.render.analysis.chart import draw_analysis
from wordbot.render.analysis.markup import Markup, markdown
from wordbot.render.analysis.notation import NOTATIONS
from wordbot.render.analysis.side_by_side import draw_side_by_side
from wordbot.render.analysis.step_picture import draw_step
from wordbot.render.markdown import bold
from wordbot.render.names import Names
from wordbot.render.pictures.picture import Picture

_LABEL_LENGTH = 100


class AnalysisPage(NamedTuple):
    """Both count from one. Move 0 is a board as a whole, and board 0 is the whole game."""

    board: int = 0
    move: int = 0

    def __str__(self) -> str:
        return f"{self.board}.{self.move}"


@handles("analyse")
async def _analyse(reply: Reply, game_id: str) -> None:
    reply.app[FloodGate].admit(reply.player, HEAVY_WORK)
    await reply.defer(thinking=True)
    pages = await _pages(reply, int(game_id), before_work=lambda: None)
    await reply.private(await pages.screen(AnalysisPage()))


@handles("analysis-page")
async def _turn_to(reply: Reply, game_id: str, control: str, page: str) -> None:
    """`control` is unused. It gives two controls that lead to one page different ids."""
    admit = partial(reply.app[FloodGate].admit, reply.player, HEAVY_WORK)
    pages = await _pages(reply, int(game_id), before_work=admit)
    await reply.update(await pages.screen(AnalysisPage(*map(int, page.split(".")))))


async def _pages(reply: Reply, game_id: int, before_work: Callable[[], None]) -> "Pages":
    app = reply.app
    record = await app[GameStore].require(game_id)
    boards = await app[Coach].boards(record, reply.player, before_work)
    lexicon = await app[GameService].lexicon(record.game.options, record.place)
    boards = [masked_analysis(board, lexicon) for board in boards]
    players = {row.move.player for row in rows(boards) if row.move.player is not None}
    names = Names(await app[Profiles].names(record.place.guild_id, players))
    style = await style_for(app, [reply.player])
    return Pages(game_id, boards, reply.player, markdown(names), style)


@dataclass(frozen=True)
class Pages:
    game_id: int
    boards: Sequence[Analysis]
    viewer: int
    markup: Markup
    style: Style

    @property
    def order(self) -> list[AnalysisPage]:
        """A lone board has no page of its own, since the first page is all about it."""
        first = int(len(self.boards) == 1)
        return [AnalysisPage()] + [
            AnalysisPage(number, move)
            for number, board in enumerate(self.boards, start=1)
            for move in range(first, len(board.moves) + 1)
        ]

    async def screen(self, page: AnalysisPage) -> Screen:
        page = page if page in self.order else AnalysisPage()
        if page.move:
            parts = await self._move(self.boards[page.board - 1], page.move)
        elif page.board:
            board = self.boards[page.board - 1]
            title = " · ".join([bold(_("Analysis")), text.board_title(board, self.markup)])
            opening = text.opening([board], self.viewer, self.markup)
            parts = [_join(title, *opening), *await self._board(board)]
        else:
            parts = await self._overview()
        return Screen([*parts, self._buttons(page), self._menu(page)])

    async def _overview(self) -> list[Part]:
        boards, markup = self.boards, self.markup
        opening = _join(
            bold(_("Analysis")),
            *text.coverage(boards, markup),
            *text.opening(boards, self.viewer, markup),
        )
        if len(boards) == 1:
            return [opening, *await self._board(boards[0])]
        if text.spans_rounds(boards):
            return [opening, _join(*text.round_list(boards, self.viewer, markup))]
        summaries = _join(*(line for b in boards for line in text.board_summary(b, boards, markup)))
        if boards[0].owner is None or boards[0].board:
            return [opening, summaries]
        draw = partial(draw_side_by_side, boards, [text.whose(b, self.viewer) for b in boards])
        alt = _("The boards side by side. Step through has the same figures.")
        return [opening, *await self._picture(draw, alt), summaries]

    async def _board(self, board: Analysis) -> list[Part]:
        chart = partial(draw_analysis, board, NOTATIONS[board.kind], board.secret)
        alt = _("A chart of each move's skill and luck. Step through has the same figures.")
        has_a_contrast = any(move.graded and move.best != move.played for move in board.moves)
        picture = await self._picture(chart, alt) if board.computer or has_a_contrast else []
        listing = text.move_list(board, self.markup, charted=bool(picture))
        return [*picture, _join(*listing), _join(*text.best_line(board, self.markup))]

    async def _move(self, board: Analysis, number: int) -> list[Part]:
        title = bold(_("Move {n} of {count}", n=number, count=len(board.moves) + board.unreviewed))
        if len(self.boards) > 1:
            title += f" · {text.board_title(board, self.markup)}"
        alt = _("The board, the move and the best move. The text has the same facts.")
        picture = await self._picture(partial(draw_step, board, number - 1), alt)
        return [title, *picture, _join(*moves.in_full(board, number - 1, self.markup))]

    async def _picture(self, draw: Callable[..., bytes], alt: str) -> list[Part]:
        if self.style.text_only:
            return []
        data = await asyncio.to_thread(draw, high_contrast=self.style.high_contrast)
        return [Picture("analysis.png", data, alt)]

    def _buttons(self, page: AnalysisPage) -> list[Control]:
        order = self.order
        place = order.index(page)

        def to(label: str, control: str, target: int, *, main: bool = False) -> Control:
            exists = 0 <= target < len(order)
            return button(
                *(label, "analysis-page", self.game_id, control, order[target if exists else 0]),
                style=ButtonStyle.primary if main else ButtonStyle.secondary,
                enabled=exists,
            )

        if not place:
            return [to(_("Step through"), "next", 1, main=True)]
        return [
            to(_("Previous"), "back", place - 1),
            to(_("Next"), "next", place + 1, main=True),
            to(_("Summary"), "top", 0),
        ]

    def _menu(self, page: AnalysisPage) -> list[Control]:
        """Every board, and as many as fit of the moves around this one."""
        several = len(self.boards) > 1
        pages = [p for p in self.order[1:] if not p.move or p.board == page.board or not several]
        place = pages.index(page) if page in pages else 0
        first = max(0, min(place - MOST_CHOICES // 2, len(pages) - MOST_CHOICES))
        choices = {str(p): self._label(p)[:_LABEL_LENGTH] for p in pages[first:][:MOST_CHOICES]}
        if len(choices) < 2:
            return []
        return [select(_("Go to…"), choices, "analysis-page", self.game_id, "menu")]

    def _label(self, page: AnalysisPage) -> str:
        board = self.boards[page.board - 1]
        if page.move:
            move = board.moves[page.move - 1]
            label = _("Move {n}: {move}", n=page.move, move=moves.label(move))
            return " · ".join([label, _("skill {n}", n=move.skill)]) if move.graded else label
        if board.owner is None:
            return f"{board.board or board.number}. {board.title}"
        whose = text.whose(board, self.viewer)
        if board.is_round or board.board:
            return f"{board.number if board.is_round else board.board}. {whose} · {board.title}"
        return whose


def _join(*lines: str) -> str:
    return "\n".join(lines)
