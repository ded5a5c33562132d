"""The view of a challenge at Wheel."""

from wordbot.engine.challenge import TARGET
from wordbot.engine.scores.figures import Entry
from wordbot.engine.wheel.classic import Wheel
from wordbot.i18n import Message, _, ngettext
from wordbot.render.challenge import ChallengeView
from wordbot.render.ranking import Ranking, stumper_label
from wordbot.render.voice import Voice
from wordbot.render.wheel.classic import WheelView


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
