"""The taps that can cost a turn or a game. Whenever one would, it asks first."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle

from wordbot.engine.actions import Action, GiveUp, Hint, Leave, MeaningHint
from wordbot.engine.costs import Cost, cost_of
from wordbot.engine.game import Game
from wordbot.features.games import playing
from wordbot.i18n import Message, _
from wordbot.messaging.controls import button, handles
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.render.markdown import bold


class _Tap(NamedTuple):
    action: Callable[[Reply], Action]
    question: Message
    yes: Message


_TAPS = {
    "hint": _Tap(
        lambda reply: Hint(reply.player), Message("Reveal a letter?"), Message("Yes, take the hint")
    ),
    "meaning": _Tap(
        lambda reply: MeaningHint(reply.player),
        Message("Reveal the meaning?"),
        Message("Yes, take the hint"),
    ),
    "leave": _Tap(lambda reply: Leave(reply.player), Message("Leave?"), Message("Yes, leave")),
    "give-up": _Tap(
        lambda reply: GiveUp(reply.player), Message("Give up?"), Message("Yes, give up")
    ),
    "stop": _Tap(playing.stop, Message("Stop the game?"), Message("Yes, stop")),
}

WARNINGS = {
    Cost.TURN: Message("Everyone sees it. It costs your turn, and the game won't be ranked."),
    Cost.GAME: Message("That ends the game."),
    Cost.FORFEIT: Message("The other team wins."),
    Cost.LOSS: Message("It counts as a loss for you."),
}


async def tap(
    name: str, reply: Reply, record: Record, moves: str = "", agreed: Cost = Cost.NOTHING
) -> None:
    """Act, unless it would cost more than was `agreed`. A count of moves guards a double tap."""
    games, action = reply.app[GameService], _TAPS[name].action(reply)
    context = await games.context(record.game.options)
    if not record.place.channel_id:  # a daily asks on its own private board
        return await playing.act(reply, record, action, moves=moves or None)
    cost = cost_of(record.game, action, context)
    if cost not in agreed and moves in ("", str(record.game.moves)):
        question = _question(name, record.id, moves, cost)
        return await (reply.update(question) if agreed else reply.private(question))
    if agreed:
        await reply.update(Screen([_("You chose: {answer}", answer=str(_TAPS[name].yes))]))

    def costs_no_more(game: Game) -> bool:
        """Two who leave at once would otherwise end the game, with neither of them asked."""
        return cost_of(game, action, context) in agreed

    await playing.act(reply, record, action, moves=moves or None, provided=costs_no_more)


def _question(name: str, game_id: int, moves: str, cost: Cost) -> Screen:
    asked = _TAPS[name]
    text = " ".join([bold(str(asked.question)), *(str(WARNINGS[part]) for part in cost)])
    arguments = (game_id, name, moves, cost.value)
    yes = button(str(asked.yes), "agree", *arguments, style=ButtonStyle.danger)
    # The question pushes the board up, so a double tap may land on its last row.
    return Screen([text, [yes], [button(_("Keep playing"), "decline")]])


@handles("agree")
async def _agree(reply: Reply, record: Record, name: str, moves: str, cost: int) -> None:
    await tap(name, reply, record, moves, Cost(cost))


@handles("decline")
async def _decline(reply: Reply) -> None:
    await reply.update(Screen([_("Nothing has changed.")]))


def _register(name: str) -> None:
    @handles(name)
    async def handler(reply: Reply, record: Record, moves: str = "") -> None:
        await tap(name, reply, record, moves)


for _name in ("hint", "leave", "give-up", "stop"):
    _register(_name)
