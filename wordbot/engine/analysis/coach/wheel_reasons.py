"""One sentence on why a Wheel call was good, or why another was better."""

from itertools import islice

from wordbot.engine.analysis.analysis import AS_GOOD
from wordbot.engine.analysis.coach.scores import percent
from wordbot.engine.analysis.coach.wheel_odds import Odds, is_letter
from wordbot.engine.analysis.coach.wording import any_of, blanks, listed
from wordbot.engine.guessers.possible import LISTED
from wordbot.engine.wheel.board import Board
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import N_, Message, Plural

_EXAMPLES = 3


def explain(odds: Odds, move: str, best: str, skill: int, *, hit: bool) -> Message:
    if not is_letter(move):
        return _solved(odds, move, best, skill) if hit else _wrong_solution(odds, move, best)
    if odds.is_recognised:
        return _phrase_letter(odds, move, best, skill, hit=hit)
    return _word_letter(odds, move, best, skill)


def _word_letter(odds: Odds, move: str, best: str, skill: int) -> Message:
    words, names = odds.words, {"move": move.upper(), "best": best.upper()}
    if len(words) == 1:
        text = (
            N_("The only familiar word that fitted was {word}, which has {move}.")
            if move in words[0]
            else N_("The only familiar word that fitted was {word}, which has no {move}.")
        )
        return Message(text, word=words[0].upper(), **names)
    low, high = percent(odds.chance(move)), percent(odds.chance(best))
    if low == 100:
        return Message("Every familiar word left had {move}.", **names)
    letter = move if skill >= AS_GOOD else best
    holders = [word for word in words if letter in word]
    facts = {"low": low, "high": high, "place": odds.usual_place(letter), **names}
    if len(words) <= LISTED:
        facts["words"] = listed(holders[:_EXAMPLES])
        if skill >= AS_GOOD:
            return Message(
                "No letter was much likelier than {move}, at {low}%, as in {words}.", **facts
            )
        if not low:
            return Message(
                "No familiar word left had {move}, while {best} was {high}% likely, as in {words}.",
                **facts,
            )
        return Message(
            "{move} was {low}% likely, against {high}% for the {best} of {words}.", **facts
        )
    if skill == 100:
        return Message(
            "{move} was the likeliest letter, in {low}% of the words and most often "
            "in place {place}.",
            **facts,
        )
    if skill >= AS_GOOD:
        return Message(
            "{move} was in {low}% of the likely words, close behind {best} with {high}%.",
            **facts,
        )
    if not low:
        return Message(
            "No familiar word left had {move}, while {high}% had {best}, "
            "most often in place {place}.",
            **facts,
        )
    return Message(
        "{move} was in {low}% of the likely words, and {best} in {high}%, "
        "most often in place {place}.",
        **facts,
    )


def _phrase_letter(odds: Odds, move: str, best: str, skill: int, *, hit: bool) -> Message:
    names = {"move": move.upper(), "best": best.upper()}
    if not is_letter(best) and move not in best:
        return Message("The board could only read {best}, which has no {move}.", **names)
    facts = {"low": percent(odds.chance(move)), "high": percent(odds.chance(best)), **names}
    telling = odds.telling_word(move if skill >= AS_GOOD else best)
    if telling:
        facts |= {"pattern": blanks(telling[0]), "words": any_of(telling[1])}
    if skill < AS_GOOD:
        if telling:
            return Message(
                "{move} was {low}% likely, against {high}% for {best}, since {pattern} "
                "could well be {words}.",
                **facts,
            )
        return Message(
            "In words of these shapes, {move} was {low}% likely, against {high}% for {best}.",
            **facts,
        )
    if telling:
        return Message("{move} was {low}% likely, since {pattern} could well be {words}.", **facts)
    if hit and odds.is_phrase and odds.is_readable:
        return Message(
            "With at least half the phrase showing, {move} was there to be read.", **facts
        )
    return Message("In words of these shapes, {move} was {low}% likely.", **facts)


