"""Choosing a game's secrets, and the contest that is played on them."""

from collections.abc import Sequence

from wordbot.engine import lingo_show
from wordbot.engine.contest import Context
from wordbot.engine.game import Playable
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import LingoShow
from wordbot.engine.options import DEFAULT_LINGO_LENGTH, MIN_LENGTH, Kind, Options, Rules
from wordbot.engine.puzzles import Puzzle
from wordbot.engine.refusals import Illegal
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import SPARE_PUZZLES, WheelShow


def puzzles_needed(options: Options) -> int:
    return options.rounds + SPARE_PUZZLES


def deal(
    options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
) -> Playable:
    if options.needs_puzzles:
        return WheelShow.new(puzzles[: puzzles_needed(options)], options.rounds)
    if options.rules is Rules.SHOW:
        return LingoShow.new(_pick_words(options, context, lingo_show.MAX_WORDS), context.rng)
    word = word or _pick_words(options, context, 1)[0]
    if options.kind is Kind.WHEEL:
        return Wheel.new(word, limit=options.misses)
    return Lingo.new(
        word, first_letter=options.first_letter, limit=options.attempts, hard=options.hard
    )


def choose_length(options: Options, context: Context) -> int:
    """The length asked for, or else one that the word list has."""
    secrets, rng = context.lexicon.secrets, context.rng
    lengths = [n for n in range(MIN_LENGTH, options.max_length + 1) if secrets.of_length(n)]
    if not lengths:
        source = "That pack" if options.pack else "The word list"
        raise Illegal(f"{source} has no word of {MIN_LENGTH} to {options.max_length} letters.")
    if options.length is not None:
        length = options.length
    elif options.kind is Kind.LINGO:
        length = min(lengths, key=lambda n: abs(n - DEFAULT_LINGO_LENGTH))
    else:
        (length,) = rng.choices(lengths, [len(secrets.of_length(n)) for n in lengths])
    if length not in lengths:
        available = ", ".join(map(str, lengths))
        raise Illegal(f"There is no secret word of {length} letters. Lengths to try: {available}.")
    return length


def _pick_words(options: Options, context: Context, count: int) -> list[str]:
    """Random secrets, which repeat only if there are too few."""
    pool = context.lexicon.secrets.of_length(choose_length(options, context))
    words = context.rng.sample(pool, min(count, len(pool)))
    return [words[i % len(words)] for i in range(count)]
