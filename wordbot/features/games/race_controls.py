"""The controls of a race's card that only look: a player's own board, and the standings."""

from wordbot.engine.refusals import NotAllowed
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.presenters import present_race
from wordbot.features.members.profiles import Profiles
from wordbot.features.members.styles import style_for
from wordbot.messaging.controls import handles
from wordbot.messaging.reply import Reply
from wordbot.play.record import Record
from wordbot.render.names import Names


@handles("my-board")
async def _my_board(reply: Reply, record: Record) -> None:
    if reply.player == record.game.picker:
        raise NotAllowed("You picked the secret, so you have no board.")
    if reply.player not in record.game.seating:
        raise NotAllowed("You have no board here, as you haven't played.")
    await reply.app[Boards].show_own(record, reply)


@handles("standings")
async def _standings(reply: Reply, record: Record, page: str | None = None) -> None:
    app, player = reply.app, reply.player
    names = await app[Profiles].names(record.place.guild_id, record.game.seating.people)
    style, number = await style_for(app, [player]), None if page is None else int(page)
    screen = present_race(record, Names(names)).standings_screen(player, style, number)
    await (reply.private(screen) if page is None else reply.update(screen))
