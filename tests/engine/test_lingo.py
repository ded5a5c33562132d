import unicodedata

import pytest

from tests.harness.tables import ANN, BOB, BOT, CAT, MISSES, lingo
from wordbot.content import load_lexicon
from wordbot.engine.actions import GiveUp, Guess, Hint, Join, Solve, Spin, Stop
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.lingo.classic import read_lingo_move
from wordbot.engine.options import Kind, Mode, Options, Turns
from wordbot.engine.refusals import (
    GameOver,
    Illegal,
    Malformed,
    NotAllowed,
    NotYourTurn,
    Offensive,
    UnknownWord,
    WrongLength,
)
from wordbot.engine.scores.results import results, stumper
from wordbot.engine.setup import read_picked_word
from wordbot.engine.skill import Skill

BLOCKED = min(word for word in load_lexicon().blocked if len(word) == 5)


def statuses(table):
    return [clue.status for clue in table.contest.clues]


@pytest.mark.parametrize(
    ("secret", "guesses", "expected"),
    [
        (
            "guava",
            "spray arrow again games curve suave guava",
            "---a- a---- agA-- Ga--- -U-V- -UAV- GUAVA",
        ),
        ("pixel", "hello piles pixel", "-el-- PIlE- PIXEL"),
        (
            "rabbi",
            "snort great barks roles ramps rabid rabbi",
            "---r- -r-a- bAr-- R---- RA--- RABi- RABBI",
        ),
    ],
)
def test_the_sample_winning_games(secret, guesses, expected):
    table = lingo(secret)
    table.guess(*guesses.split())
    assert statuses(table) == expected.split()
    assert table.game.outcome == Outcome(Ending.WON, (ANN,))
    assert [result.effort for result in results(table.game)] == [len(guesses.split())]
    with pytest.raises(GameOver):
        table.do(Guess(ANN, secret))


def test_the_sample_game_that_ends_in_quit():
    table = lingo("plait")
    for text in ("grill", "trips", "QUIT"):
        table.do(read_lingo_move(ANN, text))
    assert statuses(table) == ["--il-", "t-ip-"]
    assert table.game.outcome.ending is Ending.GAVE_UP
    assert [result.won for result in results(table.game)] == [False]


def test_only_quit_in_capitals_gives_up():
    assert read_lingo_move(ANN, " QUIT ") == GiveUp(ANN)
    assert read_lingo_move(ANN, "Quit") == Guess(ANN, "Quit")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        *((text, WrongLength) for text in ("letter", "oops", "retort")),
        *((text, UnknownWord) for text in ("helpm", "rstuv")),
        *((text, Malformed) for text in ("", "he lo", "12345", "can't", "слово")),
        pytest.param(BLOCKED, Offensive, id="blocked"),
    ],
)
def test_a_guess_must_be_a_dictionary_word_of_the_right_length(text, refusal):
    with pytest.raises(refusal):
        lingo("pixel").guess(text)


@pytest.mark.parametrize("word", ["grape", "class", "hands", "terms", "baked"])
def test_innocent_and_dull_words_are_valid_guesses(word):
    table = lingo("pixel")
    table.guess(word)
    assert table.news == [EventKind.GUESSED]


@pytest.mark.parametrize(
    ("secret", "typed"),
    [
        ("crane", "Crane "),
        ("crane", "CRANE"),
        ("naive", unicodedata.normalize("NFC", "naïve")),
        ("naive", unicodedata.normalize("NFD", "naïve")),
    ],
)
def test_case_spaces_and_accents_make_no_difference(secret, typed):
    table = lingo(secret)
    table.guess(typed)
    assert table.game.outcome.ending is Ending.WON


def test_a_picked_word_is_tidied_and_checked():
    options, lexicon = Options(Kind.LINGO), load_lexicon()
    assert read_picked_word("ApPle", options, lexicon) == "apple"
    with pytest.raises(UnknownWord, match="Did you mean apple"):
        read_picked_word("aplpe", options, lexicon)
    with pytest.raises(Malformed, match="3 to 12 letters"):
        read_picked_word("misunderstanding", options, lexicon)
    with pytest.raises(WrongLength):
        read_picked_word("apple", Options(Kind.LINGO, length=6), lexicon)
    with pytest.raises(Offensive):
        read_picked_word(BLOCKED, options, lexicon, unlisted_ok=True)


def test_hard_mode_counts_letters():
    table = lingo("cynic", hard=True)
    table.guess("cecum")
    with pytest.raises(Illegal, match="needs a second C"):
        table.guess("candy")
    with pytest.raises(Illegal, match="letter 1 must be C"):
        table.guess("occur")
    table.guess("civic")
    assert statuses(table) == ["C-c--", "C--IC"]


