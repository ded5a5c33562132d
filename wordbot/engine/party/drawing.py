"""Drawing a party's rounds: their order, and then their secrets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import cycle, islice
from typing import Any

from wordbot.engine.contest import Context
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.option_types import Choice, Number
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.category import CATEGORY
from wordbot.engine.party.difficulty import DIFFICULTY, Difficulty
from wordbot.engine.party.rounds import LINGO, PLAIN_LINGO, SORTS, WHEEL, Round, Sort, lingo_round
from wordbot.engine.party.supply import LINGO_LENGTHS, Supply
from wordbot.engine.refusals import Illegal
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.puzzles import Puzzle
from wordbot.i18n import N_, Message

USUAL_ROUNDS = 8


class Games(StrEnum):
    """What a party's rounds are."""

    MIXED = N_("mixed")
    LINGO = N_("lingo")
    WHEEL = N_("wheel")

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """In the order in which they take turns."""
        return (Kind.LINGO, Kind.WHEEL) if self is Games.MIXED else (Kind(self.value),)

    @property
    def longest_for_lingo(self) -> int:
        """Of a pack's words."""
        return {Games.LINGO: LINGO_LENGTH.most, Games.MIXED: LINGO_LENGTHS[-1]}.get(self, 0)


ROUNDS: Number[int] = Number(
    "rounds",
    Message("Rounds"),
    Message("Races in the party (default: {usual})", usual=USUAL_ROUNDS),
    2,
    30,
    default=USUAL_ROUNDS,
)
GAMES = Choice(
    "games",
    Message("Games"),
    Message("mixed (the default): every sort of round; or only Lingo or Wheel races"),
    tuple(Games),
    default=Games.MIXED,
)

_PLAIN: dict[str, Sort[Any]] = {Games.LINGO: PLAIN_LINGO, Games.WHEEL: WHEEL}
_Opening = tuple[Sort[Any], Sort[Any]]


def draw_rounds(options: Options, context: Context, puzzles: Sequence[Puzzle]) -> list[Round]:
    """`puzzles` has the pack's entries, or else the phrases for its Wheel rounds."""
    supply = Supply(context, Difficulty(options[DIFFICULTY]), puzzles)
    rounds = _from_pack(options, supply, puzzles) if options.pack else _drawn(options, supply)
    return [replace(race, hurries=True) for race in rounds]


def opening_name(first: Sort[Any], second: Sort[Any]) -> str:
    """How a server's memory knows a party. The next opens otherwise, so its order differs."""
    return f"party: {first.name} {second.name}"


def _drawn(options: Options, supply: Supply) -> Iterator[Round]:
    only = _PLAIN.get(options[GAMES])
    opening = (only, only) if only else _opening(supply, options)
    order: list[Sort[Any]] = []
    while len(order) < options[ROUNDS]:
        others = [only] if only else [sort for sort in SORTS if sort not in order[-1:]]
        due = sorted(supply.rng.sample(others, len(others)), key=order.count)
        for sort in (*opening[len(order) :][:1], *due):
            if race := sort.deal(supply):
                order.append(sort)
                supply.is_opening = False
                yield race
                break


def _opening(supply: Supply, options: Options) -> _Opening:
    """A race that needs no explaining comes first. A server's first party has both of those."""
    openings: list[_Opening] = [(a, b) for a in (LINGO, WHEEL) for b in SORTS if b is not a]
    seen = {o: at for o in openings if (at := supply.seen.when(opening_name(*o))) is not None}
    if not seen:
        return LINGO, WHEEL
    openings.remove(max(seen, key=seen.__getitem__))
    if options[CATEGORY]:  # so that the shortest party has a round on its theme
        openings = [opening for opening in openings if WHEEL in opening]
    return supply.rng.choice(openings)


def _from_pack(options: Options, supply: Supply, drawn: Sequence[Puzzle]) -> Iterator[Round]:
    """Each entry once. Its short words are for Lingo, and for Wheel only once the rest run out."""
    games = Games(options[GAMES])
    longest = games.longest_for_lingo
    words = [e for e in drawn if len(e.phrase) <= longest and e.phrase in supply.lexicon.secrets]
    others = [] if games is Games.LINGO else [entry for entry in drawn if entry not in words]
    if not (words or others):
        raise Illegal("That pack has no single word for Lingo. Leave out `games`.")
    for kind in islice(cycle(games.kinds), min(options[ROUNDS], len(words) + len(others))):
        if kind is Kind.LINGO and words:
            yield lingo_round([words.pop(0).phrase], supply.difficulty)
        else:
            yield WheelRace.new((others or words).pop(0), supply.rng, supply.difficulty.tempo)
