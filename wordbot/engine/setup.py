"""Starting a game: checking what the starter chose, and laying the table."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine import table
from wordbot.engine.contest import Context
from wordbot.engine.dealing import deal
from wordbot.engine.game import IDLE_LIMITS, Game
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.lingo import Lingo
from wordbot.engine.options import (
    MIN_LENGTH,
    Kind,
    Mode,
    Options,
    Picker,
    Rules,
)
from wordbot.engine.play import start_turn_clock
from wordbot.engine.puzzles import Puzzle
from wordbot.engine.refusals import Illegal, Malformed, UnknownWord, WrongLength
from wordbot.engine.seating import Seat, Seating
from wordbot.engine.typed import read_word


def new_game(
    options: Options,
    starter: int,
    context: Context,
    *,
    word: str | None = None,
    puzzles: Sequence[Puzzle] = (),
) -> Game:
    """A game on `word` (see `read_picked_word`), or on a random secret.

    The Wheel show takes its `puzzles` in order, and needs `puzzles_needed(options)` of them.
    """
    check_options(options)
    challenge = options.mode is Mode.CHALLENGE
    picker = starter if challenge or options.picker is Picker.ME else None
    seating = Seating() if picker else Seating((Seat(starter),))
    contest = deal(options, context, word, puzzles)
    idle_deadline = context.now + IDLE_LIMITS[options.pace]
    unlisted = word is not None and word not in context.lexicon
    game = Game(options, starter, contest, seating, idle_deadline, picker, unlisted)
    for _ in range(1 if challenge else options.bots):
        game = replace(game, seating=table.with_computer(game, options.skill))
    if challenge or isinstance(contest, Lingo):
        # A picker's Lingo game waits for its first person, so that computers don't spoil it.
        first = game.seating.after(None, None if challenge else game.seating.people)
        game = replace(game, begun=True, seating=game.seating.give_turn(first))
    return start_turn_clock(game, context.now)


def check_options(options: Options) -> None:
    if options.kind is Kind.LINGO and options.rules is Rules.SHOW and options.picker is Picker.ME:
        raise Illegal("The Lingo show needs many words, so the bot picks them. Leave out picker.")


def read_picked_word(
    text: str, options: Options, lexicon: Lexicon, *, unlisted_ok: bool = False
) -> str:
    """The secret that a person typed, if it will do for this game."""
    word = read_word(text, lexicon)
    if options.length is not None and len(word) != options.length:
        raise WrongLength(options.length, len(word))
    if not MIN_LENGTH <= len(word) <= options.max_length:
        raise Malformed(
            f"A {options.kind.title()} word needs {MIN_LENGTH} to {options.max_length} letters, "
            f"and yours has {len(word)}."
        )
    if word not in lexicon and not unlisted_ok:
        raise UnknownWord(word, lexicon.near(word))
    return word
