from datetime import timedelta
from random import Random

import pytest

from wordbot.content import load_lexicon
from wordbot.engine.contest import Ending
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.wheel.round import BONUS_TIME
from wordbot.engine.wheel.show import BONUS_PRIZE, MINIMUM_BANK
from wordbot.terminal.console import Terminal
from wordbot.terminal.session import utc_now
from wordbot.terminal.starting import Request, sit_down


def play_show(answer, *, seed=1, **options):
    """`answer(session, prompt)` stands in for the keyboard."""
    terminal = Terminal()
    request = Request(Options(Kind.WHEEL, Rules.SHOW, rounds=1, **options), seed=seed, fast=True)
    session = sit_down(request, load_lexicon(), terminal)
    terminal.ask = lambda prompt: answer(session, prompt)
    session.run()
    return session.game


@pytest.mark.parametrize(
    ("delay", "prize"), [(timedelta(), BONUS_PRIZE), (BONUS_TIME + timedelta(seconds=1), 0)]
)
def test_the_bonus_round_takes_four_picks_at_once_and_is_timed(capsys, delay, prize):
    slips = ["e", ""]

    def answer(session, prompt):
        secret = session.game.contest.answer.text
        if prompt == "Pick 3 consonants and 1 vowel:":
            return "q, x z U"
        if "one try" not in prompt:
            return f"solve {secret}"
        if slips:
            return slips.pop()
        session.clock = lambda: utc_now() + delay
        return secret

    assert play_show(answer).contest.banks == {1: MINIMUM_BANK + prize}
    assert ("ran out of time" in capsys.readouterr().out) == (not prize)


@pytest.mark.parametrize("seed", range(4))
def test_any_typing_brings_a_show_with_computers_to_its_end(capsys, seed):
    rng = Random(seed)
    lines = [
        *"abcdefghijklmnopqrstuvwxyz?",
        *[""] * 9,
        "buy e",
        "pass",
        "solve",
        "hint",
        "é",
        "x y",
    ]
    game = play_show(lambda *_: rng.choice(lines), seed=seed, bots=2)
    assert game.outcome.ending is Ending.WON
    assert "== Bonus round for $25,000 ==" in capsys.readouterr().out


def test_the_lingo_show_is_played_between_teams_to_a_line(wordbot):
    misses = ["guard", "gulag", "guano", "gumbo", "gusto"]
    command = "play lingo --rules show -p Ann,Bob,Cat --seed 1"
    words = {"secrets": "guava", "dictionary": " ".join(misses)}
    result = wordbot(command, "HINT", *misses, *["guava"] * 15, **words)
    for expected in (
        "== Word 1 of 15 ==",
        "Blue Ann, Cat · 0 words · 3 to go",
        "Ann, guess a word of 5 letters (5 left): guard\nG U A - -",
        "Cat, guess a word of 5 letters (4 left): gulag",
        "Orange can steal",
        "Bob solved GUAVA!",
        "Orange drew",
        "LINGO!",
        "a full line",
    ):
        assert expected in result.stdout
    assert result.exit_code == 0


def test_the_computer_takes_the_empty_team_in_the_lingo_show(wordbot):
    result = wordbot("play lingo --rules show", "QUIT", dictionary="guava")
    assert "Orange Wordbot" in result.stdout
    assert "The word was GUAVA." in result.stdout


def test_a_picker_sets_the_first_puzzle(wordbot):
    typed = "x", "Jack-o'-lantern", "Halloween", "t", "a", "solve jack o lantern"
    result = wordbot("play wheel --rules show --picker Pat -p Ann", *typed)
    for expected in (
        "at least 3 letters",
        "Category: Halloween",
        "_ _ _ _ - _ ' -",
        "Spin first",
        "A vowel costs $250, and you have $0",
        "Ann solved JACK-O'-LANTERN and banked $1,000!",
        "== Round 2 of 3 ==",
    ):
        assert expected in result.stdout
