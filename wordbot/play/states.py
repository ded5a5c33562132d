"""A game's state as text: a snapshot in JSON, and then a line for each move's patch to that.

Only a large game in play has patches, so that what a move writes does not grow with its players.
"""

import operator
from collections.abc import Iterable
from dataclasses import make_dataclass
from functools import cache, reduce
from typing import Annotated, Any

from cachetools import LRUCache
from pydantic import Field, TypeAdapter
from pydantic_core import from_json, to_json, to_jsonable_python

from wordbot.engine.definition import Definition
from wordbot.engine.flows.registry import FLOWS
from wordbot.engine.game import Game
from wordbot.engine.registry import UnknownGame, definition_of, definitions
from wordbot.engine.words.languages import language_named
from wordbot.play.patches import difference, patched
from wordbot.play.record import Record, Stored

_GAMES_KEPT = 1500
"""A process at its limit sees about 1,000 games move before the first of them moves again."""
_SMALL = 4096
"""A state that fits one page of the database is quicker to write whole."""


def dump_game(game: Game) -> str:
    return _adapter(tuple(definitions())).dump_json(game).decode()


def load_game(state: str) -> Game:
    try:
        whole = to_json(_parsed(state)) if "\n" in state else state
        game = Game(**vars(_adapter(tuple(definitions())).validate_json(whole)))
        definition_of(game.options)
        language_named(game.options.language)
    except (ValueError, LookupError, TypeError, AttributeError, UnknownGame):
        # pydantic's own message would quote the state, secret and all.
        raise ValueError("A stored game does not match this release's format.") from None
    return game


class States:
    """Spares parsing the latest states of the games in play. A game is immutable.

    The stored text must match, so a change by another process, or one rolled back, is never missed.
    It keeps two of each game, since readers still find the old one while a move is being committed.
    """

    def __init__(self) -> None:
        self._latest = LRUCache[int, list[tuple[Game, Stored]]](_GAMES_KEPT)

    def dump(self, before: Record, game: Game) -> Stored:
        """For the version after `before`."""
        stored = _with_patch(before, game) or _stored(dump_game(game), game)
        self._keep(before.id, game, stored)
        return stored

    def load(self, game_id: int, state: str) -> tuple[Game, Stored]:
        for game, stored in self._latest.get(game_id, ()):
            if stored.text == state:
                return game, stored
        game = load_game(state)
        stored = _stored(state, game)
        self._keep(game_id, game, stored)
        return game, stored

    def _keep(self, game_id: int, game: Game, stored: Stored) -> None:
        older = self._latest.pop(game_id, [])
        if not game.outcome:
            self._latest[game_id] = [(game, stored), *older[:1]]


def _with_patch(before: Record, game: Game) -> Stored | None:
    """None if it is time for a snapshot."""
    text, room = before.stored.text, before.stored.room
    # The mark of someone who was forgotten must not outlast its secret in an old snapshot or patch.
    if room <= 0 or game.outcome or game.forgotten != before.game.forgotten:
        return None
    line = "\n" + to_json([before.version + 1, difference(before.game, game)]).decode()
    return Stored(text + line, room - len(line), line) if len(line) <= room else None


def _stored(state: str, game: Game) -> Stored:
    """Patches may grow as long as their snapshot, so the next costs no more than they did."""
    snapshot = len(state.partition("\n")[0])
    if snapshot <= _SMALL or game.outcome:
        return Stored(state)
    # A patch fits only JSON of the game's own shape. An earlier release's may lack a field.
    fits = _parsed(state) == to_jsonable_python(game)
    return Stored(state, 2 * snapshot - len(state) if fits else 0)


def _parsed(state: str) -> Any:
    snapshot, *lines = map(from_json, state.split("\n"))
    # SQL does not promise to join rows in order.
    return reduce(patched, (patch for _version, patch in sorted(lines)), snapshot)


@cache
def _adapter(games: tuple[Definition[Any], ...]) -> TypeAdapter[Game]:
    """For a `Game` with the contest and the flow of any of these games."""
    contest = _any_of(game.contest for game in games)
    flow = _any_of(FLOWS[game.flow] for game in games)
    fields = [("contest", contest), ("flow", flow)]
    return TypeAdapter(make_dataclass("StoredGame", fields, bases=(Game,), frozen=True))


def _any_of(classes: Iterable[type]) -> Any:
    return Annotated[reduce(operator.or_, classes), Field(discriminator="type")]
