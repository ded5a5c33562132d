"""What a message needs to know of its players, and storing what their interactions tell.

A name is kept for each server. A `guild_id` of None is a DM, where none is.
"""

import logging
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Select, Table, bindparam, cast, delete, null, select, union_all

from wordbot.database.errors import StorageError
from wordbot.database.schema import Number
from wordbot.features.members.preferences import Preferences
from wordbot.features.members.tables import locales, names, preferences, save_if_known
from wordbot.i18n import ENGLISH
from wordbot.runtime.app import App

log = logging.getLogger(__name__)

_FLAGS = [column for column in preferences.c if column.name != "player_id"]
_FIELDS = [names.c.name, locales.c.locale, *_FLAGS]
_PLAYERS = bindparam("players", expanding=True, type_=Number)


def _rows_of(table: Table) -> Select[*tuple[Any, ...]]:
    """With nulls for the other tables' fields."""
    fields = (c if c.table is table else cast(null(), c.type).label(c.name) for c in _FIELDS)
    return select(table.c.player_id, *fields).where(table.c.player_id.in_(_PLAYERS))


_NAMES = _rows_of(names).where(names.c.guild_id == bindparam("guild"))
_OF_PLAYERS = union_all(_NAMES, _rows_of(locales), _rows_of(preferences))
_DEFAULTS = Preferences()


class Roll(NamedTuple):
    """By player."""

    names: dict[int, str | None]
    preferences: dict[int, Preferences]


class Profiles:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._scheduler = app.scheduler
        self._new_names: dict[tuple[int | None, int], str] = {}
        """On their way to storage, so that a newcomer's first board has theirs."""
        self._new_locales: dict[int, str] = {}

    async def names(self, guild_id: int | None, players: Collection[int]) -> dict[int, str | None]:
        return (await self.roll(guild_id, players)).names

    async def roll(self, guild_id: int | None, players: Collection[int]) -> Roll:
        """In one query, which also shows whether what has been noted of them is stored already."""
        # Taken first, since a save may finish during the read and yet be missed by it.
        fresh = {p: name for p in players if (name := self._new_names.get((guild_id, p)))}
        stored, locale_of = await self._stored(guild_id, players)
        for player in players:
            self._settle(guild_id, player, stored.names[player], locale_of[player])
        return Roll(stored.names | fresh, stored.preferences)

    async def _stored(
        self, guild_id: int | None, players: Collection[int]
    ) -> tuple[Roll, dict[int, str]]:
        roll = Roll(dict.fromkeys(players), dict.fromkeys(players, _DEFAULTS))
        locale_of = dict.fromkeys(players, ENGLISH)
        asked = {"guild": guild_id, "players": list(players)}
        for player, name, locale, *flags in await self._database.look_up(_OF_PLAYERS, asked):
            if name is not None:
                roll.names[player] = name
            elif locale is not None:
                locale_of[player] = locale
            else:
                roll.preferences[player] = Preferences(*flags)
        return roll, locale_of

    def note_name(self, guild_id: int | None, player: int, name: str) -> None:
        """It is shown from now on, and stored by `save`."""
        if guild_id is not None:
            self._new_names[guild_id, player] = name

    def note_locale(self, player: int, locale: str) -> None:
        """For what they are sent unasked. It is stored by `save`."""
        self._new_locales[player] = locale

    def save(self, guild_id: int | None, player: int) -> None:
        """In the background, so that it can neither delay nor fail a move.

        There is nothing to do if a board has since found it all to be stored already.
        """
        name, locale = self._new_names.get((guild_id, player)), self._new_locales.get(player)
        if name or locale:
            save = partial(self._save, guild_id, player, name, locale)
            self._scheduler.start("saving a profile", save)

    async def _save(
        self, guild_id: int | None, player: int, name: str | None, locale: str | None
    ) -> None:
        try:
            stored, locale_of = await self._stored(guild_id, [player])
            if name and name != stored.names[player]:
                row = {"guild_id": guild_id, "player_id": player, "name": name}
                await save_if_known(self._database, names, row)
            if locale and locale != locale_of[player]:
                await self._save_locale(player, locale)
        except StorageError as error:
            log.warning("A player's name and locale are left for their next move: %s", error)
        finally:
            self._settle(guild_id, player, name, locale)

    async def _save_locale(self, player: int, locale: str) -> None:
        if locale == ENGLISH:
            await self._database.write(delete(locales).filter_by(player_id=player), durable=False)
        else:
            await save_if_known(self._database, locales, {"player_id": player, "locale": locale})

    def _settle(
        self, guild_id: int | None, player: int, name: str | None, locale: str | None
    ) -> None:
        if name and self._new_names.get((guild_id, player)) == name:
            del self._new_names[guild_id, player]
        if locale and self._new_locales.get(player) == locale:
            del self._new_locales[player]
