"""The party's view: its lobby, its rounds, the standings between them, and the podium."""

from datetime import timedelta

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.party.party import EMPTY_ROUNDS_TO_END, Party
from wordbot.engine.party.rules import ROUNDS
from wordbot.engine.party.tally import Award, Feat
from wordbot.engine.races.race import Race, Standing
from wordbot.engine.scores.totals import Totals
from wordbot.i18n import _, all_of, ngettext, number
from wordbot.render.markdown import bold, countdown, small
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.pictures import podium
from wordbot.render.races.track import points_text, stopwatch
from wordbot.render.races.view import TRACKS, SimultaneousView, winners
from wordbot.render.ranking import Ranking
from wordbot.render.roster import first_few
from wordbot.render.view import shown_secrets
from wordbot.render.voice import Voice

_LISTED_IN_A_BREAK = 5
_LISTED_AT_THE_END = 10
_PODIUM = 3


class _ByPartiesWon(Ranking):
    def highlights(self, totals: Totals) -> list[str]:
        return [_("Parties won: **{n}**", n=totals.wins)]


class PartyView(SimultaneousView[Party]):
    ranking = _ByPartiesWon()

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Short races that everyone plays at once. The last counts double."),
            _("**Lingo:** find the word on your own board. Fewer and faster guesses score more."),
            _("**Wheel:** letters turn over by themselves. The sooner you solve, the better."),
            _("Come and go as you like: no round waits for anyone who has gone quiet."),
        ]

    def progress(self) -> list[str]:
        party = self.contest
        if not self.game.begun:
            return [ngettext("{n} round", "{n} rounds", party.rounds)]
        if self.game.outcome:
            return [ngettext("after {n} round", "after {n} rounds", party.round - party.is_running)]
        double = [bold(_("double points"))] * party.counts_double
        return [_("round {n} of {total}", n=party.round, total=party.rounds), *double]

    def heading(self) -> str:
        if not self.game.begun or self.track.is_over:
            return super().heading()
        return f"{super().heading()}\n{bold(_title(self.race))} · {self.track.subject()}"

    def standings(self) -> list[str]:
        """In the lobby."""
        if self.game.outcome:
            return []
        when = self.game.turn_deadline
        start = (
            _("👉 It begins {when}, or when a player taps Begin.", when=countdown(when))
            if when
            else _("👉 It begins a minute after a second person joins, or when you tap Begin.")
        )
        return [*super().standings(), start, *self._shortened()]

    def _shortened(self) -> list[str]:
        if self.contest.rounds == self.game.options[ROUNDS]:
            return []
        return [small(_("The pack has no more rounds. `pack:none` plays the ordinary words."))]

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        leaders = [s for s in self._standings[:_PODIUM] if s.points]
        if not self.winners:
            return super().pictures()
        alt = _("A podium, with the points of the first three.")
        return [Picture("podium.png", podium(leaders, high_contrast=high_contrast), alt)]

    @property
    def _standings(self) -> list[Standing]:
        return self.contest.standings(self.game.seating)

    def results(self) -> list[str]:
        standings, is_final = self._standings, self.game.outcome is not None
        most = _LISTED_AT_THE_END if is_final else _LISTED_IN_A_BREAK
        lines = first_few(map(self.standing, standings), len(standings), most)
        if is_final:
            return [*lines, "", *map(self._award, self.contest.awards(self.game.seating))]
        return [*self.answer_lines(), *lines, *self._climber()]

    def standing(self, standing: Standing) -> str:
        gain = self.contest.round_points(standing.player) if self.race.over else 0
        return super().standing(standing) + (f" (+{number(gain)})" if gain else "")

    def result(self, standing: Standing) -> str:
        was_in_it = self.race.entry(standing.player).tries
        return super().result(standing) if was_in_it else self.standing(standing)

    def everyone(self) -> dict[int, str]:
        entries = super().everyone()
        if self.track.is_over or not (standings := self._standings):
            return entries
        # During a round, each player's progress goes beside their place in the party.
        places = {s.player: f"{bold(f'#{s.rank}')} · {number(s.points)}" for s in standings}
        return {
            player: " · ".join(
                filter(None, [places.get(player), entries.get(player) or self.names(player)])
            )
            for player in places | entries
        }

    def own_lines(self, player: int, *, text_only: bool = True) -> list[str]:
        is_break = not (self.game.is_running or self.game.outcome)
        next_game = [_("Next up: {game}.", game=_title(r)) for r in self.contest.upcoming[:1]]
        return super().own_lines(player, text_only=text_only) + next_game * is_break

    def own_place(self, player: int) -> str:
        place, gain = super().own_place(player), self.contest.round_points(player)
        if not (gain and self.race.over):
            return place
        return " ".join([_("That round earned you {points}.", points=points_text(gain)), place])

    def _climber(self) -> list[str]:
        if (player := self.contest.climber(self.game.seating)) is None:
            return []
        return [
            ngettext(
                "📈 Biggest climber: {player}, up {n} place",
                "📈 Biggest climber: {player}, up {n} places",
                self.contest.climbs[player],
                player=self.names(player),
            )
        ]

    def _award(self, award: Award) -> str:
        players, count = all_of(map(self.names, award.players)), int(award.figure)
        match award.feat:
            case Feat.FASTEST_SOLVE:
                time = stopwatch(timedelta(seconds=award.figure))
                return _("⚡ Fastest solve: {players}, {time}", players=players, time=time)
            case Feat.FEWEST_GUESSES:
                return ngettext(
                    "🎯 Sharpest Lingo: {players}, {n} guess",
                    "🎯 Sharpest Lingo: {players}, {n} guesses",
                    count,
                    players=players,
                )
            case Feat.MOST_SOLVES:
                return _("🧠 Most solved: {players}, {n}", players=players, n=count)
            case Feat.BIGGEST_CLIMB:
                return ngettext(
                    "📈 Best comeback: {players}, up {n} place",
                    "📈 Best comeback: {players}, up {n} places",
                    count,
                    players=players,
                )

    def due(self) -> str:
        party = self.contest
        if party.is_running:
            return "\n".join([super().due(), *self._so_far()])
        when, game = self.game.turn_deadline, _title(party.upcoming[0])
        if when is None:
            return _("⏸️ Tap Join to go on to the next round.")
        if party.empty_rounds == EMPTY_ROUNDS_TO_END - 1:
            return _(
                "⏭️ {game} starts {when}. If nobody plays that either, the party ends.",
                game=game,
                when=countdown(when),
            )
        if len(party.upcoming) == 1:
            return _(
                "⏭️ The last round, {game} for **double points**, starts {when}.",
                game=game,
                when=countdown(when),
            )
        return _("⏭️ {game} starts {when}.", game=game, when=countdown(when))

    def _so_far(self) -> list[str]:
        """For anyone who missed the break."""
        if (answer := self.contest.last_answer) is None:
            return []
        parts = [_("Last round: {answer}", answer=self.game.spelt(answer.text).upper())]
        if leader := next((s for s in self._standings if s.points), None):
            name, points = self.names(leader.player), number(leader.points)
            parts.append(_("{player} leads with {points}", player=name, points=points))
        return [small(" · ".join(parts))]

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.DRAWN:
            return _("Nobody solved a round.")
        if outcome.ending is Ending.STOPPED:
            return _("The party was stopped, so it has no winner.")
        return super().ending(outcome, voice)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        won = _("{player} won the party!", player=winners(outcome, voice))
        party = self.contest
        if not (party.upcoming or party.is_running):
            return won
        if party.empty_rounds == EMPTY_ROUNDS_TO_END or not self.game.seating.active_people:
            return " ".join([won, _("It ended early, as nobody was playing.")])
        return " ".join([won, _("It was stopped early, so the points so far decide it.")])

    def reveal(self, voice: Voice) -> str:
        answer = shown_secrets(self.game, voice)
        return _("The last answer was {answer}.", answer=answer) if self.game.begun else ""


def _title(race: Race) -> str:
    return str(TRACKS[type(race)].title)