def _solved(odds: Odds, move: str, best: str, skill: int) -> Message:
    if odds.is_phrase:
        hidden = odds.position.pattern.count(HIDDEN)
        return Plural(
            "The phrase was read with {n} of its {tiles} tiles still hidden.",
            "The phrase was read with {n} of its {tiles} tiles still hidden.",
            hidden,
            tiles=len(tiles_of(odds.secret)),
        )
    if move not in odds.words:
        return Message("{guess} is an obscure word, and well found.", guess=move.upper())
    if len(odds.words) == 1:
        return Message("It was the only familiar word that fitted the board.")
    facts = {"low": percent(odds.chance(move)), "high": percent(odds.chance(best))}
    if skill >= AS_GOOD:
        return Message("It was {low}% likely, and no letter was any safer.", **facts)
    return Message(
        "Solving came off, but with {count} words left it was {low}% likely, against {high}% "
        "for calling {best}.",
        count=len(odds.words),
        best=best.upper(),
        **facts,
    )


def _wrong_solution(odds: Odds, move: str, best: str) -> Message:
    position, names = odds.position, {"move": move.upper(), "best": best.upper()}
    tiles = [tile for tile in position.pattern if tile.isalpha() or tile == HIDDEN]
    # Without any "and" that was typed for an ampersand.
    (letters,) = Board(SecretWord(odds.secret), wrong_solutions=(move,)).position.wrong
    for tile, letter in zip(tiles, letters, strict=False):
        if tile not in (HIDDEN, letter):  # A racing computer answers the board of a moment ago.
            text = N_("{move} has {letter} where the board showed {tile}.")
            return Message(text, letter=letter.upper(), tile=tile.upper(), **names)
        if tile == HIDDEN and letter in position.guessed:
            text = (
                N_("{move} needs another {letter}, but a letter that is called shows everywhere.")
                if letter in position.pattern
                else N_("{move} needs {letter}, which had already missed.")
            )
            return Message(text, letter=letter.upper(), **names)
    if not best:
        return _misread(odds, letters)
    if not is_letter(best):
        return Message("The only familiar answer that fitted was {best}.", **names)
    if odds.chance(move) >= odds.chance(best):
        return Message("It fitted the board, and no letter was any safer.")
    if odds.words and move not in odds.words:
        text = N_("{move} is not a familiar word, while {best} was {high}% likely to hit.")
        return Message(text, high=percent(odds.chance(best)), **names)
    text = (
        N_("{move} was one of {count} or more words, while {best} was {high}% likely to hit.")
        if odds.words
        else N_("Other answers fitted as well as {move}, and {best} was {high}% likely to hit.")
    )
    return Message(text, count=len(odds.words), high=percent(odds.chance(best)), **names)


def _misread(odds: Odds, tiles: str) -> Message:
    """For a wrong answer that fitted, where there was no letter to call instead."""
    letters = iter(tiles)
    for word in map(tiles_of, odds.secret.split()):
        if (tried := "".join(islice(letters, len(word)))) != word:
            return Message(
                "It fitted the board, but has {tried} where the answer has {word}.",
                tried=tried.upper(),
                word=word.upper(),
            )
    return Message("It fitted the board, but was not the answer.")


def explain_picks(odds: Odds, picks: str, best: str) -> Message:
    if set(picks) == set(best):
        return Message("These were the likeliest letters for words of these shapes.")
    vowels = odds.pool.language.vowels
    swaps = [
        (own, other)
        for own in sorted(set(picks) - set(best))
        for other in sorted(set(best) - set(picks))
        if (own in vowels) == (other in vowels)
    ]
    weakest, better = max(swaps, key=lambda swap: odds.chance(swap[1]) - odds.chance(swap[0]))
    return Message(
        "In words of these shapes, {move} was {low}% likely, against {high}% for {best}.",
        move=weakest.upper(),
        low=percent(odds.chance(weakest)),
        best=better.upper(),
        high=percent(odds.chance(better)),
    )