def test_the_first_letter_binds_only_in_hard_mode():
    table = lingo("guava", first_letter=True)
    assert table.contest.placed == "g____"
    table.guess("spray")
    with pytest.raises(Illegal, match="letter 1 must be G"):
        lingo("guava", first_letter=True, hard=True).guess("spray")


@pytest.mark.parametrize(
    ("last", "ending"), [("guava", Ending.WON), ("arrow", Ending.OUT_OF_TRIES)]
)
def test_attempts_are_shared_and_the_last_one_counts(last, ending):
    table = lingo("guava", BOB, attempts=2)
    table.guess("spray", last)
    assert table.game.outcome.ending is ending


@pytest.mark.parametrize("length", range(3, 13))
def test_the_bot_picks_a_common_word_of_any_length(length):
    table = lingo(None, length=length)
    assert table.contest.answer.text in table.lexicon.secrets.of_length(length)


def test_the_turn_passes_after_every_guess():
    table = lingo("guava", BOB, CAT)
    table.guess("spray", "arrow", "again", "guava")
    assert [attempt.player for attempt in table.contest.attempts] == [ANN, BOB, CAT, ANN]
    assert {r.player: r.won for r in results(table.game)} == {ANN: True, BOB: False, CAT: False}


def test_a_newcomer_plays_at_once_only_while_one_player_is_seated():
    table = lingo("guava")
    table.do(Guess(BOB, "spray"))
    table.do(Guess(CAT, "guava"))
    assert table.news == [EventKind.SEATED_TO_WAIT]
    assert (table.game.seating.players, table.current) == ([ANN, BOB, CAT], ANN)
    assert statuses(table) == ["---a-"]
    with pytest.raises(NotYourTurn):
        table.do(Guess(CAT, "guava"))


def test_an_open_game_has_no_order_and_no_clock():
    table = lingo("guava", BOB, turns=Turns.OPEN)
    for player, word in zip((BOB, BOB, CAT, ANN), MISSES, strict=False):
        table.do(Guess(player, word))
    assert (len(statuses(table)), table.game.turn_deadline, table.game.handovers) == (4, None, 0)


def test_in_an_open_game_a_computer_answers_a_guess_but_not_a_hint():
    table = lingo("guava", BOB, turns=Turns.OPEN, bots=1)
    table.do(Hint(BOB))
    assert not table.game.computer_to_move
    table.do(Guess(BOB, "spray"))
    assert table.current == BOT


@pytest.mark.parametrize("action", [Join(BOB), Guess(BOB, "spray")])
def test_a_solo_game_takes_nobody_else(action):
    with pytest.raises(NotAllowed, match="solo"):
        lingo("guava", turns=Turns.SOLO).do(action)


def test_hints_cost_the_turn_mark_the_game_and_stop_short_of_the_last_letter():
    table = lingo("guava", BOB)
    table.guess("gulag")
    table.do(Hint(BOB))
    table.do(Hint(ANN))
    assert (table.contest.placed, table.current, table.game.assisted) == ("guav_", BOB, True)
    with pytest.raises(Illegal, match="No more hints"):
        table.do(Hint(BOB))
    table.guess("guava")
    assert not any(result.ranked for result in results(table.game))


@pytest.mark.parametrize("action", [Spin(ANN), Solve(ANN, "guava")])
def test_wheel_moves_are_refused(action):
    with pytest.raises(Illegal, match="whole word"):
        lingo("guava").do(action)


@pytest.mark.parametrize(("misses", "challenger_wins"), [(5, False), (6, True)])
def test_a_challenger_wins_if_the_computer_needs_more_than_six(misses, challenger_wins):
    table = lingo("guava", mode=Mode.CHALLENGE)
    table.guess(*MISSES[:misses], "guava")
    assert [(r.player, r.won) for r in results(table.game)] == [(ANN, challenger_wins)]


@pytest.mark.parametrize(
    ("word", "skill", "ranked"),
    [("guava", "best", "guava"), ("guava", "easy", None), ("zzyzx", "best", None)],
)
def test_a_stumper_is_a_listed_word_played_against_the_best(word, skill, ranked):
    table = lingo(word, mode=Mode.CHALLENGE, skill=Skill(skill))
    table.guess("spray", word)
    assert stumper(table.game) == ranked


@pytest.mark.parametrize(("misses", "results_stored"), [(5, []), (6, [True])])
def test_a_challenge_stopped_after_six_wrong_guesses_is_won(misses, results_stored):
    table = lingo("guava", mode=Mode.CHALLENGE)
    table.miss(misses)
    table.do(Stop(ANN))
    assert [result.won for result in results(table.game)] == results_stored
