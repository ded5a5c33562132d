"""What a finished game goes down as for each person in it."""

from dataclasses import dataclass

from wordbot.engine.contest import Ending
from wordbot.engine.game import Game
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import LingoShow
from wordbot.engine.options import Mode
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import WheelShow

PAR = 6
"""A challenger wins if the computer needs more Lingo guesses, or makes this many Wheel misses."""

_UNFINISHED = (Ending.STOPPED, Ending.ABANDONED, Ending.IDLE)


@dataclass(frozen=True)
class Result:
    player: int
    won: bool
    effort: int | None
    """The game's guesses in classic Lingo, or its misses in classic Wheel."""
    winnings: int
    against_computer: bool
    ranked: bool


def effort(game: Game) -> int | None:
    match game.contest:
        case Lingo(attempts=attempts):
            return len(attempts)
        case Wheel(board=board):
            return board.miss_count
    return None


def stumped(game: Game) -> bool:
    """Whether the computer did badly enough in a challenge for the challenger to win."""
    if game.outcome and game.outcome.ending is Ending.GAVE_UP:
        return True
    return (effort(game) or 0) >= (PAR + 1 if isinstance(game.contest, Lingo) else PAR)


def stumper(game: Game) -> str | None:
    """A challenge's word, if it is fit to rank: listed, and a trouble to the best computer."""
    fair = game.options.mode is Mode.CHALLENGE and game.options.skill is Skill.BEST
    return game.contest.answer.text if fair and not game.unlisted and effort(game) else None


def results(game: Game) -> list[Result]:
    """Nothing for a game that was cut short, except that a daily left unfinished is lost."""
    outcome, mode, seating = game.outcome, game.options.mode, game.seating
    if outcome is None or (outcome.ending in _UNFINISHED and mode is not Mode.DAILY):
        return []
    if mode is Mode.CHALLENGE:
        return [Result(game.starter, stumped(game), effort(game), 0, True, ranked=False)]
    ranked = game.picker is None and game.options.pack is None and not game.assisted
    banks = game.contest.banks if isinstance(game.contest, WheelShow) else {}
    has_teams = isinstance(game.contest, LingoShow)
    return [
        Result(
            player,
            player in outcome.winners,
            effort(game),
            banks.get(player, 0),
            against_computer=any(
                not has_teams or seating[computer].team != seating[player].team
                for computer in seating.computers
            ),
            ranked=ranked,
        )
        for player in seating.people
    ]
