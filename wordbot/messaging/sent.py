"""What the bot keeps of a message in order to reach it again."""

from dataclasses import dataclass, field
from datetime import datetime

_FOLLOW_UP = " follow-up"


@dataclass(frozen=True)
class Token:
    """An interaction's token, which reaches the messages that answered it until it expires."""

    value: str = field(repr=False)
    expires_at: datetime

    def for_follow_up(self) -> "Token":
        """The same token, as the way to a message that is not its interaction's original answer."""
        return Token(self.secret + _FOLLOW_UP, self.expires_at)

    @property
    def is_for_follow_up(self) -> bool:
        return self.value.endswith(_FOLLOW_UP)

    @property
    def secret(self) -> str:
        """As Discord issued it."""
        return self.value.removesuffix(_FOLLOW_UP)


@dataclass(frozen=True)
class Sent:
    message_id: int | None = None
    token: Token | None = None
    """That of the interaction which last posted or updated it."""
