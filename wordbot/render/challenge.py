"""The views of the challenges."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from wordbot.engine.challenge import TARGET
from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.scores.figures import Entry
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.par import ParTable
from wordbot.i18n import N_, Message, _, ngettext
from wordbot.render.lingo.classic import LingoView
from wordbot.render.ranking import Ranking, stumper_label
from wordbot.render.view import View
from wordbot.render.voice import Voice
from wordbot.render.wheel.classic import WheelView

C = TypeVar("C", bound=Contest)

_WORDS_OF_LENGTH = {
    3: N_("three-letter words"),
    4: N_("four-letter words"),
    5: N_("five-letter words"),
    6: N_("six-letter words"),
    7: N_("seven-letter words"),
    8: N_("eight-letter words"),
    9: N_("nine-letter words"),
}
_LONGER_WORDS = N_("{n}-letter words")


class ChallengeView(View[C]):
    """Mixed in before the view of the game that the computer plays."""

    @abstractmethod
    def target(self, voice: Voice) -> str:
        """What it takes to win."""

    @abstractmethod
    def amount(self, effort: int) -> str:
        """So many misses, or guesses."""

    @abstractmethod
    def stumped(self, challenger: str, computer: str, effort: int) -> str: ...

    @abstractmethod
    def not_stumped(self, computer: str, effort: int) -> str: ...

    def goal(self, voice: Voice) -> str:
        """The target, and how near it is, while the computer plays."""
        if self.game.decided:
            return _("That's enough to win! I'll play on, to see how many it takes.")
        effort = self.game.definition.effort(self.contest)
        so_far = [_("So far: {n}.", n=effort)] if effort else []
        return " ".join([self.target(voice), *so_far])

    def against_par(self, table: ParTable, voice: Voice) -> list[str]:
        """For a finished game: a line, or none if it was cut short or its length has no par."""
        game, length = self.game, len(self.game.definition.picked_secret(self.contest))
        difficulty = table.get((game.options.kind, length))
        if difficulty is None or game.outcome is None or game.outcome.ending.is_cut_short:
            return []
        words = _(_WORDS_OF_LENGTH.get(length, _LONGER_WORDS), n=length)
        par = _(
            "Par for this length is {amount}.", amount=voice.strong(self.amount(difficulty.par))
        )
        has_variation = any(game.options.own.values())  # such as hard mode
        if game.options.skill is not Skill.BEST or has_variation:
            rank = _("That's at my best and under the usual rules, so this game isn't ranked.")
        elif game.unlisted or game.outcome.ending is not Ending.WON:
            rank = _("Only a dictionary word that I play to the end is ranked.")
        elif percent := difficulty.percent_easier(game.definition.effort(self.contest) or 0):
            rank = _("Yours is harder than {n}% of {words}.", n=percent, words=words)
        else:
            rank = _("Yours is among the easiest {words}.", words=words)
        return [f"{par} {rank}"]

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


class _ByGuesses(Ranking):
    title = Message("Stumpers at Lingo")

    def basis(self) -> str:
        return _("The words that took me most guesses.")

    def feat(self, entry: Entry) -> str:
        word = stumper_label(entry)
        return ngettext("{word}, {n} guess", "{word}, {n} guesses", entry.score, word=word)


class LingoChallengeView(ChallengeView[Lingo], LingoView):
    ranking = _ByGuesses()

    def target(self, voice: Voice) -> str:
        guesses = voice.strong(self.amount(TARGET))
        return _("To win: make me need more than {guesses}.", guesses=guesses)

    def amount(self, effort: int) -> str:
        return ngettext("{n} guess", "{n} guesses", effort)

    def stumped(self, challenger: str, computer: str, effort: int) -> str:
        return ngettext(
            "{player} stumped {computer}, who only got there in {n} guess!",
            "{player} stumped {computer}, who only got there in {n} guesses!",
            effort,
            player=challenger,
            computer=computer,
        )

    def not_stumped(self, computer: str, effort: int) -> str:
        return ngettext(
            "{computer} got it in {n} guess, and wins the challenge.",
            "{computer} got it in {n} guesses, and wins the challenge.",
            effort,
            computer=computer,
        )


class _ByMisses(Ranking):
    title = Message("Stumpers at Wheel")

    def basis(self) -> str:
        return _("The words that cost me most misses.")

    def feat(self, entry: Entry) -> str:
        word = stumper_label(entry)
        return ngettext("{word}, {n} miss", "{word}, {n} misses", entry.score, word=word)


class WheelChallengeView(ChallengeView[Wheel], WheelView):
    ranking = _ByMisses()

    def target(self, voice: Voice) -> str:
        return _("To win: cost me {misses}.", misses=voice.strong(self.amount(TARGET)))

    def amount(self, effort: int) -> str:
        return ngettext("{n} miss", "{n} misses", effort)

    def stumped(self, challenger: str, computer: str, effort: int) -> str:
        return ngettext(
            "{player} stumped {computer}, who only got there with {n} miss!",
            "{player} stumped {computer}, who only got there with {n} misses!",
            effort,
            player=challenger,
            computer=computer,
        )

    def not_stumped(self, computer: str, effort: int) -> str:
        return ngettext(
            "{computer} got it with {n} miss, and wins the challenge.",
            "{computer} got it with {n} misses, and wins the challenge.",
            effort,
            computer=computer,
        )


def possibilities(possible: Possible, *, onlookers: bool = False) -> str:
    """With `onlookers`, who are not to see the secret until the end, it is only a count."""
    if not possible.count:
        return _("No word that I know fits, so I'm going by letter patterns.")
    count, words = possible.count, ", ".join(possible.words)
    if onlookers or not words:
        return ngettext("**{n} possible word**.", "**{n} possible words**.", count)
    return ngettext(
        "**{n} possible word**: {words}", "**{n} possible words**: {words}", count, words=words
    )
