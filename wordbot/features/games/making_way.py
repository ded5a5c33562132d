"""Whether a new game may have the channel, and replacing one that is in its way."""

from random import Random

from discord import ButtonStyle

from wordbot.engine.actions import Stop
from wordbot.engine.contest import Context
from wordbot.engine.costs import Cost, cost_of
from wordbot.engine.flows.table import could_join
from wordbot.engine.game import Phase
from wordbot.engine.options import Options, Picker
from wordbot.features.feature import Features
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.settings import require_game_channel
from wordbot.i18n import _
from wordbot.messaging.controls import button
from wordbot.messaging.permissions import require_bot_permissions
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.play.games import ChannelBusy, Replacing
from wordbot.play.library import Library
from wordbot.render.markdown import countdown


async def require_playable(reply: Reply, options: Options | None = None) -> Replacing | None:
    """Refuse if no such game may start in this channel. Gives any game that makes way for it."""
    await require_game_channel(reply)
    require_bot_permissions(reply.interaction)
    for feature in reply.app[Features]:
        if game_id := await feature.before_start(reply, options):
            return Replacing(game_id, _stop_to_replace(reply))
    return None


async def busy_screen(
    reply: Reply, busy: ChannelBusy, options: Options, on_replace: str, *arguments: object
) -> Screen:
    """`on_replace` names the handler that tries again, in that game's place.

    It gets the game's id, and then the `arguments`.
    """
    record, game, now = busy.record, busy.record.game, reply.app.clock.now()
    advice = [_("You can join in.")] if could_join(game, reply.player) else []
    controls = []
    if game.may_stop(stop := _stop_to_replace(reply), now):
        if game.phase is Phase.PAUSED:
            advice = [_("It's paused, so you can replace it.")]
        elif game.is_deserted(now):
            advice = [_("Nobody has played for a while, so you can replace it.")]
        context = Context(reply.app[Library].base, now, Random(0))  # a stop reads no words
        if Cost.LOSS in cost_of(game, stop, context):
            advice.append(_("Replacing it counts as a loss for you."))
        label, style = _("Replace it"), ButtonStyle.danger
        controls.append(button(label, on_replace, record.id, *arguments, style=style))
    else:
        needs_server = options.pack or options.picker is Picker.ME
        if not (needs_server or record.place.is_guest):  # a guest may have no commands in a DM
            advice.append(_("To play your own game now, use that command in a DM with me."))
        if game.deserted_at:
            when = countdown(game.deserted_at)
            advice.append(_("If nobody plays, you can replace this one {when}.", when=when))
    if record.place.is_private_slot:  # nothing can link to a private message
        board = _("`/{kind} board` brings it back.", kind=game.options.kind)
    else:
        board = _("[Go to the board]({url})", url=await reply.app[Boards].url(record))
    return Screen([" ".join([str(busy.message), *advice, board]), controls])


def in_place_of(reply: Reply, game_id: str | None) -> Replacing | None:
    return Replacing(int(game_id), _stop_to_replace(reply)) if game_id else None


def _stop_to_replace(reply: Reply) -> Stop:
    return Stop(reply.player, reply.is_moderator, replacing=True, organiser=reply.is_organiser)
