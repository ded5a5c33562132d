"""A night's party options. Those that were left out follow the server's settings."""

import json
from typing import Any

from wordbot.engine.options import LANGUAGE, PACK, Kind, Options
from wordbot.engine.party.category import CATEGORY
from wordbot.engine.registry import start_options
from wordbot.engine.words.languages import language_named
from wordbot.features.games.choosing import options_in
from wordbot.features.nights.store import Night
from wordbot.features.packs.packs import Packs
from wordbot.i18n import _
from wordbot.render.markdown import plain
from wordbot.runtime.app import App

_LONGEST = 40
_THEME = (PACK.name, CATEGORY.name)


async def party_options(app: App, night: Night, *, themed: bool = True) -> Options:
    """A pack goes by its name, so it can be replaced. If it is gone, the words are ordinary."""
    chosen: dict[str, Any] = json.loads(night.options)
    if not themed:
        chosen = {key: value for key, value in chosen.items() if key not in _THEME}
        chosen[PACK.name] = None
    elif name := chosen.get(PACK.name):
        pack = await app[Packs].find(night.guild_id, name)
        chosen[PACK.name] = pack.id if pack else None
    return await options_in(app, night.guild_id, Kind.PARTY, chosen, None, night.language)


async def lost_pack(app: App, night: Night) -> str | None:
    name: str | None = json.loads(night.options).get(PACK.name)
    return name if name and not await app[Packs].find(night.guild_id, name) else None


def described(night: Night) -> list[str]:
    given = json.loads(night.options)
    if code := given.get(LANGUAGE.name):
        given[LANGUAGE.name] = language_named(code).name
    return [
        _("{option}: {value}", option=option.label, value=plain(option.describe(value)[:_LONGEST]))
        for option in start_options(Kind.PARTY)
        if (value := given.get(option.name)) is not None
    ]
