"""A server's choices about its daily."""

from dataclasses import dataclass

from wordbot.features.packs.settings import pack_setting


@dataclass(frozen=True)
class DailySettings:
    daily_channel: int | None = None
    daily_pack: int | None = pack_setting()
