"""A party's rounds, the breaks between them, and its standings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from math import inf
from typing import Literal, Self

from wordbot.engine.actions import Move
from wordbot.engine.contest import Context, Ending, Outcome, Placing, Step
from wordbot.engine.party.awards import Award, awards
from wordbot.engine.party.career import Career
from wordbot.engine.party.formats import Points, RoundEnd
from wordbot.engine.party.knockout import Knockout
from wordbot.engine.party.past import PastRound
from wordbot.engine.party.rounds import Round
from wordbot.engine.party.tally import Tally
from wordbot.engine.party.teams import Teams
from wordbot.engine.races.race import INSTANT, Simultaneous
from wordbot.engine.races.standings import Standing, ranked
from wordbot.engine.reading import Reading
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import Seating, is_computer
from wordbot.engine.words.language import Language
from wordbot.engine.words.secret import SecretWord

AnyFormat = Points | Teams | Knockout

BREAK = timedelta(seconds=15)
EMPTY_ROUNDS_TO_END = 2
PODIUM = 3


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
    other_answers: tuple[SecretWord, ...] = ()
    """Beside `last_answer`, if that round had several."""
    format: AnyFormat = field(default_factory=Points)
    awarded: tuple[Award, ...] | None = None
    """Once it has ended, and been held against its players' records."""
    starters: tuple[int, ...] = ()
    """The people who had a seat as its first round ended."""
    called_off_by: int | None = None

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
    def secrets_to_come(self) -> tuple[SecretWord, ...]:
        return tuple(secret for race in self.upcoming for secret in race.secrets)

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

    def came_late(self, player: int) -> bool:
        return bool(self.starters) and player not in self.starters

    def standings(self, seating: Seating) -> list[Standing]:
        return self.format.standings(self._totals(seating), seating)

    def table(self, seating: Seating) -> list[Standing]:
        """Of the teams, if there are any."""
        return self.format.table(self._totals(seating), seating)

    def places(self, seating: Seating) -> dict[int, Placing]:
        size, sides = len(self.table(seating)), self._sides(seating)
        return {player: Placing(side.rank, size) for player, side in sides.items()}

    def medals(self, seating: Seating, ranks: Mapping[int, int] = {}) -> dict[int, int]:
        """The place of each player on the podium. A lone player is not, nor is the last team.

        `ranks` are players' places as they stand after a void.
        """
        size = len(self.table(seating))
        sides = self._sides(seating) if self._winners(seating) and size > 1 else {}
        lowest = min(PODIUM, size - self.deals_teams)
        places = {p: ranks.get(p, side.rank) for p, side in sides.items() if side.points}
        return {player: place for player, place in places.items() if place <= lowest}

    def side_of(self, player: int, seating: Seating) -> list[int]:
        """Who has played for their team. Without teams, it is only they."""
        side = self.format.side(player, seating)
        return [p for p in self._totals(seating) if self.format.side(p, seating) == side]

    def would_win(self, player: int, seating: Seating) -> bool:
        """In first place. That takes a solve by someone on their side."""
        return any(self.tallies[p].solves for p in self.side_of(player, seating))

    @property
    def passengers(self) -> set[int]:
        """Who has a team's place, but was there for at most half as many rounds as someone else."""
        people = [p for p in self.tallies if self.deals_teams and not is_computer(p)]
        rounds = {player: self.tallies[player].evening.rounds for player in people}
        most = max(rounds.values(), default=0)
        return {player for player, own in rounds.items() if 2 * own <= most}

    def _sides(self, seating: Seating) -> dict[int, Standing]:
        table = {side.player: side for side in self.table(seating)}
        return {p: table[self.format.side(p, seating)] for p in self._totals(seating)}

    def _totals(self, seating: Seating) -> dict[int, int]:
        return {p: self.points(p) for p in seating.players if p in self.tallies}

    @property
    def deals_teams(self) -> bool:
        return self.format.has_teams

    def arranged(self, before: Seating, seating: Seating, context: Context) -> Seating:
        return self.format.arranged(before, seating, context)

    def team_for_newcomer(self, seating: Seating) -> int:
        return self.format.team_for_newcomer(seating)

    def walkover(self, seating: Seating) -> Outcome | None:
        is_one_team = self.deals_teams and len(seating.seats) == 1
        return Outcome(Ending.FORFEIT) if is_one_team else None

    def climber(self, seating: Seating) -> int | None:
        """Who gained most places in the last round. Of several, the one who now stands highest."""
        climbers = [s.player for s in self.standings(seating) if s.player in self.climbs]
        return max(climbers, key=self.climbs.__getitem__, default=None)

    def awards(self, seating: Seating) -> list[Award]:
        return list(self.awarded or self._awards(seating, {}))

    def with_awards(self, seating: Seating, careers: Mapping[int, Career]) -> Self:
        """Given its players' records from before it."""
        return replace(self, awarded=tuple(self._awards(seating, careers)))

    def _awards(self, seating: Seating, careers: Mapping[int, Career]) -> list[Award]:
        tallies = {s.player: self.tallies[s.player] for s in self.standings(seating)}
        return awards(tallies, careers, self.format.awards(seating))

    def refusal(self, player: int) -> Refusal | None:
        if not self.is_running:
            return Illegal("That round is over. The next starts in a moment.")
        return self.race.refusal(player)

    def having_seen(self, player: int) -> Self:
        if not self.is_running:
            return replace(self, empty_rounds=0)
        return replace(self, race=self.race.having_seen(player))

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
        seating = party._with_absences(step.seating)
        party = party._scored(seating, len(party.upcoming))
        if party.upcoming and party.empty_rounds < EMPTY_ROUNDS_TO_END:
            return Step(party, seating)
        return party.finish(seating)

    def finish(self, seating: Seating) -> Step[Self]:
        party = self
        if self.is_running:
            party = replace(self, race=self.race.finish(seating).contest)
            party = party._scored(seating, rounds_left=0)
        return party._ended(seating)

    def called_off(self, seating: Seating, by: int | None) -> Step[Self] | None:
        """The complete rounds decide it. An unfinished one counts only against whoever ends it.

        Otherwise they could end it just after their own solve, or just as they were overtaken.
        """
        if not any(player in self.tallies for player in seating.people if player != by):
            return None  # or a lone player could quit while they were ahead
        finished = self.finish(seating)
        is_overtaken = by in self._winners(seating) and by not in finished.contest._winners(seating)
        return finished if is_overtaken else replace(self, called_off_by=by)._ended(seating)

    def _winners(self, seating: Seating) -> tuple[int, ...]:
        """Those on a side that leads, and that has solved something."""
        leaders = {p: side for p, side in self._sides(seating).items() if side.rank == 1}
        solvers = {side for player, side in leaders.items() if self.tallies[player].solves}
        return tuple(player for player, side in leaders.items() if side in solvers)

    def _ended(self, seating: Seating) -> Step[Self]:
        outcome = Outcome(Ending.IDLE)
        was_attended = not (self.upcoming or self.is_running or self.empty_rounds)
        if was_attended or any(player in self.tallies for player in seating.people):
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
            other_answers=self.secrets[1:],
            break_left=BREAK,
        )

    def _scored(self, seating: Seating, rounds_left: int) -> Self:
        race = self.race
        played = self.played_by
        players = [p for p in seating.players if p in played]
        gains = {p: self.round_points(p) for p in players if race.has_seen(p) or is_computer(p)}
        totals = {p: self.points(p) + gains.get(p, 0) for p in players}
        before = {s.player: s.rank for s in ranked({p: self.points(p) for p in players})}
        climbed = (s for s in ranked(totals) if s.rank < before[s.player])
        climbs = {s.player: before[s.player] - s.rank for s in climbed if self.format.has_climbers}
        # A leader who sat the round out was not beaten.
        to_beat = max((gains.get(p, inf) for p in players if before[p] == 1), default=inf)
        tallies = dict(self.tallies)
        for player, gain in gains.items():
            tally, upset = tallies.get(player, Tally()), self.round if gain > to_beat else 0
            tallies[player] = tally.after(race, player, gain, climbs.get(player, 0), upset)
        averages = {p: t.evening.average for p, t in tallies.items() if t.evening.rounds}
        times = {p: race.entry(p).at for p in players if race.has_tried(p)}
        end = RoundEnd(
            *(self.round, rounds_left, seating, gains, self.multiplier, totals, averages, times),
            was_skipped=race.skipped,
        )
        return replace(
            self,
            tallies=tallies,
            climbs=climbs,
            starters=tuple(seating.people) if self.round == 1 else self.starters,
            format=self.format.after_round(end),
            empty_rounds=0 if any(map(race.has_seen, seating.people)) else self.empty_rounds + 1,
        )

    def _with_absences(self, seating: Seating) -> Seating:
        for player in seating.active_people:
            if not self.race.has_seen(player):
                seating = seating.with_missed(player, seating[player].missed + 1)
        return seating
