"""A game can bring its own flow, several secrets and its own options, with no change to wordbot."""

from dataclasses import dataclass, replace
from typing import Literal

import pytest
from typer.testing import CliRunner

from tests.harness.anagram import AnagramPresenter, AnagramRules, AnagramTerminal
from wordbot.cli import app
from wordbot.engine.actions import Move
from wordbot.engine.contest import Contest, Ending, Outcome, Step
from wordbot.engine.flows import table
from wordbot.engine.flows.registry import FLOWS
from wordbot.engine.game import Flow
from wordbot.engine.option_types import Number
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import register, unregister
from wordbot.engine.seats.seating import Seating
from wordbot.engine.words.secret import SecretWord
from wordbot.features.games.presenters import PRESENTERS
from wordbot.i18n import Message
from wordbot.terminal.games.presenters import TERMINAL_PRESENTERS

LIVES = Number("lives", Message("Lives"), Message("Wrong guesses allowed"), 1, 5, default=3)


@dataclass(frozen=True)
class Pair(Contest):
    """Name either of two words."""

    lives: int
    scrambled: str = "aaguvaelpp"
    type: Literal["pair"] = "pair"

    @property
    def secrets(self):
        return SecretWord("guava"), SecretWord("apple")

    def play(self, seating, move, context):
        if any(secret.is_spelt(move.text) for secret in self.secrets):
            return Step(self, seating, outcome=Outcome(Ending.WON, (move.player,)))
        outcome = Outcome(Ending.OUT_OF_TRIES) if self.lives == 1 else None
        return Step(replace(self, lives=self.lives - 1), seating, outcome=outcome)


class PairRules(AnagramRules):
    name = "pair"
    kind = Kind("pair")
    contest = Pair
    options = (LIVES,)

    def deal(self, options, context, word, puzzles):
        return Pair(options[LIVES])

    def effort(self, contest):
        return 0


@dataclass(frozen=True)
class Anyone(Flow):
    """Anyone may move, but not twice running."""

    last: int | None = None
    type: Literal["anyone"] = "anyone"

    def start(self, game):
        return replace(game, seating=Seating())

    def step(self, game, action, context):
        if not isinstance(action, Move):
            return table.arrange(game, action, context)
        if not self.may_move(game, action.player):
            raise Illegal("Let someone else try.")
        return game.contest.play(game.seating, action, context)

    def after(self, before, action, game, now):
        return replace(game, flow=Anyone(action.player))

    def may_move(self, game, player):
        return player != self.last

    def turn_length(self, game):
        return None


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setitem(PRESENTERS, PairRules.name, AnagramPresenter)
    monkeypatch.setitem(TERMINAL_PRESENTERS, PairRules.name, AnagramTerminal)
    register(definition := PairRules())
    yield definition
    unregister(definition)


async def test_a_flow_with_no_seats_keeps_its_state_across_a_restart(pair, monkeypatch, world):
    monkeypatch.setitem(FLOWS, Anyone.type, Anyone)
    pair.flow = Anyone.type
    await world.slash(world.ann, "pair start")
    await world.fill(world.bob, "Guess", "gulag")
    await world.restart()
    assert "Let someone else try" in await world.slash(world.bob, "pair guess", word="guava")
    await world.fill(world.cat, "Guess", "guava")
    assert f"{world.cat.mention} won!" in world.board()
    assert world.game().seating.players == []
    assert "won 1 of 1" in await world.slash(world.cat, "stats")


async def test_every_secret_is_hidden_until_the_end_and_then_revealed(pair, world):
    board = await world.slash(world.ann, "pair start")
    assert "guava" not in str(board.components).lower()
    assert "apple" not in str(board.components).lower()
    await world.fill(world.ann, "Guess", "apple")
    assert "The answers were **GUAVA** and **APPLE**." in world.board()
    assert {"GUAVA", "APPLE"} <= world.board().buttons.keys()


async def test_its_own_option_has_a_default_a_servers_default_and_a_choice(pair, world):
    async def lives(**options):
        await world.slash(world.ann, "pair start", **options)
        await world.slash(world.ann, "pair stop")
        return world.game().contest.lives, world.game().options.lives

    assert await lives() == (3, 3)
    panel = await world.slash(world.admin, "wordbot-admin settings")
    await world.choose(world.admin, "5", await world.tap(world.admin, "Anagram defaults", panel))
    assert await lives() == (5, 5)
    assert await lives(lives=2) == (2, 2)


def test_its_own_option_is_a_flag_in_the_terminal(pair):
    command = ["play", "pair", "--lives", "1"]
    result = CliRunner().invoke(app, command, input="gulag\n", catch_exceptions=False)
    assert "Out of guesses. The answers were GUAVA and APPLE." in result.stdout
