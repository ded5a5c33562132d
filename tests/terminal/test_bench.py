import json
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from wordbot.engine.guessers import LingoGuesser, WheelGuesser
from wordbot.engine.guessers.lingo.guesser import LINGO_STRATEGIES
from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES
from wordbot.engine.lingo.scoring import score
from wordbot.terminal.solver.playout import play_out

RHYMES = "bat cat hat mat"
word_lists = st.lists(
    st.text("abcde", min_size=3, max_size=3), min_size=1, max_size=12, unique=True
)


def test_stdout_holds_only_json_and_stderr_the_progress(wordbot):
    result = wordbot("bench lingo --json", dictionary=RHYMES)
    report = json.loads(result.stdout)
    assert (report["game"], report["unit"], report["words"]) == ("lingo", "guesses", 4)
    assert [row["strategy"] for row in report["results"]] == list(LINGO_STRATEGIES)
    for row in report["results"]:
        assert (row["games"], row["total"], row["mean"], row["worst"]) == (4, 10, 2.5, 4)
        assert row["distribution"] == {"1": 1, "2": 1, "3": 1, "4": 1}
    assert "4/4" in result.stderr


def test_lingo_may_guess_valid_words_that_are_not_secrets(wordbot):
    result = wordbot("bench lingo --json --strategy first,search", dictionary="bch", secrets=RHYMES)
    assert [row["total"] for row in json.loads(result.stdout)["results"]] == [10, 8]


def test_the_table_has_a_row_for_each_strategy(wordbot):
    lines = wordbot("bench wheel", dictionary=RHYMES).stdout.splitlines()
    assert lines[0] == "Wheel: 4 games on a list of 4 words"
    totals = {row.split("|")[0].strip(): int(row.split("|")[1]) for row in lines[3:]}
    assert list(totals) == list(WHEEL_STRATEGIES)
    assert totals["search"] == 0 + 1 + 2 + 3


def test_a_party_has_no_strategies_to_compare(wordbot):
    result = wordbot("bench party")
    assert result.stderr == "The game must be lingo or wheel, not 'party'.\n"
    assert result.exit_code == 2


def test_the_help_offers_only_games_that_it_takes(wordbot):
    listing = wordbot("bench --help").stdout
    assert "lingo|wheel" in listing and "party" not in listing


def test_a_sample_of_one_length(wordbot):
    command = "bench --json --strategy greedy --length 3 --sample 2"
    report = json.loads(wordbot(command, dictionary=f"{RHYMES} guava").stdout)
    assert (report["words"], report["results"][0]["games"]) == (4, 2)


@settings(max_examples=25)
@given(word_lists)
def test_playing_a_list_at_once_matches_playing_it_word_by_word(words):
    lingo, wheel = LingoGuesser(words, words), WheelGuesser(words, "revealed")
    guesses, misses = Counter(), Counter()
    for secret in words:
        clues, called = [], ""
        while (guess := lingo.guess(clues)) != secret:
            clues.append((guess, score(secret, guess)))
        while set(secret) - set(called):
            called += wheel.guess("".join(c if c in called else "_" for c in secret), called)
        guesses[len(clues) + 1] += 1
        misses[len(set(called) - set(secret))] += 1
    assert play_out(lingo, words).games_by_cost == guesses
    assert play_out(wheel, words).games_by_cost == misses
