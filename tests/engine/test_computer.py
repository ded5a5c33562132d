import subprocess
import sys
from random import Random

import pytest

from tests.harness.tables import ANN, BOB, BOT, PHRASES, Table, lingo, lingo_show, wheel_show
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.actions import Guess, Solve, Spin
from wordbot.engine.contest import Ending
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.options import Kind, Mode, Picker
from wordbot.engine.registry import definitions, kinds
from wordbot.engine.skill import Skill


@pytest.fixture(scope="module")
def opponent():
    return Opponent(load_lexicon(), load_openings())


def play_out(table, opponent, limit):
    """The computer plays every seat. A refused move fails the test."""
    for _ in range(limit):
        table.do(choose_move(opponent, table.game.prompt(), table.dice))
        if table.game.outcome:
            return table.game.outcome
    pytest.fail(f"Still going after {limit} moves: {table.game}")


@pytest.mark.parametrize("module", ["wordbot.engine", "wordbot.engine.play"])
def test_the_engine_loads_no_io(module):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert {"discord", "asyncio", "sqlite3"}.isdisjoint(loaded)


@pytest.mark.parametrize("game", definitions(mode=Mode.REGULAR), ids=lambda game: game.name)
def test_no_repr_shows_a_secret(game):
    table = Table(game.kind, "guava", rules=game.rules, bots=1)
    while table.current is None:
        table.time_out()
    secrets = [table.contest.answer.text, *PHRASES]
    secrets += [word.text for word in getattr(table.contest, "words", ())]
    shown = repr([table.game, table.game.prompt(), Guess(ANN, "guava"), Solve(ANN, "guava")])
    assert [secret for secret in secrets if f"'{secret}'" in shown or f'"{secret}"' in shown] == []


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize(("kind", "guess"), [(Kind.LINGO, "latch"), (Kind.WHEEL, "t")])
def test_two_secrets_with_the_same_board_get_the_same_move(opponent, kind, guess, skill):
    prompts = []
    for secret in ("catch", "match"):
        table = Table(kind, secret, mode=Mode.CHALLENGE, skill=skill)
        table.guess(guess)
        prompts.append(table.game.prompt())
    assert prompts[0] == prompts[1]
    assert len({choose_move(opponent, prompt, Random(1)) for prompt in prompts}) == 1


def test_two_puzzles_with_the_same_board_give_the_same_prompt():
    tables = [wheel_show(phrases=(first, *PHRASES)) for first in ("hot dog", "cat nap")]
    for table in tables:
        table.spin(500, "t")
    assert tables[0].game.prompt() == tables[1].game.prompt()


def test_a_lingo_computer_knows_who_else_guesses_on_its_board():
    tables = [lingo("guava", mode=Mode.CHALLENGE), lingo("guava", BOB, bots=1), lingo_show(bots=1)]
    assert [table.game.prompt().position.rivals for table in tables] == [0, 2, 0]


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("kind", kinds(Mode.CHALLENGE))
def test_a_challenge_finds_a_rare_word(opponent, kind, skill):
    table = Table(kind, "ragas", mode=Mode.CHALLENGE, skill=skill)
    assert play_out(table, opponent, 26).winners == (BOT,)


def test_the_computer_gives_up_on_a_word_that_has_left_the_dictionary(opponent):
    table = lingo("zzyzx", mode=Mode.CHALLENGE)
    assert play_out(table, opponent, 26).ending is Ending.GAVE_UP


@pytest.mark.parametrize("skill", Skill)
def test_computers_finish_lingo_within_the_rules(opponent, skill):
    hard = lingo(None, hard=True, first_letter=True, bots=1, skill=skill)
    assert play_out(hard, opponent, 20).ending is Ending.WON
    assert play_out(lingo_show(skill=skill), opponent, 90).winners


@pytest.mark.parametrize("skill", Skill)
def test_computers_spin_buy_and_solve_their_way_through_the_wheel_show(opponent, skill):
    phrases = [puzzle.phrase for puzzle in Random(1).sample(load_puzzles(), 5)]
    table, moves = wheel_show(phrases=phrases, bots=2, skill=skill, picker=Picker.ME), []
    while not table.game.outcome and len(moves) < 150:
        moves.append(choose_move(opponent, table.game.prompt(), table.dice))
        table.do(moves[-1])
    assert table.game.outcome.ending is Ending.WON
    assert {Spin, Solve} <= {type(move) for move in moves}
    assert any(isinstance(move, Guess) and move.text in "aeiou" for move in moves)


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("phrase", ["a e i o u", "zzz", "qaeiq xuo", "o'o & y'a'l", "'a-b-c'!"])
def test_computers_finish_a_puzzle_that_no_dictionary_helps_with(opponent, phrase, skill):
    table = wheel_show(phrases=[phrase] * 3, rounds=1, bots=2, skill=skill, picker=Picker.ME)
    assert play_out(table, opponent, 120).ending is Ending.WON


@pytest.mark.parametrize(
    ("skill", "wedge", "move"),
    [(Skill.BEST, 500, Spin), (Skill.BEST, 2500, Solve), (Skill.NORMAL, 500, Solve)],
)
def test_only_the_best_computer_builds_its_purse_before_it_solves(opponent, skill, wedge, move):
    table = wheel_show(phrases=["assassin"] * 5, bots=1, skill=skill, picker=Picker.ME)
    table.spin(wedge, "s")
    table.guess("a")
    assert type(choose_move(opponent, table.game.prompt(), table.dice)) is move
