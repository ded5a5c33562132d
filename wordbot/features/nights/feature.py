from sqlalchemy import Connection, delete, select

from wordbot.features.feature import Feature, Topic
from wordbot.features.nights import commands, listing, signing_up, store
from wordbot.features.nights.changes import Nights
from wordbot.features.nights.runner import Runner
from wordbot.features.nights.store import TEND, nights, sign_ups
from wordbot.i18n import Message
from wordbot.runtime.app import App

_HELP = Topic(
    "nights",
    Message("Scheduled nights"),
    [
        Message(
            "Tap Sign up on a night's notice, or in `/night list`. You get a ping ten minutes "
            "before, and a seat. Latecomers can still join."
        ),
        Message(
            "`/night schedule` sets one in that channel, once or weekly. It needs Manage Events "
            "or Manage Server, as does `/night cancel`."
        ),
        Message(
            "The party starts by itself. Only those managers, and members with Manage Messages, "
            "can begin it early, add bots, pause, skip or stop it."
        ),
    ],
    position=24,
)


async def _drop_channel(app: App, channel_id: int) -> None:
    """Its threads go with it, and Discord sends no word of them."""
    c = nights.c
    await app[Nights].drop((c.channel_id == channel_id) | (c.parent_id == channel_id))


async def _take_off_notices(app: App, player: int) -> None:
    theirs = select(sign_ups.c.night_id).filter_by(player_id=player)
    for night in await store.read_nights(app.database, nights.c.id.in_(theirs)):
        async with app[Nights].locks[night.id]:
            await app[Nights].answer(night, [player], coming=False)


def _drop_sign_ups(connection: Connection, guild_id: int, player: int) -> None:
    for row in connection.execute(select(nights).filter_by(guild_id=guild_id)).all():
        if connection.execute(
            delete(sign_ups).filter_by(night_id=row.id, player_id=player)
        ).rowcount:
            store.change(connection, store.Night(*row))


NIGHTS = Feature(
    commands=lambda: [commands.night_group()],
    controls=[listing, signing_up],
    is_for_playing=True,
    on_ban=_drop_sign_ups,
    help_line=Message("`/night`: game nights that start by themselves."),
    help_topics=[_HELP],
    jobs={TEND: lambda app, due: app[Runner].run(due)},
    on_move=store.follow_start,
    on_game_end=store.follow_end,
    on_settings_change=TEND.hasten,
    on_channel_deleted=_drop_channel,
    before_forgetting=_take_off_notices,
)
