"""What `/wordbot-admin check` found. It is in English, to be pasted into a bug report."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib.metadata import version
from textwrap import shorten

import discord

from wordbot.messaging.errors import reason

_ROOM_FOR_CAUSES = 900
"""Characters. The whole must fit a message of 2,000, with a translated introduction."""
_TOKEN_IN_PATH = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
_version = cache(version)


class Step(StrEnum):
    PERMISSIONS = "permissions"
    TYPING = "read typed moves"
    REACTIONS = "react to a message"
    AT_ONCE = "answer at once"
    TOKEN_EDIT = "edit via token"
    CHANNEL_POST = "post via channel"
    CHANNEL_EDIT = "edit via channel"
    PUBLIC_FOLLOW_UP = "follow up in public"
    PRIVATE_FOLLOW_UP = "follow up in private"
    TOKEN_DELETE = "delete via token"
    CHANNEL_DELETE = "delete via channel"
    DEFERRED = "answer after deferral"
    FORM = "open a form"
    IN_PLACE = "answer in place"


class Verdict(StrEnum):
    OK = "ok"
    FALLBACK = "WARN"
    """It failed as it was first tried, and worked in the way that a board falls back on."""
    FAILED = "FAIL"
    OFF = "off"
    """Games run without it."""
    SKIPPED = "skip"
    """There was no message to try it on."""
    PENDING = "todo"


@dataclass
class Report:
    where: str
    verdicts: dict[Step, Verdict] = field(
        default_factory=lambda: dict.fromkeys(Step, Verdict.PENDING)
    )
    causes: dict[Step, str] = field(default_factory=dict)

    def note(self, step: Step, verdict: Verdict, cause: str = "") -> None:
        self.verdicts[step], self.causes[step] = verdict, cause

    def is_pending(self, step: Step) -> bool:
        return self.verdicts[step] is Verdict.PENDING

    @property
    def has_faults(self) -> bool:
        return any(self.verdicts[step] in (Verdict.FALLBACK, Verdict.FAILED) for step in Step)

    def __str__(self) -> str:
        lines = [f"wordbot {_version('wordbot')}", f"discord.py {discord.__version__}", self.where]
        # One cause often fails several steps, so each is given once, under a number.
        causes = list(dict.fromkeys(filter(None, map(self.causes.get, Step))))
        for step, verdict in self.verdicts.items():
            cause = self.causes.get(step)
            lines.append(f"{verdict:4} {step}" + (f" [{causes.index(cause) + 1}]" if cause else ""))
        for number, cause in enumerate(causes, 1):
            room = _ROOM_FOR_CAUSES // len(causes)
            lines += ["", f"[{number}] {shorten(cause, room, placeholder='…')}"]
        return "\n".join(lines)


def describe(errors: Iterable[Exception], tokens: Iterable[str]) -> str:
    """Discord's own words. A network error may quote its address, which has a token in it."""
    text = "; ".join(dict.fromkeys(map(_in_words, errors)))
    for token in filter(None, tokens):
        text = text.replace(token, "TOKEN")
    return _TOKEN_IN_PATH.sub(r"\1TOKEN", text).replace("`", "'")


def _in_words(error: Exception) -> str:
    return "Discord did not answer in time" if isinstance(error, TimeoutError) else reason(error)
