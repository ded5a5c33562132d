"""A game that is defined in one file plays everywhere, with no change to wordbot."""

import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.harness.anagram import ANAGRAM, AnagramRules, registered
from tests.harness.tables import Table
from wordbot.cli import app
from wordbot.engine.options import Mode
from wordbot.engine.registry import UnknownGame, definitions, register
from wordbot.features.games.presenters import PRESENTERS
from wordbot.terminal.games.presenters import TERMINAL_PRESENTERS


@pytest.fixture
def anagram():
    with registered():
        yield


async def test_it_plays_on_discord_across_a_restart_and_into_the_stats(anagram, world):
    board = await world.slash(world.ann, "anagram start")
    assert "**Anagram** · 5 letters\nUnscramble AAGUV" in board
    await world.tap(world.bob, "Join")
    await world.slash(world.ann, "anagram guess", word="vague")
    await world.restart()
    assert "game here is Anagram" in await world.slash(world.bob, "lingo guess", word="guava")
    await world.fill(world.bob, "Guess", "guava")
    assert f"{world.bob.mention} won! The word was **GUAVA**." in world.board()
    assert "Anagram: won 1 of 1" in await world.slash(world.bob, "stats")
    assert "Anagram: won 0 of 1" in await world.slash(world.ann, "stats")
    ranking = await world.slash(world.ann, "leaderboard", game="anagram")
    assert "**#1** bob · 20 points" in ranking


async def test_it_gets_help_defaults_and_typed_moves_by_dm(anagram, world):
    page = await world.choose(world.ann, "anagram", await world.slash(world.ann, "wordbot help"))
    assert "three tries" in page and "Play Anagram" in page.buttons
    panel = await world.slash(world.admin, "wordbot-admin settings")
    panel = await world.tap(world.admin, "Anagram defaults", panel)
    await world.choose(world.admin, "slow", panel)
    assert "slow pace" in await world.slash(world.ann, "anagram start")
    await world.ann.user.slash("anagram start")
    assert "won!" in await world.dm(world.ann, "guava")


async def test_its_computer_player_thinks_in_the_worker(anagram, world):
    await world.slash(world.ann, "anagram start", bots=1)
    await world.slash(world.ann, "anagram guess", word="vague")
    await world.wait(5)
    assert world.game().outcome.winners == (-1,)


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("wordbot.engine.guessers.players.deciding", "numpy"),
        # Its presenter does load NumPy, which draws the pictures.
        ("tests.harness.anagram", "wordbot.engine.guessers.players.opponent"),
    ],
)
def test_registering_a_computer_player_loads_no_guesser(module, unwanted):
    code = f"import sys, {module}; sys.exit({unwanted!r} in sys.modules)"
    root = Path(__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", code], cwd=root, check=False).returncode == 0


def test_it_plays_in_the_terminal(anagram, tmp_path):
    (tmp_path / "words").write_text("guava")
    command = ["play", "anagram", "--dictionary", str(tmp_path / "words")]
    result = CliRunner().invoke(app, command, input="vague\nguava\n", catch_exceptions=False)
    assert "Unscramble AAGUV" in result.stdout
    assert result.stdout.endswith(
        "You won! The word was GUAVA.\nMeaning: a tropical fruit with sweet pink flesh\n"
    )
    assert "from 4 to 9" in CliRunner().invoke(app, [*command, "--length", "10"]).stderr


def test_a_game_that_is_not_registered_is_not_dealt_as_another():
    with pytest.raises(UnknownGame):
        Table(ANAGRAM.kind)


@pytest.mark.logs_errors
async def test_a_stored_game_whose_rules_are_gone_frees_its_channel(make_world):
    with registered():
        world = await make_world()
        await world.slash(world.ann, "anagram start")
    await world.restart()
    assert "Guess" in (await world.slash(world.ann, "lingo start")).buttons


def test_two_games_cannot_share_a_name_or_a_command(anagram):
    with pytest.raises(ValueError, match="clashes"):
        register(AnagramRules())


def test_each_front_end_presents_every_game():
    needs_a_channel = {game.name for game in definitions(mode=Mode.ALWAYS_ON)}
    assert set(PRESENTERS) == {game.name for game in definitions()}
    assert set(TERMINAL_PRESENTERS) == set(PRESENTERS) - needs_a_channel
