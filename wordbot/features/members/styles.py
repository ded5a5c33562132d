"""How members' preferences shape a message that several of them see."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from wordbot.features.members.preferences import Members, Preferences
from wordbot.render.typed import Typing
from wordbot.runtime.app import App


@dataclass(frozen=True)
class Style:
    high_contrast: bool = False
    text_only: bool = False
    typing: Typing = Typing.OFF
    bot_mention: str = "@wordbot"


def shared_style(preferences: Mapping[int, Preferences], current: int | None = None) -> Style:
    """High contrast costs nobody anything, so one vote is enough.

    Dropping the picture does, so that needs everyone's vote, or that of whoever has the turn.
    """
    without_pictures = [player for player, chosen in preferences.items() if chosen.text_only]
    return Style(
        high_contrast=any(chosen.high_contrast for chosen in preferences.values()),
        text_only=current in without_pictures or 0 < len(without_pictures) == len(preferences),
    )


async def style_for(app: App, players: Collection[int]) -> Style:
    return shared_style(await app[Members].preferences(players))
