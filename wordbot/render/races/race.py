"""The view of each race that is a game of its own."""

from dataclasses import dataclass

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.lingo import race as lingo
from wordbot.engine.lingo.classic import HARD
from wordbot.engine.options import Pace
from wordbot.engine.races.race import SOLVE_POINTS, Race
from wordbot.engine.races.revealing import HIDDEN_POINTS, LOCK_OUT
from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.totals import Totals
from wordbot.i18n import _, ngettext
from wordbot.i18n.messages import N_
from wordbot.render.markdown import bold
from wordbot.render.races.track import points_text
from wordbot.render.races.view import SimultaneousView, winners
from wordbot.render.ranking import Ranking
from wordbot.render.roster import as_many_as_fit
from wordbot.render.voice import Voice

_ROOM_FOR_RESULTS = 3000


@dataclass(frozen=True)
class _ByPoints(Ranking):
    best_race: str

    def basis(self) -> str:
        return _("Ranked by points.")

    def feat(self, entry: Entry) -> str:
        points = points_text(entry.score)
        return ngettext("{points} in {n} race", "{points} in {n} races", entry.games, points=points)

    def highlights(self, totals: Totals) -> list[str]:
        return [_(self.best_race, points=bold(points_text(totals.best_winnings)))]


class RaceView(SimultaneousView[Race]):
    def progress(self) -> list[str]:
        return list(filter(None, [self.track.subject()]))

    def standings(self) -> list[str]:
        is_lobby = not (self.game.begun or self.game.outcome)
        return [*super().standings(), *[_("👉 Tap Begin when everyone is in.")] * is_lobby]

    def results(self) -> list[str]:
        entries = self.everyone()
        return as_many_as_fit(entries.values(), len(entries), _ROOM_FOR_RESULTS)

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.OUT_OF_TRIES:
            return _("Nobody solved it.")
        return super().ending(outcome, voice)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        points = points_text(self.contest.points(outcome.winners[0]))
        return _("{player} won, with {points}!", player=winners(outcome, voice), points=points)


class LingoRaceView(RaceView):
    ranking = _ByPoints(N_("Best Lingo race: {points}"))

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _(
                "Everyone guesses the same word at once, in private, with {attempts} attempts.",
                attempts=lingo.ATTEMPTS,
            ),
            _(
                "Solving scores {solve}, plus {spare} for each attempt to spare. Otherwise, "
                "letters in place score up to {placed}.",
                solve=SOLVE_POINTS,
                spare=lingo.SPARE_ATTEMPT_POINTS,
                placed=lingo.PLACED_POINTS,
            ),
            _("You have three minutes, and speed adds up to {speed}.", speed=lingo.SPEED_POINTS),
        ]

    def lobby_rules(self) -> list[str]:
        if self.game.options.pace is Pace.LIVE:
            return self.rules()
        return [*self.rules()[:-1], _("It ends in 12 hours, or once all who have joined are done.")]

    def notes(self) -> list[str]:
        return [_("hard mode")] * self.game.options[HARD] + super().notes()


class BoardsRaceView(LingoRaceView):
    ranking = _ByPoints(N_("Best race on several boards: {points}"))

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Find two or four words at once. Each guess is played on every unsolved board."),
            _(
                "Everyone plays at once, in private, with {spare} more attempts than boards.",
                spare=lingo.SPARE_ATTEMPTS,
            ),
            _(
                "Solving all scores {solve}, plus {spare} for each attempt to spare. Otherwise, "
                "letters in place score up to {placed}.",
                placed=lingo.PLACED_POINTS,
                solve=SOLVE_POINTS,
                spare=lingo.SPARE_ATTEMPT_POINTS,
            ),
            _(
                "You have four minutes for two boards or six for four. Speed adds up to {speed}.",
                speed=lingo.SPEED_POINTS,
            ),
        ]


class WheelRaceView(RaceView):
    ranking = _ByPoints(N_("Best Wheel race: {points}"))

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Letters turn over by themselves for a minute. Anyone can solve, at any time."),
            *_rules_of_solving(),
        ]

    def progress(self) -> list[str]:
        return super().progress() if self.game.begun else []


class PuzzleWordView(RaceView):
    ranking = _ByPoints(N_("Best puzzle word: {points}"))

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _(
                "Unscramble a long word. Its letters move into place for a minute, and anyone "
                "can solve it."
            ),
            *_rules_of_solving(),
        ]


def _rules_of_solving() -> list[str]:
    return [
        _(
            "Everyone who solves scores {solve}, plus up to {hidden} for tiles still hidden.",
            solve=SOLVE_POINTS,
            hidden=HIDDEN_POINTS,
        ),
        _(
            "Answers are private. A wrong one locks you out for {seconds} seconds.",
            seconds=LOCK_OUT.seconds,
        ),
    ]
