"""Boards of every registered game, made up for `wordbot doctor` to post."""

from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random

from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.actions import Begin, Stop
from wordbot.engine.contest import Context
from wordbot.engine.play import play
from wordbot.engine.registry import definitions
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.features.games.presenter import Extras
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.runtime.places import Place

_NO_GAME = 0
"""An id that no stored game has, so that a sample's buttons act on nothing."""
_NOTE = Extras(["A test by `wordbot doctor`, which will delete it."])


def sample_boards(player: int) -> Iterator[tuple[str, list[Screen]]]:
    """Each game's name, and its board at each stage: any lobby, in play, and over."""
    context = Context(load_lexicon(), datetime.now(UTC), Random())
    for definition in definitions():
        options = definition.defaults
        puzzles = context.rng.sample(load_puzzles(), puzzles_needed(options))
        stages = [new_game(options, player, context, puzzles=puzzles)]
        if not stages[-1].begun:
            stages.append(play(stages[-1], Begin(player), context))
        stages.append(play(stages[-1], Stop(player, moderator=True), context))
        records = (Record(_NO_GAME, Place(None), 0, game) for game in stages)
        yield definition.name, [present(record).screen(Style(), _NOTE) for record in records]
