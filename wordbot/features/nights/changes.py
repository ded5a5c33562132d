"""The changes to a night that its job, members and Discord all make."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete

from wordbot.database.database import save
from wordbot.engine.actions import Close
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.engine.options import MAX_COMPUTERS
from wordbot.engine.refusals import Refusal
from wordbot.features.games.boards.boards import Boards
from wordbot.features.nights.store import (
    CALLED_BEFORE,
    EMPTY_TO_PAUSE,
    News,
    Night,
    Stage,
    change,
    read_nights,
    sign_ups,
)
from wordbot.features.settings.servers import Servers
from wordbot.play.games import GameService
from wordbot.runtime.app import App
from wordbot.runtime.jobs import AT_ONCE
from wordbot.runtime.locks import Locks

MOST_COMING = MAX_SEATS - MAX_COMPUTERS
_AFTER_A_TAP = timedelta(seconds=3)


class Nights:
    def __init__(self, app: App) -> None:
        self._app, self._database, self._clock = app, app.database, app.clock
        self._games, self._boards = app[GameService], app[Boards]
        self.locks = Locks()
        """By a night's id. Whoever changes one holds its lock, and reads it afresh."""

    async def move_on(self, night: Night, news: News, *, for_good: bool = False) -> datetime:
        """To its next date, if it has one. Any lobby is closed, but a party is played out."""
        if night.game_id:
            with suppress(Refusal):
                act = self._games.act(night.game_id, Close(), still=lambda game: not game.begun)
                await self._boards.show(await act)
        empty = {News.PLAYED: 0, News.EMPTY: night.empty + 1}.get(news, night.empty)
        stage = Stage.PAUSED if empty >= EMPTY_TO_PAUSE else Stage.OPEN
        stage = stage if night.weekly and not for_good else Stage.OVER
        is_news = news in (News.MISSED, News.CANCELLED) or stage is Stage.PAUSED
        moves_down = is_news or (news is News.PLAYED and stage is Stage.OPEN)
        night = replace(night, last_day=night.day, news=news, empty=empty)
        await self.redate(night, stage, moves_down=moves_down)
        return AT_ONCE

    async def redate(self, night: Night, stage: Stage, *, moves_down: bool) -> None:
        """With nobody signed up. An event's details stay, to be updated."""
        zone = (await self._app[Servers].get(night.guild_id)).time_zone
        starts_at = replace(night, zone=zone).next_start(self._clock.now())
        values = {"last_day": night.last_day, "news": night.news, "empty": night.empty}
        values |= dict.fromkeys(("game_id", "pinged_at", "warned_game", "warned_at"))
        dated = {} if stage is Stage.OVER else {"zone": zone, "starts_at": starts_at}

        def write(connection: Connection) -> None:
            connection.execute(delete(sign_ups).filter_by(night_id=night.id))
            change(connection, night, stage=stage, moves_down=moves_down, **values, **dated)

        await self._database.transact(write, scope=night.guild_id)

    async def answer(self, night: Night, players: list[int], *, coming: bool) -> None:
        now = self._clock.now()
        row = {"night_id": night.id, "coming": coming, "answered_at": now}
        # A tap's own answer updates the notice, so the job need only see that it has.
        soon = min(now + _AFTER_A_TAP, night.starts_at - CALLED_BEFORE)

        def write(connection: Connection) -> None:
            save(connection, sign_ups, [row | {"player_id": player} for player in players])
            change(connection, night, soon)

        await self._database.transact(write, scope=night.guild_id)

    async def change(self, night: Night, **values: object) -> datetime:
        await self._database.transact(lambda on: change(on, night, **values), scope=night.guild_id)
        return AT_ONCE

    async def drop(self, condition: ColumnElement[bool]) -> None:
        """For nights whose channel is gone."""
        for night in await read_nights(self._database, condition):
            async with self.locks[night.id]:
                await self.change(night, stage=Stage.OVER, moves_down=False, message_id=None)
