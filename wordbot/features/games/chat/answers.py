"""What the bot says about a typed message that made no move. It has no private way to say it."""

import logging
from collections.abc import Callable
from functools import partial

import discord
from cachetools import LRUCache

from wordbot.engine.chat import Said
from wordbot.engine.refusals import (
    AlreadyGuessed,
    GameOver,
    NotAllowed,
    NotSeated,
    NotYourTurn,
    Offensive,
    Refusal,
    TooLate,
    TooSoon,
)
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, one_of, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.flood import REACTIONS, FloodGate, TooFast
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.permissions import REACTING
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.play.games import Outdated
from wordbot.play.record import Record
from wordbot.render.commands import start_commands
from wordbot.render.markdown import name
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)

NO_MOVE, TRIED, WAIT, BARRED, FAILED = "❓", "🔁", "⏳", "🚫", "⚠️"

_RACERS_REMEMBERED = 10_000
_MOST_TOLD = 75
"""As many mentions as a message has room for."""


def reaction_to(refusal: Refusal, said: Said) -> str | None:
    match refusal:
        case GameOver() | TooLate():
            return None
        case TooSoon() | TooFast() | Outdated():
            return WAIT
        case NotAllowed() | Offensive() if said is not Said.TO_THE_BOT:
            return None  # so it was chat after all
        case NotYourTurn():
            return WAIT
        case NotAllowed() if not isinstance(refusal, NotSeated):
            return BARRED
    return TRIED if isinstance(refusal, AlreadyGuessed) else NO_MOVE


async def react(app: App, message: discord.Message, emoji: str) -> None:
    """It is never tried again, since a late one would only puzzle."""
    if _granted(message) >= REACTING and app[FloodGate].allows(message.author.id, REACTIONS):
        try:
            async with timed():
                await message.add_reaction(emoji)
        except DELIVERY_ERRORS as error:
            log.debug("Could not react: %s", reason(error))


def how_to_start() -> str:
    return _(
        "Start a game with {commands}. `/wordbot help` has the rest.",
        commands=one_of(start_commands()),
    )


def how_to_be_heard(me: int) -> str:
    return _(
        "I can read a message only if it mentions me, and not my role. To play by typing, start "
        "with {me}.",
        me=name(me),
    )


def tell(app: App, message: discord.Message, text: Callable[[], str]) -> None:
    """In the channel, which several people asking at once have to share."""
    if message.guild and _may_post(message) and app[FloodGate].should_warn(message.channel.id):
        place = Place(message.channel.id, message.guild.id)

        async def post() -> None:
            with using_locale(await app[Locales].of_server(place.guild_id)):
                await Routes(app[Client], place).post(Screen([text()], plain=True), str(message.id))

        app[Outbox].send(f"the advice in channel {place.channel_id}", post, Priority.WAITING)


class RaceAdvice:
    """Tells each racer who guesses aloud, once in a game, how to play in private."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told = LRUCache[tuple[int, int], bool](_RACERS_REMEMBERED)
        self._waiting: dict[int, list[int]] = {}

    def give(self, record: Record, message: discord.Message) -> None:
        if (record.id, message.author.id) not in self._told and _may_post(message):
            self._told[record.id, message.author.id] = True
            self._waiting.setdefault(record.id, []).append(message.author.id)
            post = partial(self._post, record)
            self._app[Outbox].send(f"the advice in game {record.id}", post, Priority.WAITING)

    async def _post(self, record: Record) -> None:
        """All who have typed since the last such line share the next."""
        players = self._waiting.pop(record.id, [])[:_MOST_TOLD]
        if players:
            with using_locale(await self._app[Locales].of_board(record)):
                text = _(
                    "{players}, guesses in a race are private, so that one wasn't played. Use the "
                    "card's buttons, or send me your guesses by DM.",
                    players=" ".join(map(name, players)),
                )
                key = f"{record.id}:advice:{players[0]}"
                await Routes(self._app[Client], record.place).post(Screen([text], players), key)


def _may_post(message: discord.Message) -> bool:
    granted, in_thread = _granted(message), isinstance(message.channel, discord.Thread)
    return granted.send_messages_in_threads if in_thread else granted.send_messages


def _granted(message: discord.Message) -> discord.Permissions:
    """Asking for what is not granted would earn a 403, and enough of those a ban."""
    assert message.guild
    try:
        return message.channel.permissions_for(message.guild.me)
    except discord.ClientException:  # a thread whose parent the bot has not been told of
        return discord.Permissions.none()
