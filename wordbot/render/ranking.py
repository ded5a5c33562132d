"""How a game's leaderboard is worded."""

from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.totals import Totals
from wordbot.engine.words.language import ENGLISH
from wordbot.i18n import Message, _, ngettext


class Ranking:
    """By wins. A game that is ranked by something else overrides this."""

    title: Message | None = None
    """The leaderboard's title, if it differs from the game's."""

    def basis(self) -> str:
        return _("Ranked by wins.")

    def feat(self, entry: Entry) -> str:
        # gettext inflects for one count, so the other picks the message.
        if entry.score == 1:
            return ngettext("1 win in {n} game", "1 win in {n} games", entry.games)
        return ngettext(
            "{wins} wins in {n} game", "{wins} wins in {n} games", entry.games, wins=entry.score
        )

    def highlights(self, totals: Totals) -> list[str]:
        """Lines for a member's stats, besides their wins."""
        return []


def stumper_label(entry: Entry) -> str:
    word = entry.word.upper()
    return word if entry.language == ENGLISH.code else f"{word} ({entry.language})"
