"""A message that is ready to send, whichever way it ends up being sent."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

import discord
from discord import ui

from wordbot.i18n import current_locale
from wordbot.render.pictures.picture import Picture


@dataclass(frozen=True)
class Download:
    filename: str
    data: bytes


@dataclass(slots=True)
class Button:
    """discord.py's own is slow to make, and a board may have thirty."""

    label: str
    style: discord.ButtonStyle
    custom_id: str | None = None
    url: str | None = None
    disabled: bool = False

    def to_component_dict(self) -> dict[str, Any]:
        target = {"url": self.url} if self.url else {"custom_id": self.custom_id}
        look = {"label": self.label, "style": self.style.value, "disabled": self.disabled}
        return {"type": discord.ComponentType.button.value, **look, **target}


Control = Button | ui.Item[Any]
Part = str | Picture | Download | Sequence[Control]
"""A paragraph, a picture, a file or a row of controls."""


@dataclass(frozen=True)
class Screen:
    parts: Sequence[Part]
    ping: int | Sequence[int] | None = None
    """The only people whom the message may notify."""
    accent: int | None = None
    """The colour of a frame round the whole message, as 0xRRGGBB."""
    plain: bool = False
    """Its text goes as `content`, over any controls. A push notification shows nothing else."""
    locale: str = field(default_factory=current_locale, compare=False)
    """That in which it was written."""

    @property
    def upload_bytes(self) -> int:
        return sum(len(part.data) for part in self.parts if isinstance(part, Picture | Download))

    def without_pictures(self) -> "Screen":
        return replace(self, parts=[part for part in self.parts if not isinstance(part, Picture)])

    def with_footnote(self, note: str) -> "Screen":
        """Not a paragraph of its own: a board may have all the components that Discord allows."""
        parts = list(self.parts)
        paragraphs = [at for at, part in enumerate(parts) if part and isinstance(part, str)]
        if not paragraphs:
            return replace(self, parts=[*parts, note])
        parts[paragraphs[-1]] = f"{parts[paragraphs[-1]]}\n{note}"
        return replace(self, parts=parts)

    def to_send(self) -> dict[str, Any]:
        return self._arguments("files")

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments")

    def _arguments(self, files_keyword: str) -> dict[str, Any]:
        """Built afresh for each attempt, because sending uses up the files."""
        players = [self.ping] if isinstance(self.ping, int) else self.ping or ()
        users = [discord.Object(player) for player in players] if players else False
        mentions = discord.AllowedMentions.none().merge(discord.AllowedMentions(users=users))
        lines = [part for part in self.parts if isinstance(part, str)]
        if self.plain or (self.ping and len(lines) == len(self.parts)):
            rows = [_row(part) for part in self.parts if part and isinstance(part, list)]
            view = {"view": _Layout(rows, is_v2=False)} if rows else {}
            return {"content": "\n".join(lines), "allowed_mentions": mentions, **view}
        components, files = [], []
        for part in filter(None, self.parts):
            if isinstance(part, str):
                components.append(serialised(ui.TextDisplay(part)))
            elif isinstance(part, Picture):
                files.append(_File(BytesIO(part.data), part.filename, description=part.alt))
                item = discord.MediaGalleryItem(files[-1].uri, description=part.alt)
                components.append(serialised(ui.MediaGallery(item)))
            elif isinstance(part, Download):
                files.append(_File(BytesIO(part.data), part.filename))
                components.append(serialised(ui.File(files[-1].uri)))
            else:
                components.append(_row(part))
        if self.accent is not None:
            frame = serialised(ui.Container(accent_colour=self.accent))
            components = [frame | {"components": components}]
        return {"view": _Layout(components), files_keyword: files, "allowed_mentions": mentions}


def serialised(item: Control) -> dict[str, Any]:
    """A component of a message or a modal, as Discord takes it."""
    sent = item.to_component_dict()
    control = sent.get("component", sent)  # in a modal, it is inside its label
    if control.get("min_values") == 0:
        control["required"] = False  # discord.py leaves it true, a pair that Discord forbids
    return sent


def _row(controls: Sequence[Control]) -> dict[str, Any]:
    return serialised(ui.ActionRow()) | {"components": list(map(serialised, controls))}


class _File(discord.File):
    def close(self) -> None:
        """discord.py's makes the buffer point at itself, so it would outlast its message."""


class _Layout(ui.LayoutView):
    """A view of components that are already in the form in which they are sent.

    Items that a view adopts point back at it, so a board's forty would be left for the garbage
    collector, whose pauses every player waits out.
    """

    def __init__(self, components: list[dict[str, Any]], *, is_v2: bool = True) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._is_v2 = is_v2
        self.stop()  # controls are routed by custom_id, so discord.py has no need to keep it

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_v2
