"""The message that has a day's results."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from discord import ButtonStyle, Message, ui

from wordbot.features.daily.cards.screens import only_language
from wordbot.features.daily.presenter import remind_button
from wordbot.features.daily.results.results import DayResults
from wordbot.features.daily.text import day_results
from wordbot.i18n import _
from wordbot.messaging.controls import button, custom_id
from wordbot.messaging.screen import Screen


def results_screen(
    guild_id: int, day: date, results: Sequence[DayResults], *, is_yesterday: bool = True
) -> Screen:
    write = partial(day_results, day, sections=len(results), is_yesterday=is_yesterday)
    text = "\n\n".join(
        write(each.word, each.plays, each.honours, each.language) for each in results
    )
    language = only_language([play for each in results for play in each.plays])
    play = button(_("Play today's"), "daily-after", day, *language, style=ButtonStyle.primary)
    return Screen([text, [play, remind_button(guild_id)]])


def is_results_of(message: Message, day: date) -> bool:
    """Told by its Play button, which names the day."""
    return any(
        isinstance(item, ui.Button)
        and (item.custom_id or "").startswith(custom_id("daily-after", day))
        for item in ui.LayoutView.from_message(message).walk_children()
    )
