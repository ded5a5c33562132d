"""All that the rest of the program needs to know about one set of rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from wordbot.engine.actions import Move
from wordbot.engine.contest import Contest, Context, Outcome, Result, Step
from wordbot.engine.events import EventKind
from wordbot.engine.option_types import Option
from wordbot.engine.options import Key, Kind, Mode, Options, Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.reading import Reading
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import Language
from wordbot.engine.words.puzzles import BOARD_COLUMNS, MIN_LETTERS, Puzzle
from wordbot.i18n import Message

C = TypeVar("C", bound=Contest)


class Carries(Enum):
    """What Play again takes from a game into the next, soon after its end."""

    NOTHING = auto()
    SEATS = auto()
    """Its players and their series score. For a game that everyone plays at once."""
    ROTATION = auto()
    """Those, and whose turn is next."""


class Definition(ABC, Generic[C]):
    """A game subclasses this, overrides what is particular to it, and is registered."""

    name: str
    """Names the game and its leaderboard. Stats are stored under it, so it never changes."""
    title: Message
    description: Message | None = None
    """A line for the command line's help. That of a kind's first game describes the kind."""
    rules_title: Message | None = None
    """What a lobby's menu of rules calls it, if not by its title."""
    kind: Kind
    rules: Rules = Rules.CLASSIC
    mode: Mode = Mode.REGULAR
    has_several_boards = False
    """Whether it stands in for the game of the same rules when `boards` is above one."""
    contest: type[C]
    options: tuple[Option[Any], ...] = ()
    """What a starter may choose, in the order that commands list it."""

    flow = "turns"
    """How play passes among its players: a key of `FLOWS`."""
    suits_a_crowd = False
    teams = 1
    has_lobby = True
    begins_after: timedelta | None = None
    """How long a lobby with two people in it waits before it begins by itself."""
    guest_kinds: tuple[Kind, ...] = ()
    """Other kinds whose move commands work in it."""
    carries = Carries.ROTATION
    has_interludes = False
    """Whether each finished puzzle stays on view for a moment, before the next."""
    lets_newcomers_cut_in = False
    """Whether a newcomer may move at once while only one person is playing."""
    computer_only = False
    """The starter picks the secret, and nobody but the computer guesses."""
    takes_unlisted_words = False
    """Whether it can be played on a picked word that the dictionary lacks."""
    belongs_to_starter = False
    """Nobody else can play on, so it ends if its starter asks to be forgotten."""
    reveals_in_lobby = True
    """Whether a lobby that is stopped shows its secrets, and so spends them."""
    longer_pauses: ClassVar[Mapping[EventKind, float]] = {
        EventKind.ROUND_WON: 5,
        EventKind.ROUND_LOST: 5,
    }
    """Seconds that a computer waits after events that take longer to watch or read."""

    unfinished_is_lost = False
    scores_each_move = False
    """Whether points are booked as they are earned, so that its end gives no results."""
    counts_guesses = False
    """Whether its wins go in the chart of guesses taken."""
    ranked_with_pack = False
    needs_a_rival = False
    """Whether it is ranked only if it `was_contested`."""
    ranks_words = False
    """Whether its leaderboard lists stumpers, in place of players."""

    @cached_property
    def key(self) -> Key:
        return self.kind, self.rules, Mode.BOARDS if self.has_several_boards else self.mode

    @cached_property
    def declared(self) -> Mapping[str, Option[Any]]:
        """Its options by name."""
        return {option.name: option for option in self.options}

    @property
    def leaderboard(self) -> str:
        """The name of the game whose leaderboard and stats it counts toward."""
        return self.name

    @property
    def defaults(self) -> Options:
        return Options(self.kind, self.rules, self.mode, boards=2 if self.has_several_boards else 1)

    def takes_moves_of(self, kind: Kind) -> bool:
        return kind is self.kind or kind in self.guest_kinds

    def settle(self, chosen: Options) -> Options:
        """The options in force: those that it declares as chosen, and its defaults for the rest."""
        declared = {option.name: chosen[option] for option in self.options}
        options = replace(
            self.defaults, turn_seconds=chosen.turn_seconds, language=chosen.language, **declared
        )
        self.check(options)
        return options

    def check(self, options: Options) -> None:
        """Refuse options that cannot go together."""

    def puzzles_needed(self, options: Options) -> int:
        """How many phrases `deal` takes. With none, the secrets are words."""
        return 0

    def secrets_needed(self, options: Options) -> int:
        """How many entries to draw from a pack. `deal` gets them as `puzzles`."""
        return self.puzzles_needed(options) or 1

    def longest_drawn_apart(self, options: Options) -> int:
        """A pack's words of up to this length are a draw of their own, beside that of the rest."""
        return 0

    def puzzles_among(self, options: Options, bundled: Sequence[Puzzle]) -> Sequence[Puzzle]:
        """Those of the language's own that it can be dealt."""
        return bundled

    def remembered(self, contest: C) -> Sequence[str]:
        """What its server should remember having seen, each time that `secrets` changes."""
        return [secret.text for secret in contest.secrets]

    def takes_phrases(self, options: Options) -> bool:
        """Whether a pack's phrases are dealt to it, as well as its words."""
        return self.puzzles_needed(options) > 0

    def word_lengths(self, options: Options) -> Sequence[int]:
        """Those at which a pack's words are dealt. As a puzzle, a word has to fit one row."""
        if self.puzzles_needed(options):
            return range(MIN_LETTERS, BOARD_COLUMNS + 1)
        limits = options.length_limits
        return [options.length] if options.length else range(limits.least, limits.most + 1)

    @abstractmethod
    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> C:
        """A new contest, on `word` if someone has picked one."""

    @abstractmethod
    def legal_moves(self, contest: C, player: int) -> set[type[Move]]:
        """The sorts of move that the player could make if it were their turn."""

    def offers_meaning(self, contest: C) -> bool:
        """Whether a `MeaningHint` may be asked for, as far as the board tells."""
        return False

    def play(self, contest: C, seating: Seating, move: Move, context: Context) -> Step[C]:
        return contest.play(seating, move, context)

    def read(self, contest: C, player: int, text: str, language: Language) -> Reading:
        return contest.read(player, text, language)

    def prompt(self, contest: C, seating: Seating, player: int, skill: Skill) -> Prompt:
        """What a computer is told on its turn. Needed if the game can seat one."""
        raise NotImplementedError(f"Computers cannot play {self.name}.")

    def picked_secret(self, contest: C) -> str:
        """What the picker gave, in a game that has one."""
        return contest.secrets[0].text

    def can_be_analysed(self, contest: C) -> bool:
        return False

    def effort(self, contest: C) -> int | None:
        """What the game has cost so far, such as its guesses or its misses."""
        return None

    def winnings(self, contest: C, player: int) -> int:
        return 0

    def decided(self, contest: C) -> Outcome | None:
        """The outcome, if play goes on but can no longer change who wins."""
        return None

    def leaders(self, contest: C, seating: Seating) -> tuple[int, ...]:
        """Who has earned a lead that a rival must not be able to erase by stopping the game."""
        return ()

    def ranks(self, contest: C, seating: Seating) -> dict[int, int]:
        """Each player's place, best first, in a game that puts its players in order."""
        return {}

    def was_contested(self, contest: C) -> bool:
        """Whether enough people have played for it to be ranked."""
        return True

    def has_won(self, contest: C, outcome: Outcome, player: int) -> bool:
        return player in outcome.winners

    def ranking_score(self, result: Result) -> int:
        """What a result adds to the player's place on this game's leaderboard."""
        return int(result.won)
