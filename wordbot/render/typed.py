"""Whether moves can be typed in the chat around a board."""

from enum import Enum, auto


class Typing(Enum):
    PLAIN = auto()  # a bare word counts
    MENTION = auto()  # only after a mention of the bot: `@wordbot crane`
    OFF = auto()
