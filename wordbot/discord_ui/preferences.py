"""The `/wordbot preferences` panel."""

from dataclasses import replace

from discord import ButtonStyle

from wordbot.discord_ui.controls import button, handles
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Part, Screen
from wordbot.render.markdown import bold, small

_CHOICES = {
    "high_contrast": ("High contrast", "Orange and blue tiles, in any game that you are in."),
    "text_only": ("Text only", "No pictures on your turn, or in games where all prefer none."),
    "no_pings": ("No turn pings", "No notification when the turn comes to you."),
}


async def show_preferences(reply: Reply) -> None:
    chosen = (await reply.services.preferences.of([reply.player]))[reply.player]
    parts: list[Part] = [f"{bold('Your preferences')}, in every server. Tap one to switch it."]
    for name, (label, meaning) in _CHOICES.items():
        is_on = getattr(chosen, name)
        style = ButtonStyle.success if is_on else ButtonStyle.secondary
        label = f"{label}: {'on' if is_on else 'off'}"
        parts += [[button(label, "prefer", name, int(not is_on), style=style)], small(meaning)]
    await reply.update(Screen(parts))


@handles("prefer")
async def _prefer(reply: Reply, name: str, wanted: str) -> None:
    store = reply.services.preferences
    chosen = (await store.of([reply.player]))[reply.player]
    await store.save(reply.player, replace(chosen, **{name: wanted == "1"}))
    await show_preferences(reply)
