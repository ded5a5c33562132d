"""Discord's presenter for each registered game."""

from dataclasses import replace
from typing import Any

from wordbot.features.feature import Features
from wordbot.features.games.presenter import Presenter
from wordbot.features.games.races import SimultaneousPresenter
from wordbot.features.games.settings import TypingModes
from wordbot.features.members.profiles import Profiles, Roll
from wordbot.features.members.styles import Style, shared_style
from wordbot.messaging.reply import Client
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.render.names import MENTIONS, Names
from wordbot.runtime.app import App

PRESENTERS: dict[str, type[Presenter[Any]]] = {}
"""By the name of the game's definition. `discord_ui/features.py` fills it from the features."""


def present(record: Record, names: Names = MENTIONS) -> Presenter[Any]:
    return PRESENTERS[record.game.definition.name](record, names)


async def roll_of(app: App, record: Record) -> Roll:
    """The names that its board may show, and the preferences of those who play on it."""
    game = record.game
    listed = {game.starter, *present(record).view.people()}
    players = game.seating.people or game.movers or [game.starter]
    names, preferences = await app[Profiles].roll(record.place.guild_id, {*listed, *players})
    return Roll({p: names[p] for p in listed}, {p: preferences[p] for p in players})


async def compose_board(
    app: App, record: Record, roll: Roll | None = None, *, text_only: bool = False
) -> Screen:
    """The board as its players prefer it."""
    game, roll = record.game, roll or await roll_of(app, record)
    presenter = present(record, Names(roll.names))
    style = shared_style(roll.preferences, game.current)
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


async def board_screen(app: App, record: Record, roll: Roll | None = None) -> Screen:
    """As it is sent: in text alone, for a server that is refusing uploads."""
    return await compose_board(app, record, roll, text_only=_refuses_uploads(app, record))


async def own_screen(
    app: App, record: Record, player: int, remark: str, *, by_dm: bool, watched: int | None
) -> Screen:
    style = shared_style((await app[Profiles].roll(record.place.guild_id, [player])).preferences)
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
