"""A game at one moment: its contest, its seats, its clocks, and the flow that moves them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any, ClassVar

from wordbot.engine.actions import Action, Hint, Move, RaceAction, SeatAction, Stop, Tick
from wordbot.engine.contest import Contest, Context, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event
from wordbot.engine.options import BOTS, PACK, Options, Pace, Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import definition_of, definitions
from wordbot.engine.seats.forgotten import Forgotten
from wordbot.engine.seats.seating import Seat, Seating, is_computer
from wordbot.engine.seats.series import Series
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_filter import MASK, mask

SLOW_TURN = timedelta(hours=12)
IDLE_LIMITS = {Pace.LIVE: timedelta(days=1), Pace.SLOW: timedelta(weeks=1)}
_FOR_EVER = timedelta(days=36_500)
DESERTED_AFTER = timedelta(minutes=5)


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
    flow: "Flow"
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
    """Counts the times that people have been `called`, so that each is notified once."""
    earlier: tuple[Event, ...] = ()
    latest: tuple[Event, ...] = ()
    """What the last action brought about. `earlier` has a few events from before it."""
    chosen: Options | None = None
    """What the starter chose, if these rules ignore some of it. Other rules may take it up."""
    movers: tuple[int, ...] = ()
    """The people who have made a move, whether or not they are still seated."""
    past_seats: tuple[Seat, ...] = ()
    """Every seat there has been, in order, as of the last time that someone left during play."""
    keeps_secret: bool = False
    """Someone else stopped a picker's game before play, so its secret can be used again."""
    pack_name: str | None = None
    """What its pack was called at the start. A board must outlast the pack."""
    series: Series = field(default_factory=Series)
    """The score of the games that this table played just before."""
    spellings: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """Each secret so far, as tiles and as written. A board must outlast its pack."""
    forgotten: tuple[Forgotten, ...] = field(default=(), repr=False)
    """Who picked or played the secret in hand, and has since asked to be forgotten."""
    kicked: tuple[Forgotten, ...] = field(default=(), repr=False)
    """Whom a moderator has removed. It holds no ids, so being forgotten is no way back in."""
    masked: tuple[str, ...] = field(default=(), repr=False)
    """What its place's filter keeps out of view: private tries, and words of a secret's meaning."""
    hides_category: bool = False
    """A moderator has removed the picker, so what they wrote is out of view too."""
    begins_at: datetime | None = None
    """Only a scheduled game has one. Nobody started it, and its lobby waits to be begun."""

    def shown(self, text: str) -> str:
        """A try or a meaning, as anyone may see it."""
        return mask(text) if text in self.masked else mask(text, self.masked.__contains__)

    def shown_category(self, category: str) -> str:
        """The picker's, as anyone may see it."""
        return MASK * 5 if self.hides_category else category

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
    def phase(self) -> Phase:
        if self._is_in_play:
            return Phase.PLAYING
        if self.outcome:
            return Phase.OVER
        return Phase.PAUSED if self.begun else Phase.LOBBY

    @property
    def _is_in_play(self) -> bool:
        return self.begun and not self.outcome and not self.flow.is_paused(self)

    @property
    def is_running(self) -> bool:
        """Whether a secret is being guessed now."""
        return self._is_in_play and self.contest.is_running

    @property
    def current(self) -> int | None:
        """Whose turn it is, while the game is being played."""
        return self.seating.current if self._is_in_play else None

    @property
    def is_told_turn(self) -> bool:
        return bool(self.called)

    @property
    def called(self) -> list[int]:
        """Who needed telling that they can play, for as long as that is still the news."""
        return self.flow.called(self)

    @property
    def computer_to_move(self) -> bool:
        return self.current is not None and is_computer(self.current)

    @property
    def due(self) -> datetime | None:
        """When the game next needs attention if nobody acts."""
        if self.outcome or self.flow.is_set_aside:
            return None
        ends = self.flow.interlude_ends
        return min(filter(None, (ends, self.turn_deadline, self.idle_deadline)))

    @property
    def idle_limit(self) -> timedelta:
        return _FOR_EVER if self.flow.waits_for_ever else IDLE_LIMITS[self.options.pace]

    def is_playing(self, player: int) -> bool:
        """Whether they have a seat, or need none."""
        return player in self.seating or not self.flow.has_seats

    def without_interlude(self) -> "Game":
        return replace(self, flow=self.flow.without_interlude())

    @property
    def turn(self) -> object:
        """Changes when a clock or a computer that was about to act should no longer do so."""
        return self.flow.turn(self)

    @property
    def clock_started(self) -> datetime | None:
        length = self.turn_length
        return self.turn_deadline - length if self.turn_deadline and length else None

    def is_shown_by(self, deadline: datetime | None) -> bool:
        """Whether an older board, which gave that deadline, still shows this turn's."""
        return self.flow.is_shown_by(self, deadline)

    @property
    def turn_length(self) -> timedelta | None:
        if self.outcome:
            return None
        if self.begun:
            return self.flow.turn_length(self)
        begins_itself = self.seating.people[1:] and not self.begins_at
        return self.definition.begins_after if begins_itself else None

    @property
    def can_be_analysed(self) -> bool:
        return self.shows_secret and self.definition.can_be_analysed(self.contest)

    @property
    def shows_secret(self) -> bool:
        return self.outcome is not None and not self.keeps_secret

    def has_had_a_go(self, player: int) -> bool:
        """Whether coming back as a stranger would be an advantage at the secret in hand."""
        has_picked = player == self.picker and self.contest.number == 1
        return has_picked or self.flow.has_tried(self, player)

    def must_sit_out(self, player: int) -> bool:
        return any(mark.matches(player) for mark in (*self.forgotten, *self.kicked))

    def is_kicked(self, player: int) -> bool:
        return any(mark.matches(player) for mark in self.kicked)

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
        return self.flow.said_in(self, action)

    def past_seat(self, player: int) -> Seat | None:
        return next((seat for seat in self.past_seats if seat.player == player), None)

    @property
    def rules_on_offer(self) -> list[Rules]:
        """What the lobby can switch between: rules that seat players as these do."""
        if self.phase is not Phase.LOBBY or self.picker:  # a picked secret suits one set of rules
            return []
        family, teams = definitions(self.options.kind, self.options.mode), self.definition.teams
        others = dict.fromkeys(definition_of(self.options_under(each.rules)) for each in family)
        rules = [
            other.rules
            for other in others
            if other.has_lobby and other.teams == teams and self._could_move_to(other)
        ]
        return rules if len(rules) > 1 else []

    @property
    def suggested_race(self) -> Definition[Any] | None:
        """At a table too large for its flow, the rules that would suit it."""
        if not self.flow.is_crowded(self):
            return None
        family = definitions(self.options.kind, self.options.mode)
        others = (definition_of(self.options_under(each.rules)) for each in family)
        return next((other for other in others if other.suits_a_crowd), None)

    def _could_move_to(self, other: Definition[Any]) -> bool:
        declared, pack = other.defaults.declared, (self.chosen or self.options).pack
        # A new secret is dealt from the same words as the last.
        same_words = (pack if PACK.name in declared else None) == self.options.pack
        return same_words and (BOTS.name in declared or not self.seating.computers)

    def options_under(self, rules: Rules) -> Options:
        """What the starter chose, but for the rules."""
        return replace(self.chosen or self.options, rules=rules)

    def read(self, player: int, text: str) -> Action:
        """What text does that is known to be meant for this game."""
        return self.definition.read(self.contest, player, text, self.language).action

    def legal_moves(self, player: int) -> set[type[Move]]:
        moves = self.definition.legal_moves(self.contest, player)
        return moves - {Hint} if self.flow.hint_must_wait(self) else moves

    @property
    def offers_meaning(self) -> bool:
        if not self.language.has_meanings:
            return False
        return self.definition.offers_meaning(self.contest) and not self.flow.hint_must_wait(self)

    @property
    def language(self) -> Language:
        return language_named(self.options.language)

    def prompt(self) -> Prompt:
        """What a computer is told when it has the turn."""
        player = self.current
        assert player is not None
        skill = self.seating[player].skill or self.options.skill
        prompt = self.definition.prompt(self.contest, self.seating, player, skill)
        if self.is_known_unlisted:
            return replace(prompt, position=replace(prompt.position, unlisted=True))
        return prompt

    @property
    def is_known_unlisted(self) -> bool:
        """Whether the board says that the dictionary lacks the word, as it does only of a pick."""
        return self.unlisted and self.picker is not None and self.definition.takes_unlisted_words

    @property
    def deserted_at(self) -> datetime | None:
        """When anyone may replace it if nobody acts. None while a clock keeps it moving."""
        if self.turn_length or self.flow.waits_for_ever or self.begins_at:
            return None
        last_action = self.idle_deadline - self.idle_limit
        is_slow_group = self.options.pace is Pace.SLOW and len(self.seating.active_people) > 1
        return last_action + (SLOW_TURN if is_slow_group else DESERTED_AFTER)

    def is_deserted(self, now: datetime) -> bool:
        return self.phase is Phase.PAUSED or bool(self.deserted_at and self.deserted_at <= now)

    def may_stop(self, stop: Stop, now: datetime) -> bool:
        if self.begins_at:
            return stop.moderator or stop.organiser
        replaces_deserted = stop.replacing and self.is_deserted(now)
        is_starter = stop.player == self.starter and not self.is_kicked(stop.player)
        return stop.moderator or is_starter or replaces_deserted


