"""Forgetting a member on request, and a place some time after the bot has left it."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Close, Leave
from wordbot.engine.refusals import Refusal
from wordbot.features.feature import Features
from wordbot.features.games.boards.boards import Boards
from wordbot.features.privacy.erasure import erase_member, erase_server
from wordbot.features.privacy.guests import KEPT_WITHOUT_PLAY, adopt, last_played
from wordbot.features.settings.servers import Servers
from wordbot.messaging.reply import Client
from wordbot.play.forgetting import games_of
from wordbot.play.games import GameService
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, games
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, NotYet, require_steady_clock
from wordbot.runtime.places import Audience, is_guest

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
_LOG_RETRY_SECONDS = 5


async def forget(app: App, player: int) -> None:
    """Take the member out of their games, erase them, and show the boards that change."""
    for feature in app[Features]:
        if feature.before_forgetting:
            await feature.before_forgetting(app, player)
    theirs = select(games.c.id).where(games.c.id.in_(games_of(player)), IS_LIVE)
    live = [row.id for row in await app.database.read(theirs)]
    for game_id in live:
        with suppress(Refusal):  # it has ended since
            record = await app[GameStore].require(game_id)
            ends = record.game.definition.belongs_to_starter
            await app[GameService].act(game_id, Close() if ends else Leave(player, for_good=True))
            if record.place.audience is Audience.MEMBER:
                await app[Boards].show(game_id)  # while it is still there to show
    await erase_member(app.database, player)
    for feature in app[Features]:
        if feature.after_forgetting:
            feature.after_forgetting(app)
    await _empty_log(app)
    for game_id in live:
        await app[Boards].show(game_id)


async def _empty_log(app: App) -> None:
    """Clear erased rows from the database's log, now or once a backup has finished with it."""
    with suppress(StorageError):
        if await app.database.empty_log():
            return
    app.scheduler.after(_LOG_RETRY_SECONDS, "emptying the log", partial(_empty_log, app))


async def catch_up(app: App) -> None:
    """Follow the servers that the bot joined or left while it was offline.

    Discord lists a server that is having an outage too, so an outage never counts as removal.
    """
    app.scheduler.start("emptying the log", partial(_empty_log, app))
    await note_joined(app, *(guild.id for guild in app[Client].guilds))
    for guild_id, removed_at in (await app[Servers].known()).items():
        # Asked afresh, since a server may have joined meanwhile.
        if removed_at is None and app[Client].get_guild(guild_id) is None:
            await note_left(app, guild_id)


async def note_joined(app: App, *guild_ids: int) -> None:
    await adopt(app, guild_ids)
    await app[Servers].note_present(guild_ids)


async def note_left(app: App, guild_id: int) -> None:
    await app[Servers].note_removed(guild_id, app.clock.now())
    for game_id in await app[GameStore].live_in_guild(guild_id):
        await app[Boards].close(game_id)


async def erase_when_expired(app: App, due: Due) -> datetime | None:
    removed_at = await app[Servers].removed_at(due.guild_id)
    if removed_at is None:
        return None
    if (expiry := await _expiry(app, due.guild_id, removed_at)) > app.clock.now():
        return expiry
    require_steady_clock(app)
    if app[Client].get_guild(due.guild_id):  # it is back, and that has yet to be stored
        raise NotYet
    await erase_server(app.database, due.guild_id)
    await _empty_log(app)
    log.info("Erased the data of a place that no longer uses the bot")
    return None


async def _expiry(app: App, guild_id: int, removed_at: datetime) -> datetime:
    if not is_guest(guild_id):
        return removed_at + KEPT_AFTER_REMOVAL
    # A guest's date is that of its latest start, and a game can go on long after it starts.
    if removed_at + KEPT_WITHOUT_PLAY <= app.clock.now():
        removed_at = max(removed_at, await last_played(app.database, guild_id) or removed_at)
    return removed_at + KEPT_WITHOUT_PLAY
