"""One sentence on why a Lingo guess was good, or why another was better."""

from collections import Counter

from wordbot.engine.analysis.analysis import AS_GOOD
from wordbot.engine.analysis.coach.lingo_candidates import Candidates
from wordbot.engine.analysis.coach.scores import percent
from wordbot.engine.analysis.coach.wording import listed
from wordbot.engine.guessers.possible import LISTED
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import Mark, keyboard, placed_letters, score
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, Plural

# A letter is a poor one to test if another is this many times as likely.
_MUCH_LIKELIER = 2
_LETTERS_NAMED = 5
# If a guess cannot split more words than this, the fault is in its letters and not their likeness.
_MOST_LOOK_ALIKES = 30


def explain(remaining: Candidates, guess: str, best: str, skill: int) -> Message:
    if skill >= AS_GOOD:
        return merit(remaining, guess)
    few = len(remaining.words) <= LISTED
    # Among many words it is sound to set the found letters aside, and test new ones.
    must_fit = few and best in remaining.words
    return (
        (_wasted_tile(remaining.position, guess) if _wastes_more(remaining, guess, best) else None)
        or (_unused_find(remaining.position, guess) if must_fit else None)
        or _less_likely(remaining, guess, best)
        or _trap(remaining, guess, best)
        or (None if few else _poor_letters(remaining, guess, best))
        or _poor_split(remaining, guess, best)
    )


def merit(remaining: Candidates, guess: str) -> Message:
    count, groups, tested = (
        len(remaining.words),
        remaining.split(guess).groups,
        remaining.tested_by(guess),
    )
    facts = {"guess": guess.upper(), "letters": listed(tested[:_LETTERS_NAMED])}
    if count == 1:
        return Message("{guess} was the only familiar word that fitted every clue.", **facts)
    if guess in remaining.words:
        chance = percent(remaining.split(guess).chance)
        if count == 2:
            return Message(
                "Of familiar words only {words} fitted, so {guess} was as quick as any test.",
                words=listed(remaining.words),
                **facts,
            )
        if remaining.position.attempts_left == 1:
            return Message(
                "A last guess must fit every clue, and none beat the {chance}% chance of {guess}.",
                chance=chance,
                **facts,
            )
        if groups[0] == 1:
            return Message(
                "{guess} was {chance}% likely to win, and if wrong its colours would single out "
                "the answer.",
                chance=chance,
                **facts,
            )
        if count <= LISTED:
            return Message(
                "{guess} was {chance}% likely to win, and if wrong would leave at most {most} "
                "of the {count} words.",
                chance=chance,
                most=groups[0],
                count=count,
                **facts,
            )
    elif count <= LISTED and tested and not _fits(remaining.position, guess):
        return Message(
            "{guess} could not win, but testing {letters} at once leaves at most {most} "
            "of the {count} words.",
            most=groups[0],
            count=count,
            **facts,
        )
    if not tested:
        return Message(
            "{guess} tries the letters in new places, and leaves at most {most} "
            "of the {count} words.",
            most=groups[0],
            count=count,
            **facts,
        )
    return Message(
        "{guess} tests {letters}, which splits the {count} words into {groups} groups "
        "of at most {most}.",
        count=count,
        groups=len(groups),
        most=groups[0],
        **facts,
    )


def _fits(position: LingoPosition, word: str) -> bool:
    has_given = all(given in (HIDDEN, c) for given, c in zip(position.given, word, strict=True))
    return has_given and all(score(word, guess) == status for guess, status in position.clues)


def _wastes_more(remaining: Candidates, guess: str, best: str) -> bool:
    """A good test may itself need a dead letter or two to make a word."""
    dead = {c for c, mark in keyboard(remaining.position.clues).items() if mark is Mark.ABSENT}
    return not dead.intersection(best) or len(dead & {*guess}) > len(dead & {*best})


