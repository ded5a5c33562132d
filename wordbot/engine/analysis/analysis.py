"""The verdict on one board of a finished game. docs/players/analysis.md defines skill and luck."""

from dataclasses import dataclass, field

from wordbot.engine.analysis.history import How
from wordbot.engine.options import Kind
from wordbot.i18n import Message

AS_GOOD = 95
"""A move of at least this skill counts as being as good as the best."""


@dataclass(frozen=True)
class WordsLeft:
    """The accepted words that fit a board. For a phrase they are summed over its words."""

    familiar: int = 0
    obscure: int = 0
    familiar_words: tuple[str, ...] = ()
    """All of them, likeliest first, when there are ten or fewer."""
    obscure_words: tuple[str, ...] = ()
    """All of them, when ten or fewer words fit in all."""
    by_word: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For a phrase: each unfinished word that ten or fewer familiar ones fit, and those."""

    @property
    def count(self) -> int:
        return self.familiar + self.obscure


@dataclass(frozen=True)
class Split:
    """How a move sorts the familiar words left, by what the board would then show."""

    groups: tuple[int, ...]
    """Their sizes, largest first."""
    actual: int | None
    """The index of the secret's group, if the secret is among them."""
    average: float
    """How many words it can be expected to leave."""
    chance: float
    """That a letter hits, or that a word is the secret."""


@dataclass(frozen=True)
class MoveReview:
    """A move or a hint. Two are equal if their first six fields are."""

    played: str
    before: int
    """How many accepted words fitted the board before the move."""
    after: int
    best: str
    """The best move that needs no obscure word. Empty if there was none, or no choice."""
    skill: int
    """0 to 100."""
    luck: int
    """0 to 100, where 50 is ordinary."""
    player: int | None = field(default=None, compare=False)
    how: How = field(default=How.MOVE, compare=False)
    graded: bool = field(default=True, compare=False)
    """Whether `skill` and `luck` mean anything."""
    why: Message | None = field(default=None, compare=False)
    why_best: Message | None = field(default=None, compare=False)
    """The case for the best move, if `why` only finds fault."""
    left_before: WordsLeft = field(default=WordsLeft(), compare=False)
    left_after: WordsLeft = field(default=WordsLeft(), compare=False)
    shown_before: str = field(default="", compare=False)
    """The letters known to be in place, as a pattern."""
    shown_after: str = field(default="", compare=False)
    solved: bool = field(default=False, compare=False)
    split: Split | None = field(default=None, compare=False)
    best_split: Split | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Difficulty:
    """Why a challenge's word was as hard as it was."""

    harder: tuple[Message, ...]
    easier: tuple[Message, ...]


@dataclass(frozen=True)
class Analysis:
    moves: tuple[MoveReview, ...]
    computer: tuple[str, ...]
    """The best moves against the same secret, from the first position."""
    computer_misses: int
    unreviewed: int = 0
    """How many moves came after those in `moves`."""
    kind: Kind = Kind.LINGO
    secret: str = field(default="", repr=False)
    is_phrase: bool = False
    number: int = 1
    """Which of the game's secrets it is."""
    board: int = 0
    """Which of several boards that share their guesses, counting from one."""
    owner: int | None = None
    """Whose board it is, if each player had their own."""
    rank: int | None = None
    """Where its owner came, if the game had a winner."""
    is_round: bool = False
    """Whether it is of one round in a party."""
    is_partial: bool = False
    """Whether earlier play in the game went unrecorded."""
    difficulty: Difficulty | None = None
    """For a challenge, which grades no move."""
    spelling: str = field(default="", repr=False)
    """The secret's true spelling, where that is known."""

    @property
    def title(self) -> str:
        return (self.spelling or self.secret).upper()
