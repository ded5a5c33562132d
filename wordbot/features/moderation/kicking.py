"""`/wordbot-mod kick`."""

from discord import app_commands

from wordbot.engine.actions import Close, Kick
from wordbot.engine.refusals import Illegal
from wordbot.features.feature import takes_reply
from wordbot.features.games.boards.boards import Boards
from wordbot.features.moderation.authority import Target, require_another, require_authority
from wordbot.i18n import N_, _
from wordbot.messaging.reply import Reply
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import name
from wordbot.runtime.app import App


async def take_out(app: App, record: Record, kick: Kick) -> None:
    """A game that is theirs alone ends."""
    game = record.game
    ends = game.definition.belongs_to_starter and kick.player == game.starter
    await app[Boards].show_later(await app[GameService].act(record, Close() if ends else kick))


@app_commands.command(description=N_("Remove a member from this channel's game"))
@app_commands.describe(member=N_("Which member"))
@takes_reply
async def kick(reply: Reply, member: Target) -> None:
    require_authority(reply, member)
    require_another(reply, member.id)
    record = await reply.app[GameStore].live_in(reply.place.channel_id or 0)
    if record is None:
        raise Illegal("There's no game here. `/wordbot-mod ban` keeps someone out of all of them.")
    await take_out(reply.app, record, Kick(member.id))
    await reply.private(
        _("{member} is out of this game, and can't come back to it.", member=name(member.id))
    )
