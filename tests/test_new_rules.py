"""Another set of rules for an existing kind shares its command and its lobby."""

import pytest

from tests.harness.tables import ANN, classic_wheel
from wordbot.engine.actions import AddComputer, RemoveComputer, Solve, SwitchRules
from wordbot.engine.options import LENGTH, RULES, Pace, Rules
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import register, unregister
from wordbot.engine.wheel.classic import ClassicWheel
from wordbot.features.games.presenter import MoveCommand
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.games.wheel import WheelPresenter
from wordbot.i18n import Message


class Duel(ClassicWheel):
    name = "wheel-duel"
    title = Message("Wheel duel")
    rules_title = None
    rules = Rules("duel")
    options = (RULES, LENGTH)

    def check(self, options):
        if options.length == 3:
            raise Illegal("A duel needs a longer word.")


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


async def test_options_that_are_called_ignored_are_ignored(duel, world):
    given = {"bots": 1, "pace": "slow", "misses": 3, "picker": "me"}
    assert "I ignored" in await world.slash(world.ann, "wheel start", rules="duel", **given)
    game = world.game()
    assert game.seating.players == [world.ann.id]
    assert (game.options, game.picker, game.contest.limit) == (duel.defaults, None, None)


async def test_a_lobby_that_switches_rules_and_back_keeps_its_options(duel, world):
    await world.slash(world.ann, "wheel start", pace="slow", misses=3, rounds=5)
    await world.choose(world.ann, "duel")
    assert world.game().options.pace is Pace.LIVE
    await world.restart()
    await world.choose(world.ann, "show")
    assert (world.game().contest.rounds, len(world.game().contest.puzzles)) == (5, 7)
    await world.choose(world.ann, "classic")
    assert (world.game().options.pace, world.game().contest.limit) == (Pace.SLOW, 3)


def test_switching_rules_checks_the_options(duel):
    with pytest.raises(Illegal, match="longer word"):
        classic_wheel(None, lobby=True, length=3).do(SwitchRules(ANN, duel.rules))


def test_rules_that_cannot_take_the_computers_or_the_pack_are_not_offered(duel):
    table = classic_wheel(None, lobby=True)
    table.do(AddComputer(ANN))
    assert table.game.rules_on_offer == [Rules.CLASSIC, Rules.SHOW, Rules.RACE]
    with pytest.raises(Illegal):
        table.do(SwitchRules(ANN, duel.rules))
    table.do(RemoveComputer(ANN))
    assert duel.rules in table.game.rules_on_offer
    assert duel.rules not in classic_wheel(None, lobby=True, pack=1).game.rules_on_offer


async def test_the_lobby_names_each_set_of_rules_as_its_definition_does(duel, world):
    board = await world.slash(world.ann, "wheel start")
    menu = next(part for part in board.components if "options" in part)
    labels = [option["label"] for option in menu["options"]]
    race = "Race: everyone plays at once"
    assert labels == ["Classic rules", "Television show rules", race, "Wheel duel"]
