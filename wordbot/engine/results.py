"""Who gets a result from a finished game, and whether it is ranked."""

from wordbot.engine.contest import Ending, Result
from wordbot.engine.game import Game
from wordbot.engine.skill import Skill

_UNFINISHED = (Ending.STOPPED, Ending.ABANDONED, Ending.IDLE)


def results(game: Game) -> list[Result]:
    """Nothing for a game that was cut short, unless its rules count that as a loss."""
    outcome, definition, contest = game.outcome, game.definition, game.contest
    if outcome is None or (outcome.ending in _UNFINISHED and not definition.unfinished_is_lost):
        return []
    ranked = game.picker is None and game.options.pack is None and not game.assisted
    return [
        Result(
            player,
            definition.has_won(contest, outcome, player),
            definition.effort(contest),
            definition.winnings(contest, player),
            _faced_a_computer(game, player),
            ranked,
            stumper(game),
        )
        for player in ([game.starter] if definition.computer_only else game.seating.people)
    ]


def stumper(game: Game) -> str | None:
    """The game's word, if it can be ranked: listed, and hard for the computer at its best."""
    fair = game.definition.ranks_words and game.options.skill is Skill.BEST and not game.unlisted
    return game.contest.answer.text if fair and game.definition.effort(game.contest) else None


def _faced_a_computer(game: Game, player: int) -> bool:
    seating = game.seating
    return any(
        game.definition.teams == 1 or seating[computer].team != seating[player].team
        for computer in seating.computers
    )
