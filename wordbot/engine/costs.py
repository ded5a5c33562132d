"""What an action would cost that cannot be had back, so that a front end can ask first."""

from dataclasses import replace
from enum import Flag, auto
from random import Random

from wordbot.engine.actions import Action, GiveUp, Hint, Leave, Stop
from wordbot.engine.contest import Context, Ending
from wordbot.engine.game import Game
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.engine.scores.results import results


class Cost(Flag):
    NOTHING = 0
    TURN = auto()
    GAME = auto()
    """It ends the game."""
    FORFEIT = auto()
    LOSS = auto()
    """The player is booked a loss."""


def would_give(game: Game, action: Action, context: Context) -> Game | None:
    """The game after the action, or None if it would be refused. It draws on no real chance."""
    try:
        return play(game, action, replace(context, rng=Random(0)))
    except Refusal:
        return None


def cost_of(game: Game, action: Action, context: Context) -> Cost:
    """A guess or a spin is a risk that its player means to take, and so has no cost here."""
    if not isinstance(action, Hint | Leave | GiveUp | Stop):
        return Cost.NOTHING
    if (after := would_give(game, action, context)) is None:
        return Cost.NOTHING
    if isinstance(action, Hint):
        return Cost.TURN if game.flow.hint_passes_turn(game) else Cost.NOTHING
    if not (after.outcome and game.begun):
        return Cost.NOTHING  # whoever leaves a game that goes on can come back
    is_unplayed_and_own = not game.movers and set(game.seating.people) <= {action.player}
    if is_unplayed_and_own and not isinstance(action, Leave):  # Leave does not say that it ends it
        return Cost.NOTHING
    cost = Cost.GAME
    if after.outcome.ending is Ending.FORFEIT:
        cost |= Cost.FORFEIT
    if any(result.player == action.player and not result.won for result in results(after)):
        cost |= Cost.LOSS
    return cost
