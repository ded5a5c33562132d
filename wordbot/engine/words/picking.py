"""Choosing secret words at random."""

from collections.abc import Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import Protocol

from wordbot.engine.options import Options
from wordbot.engine.refusals import Illegal
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.seen import Seen
from wordbot.i18n import N_, Plural


class Dealing(Protocol):
    """The part of a `Context` that a draw needs."""

    @property
    def lexicon(self) -> Lexicon: ...
    @property
    def rng(self) -> Random: ...
    @property
    def seen(self) -> Seen: ...


class NoSuchLength(Illegal):
    def __init__(self, length: int, lengths: Sequence[int]) -> None:
        super().__init__(
            Plural(
                "There is no secret word of {n} letter. Lengths to try: {lengths}.",
                "There is no secret word of {n} letters. Lengths to try: {lengths}.",
                length,
                lengths=", ".join(map(str, lengths)),
            )
        )


def lengths_to_deal(options: Options, lexicon: Lexicon) -> list[int]:
    """The length asked for, or else the nearest to the usual that the word list has, or all."""
    secrets, limits = lexicon.secrets, options.length_limits
    lengths = [n for n in range(limits.least, limits.most + 1) if secrets.of_length(n)]
    if not lengths:
        text = (
            N_("That pack has no word of {least} to {most} letters.")
            if options.pack
            else N_("The word list has no word of {least} to {most} letters.")
        )
        raise Illegal(text, least=limits.least, most=limits.most)
    if options.length is not None:
        length = options.length
    elif usual := limits.usual:
        length = min(lengths, key=lambda n: abs(n - usual))
    else:
        return lengths
    if length not in lengths:
        raise NoSuchLength(length, lengths)
    return [length]


def choose_length(options: Options, lexicon: Lexicon, rng: Random) -> int:
    lengths = lengths_to_deal(options, lexicon)
    if len(lengths) == 1:
        return lengths[0]
    return rng.choices(lengths, [len(lexicon.secrets.of_length(n)) for n in lengths])[0]


def deal_words(
    options: Options, context: Dealing, count: int = 1, drawn: Sequence[Puzzle] = ()
) -> list[str]:
    """Up to `count` of what was `drawn` from the game's pack.

    Otherwise, the secrets that its server is due, which repeat only if there are too few.
    """
    if options.pack and drawn:
        return [entry.phrase for entry in drawn[:count]]
    secrets, lengths = context.lexicon.secrets, lengths_to_deal(options, context.lexicon)
    pool = list(chain.from_iterable(map(secrets.of_length, lengths)))
    return list(islice(cycle(context.seen.draw(pool, count, context.rng)), count))
