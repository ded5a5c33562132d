"""A party in any format, played round by round on the engine."""

from dataclasses import replace

from tests.harness.racing import RaceTable
from tests.harness.tables import ANN
from wordbot.engine.actions import Begin, Join
from wordbot.engine.options import Kind


class Evening(RaceTable):
    def __init__(self, format, *others, strengths=None, rounds=4, **options):
        self.strengths = strengths or {}
        super().__init__(
            Kind.PARTY, None, *others, format=format, rounds=rounds, games="lingo", **options
        )

    @property
    def context(self):
        return replace(super().context, strengths=self.strengths)

    @property
    def teams(self):
        return {seat.player: seat.team for seat in self.game.seating.seats}

    @property
    def still_in(self):
        return self.contest.format.still_in(self.game.seating)

    def round(self, *solvers, stumped=()):
        """They solve it in that order. Gives what each gained, and stops in the break."""
        while not self.game.is_running:
            self.run(1)
        for player in (*stumped, *solvers):
            self.do(Join(player))
        for player in solvers:
            self.run(8)
            self.win(player)
        while self.game.is_running:
            self.run(5)
        return {player: self.contest.round_points(player) for player in solvers}


def picked_teams(*teams, **options):
    table = Evening("teams", *sorted(p for team in teams for p in team)[1:], lobby=True, **options)
    for number, team in enumerate(teams):
        for player in team:
            table.do(Join(player, number))
    table.do(Begin(ANN))
    return table
