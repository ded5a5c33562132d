"""The stages of a race. A board is sent unasked, or moves down, only when its stage changes."""

from wordbot.engine.flows.at_once import contest_of, has_left, hosting_of, is_paused
from wordbot.engine.game import Game
from wordbot.engine.races.race import Race


def card_stage(game: Game) -> object:
    """The start or end of a round, a pause or the game.

    None comes round again, since another process may have shown what came between.
    """
    pause = is_paused(game), hosting_of(game).pauses
    return game.begun, game.contest.number, game.is_running, pause, bool(game.outcome)


def common_stage(game: Game) -> object:
    """Changes whenever any racer's `own_stage` does, but by their own move."""
    race = _race(game)
    return card_stage(game), race.shown_to_all, race.called_at, len(game.kicked)


def own_stage(game: Game, player: int, *, by_dm: bool, watched: int | None = None) -> object:
    race, entry = _race(game), _race(game).entry(player)
    if has_left(game, player) and player != game.picker and not (watched or game.outcome):
        return "left", game.is_kicked(player)
    if not game.is_running or is_paused(game):
        return card_stage(game)
    if watched is not None:
        other = race.entry(watched)
        return card_stage(game), race.shown_to_all, watched, other.tries, other.bought
    if race.is_done(player):
        return card_stage(game)
    # Otherwise the card shows the puzzle.
    puzzle = race.shown_to_all if by_dm or entry.bought else None
    return card_stage(game), puzzle, race.called_at


def _race(game: Game) -> Race:
    return contest_of(game).race_in_hand
