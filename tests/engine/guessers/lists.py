"""Word lists and whole games for the guessers' tests."""

from dataclasses import replace
from random import Random

import pytest

from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_set import WordSet

SMALL = Lexicon(
    valid=WordSet("""cat cot cut cats dog dogs hat bat mat rat tat vat what that chat ghat black
        crane crate trace react cater caret carte ragas sagas guava gulag hands lands sands bands
        lantern jack back count chickens"""),
    secrets=WordSet("cat cut dog hat what that chat black crane crate trace react guava lantern"),
    familiar=WordSet(
        "cats dogs bat mat rat hands lands sands bands sagas jack back count chickens"
    ),
    blocked=frozenset({"cate"}),
)


def read_list(path):
    if not path.exists():
        pytest.skip(f"needs {path}")
    return path.read_text(encoding="latin-1").lower().split()


def random_words(seed, count, length, letters="abcdef"):
    """A small alphabet makes for repeated letters and near misses."""
    rng = Random(seed)
    return sorted({"".join(rng.choices(letters, k=length)) for _ in range(count)})


def masked(secret, guessed):
    return "".join("_" if c.isalpha() and c not in guessed else c for c in secret)


def play_lingo(guesser, secret):
    clues = []
    while not clues or clues[-1][0] != secret:
        guess = guesser.guess(clues)
        assert guess not in dict(clues)
        clues.append((guess, score(secret, guess)))
    return clues


def play_wheel(guesser, secret):
    guessed = ""
    while "_" in masked(secret, guessed):
        letter = guesser.guess(masked(secret, guessed), guessed)
        assert letter not in guessed
        guessed += letter
    return guessed


def misses(guesser, secret):
    return len(set(play_wheel(guesser, secret)) - set(secret))


def lingo_moves(opponent, secret, skill, rng, position=None):
    """Each position of a whole game, with the opponent's guess."""
    position = position or LingoPosition("_" * len(secret))
    moves = []
    while not moves or moves[-1][1] != secret:
        guess = opponent.lingo_guess(position, skill, rng)
        assert guess not in dict(position.clues)
        moves.append((position, guess))
        position = replace(position, clues=(*position.clues, (guess, score(secret, guess))))
    return moves


def keeps_hard_rules(guess, clues):
    return all(
        all(guess[place] == mark.lower() for place, mark in enumerate(status) if mark.isupper())
        and all(guess.count(c) >= status.lower().count(c) for c in status.lower() if c != "-")
        for _, status in clues
    )
