"""A game's state as JSON."""

import operator
from dataclasses import make_dataclass
from functools import cache, lru_cache, reduce
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.registry import UnknownGame, definition_of, definitions
from wordbot.engine.words.languages import language_named


def dump_game(game: Game) -> str:
    return to_json(game).decode()


def load_game(state: str) -> Game:
    try:
        game = _parse(state)
        definition_of(game.options)
        language_named(game.options.language)
    except (ValueError, UnknownGame):
        # pydantic's own message would quote the state, secret and all.
        raise ValueError("A stored game does not match this release's format.") from None
    return game


# Each state is read to show it, and again by each step of the next move. A game is immutable.
@lru_cache(maxsize=256)
def _parse(state: str) -> Game:
    return Game(**vars(_reader(tuple(definitions())).validate_json(state)))


@cache
def _reader(games: tuple[Definition[Any], ...]) -> TypeAdapter[Game]:
    """Reads a `Game` whose contest is that of any of these games, by its `type` tag."""
    contests = reduce(operator.or_, [game.contest for game in games])
    contest = Annotated[contests, Field(discriminator="type")]  # type: ignore[valid-type]
    stored = make_dataclass("StoredGame", [("contest", contest)], bases=(Game,), frozen=True)
    return TypeAdapter(stored)
