"""What stands before a name in a race's or a party's standings."""

from collections.abc import Callable

from wordbot.engine.game import Game
from wordbot.engine.races.standings import Standing

MEDAL_MARKS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(standing: Standing, game: Game, strong: Callable[[str], str]) -> str:
    """There is no medal for no points, nor in a game that ended with no winner."""
    has_medal = standing.points and (not game.outcome or game.outcome.winners)
    return (has_medal and MEDAL_MARKS.get(standing.rank)) or strong(f"#{standing.rank}")
