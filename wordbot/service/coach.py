"""Analyses of finished games, kept for a while so that stepping through one costs nothing."""

from collections.abc import Awaitable, Callable

from wordbot.engine.guessers.analysis import Analysis
from wordbot.engine.history import Tries, worth_showing
from wordbot.recent import Recent
from wordbot.service.computer import Computer
from wordbot.service.turns import on_behalf_of
from wordbot.storage.games import Record

_BOARDS_KEPT = 600
_VIEWERS_KEPT = 1000

_Key = tuple[int, int, int, int | None]
"""A game, its version, and a board's number and owner. Erasing a player changes the version."""


class Coach:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._kept = Recent[_Key, Analysis](_BOARDS_KEPT)
        self._shown = Recent[tuple[int, int, int], list[_Key]](_VIEWERS_KEPT)
        """By game, version and viewer."""

    async def boards(
        self,
        record: Record,
        viewer: int,
        tries: Callable[[int], Awaitable[Tries]],
        before_work: Callable[[], None],
    ) -> list[Analysis]:
        """Those that concern the viewer. `before_work` may refuse, if any has to be worked out."""
        game = record.id, record.version
        keys = self._shown.get((*game, viewer))
        if keys and all(key in self._kept for key in keys):
            return [self._keep(key, self._kept[key]) for key in keys]
        before_work()
        played = worth_showing(record.game, await tries(record.id), viewer)
        wanted = {(*game, board.number, board.owner): board for board in played}
        self._shown[*game, viewer] = list(wanted)
        with on_behalf_of(record.place.guild_id):
            return [
                self._keep(
                    key, self._kept.get(key) or await self._computer.analyse(record.game, board)
                )
                for key, board in wanted.items()
            ]

    def _keep(self, key: _Key, analysis: Analysis) -> Analysis:
        self._kept[key] = analysis
        return analysis
