"""A server's choices about packs."""

from dataclasses import dataclass, field, fields

from sqlalchemy import Connection

from wordbot.database.schema import Holds
from wordbot.features.feature import Features
from wordbot.features.settings.servers import Servers, read_settings_as
from wordbot.runtime.app import App


def pack_setting() -> int | None:
    """A setting that holds a pack's id, and follows when that pack is replaced or removed."""
    return field(default=None, metadata={Holds: Holds.PACK})


@dataclass(frozen=True)
class PackSettings:
    pack_role: int | None = None
    """Whose members may manage packs without Manage Server."""
    default_pack: int | None = pack_setting()


def hand_over_settings(
    app: App, connection: Connection, guild_id: int, old: int, new: int | None
) -> None:
    """Point the settings that name pack `old` at `new`. None resets them."""
    for kind in (feature.settings for feature in app[Features] if feature.settings):
        settings = vars(read_settings_as(connection, kind, guild_id))
        packs = [each.name for each in fields(kind) if each.metadata.get(Holds) is Holds.PACK]
        if changes := {name: new for name in packs if settings[name] == old}:
            app[Servers].change_within(connection, guild_id, changes)
