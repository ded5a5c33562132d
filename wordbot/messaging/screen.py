"""A message that is ready to send, whichever way it ends up being sent."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from wordbot.i18n import current_locale
from wordbot.render.pictures.picture import Picture

AnyView = TypeVar("AnyView", ui.View, ui.LayoutView, ui.Modal)


@dataclass(frozen=True)
class Download:
    filename: str
    data: bytes


@dataclass(slots=True)
class Button:
    """A value, unlike discord.py's, so that screens can be compared and their labels masked."""

    label: str
    style: discord.ButtonStyle
    custom_id: str | None = None
    url: str | None = None
    disabled: bool = False

    def to_item(self) -> ui.Button[Any]:
        return ui.Button(
            label=self.label,
            style=self.style,
            custom_id=self.custom_id,
            url=self.url,
            disabled=self.disabled,
        )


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
    ping_role: int | None = None
    """The only role that it may notify."""
    locale: str = field(default_factory=current_locale, compare=False)
    """That in which it was written."""
    _views: list[ui.View | ui.LayoutView] = field(default_factory=list, init=False, compare=False)

    @property
    def upload_bytes(self) -> int:
        return sum(len(part.data) for part in self.parts if isinstance(part, Picture | Download))

    def without_pictures(self) -> "Screen":
        """Each gives way to its text."""
        parts = [part.text if isinstance(part, Picture) else part for part in self.parts]
        return replace(self, parts=list(filter(None, parts)))

    def with_footnote(self, note: str) -> "Screen":
        """Not a paragraph of its own: a board may have all the components that Discord allows."""
        parts = list(self.parts)
        paragraphs = [at for at, part in enumerate(parts) if part and isinstance(part, str)]
        if not paragraphs:
            return replace(self, parts=[*parts, note])
        parts[paragraphs[-1]] = f"{parts[paragraphs[-1]]}\n{note}"
        return replace(self, parts=parts)

    @contextmanager
    def sending(self) -> Iterator["Screen"]:
        """A copy for one request, whose views are taken apart afterwards.

        Items point back at their views, so they would be left for the garbage collector, whose
        pauses every player waits out.
        """
        copy = replace(self)
        try:
            yield copy
        finally:
            for view in copy._views:
                for part in [view, *view.walk_children()]:
                    if isinstance(part, ui.View | ui.LayoutView | ui.Container | ui.ActionRow):
                        part.clear_items()

    def to_send(self) -> dict[str, Any]:
        return self._arguments("files")

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments")

    def _arguments(self, files_keyword: str) -> dict[str, Any]:
        """Built afresh for each attempt, because sending uses up the files."""
        players = [self.ping] if isinstance(self.ping, int) else self.ping or ()
        users = [discord.Object(player) for player in players] if players else False
        roles = [discord.Object(self.ping_role)] if self.ping_role else False
        allowed = discord.AllowedMentions(users=users, roles=roles)
        mentions = discord.AllowedMentions.none().merge(allowed)
        lines = [part for part in self.parts if isinstance(part, str)]
        if self.plain or (self.ping and len(lines) == len(self.parts)):
            rows = [part for part in self.parts if part and isinstance(part, list)]
            view = {"view": _plain_view(rows)} if rows else {}
            self._views.extend(view.values())
            return {"content": "\n".join(lines), "allowed_mentions": mentions, **view}
        items: list[ui.Item[Any]] = []
        files = []
        for part in filter(None, self.parts):
            if isinstance(part, str):
                items.append(ui.TextDisplay(part))
            elif isinstance(part, Picture):
                files.append(_File(BytesIO(part.data), part.filename, description=part.alt))
                picture = discord.MediaGalleryItem(files[-1].uri, description=part.alt)
                items.append(ui.MediaGallery(picture))
            elif isinstance(part, Download):
                files.append(_File(BytesIO(part.data), part.filename))
                items.append(ui.File(files[-1].uri))
            else:
                items.append(ui.ActionRow(*map(_item, part)))
        if self.accent is not None:
            items = [ui.Container(*items, accent_colour=self.accent)]
        self._views.append(layout := filled(ui.LayoutView(timeout=None), items))
        return {"view": layout, files_keyword: files, "allowed_mentions": mentions}


def filled(view: AnyView, items: Iterable[ui.Item[Any]]) -> AnyView:
    """Controls are routed by custom_id, so the view is stopped, and discord.py does not keep it."""
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def _item(control: Control) -> ui.Item[Any]:
    return control.to_item() if isinstance(control, Button) else control


def _plain_view(rows: Sequence[Sequence[Control]]) -> ui.View:
    items = []
    for number, row in enumerate(rows):
        for item in map(_item, row):
            item.row = number
            items.append(item)
    return filled(ui.View(timeout=None), items)


class _File(discord.File):
    def close(self) -> None:
        """discord.py's makes the buffer point at itself, so it would outlast its message."""
