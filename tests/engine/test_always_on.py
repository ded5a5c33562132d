"""The rules of an always-on channel's words."""

from collections import Counter
from datetime import timedelta
from functools import cache
from random import Random

import pytest

from tests.harness.tables import START
from wordbot.content import load_lexicon
from wordbot.engine import actions
from wordbot.engine.actions import Guess, Leave, Solve, Stop, Tick
from wordbot.engine.always_on.points import SOLVING
from wordbot.engine.always_on.rules import LAST_TRIES, NOBODY, STUCK
from wordbot.engine.contest import Context, Ending
from wordbot.engine.events import EventKind
from wordbot.engine.flows.no_seats import SHORTEST, straight_after
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.play import may_move, play
from wordbot.engine.refusals import Refusal, TooLate, TooSoon, UnknownWord
from wordbot.engine.scores.results import results
from wordbot.engine.setup import new_game
from wordbot.engine.words.spelling import ALPHABET
from wordbot.play.states import dump_game, load_game

ANN, BOB, CAT = 1, 2, 3


class Word:
    def __init__(self, secret="guava", kind=Kind.LINGO):
        self.now, self.rng = START, Random(0)
        options = Options(kind, mode=Mode.ALWAYS_ON)
        self.game = new_game(options, NOBODY, self.context, word=secret)

    @property
    def context(self):
        return Context(load_lexicon(), self.now, self.rng)

    @property
    def awards(self):
        return self.game.definition.awards(self.game.contest)

    def play(self, action, after=0):
        self.now += timedelta(seconds=after)
        self.game = play(self.game, action, self.context)
        return self.game


def test_nobody_guesses_twice_running_until_the_others_have_been_quiet_for_a_minute():
    word = Word()
    word.play(Guess(BOB, "chide"), after=600)
    word.play(Guess(ANN, "broth"), after=20)
    with pytest.raises(TooSoon, match="in 30 seconds"):
        word.play(Guess(ANN, "guava"), after=10)
    assert not may_move(word.game, ANN, word.now)
    assert may_move(word.game, ANN, word.now + timedelta(seconds=30))
    word.play(Guess(ANN, "gulag"), after=30)
    assert word.play(Guess(ANN, "guava")).outcome.winners == (ANN,)


def test_a_new_board_gives_the_others_a_minute_but_a_lone_player_waits_only_once():
    word = Word()
    word.play(Guess(ANN, "chide"))
    with pytest.raises(TooSoon):
        word.play(Guess(ANN, "guava"), after=59)
    ended = word.play(Guess(ANN, "guava"), after=1)
    word.game = straight_after(ended, Word("crane").game, word.now)
    word.play(Guess(ANN, "chide"))
    assert word.play(Guess(ANN, "crane")).outcome


def test_setting_the_word_aside_buys_no_second_guess():
    word = Word()
    word.play(Guess(ANN, "chide"))
    word.play(Stop(ANN, replacing=True))
    word.play(Tick(), after=10)
    with pytest.raises(TooSoon, match="in 50 seconds"):
        word.play(Guess(ANN, "guava"))


def test_a_typo_is_not_a_guess():
    word = Word()
    word.play(Guess(ANN, "chide"))
    with pytest.raises(UnknownWord):
        word.play(Guess(BOB, "qqqqq"))
    assert [may_move(word.game, player, word.now) for player in (ANN, BOB)] == [False, True]


def test_the_last_words_answer_is_not_played_on_the_next_for_a_moment():
    word = Word()
    ended = word.play(Guess(ANN, "guava"))
    word.game = straight_after(ended, Word("crane").game, word.now)
    with pytest.raises(TooLate):
        word.play(Guess(BOB, "Guava"), after=2)
    assert word.play(Guess(BOB, "guava"), after=30).moves == 1


@pytest.mark.parametrize(
    ("secret", "guesses", "points"),
    [
        ("guava", ["guava"], [13]),
        ("guava", ["gulag", "gulps", "suave", "guava"], [5, 0, 3, 5]),
        ("geese", ["crane", "edged", "geese"], [2, 2, 9]),
    ],
)
def test_lingo_pays_for_finding_and_for_placing(secret, guesses, points):
    word = Word(secret)
    for player, guess in enumerate(guesses, start=1):
        word.play(Guess(player, guess))
    assert word.awards == list(enumerate(points, start=1))


