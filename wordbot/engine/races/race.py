"""Races: contests that everyone plays at once, against a clock of their own.

No person has the turn. The game's turn clock runs to the contest's next moment, such as a letter
turning over, and `Seating.current` names the computer whose move that moment is, if it is one's.
So a restart or an outage stops this clock in the same way as it stops a turn's.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random
from typing import Self, cast

from wordbot.engine.actions import Hint, Move, Pass
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.entry import Did, Entry, Purchase
from wordbot.engine.races.standings import Standing, ranked
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import Seating, is_computer
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import HIDDEN, SecretWord

LegalMoves = set[type[Move]]
SOLVE_POINTS = 100
LETTER_PRICE = 40
"""About what a letter is worth to someone who is not stuck, so that only the stuck gain by it."""
LAST_CALL = timedelta(seconds=15)
"""How long those who seem to be away still have, once everyone else is done."""
INSTANT = timedelta(milliseconds=20)


class Simultaneous(Contest):
    """A race, or a match of them."""

    @property
    @abstractmethod
    def race_in_hand(self) -> "Race":
        """The one that is being run, or that has just ended."""

    def with_race(self, race: "Race") -> Self:
        """With that in place of the race in hand."""
        return replace(self, race=race)  # type: ignore[type-var]

    @property
    def rounds(self) -> int:
        return 1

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
    called_at: timedelta | None = None
    """When the last call was made, while that stands."""
    skipped: bool = False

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

    @abstractmethod
    def earned(self, player: int) -> int:
        """Their points, before they pay for any letters."""

    @abstractmethod
    def place_for_sale(self, player: int) -> int | None:
        """Of the letter that they would get, in the secrets joined end to end.

        None if no letter would tell them anything.
        """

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

    def with_race(self, race: "Race") -> Self:
        return cast(Self, race)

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
        return self._with_entry(player, replace(self._own_entry(player), seen=self.elapsed))

    def noting(self, player: int, deed: Did) -> Self:
        return self._with_entry(player, self._own_entry(player).noting(deed))

    def who(self, deed: Did) -> list[int]:
        return [player for player, entry in self.entries.items() if deed in entry.did]

    def _own_entry(self, player: int) -> Entry:
        return self.entries.get(player) or Entry(at=self.elapsed)

    def _with_entry(self, player: int, entry: Entry) -> Self:
        return replace(self, entries={**self.entries, player: entry})

    def is_quiet(self, player: int) -> bool:
        """Whether it needs a sign from the player, if it is to go on waiting for them."""
        seen = self.entry(player).seen
        is_fading = self.hurries and self.elapsed - (seen or timedelta()) > LAST_CALL
        return not self.is_done(player) and (seen is None or is_fading)

    def entry(self, player: int) -> Entry:
        return self.entries.get(player) or Entry()

    def has_tried(self, player: int) -> bool:
        return bool(self.entry(player).tries)

    @property
    def played_by(self) -> set[int]:
        return {player for player, entry in self.entries.items() if entry.has_played}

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
        if isinstance(move, Hint):
            raise Illegal("A race has no free hints, but you can buy a letter on your board.")
        text = self.read_try(move, context.lexicon)
        entry = self.entry_after(self.entry(player), text, self.elapsed)
        # No event, since those are public.
        return Step(race._with_entry(player, entry), seating)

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

    @property
    def letter_price(self) -> int:
        return LETTER_PRICE

    def can_buy(self, player: int) -> bool:
        """Only one, so that nobody can buy the answer."""
        is_playing = self.is_running and not self.is_done(player)
        has_bought = bool(self.entry(player).bought)
        return is_playing and not has_bought and self.place_for_sale(player) is not None

    def selling(self, player: int) -> Self:
        if not self.can_buy(player):
            raise Illegal("There's no letter for you to buy now.")
        place = str(self.place_for_sale(player))
        entry = self.entry_after(self._own_entry(player), place, self.elapsed)
        return self._with_entry(player, entry)

    def bought(self, player: int, tries: int | None = None) -> str:
        """The secrets joined end to end, hidden but for the letters that the player has bought.

        With `tries`, only those that they had when they had made that many.
        """
        places = {p.place for p in self.entry(player).bought if tries is None or p.tries <= tries}
        letters = "".join(secret.text for secret in self.secrets)
        return "".join(c if place in places else HIDDEN for place, c in enumerate(letters))

    def points(self, player: int) -> int:
        entry = self.entry(player)
        if Did.SKIPPED in entry.did:
            return 0
        return max(self.earned(player) - self.letter_price * len(entry.bought), 0)

    def skipped_by(self, side: Collection[int], seating: Seating) -> Self:
        """Their rivals keep what they have earned, and nobody counts as absent from it."""
        race = replace(self, skipped=True)
        for other in seating.active_people:
            race = race if seating[other].missed else race.having_seen(other)
        cuts_short = any(other not in side and not self.is_done(other) for other in seating.active)
        for player in side if cuts_short else ():
            race = race.noting(player, Did.SKIPPED)
        return race

    def last_try(self, player: int) -> str:
        return "".join(self.entry(player).tries[-1:])

    # The clock.

    def ends_at(self, seating: Seating) -> timedelta:
        """When the people's time will be up, unless someone shows that they are there."""
        if (quiet_from := self._quiet_from(seating)) is None:
            return self.length
        if all(map(self.is_done, seating.active_people)):
            return self.elapsed
        called_at = self.elapsed if self.called_at is None else self.called_at
        return min(self.length, max(quiet_from, called_at) + LAST_CALL)

    def _quiet_from(self, seating: Seating) -> timedelta | None:
        """When it will be waiting for nobody. None until someone has finished."""
        if not (finishes := [self.entries[p].at for p in seating.people if self.is_done(p)]):
            return None
        # Someone who sat out the last round gets only the last call, until they show up.
        waiting = (p for p in seating.active_people if not (self.is_done(p) or seating[p].missed))
        return max([*finishes, *map(self._waited_for_until, waiting)])

    def _waited_for_until(self, player: int) -> timedelta:
        entry = self.entry(player)
        if entry.seen is None:
            return entry.at + self.patience - LAST_CALL
        return entry.seen + self.patience if self.hurries else self.length

    def _with_last_call(self, seating: Seating) -> Self:
        """It counts from when it is made, so that it is never shorter than it says."""
        quiet_from, called_at = self._quiet_from(seating), None
        if quiet_from is not None and quiet_from <= self.elapsed:
            called_at = self.elapsed if self.called_at is None else max(self.called_at, quiet_from)
        if called_at is not None and called_at + LAST_CALL >= self.length:
            called_at = None
        return self if called_at == self.called_at else replace(self, called_at=called_at)

    def _next_moment(self, ends_at: timedelta) -> timedelta:
        computers = self.computer_moves.values()
        if ends_at <= self.elapsed:
            return min([self.length, *computers])
        last_call = [ends_at - LAST_CALL] if ends_at < self.length else []
        moments = (at for at in (*self.moments(), *last_call) if at > self.elapsed)
        return min([ends_at, *computers, *moments])

    def wait(self, seating: Seating) -> timedelta:
        return self._wait(self.ends_at(seating))

    def _wait(self, ends_at: timedelta) -> timedelta:
        # Once the people are done the computers play on in fast time, and score as if they had not.
        if ends_at <= self.elapsed:
            return INSTANT
        return max(self._next_moment(ends_at) - self.elapsed, INSTANT)

    def after(self, passed: timedelta, seating: Seating) -> Self:
        ends_at = self.ends_at(seating)
        moment, has_come = self._next_moment(ends_at), passed >= self._wait(ends_at)
        return replace(self, elapsed=moment if has_come else min(self.elapsed + passed, moment))

    def settle(self, seating: Seating, context: Context) -> Step[Self]:
        arrivals = {p: Entry(at=self.elapsed) for p in seating.active if p not in self.entries}
        race = replace(self, entries={**self.entries, **arrivals}) if arrivals else self
        race = race._with_computers_timed(seating, context.rng)._with_last_call(seating)
        moves = {p: at for p, at in race.computer_moves.items() if at <= race.length}
        only_computers = seating.computers and not seating.people
        ends_at = race.ends_at(seating)
        people_are_done = only_computers or ends_at <= race.elapsed
        if race.skipped or race.elapsed >= race.length or (people_are_done and not moves):
            return race.finish(seating)
        moment = race._next_moment(ends_at)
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
        """Of those who played. Between equal points, the sooner comes first."""
        players = [player for player in seating.players if self.entry(player).has_played]
        players.sort(key=lambda player: self.entries[player].at)
        return ranked({player: self.points(player) for player in players})

    @property
    def was_tried(self) -> bool:
        return any(entry.tries for entry in self.entries.values())

    def entrants(self, seating: Seating) -> list[int]:
        """Everyone who tried: in order of merit, and then those who left."""
        left = [player for player in self.entries if player not in seating]
        return list(filter(self.has_tried, [s.player for s in self.standings(seating)] + left))

    def winners(self, seating: Seating) -> tuple[int, ...]:
        """If it ended now."""
        leaders = (s.player for s in self.standings(seating) if s.rank == 1)
        return tuple(player for player in leaders if self.entries[player].solved)

    def finish(self, seating: Seating) -> Step[Self]:
        winners = self.winners(seating)
        outcome = Outcome(Ending.WON, winners) if winners else Outcome(Ending.OUT_OF_TRIES)
        race = replace(self, over=True, computer_moves={})
        return Step(race, seating.give_turn(None), outcome=outcome)
