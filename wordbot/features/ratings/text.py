"""Ratings in `/stats` and `/leaderboard`, in lines that fit a phone."""

from wordbot.engine.rating import SETTLED_AFTER, TREND_GAMES
from wordbot.engine.scores.figures import Entry
from wordbot.features.ratings.reading import read_meetings, read_ratings
from wordbot.i18n import Message, _, number
from wordbot.render.markdown import bold, name, small
from wordbot.render.ranking import Ranking
from wordbot.runtime.app import App


class ByRating(Ranking):
    title: Message = Message("Ratings")

    def basis(self) -> str:
        lines = (
            _("From races and parties between people."),
            _("▲▼ over the last {n} rated games", n=TREND_GAMES),
            _("? is provisional, until {n} rated games.", n=SETTLED_AFTER),
        )
        return "\n".join(lines)

    def feat(self, entry: Entry) -> str:
        doubt = "?" if entry.games < SETTLED_AFTER else ""
        return f"{number(entry.score)}{doubt}{_arrow(entry.trend)}"


async def rating_lines(app: App, guild_id: int | None, player: int) -> list[str]:
    if not (shown := (await read_ratings(app, guild_id, [player])).get(player)):
        return []
    if shown.games < SETTLED_AFTER:
        note = _("Provisional: {games} of {n} rated games", games=shown.games, n=SETTLED_AFTER)
    else:
        note = _("▲▼ over the last {n} rated games", n=TREND_GAMES)
    return [_("Rating: **{score}**", score=number(shown.score)) + _arrow(shown.trend), small(note)]


async def meetings_text(app: App, guild_id: int | None, player: int, rival: int) -> str:
    """It names both, since the whole channel reads it."""
    met = await read_meetings(app, guild_id, player, rival)
    title = _("{player} against {rival}", player=name(player), rival=name(rival))
    record = _("Ahead **{ahead}** · behind **{behind}** · level **{level}**", **met._asdict())
    return "\n".join([bold(title), record if any(met) else _("No rated games together yet.")])


def _arrow(trend: int) -> str:
    return f" {'▲' if trend > 0 else '▼'}{number(abs(trend))}" if trend else ""