def _wasted_tile(position: LingoPosition, guess: str) -> Message | None:
    """A tile whose colour an earlier guess had already settled as not green."""
    for earlier, status in position.clues:
        names = {"guess": guess.upper(), "earlier": earlier.upper()}
        if absent := [c for c in dict.fromkeys(guess) if c in earlier and c not in status.lower()]:
            return Message(
                "{guess} uses {letters}, which {earlier} had already ruled out.",
                letters=listed(absent),
                **names,
            )
    for earlier, status in position.clues:
        names = {"guess": guess.upper(), "earlier": earlier.upper()}
        for place, (letter, tried, mark) in enumerate(zip(guess, earlier, status, strict=True), 1):
            if letter == tried and not mark.isupper():
                return Message(
                    "{guess} puts {letter} in place {place} again, where {earlier} had shown "
                    "it does not go.",
                    letter=letter.upper(),
                    place=place,
                    **names,
                )
    return None


def _unused_find(position: LingoPosition, guess: str) -> Message | None:
    """A clue about the letters found, which a guess must heed to be the secret."""
    for place, (letter, given) in enumerate(zip(guess, position.given, strict=True), 1):
        if given not in (HIDDEN, letter):
            return Message(
                "{guess} could not win without the {letter} that was given in place {place}.",
                guess=guess.upper(),
                letter=given.upper(),
                place=place,
            )
    for earlier, status in position.clues:
        names = {"guess": guess.upper(), "earlier": earlier.upper()}
        for place, (letter, mark) in enumerate(zip(guess, status, strict=True), 1):
            if mark.isupper() and mark != letter.upper():
                return Message(
                    "{guess} could not win: {earlier} had fixed {letter} in place {place}.",
                    letter=mark,
                    place=place,
                    **names,
                )
        found = Counter(status.lower().replace("-", ""))
        if missing := found - Counter(guess):
            return Message(
                "{guess} could not win: it drops the {letters} that {earlier} had found.",
                letters=listed(missing),
                **names,
            )
        for letter in guess:
            if guess.count(letter) > found[letter] < earlier.count(letter):
                return Message(
                    "{guess} could not win: {earlier} had shown that there is no further {letter}.",
                    letter=letter.upper(),
                    **names,
                )
    return None


def _less_likely(remaining: Candidates, guess: str, best: str) -> Message | None:
    """For a guess that fitted the clues, but was an unlikely sort of secret."""
    if len(remaining.words) > LISTED or best not in remaining.words:
        return None
    names = {"guess": guess.upper(), "best": best.upper()}
    if guess not in remaining.words:
        return Message(
            "{guess} fitted the clues, but a familiar word such as {best} is far likelier.", **names
        )
    if remaining.split(guess).chance >= remaining.split(best).chance:
        return None
    if remaining.pool.language != ENGLISH:
        return Message(
            "{guess} fitted, but {best} is more the sort of word that I pick, so it was likelier.",
            **names,
        )
    return Message(
        "{guess} fitted, but a secret is seldom a plural or an -ED or -ING form, "
        "so {best} was likelier.",
        **names,
    )


def _trap(remaining: Candidates, guess: str, best: str) -> Message | None:
    """Trying look-alikes one at a time, when another word would test several."""
    mine, theirs, tested = remaining.split(guess), remaining.split(best), remaining.tested_by(best)
    are_alike = len(remaining.words) <= min(2 * mine.groups[0], _MOST_LOOK_ALIKES)
    is_trap = are_alike and theirs.groups[0] < mine.groups[0]
    if guess not in remaining.words or best in remaining.words or len(tested) < 2 or not is_trap:
        return None
    return Message(
        "The {count} words were too alike to try one by one: {best} cannot win, but tests "
        "{letters} at once and leaves at most {most}.",
        count=len(remaining.words),
        best=best.upper(),
        letters=listed(tested[:_LETTERS_NAMED]),
        most=theirs.groups[0],
    )


