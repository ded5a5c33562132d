"""Analyses of finished games, kept for a while so that stepping through one costs nothing."""

from collections.abc import Callable

from wordbot.engine.guessers.analysis import Analysis
from wordbot.engine.history import analysable_boards, worth_showing
from wordbot.recent import Recent
from wordbot.service.computer import Computer
from wordbot.service.turns import on_behalf_of
from wordbot.storage.games import Record

_BOARDS_KEPT = 300


class Coach:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._kept = Recent[tuple[int, int, int], Analysis](_BOARDS_KEPT)
        """By game, version and board. Erasing a player changes the version."""

    async def boards(
        self, record: Record, viewer: int, before_work: Callable[[], None]
    ) -> list[Analysis]:
        """Those that concern the viewer. `before_work` may refuse, if any has to be worked out."""
        boards = analysable_boards(record.game)
        keys = [(record.id, record.version, index) for index in worth_showing(boards, viewer)]
        if not all(key in self._kept for key in keys):
            before_work()
        return [await self._recall(record, key) for key in keys]

    async def _recall(self, record: Record, key: tuple[int, int, int]) -> Analysis:
        analysis = self._kept.get(key)
        if analysis is None:
            with on_behalf_of(record.place.guild_id):
                analysis = await self._computer.analyse(record.game, key[-1])
        self._kept[key] = analysis
        return analysis
