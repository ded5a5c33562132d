"""Who makes the computer's moves: an opponent of some skill, or one named Wheel strategy."""

from random import Random

from wordbot.content.bundled import load_openings
from wordbot.engine.actions import GiveUp, Guess, Move
from wordbot.engine.guessers import WheelGuesser
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.guessers.possible import LISTED, Possible
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.prompt import Prompt
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.lexicon import Lexicon


class SkilledComputer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._opponent = Opponent(lexicon, load_openings())

    def move(self, prompt: Prompt, rng: Random) -> Move | GiveUp:
        return choose_move(self._opponent, prompt, rng)

    def possible(self, position: LingoPosition | WheelPosition) -> Possible:
        return self._opponent.possible(position)


class StrategyComputer:
    """Counts as possible whatever its strategy has not ruled out."""

    def __init__(self, lexicon: Lexicon, strategy: str) -> None:
        self._guesser = WheelGuesser([*lexicon.valid, *lexicon.secrets], strategy, lexicon.language)

    def move(self, prompt: Prompt, rng: Random) -> Move:
        position = prompt.position
        assert isinstance(position, WheelPosition)
        letter = self._guesser.guess(position.pattern, position.guessed, unlisted=position.unlisted)
        return Guess(prompt.player, letter)

    def possible(self, position: LingoPosition | WheelPosition) -> Possible:
        assert isinstance(position, WheelPosition)
        words = self._guesser.candidates(
            position.pattern, position.guessed, unlisted=position.unlisted
        )
        return Possible(len(words), tuple(words) if len(words) <= LISTED else ())


ComputerPlayer = SkilledComputer | StrategyComputer
