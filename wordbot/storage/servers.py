"""Each server's settings, and whether the bot is still in it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, tzinfo
from functools import lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from wordbot.engine.calendar import Calendar, ZoneChange, zone_named
from wordbot.engine.option_types import OptionValue
from wordbot.engine.options import Kind, Options
from wordbot.engine.registry import usual_definition
from wordbot.storage.database import Database
from wordbot.storage.places import Shards


@dataclass(frozen=True)
class ServerSettings:
    time_zone: str = "UTC"
    daily_channel: int | None = None
    game_channels: tuple[int, ...] = ()
    """Where games may start. Empty means anywhere."""
    turn_seconds: int = Options.turn_seconds
    defaults: Mapping[Kind, Mapping[str, OptionValue]] = field(default_factory=dict)
    """Only the options that an admin has changed."""
    pack_role: int | None = None
    """Whose members may manage packs without Manage Server."""
    default_pack: int | None = None
    daily_pack: int | None = None
    zone_change: ZoneChange | None = None
    short_days: tuple[date, ...] = ()
    """Days that a change of time zone cut short. Missing one ends no streak."""
    language: str | None = None
    """The code of the language that its games are in unless they name another."""

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.time_zone)

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.zone, self.zone_change)

    def options(self, kind: Kind) -> Options:
        """The kind's usual options, with this server's defaults."""
        usual = vars(usual_definition(kind).defaults)
        return _OPTIONS.validate_python({**usual, **self.defaults.get(kind, {})})


PACK_SETTINGS = ("default_pack", "daily_pack")
"""Those that hold a pack's id, and so must follow when it is replaced or removed."""

_SETTINGS = TypeAdapter(ServerSettings)
_OPTIONS = TypeAdapter(Options)


@lru_cache(maxsize=256)
def load_settings(stored: str | None) -> ServerSettings:
    return _SETTINGS.validate_json(stored) if stored else ServerSettings()


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int | None) -> ServerSettings:
        """A DM, like a new server, has the defaults."""
        query = "SELECT settings FROM servers WHERE guild_id = ?"
        rows = await self._database.look_up(query, (guild_id,))
        return load_settings(rows[0]["settings"] if rows else None)

    async def change(self, guild_id: int, **changes: object) -> None:
        """Merge `changes` in, so that two admins cannot undo each other. None resets a value."""
        await self._database.write(
            "INSERT INTO servers (guild_id, settings) VALUES (:guild, json_patch('{}', :patch))"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = json_patch(servers.settings, :patch)",
            {"guild": guild_id, "patch": to_json(changes).decode()},
        )

    async def note_present(self, guild_ids: Collection[int]) -> None:
        await self._database.write(
            "INSERT INTO servers (guild_id) SELECT value FROM json_each(?) WHERE TRUE"
            " ON CONFLICT (guild_id) DO UPDATE SET removed_at = NULL"
            " WHERE servers.removed_at IS NOT NULL",
            (json.dumps(list(guild_ids)),),
        )

    async def note_removed(self, guild_id: int, now: datetime) -> None:
        await self._database.write(
            "INSERT INTO servers (guild_id, removed_at) VALUES (:guild, :now)"
            " ON CONFLICT (guild_id) DO UPDATE SET removed_at = coalesce(servers.removed_at, :now)",
            {"guild": guild_id, "now": now.timestamp()},
        )

    async def known(self, shards: Shards) -> dict[int, datetime | None]:
        """Every server on these shards, with when the bot was removed from it."""
        query = f"SELECT guild_id, removed_at FROM servers WHERE {shards.sql}"
        return {
            guild_id: datetime.fromtimestamp(removed_at, UTC) if removed_at else None
            for guild_id, removed_at in await self._database.read(query)
        }
