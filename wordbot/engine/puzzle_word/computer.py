"""The computer at the puzzle word.

It could unscramble anything at once, so it plays a person who needs some letters in place first.
"""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from wordbot.engine.actions import Move, Pass, Solve
from wordbot.engine.guessers.players.deciding import decide
from wordbot.engine.prompt import Prompt
from wordbot.engine.puzzle_word.position import Scramble
from wordbot.engine.skill import Skill

if TYPE_CHECKING:
    from wordbot.engine.guessers.players.opponent import Opponent
    from wordbot.engine.guessers.words.vocabulary import Vocabulary

_SEES_AT = {Skill.EASY: 0.58, Skill.NORMAL: 0.45, Skill.BEST: 0.26}
"""The share of the letters that it needs in place, give or take `_SPREAD` at each look."""
_SPREAD = 0.2
_WITHOUT_A_CLUE = 0.1


@dataclass(frozen=True)
class PuzzleWordPrompt(Prompt):
    position: Scramble
    has_clue: bool


def anagrams(vocabulary: "Vocabulary", position: Scramble, *, familiar: bool) -> list[str]:
    """The words that fit, the likeliest first."""
    from wordbot.engine.guessers.words.vocabulary import FAMILIAR, RARE

    pool = vocabulary.pool(len(position.letters))
    could_fit = pool.weights >= (FAMILIAR if familiar else RARE)
    for letter in set(position.letters):
        could_fit &= pool.places[pool.index_of(letter)] != 0
    return list(filter(position.fits, pool.spell(could_fit.nonzero()[0])))


@decide.register(PuzzleWordPrompt)
def _answer(prompt: PuzzleWordPrompt, opponent: "Opponent", rng: Random) -> Move:
    needed = _SEES_AT[prompt.skill] + _WITHOUT_A_CLUE * (not prompt.has_clue)
    if 1 - prompt.position.hidden_share < needed + rng.uniform(-_SPREAD, _SPREAD):
        return Pass(prompt.player)
    words = anagrams(opponent.vocabulary, prompt.position, familiar=prompt.skill is not Skill.BEST)
    return Solve(prompt.player, words[0]) if words else Pass(prompt.player)
