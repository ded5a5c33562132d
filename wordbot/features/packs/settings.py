"""A server's choices about packs."""

from dataclasses import dataclass, field

from wordbot.database.schema import Holds


def pack_setting() -> int | None:
    """A setting that holds a pack's id, and follows when that pack is replaced or removed."""
    return field(default=None, metadata={Holds: Holds.PACK})


@dataclass(frozen=True)
class PackSettings:
    pack_role: int | None = None
    """Whose members may manage packs without Manage Server."""
    default_pack: int | None = pack_setting()