class Flow(ABC):
    """Who may move and when: by turns, all at once, or otherwise. Seats and the lobby are shared.

    Each is a frozen dataclass, which holds any state of its own and is stored with its game.
    """

    type: str
    """Tags the JSON, so each subclass gives it a `Literal` of its own."""
    has_own_boards: ClassVar[bool] = False
    """Whether moves are private, so that each player has a board and the shared one is a card."""
    has_seats: ClassVar[bool] = True
    waits_for_ever: ClassVar[bool] = False
    """Whether its games go on however long nobody plays."""
    is_set_aside: bool = False
    """Its game has given up its channel and its clocks for now, without ending."""
    interlude_ends: datetime | None = None
    """Until then, or the next move, the board shows the puzzle that has just ended."""

    # Playing.

    def start(self, game: Game) -> Game:
        """Open play in a new game that has no lobby."""
        return game

    def prepare(self, game: Game, action: Action, context: Context) -> Game:
        """Update its own state, before the action's step. It may raise a `Refusal`."""
        return game

    @abstractmethod
    def step(self, game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
        """What the action does to a game that has begun. Raises a `Refusal` otherwise."""

    def step_aside(self, game: Game, action: RaceAction, context: Context) -> Step[Contest]:
        """`step`, for what players do beside their moves when they play at once."""
        raise Illegal("The game hasn't begun. Start it from the board when everyone is in.")

    def after(self, before: Game, action: Action, game: Game, now: datetime) -> Game:
        """Update its own state, once `game` has the action's step.

        It may count a handover, or clear `turn_deadline` to have the clock start again.
        """
        return game

    def without_interlude(self) -> "Flow":
        return self

    # The players.

    @abstractmethod
    def may_move(self, game: Game, player: int) -> bool:
        """For one who has a seat in a game under way, or could take one."""

    def is_open_to_all(self, game: Game) -> bool:
        """Whether onlookers play as freely as those who are seated, and as publicly."""
        return not self.has_seats

    def called(self, game: Game) -> list[int]:
        return []

    def seems_away(self, game: Game, player: int, now: datetime) -> bool:
        """Whether it will stop waiting for a seated player, unless they show that they are here."""
        return False

    def is_crowded(self, game: Game) -> bool:
        return False

    def hint_passes_turn(self, game: Game) -> bool:
        return False

    def hint_must_wait(self, game: Game) -> bool:
        return False

    # The clock.

    @abstractmethod
    def turn_length(self, game: Game) -> timedelta | None:
        """From the last change of a game under way until its next `Tick` or computer's move."""

    def is_paused(self, game: Game) -> bool:
        return False

    def caught_up(self, game: Game, now: datetime, downtime: timedelta = timedelta()) -> Game:
        """With the time since its last change counted, less any that the bot was down."""
        return game

    def turn(self, game: Game) -> object:
        return game.moves, game.due

    def is_shown_by(self, game: Game, deadline: datetime | None) -> bool:
        return deadline == game.turn_deadline

    def has_fixed_end(self, game: Game) -> bool:
        """Whether it keeps to a deadline that it has given, though no later board is shown."""
        return False

    # What has been played.

    def played(self, game: Game) -> set[int]:
        """Who has taken part, of those who still have a seat."""
        return set(game.movers)

    def has_tried(self, game: Game, player: int) -> bool:
        """At the secret in hand."""
        return player in game.movers

    def ended_untried(self, step: Step[Contest]) -> bool:
        """Whether its clock has ended a game that nobody played."""
        return False

    def said_in(self, game: Game, action: Action) -> str:
        return next((e.text for e in game.latest if e.text and e.player == action.player), "")
