"""What the definitions of the races and the party share."""

from typing import TypeVar

from wordbot.engine.actions import Pass
from wordbot.engine.contest import Result
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.options import Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.race import LegalMoves, Race, Simultaneous
from wordbot.engine.seats.seating import Seating, is_computer
from wordbot.engine.skill import Skill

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


R = TypeVar("R", bound=Race)


class RaceRules(SimultaneousRules[R]):
    rules = Rules.RACE

    def can_be_analysed(self, contest: R) -> bool:
        return contest.was_tried

    def leaders(self, contest: R, seating: Seating) -> tuple[int, ...]:
        return contest.winners(seating)
