"""A day's card, and its pages of grids."""

import math
from collections.abc import Sequence

from wordbot.engine.lingo.daily_summary import DailyPlay
from wordbot.features.daily.cards.cards import DailyCard, DailyCards
from wordbot.features.daily.cards.text import MOST_GRIDS, card_text, named_on_card
from wordbot.features.daily.presenter import play_button, play_button_for, remind_button
from wordbot.features.games.boards.guest_notes import help_button
from wordbot.features.members.locales import Locales
from wordbot.features.members.profiles import Profiles
from wordbot.features.members.styles import style_for
from wordbot.i18n import _, using_locale
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Screen
from wordbot.render.markdown import small
from wordbot.render.names import Names
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience


async def card_screen(app: App, card: DailyCard) -> Screen:
    plays, locales = await app[DailyCards].plays(card), app[Locales]
    if card.place.audience is Audience.MEMBER and plays:
        locale = await locales.of_member(plays[0].player)
    else:
        locale = await locales.of_server(card.place.guild_id, [play.language for play in plays])
    with using_locale(locale):
        return await _card_screen(app, card, plays)


async def _card_screen(app: App, card: DailyCard, plays: Sequence[DailyPlay]) -> Screen:
    grids, others = await app[DailyCards].grids(card, plays[:MOST_GRIDS]), plays[MOST_GRIDS:]
    style = await style_for(app, [grid.player for grid in grids])
    names = await _names(app, card, named_on_card(plays))
    text = card_text(card.day, grids, others, names, high_contrast=style.high_contrast)
    more = [button(_("All grids"), "grids", card.id, 1)] if others else []
    guests = [help_button()] if card.place.is_guest else []
    # A card in a DM may be of a server's daily, which is not the one that DMs share.
    is_here, language = card.guild_id == card.place.guild_id, only_language(plays)
    play = play_button(*language) if is_here else play_button_for(card.guild_id, *language)
    return Screen([text, [play, *more, remind_button(card.guild_id), *guests]])


async def grids_screen(app: App, card: DailyCard, page: int, viewer: int) -> Screen:
    """That page of a card's grids, or the nearest that exists."""
    plays = await app[DailyCards].plays(card)
    last = max(1, math.ceil(len(plays) / MOST_GRIDS))
    page = max(1, min(page, last))
    plays = plays[(page - 1) * MOST_GRIDS : page * MOST_GRIDS]
    text = card_text(
        card.day,
        await app[DailyCards].grids(card, plays),
        [],
        await _names(app, card, plays),
        high_contrast=(await style_for(app, [viewer])).high_contrast,
    )
    turns = [
        button(_("Previous"), "grids", card.id, page - 1, enabled=page > 1),
        button(_("Next"), "grids", card.id, page + 1, enabled=page < last),
    ]
    return Screen([text, small(_("Page {page} of {last}", page=page, last=last)), turns])


def only_language(plays: Sequence[DailyPlay]) -> list[str]:
    """A button's argument, if they were all in one language."""
    codes = {play.language for play in plays}
    return list(codes) if len(codes) == 1 else []


async def _names(app: App, card: DailyCard, plays: Sequence[DailyPlay]) -> Names:
    return Names(await app[Profiles].names(card.guild_id, [play.player for play in plays]))
