"""What made a challenge's word hard for the computer, or gave it away."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from wordbot.engine.analysis.analysis import Difficulty, MoveReview
from wordbot.engine.analysis.coach.familiar import PLAIN, familiar_in, letter_shares
from wordbot.engine.analysis.coach.scores import percent
from wordbot.engine.analysis.coach.wording import any_of, blanks, listed
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.guessers.words.vocabulary import FAMILIAR
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, Plural

_RARE_SHARE = 0.07
_USUAL_LETTERS = 6
_LOOK_ALIKES = 3
_EXAMPLES = 4
_STALL = 3
_FEW_LETTERS, _MANY_LETTERS = 4, 6

_HARDER, _EASIER = True, False
Traits = Iterator[tuple[bool, Message]]


def difficulty(
    accepted: Pool, secret: str, moves: Sequence[MoveReview], *, by_letter: bool
) -> Difficulty:
    familiar = familiar_in(accepted).pool
    traits = [
        *(_stall(moves) if by_letter else ()),
        *_obscurity(accepted, secret),
        *_look_alikes(familiar, secret),
        *(_letters(familiar, secret) if familiar.size else ()),
        *_repeats(secret, by_letter=by_letter),
        *_giveaway(moves),
    ]
    return Difficulty(
        tuple(text for is_hard, text in traits if is_hard),
        tuple(text for is_hard, text in traits if not is_hard),
    )


def with_commentary(move: MoveReview, secret: str, *, by_letter: bool) -> MoveReview:
    """The computer's move, with a sentence on what the word gave away to it."""
    is_wrong_solution = by_letter and len(move.played) > 1
    if move.solved or is_wrong_solution or move.before == move.after == 1:
        return move
    played = dict.fromkeys(move.played)
    found = [letter for letter in played if letter in secret]
    share = percent(1 - move.after / (move.before or 1))
    if not move.before:
        why = Message("No listed word fitted, so this was a guess from spelling alone.")
    elif found and not by_letter:
        why = Message("Its colours ruled out {share}% of the words that fitted.", share=share)
    elif found:
        why = Message(
            "Finding {letters} ruled out {share}% of the words that fitted.",
            letters=listed(found),
            share=share,
        )
    else:
        why = Message(
            "Unlike {share}% of the words that fitted, it has no {letters}.",
            letters=any_of(played),
            share=share,
        )
    return replace(move, why=why)


def _stall(moves: Sequence[MoveReview]) -> Traits:
    """The longest run of misses on one pattern."""
    runs = [
        [move for move in run if move.shown_after == pattern]
        for pattern, run in groupby(moves, key=lambda move: move.shown_before)
    ]
    run = max(runs, key=len, default=[])
    if len(run) >= _STALL and run[0].before > 1:
        yield (
            _HARDER,
            Message(
                "{count} words fitted {pattern}, and the computer missed {misses} times in a row "
                "there: {letters}.",
                count=run[0].before,
                pattern=blanks(run[0].shown_before),
                misses=len(run),
                letters=listed(move.played for move in run),
            ),
        )


def _obscurity(accepted: Pool, secret: str) -> Traits:
    weights = accepted.weights[accepted.among([secret])]
    if not weights.size:
        yield _HARDER, Message("It is not in the dictionary, so no list of words led to it.")
    elif weights[0] < FAMILIAR:
        yield _HARDER, Message("It is obscure, and the computer tries familiar words first.")


def _look_alikes(pool: Pool, secret: str) -> Traits:
    """The largest family of familiar words that differ from it in the same one place."""
    patterns = [secret[:place] + HIDDEN + secret[place + 1 :] for place in range(len(secret))]
    families = {
        pattern: [w for w in pool.spell(np.flatnonzero(pool.showing(pattern))) if w != secret]
        for pattern in patterns
    }
    pattern, family = max(families.items(), key=lambda entry: len(entry[1]))
    if len(family) >= _LOOK_ALIKES:
        yield (
            _HARDER,
            Plural(
                "It hides in a crowd: {n} other familiar word fits {pattern}, such as {words}.",
                "It hides in a crowd: {n} other familiar words fit {pattern}, such as {words}.",
                len(family),
                pattern=blanks(pattern),
                words=listed(family[:_EXAMPLES]),
            ),
        )
    elif crowd := _most_rhymes(pool):
        yield (
            _EASIER,
            Message(
                "It has no crowd of look-alikes to hide in, as {words} have.",
                words=listed(crowd[:_EXAMPLES]),
            ),
        )
    else:
        yield _EASIER, Message("Words this long have hardly any look-alikes to hide among.")


def _most_rhymes(pool: Pool) -> list[str]:
    """The most plain words of that length that differ only in their first letter, if many do."""
    by_ending = defaultdict(list)
    for word in pool.spell(np.flatnonzero(pool.weights == PLAIN)):
        by_ending[word[1:]].append(word)
    crowd = max(by_ending.values(), key=len, default=[])
    return crowd if len(crowd) > _LOOK_ALIKES else []


def _letters(pool: Pool, secret: str) -> Traits:
    shares = dict(
        zip(pool.language.alphabet, letter_shares(pool, np.arange(pool.size)), strict=True)
    )
    rarest = min(sorted(set(secret)), key=shares.__getitem__)
    if shares[rarest] <= _RARE_SHARE:
        yield (
            _HARDER,
            Message(
                "Its {letter} is rare: only {share}% of familiar words this long have one, "
                "so it is tried late.",
                letter=rarest.upper(),
                share=percent(shares[rarest]),
            ),
        )
    usual = sorted(pool.language.alphabet, key=lambda letter: -shares[letter])[:_USUAL_LETTERS]
    held, lacked = [c for c in usual if c in secret], [c for c in usual if c not in secret]
    if len(lacked) > len(held):
        yield (
            _HARDER,
            Message(
                "It has no {letters}, which are among the commonest letters at this length.",
                letters=any_of(lacked),
            ),
        )
    else:
        yield (
            _EASIER,
            Message(
                "It has {letters}, which are among the commonest letters at this length, "
                "and so are tried early.",
                letters=listed(held),
            ),
        )


def _repeats(secret: str, *, by_letter: bool) -> Traits:
    different = len(set(secret))
    if by_letter and different <= _FEW_LETTERS:
        yield (
            _HARDER,
            Plural(
                "With only {n} different letter, most calls have nothing to hit.",
                "With only {n} different letters, most calls have nothing to hit.",
                different,
            ),
        )
    elif by_letter and different >= _MANY_LETTERS:
        yield (
            _EASIER,
            Message(
                "With {n} different letters it is hard to miss. Shorter words do better.",
                n=different,
            ),
        )
    elif not by_letter and different < len(secret) <= _MANY_LETTERS:
        repeated = [letter for letter in dict.fromkeys(secret) if secret.count(letter) > 1]
        yield (
            _HARDER,
            Message(
                "It repeats {letters}, so a guess has fewer letters to find.",
                letters=listed(repeated),
            ),
        )


def _giveaway(moves: Sequence[MoveReview]) -> Traits:
    cuts = [move for move in moves if move.after and not move.solved]
    move = max(cuts, key=lambda move: move.before / move.after, default=None)
    if move and move.before > 2 * move.after:
        yield (
            _EASIER,
            Message(
                "It gave most away to {move}, which cut {before} possible words to {after}.",
                move=move.played.upper(),
                before=move.before,
                after=move.after,
            ),
        )
