"""The party's view: its lobby, its rounds, the standings between them, and the podium."""

from functools import cached_property
from typing import Any

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.party.awards import Award
from wordbot.engine.party.category import CATEGORY
from wordbot.engine.party.difficulty import DIFFICULTY
from wordbot.engine.party.drawing import ROUNDS
from wordbot.engine.party.party import EMPTY_ROUNDS_TO_END, PODIUM, Party
from wordbot.engine.races.standings import Standing
from wordbot.engine.scores.totals import Totals
from wordbot.engine.wheel.race import WheelRace
from wordbot.i18n import _, ngettext
from wordbot.render.markdown import VOICE, bold, countdown, plain, small
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.announcements import announcement, round_title, task
from wordbot.render.races.awards import award_line, award_lines
from wordbot.render.races.formats import FormatView, format_view
from wordbot.render.races.pictures import podium
from wordbot.render.races.track import points_text
from wordbot.render.races.view import SimultaneousView, winners
from wordbot.render.ranking import Ranking
from wordbot.render.view import answer_sentence, shown_secrets
from wordbot.render.voice import Voice

_LISTED = 5


class _ByPartiesWon(Ranking):
    def highlights(self, totals: Totals) -> list[str]:
        return [_("Parties won: **{n}**", n=totals.wins)]


