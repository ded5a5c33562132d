"""A game as it is stored: its id, its place, its version, and what has been shown of it."""

from dataclasses import dataclass, field
from datetime import datetime

from wordbot.engine.game import Game
from wordbot.runtime.places import Place


@dataclass(frozen=True)
class Shown:
    """What a front end last reported of a game's shared board."""

    version: int = -1
    deadline: datetime | None = None
    """The end of the turn that the board shows."""
    reachable_until: datetime | None = None
    """Where the bot is a guest, when it will no longer be able to change the board unasked."""


@dataclass(frozen=True)
class Stored:
    """A game's state, in the form that `states.py` gives it."""

    text: str = field(default="", repr=False)
    room: int = 0
    """How many more characters of patches it can take."""
    patch: str = field(default="", repr=False)
    """The end of `text`, if that is all that the move which made it has to write."""

    @property
    def has_patches(self) -> bool:
        return "\n" in self.text


@dataclass(frozen=True)
class Record:
    id: int
    place: Place
    version: int
    game: Game
    shown: Shown = Shown()
    stored: Stored = field(default=Stored(), compare=False)

    @property
    def turn_was_shown(self) -> bool:
        """Whether whoever has the turn could have seen that they do."""
        is_current = self.shown.version == self.version or self.runs_unseen
        return is_current or not self.place.channel_id or self.game.is_shown_by(self.shown.deadline)

    @property
    def runs_unseen(self) -> bool:
        """A guest's slow race: once its card has given the time that it ends, it keeps to that."""
        has_fixed_end = self.game.flow.has_fixed_end(self.game)
        return self.place.is_guest and has_fixed_end and self.shown.deadline is not None

    def has_route(self, now: datetime) -> bool:
        """Whether the bot can reach the shared board, if there is one, without being asked."""
        if not (self.place.is_guest and self.place.channel_id):
            return True
        return self.shown.reachable_until is not None and self.shown.reachable_until > now
