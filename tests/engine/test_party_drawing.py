"""Which rounds a party is dealt, and on which secrets."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.harness.tables import ANN, START
from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles, puzzles_in
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.category import in_category
from wordbot.engine.party.rounds import SORTS, sort_of
from wordbot.engine.refusals import Refusal
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.words.languages import language_named, languages
from wordbot.engine.words.word_set import WordSet
from wordbot.render.races.announcements import announcement


def parties(count, lexicon=None, **chosen):
    """The rounds of each, in one server that sees them all."""
    options = Options(Kind.PARTY, **chosen)
    context = Context(lexicon or load_lexicon(language=options.language), START, Random(1))
    for _party in range(count):
        phrases = puzzles_in(context.lexicon.language)
        puzzles = context.seen.draw(phrases, puzzles_needed(options), context.rng)
        game = new_game(options, ANN, context, puzzles=puzzles)
        party = game.contest
        shown = [*game.definition.remembered(party), *(s.text for s in party.secrets_to_come)]
        context = replace(context, seen=context.seen.after(shown, START))
        yield [party.race, *party.upcoming]


def order_of(rounds):
    return [sort_of(race).name for race in rounds]


def lingo_words(rounds):
    return [s.text for race in rounds if race.type == "lingo_race" for s in race.secrets]


@pytest.mark.parametrize("length", [2, 3, 8, 30])
def test_no_sort_and_no_order_comes_twice_running(length):
    orders = list(map(order_of, parties(20, rounds=length)))
    assert orders[0][:2] == ["lingo", "wheel"]
    assert all(earlier != later for earlier, later in pairwise(orders))
    for order in orders:
        assert len(order) == length and all(a != b for a, b in pairwise(order))
        counts = [order.count(sort.name) for sort in SORTS]
        assert max(counts) - min(counts) <= 1


def test_a_mixed_party_opens_easily_and_has_every_length_and_the_odd_twist():
    dealt = list(parties(40))
    assert {order_of(rounds)[0] for rounds in dealt} == {"lingo", "wheel"}
    for first in (rounds[0] for rounds in dealt if rounds[0].type == "lingo_race"):
        assert (len(first.secret), first.hard, first.first_letter) == (5, False, False)
        assert first.secret.text in load_lexicon().everyday
    lingo = [race for rounds in dealt for race in rounds if race.type == "lingo_race"]
    assert {(len(race.secrets), len(race.secret)) for race in lingo} == {
        *((boards, length) for boards in (1, 2) for length in (4, 5, 6, 7)),
        *((4, length) for length in (5, 6)),
    }
    twists = Counter((race.first_letter, race.hard) for race in lingo if not race.other_secrets)
    assert twists[False, False] > twists[True, False] + twists[False, True]
    assert twists[True, False] and twists[False, True] and not twists[True, True]


def test_games_lingo_keeps_to_plain_races():
    rounds = [race for rounds in parties(5, games="lingo") for race in rounds]
    assert {(len(r.secrets), r.hard, r.first_letter) for r in rounds} == {(1, False, False)}
    assert {len(race.secret) for race in rounds} == {4, 5, 6, 7}


@pytest.mark.parametrize("language", languages())
def test_difficulty_sets_how_familiar_the_words_are(language):
    everyday = load_lexicon(language=language).everyday

    def are_everyday(difficulty):
        dealt = parties(5, language=language, difficulty=difficulty)
        return {word in everyday for rounds in dealt for word in lingo_words(rounds[1:])}

    assert list(map(are_everyday, ("easy", "normal", "hard"))) == [{True}, {True, False}, {False}]


def test_an_easy_party_has_no_hard_mode():
    assert not any(getattr(r, "hard", False) for p in parties(30, difficulty="easy") for r in p)


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_hosts_short_list_makes_a_whole_party_of_the_sorts_that_it_can(difficulty):
    lexicon = replace(load_lexicon(), secrets=WordSet("guava"))
    (rounds,) = parties(1, lexicon, difficulty=difficulty)
    assert order_of(rounds) == ["lingo", "wheel"] * 4


def test_a_rounds_announcement_says_what_is_particular_to_it_and_no_secret():
    rounds = [race for rounds in parties(20) for race in rounds]
    for race in rounds:
        line = announcement(race)
        assert "\n" not in line and len(line) <= 120
        if race.type == "lingo_race":
            assert f"{len(race.secret)}" in line and f"{race.attempts} tries" in line
            assert ("Hard mode" in line, "first letter" in line) == (race.hard, race.first_letter)
    assert len(set(map(announcement, rounds))) <= 20


@pytest.mark.parametrize(
    ("language", "typed", "category"),
    [
        ("en", "FOOD AND DRINK", "Food & Drink"),
        ("en", "before", "Before & After"),
        ("en", "thing", "Thing"),
        ("de", "maerchen", "Märchen und Sagen"),
        ("de", "marchen", "Märchen und Sagen"),
        ("fr", "expression", "Expression"),
        ("es", "refran", "Refrán"),
    ],
)
def test_a_category_can_be_typed_loosely(language, typed, category):
    language = language_named(language)
    found = in_category(puzzles_in(language), typed, language)
    assert {puzzle.category for puzzle in found} == {category}


def test_a_part_of_several_categories_is_refused_with_just_those():
    with pytest.raises(Refusal, match=r"these: Classic Pair · Classic Trio$"):
        in_category(load_puzzles(), "classic", language_named("en"))
