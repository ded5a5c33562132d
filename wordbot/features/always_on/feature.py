from datetime import datetime

from sqlalchemy import Connection

from wordbot.engine.always_on.points import SOLVING
from wordbot.engine.always_on.rules import STUCK, AlwaysOnLingo, AlwaysOnWheel
from wordbot.features.always_on import channels, presenters
from wordbot.features.always_on.channels import always_on
from wordbot.features.always_on.commands import always_on_command
from wordbot.features.always_on.dealer import Dealer
from wordbot.features.always_on.other_games import make_way, why_no_game
from wordbot.features.always_on.points import book_points, void_points
from wordbot.features.always_on.presenters import (
    HELP_TOPIC,
    AlwaysOnLingoPresenter,
    AlwaysOnWheelPresenter,
)
from wordbot.features.feature import Feature, Topic
from wordbot.i18n import Message
from wordbot.play.record import Record
from wordbot.render.lingo.classic import LEGEND
from wordbot.runtime.app import App

_HELP = Topic(
    HELP_TOPIC,
    Message("Always-on channels"),
    [
        Message(
            "One board for everyone, with no seats. Anyone can guess, but not twice running "
            "unless nobody else has for a minute. A typo costs nothing."
        ),
        Message(
            "You get 1 point for each letter that you find first, 1 for each that you place "
            "first, and {bonus} more for solving. `/leaderboard` has the totals.",
            bonus=SOLVING,
        ),
        LEGEND,
        Message("After {stuck} guesses that find nothing, I give a letter.", stuck=STUCK),
        Message("`/party start` sets the word aside until the party is over."),
        Message("A manager switches it on or off with `/wordbot-admin always-on`."),
    ],
    position=25,
)


def _follow_move(connection: Connection, record: Record, now: datetime) -> None:
    book_points(connection, record, now)
    channels.follow_setting_aside(connection, record, now)


async def _drop_channel(app: App, channel_id: int) -> None:
    """Its threads go with it, and Discord sends no word of them."""
    c = always_on.c
    await app[Dealer].drop((c.channel_id == channel_id) | (c.parent_id == channel_id))


ALWAYS_ON = Feature(
    admin_commands=[always_on_command],
    controls=[presenters],
    presenters={
        AlwaysOnLingo.name: AlwaysOnLingoPresenter,
        AlwaysOnWheel.name: AlwaysOnWheelPresenter,
    },
    help_line=Message("`/wordbot-admin always-on`: a channel that always has a word to guess."),
    help_topics=[_HELP],
    jobs={channels.TEND: lambda app, due: app[Dealer].run(due)},
    before_start=make_way,
    why_no_game=why_no_game,
    on_move=_follow_move,
    after_typed_end=lambda app, record: app[Dealer].follow_at_once(record),
    on_game_end=channels.follow_end,
    on_settings_change=channels.follow_settings,
    on_void=void_points,
    on_channel_deleted=_drop_channel,
    on_server_left=lambda app, guild_id: app[Dealer].drop(always_on.c.guild_id == guild_id),
)
