"""The view of a challenge at Lingo."""

from wordbot.engine.challenge import TARGET
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.scores.figures import Entry
from wordbot.i18n import Message, _, ngettext
from wordbot.render.challenge import ChallengeView
from wordbot.render.lingo.classic import LingoView
from wordbot.render.ranking import Ranking, stumper_label
from wordbot.render.voice import Voice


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
