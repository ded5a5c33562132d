"""What else may start in an always-on channel, and what members are told who try."""

from wordbot.engine.options import Kind, Options
from wordbot.engine.refusals import Illegal
from wordbot.features.always_on.channels import Channel, read_channel
from wordbot.features.games.boards.boards import Boards
from wordbot.i18n import Message
from wordbot.messaging.reply import Reply
from wordbot.play.store import GameStore
from wordbot.render.markdown import countdown
from wordbot.runtime.app import App

_BACK_SOON = Message("A word will be back shortly.")


async def make_way(reply: Reply, options: Options | None) -> int | None:
    """Only a party may start, or one member's game could keep the channel from everyone."""
    if not (channel := await read_channel(reply.app.database, reply.place.channel_id)):
        return None
    live = await reply.app[GameStore].live_in(channel.channel_id)
    word = live if live and live.id == channel.game_id else None
    if options and options.kind is Kind.PARTY:
        return word.id if word else None
    if word:
        url = await reply.app[Boards].url(word)
        now = Message("Anyone can guess [the word on the board]({url}).", url=url)
        raise Illegal(_taken(now))
    raise Illegal(_taken(_BACK_SOON if live else _next_word(channel)))


async def why_no_game(app: App, channel_id: int) -> Message | None:
    channel = await read_channel(app.database, channel_id)
    return _taken(_next_word(channel)) if channel else None


def _next_word(channel: Channel) -> Message:
    if channel.next_at is None:
        return _BACK_SOON
    return Message("The next word comes {when}.", when=countdown(channel.next_at))


def _taken(now: Message) -> Message:
    return Message(
        "This channel is always on. {now} Start your own game in a thread, another channel or a "
        "DM with me.",
        now=now,
    )
