"""What differs between a party's formats, in words. The terminal shares it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from wordbot.engine.game import Game
from wordbot.engine.party.formats import Format, Points
from wordbot.engine.party.knockout import FINALISTS, Knockout
from wordbot.engine.party.party import Party
from wordbot.engine.party.teams import Teams
from wordbot.engine.races.standings import Standing
from wordbot.i18n import _, all_of, ngettext, number
from wordbot.render.races.places import place_mark
from wordbot.render.races.track import points_text
from wordbot.render.roster import as_many_as_fit, first_few
from wordbot.render.voice import Voice, team_name

F = TypeVar("F", bound=Format)
Roster = Callable[[Sequence[int], int], str]
"""Given players, and the room for their names."""

_ROOM_FOR_TEAMS = 130
_ROOM_FOR_NAMES = 40


class FormatView(Generic[F]):
    """By default, that of a party in which the most points win."""

    def __init__(self, game: Game, voice: Voice) -> None:
        self.game, self.voice, self.seating = game, voice, game.seating
        self.party = cast(Party, game.contest)
        self.format = cast(F, self.party.format)

    @cached_property
    def standings(self) -> list[Standing]:
        return self.party.standings(self.seating)

    def title(self) -> list[str]:
        return []

    def rules(self) -> list[str]:
        """What it adds to those of every party."""
        return []

    def lobby(self, roster: Roster) -> list[str] | None:
        """In place of the usual list of players."""
        return None

    def results(self, most: int) -> list[str]:
        """After a round, in about that many lines."""
        return first_few(map(self.standing, self.standings), len(self.standings), most)

    def standing(self, standing: Standing) -> str:
        return self._line(standing, self.voice.name(standing.player), self._gain(standing.player))

    def place(self, standing: Standing) -> str:
        """To go before their progress, while a round is being run."""
        return f"{self.voice.strong(f'#{standing.rank}')} · {number(standing.points)}"

    def state(self) -> str:
        """How it stands, in a few words, while a round is being run."""
        leaders = [s for s in self.standings if s.points and s.rank == 1]
        if len(leaders) != 1:
            return ""
        name, points = self.voice.name(leaders[0].player), number(leaders[0].points)
        return _("{player} leads with {points}", player=name, points=points)

    def own_place(self, player: int) -> str:
        """In place of the usual, which has their points in the whole party."""
        return ""

    def own_state(self, player: int) -> list[str]:
        return []

    def podium(self) -> list[Standing]:
        """Best first, each with the points to show over it, or 0 for none."""
        return [standing for standing in self.party.table(self.seating) if standing.points]

    def champions(self, winners: Sequence[int]) -> str:
        """What to call the winners, if not by their names."""
        return ""

    def _gain(self, player: int) -> int:
        return self.party.round_points(player) if self.party.race.over else 0

    def _rank(self, standing: Standing) -> str:
        return place_mark(standing, self.game, self.voice.strong)

    def _line(self, standing: Standing, name: str, gain: int, rank: str = "") -> str:
        points = self.voice.strong(number(standing.points))
        line = f"{rank or self._rank(standing)} {name} · {points}"
        return line + (f" (+{number(gain)})" if gain else "")

    def _names(self, players: Sequence[int]) -> str:
        return ", ".join(
            as_many_as_fit(map(self.voice.name, players), len(players), _ROOM_FOR_NAMES)
        )


class _TeamsView(FormatView[Teams]):
    def title(self) -> list[str]:
        return [_("teams")]

    def rules(self) -> list[str]:
        if self.game.begun:
            return [_("**Teams:** each scores its members' average.")]
        return [
            _("**Teams:** each scores its members' average. I even them out; tap one to switch.")
        ]

    def lobby(self, roster: Roster) -> list[str]:
        teams = self.format.teams(self.seating)
        room = _ROOM_FOR_TEAMS // len(teams)
        return [
            f"{self.voice.strong(team_name(team))} · {roster(self.seating.team(team), room)}"
            for team in teams
        ]

    def results(self, most: int) -> list[str]:
        gains = self.format.gains if self.party.race.over else {}
        teams = [
            self._line(s, self.voice.strong(team_name(s.player)), gains.get(s.player, 0))
            for s in self.party.table(self.seating)
        ]
        return teams + super().results(most + 1 - len(teams)) if self.standings else []

    def standing(self, standing: Standing) -> str:
        """Medals are for teams, so a player has only their team's mark."""
        player = standing.player
        return self._line(standing, self.voice.name(player), self._gain(player), self._mark(player))

    def place(self, standing: Standing) -> str:
        return f"{self._mark(standing.player)} {number(standing.points)}"

    def _mark(self, player: int) -> str:
        return team_name(self.seating[player].team).split()[0]

    def state(self) -> str:
        table = self.party.table(self.seating) if self.standings else []
        return " · ".join(f"{team_name(s.player).split()[0]} {number(s.points)}" for s in table)

    def own_state(self, player: int) -> list[str]:
        team = self.seating[player].team
        name, score = self.voice.strong(team_name(team)), self.format.scores.get(team, 0)
        return [_("Your team: {team}, with {points}.", team=name, points=points_text(score))]

    def champions(self, winners: Sequence[int]) -> str:
        teams = sorted({self.seating[player].team for player in winners})
        names = all_of(self.voice.strong(team_name(team)) for team in teams)
        return f"{names} ({self._names(winners)})"


