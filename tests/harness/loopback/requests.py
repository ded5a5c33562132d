"""The record of one HTTP request."""

import json
import re
import time
from dataclasses import dataclass

from tests.harness.payloads import EPHEMERAL, text_of

_FILENAME = re.compile(rb'filename="([^"]*)"')


@dataclass(slots=True, eq=False)
class Request:
    """Times are by `time.perf_counter`, and None until they come."""

    method: str
    path: str
    query: dict[str, str]
    token: str
    body: dict | list
    files: dict[str, int]
    """Sizes, by name."""
    size: int
    sent_at: float
    """When it left the bot."""
    at: float | None = None
    """When it reached Discord, whole. Limits and deadlines go by this."""
    answered_at: float | None = None
    """When the answer reached the bot."""
    status: int | None = None
    code: int = 0
    """Discord's error code."""
    edits_private: bool = False
    """An edit has no flag to say so: deferring has already fixed who sees it."""

    @classmethod
    async def read(cls, incoming):
        raw = body = await incoming.read()
        files = {}
        # Not `content_type`, which is slow to parse.
        if incoming.headers.get("Content-Type", "").startswith("multipart/"):
            boundary = raw[: raw.index(b"\r\n")]
            for part in raw.split(boundary)[1:-1]:
                headers, _, content = part.partition(b"\r\n\r\n")
                if name := _FILENAME.search(headers):
                    files[name[1].decode()] = len(content) - len(b"\r\n")
                else:
                    body = content
        return cls(
            incoming.method,
            incoming.path.removeprefix("/api"),
            dict(incoming.query),
            incoming.headers.get("Authorization", "").removeprefix("Bot "),
            json.loads(body or "{}"),
            files,
            len(raw),
            time.perf_counter(),
        )

    @property
    def counts(self):
        """Whether it counts toward the global limit."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))

    @property
    def fields(self):
        """Those of the message that it sends or edits."""
        return (self.body.get("data") or self.body) if isinstance(self.body, dict) else {}

    @property
    def text(self):
        return text_of(self.fields)

    @property
    def private(self):
        return self.edits_private or bool(self.fields.get("flags", 0) & EPHEMERAL)
