"""Why an action was refused. A refusal changes nothing, and its message is for the player."""

from collections.abc import Callable, Sequence


class Refusal(Exception):
    def describe(self, name: Callable[[int], str]) -> str:
        """The message, with players called whatever the front end calls them."""
        return str(self)


class Malformed(Refusal):
    """The input is not a move at all."""


class Illegal(Refusal):
    """The rules forbid this move here."""


class NotAllowed(Refusal):
    """This player may not do that."""


class WrongLength(Malformed):
    def __init__(self, needed: int, given: int) -> None:
        super().__init__(f"The word has {needed} letters, and yours has {given}.")
        self.needed = needed


class Offensive(Malformed):
    def __init__(self) -> None:
        super().__init__("That word isn't allowed here. Try another.")


class UnknownWord(Illegal):
    def __init__(self, word: str, near: Sequence[str] = ()) -> None:
        suggestion = f" Did you mean {' or '.join(near)}?" if near else ""
        super().__init__(f"“{word}” is not in the dictionary.{suggestion}")
        self.word = word


class AlreadyGuessed(Illegal):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text.upper()} has already been guessed. Try another.")


class GameOver(Illegal):
    def __init__(self) -> None:
        super().__init__("That game is over.")


class NotYourTurn(NotAllowed):
    def __init__(self, current: int) -> None:
        super().__init__("It's not your turn.")
        self.current = current

    def describe(self, name: Callable[[int], str]) -> str:
        return f"It's {name(self.current)}'s turn."
