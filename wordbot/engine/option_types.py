"""One thing that a starter can choose. Commands, settings and the terminal are built from these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from wordbot.engine.refusals import Malformed
from wordbot.i18n import Message, _, one_of

OptionValue = bool | int | str | None
Value = TypeVar("Value")


@dataclass(frozen=True)
class Option(Generic[Value]):
    name: str
    label: Message
    description: Message
    can_be_default: bool = field(default=True, kw_only=True)
    """Whether a server can choose it for the games that leave it out."""
    default: Any = field(default=None, kw_only=True)
    """For a game's own option. Those that games share have theirs in `Options`."""
    picker_default: Any = field(default=None, kw_only=True)
    """Takes the place of a server's default when a person picks the secret."""

    @property
    def choices(self) -> Sequence[OptionValue]:
        """Every value that it can take, as `Options` holds it."""
        return ()

    def read(self, value: Any) -> Any:
        """The value as `Options` holds it. Refuses one that is out of range."""
        return value

    def restore(self, stored: Any) -> Any:
        """The value as `Options` holds it, given what JSON made of that."""
        return next((choice for choice in self.choices if choice == stored), stored)

    def describe(self, value: OptionValue) -> str:
        return str(value)

    def code(self, value: OptionValue) -> str:
        """A value's identifier in menus, which is the same in every language."""
        return str(value if isinstance(value, str) else int(value or 0))


@dataclass(frozen=True)
class Switch(Option[bool]):
    default: bool = field(default=False, kw_only=True)

    @property
    def choices(self) -> Sequence[OptionValue]:
        return (False, True)

    def describe(self, value: OptionValue) -> str:
        return _("on") if value else _("off")


@dataclass(frozen=True)
class Choice(Option[str]):
    values: tuple[str, ...]

    @property
    def choices(self) -> Sequence[OptionValue]:
        return self.values

    def read(self, value: Any) -> Any:
        for allowed in self.values:
            if allowed == value:
                return allowed
        raise Malformed("{option} must be {values}.", option=self.label, values=one_of(self.values))

    def describe(self, value: OptionValue) -> str:
        return _(str(value))


@dataclass(frozen=True)
class Number(Option[Value]):
    least: int
    most: int

    @property
    def choices(self) -> Sequence[OptionValue]:
        return range(self.least, self.most + 1)

    def read(self, value: Any) -> Any:
        if not self.least <= value <= self.most:
            raise Malformed(
                "{option} must be from {least} to {most}.",
                option=self.label,
                least=self.least,
                most=self.most,
            )
        return value


@dataclass(frozen=True)
class NumberChoice(Option[int]):
    values: tuple[int, ...]

    @property
    def choices(self) -> Sequence[OptionValue]:
        return self.values

    def read(self, value: Any) -> Any:
        if value in self.values:
            return value
        values = one_of(map(str, self.values))
        raise Malformed("{option} must be {values}.", option=self.label, values=values)


@dataclass(frozen=True)
class TryLimit(Number[int | None]):
    """A limit on tries. Zero is typed for no limit, and is held as None."""

    @property
    def choices(self) -> Sequence[OptionValue]:
        return [value or None for value in super().choices]

    def read(self, value: Any) -> Any:
        return super().read(value) or None

    def describe(self, value: OptionValue) -> str:
        return _("unlimited") if value is None else str(value)


@dataclass(frozen=True)
class Length(Number[int | None]):
    """None leaves it to the word list: the nearest length to `usual`, or else any."""

    usual: int | None = None

    @property
    def choices(self) -> Sequence[OptionValue]:
        lengths = [None if length == self.usual else length for length in super().choices]
        return lengths if self.usual else [None, *lengths]

    def describe(self, value: OptionValue) -> str:
        return str(value or self.usual or _("any"))

    def code(self, value: OptionValue) -> str:
        return super().code(value or self.usual)
