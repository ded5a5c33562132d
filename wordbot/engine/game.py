"""A game at one moment: its contest, its seats and its clocks."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from wordbot.engine.actions import Move
from wordbot.engine.contest import Contest, Outcome
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event
from wordbot.engine.options import BOTS, PACK, Options, Pace, Rules, Turns
from wordbot.engine.prompt import Prompt
from wordbot.engine.registry import definition_of, definitions
from wordbot.engine.seating import Seating, is_computer

SLOW_TURN = timedelta(hours=12)
IDLE_LIMITS = {Pace.LIVE: timedelta(days=1), Pace.SLOW: timedelta(weeks=1)}

COMPUTER_PAUSE = timedelta(seconds=1.5)


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


@dataclass(frozen=True)
class Game:
    options: Options
    starter: int
    contest: Contest
    seating: Seating
    idle_deadline: datetime
    picker: int | None = None
    unlisted: bool = False
    """The picked word is not in the dictionary, so it could be any text."""
    begun: bool = False
    outcome: Outcome | None = None
    assisted: bool = False
    turn_deadline: datetime | None = None
    """When a person's turn runs out, or a computer makes its move."""
    moves: int = 0
    """Counts moves and time-outs, so that a repeated tap can be told from a new one."""
    handovers: int = 0
    """Counts the times that the turn has passed to a person who should be notified."""
    handed_to: int | None = field(default=None, kw_only=True)
    """Who the last of those was, for as long as they keep the turn."""
    earlier: tuple[Event, ...] = ()
    latest: tuple[Event, ...] = ()
    """What the last action brought about. `earlier` has a few events from before it."""
    chosen: Options | None = None
    """What the starter chose, if these rules ignore some of it. Other rules may take it up."""

    @property
    def definition(self) -> Definition[Any]:
        return definition_of(self.options)

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        if not self.begun:
            return Phase.LOBBY
        everyone_benched = self.seating.people and not self.seating.active_people
        return Phase.PAUSED if everyone_benched else Phase.PLAYING

    @property
    def current(self) -> int | None:
        """Whose turn it is, while the game is being played."""
        return self.seating.current if self.phase is Phase.PLAYING else None

    @property
    def is_told_turn(self) -> bool:
        """Whether the turn in hand is one that its player needed telling of."""
        return self.current is not None and self.current == self.handed_to

    @property
    def computer_to_move(self) -> bool:
        return self.current is not None and is_computer(self.current)

    @property
    def due(self) -> datetime | None:
        """When the game next needs attention if nobody acts."""
        if self.outcome:
            return None
        return min(self.turn_deadline or self.idle_deadline, self.idle_deadline)

    @property
    def turn_length(self) -> timedelta | None:
        if self.current is None:
            return None
        if self.computer_to_move:
            pauses = self.definition.longer_pauses
            longer = [pauses[event.what] for event in self.latest if event.what in pauses]
            return timedelta(seconds=max(longer)) if longer else COMPUTER_PAUSE
        if self.contest.time_limit:
            return self.contest.time_limit
        if self.options.turn_order is not Turns.ROTATE:
            return None
        # A lone active player has no clock, unless others are benched and they too have missed a
        # turn. They are then benched in their turn, so that a deserted game pauses.
        is_missing_turns = len(self.seating.people) > 1 and self.seating[self.current].missed > 0
        if len(self.seating.active_people) < 2 and not is_missing_turns:
            return None
        slow = self.options.pace is Pace.SLOW
        return SLOW_TURN if slow else timedelta(seconds=self.options.turn_seconds)

    @property
    def can_be_analysed(self) -> bool:
        return bool(self.outcome) and self.definition.can_be_analysed(self.contest)

    @property
    def rules_on_offer(self) -> list[Rules]:
        """What the lobby can switch between: rules that seat players as these do."""
        if self.phase is not Phase.LOBBY or self.picker:  # a picked secret suits one set of rules
            return []
        family, teams = definitions(self.options.kind, self.options.mode), self.definition.teams
        rules = [
            other.rules
            for other in family
            if other.has_lobby and other.teams == teams and self._could_move_to(other)
        ]
        return rules if len(rules) > 1 else []

    def _could_move_to(self, other: Definition[Any]) -> bool:
        declared, pack = other.defaults.declared, (self.chosen or self.options).pack
        # A new secret is dealt from the same words as the last.
        same_words = (pack if PACK.name in declared else None) == self.options.pack
        return same_words and (BOTS.name in declared or not self.seating.computers)

    def options_under(self, rules: Rules) -> Options:
        """What the starter chose, but for the rules."""
        return replace(self.chosen or self.options, rules=rules)

    def legal_moves(self, player: int) -> set[type[Move]]:
        return self.definition.legal_moves(self.contest, player)

    def prompt(self) -> Prompt:
        """What a computer is told when it has the turn."""
        player = self.current
        assert player is not None
        skill = self.seating[player].skill or self.options.skill
        return self.definition.prompt(self.contest, self.seating, player, skill)

    def may_stop(self, player: int, *, moderator: bool, replacing: bool = False) -> bool:
        return moderator or player == self.starter or (replacing and self.phase is Phase.PAUSED)
