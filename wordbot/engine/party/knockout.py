"""The knockout format: heats that each put out the slowest, and then a final of two.

A heat is one round, unless there are more rounds than players to put out. Everyone who is still in
starts each heat level.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from math import ceil
from random import Random
from typing import Literal, Self

from wordbot.engine.party.awards import Award, Feat
from wordbot.engine.party.formats import Format, RoundEnd, Scores
from wordbot.engine.races.standings import Standing
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.seats.seating import Seating, is_computer

FINALISTS = 2


@dataclass(frozen=True)
class Knockout(Format):
    seed: int = 0
    """For drawing lots."""
    survivors: tuple[int, ...] | None = None
    """None until anyone has gone out, since until then a latecomer is in."""
    out: Mapping[int, int] = field(default_factory=dict)
    """The round in which each went out, with the best placed first."""
    played: int = 0
    """Rounds of the heat in hand."""
    scores: Scores = field(default_factory=dict)
    """In that heat, or in the last until it has had a round."""
    consolation: Scores = field(default_factory=dict)
    """Points scored while out."""
    type: Literal["knockout"] = "knockout"

    has_climbers = False

    def still_in(self, seating: Seating) -> list[int]:
        return [player for player in seating.players if self.is_in(player)]

    def is_in(self, player: int) -> bool:
        return self.survivors is None or player in self.survivors

    def next_cut(self, seating: Seating, rounds_left: int) -> tuple[int, int] | None:
        """After how many of the rounds still to be scored, and how many go. None in the final."""
        players = len(self.still_in(seating))
        if players <= FINALISTS or rounds_left < 2:
            return None
        heat = ceil((self.played + rounds_left) / (players - 1))
        rounds = min(max(heat - self.played, 1), rounds_left - 1)
        # The same share goes at each cut, but it leaves someone to go at every later one.
        cuts = rounds_left - rounds
        staying = max(round(players * (FINALISTS / players) ** (1 / cuts)), FINALISTS + cuts - 1)
        return rounds, max(players - staying, 1)

    def after_round(self, end: RoundEnd) -> Self:
        if end.was_skipped:
            self._check_skip(end)
        scores, consolation = Counter(self.scores if self.played else {}), Counter(self.consolation)
        for player, gain in end.gains.items():
            (scores if self.is_in(player) else consolation)[player] += gain
        scored = replace(
            self, played=self.played + 1, scores=dict(scores), consolation=dict(consolation)
        )
        match self.next_cut(end.seating, end.rounds_left + 1):
            case (1, going) if not end.was_skipped:  # or whoever may skip could pick who goes
                return scored._without_the_slowest(going, end)
        if end.rounds_left == 1:  # too late for anyone else to enter
            return replace(scored, survivors=tuple(self.still_in(end.seating)))
        return scored

    def _check_skip(self, end: RoundEnd) -> None:
        """No later round could make up for these, so whoever may skip would pick the winner."""
        players = len(self.still_in(end.seating))
        if end.rounds_left == 1 and players > FINALISTS:
            raise NotAllowed("This round decides who is in the final, so it can't be skipped.")
        if end.rounds_left == 0 and players > 1:
            raise NotAllowed("This round decides the final, so it can't be skipped.")

    def _without_the_slowest(self, going: int, end: RoundEnd) -> Self:
        active = set(end.seating.active)

        def merit(player: int) -> tuple[bool, int, int]:
            return player in active, self.scores.get(player, 0), end.totals.get(player, -1)

        players = self.still_in(end.seating)
        Random(self.seed + end.number).shuffle(players)
        players.sort(key=lambda player: end.times.get(player, timedelta.max))
        players.sort(key=merit, reverse=True)
        staying = len(players) - going
        # Whoever ties with someone who stays is spared, while a later cut can make up for it.
        line = merit(players[staying - 1])
        if end.rounds_left > 1:
            staying += sum(merit(player) == line for player in players[staying:])
        if staying == len(players):
            return self
        out = dict.fromkeys(players[staying:], end.number) | dict(self.out)
        return replace(self, survivors=tuple(players[:staying]), out=out, played=0)

    def standings(self, totals: Scores, seating: Seating) -> list[Standing]:
        """Those who are still in, those who went out, and then those who came too late."""
        exits = {player: order for order, player in enumerate(self.out)}
        active = set(seating.active)

        def order(player: int) -> tuple[int, int, bool, int]:
            if self.is_in(player):
                return -1, -self.scores.get(player, 0), player not in active, -totals[player]
            return exits.get(player, len(exits)), 0, False, -totals[player]

        standings: list[Standing] = []
        for place, player in enumerate(sorted(totals, key=order), start=1):
            is_tied = standings and order(standings[-1].player) == order(player)
            standings.append(
                Standing(standings[-1].rank if is_tied else place, player, totals[player])
            )
        return standings

    def awards(self, seating: Seating) -> list[Award]:
        scores = {p: n for p, n in self.consolation.items() if p in seating and not is_computer(p)}
        best = max(scores.values(), default=0)
        players = tuple(player for player, score in scores.items() if score == best)
        return [Award(Feat.CONSOLATION, players, best)] if best else []
