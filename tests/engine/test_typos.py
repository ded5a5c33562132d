"""Whether a wrong solution is free tells nothing about the secret."""

from random import Random

import pytest

from tests.harness.tables import ANN, BOB, Table
from wordbot.engine.actions import Solve
from wordbot.engine.options import Kind, Rules
from wordbot.engine.refusals import UnknownWord

UNPROMISED = [{"rules": Rules.SHOW}, {"rules": Rules.RACE}, {"pack": 1}]


def is_free(secret, solution, options):
    word = secret if "pack" in options else None
    table = Table(Kind.WHEEL, word, BOB, phrases=[secret] * 5, **options)
    try:
        table.do(Solve(ANN, solution))
    except UnknownWord:
        return True
    return False


@pytest.mark.parametrize("options", UNPROMISED)
def test_it_is_the_same_whether_or_not_the_secret_is_in_the_dictionary(options):
    rng, secrets, verdicts = Random(1), ("apparent", "hogwarts", "absolute"), set()
    for _ in range(60):
        letters, at = list(rng.choice(secrets)), rng.randrange(7)
        letters[at : at + 2] = rng.choice([[letters[at + 1], letters[at]], ["q", letters[at + 1]]])
        if (solution := "".join(letters)) not in secrets:
            (verdict,) = {is_free(secret, solution, options) for secret in secrets}
            verdicts.add(verdict)
    assert verdicts == {True, False}


@pytest.mark.parametrize("options", UNPROMISED)
def test_names_cannot_be_tried_for_free(options):
    assert not is_free("hogwarts", "hermione", options)
    assert not is_free("mona lisa", "mona hisa", options)


def test_a_right_word_that_looks_like_a_typo_does_not_make_the_rest_free():
    assert not is_free("life of teh", "love of teh", {"rules": Rules.SHOW})
    assert not is_free("it isn't so", "it isn't me", {"rules": Rules.SHOW})
