"""Why an action was refused. A refusal changes nothing, and its message is for the player."""

from collections.abc import Callable, Sequence

from wordbot.i18n import N_, Message, Plural, TranslatableError, _, one_of


class Refusal(TranslatableError):
    def describe(self, name: Callable[[int], str]) -> str:
        """The message in the reader's language, naming players as the front end does."""
        return str(self.message)


class Malformed(Refusal):
    """The input is not a move at all."""


class Illegal(Refusal):
    """The rules forbid this move here."""


class NotAllowed(Refusal):
    """This player may not do that."""


class Miscounted(Malformed):
    """`why` says where the player's count of letters may differ from ours."""

    def __init__(self, text: Message, why: Sequence[Message] = ()) -> None:
        super().__init__(text)
        self.why = why

    def describe(self, name: Callable[[int], str]) -> str:
        return " ".join(map(str, [self.message, *self.why]))


class WrongLength(Miscounted):
    def __init__(self, needed: int, given: int, why: Sequence[Message] = ()) -> None:
        super().__init__(
            Plural(
                "The word has {n} letter, and yours has {given}.",
                "The word has {n} letters, and yours has {given}.",
                needed,
                given=given,
            ),
            why,
        )


class Offensive(Malformed):
    """It never repeats the word."""

    why = Message("That word isn't allowed here. Try another.")

    def __init__(self) -> None:
        super().__init__(self.why)


class Blocked(Offensive):
    why = Message("You used a word that this server has blocked. Try another.")


class Explicit(Offensive):
    why = Message("Sexual and hateful words aren't allowed on a public board. Try another.")

    def __init__(self, meant: Sequence[str] = ()) -> None:
        if meant:
            self.why = Message(
                "That spelling isn't allowed on a public board. Did you mean {near}?",
                near=one_of(meant),
            )
        super().__init__()


class AllBlocked(Illegal):
    def __init__(self) -> None:
        super().__init__(Message("This server has blocked every secret that would suit that game."))


class UnknownWord(Illegal):
    def __init__(self, word: str, near: Sequence[str] = ()) -> None:
        text = (
            N_("“{word}” is not in the dictionary. Did you mean {near}?")
            if near
            else N_("“{word}” is not in the dictionary.")
        )
        super().__init__(text, word=word, near=one_of(near))
        self.word = word


class AlreadyGuessed(Illegal):
    def __init__(self, text: str) -> None:
        super().__init__(N_("{text} has already been guessed. Try another."), text=text.upper())


class NoMoreHints(Illegal):
    def __init__(self) -> None:
        super().__init__(Message("No more hints: the last letter is yours to find."))


class GameOver(Illegal):
    def __init__(self) -> None:
        super().__init__(Message("That game is over."))


class Kicked(NotAllowed):
    def __init__(self) -> None:
        super().__init__(Message("A moderator has removed you from this game."))


class NotYourTurn(NotAllowed):
    def __init__(self, current: int) -> None:
        super().__init__(Message("It's not your turn."))
        self.current = current

    def describe(self, name: Callable[[int], str]) -> str:
        return _("It's {player}'s turn.", player=name(self.current))


class TooSoon(NotAllowed):
    def __init__(self, seconds: int) -> None:
        super().__init__(
            Plural(
                "Let someone else go next. You can go again after them, or in {n} second.",
                "Let someone else go next. You can go again after them, or in {n} seconds.",
                seconds,
            )
        )


class TooLate(Illegal):
    def __init__(self) -> None:
        super().__init__(Message("That was the last word, and a new one is up. Have another go."))


class NotSeated(NotAllowed):
    """An onlooker tried something that was no move, and so did not seat them."""

    def __init__(self, current: int | None) -> None:
        super().__init__(Message("You're not in this game. You can join it from the board."))
        self.current = current

    def describe(self, name: Callable[[int], str]) -> str:
        turn = [NotYourTurn(self.current).describe(name)] if self.current else []
        return " ".join([*turn, str(self.message)])
