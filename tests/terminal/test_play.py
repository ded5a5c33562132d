import re
from pathlib import Path

import pytest

WEB2 = Path("/usr/share/dict/web2")


def matching(pattern, result):
    return re.findall(pattern, result.stdout, re.MULTILINE)


def test_the_sample_guava_game(wordbot):
    guesses = ["spray", "arrow", "again", "games", "curve", "suave", "guava"]
    result = wordbot("play lingo", *guesses, secrets="guava")
    assert matching(r"^(?:[\w-] ){4}[\w-]$", result) == [
        *("- - - - -", "- - - a -", "a - - - -", "a g A - -"),
        *("G a - - -", "- U - V -", "- U A V -", "G U A V A"),
    ]
    assert "You won in 7 guesses!" in result.stdout
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("letter", "has 5 letters, and yours has 6"),
        ("helpm", "not in the dictionary"),
        ("", "one word"),
        ("[bold]", "one word"),
        ("quit", "type QUIT in capitals"),
        ("?", "A CAPITAL is in the right place"),
    ],
)
def test_a_refused_lingo_guess_costs_nothing(wordbot, typed, reason):
    result = wordbot("play lingo", typed, " Pixel ", secrets="pixel")
    assert reason in result.stdout.partition("5 letters:")[2]
    assert "You won in 1 guess!" in result.stdout


def test_only_quit_in_capitals_gives_up(wordbot):
    result = wordbot("play lingo", "quit", "QUIT", secrets="quiz")
    assert "Q U I -" in result.stdout
    assert "The word was QUIZ. Better luck" in result.stdout


def test_hard_mode_hints_and_a_limit(wordbot):
    typed = "cecum", "candy", "HINT", "cycle"
    result = wordbot("play lingo --hard --attempts 2", *typed, secrets="cynic")
    assert "needs a second C" in result.stdout
    assert "So far: C Y _ _ _" in result.stdout
    assert "(1 left)" in result.stdout
    assert "Out of guesses. The word was CYNIC." in result.stdout


def test_named_players_take_turns_and_one_may_leave(wordbot):
    typed = "spray", "nope", "QUIT", "arrow", "guava"
    result = wordbot("play lingo -p Ann,Bob -p [red]:cat:\\", *typed, secrets="guava")
    assert matching(r"^(\S+), guess", result) == ["Ann", "Bob", "Bob", "[red]:cat:\\", "Ann"]
    assert "Ann won, after 3 guesses in all!" in result.stdout


def test_a_name_is_never_markup(wordbot):
    result = wordbot("play lingo -p [red]:cat:[/]\\", "guava", dictionary="guava")
    assert "[red]:cat:[/]\\ won in 1 guess!" in result.stdout


def test_computers_sit_after_the_people(wordbot):
    command = "play lingo -p Ann,Bob --bots 1 --skill best"
    result = wordbot(command, "spray", "gulag", secrets="guava")
    assert "Players: Ann, Bob, Wordbot (best)" in result.stdout
    assert "Wordbot won, after 3 guesses in all!" in result.stdout


def test_the_sample_what_game(wordbot):
    result = wordbot("play wheel", "e", "a", "t", "f", "h", "t", "wh", "7", "W", dictionary="what")
    assert "  O\n  .|.\n  . .\n_ _ A T\nGuessed: E A T F\n" in result.stdout
    assert "T has already been guessed" in result.stdout
    assert len(matching("a single letter", result)) == 2
    assert "You won with 2 misses! The word was WHAT.\nSolved in 6 guesses." in result.stdout


def test_a_hit_keeps_the_turn_and_a_miss_or_wrong_solution_passes_it(wordbot):
    typed = "a", "z", "solve that", "solve", "What"
    result = wordbot("play wheel -p Ann -p Bob", *typed, dictionary="what\nthat", secrets="what")
    assert matching(r"^(\w+), guess", result) == ["Ann", "Ann", "Bob", "Ann"]
    assert "Ann won, after 2 misses in all!" in result.stdout


def test_a_typo_in_a_solution_keeps_the_turn(wordbot):
    result = wordbot("play wheel -p Ann -p Bob", "solve whta", "solve what", dictionary="what")
    assert matching(r"^(\w+), guess", result) == ["Ann", "Ann"]
    assert "“whta” is not in the dictionary." in result.output


def test_a_pickers_word_is_checked_and_never_shown(wordbot):
    result = wordbot("play wheel --picker Pat -p Ann", "whta", "what", "QUIT")
    before_the_end = result.stdout.partition("The word was WHAT")[0]
    assert "not in the dictionary" in before_the_end
    assert not re.search("what|whta", before_the_end, re.IGNORECASE)


def test_computers_can_play_a_pickers_word_by_themselves(wordbot):
    result = wordbot("play wheel --picker Pat --bots 2 --seed 1", "jazz")
    assert matching("^(?:Wordbot|Chip) won, after .* in all! .* JAZZ", result)


