"""How the computer turns each game's prompt into a move."""

from random import Random

from wordbot.engine.actions import GiveUp, Guess, Move, Pass, Solve, Spin
from wordbot.engine.guessers.players.deciding import decide
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import BoardsPrompt, LingoPrompt
from wordbot.engine.prompt import Prompt
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPrompt
from wordbot.engine.wheel.race import WheelRacePrompt
from wordbot.engine.wheel.round import Stage
from wordbot.engine.wheel.show import WheelShowPrompt
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of

_VOWEL_SHARE = 0.38
"""Of the letters in English text."""


def choose_move(opponent: Opponent, prompt: Prompt, rng: Random) -> Move | GiveUp:
    return decide(prompt, opponent, rng)


@decide.register
def _lingo(prompt: LingoPrompt, opponent: Opponent, rng: Random) -> Move | GiveUp:
    if not opponent.possible(prompt.position).count:
        return GiveUp(prompt.player)
    return Guess(prompt.player, opponent.lingo_guess(prompt.position, prompt.skill, rng))


@decide.register
def _boards(prompt: BoardsPrompt, opponent: Opponent, rng: Random) -> Move | GiveUp:
    if not (boards := [board for board in prompt.position if opponent.possible(board).count]):
        return GiveUp(prompt.player)
    return Guess(prompt.player, opponent.boards_guess(boards, prompt.skill, rng))


@decide.register
def _wheel(prompt: WheelPrompt, opponent: Opponent, rng: Random) -> Move:
    player, skill, position = prompt.player, prompt.skill, prompt.position
    if prompt.may_solve and (solution := opponent.wheel_solution(position, skill, rng)):
        return Solve(player, solution)
    return Guess(player, opponent.wheel_letter(position, skill, rng))


@decide.register
def _wheel_show(prompt: WheelShowPrompt, opponent: Opponent, rng: Random) -> Move:
    player, skill, position = prompt.player, prompt.skill, prompt.position
    if prompt.may_solve and (solution := opponent.wheel_solution(position, skill, rng)):
        return Spin(player) if prompt.can_spin and prompt.wants_money else Solve(player, solution)
    if prompt.stage is Stage.BONUS_SOLVE:
        return Solve(player, opponent.wheel_best_solution(position))
    if prompt.can_spin and not (
        prompt.letters and _short_of_vowels(position.pattern, opponent.language.vowels)
    ):
        return Spin(player)
    if prompt.letters:
        return Guess(player, opponent.wheel_letter(position, skill, rng, among=prompt.letters))
    long_shot = None if skill is Skill.EASY else opponent.wheel_long_shot(position, skill)
    return Solve(player, long_shot) if long_shot else Pass(player)


@decide.register
def _wheel_race(prompt: WheelRacePrompt, opponent: Opponent, rng: Random) -> Move:
    if prompt.is_last_look:
        solution = opponent.wheel_long_shot(prompt.position, prompt.skill)
    else:
        solution = opponent.wheel_solution(prompt.position, prompt.skill, rng)
    return Solve(prompt.player, solution) if solution else Pass(prompt.player)


def _short_of_vowels(pattern: str, vowels: str) -> bool:
    """Whether a good part of what is hidden is likely to be vowels."""
    hidden = pattern.count(HIDDEN)
    expected = _VOWEL_SHARE * (hidden + len(tiles_of(pattern)))
    return expected - sum(map(pattern.count, vowels)) > hidden / 3
