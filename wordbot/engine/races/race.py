"""Races: contests that everyone plays at once, against a clock of their own.

No person has the turn. The game's turn clock runs to the contest's next moment, such as a letter
turning over, and `Seating.current` names the computer whose move that moment is, if it is one's.
So a restart or an outage stops this clock in the same way as it stops a turn's.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random
from typing import NamedTuple, Self, TypeVar

from wordbot.engine.actions import Move, Pass
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Result, Step
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.options import Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import Seating, is_computer
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import HIDDEN, SecretWord

LegalMoves = set[type[Move]]
SOLVE_POINTS = 100
LETTER_PRICE = 40
"""More than a letter saves a good player, yet a solve that needed one outscores any failure."""
LAST_CALL = timedelta(seconds=15)
"""How long those who seem to be away still have, once everyone else is done."""
INSTANT = timedelta(milliseconds=20)


class Standing(NamedTuple):
    rank: int
    player: int
    points: int


def ranked(points: Mapping[int, int]) -> list[Standing]:
    """Best first. Players who tie share a rank, and keep the order given."""
    standings: list[Standing] = []
    for place, player in enumerate(sorted(points, key=lambda p: -points[p]), start=1):
        is_tied = standings and standings[-1].points == points[player]
        standings.append(Standing(standings[-1].rank if is_tied else place, player, points[player]))
    return standings


class Simultaneous(Contest):
    """A race, or a match of them."""

    @property
    @abstractmethod
    def race_in_hand(self) -> "Race":
        """The one that is being run, or that has just ended."""

    @property
    def multiplier(self) -> int:
        """How many times over the points of the race in hand count."""
        return 1

    def round_points(self, player: int) -> int:
        return self.race_in_hand.points(player) * self.multiplier

    @abstractmethod
    def wait(self, seating: Seating) -> timedelta:
        """The time from its last change until its next moment. Never zero."""

    @abstractmethod
    def after(self, passed: timedelta, seating: Seating) -> Self:
        """With its clock moved on, though never past its next moment."""

    @abstractmethod
    def settle(self, seating: Seating, context: Context) -> Step[Self]:
        """Do what has come due, and give the turn to any computer that moves next."""

    @abstractmethod
    def finish(self, seating: Seating) -> Step[Self]:
        """End it now, with the points as they stand."""

    def called_off(self, seating: Seating, by: int | None) -> Step[Self] | None:
        """How it ends if it is cut short now, provided that enough has been played to count."""
        return None

    @property
    @abstractmethod
    def played_by(self) -> set[int]:
        """Everyone who has made a try, whether or not they are still seated."""

    @abstractmethod
    def refusal(self, player: int) -> Refusal | None:
        """Why the player cannot move now, if they cannot."""

    @abstractmethod
    def having_seen(self, player: int) -> Self:
        """The player has shown that they are here, without making a move."""

    @abstractmethod
    def points(self, player: int) -> int: ...

    @abstractmethod
    def standings(self, seating: Seating) -> list[Standing]: ...

    def begin(self, seating: Seating, context: Context) -> Step[Self]:
        return self.settle(seating, context)

    def wake(self, seating: Seating, player: int) -> Step[Self]:
        return Step(self, seating)


C = TypeVar("C", bound=Simultaneous)


class SimultaneousRules(Definition[C]):
    """The definition of a game that everyone plays at once, for points."""

    flow = "at_once"
    suits_a_crowd = True
    carries = Carries.SEATS
    needs_a_rival = True

    def legal_moves(self, contest: C, player: int) -> LegalMoves:
        if contest.refusal(player):
            return set()
        return contest.race_in_hand.legal_moves(player) | ({Pass} if is_computer(player) else set())

    def prompt(self, contest: C, seating: Seating, player: int, skill: Skill) -> Prompt:
        return contest.race_in_hand.prompt(player, skill)

    def ranks(self, contest: C, seating: Seating) -> dict[int, int]:
        return {standing.player: standing.rank for standing in contest.standings(seating)}

    def was_contested(self, contest: C) -> bool:
        return sum(not is_computer(player) for player in contest.played_by) > 1

    def winnings(self, contest: C, player: int) -> int:
        return contest.points(player)

    def ranking_score(self, result: Result) -> int:
        return result.winnings


class Purchase(NamedTuple):
    place: int
    """Of the letter, in the race's secrets joined end to end."""
    tries: int
    """How many its buyer had made."""
    at: timedelta


