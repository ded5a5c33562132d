"""How actions apply to a game that has yet to begin, whatever its flow."""

from dataclasses import replace

from wordbot.engine.actions import Move, SeatAction, SwitchRules, Tick
from wordbot.engine.contest import Contest, Context, Step
from wordbot.engine.events import EventKind
from wordbot.engine.flows import table
from wordbot.engine.flows.registry import new_flow
from wordbot.engine.game import Game
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import definition_of


def step(game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
    step = _step(game, action, context)
    if step.outcome or any(event.what is EventKind.BEGAN for event in step.events):
        return step
    return replace(step, seating=step.contest.arranged(game.seating, step.seating, context))


def _step(game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
    if isinstance(action, SeatAction):
        return table.arrange(game, action, context)
    if isinstance(action, Tick):
        return table.time_out(game, context) or table.begin(game, context)
    if action.player in game.seating.active:
        raise Illegal("The game hasn't begun. Start it from the board when everyone is in.")
    return table.seat_to_wait(game, action, context)


def switch_rules(game: Game, switch: SwitchRules, context: Context) -> Game:
    """The same lobby, for a new secret under the other rules."""
    table.require_in_lobby(game, switch.player)
    if switch.rules not in game.rules_on_offer:
        raise Illegal("This game can't switch to those rules.")
    chosen = game.options_under(switch.rules)
    definition = definition_of(chosen)
    options = definition.settle(chosen)
    return replace(
        game,
        options=options,
        contest=definition.deal(options, context, None, switch.puzzles),
        flow=new_flow(definition),
        chosen=chosen.beyond(options),
    )
