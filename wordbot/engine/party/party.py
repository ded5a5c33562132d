"""A party's rounds, the breaks between them, and its standings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Literal, Self

from wordbot.engine.actions import Move
from wordbot.engine.contest import Context, Ending, Outcome, Step
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.past import PastRound
from wordbot.engine.party.tally import Award, Tally, awards
from wordbot.engine.races.race import INSTANT, Simultaneous, Standing, ranked
from wordbot.engine.reading import Reading
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import Seating
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.language import Language
from wordbot.engine.words.secret import SecretWord

Round = LingoRace | WheelRace

BREAK = timedelta(seconds=15)
EMPTY_ROUNDS_TO_END = 2


@dataclass(frozen=True)
class Party(Simultaneous):
    race: Round
    """The round that is being played, or that has just ended."""
    upcoming: tuple[Round, ...]
    round: int = 1
    tallies: Mapping[int, Tally] = field(default_factory=dict)
    """Over the rounds that have ended."""
    climbs: Mapping[int, int] = field(default_factory=dict)
    """The places that each player gained in the last of those, if they gained any."""
    last_answer: SecretWord | None = None
    """That of the round before this one."""
    break_left: timedelta = BREAK
    empty_rounds: int = 0
    """In a row, in which no person showed any sign of playing."""
    type: Literal["party"] = "party"
    past: tuple[PastRound, ...] = ()
    """The rounds before `race`, for the analysis. That says if the first are missing."""

    @property
    def race_in_hand(self) -> Round:
        return self.race

    @property
    def answer(self) -> SecretWord:
        return self.race.answer

    @property
    def secrets(self) -> tuple[SecretWord, ...]:
        return self.race.secrets

    @property
    def number(self) -> int:
        return self.round

    @property
    def rounds(self) -> int:
        return self.round + len(self.upcoming)

    @property
    def is_running(self) -> bool:
        return self.race.is_running

    @property
    def counts_double(self) -> bool:
        return self.round > 1 and not self.upcoming

    @property
    def multiplier(self) -> int:
        return 2 if self.counts_double else 1

    def points(self, player: int) -> int:
        return self.tallies[player].points if player in self.tallies else 0

    def standings(self, seating: Seating) -> list[Standing]:
        return ranked({p: self.points(p) for p in seating.players if p in self.tallies})

    def climber(self, seating: Seating) -> int | None:
        """Who gained most places in the last round. Of several, the one who now stands highest."""
        climbers = [s.player for s in self.standings(seating) if s.player in self.climbs]
        return max(climbers, key=self.climbs.__getitem__, default=None)

    def awards(self, seating: Seating) -> list[Award]:
        return awards({p: tally for p, tally in self.tallies.items() if p in seating})

    def refusal(self, player: int) -> Refusal | None:
        if not self.is_running:
            return Illegal("That round is over. The next starts in a moment.")
        return self.race.refusal(player)

    def having_seen(self, player: int) -> Self:
        return replace(self, race=self.race.having_seen(player)) if self.is_running else self

    @property
    def played_by(self) -> set[int]:
        return {*self.tallies, *self.race.played_by}

    def read(self, player: int, text: str, language: Language) -> Reading:
        return self.race.read(player, text, language)

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if refusal := self.refusal(move.player):
            raise refusal
        step = self.race.play(seating, move, context)
        return Step(replace(self, race=step.contest), step.seating)

    def wait(self, seating: Seating) -> timedelta:
        return self.race.wait(seating) if self.is_running else max(self.break_left, INSTANT)

    def after(self, passed: timedelta, seating: Seating) -> Self:
        if self.is_running:
            return replace(self, race=self.race.after(passed, seating))
        return replace(self, break_left=self.break_left - passed)

    def settle(self, seating: Seating, context: Context) -> Step[Self]:
        if not self.is_running:
            is_resting = self.break_left > timedelta()
            return Step(self, seating) if is_resting else self._next().settle(seating, context)
        step = self.race.settle(seating, context)
        party = replace(self, race=step.contest)
        if party.is_running:
            return Step(party, step.seating)
        party, seating = party._scored(seating), party._with_absences(step.seating)
        if party.upcoming and party.empty_rounds < EMPTY_ROUNDS_TO_END:
            return Step(party, seating)
        return party.finish(seating)

    def finish(self, seating: Seating) -> Step[Self]:
        party = self
        if self.is_running:
            party = replace(self, race=self.race.finish(seating).contest)._scored(seating)
        return party._ended(seating)

    def called_off(self, seating: Seating, by: int | None) -> Step[Self] | None:
        """The complete rounds decide it. An unfinished one counts only against whoever ends it.

        Otherwise they could end it just after their own solve, or just as they were overtaken.
        """
        if not any(player in self.tallies for player in seating.people if player != by):
            return None  # or a lone player could quit while they were ahead
        finished = self.finish(seating)
        is_overtaken = by in self._winners(seating) and by not in finished.contest._winners(seating)
        return finished if is_overtaken else self._ended(seating)

    def _winners(self, seating: Seating) -> tuple[int, ...]:
        leaders = (s.player for s in self.standings(seating) if s.rank == 1)
        return tuple(player for player in leaders if self.tallies[player].solves)

    def _ended(self, seating: Seating) -> Step[Self]:
        outcome = Outcome(Ending.IDLE)
        if any(player in self.tallies for player in seating.people):
            winners = self._winners(seating)
            outcome = Outcome(Ending.WON if winners else Ending.DRAWN, winners)
        return Step(self, seating.give_turn(None), outcome=outcome)

    def _next(self) -> Self:
        return replace(
            self,
            race=self.upcoming[0],
            upcoming=self.upcoming[1:],
            round=self.round + 1,
            past=(*self.past, PastRound.of(self.race)),
            last_answer=self.answer,
            break_left=BREAK,
        )

    def _scored(self, seating: Seating) -> Self:
        gains = {s.player: self.round_points(s.player) for s in self.race.standings(seating)}
        players = [p for p in seating.players if p in self.tallies or p in gains]
        before = {s.player: s.rank for s in ranked({p: self.points(p) for p in players})}
        after = ranked({p: self.points(p) + gains.get(p, 0) for p in players})
        climbs = {s.player: before[s.player] - s.rank for s in after if s.rank < before[s.player]}
        tallies = {
            p: self.tallies.get(p, Tally()).after(self.race, p, points, climbs.get(p, 0))
            for p, points in gains.items()
        }
        empty_rounds = 0 if any(map(self.race.has_seen, seating.people)) else self.empty_rounds + 1
        return replace(
            self, tallies={**self.tallies, **tallies}, climbs=climbs, empty_rounds=empty_rounds
        )

    def _with_absences(self, seating: Seating) -> Seating:
        for player in seating.active_people:
            if not self.race.has_seen(player):
                seating = seating.with_missed(player, seating[player].missed + 1)
        return seating
