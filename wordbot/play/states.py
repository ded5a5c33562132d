"""A game's state as JSON."""

import operator
from collections.abc import Iterable
from dataclasses import make_dataclass
from functools import cache, reduce
from typing import Annotated, Any

from cachetools import LRUCache
from pydantic import Field, TypeAdapter

from wordbot.engine.definition import Definition
from wordbot.engine.flows.registry import FLOWS
from wordbot.engine.game import Game
from wordbot.engine.registry import UnknownGame, definition_of, definitions
from wordbot.engine.words.languages import language_named

_GAMES_KEPT = 1500
"""A process at its limit sees about 1,000 games move before the first of them moves again."""


def dump_game(game: Game) -> str:
    return _adapter(tuple(definitions())).dump_json(game).decode()


def load_game(state: str) -> Game:
    try:
        game = Game(**vars(_adapter(tuple(definitions())).validate_json(state)))
        definition_of(game.options)
        language_named(game.options.language)
    except (ValueError, UnknownGame):
        # pydantic's own message would quote the state, secret and all.
        raise ValueError("A stored game does not match this release's format.") from None
    return game


class States:
    """Spares parsing the latest state of the games in play. A game is immutable.

    The stored text must match, so a change by another process, or one rolled back, is never missed.
    """

    def __init__(self) -> None:
        self._latest = LRUCache[int, tuple[str, Game]](_GAMES_KEPT)

    def dump(self, game_id: int, game: Game) -> str:
        state = dump_game(game)
        self._keep(game_id, state, game)
        return state

    def load(self, game_id: int, state: str) -> Game:
        latest = self._latest.get(game_id)
        game = latest[1] if latest and latest[0] == state else load_game(state)
        self._keep(game_id, state, game)
        return game

    def _keep(self, game_id: int, state: str, game: Game) -> None:
        if game.outcome:
            self._latest.pop(game_id, None)
        else:
            self._latest[game_id] = state, game


@cache
def _adapter(games: tuple[Definition[Any], ...]) -> TypeAdapter[Game]:
    """For a `Game` with the contest and the flow of any of these games."""
    contest = _any_of(game.contest for game in games)
    flow = _any_of(FLOWS[game.flow] for game in games)
    fields = [("contest", contest), ("flow", flow)]
    return TypeAdapter(make_dataclass("StoredGame", fields, bases=(Game,), frozen=True))


def _any_of(classes: Iterable[type]) -> Any:
    return Annotated[reduce(operator.or_, classes), Field(discriminator="type")]
