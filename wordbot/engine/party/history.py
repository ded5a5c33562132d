"""A party keeps only its latest round, so that is what its analysis covers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordbot.engine.game import Game
from wordbot.engine.history import History, histories
from wordbot.engine.party.party import Party


@histories.register
def _party(party: Party, game: Game) -> Sequence[History[Any]]:
    return [replace(board, number=party.round) for board in histories(party.race, game)]