def _poor_letters(remaining: Candidates, guess: str, best: str) -> Message | None:
    missed = [letter for letter in remaining.tested_by(best) if letter not in guess]
    if not missed:
        return None
    facts = {
        "guess": guess.upper(),
        "best": best.upper(),
        "better": missed[0].upper(),
        "high": percent(remaining.share(missed[0])),
    }
    fresh = [letter for letter in guess if remaining.share(letter) < 1]
    repeated = [letter for letter in fresh if guess.count(letter) > 1]
    if repeated and len(set(guess)) < len(set(best)):
        return Message(
            "{guess} spends a tile on a second {letter}, where {best} tests {better}, "
            "which {high}% of the likely words had.",
            letter=repeated[0].upper(),
            **facts,
        )
    placed = placed_letters(remaining.position.given, remaining.position.clues)
    if kept := [
        c for c, known, other in zip(guess, placed, best, strict=True) if c == known != other
    ]:
        return Message(
            "{guess} keeps the {letters} already in place, which reveals nothing, where {best} "
            "tests {better}, which {high}% of the likely words had.",
            letters=listed(dict.fromkeys(kept)),
            **facts,
        )
    own = [letter for letter in fresh if letter not in best]
    rarest = min(own, key=remaining.share, default=None)
    if rarest and _MUCH_LIKELIER * remaining.share(rarest) <= remaining.share(missed[0]):
        return Message(
            "{guess} tests {letter}, which {low}% of the likely words had, where {best} "
            "tests {better}, which {high}% had.",
            letter=rarest.upper(),
            low=percent(remaining.share(rarest)),
            **facts,
        )
    return None


def _poor_split(remaining: Candidates, guess: str, best: str) -> Message:
    mine, theirs, count = remaining.split(guess), remaining.split(best), len(remaining.words)
    names = {"guess": guess.upper(), "best": best.upper()}
    if remaining.position.attempts_left == 1 and not mine.chance:
        return _unused_find(remaining.position, guess) or Message(
            "A last guess is best spent on a familiar word that fits, such as {best}.", **names
        )
    if remaining.position.attempts_left == 2 and remaining.chance_in_two(
        guess
    ) < remaining.chance_in_two(best):
        return Message(
            "With two guesses left, {best} was {high}% likely to finish in time, "
            "and {guess} {low}%.",
            high=percent(remaining.chance_in_two(best)),
            low=percent(remaining.chance_in_two(guess)),
            **names,
        )
    if 1 < mine.groups[0] <= 4 and mine.groups[0] > theirs.groups[0]:
        statuses = remaining.statuses(guess).tolist()
        ((commonest, _),) = Counter(statuses).most_common(1)
        alike = [w for w, code in zip(remaining.words, statuses, strict=True) if code == commonest]
        return Plural(
            "{guess} cannot tell {words} apart, while {best} leaves at most {n} word.",
            "{guess} cannot tell {words} apart, while {best} leaves at most {n} words.",
            theirs.groups[0],
            words=listed(alike),
            **names,
        )
    if theirs.average < mine.average - 0.1:
        extra = [letter for letter in remaining.tested_by(best) if letter not in guess]
        figures = {"low": _about(theirs.average), "high": _about(mine.average), "count": count}
        if extra and figures["low"] != figures["high"]:
            return Message(
                "By testing {letters}, {best} leaves about {low} of the {count} words on average, "
                "and {guess} about {high}.",
                letters=listed(extra[:_LETTERS_NAMED]),
                **figures,
                **names,
            )
    if theirs.chance > mine.chance and len(theirs.groups) <= len(mine.groups):
        return Message(
            "{best} narrows the words about as well as {guess}, and was likelier to win outright.",
            **names,
        )
    if len(theirs.groups) > len(mine.groups):
        return Message(
            "{best} splits the {count} words into {many} groups by their colours, "
            "and {guess} into only {few}.",
            count=count,
            many=len(theirs.groups),
            few=len(mine.groups),
            **names,
        )
    return Message("{best} splits the likeliest words more evenly than {guess} does.", **names)


def _about(average: float) -> int:
    return max(1, round(average))
