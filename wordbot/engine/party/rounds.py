"""The sorts of race that can be a party's rounds. A new one is added to `Round` and `SORTS`."""

from abc import ABC, abstractmethod
from datetime import timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from wordbot.engine.lingo.race import LENGTHS, LingoRace
from wordbot.engine.options import Pace
from wordbot.engine.party.difficulty import Difficulty
from wordbot.engine.party.supply import Supply
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.secret import SecretWord

Round = LingoRace | WheelRace
R = TypeVar("R", bound=Round)

LINGO_LENGTHS = (4, 5, 6, 7)
_OPENING_LENGTH = 5
_TWISTED = 1 / 3
"""The share of Lingo rounds that have a twist."""
_LONG_OVER = timedelta(hours=1)


class Outline(NamedTuple):
    """The least from which a race can be set up again, for its analysis."""

    answer: str
    turned: str | None = None
    """The letters that turned over, in a race where they do."""
    form: str = ""
    """Whatever else tells it from a plain Lingo or Wheel race."""


class Sort(ABC, Generic[R]):
    race: type[R]

    @abstractmethod
    def deal(self, supply: Supply) -> R | None:
        """None if the word list has nothing for it."""

    @abstractmethod
    def outline(self, race: R) -> Outline: ...

    @abstractmethod
    def set_up(self, outline: Outline) -> R | None:
        """With no entries. None if the outline is another sort's."""

    def stages(self, race: R) -> list[timedelta]:
        """When each board that everyone shares was first shown."""
        return [timedelta()]


class _Lingo(Sort[LingoRace]):
    race = LingoRace

    def __init__(self, *, twists: bool) -> None:
        self._twists = twists

    def deal(self, supply: Supply) -> LingoRace:
        lengths = [_OPENING_LENGTH] if supply.is_opening else LINGO_LENGTHS
        (word,), twist = supply.words(supply.length(lengths)), ""
        if self._twists and not supply.is_opening and supply.rng.random() < _TWISTED:
            twist = "f" if supply.difficulty is Difficulty.EASY else supply.rng.choice("fh")
        return self.on(word, supply.difficulty, twist)

    def on(self, word: str, difficulty: Difficulty, twist: str = "") -> LingoRace:
        return LingoRace(
            secret=SecretWord(word),
            length=LENGTHS[Pace.LIVE] * difficulty.tempo,
            first_letter="f" in twist,
            hard="h" in twist,
        )

    def outline(self, race: LingoRace) -> Outline:
        return Outline(race.secret.text, form="f" * race.first_letter + "h" * race.hard)

    def set_up(self, outline: Outline) -> LingoRace | None:
        if outline.turned is not None or outline.form.strip("fh"):
            return None
        return self.on(outline.answer, Difficulty.NORMAL, outline.form)


class _Wheel(Sort[WheelRace]):
    race = WheelRace

    def deal(self, supply: Supply) -> WheelRace:
        return WheelRace.new(supply.phrase(), supply.rng)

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

    def stages(self, race: WheelRace) -> list[timedelta]:
        return [timedelta(), *race.turning_times]


LINGO, PLAIN_LINGO, WHEEL = _Lingo(twists=True), _Lingo(twists=False), _Wheel()
SORTS: tuple[Sort[Any], ...] = (LINGO, WHEEL)
"""Those of a mixed party."""


def sort_of(race: Round) -> Sort[Any]:
    return next(sort for sort in SORTS if type(race) is sort.race)


def set_up(outline: Outline) -> Round:
    race: Round = next(filter(None, (sort.set_up(outline) for sort in SORTS)))
    return race
