"""The pieces of Discord's markdown that boards use."""

import re
from collections.abc import Iterable
from datetime import datetime

from wordbot.engine.seats.seating import is_computer
from wordbot.engine.words.cleaning import clean_text
from wordbot.i18n import _
from wordbot.render.voice import Voice, computer_name

# Far below any Discord id. Smaller ids stand in for people who have asked to be forgotten.
_SMALLEST_USER_ID = 1 << 22
COMPUTER_MARK = "🤖"


def name(player: int) -> str:
    """A mention, which Discord shows as the member's name. Sending decides whether it notifies."""
    if is_computer(player):
        return f"{COMPUTER_MARK} {computer_name(player)}"
    return f"<@{player}>" if player >= _SMALLEST_USER_ID else _("a former player")


def bold(text: str) -> str:
    return f"**{text}**"


def code(text: str) -> str:
    return f"`{text}`"


def spoiler(text: str) -> str:
    return f"||{text}||"


def small(text: str) -> str:
    return f"-# {text}"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def quoted(lines: Iterable[str]) -> list[str]:
    """The blank line keeps what follows out of the quote."""
    return [*(f"> {line}" for line in lines), ""]


def countdown(when: datetime) -> str:
    return f"<t:{int(when.timestamp())}:R>"


def plain(text: str) -> str:
    """Users' text, safe anywhere in a line: it makes no markup, emoji code, mention or link."""
    escaped = re.sub(r"([\\*_~`|<>\[\]#])", r"\\\1", clean_text(text))
    escaped = re.sub(r"^(\d*)([-.])(?= |$)", r"\1\\\2", escaped)  # it would begin a list
    return re.sub(r"(@|:(?=//|[^\s:]+:)|\.(?=\w+/))", "\\1\u200b", escaped)


VOICE = Voice(name, bold)
