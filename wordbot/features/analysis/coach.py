"""Analyses of finished games, kept for a while so that stepping through one costs nothing."""

from collections.abc import Callable

from cachetools import LRUCache

from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.analysis.history import worth_showing
from wordbot.play.computer import Computer
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of

_BOARDS_KEPT = 600
_VIEWERS_KEPT = 1000

_Key = tuple[int, int, int, int, int | None]
"""A game, its version, and which board. Erasing a player changes the version."""


class Coach:
    def __init__(self, app: App) -> None:
        self._computer = app[Computer]
        self._games = app[GameStore]
        self._kept = LRUCache[_Key, Analysis](_BOARDS_KEPT)
        self._shown = LRUCache[tuple[int, int, int], list[_Key]](_VIEWERS_KEPT)
        """By game, version and viewer."""

    async def boards(
        self,
        record: Record,
        viewer: int,
        before_work: Callable[[], None],
    ) -> list[Analysis]:
        """Those that concern the viewer. `before_work` may refuse, if any has to be worked out."""
        game = record.id, record.version
        keys = self._shown.get((*game, viewer))
        if keys and all(key in self._kept for key in keys):
            return [self._kept[key] for key in keys]
        before_work()
        played = worth_showing(record.game, await self._games.tries(record.id), viewer)
        wanted = {(*game, board.number, board.board, board.owner): board for board in played}
        self._shown[*game, viewer] = list(wanted)
        analyses = []
        with on_behalf_of(record.place.guild_id):
            for key, board in wanted.items():
                analysis = self._kept.get(key) or await self._computer.analyse(record.game, board)
                analyses.append(self._kept.setdefault(key, analysis))
        return analyses
