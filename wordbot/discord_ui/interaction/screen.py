"""A message that is ready to send, whichever way it ends up being sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import discord
from discord import ui

from wordbot.render.pictures.picture import Picture


@dataclass(frozen=True)
class Download:
    filename: str
    data: bytes


Control = ui.Item[Any]
Part = str | Picture | Download | Sequence[Control]
"""A paragraph, a picture, a file or a row of controls."""


@dataclass(frozen=True)
class Screen:
    parts: Sequence[Part]
    ping: int | Sequence[int] | None = None
    """The only people whom the message may notify."""
    accent: int | None = None
    """The colour of a frame round the whole message, as 0xRRGGBB."""

    @property
    def upload_bytes(self) -> int:
        return sum(len(part.data) for part in self.parts if isinstance(part, Picture | Download))

    def without_pictures(self) -> "Screen":
        return replace(self, parts=[part for part in self.parts if not isinstance(part, Picture)])

    def to_send(self) -> dict[str, Any]:
        return self._arguments("files")

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments")

    def _arguments(self, files_keyword: str) -> dict[str, Any]:
        """Built afresh for each attempt, because sending uses up the files."""
        players = [self.ping] if isinstance(self.ping, int) else self.ping or ()
        users = [discord.Object(player) for player in players] if players else False
        mentions = discord.AllowedMentions.none().merge(discord.AllowedMentions(users=users))
        if self.ping and all(isinstance(part, str) for part in self.parts):
            # A push notification shows a message's content, and nothing of its components.
            return {"content": "\n".join(map(str, self.parts)), "allowed_mentions": mentions}
        view, files = ui.LayoutView(timeout=None), []
        frame: ui.LayoutView | ui.Container[Any] = view
        if self.accent is not None:
            view.add_item(frame := ui.Container(accent_colour=self.accent))
        for part in filter(None, self.parts):
            if isinstance(part, str):
                frame.add_item(ui.TextDisplay(part))
            elif isinstance(part, Picture):
                files.append(discord.File(BytesIO(part.data), part.filename, description=part.alt))
                item = discord.MediaGalleryItem(files[-1].uri, description=part.alt)
                frame.add_item(ui.MediaGallery(item))
            elif isinstance(part, Download):
                files.append(discord.File(BytesIO(part.data), part.filename))
                frame.add_item(ui.File(files[-1].uri))
            else:
                frame.add_item(ui.ActionRow(*part))
        # Controls are routed by custom_id, so discord.py has no need to keep the view.
        view.stop()
        return {"view": view, files_keyword: files, "allowed_mentions": mentions}
