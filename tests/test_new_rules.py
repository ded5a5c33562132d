"""Another set of rules for an existing kind shares its command and its lobby."""

import pytest

from wordbot.discord_ui.games.presenter import MoveCommand
from wordbot.discord_ui.games.presenters import PRESENTERS
from wordbot.discord_ui.games.wheel import WheelPresenter
from wordbot.engine.actions import Solve
from wordbot.engine.options import LENGTH, RULES, Rules
from wordbot.engine.registry import register, unregister
from wordbot.engine.wheel.classic import ClassicWheel
from wordbot.i18n import Message


class Duel(ClassicWheel):
    name = "wheel-duel"
    title = Message("Wheel duel")
    rules = Rules("duel")
    options = (RULES, LENGTH)


class DuelPresenter(WheelPresenter):
    commands = (
        MoveCommand("guess", "Guess it", lambda game, who, word: Solve(who, word), "word", "Word"),
    )


@pytest.fixture
def duel(monkeypatch):
    monkeypatch.setitem(PRESENTERS, Duel.name, DuelPresenter)
    register(definition := Duel())
    yield definition
    unregister(definition)


async def test_a_shared_command_makes_the_move_of_the_game_being_played(duel, world):
    await world.slash(world.ann, "wheel start")
    await world.slash(world.ann, "wheel begin")
    await world.slash(world.ann, "wheel guess", letter="a")
    assert world.game().contest.board.guesses == "a"
    assert "Classic rules have no spinning" in await world.slash(world.ann, "wheel spin")
    await world.slash(world.ann, "wheel stop")
    await world.slash(world.ann, "wheel start", rules="duel")
    await world.slash(world.ann, "wheel begin")
    await world.slash(world.ann, "wheel guess", letter="guava")
    assert world.game().outcome.winners == (world.ann.id,)
