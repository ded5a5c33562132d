"""What each member has chosen for themselves, in every server."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from wordbot.features.members.tables import preferences
from wordbot.runtime.app import App


@dataclass(frozen=True)
class Preferences:
    high_contrast: bool = False
    text_only: bool = False
    no_pings: bool = False


_OF_PLAYERS = select(preferences).where(
    preferences.c.player_id.in_(bindparam("players", expanding=True))
)


class Members:
    def __init__(self, app: App) -> None:
        self._database = app.database

    async def preferences(self, players: Collection[int]) -> dict[int, Preferences]:
        rows = await self._database.look_up(_OF_PLAYERS, {"players": list(players)})
        chosen = {player: Preferences(*flags) for player, *flags in rows}
        return {player: chosen.get(player, Preferences()) for player in players}

    async def set_preference(self, player: int, name: str, wanted: bool) -> None:
        chosen = vars((await self.preferences([player]))[player])
        await self._database.save(preferences, {"player_id": player, **chosen, name: wanted})
