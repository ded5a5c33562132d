"""One race in words and pictures, whether it is a game of its own or a party's round."""

from abc import ABC, abstractmethod
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from wordbot.engine.game import Game
from wordbot.engine.races.race import Race
from wordbot.i18n import Message, _, ngettext
from wordbot.render.markdown import bold, countdown
from wordbot.render.names import Names
from wordbot.render.pictures.picture import Picture

R = TypeVar("R", bound=Race)


class Track(ABC, Generic[R]):
    """Until the race is over, only the methods named `own_…` may use what a player typed."""

    title: Message
    """What a party calls a round of it."""

    def __init__(self, game: Game, race: R, names: Names) -> None:
        self.game = game
        self.race = race
        self.names = names
        self.high_contrast = False
        self.is_watched = False
        """Whether its `own_…` methods are for another reader, and so must not say "you"."""

    @abstractmethod
    def subject(self) -> str:
        """A few words for the heading, on what is to be found."""

    def picture(self) -> Picture | None:
        return None

    def puzzle_lines(self) -> list[str]:
        """What that picture shows, while the race is being run."""
        return []

    @abstractmethod
    def progress_lines(self) -> list[str]:
        """The card's account of a race that is being run, which fits a phone however many play."""

    @abstractmethod
    def progress(self, player: int) -> str:
        """How far they have got, with their name."""

    @abstractmethod
    def feat(self, player: int) -> str:
        """What they did, to follow their name and points once it is over."""

    @abstractmethod
    def invitation(self, multiplier: int) -> str: ...

    @abstractmethod
    def own_lines(self, player: int, *, text_only: bool) -> list[str]: ...

    def own_picture(self, player: int) -> Picture | None:
        return None

    @property
    def is_over(self) -> bool:
        return self.race.over or self.game.outcome is not None

    @property
    def field(self) -> list[int]:
        """Those in this race, in the order of their seats."""
        seats, entry = self.game.seating.seats, self.race.entry
        return [seat.player for seat in seats if not seat.benched or entry(seat.player).has_played]

    @property
    def solvers(self) -> list[int]:
        """Soonest first."""
        return sorted(filter(self.has_solved, self.field), key=lambda p: self.race.entries[p].at)

    @property
    def runners(self) -> list[int]:
        """The solvers, and then the nearest."""
        others = (player for player in self.field if not self.has_solved(player))
        return self.solvers + sorted(others, key=self.nearness, reverse=True)

    def nearness(self, player: int) -> int:
        """As far as the card shows it."""
        return 0

    def has_solved(self, player: int) -> bool:
        return self.race.entry(player).solved

    def when(self, moment: timedelta) -> datetime | None:
        """A time in the race, by the wall clock. None while its clock is stopped."""
        started = self.game.clock_started
        return started and started + moment - self.race.elapsed

    def time_left(self) -> str:
        ends_at = self.race.ends_at(self.game.seating)
        if ends_at <= self.race.elapsed:
            return _("The computers are finishing.")
        if (when := self.when(ends_at)) is None:
            return _("The clock is stopped until someone plays.")
        if ends_at == self.race.length:
            return _("Time's up {when}.", when=countdown(when))
        if self.race.called_at is not None:
            return _("**Last call!** Unless someone taps, it ends {when}.", when=countdown(when))
        return _("If everyone goes quiet, it ends {when}.", when=countdown(when))

    def own_time_left(self) -> list[str]:
        """A private board is redrawn for a last call, but not as others play."""
        race = self.race
        if race.called_at is not None:
            return [self.time_left()]
        if (when := self.when(race.length)) is None:
            return []
        return [_("Time's up {when}.", when=countdown(when))]

    def own_solve(self, player: int, points: int) -> str:
        return _(
            "✅ **Solved**, for {points}. You're finisher #{place}.",
            points=bold(points_text(points)),
            place=self.solvers.index(player) + 1,
        )


def points_text(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def stopwatch(span: timedelta) -> str:
    minutes, seconds = divmod(round(span.total_seconds()), 60)
    return f"{minutes}:{seconds:02}"
