"""Discord's presenter for each registered game."""

from dataclasses import replace
from typing import Any

from wordbot.discord_ui.games.daily import DailyPresenter
from wordbot.discord_ui.games.lingo import (
    LingoChallengePresenter,
    LingoPresenter,
    LingoShowPresenter,
)
from wordbot.discord_ui.games.presenter import Presenter
from wordbot.discord_ui.games.races import (
    LingoRacePresenter,
    PartyPresenter,
    SimultaneousPresenter,
    WheelRacePresenter,
)
from wordbot.discord_ui.games.wheel import (
    WheelChallengePresenter,
    WheelPresenter,
    WheelShowPresenter,
)
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.styles import shared_style, style_for
from wordbot.engine.lingo.challenge import LingoChallenge
from wordbot.engine.lingo.classic import ClassicLingo
from wordbot.engine.lingo.daily import DailyLingo
from wordbot.engine.lingo.race import LingoRaceRules
from wordbot.engine.lingo.show import LingoShowRules
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.registry import kinds
from wordbot.engine.wheel.challenge import WheelChallenge
from wordbot.engine.wheel.classic import ClassicWheel
from wordbot.engine.wheel.race import WheelRaceRules
from wordbot.engine.wheel.show import WheelShowRules
from wordbot.render.markdown import code
from wordbot.render.names import MENTIONS, Names
from wordbot.service.profiles import names_in
from wordbot.service.services import Services
from wordbot.storage.games import Record

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    ClassicLingo.name: LingoPresenter,
    LingoShowRules.name: LingoShowPresenter,
    LingoChallenge.name: LingoChallengePresenter,
    DailyLingo.name: DailyPresenter,
    ClassicWheel.name: WheelPresenter,
    WheelShowRules.name: WheelShowPresenter,
    WheelChallenge.name: WheelChallengePresenter,
    LingoRaceRules.name: LingoRacePresenter,
    WheelRaceRules.name: WheelRacePresenter,
    PartyRules.name: PartyPresenter,
}


def present(record: Record, names: Names = MENTIONS) -> Presenter[Any]:
    return PRESENTERS[record.game.definition.name](record, names)


async def compose_board(services: Services, record: Record, *, text_only: bool = False) -> Screen:
    """The board as its players prefer it."""
    game, listed = record.game, present(record).view.people()
    profiles = await services.profiles.of(record.place.guild_id, {game.starter, *listed})
    presenter = present(record, Names(names_in(profiles)))
    preferences = {p: profiles[p].preferences for p in game.seating.people or [game.starter]}
    style = shared_style(preferences, game.current)
    style = replace(style, text_only=True) if text_only else style
    return presenter.screen(style, await presenter.extras(services, style))


def present_race(record: Record, names: Names = MENTIONS) -> SimultaneousPresenter[Any]:
    presenter = present(record, names)
    assert isinstance(presenter, SimultaneousPresenter)
    return presenter


async def compose_own_board(
    services: Services, record: Record, player: int, remark: str, *, text_only: bool = False
) -> Screen:
    style = await style_for(services, [player])
    style = replace(style, text_only=True) if text_only else style
    return present_race(record).own_screen(player, style, remark)


def start_commands() -> list[str]:
    """What to type to start each kind of game."""
    return [code(f"/{kind} start") for kind in kinds()]
