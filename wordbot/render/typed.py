"""Whether moves can be typed in the chat around a board."""

from enum import StrEnum, auto


class Typing(StrEnum):
    PLAIN = auto()  # a bare word counts
    MENTION = auto()  # only after a mention of the bot: `@wordbot crane`
    OFF = auto()