class PartyView(SimultaneousView[Party]):
    ranking = _ByPartiesWon()

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Short races that everyone plays at once. The last counts double."),
            _("Each round says how to play it. Solve sooner, and in fewer tries, to score more."),
            _("Come and go as you like: no round waits for anyone who has gone quiet."),
        ]

    @cached_property
    def format(self) -> FormatView[Any]:
        return format_view(self.game, Voice(self.names, bold))

    def lobby_rules(self) -> list[str]:
        """A format's own take the room of all but the first."""
        own = self.format.rules()
        return [self.rules()[0], *own] if own else self.rules()

    def progress(self) -> list[str]:
        party = self.contest
        if not self.game.begun:
            rounds = ngettext("{n} round", "{n} rounds", party.rounds)
            return [*self.format.title(), rounds, *self._choices()]
        if self.game.outcome:
            return [ngettext("after {n} round", "after {n} rounds", party.round - party.is_running)]
        double = [bold(_("double points"))] * party.counts_double
        return [_("round {n} of {total}", n=party.round, total=party.rounds), *double]

    def _choices(self) -> list[str]:
        """Its difficulty and its theme, if the starter chose them."""
        options, party = self.game.options, self.contest
        level = options[DIFFICULTY]
        rounds = (party.race, *party.upcoming) if options[CATEGORY] else ()
        theme = {plain(race.category) for race in rounds if isinstance(race, WheelRace)}
        return [*[DIFFICULTY.describe(level)] * (level != DIFFICULTY.default), *theme]

    def heading(self) -> str:
        if not self.game.begun or self.track.is_over:
            return super().heading()
        # The announcement says all there is to say of a round with no puzzle on the card.
        subject = [self.track.subject()] if self.track.puzzle_lines() else []
        return f"{' · '.join([super().heading(), *subject])}\n{announcement(self.contest.race)}"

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
        if self.game.begins_at:
            start = _("👉 It begins {when}.", when=countdown(self.game.begins_at))
        return [*(self.format.lobby(self.roster) or super().standings()), start, *self._shortened()]

    def _shortened(self) -> list[str]:
        if self.contest.rounds == self.game.options[ROUNDS]:
            return []
        return [small(_("The pack has no more rounds. `pack:none` plays the ordinary words."))]

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        leaders = [s for s in self.format.podium()[:PODIUM] if s.rank <= PODIUM]
        if not self.winners:
            return super().pictures()
        alt = _("A podium, with the points of the first three.")
        return [Picture("podium.png", podium(leaders, high_contrast=high_contrast), alt)]

    def results(self) -> list[str]:
        if self.game.outcome:
            awards = award_lines(self.awards(), self.names)
            return [*self.format.results(_LISTED), "", *awards]
        return [*super().answer_lines(), *self.format.results(_LISTED), *self._climber()]

    def answer_lines(self) -> list[str]:
        """Meanings on a private board would push the card, which has them, off a phone."""
        return [answer_sentence(self.game, VOICE)]

    def awards(self) -> list[Award]:
        outcome = self.game.outcome
        counts = outcome and not outcome.ending.is_cut_short
        return self.contest.awards(self.game.seating) if counts else []

    def standing(self, standing: Standing) -> str:
        return self.format.standing(standing)

    def result(self, standing: Standing) -> str:
        was_in_it = self.race.entry(standing.player).tries
        return super().result(standing) if was_in_it else self.standing(standing)

    def everyone(self) -> dict[int, str]:
        entries = super().everyone()
        if self.track.is_over or not (standings := self.format.standings):
            return entries
        # During a round, each player's progress goes beside their place in the party.
        places = {s.player: self.format.place(s) for s in standings}
        return {
            player: " · ".join(
                filter(None, [places.get(player), entries.get(player) or self.names(player)])
            )
            for player in places | entries
        }

    def own_lines(self, player: int, *, text_only: bool = True) -> list[str]:
        is_break = not (self.game.is_running or self.game.outcome)
        upcoming = self.contest.upcoming[:1] if is_break else ()
        state = self.format.own_state(player) if player in self.game.seating else []
        outcome = self.game.outcome
        is_new = self.game.is_running and not self.race.has_tried(player)
        return [
            *([f"🏁 {self.victory(outcome, VOICE)}"] if outcome and outcome.winners else []),
            *[announcement(self.contest.race)] * is_new,
            *super().own_lines(player, text_only=text_only),
            *state,
            *(award_line(award, self.names) for award in self.awards() if player in award.players),
            *(f"⏭️ {announcement(race)}" for race in upcoming),
        ]

    def own_place(self, player: int) -> str:
        place = self.format.own_place(player) or super().own_place(player)
        gain = self.contest.round_points(player)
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

    def due(self) -> str:
        party = self.contest
        if party.is_running:
            return "\n".join([super().due(), *self._so_far()])
        return "\n".join([self._next_round(), small(task(party.upcoming[0]))])

    def _next_round(self) -> str:
        party = self.contest
        when, game = self.game.turn_deadline, round_title(party.upcoming[0])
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
        answers = filter(None, (self.contest.last_answer, *self.contest.other_answers))
        last = ", ".join(self.game.spelt(answer.text).upper() for answer in answers)
        parts = [last and _("Last round: {answer}", answer=last), self.format.state()]
        return [small(" · ".join(filter(None, parts)))] if any(parts) else []

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.DRAWN:
            if any(tally.solves for tally in self.contest.tallies.values()):
                return _("Nobody wins, as a winner must have solved a round.")
            return _("Nobody solved a round.")
        if outcome.ending is Ending.STOPPED:
            return _("The party was stopped, so it has no winner.")
        return super().ending(outcome, voice)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        names = format_view(self.game, Voice(voice.listed or voice.name, voice.strong))
        who = names.champions(outcome.winners) or winners(outcome, voice)
        won = _("{player} won the party!", player=who)
        party = self.contest
        if not (party.upcoming or party.is_running):
            return won
        if party.empty_rounds == EMPTY_ROUNDS_TO_END or not self.game.seating.active_people:
            return " ".join([won, _("It ended early, as nobody was playing.")])
        return " ".join([won, _("It was stopped early, so the points so far decide it.")])

    def reveal(self, voice: Voice) -> str:
        if not self.game.begun:
            return ""
        if self.contest.secrets[1:]:
            return answer_sentence(self.game, voice)
        return _("The last answer was {answer}.", answer=shown_secrets(self.game, voice))
