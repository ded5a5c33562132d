"""Finding which of a member's games a typed move is for."""

from wordbot.engine.options import Kind
from wordbot.features.feature import Features
from wordbot.features.games import playing
from wordbot.features.games.presenter import MoveCommand
from wordbot.messaging.reply import Reply


async def move_command(kind: Kind, command: MoveCommand, reply: Reply, **typed: str) -> None:
    text = typed.get(command.parameter, "")
    for feature in reply.app[Features]:
        if await feature.takes_typed_move(reply, kind, text):
            return
    await playing.move_here(kind, command, reply, **typed)