class _KnockoutView(FormatView[Knockout]):
    def title(self) -> list[str]:
        return [_("knockout")]

    def rules(self) -> list[str]:
        return [_("**Knockout:** the slowest go out, and play on for a prize, until two are left.")]

    def lobby(self, roster: Roster) -> list[str]:
        players = _("**Players:** {players}", players=roster(self.seating.players, _ROOM_FOR_TEAMS))
        if len(self.seating.seats) > FINALISTS:
            return [players, self.state()]
        return [players, _("⚔️ With fewer than three, nobody goes out: the most points win.")]

    def results(self, most: int) -> list[str]:
        if self.game.outcome:
            return [*super().results(most), *self._tie_break()]
        ins = [s for s in self.standings if self.format.is_in(s.player)]
        gone = [
            p for p, at in self.format.out.items() if at == self.party.round and p in self.seating
        ]
        lines = first_few(map(self.standing, ins), len(ins), most - 1)
        if gone:
            lines.append(
                _("❌ Out, and playing on for a prize: {players}", players=self._names(gone))
            )
        return [*lines, self.state()]

    def standing(self, standing: Standing) -> str:
        """Those who are still in have the points of their heat, since those are what count."""
        player, name = standing.player, self.voice.name(standing.player)
        if not self.format.is_in(player):
            return f"{self._rank(standing)} {name} · {self._exit(player)}"
        in_heat = standing._replace(points=self.format.scores.get(player, 0))
        gain = self._gain(player) if self.format.played > 1 else 0
        return self._line(in_heat, name, gain, self._rank(standing))

    def _tie_break(self) -> list[str]:
        final = [s for s in self.standings if self.format.is_in(s.player)][:FINALISTS]
        is_level = len({self.format.scores.get(s.player, 0) for s in final}) == 1
        if not (is_level and len({s.rank for s in final}) > 1):
            return []
        if len({s.player in self.seating.active for s in final}) > 1:
            return [_("⚔️ They were level, so it goes to the one who stayed.")]
        return [_("⚔️ They were level, so all the party's points decide it.")]

    def _exit(self, player: int) -> str:
        if player in self.format.out:
            return _("out in round {n}", n=self.format.out[player])
        return _("came late")

    def place(self, standing: Standing) -> str:
        if not self.format.is_in(standing.player):
            return f"🎁 {number(self.format.consolation.get(standing.player, 0))}"
        return f"⚔️ {number(self._in_heat(standing.player))}"

    def _in_heat(self, player: int) -> int:
        return self.format.scores.get(player, 0) if self.format.played else 0

    def state(self) -> str:
        party, players = self.party, self.format.still_in(self.seating)
        scored = party.round - party.is_running
        if cut := self.format.next_cut(self.seating, party.rounds - scored):
            return ngettext(
                "⚔️ {n} of {total} goes out after round {round}.",
                "⚔️ {n} of {total} go out after round {round}.",
                cut[1],
                total=len(players),
                round=scored + cut[0],
            )
        return _("⚔️ The final: {players}", players=self._names(players)) if players[1:] else ""

    def own_place(self, player: int) -> str:
        rank = next((s.rank for s in self.standings if s.player == player), None)
        total = len(self.standings)
        return _("You're **#{rank}** of {total}.", rank=rank, total=total) if rank else ""

    def own_state(self, player: int) -> list[str]:
        if self.game.outcome:
            return []
        is_unscored = self.party.is_running and self.party.race.is_done(player)
        gain = self.party.round_points(player) * is_unscored
        if self.format.is_in(player):
            points = points_text(self._in_heat(player) + gain)
            return [_("⚔️ You're still in, with {points} in this heat.", points=points)]
        points = points_text(self.format.consolation.get(player, 0) + gain)
        prize = _("🎁 You're playing for the consolation prize, with {points}.", points=points)
        is_news = self.format.out.get(player) == self.party.round
        return [_("❌ **You're out.**"), prize] if is_news else [prize]

    def podium(self) -> list[Standing]:
        final = {p: self.format.scores.get(p, 0) for p in self.format.still_in(self.seating)}
        return [s._replace(points=final.get(s.player, 0)) for s in super().podium()]


_VIEWS: dict[type[Format], type[FormatView[Any]]] = {
    Points: FormatView,
    Teams: _TeamsView,
    Knockout: _KnockoutView,
}


def format_view(game: Game, voice: Voice) -> FormatView[Any]:
    return _VIEWS[type(cast(Party, game.contest).format)](game, voice)
