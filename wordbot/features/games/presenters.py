"""Discord's presenter for each registered game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordbot.engine.game import Game
from wordbot.features.feature import Features
from wordbot.features.games.presenter import Presenter
from wordbot.features.games.races import SimultaneousPresenter
from wordbot.features.games.settings import TypingModes
from wordbot.features.members.preferences import Members, Preferences
from wordbot.features.members.profiles import Profiles
from wordbot.features.members.styles import Style, shared_style, style_for
from wordbot.messaging.reply import Client
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.render.names import MENTIONS, Names
from wordbot.runtime.app import App

PRESENTERS: dict[str, type[Presenter[Any]]] = {}
"""By the name of the game's definition. `discord_ui/features.py` fills it from the features."""


def present(record: Record, names: Names = MENTIONS) -> Presenter[Any]:
    return PRESENTERS[record.game.definition.name](record, names)


async def players_preferences(app: App, game: Game) -> dict[int, Preferences]:
    return await app[Members].preferences(game.seating.people or game.movers or [game.starter])


async def compose_board(
    app: App,
    record: Record,
    preferences: Mapping[int, Preferences] | None = None,
    *,
    text_only: bool = False,
) -> Screen:
    """The board as its players prefer it."""
    game, listed = record.game, present(record).view.people()
    names = await app[Profiles].names(record.place.guild_id, {game.starter, *listed})
    presenter = present(record, Names(names))
    style = shared_style(preferences or await players_preferences(app, game), game.current)
    style = await _in_place(app, record, style, text_only=text_only)
    extras = await presenter.extras(app, style)
    lines = [extras.footnote]
    for feature in app[Features] if game.outcome else ():
        lines += await feature.closing_lines(app, record) if feature.closing_lines else []
    return presenter.screen(style, replace(extras, footnote="\n".join(filter(None, lines))))


def present_race(record: Record, names: Names = MENTIONS) -> SimultaneousPresenter[Any]:
    presenter = present(record, names)
    assert isinstance(presenter, SimultaneousPresenter)
    return presenter


async def board_screen(
    app: App, record: Record, preferences: Mapping[int, Preferences] | None = None
) -> Screen:
    """As it is sent: in text alone, for a server that is refusing uploads."""
    return await compose_board(app, record, preferences, text_only=_refuses_uploads(app, record))


async def own_screen(
    app: App, record: Record, player: int, remark: str, *, by_dm: bool, watched: int | None
) -> Screen:
    style = await style_for(app, [player])
    if not by_dm:
        style = await _in_place(app, record, style, text_only=_refuses_uploads(app, record))
    if watched is None:
        return present_race(record).own_screen(player, style, remark, by_dm=by_dm)
    names = Names(await app[Profiles].names(record.place.guild_id, record.game.seating.people))
    return present_race(record, names).screens_of(player, style).watching(watched)


async def _in_place(app: App, record: Record, style: Style, *, text_only: bool) -> Style:
    me = app[Client].user
    return replace(
        style,
        text_only=style.text_only or text_only,
        typing=await app[TypingModes].at(record.place),
        bot_mention=me.mention if me else style.bot_mention,
    )


def _refuses_uploads(app: App, record: Record) -> bool:
    return app[Client].uploads.are_refused(record.place.guild_id)
