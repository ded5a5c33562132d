"""The puzzle word's race, and its rules as a game of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random
from typing import ClassVar, Literal, Self

from wordbot.engine.actions import Guess, Move, Solve
from wordbot.engine.contest import Context, Step
from wordbot.engine.option_types import Length
from wordbot.engine.options import BOTS, LENGTH, PACK, PICKER, RULES, SKILL, Kind, Options, Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.puzzle_word import setting
from wordbot.engine.puzzle_word.computer import PuzzleWordPrompt
from wordbot.engine.puzzle_word.position import Scramble, with_places
from wordbot.engine.races.race import LegalMoves
from wordbot.engine.races.revealing import RevealingRace, time_for
from wordbot.engine.races.rules import RaceRules
from wordbot.engine.refusals import Illegal, UnknownWord
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import read_solution, require_fresh_guess
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import WORD_CATEGORY, Puzzle
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message

USUAL_LENGTHS = range(8, 13)
_LENGTH: Length = replace(LENGTH, least=5, most=USUAL_LENGTHS[-1])


def word_pool(lexicon: Lexicon) -> list[str]:
    """The long secrets. A host's own list may have none."""
    return [word for length in USUAL_LENGTHS for word in lexicon.secrets.of_length(length)]


@dataclass(frozen=True, kw_only=True)
class PuzzleWordRace(RevealingRace):
    letters: str = field(repr=False)
    """The scramble."""
    order: tuple[int, ...] = field(repr=False)
    """The places that will be filled. The last few never are."""
    clue: str = field(default="", repr=False)
    type: Literal["puzzle_word"] = "puzzle_word"

    reactions: ClassVar[Mapping[Skill, timedelta]] = {
        Skill.EASY: timedelta(seconds=10),
        Skill.NORMAL: timedelta(seconds=7),
        Skill.BEST: timedelta(seconds=5),
    }

    @classmethod
    def new(
        cls, word: str, lexicon: Lexicon, rng: Random, tempo: float = 1, category: str = ""
    ) -> Self:
        """A pack's `category` is a better clue than a meaning that knows nothing of its theme."""
        return cls(
            secret=SecretWord(word),
            letters=setting.scramble(word, lexicon, rng),
            order=setting.placing_order(word, lexicon, rng),
            clue=category if category not in ("", WORD_CATEGORY) else setting.clue(word, lexicon),
            length=time_for(len(word), tempo),
            tempo=tempo,
        )

    @property
    def steps(self) -> int:
        return len(self.order)

    def board_at(self, when: timedelta, player: int | None = None) -> Scramble:
        """What everyone sees, with any letter that the `player` had bought by then."""
        bought = () if player is None else self.entry(player).bought
        places = (*self.order[: self.steps_by(when)], *(p.place for p in bought if p.at <= when))
        return Scramble(self.letters, with_places(self.secret.text, places))

    @property
    def board(self) -> Scramble:
        return self.board_at(self.elapsed)

    def board_of(self, player: int) -> Scramble:
        return self.board_at(self.elapsed, player)

    @property
    def shown_to_all(self) -> tuple[Scramble, str]:
        return self.board, self.clue

    def hidden_share(self, when: timedelta) -> float:
        return 1 - self.steps_by(when) / len(self.secret)

    def place_for_sale(self, player: int) -> int | None:
        """One that is never filled, so that it is never bought in vain."""
        return next(at for at in range(len(self.secret)) if at not in self.order)

    def legal_moves(self, player: int) -> LegalMoves:
        return {Guess, Solve}

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        step = super().play(seating, move, context)
        entry = step.contest.entry(move.player)
        if entry.solved and (word := self._arranged(move, context.lexicon)) != self.secret.text:
            race = step.contest._with_entry(move.player, replace(entry, anagram=word))
            return replace(step, contest=race)
        return step

    def read_try(self, move: Move, lexicon: Lexicon) -> str:
        """A true anagram is read as the answer, so that the log can be read with no dictionary."""
        word = self._arranged(move, lexicon)
        if self._is_word(word, lexicon):
            return self.secret.text
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        if any(self._is_word(swapped, lexicon) for swapped in swaps):
            raise UnknownWord(word)  # a typo, with no suggestion, which would solve it for them
        return word

    def _arranged(self, move: Move, lexicon: Lexicon) -> str:
        """The answer's tiles. Refuses any but a new arrangement that fits the board."""
        if not isinstance(move, Guess | Solve):
            raise Illegal("The letters move by themselves. Answer with the whole word.")
        board = self.board_at(self.answers_as_of(move.player), move.player)
        typed = read_solution(move.text, lexicon, self.secret).replace(" ", "")
        word = next(filter(board.has_letters_of, lexicon.language.readings(typed)), typed)
        require_fresh_guess(word, self.secret, self.entry(move.player).tries)
        if not board.has_letters_of(word):
            raise Illegal(
                "Use just these letters: {letters}.", letters=" ".join(self.letters).upper()
            )
        if clash := board.clash(word):
            raise Illegal(
                "That doesn't fit: the board has {tile} where yours has {letter}.",
                tile=clash[0].upper(),
                letter=clash[1].upper(),
            )
        return word

    def _is_word(self, word: str, lexicon: Lexicon) -> bool:
        return word == self.secret.text or word in lexicon

    def prompt(self, player: int, skill: Skill) -> Prompt:
        board = self.board_at(self.looked_at(player, skill))
        return PuzzleWordPrompt(player, skill, board, bool(self.clue))


class PuzzleWordRules(RaceRules[PuzzleWordRace]):
    name = "puzzle-word"
    title = Message("Puzzle word")
    kind = Kind.LINGO
    rules = Rules.PUZZLE
    contest = PuzzleWordRace
    options = (_LENGTH, RULES, PICKER, BOTS, SKILL, PACK)

    def check(self, options: Options) -> None:
        if options.length and options.length < _LENGTH.least:
            raise Illegal(
                "A puzzle word has at least {least} letters. Leave out `length`.",
                least=_LENGTH.least,
            )

    def word_lengths(self, options: Options) -> Sequence[int]:
        return [options.length] if options.length else USUAL_LENGTHS

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> PuzzleWordRace:
        lexicon, rng = context.lexicon, context.rng
        if not (word or puzzles or options.length) and (pool := word_pool(lexicon)):
            (word,) = context.seen.draw(pool, 1, rng)
        word = word or deal_words(options, context, drawn=puzzles)[0]
        category = next((puzzle.category for puzzle in puzzles if puzzle.phrase == word), "")
        return PuzzleWordRace.new(word, lexicon, rng, category=category)
