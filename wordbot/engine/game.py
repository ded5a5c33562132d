"""A game at one moment: its contest, its seats and its clocks."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from wordbot.engine.actions import Action, Guess, Hint, Move, Solve
from wordbot.engine.contest import Contest, Outcome
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event
from wordbot.engine.options import BOTS, PACK, Options, Pace, Rules, Turns
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.simultaneous import Simultaneous
from wordbot.engine.registry import definition_of, definitions
from wordbot.engine.seats.forgotten import Forgotten
from wordbot.engine.seats.seating import Seat, Seating, is_computer
from wordbot.engine.seats.series import Series
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon

SLOW_TURN = timedelta(hours=12)
IDLE_LIMITS = {Pace.LIVE: timedelta(days=1), Pace.SLOW: timedelta(weeks=1)}
DESERTED_AFTER = timedelta(minutes=5)

COMPUTER_PAUSE = timedelta(seconds=1.5)
INTERLUDE = timedelta(seconds=5)
SEATS_FOR_TURNS = 6
"""With more, players mostly wait."""
_CARD_LAG = timedelta(seconds=10)
"""How far a race's card may be behind the race, and still count as showing it."""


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
    movers: tuple[int, ...] = field(default=(), kw_only=True)
    """The people who have made a move, whether or not they are still seated."""
    past_seats: tuple[Seat, ...] = field(default=(), kw_only=True)
    """Every seat there has been, in order, as of the last time that someone left during play."""
    just_hinted: bool = field(default=False, kw_only=True)
    """Whether the last move was a hint."""
    keeps_secret: bool = field(default=False, kw_only=True)
    """Someone else stopped a picker's game before play, so its secret can be used again."""
    pack_name: str | None = field(default=None, kw_only=True)
    """What its pack was called at the start. A board must outlast the pack."""
    series: Series = field(default_factory=Series, kw_only=True)
    """The score of the games that this table played just before."""
    interlude_ends: datetime | None = field(default=None, kw_only=True)
    """Until then, or the next move, the board shows the puzzle that has just ended."""
    spellings: tuple[tuple[str, str], ...] = field(default=(), kw_only=True, repr=False)
    """Each secret so far, as tiles and as written. A board must outlast its pack."""
    forgotten: tuple[Forgotten, ...] = field(default=(), kw_only=True, repr=False)
    """Who picked or played the secret in hand, and has since asked to be forgotten."""

    def spelt(self, tiles: str) -> str:
        """One of its secrets in its true spelling."""
        return self.language.written(dict(self.spellings).get(tiles, tiles))

    def noting_spelling(self, tiles: str, lexicon: Lexicon, typed: str = "") -> "Game":
        """With that secret's spelling: as its picker `typed` it, or else as its list has it."""
        if lexicon.language.folder is None or tiles in dict(self.spellings):
            return self
        spelling = typed or lexicon.spellings.get(tiles) or tiles
        return replace(self, spellings=(*self.spellings, (tiles, spelling)))

    @property
    def definition(self) -> Definition[Any]:
        return definition_of(self.options)

    @property
    def simultaneous(self) -> Simultaneous | None:
        """The contest, if it is one that everyone plays at once."""
        return self.contest if isinstance(self.contest, Simultaneous) else None

    @property
    def is_racing(self) -> bool:
        """Whether a race is being run, by itself or as a party's round."""
        is_on = self.phase is Phase.PLAYING
        return is_on and self.simultaneous is not None and self.simultaneous.is_running

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        if not self.begun:
            return Phase.LOBBY
        everyone_benched = self.seating.people and not self.seating.active_people
        return Phase.PAUSED if everyone_benched and not self.simultaneous else Phase.PLAYING

    @property
    def current(self) -> int | None:
        """Whose turn it is, while the game is being played."""
        return self.seating.current if self.phase is Phase.PLAYING else None

    @property
    def is_told_turn(self) -> bool:
        return bool(self.called)

    @property
    def called(self) -> list[int]:
        """Who needed telling that they can play, for as long as that is still the news."""
        if self.simultaneous:
            has_just_begun = self.is_racing and self.contest.number == 1
            return self.seating.active_people if self.handovers and has_just_begun else []
        return [self.current] if self.current is not None and self.current == self.handed_to else []

    @property
    def computer_to_move(self) -> bool:
        return self.current is not None and is_computer(self.current)

    @property
    def due(self) -> datetime | None:
        """When the game next needs attention if nobody acts."""
        if self.outcome:
            return None
        return min(filter(None, (self.interlude_ends, self.turn_deadline, self.idle_deadline)))

    @property
    def turn(self) -> object:
        """What a clock or a computer acts on. In a race, other players' moves do not change it."""
        if self.simultaneous and self.computer_to_move:
            return self.contest.number, self.current
        return self.moves, self.due

    @property
    def clock_started(self) -> datetime | None:
        length = self.turn_length
        return self.turn_deadline - length if self.turn_deadline and length else None

    def is_shown_by(self, deadline: datetime | None) -> bool:
        """Whether an older board, which gave that deadline, does for the turn in hand."""
        if self.simultaneous and self.begun and deadline and self.turn_deadline:
            return self.turn_deadline - deadline <= _CARD_LAG
        return deadline == self.turn_deadline

    @property
    def turn_length(self) -> timedelta | None:
        if self.phase is Phase.LOBBY:
            return self.definition.begins_after if len(self.seating.people) > 1 else None
        if self.simultaneous and not self.outcome:
            return self.simultaneous.wait(self.seating)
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
        return self.shows_secret and self.definition.can_be_analysed(self.contest)

    @property
    def shows_secret(self) -> bool:
        return self.outcome is not None and not self.keeps_secret

    def has_had_a_go(self, player: int) -> bool:
        """Whether coming back as a stranger would be an advantage at the secret in hand."""
        if player == self.picker and self.contest.number == 1:
            return True
        return self.simultaneous.has_tried(player) if self.simultaneous else player in self.movers

    def must_sit_out(self, player: int) -> bool:
        return any(mark.matches(player) for mark in self.forgotten)

    @property
    def is_unplayed_pick(self) -> bool:
        """A person picked the secret for other people, and none of them has moved."""
        return self.picker is not None and not (self.definition.computer_only or self.movers)

    @property
    def decided(self) -> Outcome | None:
        return self.definition.decided(self.contest)

    @property
    def series_so_far(self) -> Series:
        """With this game too, once it has been played to an end."""
        if self.outcome is None or self.outcome.ending.is_cut_short:
            return self.series
        winners = self.outcome.winners
        teams = {seat.team for seat in self.seating.seats if seat.player in winners}
        return self.series.with_game(winners, teams if self.definition.teams > 1 else ())

    def said_in(self, action: Action) -> str:
        """What the rules made of the text of the action that has just been played."""
        if self.simultaneous and isinstance(action, Guess | Solve):
            return self.simultaneous.last_try(action.player)
        return next((e.text for e in self.latest if e.text and e.player == action.player), "")

    def past_seat(self, player: int) -> Seat | None:
        return next((seat for seat in self.past_seats if seat.player == player), None)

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

    @property
    def suggested_race(self) -> Definition[Any] | None:
        """At a table too large for taking turns, the rules under which all would play at once."""
        takes_turns = not self.simultaneous and self.options.turn_order is Turns.ROTATE
        if not takes_turns or len(self.seating.seats) <= SEATS_FOR_TURNS:
            return None
        family = definitions(self.options.kind, self.options.mode)
        return next((other for other in family if issubclass(other.contest, Simultaneous)), None)

    def _could_move_to(self, other: Definition[Any]) -> bool:
        declared, pack = other.defaults.declared, (self.chosen or self.options).pack
        # A new secret is dealt from the same words as the last.
        same_words = (pack if PACK.name in declared else None) == self.options.pack
        return same_words and (BOTS.name in declared or not self.seating.computers)

    def options_under(self, rules: Rules) -> Options:
        """What the starter chose, but for the rules."""
        return replace(self.chosen or self.options, rules=rules)

    def legal_moves(self, player: int) -> set[type[Move]]:
        moves = self.definition.legal_moves(self.contest, player)
        return moves - {Hint} if self.hint_must_wait else moves

    @property
    def offers_meaning(self) -> bool:
        if not self.language.has_meanings:
            return False
        return self.definition.offers_meaning(self.contest) and not self.hint_must_wait

    @property
    def language(self) -> Language:
        return language_named(self.options.language)

    @property
    def hint_passes_turn(self) -> bool:
        return len(self.seating.active) > 1 and self.options.turn_order is Turns.ROTATE

    @property
    def hint_must_wait(self) -> bool:
        """Against others, but with no turn to lose, a guess must come between two hints."""
        has_others = self.picker is not None or len(self.seating.seats) > 1
        return self.just_hinted and has_others and not self.hint_passes_turn

    def prompt(self) -> Prompt:
        """What a computer is told when it has the turn."""
        player = self.current
        assert player is not None
        skill = self.seating[player].skill or self.options.skill
        return self.definition.prompt(self.contest, self.seating, player, skill)

    @property
    def deserted_at(self) -> datetime | None:
        """When anyone may replace it if nobody acts. None while a clock keeps it moving."""
        if self.turn_length:
            return None
        last_action = self.idle_deadline - IDLE_LIMITS[self.options.pace]
        is_slow_group = self.options.pace is Pace.SLOW and len(self.seating.active_people) > 1
        return last_action + (SLOW_TURN if is_slow_group else DESERTED_AFTER)

    def is_deserted(self, now: datetime) -> bool:
        return self.phase is Phase.PAUSED or bool(self.deserted_at and self.deserted_at <= now)

    def may_stop(
        self, player: int, *, moderator: bool, replacing: bool = False, now: datetime | None = None
    ) -> bool:
        deserted = self.is_deserted(now) if now else self.phase is Phase.PAUSED
        return moderator or player == self.starter or (replacing and deserted)