def test_a_seed_repeats_a_game(wordbot):
    first, again, other = (wordbot(f"play wheel --seed {seed}").stdout for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("game", ["lingo", "wheel", "wheel --rules show"])
def test_the_end_of_input_reveals_the_secret(wordbot, game):
    result = wordbot(f"play {game}")
    assert matching("^The game was stopped. The (?:word|puzzle) was [A-Z]", result)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "\x1b" not in result.stdout


def test_word_lists_default_to_the_settings(wordbot):
    Path("mine.txt").write_text("zebra")
    Path(".env").write_text("WORDBOT_SECRETS=mine.txt")
    assert "ZEBRA" in wordbot("play lingo").stdout
    assert "PLANET" in wordbot("play lingo", dictionary="planet").stdout


@pytest.mark.skipif(not WEB2.exists(), reason="needs Debian's miscfiles")
def test_the_sample_consecrate_game(wordbot):
    command = "play challenge --strategy revealed"
    result = wordbot(command, "consecrate", dictionary=WEB2.read_text().lower())
    assert "".join(matching(r"called (\w)", result)) == "ERATPSCNO"
    assert matching(r"^(\d+) possible", result) == ["813", "25", "11", "6", "6", "3", "1", "1"]
    assert "3 possible words: consecrate, subserrate, uniserrate" in result.stdout
    assert "Solved in 9 guesses." in result.stdout


@pytest.mark.parametrize("game", ["lingo", "wheel"])
def test_a_challenge_lists_ten_words_or_fewer(wordbot, game):
    words = "bat cat eat fat hat mat oat pat rat sat vat"
    result = wordbot(f"play challenge --game {game}", "zzz", "vat", dictionary=words)
    assert "“zzz” is not in the dictionary" in result.stdout
    assert "11 possible words.\n" in result.stdout
    assert matching(r"^(?:10|\d) possible words?: .*vat", result)
    assert "The word was VAT." in result.stdout


def test_an_unlisted_word_can_be_tried_anyway(wordbot):
    result = wordbot("play challenge blorp --unlisted", dictionary="bloom sharp")
    assert "No word that I know fits." in result.stdout
    assert "B L O R P" in result.stdout


@pytest.mark.parametrize("computer", ["", "--strategy search"])
def test_the_computer_counts_no_listed_word_against_an_unlisted_one(wordbot, computer):
    result = wordbot(f"play challenge blorp --unlisted {computer}", dictionary="bloom sharp")
    assert "B L O R P" in result.stdout and "bloom" not in result.stdout
    assert "not in my dictionary" in result.stdout


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        *((f"play lingo --length {n}", "from 3 to 12") for n in ("0", "-4", "five", "13")),
        ("play wheel --length 28", "no secret word of 28 letters"),
        ("play wheel --dictionary missing.txt", "Cannot read missing.txt"),
        ("play wheel --dictionary ~nobody-here/words", "Cannot read ~nobody-here"),
        ("play wheel --secrets .", "Cannot read ."),
        ("play wheel --skill godlike", "easy or normal or best"),
        ("play wheel --bots 6", "from 0 to 5"),
        ("play wheel --rounds 2", "does not go with --rules classic"),
        ("play wheel --rules show --length 5", "does not go with --rules show"),
        ("play wheel -p Ann,ann", "Two players are called ann"),
        ("play wheel -p Wordbot --bots 1", "Two players are called Wordbot"),
        ("play wheel -p Ann,", "cannot be empty"),
        ("play challenge --strategy psychic", "revealed"),
        ("play challenge --game lingo --strategy search", "does not go with --game lingo"),
        ("play challenge qqqq", "not in the dictionary"),
        ("bench chess", "lingo or wheel"),
        ("bench lingo --strategy slots", "first, greedy, search"),
        ("bench lingo --opener qqqqq", "listed word"),
        ("bench --length 39", "no word of 39 letters"),
        ("bench --hard", "does not go with Wheel"),
        ("bench --dictionary missing.txt", "Cannot read missing.txt"),
    ],
)
def test_a_bad_option_gets_one_line(wordbot, command, reason):
    result = wordbot(command)
    (line,) = result.stderr.splitlines()
    assert reason in line
    assert (result.exit_code, result.stdout) == (2, "")


def test_the_help_says_what_each_game_is(wordbot):
    listing = wordbot("play --help").stdout
    assert "Guess whole words, and learn which letters are right." in listing
    assert "Guess a letter at a time, or spin for money with --rules show." in listing


def test_zero_is_a_value_like_any_other(wordbot):
    refused = wordbot("play lingo --rules show --attempts 0")
    assert refused.exit_code == 2
    assert refused.stderr == "--attempts does not go with --rules show.\n"
    unlimited = wordbot("play lingo --attempts 0", "crane", "guava", secrets="guava")
    assert unlimited.stdout == wordbot("play lingo", "crane", "guava", secrets="guava").stdout
