"""The daily puzzle: its rules, its word and its streaks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from wordbot.engine.actions import Guess, Hint, Move
from wordbot.engine.calendar import DAY
from wordbot.engine.contest import Context, Result, Step
from wordbot.engine.definition import Carries
from wordbot.engine.lingo.classic import ClassicLingo, Lingo
from wordbot.engine.options import Kind, Mode, Options, Turns
from wordbot.engine.refusals import AllBlocked, Illegal
from wordbot.engine.seats.seating import Seating
from wordbot.engine.words.picking import choose_length
from wordbot.i18n import Message

ATTEMPTS = 6
OPTIONS = Options(Kind.LINGO, mode=Mode.DAILY, turns=Turns.SOLO, attempts=ATTEMPTS)

MID_GAME = timedelta(minutes=30)
"""Whoever opened their board or guessed this long before midnight may still be playing."""
GRACE = timedelta(minutes=15)
"""The longest that a day's results wait for them."""


class DailyLingo(ClassicLingo):
    name = "daily"
    title = Message("Daily Lingo")
    mode = Mode.DAILY
    carries = Carries.NOTHING
    belongs_to_starter = True
    unfinished_is_lost = True
    ranked_with_pack = True  # everyone has the same word

    @property
    def defaults(self) -> Options:
        return OPTIONS

    def legal_moves(self, contest: Lingo, player: int) -> set[type[Move]]:
        return {Guess}

    def offers_meaning(self, contest: Lingo) -> bool:
        return False

    def play(self, contest: Lingo, seating: Seating, move: Move, context: Context) -> Step[Lingo]:
        if isinstance(move, Hint):
            raise Illegal("The daily has no hints, so that everyone's scores compare.")
        return super().play(contest, seating, move, context)

    def ranking_score(self, result: Result) -> int:
        """Six points for one guess, down to one for six."""
        return ATTEMPTS + 1 - result.effort if result.won and result.effort else 0


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


@dataclass(frozen=True)
class Carried:
    """All that a streak needs of the days up to and including `day`."""

    day: date = date.min
    run: int = 0
    best: int = 0


NOTHING_CARRIED = Carried()


def pick_word(context: Context, past_words: Sequence[str]) -> str:
    """A random word, so that the source code cannot tell it. `past_words` is oldest first.

    None repeats until the list runs out, and then the one used longest ago comes back.
    """
    length = choose_length(OPTIONS, context.lexicon, context.rng)
    blocked = context.lexicon.filter.blocked
    if not (pool := [w for w in context.lexicon.secrets.of_length(length) if w not in blocked]):
        raise AllBlocked
    last_used = {word: day for day, word in enumerate(past_words)}
    unused = [word for word in pool if word not in last_used]
    return context.rng.choice(unused) if unused else min(pool, key=last_used.__getitem__)


def streak(
    outcomes: Mapping[date, bool],
    today: date,
    short_days: Collection[date] = (),
    carried: Carried = NOTHING_CARRIED,
) -> Streak:
    """Runs of days won. The current one stands until today's puzzle is lost or missed.

    One of `short_days` counts if it was played, and is passed over if not. Today and the
    `outcomes` come after what is `carried`.
    """
    excused = {day for day in short_days if day > carried.day and day not in outcomes}
    runs = {carried.day: carried.run}
    for day in sorted(outcomes):
        runs[day] = runs.get(day_before(day, excused), 0) + 1 if outcomes[day] else 0
    current = runs.get(today, runs.get(day_before(today, excused), 0))
    return Streak(current, max(carried.best, *runs.values()))


def carry(
    carried: Carried, outcomes: Mapping[date, bool], day: date, short_days: Collection[date]
) -> Carried:
    """On to the end of `day`, given the outcomes in between."""
    next_morning = streak(outcomes, day + DAY, short_days, carried)
    return Carried(day, next_morning.current, next_morning.best)


def day_before(day: date, skipping: Collection[date]) -> date:
    day -= DAY
    return day_before(day, skipping) if day in skipping else day
