"""How a game's leaderboard is worded."""

from wordbot.engine.totals import Totals
from wordbot.i18n import Message, _, ngettext
from wordbot.storage.leaderboards import Entry


class Ranking:
    """By wins. A game that is ranked by something else overrides this."""

    title: Message | None = None
    """The leaderboard's title, if it differs from the game's."""

    def basis(self) -> str:
        return _("Ranked by wins.")

    def feat(self, entry: Entry) -> str:
        games = ngettext("{n} game", "{n} games", entry.games)
        return ngettext("{n} win in {games}", "{n} wins in {games}", entry.score, games=games)

    def highlights(self, totals: Totals) -> list[str]:
        """Lines for a member's stats, besides their wins."""
        return []