@dataclass(frozen=True)
class Entry:
    """One player's part in a race, which is theirs alone to see until it ends."""

    tries: tuple[str, ...] = field(default=(), repr=False)
    at: timedelta = timedelta()
    """When they last tried, or else when they arrived."""
    solved: bool = False
    seen: timedelta | None = None
    """When they last showed that they were there, by a try or otherwise."""
    times: tuple[timedelta, ...] = ()
    """When each try was made."""
    bought: tuple[Purchase, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Race(Simultaneous):
    """A secret, a private entry for each player, and a time limit.

    A race with several keeps the first in `secret`, and overrides `secrets` and `is_solved_by`.

    All of its times count from its start, and leave out any time that the bot was down.
    """

    secret: SecretWord
    length: timedelta
    elapsed: timedelta = timedelta()
    entries: Mapping[int, Entry] = field(default_factory=dict)
    computer_moves: Mapping[int, timedelta] = field(default_factory=dict)
    """When each computer that is still trying will next move."""
    hurries: bool = False
    """Whether its `patience` applies to those who have begun, as well as to those who have not."""
    over: bool = False

    @property
    def shown_to_all(self) -> object:
        """Whatever of the secret the race itself has given away so far."""
        return None

    @abstractmethod
    def read_try(self, move: Move, lexicon: Lexicon) -> str:
        """The move's text as the rules read it. Refuses one that should cost nothing."""

    def is_solved_by(self, tries: Sequence[str]) -> bool:
        """Given all of one player's tries so far, as `read_try` gave them."""
        return self.secret.is_spelt(tries[-1])

    def earned(self, player: int) -> int:
        """Their points, before they pay for any letters."""
        raise NotImplementedError

    def place_for_sale(self, player: int) -> int | None:
        """Of the letter that they would get, in the secrets joined end to end.

        None if no letter would tell them anything.
        """
        return None

    @abstractmethod
    def moments(self) -> Iterable[timedelta]:
        """When the board needs showing again, though nobody has moved."""

    @abstractmethod
    def next_computer_move(self, player: int, skill: Skill, rng: Random) -> timedelta: ...

    @abstractmethod
    def legal_moves(self, player: int) -> LegalMoves: ...

    @abstractmethod
    def prompt(self, player: int, skill: Skill) -> Prompt: ...

    @property
    def race_in_hand(self) -> Self:
        return self

    @property
    def answer(self) -> SecretWord:
        return self.secret

    @property
    def is_running(self) -> bool:
        return not self.over

    @property
    def patience(self) -> timedelta:
        """How long it waits for a quiet player, once someone has finished."""
        return self.length

    def has_seen(self, player: int) -> bool:
        return self.entry(player).seen is not None

    def having_seen(self, player: int) -> Self:
        entry = replace(self.entries.get(player) or Entry(at=self.elapsed), seen=self.elapsed)
        return replace(self, entries={**self.entries, player: entry})

    def is_quiet(self, player: int) -> bool:
        """Whether it needs a sign from the player, if it is to go on waiting for them."""
        seen = self.entry(player).seen
        is_fading = self.hurries and self.elapsed - (seen or timedelta()) > self.patience / 2
        return not self.is_done(player) and (seen is None or is_fading)

    def entry(self, player: int) -> Entry:
        return self.entries.get(player) or Entry()

    def has_tried(self, player: int) -> bool:
        return bool(self.entry(player).tries)

    @property
    def played_by(self) -> set[int]:
        return set(filter(self.has_tried, self.entries))

    def is_done(self, player: int) -> bool:
        return self.entry(player).solved

    def refusal(self, player: int) -> Refusal | None:
        if self.entry(player).solved:
            return Illegal("You've solved it. Your points come when the others are done.")
        return None

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        player = move.player
        if refusal := self.refusal(player):
            raise refusal
        others = {p: at for p, at in self.computer_moves.items() if p != player}
        race = replace(self, computer_moves=others)
        if is_computer(player) and isinstance(move, Pass):
            return Step(race, seating)
        text = self.read_try(move, context.lexicon)
        entry = self.entry_after(self.entry(player), text, self.elapsed)
        # No event, since those are public.
        return Step(replace(race, entries={**self.entries, player: entry}), seating)

    def entry_after(self, entry: Entry, said: str, at: timedelta) -> Entry:
        """With one more move, as the game's log has it: a try, or the place of a letter bought."""
        if said.isdecimal():
            purchase = Purchase(int(said), len(entry.tries), at)
            return replace(entry, seen=at, bought=(*entry.bought, purchase))
        tries, times = (*entry.tries, said), (*entry.times, at)
        solved = self.is_solved_by(tries)
        return replace(entry, tries=tries, at=at, solved=solved, seen=at, times=times)

    @property
    def move_times(self) -> list[timedelta]:
        """When each move that the game's log has was made, in no order."""
        return [at for e in self.entries.values() for at in (*e.times, *(p.at for p in e.bought))]

    def bought(self, player: int, tries: int | None = None) -> str:
        """The secrets joined end to end, hidden but for the letters that the player has bought.

        With `tries`, only those that they had when they had made that many.
        """
        places = {p.place for p in self.entry(player).bought if tries is None or p.tries <= tries}
        letters = "".join(secret.text for secret in self.secrets)
        return "".join(c if place in places else HIDDEN for place, c in enumerate(letters))

    def points(self, player: int) -> int:
        return max(self.earned(player) - LETTER_PRICE * len(self.entry(player).bought), 0)

    def last_try(self, player: int) -> str:
        return "".join(self.entry(player).tries[-1:])

    # The clock.

    def ends_at(self, seating: Seating) -> timedelta:
        """When the people's time will be up, unless someone moves."""
        finishes = [self.entries[p].at for p in seating.people if self.is_done(p)]
        waiting = [player for player in seating.active_people if not self.is_done(player)]
        if finishes and not waiting:
            return self.elapsed
        if not finishes:
            return self.length
        # Someone who sat out the last round gets only the last call, until they show up.
        holds = [self._waited_for_until(p) for p in waiting if not seating[p].missed]
        return min(self.length, max([max(finishes) + LAST_CALL, *holds]))

    def _waited_for_until(self, player: int) -> timedelta:
        entry = self.entry(player)
        if entry.seen is None:
            return entry.at + self.patience
        return entry.seen + self.patience if self.hurries else self.length

    def _next_moment(self, seating: Seating) -> timedelta:
        computers, ends_at = self.computer_moves.values(), self.ends_at(seating)
        if ends_at <= self.elapsed:
            return min([self.length, *computers])
        return min([ends_at, *computers, *(at for at in self.moments() if at > self.elapsed)])

    def wait(self, seating: Seating) -> timedelta:
        # Once the people are done the computers play on in fast time, and score as if they had not.
        if self.ends_at(seating) <= self.elapsed:
            return INSTANT
        return max(self._next_moment(seating) - self.elapsed, INSTANT)

    def after(self, passed: timedelta, seating: Seating) -> Self:
        moment = self._next_moment(seating)
        has_come = passed >= self.wait(seating)
        return replace(self, elapsed=moment if has_come else min(self.elapsed + passed, moment))

    def settle(self, seating: Seating, context: Context) -> Step[Self]:
        arrivals = {p: Entry(at=self.elapsed) for p in seating.active if p not in self.entries}
        race = replace(self, entries={**self.entries, **arrivals}) if arrivals else self
        race = race._with_computers_timed(seating, context.rng)
        moves = {p: at for p, at in race.computer_moves.items() if at <= race.length}
        only_computers = seating.computers and not seating.people
        people_are_done = only_computers or race.ends_at(seating) <= race.elapsed
        if race.elapsed >= race.length or (people_are_done and not moves):
            return race.finish(seating)
        moment = race._next_moment(seating)
        computer = next((player for player, at in moves.items() if at <= moment), None)
        return Step(race, seating.give_turn(computer))

    def _with_computers_timed(self, seating: Seating, rng: Random) -> Self:
        moves = {
            player: self.computer_moves.get(player)
            or self.next_computer_move(player, seating[player].skill or Skill.NORMAL, rng)
            for player in seating.computers
            if not self.is_done(player)
        }
        return self if moves == self.computer_moves else replace(self, computer_moves=moves)

    # The result.

    def standings(self, seating: Seating) -> list[Standing]:
        """Of those who tried. Between equal points, the sooner comes first."""
        players = [player for player in seating.players if self.entry(player).tries]
        players.sort(key=lambda player: self.entries[player].at)
        return ranked({player: self.points(player) for player in players})

    @property
    def was_tried(self) -> bool:
        return bool(self.played_by)

    def entrants(self, seating: Seating) -> list[int]:
        """Everyone who tried: in order of merit, and then those who left."""
        left = [p for p, entry in self.entries.items() if entry.tries and p not in seating]
        return [standing.player for standing in self.standings(seating)] + left

    def winners(self, seating: Seating) -> tuple[int, ...]:
        """If it ended now."""
        leaders = (s.player for s in self.standings(seating) if s.rank == 1)
        return tuple(player for player in leaders if self.entries[player].solved)

    def finish(self, seating: Seating) -> Step[Self]:
        winners = self.winners(seating)
        outcome = Outcome(Ending.WON, winners) if winners else Outcome(Ending.OUT_OF_TRIES)
        race = replace(self, over=True, computer_moves={})
        return Step(race, seating.give_turn(None), outcome=outcome)


R = TypeVar("R", bound=Race)


class RaceRules(SimultaneousRules[R]):
    rules = Rules.RACE

    def can_be_analysed(self, contest: R) -> bool:
        return contest.was_tried

    def leaders(self, contest: R, seating: Seating) -> tuple[int, ...]:
        return contest.winners(seating)
