"""What the challenges' views share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.guessers.possible import Possible
from wordbot.i18n import _, ngettext
from wordbot.render.markdown import spoiler
from wordbot.render.view import View
from wordbot.render.voice import Voice

C = TypeVar("C", bound=Contest)


class ChallengeView(View[C]):
    """Mixed in before the view of the game that the computer plays."""

    @abstractmethod
    def stumped(self, challenger: str, computer: str, effort: int) -> str: ...

    @abstractmethod
    def not_stumped(self, computer: str, effort: int) -> str: ...

    @property
    def winners(self) -> Sequence[int]:
        """The computer finds the word even when it has been stumped."""
        game, outcome = self.game, self.game.outcome
        stumped = outcome and game.definition.has_won(self.contest, outcome, game.starter)
        is_played_out = outcome and not outcome.ending.is_cut_short
        return (game.starter,) if stumped and is_played_out else super().winners

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is not Ending.GAVE_UP:
            return super().ending(outcome, voice)
        challenger = voice.name(self.game.starter)
        return _("{player} stumped the computer, who gives up!", player=challenger)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        definition, challenger = self.game.definition, self.game.starter
        computer, effort = voice.names(outcome.winners), definition.effort(self.contest) or 0
        if definition.has_won(self.contest, outcome, challenger):
            return self.stumped(voice.name(challenger), computer, effort)
        return self.not_stumped(computer, effort)


def possibilities(possible: Possible, *, onlookers: bool = False) -> str:
    """With `onlookers`, who may be guessing along, the words are behind a spoiler."""
    if not possible.count:
        return _("No word that I know fits, so I'm going by letter patterns.")
    count, words = possible.count, ", ".join(possible.words)
    if not words:
        return ngettext("**{n} possible word**.", "**{n} possible words**.", count)
    words = spoiler(words) if onlookers else words
    return ngettext(
        "**{n} possible word**: {words}", "**{n} possible words**: {words}", count, words=words
    )
