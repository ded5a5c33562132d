"""A computer's turn: what it is shown, and how it turns that into a move.

`prompt_for` is the only code that sees both a game and a computer, and it passes on no secret.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from wordbot.engine.actions import GiveUp, Guess, Move, Pass, Solve, Spin
from wordbot.engine.game import Game
from wordbot.engine.guessers.positions import LingoPosition, WheelPosition
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.lingo import Lingo
from wordbot.engine.options import Mode
from wordbot.engine.puzzles import letters_of
from wordbot.engine.scoring import HIDDEN
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_round import VOWELS, Stage
from wordbot.engine.wheel_show import WheelShow

if TYPE_CHECKING:
    from wordbot.engine.guessers import Opponent

_VOWEL_SHARE = 0.38
"""Of the letters in English text."""
_RIVALS_WEIGHED = 5
"""At any bigger table, too, the word is gone before the turn comes round again."""
_PURSE_WORTH_BANKING = 3000
"""With less, the best computer spins on even when it has an answer, since money wins the show."""


@dataclass(frozen=True)
class Prompt:
    player: int
    skill: Skill
    position: LingoPosition | WheelPosition
    may_solve: bool = False
    stage: Stage | None = None
    """Set in the Wheel show, as are the fields below."""
    letters: str = ""
    can_spin: bool = False
    wants_money: bool = False


def prompt_for(game: Game) -> Prompt:
    player, contest = game.current, game.contest
    assert player is not None
    skill = game.seating[player].skill or game.options.skill
    if isinstance(contest, WheelShow):
        is_poor = contest.purses.get(player, 0) < _PURSE_WORTH_BANKING
        return Prompt(
            player,
            skill,
            contest.board.position,
            contest.can_solve,
            contest.stage,
            contest.callable_letters(player),
            contest.can_spin,
            wants_money=skill is Skill.BEST and is_poor and not contest.in_tie_break,
        )
    if isinstance(contest, Lingo):
        rivals = min(len(game.seating.active) - 1, _RIVALS_WEIGHED)
        return Prompt(player, skill, replace(contest.position, rivals=rivals))
    # A challenge is there to be watched, so it goes letter by letter to the end.
    may_solve = isinstance(contest, Wheel) and game.options.mode is not Mode.CHALLENGE
    return Prompt(player, skill, contest.position, may_solve)


def choose_move(opponent: "Opponent", prompt: Prompt, rng: Random) -> Move | GiveUp:
    player, skill, position = prompt.player, prompt.skill, prompt.position
    if isinstance(position, LingoPosition):
        if not opponent.possible(position).count:
            return GiveUp(player)
        return Guess(player, opponent.lingo_guess(position, skill, rng))
    if prompt.may_solve and (solution := opponent.wheel_solution(position, skill, rng)):
        return Spin(player) if prompt.can_spin and prompt.wants_money else Solve(player, solution)
    if prompt.stage is None:
        return Guess(player, opponent.wheel_letter(position, skill, rng))
    if prompt.stage is Stage.BONUS_SOLVE:
        return Solve(player, opponent.wheel_best_solution(position))
    if prompt.can_spin and not (prompt.letters and _short_of_vowels(position.pattern)):
        return Spin(player)
    if prompt.letters:
        return Guess(player, opponent.wheel_letter(position, skill, rng, among=prompt.letters))
    long_shot = opponent.wheel_best_solution(position)
    if skill is Skill.EASY or letters_of(long_shot) in position.wrong:
        return Pass(player)
    return Solve(player, long_shot)


def _short_of_vowels(pattern: str) -> bool:
    """Whether a good part of what is hidden is likely to be vowels."""
    hidden = pattern.count(HIDDEN)
    expected = _VOWEL_SHARE * (hidden + len(letters_of(pattern)))
    return expected - sum(map(pattern.count, VOWELS)) > hidden / 3
