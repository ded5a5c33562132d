"""The `/wordbot preferences` panel."""

from discord import ButtonStyle

from wordbot.features.feature import Features
from wordbot.features.members.language_options import language_menu, read_language_menu
from wordbot.features.members.languages import Languages
from wordbot.features.members.preferences import Members
from wordbot.i18n import Message, _
from wordbot.messaging.controls import button, handles
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Part, Screen
from wordbot.render.markdown import small

_CHOICES = {
    "high_contrast": (
        Message("High contrast"),
        Message("Orange and blue tiles, in any game that you are in."),
    ),
    "text_only": (
        Message("Text only"),
        Message("No pictures on your turn, or in games where all prefer none."),
    ),
    "no_pings": (Message("Turn pings"), Message("A notification when the turn comes to you.")),
}
_SHOWN_REVERSED = {"no_pings"}
"""Since "No turn pings: off" takes some working out."""


@handles("preferences")
async def show_preferences(reply: Reply) -> None:
    chosen = (await reply.app[Members].preferences([reply.player]))[reply.player]
    parts: list[Part] = [_("**Your preferences**, in every server. Tap one to switch it.")]
    for name, (title, meaning) in _CHOICES.items():
        is_set = getattr(chosen, name)
        is_on = is_set != (name in _SHOWN_REVERSED)
        style = ButtonStyle.success if is_on else ButtonStyle.secondary
        label = _("{setting}: on", setting=title) if is_on else _("{setting}: off", setting=title)
        switch = button(label, "prefer", name, int(not is_set), style=style)
        parts += [[switch], small(str(meaning))]
    parts += [
        [language_menu("prefer-language", await reply.app[Languages].chosen(None, reply.player))],
        small(_("For the words of games that you start outside a server.")),
        *(row for feature in reply.app[Features] for row in feature.preference_rows(reply)),
    ]
    await reply.update(Screen(parts))


@handles("prefer-language")
async def _prefer_language(reply: Reply, code: str) -> None:
    await reply.app[Languages].prefer(reply.player, read_language_menu(code))
    await show_preferences(reply)


@handles("prefer")
async def _prefer(reply: Reply, name: str, wanted: str) -> None:
    await reply.app[Members].set_preference(reply.player, name, wanted == "1")
    await show_preferences(reply)
