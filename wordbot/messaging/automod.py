"""Messages that a server's AutoMod blocks, which are sent again with the likely cause masked.

Discord does not say which text it was. Each block may also alert moderators or time the member out,
so this makes few tries, and remembers what it has masked. It looks only at the message and never at
the game, since masking a secret wherever it appeared would give it away.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar
from urllib.parse import unquote

import discord
from cachetools import LRUCache

from wordbot.i18n import ENGLISH, _, using_locale
from wordbot.i18n.catalogues import FOLDER, catalogue_file
from wordbot.messaging.errors import is_blocked
from wordbot.messaging.screen import Button, Control, Download, Part, Screen
from wordbot.render.markdown import small
from wordbot.render.pictures.picture import Picture

T = TypeVar("T")

MASK = "•••"
_REMEMBERED_SECONDS = 3600
_REMEMBERED_SERVERS = 500
_REMEMBERED_MESSAGES = 8
# The first two are mentions, times and the addresses of links, which masking would break.
_WORD = re.compile(r"(?<!\\)<[@#t][^>\s]*>|(?<!\\)\]\([^)]*\)|(?P<word>[^\W\d_]{2,})")
_CODE = re.compile("`[^`]*`")


@dataclass
class _Server:
    accepted: deque[str] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_MESSAGES))
    """The text of its latest messages, whose words cannot be the cause."""
    suspects: set[str] = field(default_factory=set)
    suspected_until: float = 0


class AutoMod:
    def __init__(self) -> None:
        self._servers = LRUCache[int, _Server](_REMEMBERED_SERVERS)

    async def send(
        self, guild_id: int | None, screen: Screen, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """Masks the words that are new, then all but the bot's own, and at last drops the text."""
        if guild_id is None:
            return await send(screen)
        if (server := self._servers.get(guild_id)) is None:
            server = self._servers[guild_id] = _Server()
        if server.suspected_until < time.monotonic():
            server.suspects.clear()
        while True:
            tried = set(server.suspects)  # another message may add to them meanwhile
            masked = _masked(screen, tried)
            try:
                sent = await send(masked)
            except discord.HTTPException as error:
                if not is_blocked(error):
                    raise
            else:
                server.accepted.append(_text(masked))
                return sent
            text = _text(screen)
            left = _words(text) - tried - await asyncio.to_thread(_own_words, screen.locale)
            if not left:
                return await send(_without_text(screen))
            # What is set as code is a guess's score, which is worth keeping if it can be.
            new = (left & _words(_CODE.sub(" ", text))) - _words("\n".join(server.accepted))
            server.suspects |= new or left
            server.suspected_until = time.monotonic() + _REMEMBERED_SECONDS


@cache
def _own_words(locale: str) -> set[str]:
    """Those of all the bot's messages. Capitals count, so a guess is never among them."""
    file = FOLDER / "wordbot.pot" if locale == ENGLISH else catalogue_file(locale)
    return _words(file.read_text(encoding="utf-8").replace("\\n", " "))


def _words(text: str) -> set[str]:
    return set(filter(None, _WORD.findall(text)))


def _text(screen: Screen) -> str:
    def pieces() -> Iterator[str]:
        for part in screen.parts:
            if isinstance(part, str | Picture):
                yield from [part] if isinstance(part, str) else [part.alt, part.text]
            elif not isinstance(part, Download):
                yield from (control.label for control in part if isinstance(control, Button))

    return "\n".join(pieces())


def _masked(screen: Screen, suspects: set[str]) -> Screen:
    if not suspects or not (found := suspects & _words(_text(screen))):
        return screen

    def mask(text: str) -> str:
        return _WORD.sub(lambda match: MASK if match["word"] in found else match[0], text)

    def controls(row: Iterable[Control]) -> Iterator[Control]:
        for control in row:
            if not isinstance(control, Button):
                yield control
            elif not _words(unquote(control.url or "").upper()) & set(map(str.upper, found)):
                yield replace(control, label=mask(control.label))

    def hide(part: Part) -> Part:
        if isinstance(part, str | Picture):
            if isinstance(part, str):
                return mask(part)
            return replace(part, alt=mask(part.alt), text=mask(part.text))
        return part if isinstance(part, Download) else list(controls(part))

    with using_locale(screen.locale):
        note = _("This server's AutoMod blocked some text, so {mask} stands for it.", mask=MASK)
    return replace(screen, parts=list(map(hide, screen.parts))).with_footnote(small(note))


def _without_text(screen: Screen) -> Screen:
    with using_locale(screen.locale):
        parts: list[Part] = [_("This server's AutoMod blocked the text of this message.")]
    for part in screen.parts:
        if isinstance(part, Picture | Download):
            parts.append(replace(part, alt=MASK, text="") if isinstance(part, Picture) else part)
        elif not isinstance(part, str):
            parts.append([control for control in part if not getattr(control, "url", None)])
    return replace(screen, parts=parts)
