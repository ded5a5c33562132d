"""The sorts of race that can be a party's rounds. A new one is added to `Round` and `SORTS`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.difficulty import Difficulty
from wordbot.engine.party.supply import LINGO_LENGTHS, Supply
from wordbot.engine.puzzle_word.race import PuzzleWordRace, word_pool
from wordbot.engine.races.revealing import RevealingRace
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.secret import SecretWord

Round = LingoRace | WheelRace | PuzzleWordRace
R = TypeVar("R", bound=Round)

_OPENING_LENGTH = 5
_LENGTHS_ON_BOARDS = {2: (4, 5, 6, 7), 4: (5, 6)}
_TWISTED = 0.4
"""The share of Lingo rounds, after the opening one, that have a twist."""
_FIRST_LETTER, _HARD = "f", "h"
_LONG_OVER = timedelta(hours=1)


class Outline(NamedTuple):
    """The least from which a race can be set up again, for its analysis."""

    answer: str
    turned: str | None = None
    """What came into view by itself, in a race where something does."""
    form: str = ""
    """Whatever else tells it from a plain Lingo or Wheel race."""


class Sort(ABC, Generic[R]):
    name: str

    @abstractmethod
    def has(self, race: Round) -> bool: ...

    @abstractmethod
    def deal(self, supply: Supply) -> R | None:
        """None if the word list has nothing for it."""

    @abstractmethod
    def outline(self, race: R) -> Outline: ...

    @abstractmethod
    def set_up(self, outline: Outline) -> R | None:
        """With no entries. None if it cannot have been of this sort."""


class _PlainLingo(Sort[LingoRace]):
    name = "lingo"

    def has(self, race: Round) -> bool:
        return isinstance(race, LingoRace) and not race.other_secrets

    def deal(self, supply: Supply) -> LingoRace | None:
        length = supply.size("letters", [_OPENING_LENGTH] if supply.is_opening else LINGO_LENGTHS)
        return lingo_round(supply.words(length), supply.difficulty, self.twist(supply))

    def twist(self, supply: Supply) -> str:
        return ""

    def outline(self, race: LingoRace) -> Outline:
        twist = _FIRST_LETTER * race.first_letter + _HARD * race.hard
        return Outline(" ".join(secret.text for secret in race.secrets), form=twist)

    def set_up(self, outline: Outline) -> LingoRace | None:
        if outline.turned is not None:
            return None
        return lingo_round(outline.answer.split(), Difficulty.NORMAL, outline.form)


class _Lingo(_PlainLingo):
    def twist(self, supply: Supply) -> str:
        if supply.is_opening or supply.rng.random() >= _TWISTED:
            return ""
        is_easy = supply.difficulty is Difficulty.EASY
        return _FIRST_LETTER if is_easy else supply.rng.choice((_FIRST_LETTER, _HARD))


class _Boards(_PlainLingo):
    name = "boards"

    def has(self, race: Round) -> bool:
        return isinstance(race, LingoRace) and bool(race.other_secrets)

    def deal(self, supply: Supply) -> LingoRace | None:
        boards = supply.size("boards", list(_LENGTHS_ON_BOARDS))
        words = supply.words(supply.size("letters", _LENGTHS_ON_BOARDS[boards]), boards)
        return lingo_round(words, supply.difficulty) if len(words) == boards else None


def lingo_round(words: Sequence[str], difficulty: Difficulty, twist: str = "") -> LingoRace:
    race = LingoRace.new(words, first_letter=_FIRST_LETTER in twist, hard=_HARD in twist)
    return replace(race, length=race.length * difficulty.tempo)


class _Wheel(Sort[WheelRace]):
    name = "wheel"

    def has(self, race: Round) -> bool:
        return isinstance(race, WheelRace)

    def deal(self, supply: Supply) -> WheelRace:
        return WheelRace.new(supply.phrase(), supply.rng, supply.difficulty.tempo)

    def outline(self, race: WheelRace) -> Outline:
        return Outline(race.secret.text, race.board.guesses)

    def set_up(self, outline: Outline) -> WheelRace | None:
        if outline.turned is None or outline.form:
            return None
        return WheelRace(
            secret=SecretWord(outline.answer),
            category="",
            order=outline.turned,
            length=_LONG_OVER,
            elapsed=_LONG_OVER,
        )


class _PuzzleWord(Sort[PuzzleWordRace]):
    name = "puzzle"

    def has(self, race: Round) -> bool:
        return isinstance(race, PuzzleWordRace)

    def deal(self, supply: Supply) -> PuzzleWordRace | None:
        if not (words := supply.take([word_pool(supply.lexicon)], gently=True)):
            return None
        return PuzzleWordRace.new(words[0], supply.lexicon, supply.rng, supply.difficulty.tempo)

    def outline(self, race: PuzzleWordRace) -> Outline:
        moved = race.order[: race.steps_by(race.elapsed)]
        return Outline(race.secret.text, "".join(f"{place:x}" for place in moved), race.letters)

    def set_up(self, outline: Outline) -> PuzzleWordRace | None:
        if outline.turned is None or not outline.form:
            return None
        return PuzzleWordRace(
            secret=SecretWord(outline.answer),
            letters=outline.form,
            order=tuple(int(place, 16) for place in outline.turned),
            length=_LONG_OVER,
            elapsed=_LONG_OVER,
        )


LINGO, PLAIN_LINGO, WHEEL = _Lingo(), _PlainLingo(), _Wheel()
SORTS: tuple[Sort[Any], ...] = (LINGO, WHEEL, _Boards(), _PuzzleWord())
"""Those of a mixed party."""


def sort_of(race: Round) -> Sort[Any]:
    return next(sort for sort in SORTS if sort.has(race))


def stages(race: Round) -> list[timedelta]:
    """When each board that everyone shares was first shown."""
    return [timedelta(), *(race.turning_times if isinstance(race, RevealingRace) else ())]


def set_up(outline: Outline) -> Round:
    race: Round = next(filter(None, (sort.set_up(outline) for sort in SORTS)))
    return race