def test_wheel_pays_once_for_each_letter_and_the_solver_gets_the_rest():
    word = Word(kind=Kind.WHEEL)
    for move in (Guess(ANN, "a"), Guess(BOB, "z"), Solve(CAT, "guava")):
        word.play(move)
    assert word.awards == [(ANN, 2), (BOB, 0), (CAT, 9)]


def test_a_stuck_board_gives_a_letter_that_earns_nobody_anything():
    word = Word()
    for player, guess in enumerate(["broth", "chide", "clips"], start=1):
        assert word.game.contest.given == "_____"
        word.play(Guess(player, guess))
    assert word.game.contest.given == "g____"
    assert word.game.latest[-1].what is EventKind.FREE_LETTER
    word.play(Guess(ANN, "ghost"))
    word.play(Guess(BOB, "guava"))
    assert [award.points for award in word.awards] == [0, 0, 0, 0, 8 + SOLVING]


def test_a_crowd_cannot_lose_a_word_before_anyone_has_seen_it():
    word = Word()
    misses = [each for each in load_lexicon().of_length(5) if not set(each) & set("guav")]
    for player, miss in enumerate(misses[:40], start=1):
        assert word.play(Guess(player, miss), after=0.2).outcome is None
    assert word.game.contest.given == "guav_"
    assert word.play(Guess(ANN, misses[40]), after=120).outcome.ending is Ending.OUT_OF_TRIES


def test_it_is_set_aside_and_comes_back_as_it_was():
    word = Word()
    before = word.play(Guess(ANN, "gulag"))
    aside = word.play(Stop(BOB, replacing=True))
    assert (aside.due, aside.outcome, aside.shows_secret) == (None, None, False)
    with pytest.raises(Refusal, match="set aside"):
        word.play(Guess(CAT, "guava"))
    back = word.play(Tick(), after=3600)
    assert back.contest == before.contest and back.due and may_move(back, ANN, word.now)


def wrong_move(word, player, rng, guessable):
    contest = word.game.contest
    if word.game.options.kind is Kind.LINGO:
        return Guess(player, rng.choice(guessable(len(contest.answer))))
    if rng.random() < 0.2:
        return Solve(player, contest.board.pattern.replace("_", rng.choice(ALPHABET)))
    return Guess(player, rng.choice(ALPHABET))


@pytest.mark.parametrize("kind", [Kind.LINGO, Kind.WHEEL])
def test_random_words_end_and_pay_no_more_than_they_hold(kind):
    endings, secrets = Counter(), load_lexicon().secrets
    guessable = cache(load_lexicon().of_length)
    strays = [actions.Join, Leave, actions.GiveUp, actions.Hint, actions.MeaningHint, Stop]
    for seed in range(60):
        rng = Random(seed)
        secret = rng.choice(secrets.of_length(rng.choice([4, 5, 5, 9])))
        word, played = Word(secret, kind), []
        letters = len(secret if kind is Kind.LINGO else set(secret))
        while not word.game.outcome:
            player = rng.choice([ANN, BOB, CAT])
            for sort in strays:
                with pytest.raises(Refusal):
                    word.play(sort(player))
            if rng.random() < 0.05:
                assert word.play(Leave(player, for_good=True)).forgotten == ()
            word.now += timedelta(seconds=rng.choice([1, 5, 45]))
            others = max((at for who, at in played if who != player), default=START)
            is_again = bool(played) and played[-1][0] == player
            must_wait = is_again and word.now - others < timedelta(minutes=1)
            assert may_move(word.game, player, word.now) != must_wait
            earlier, move = word.awards, wrong_move(word, player, rng, guessable)
            if rng.random() < 0.02:
                move = (Guess if kind is Kind.LINGO else Solve)(player, secret)
            try:
                word.play(move)
            except Refusal as refusal:
                assert isinstance(refusal, TooSoon) == must_wait
                continue
            played.append((player, word.now))
            assert not must_wait
            assert word.awards[:-1] == earlier and word.awards[-1].player == player
            is_overdue = len(played) >= 2 * letters * STUCK + LAST_TRIES
            assert word.game.outcome or not is_overdue or word.now < START + SHORTEST
        points, game = [award.points for award in word.awards], word.game
        assert min(points) >= 0 and sum(points) <= 2 * letters + SOLVING
        assert (points[-1] >= SOLVING) == (game.outcome.ending is Ending.WON)
        assert load_game(dump_game(game)) == game and results(game) == []
        endings[game.outcome.ending] += 1
    assert set(endings) == {Ending.WON, Ending.OUT_OF_TRIES}
