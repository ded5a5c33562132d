"""A season in Discord markdown, in lines that fit a phone."""

from collections.abc import Mapping
from datetime import timedelta

from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.season import COUNTED, FEWEST_PEOPLE, FOR_HALVING, FOR_PLAYING, Month
from wordbot.features.seasons.reading import NAMED, Feat, Holders, TablePage
from wordbot.i18n import Message, _, all_of, month, ngettext, number
from wordbot.render.markdown import bold, name
from wordbot.render.names import Names
from wordbot.render.races.track import points_text, stopwatch
from wordbot.render.roster import first_few

RULES = [
    Message("A party counts if {n} or more people play.", n=FEWEST_PEOPLE),
    Message(
        "You get {base} points for playing, about {step} more for the top half, {step} more for "
        "the top quarter, and so on.",
        base=FOR_PLAYING,
        step=FOR_HALVING,
    ),
    Message("Your best {n} parties make your total.", n=COUNTED),
]
_TITLES = {
    Feat.WINS: Message("🥇 Most wins"),
    Feat.SCORE: Message("💯 Highest score"),
    Feat.FASTEST: Message("⚡ Fastest solve"),
    Feat.PARTIES: Message("🎉 Most parties"),
    Feat.DAILY: Message("☀️ Best at the daily"),
}


def heading(season: Month) -> str:
    title = bold(_("Season"))
    return f"📅 {title} · {month(season.first)}"


def entry_line(entry: Entry, names: Names, *, is_champion: bool = False) -> str:
    # Not a markdown list, which Discord would renumber, losing the ties.
    rank = "👑" if is_champion else bold(f"#{number(entry.rank)}")
    parties = ngettext("{n} party", "{n} parties", entry.games)
    return f"{rank} {names(entry.player)} · {bold(number(entry.score))} · {parties}"


def table_lines(page: TablePage, player: int, names: Names, *, is_closed: bool) -> list[str]:
    lines = [entry_line(e, names, is_champion=is_closed and e.rank == 1) for e in page.entries]
    if (own := page.own) is None:
        return lines
    place = _(
        "{player} is **#{rank}** of {total}\nwith {feat}",
        player=name(player),
        rank=own.rank,
        total=page.size,
        feat=points_text(own.score),
    )
    return [*lines, "", place]


def crowning(champions: Holders, names: Names) -> str:
    players, points = _listed(champions, names), bold(points_text(champions.figure))
    if champions.how_many > 1:
        return _("👑 {players} share the title, with {points}!", players=players, points=points)
    return _("👑 {player} is the champion, with {points}!", player=players, points=points)


def record_lines(records: Mapping[Feat, Holders], names: Names) -> list[str]:
    return [
        _(
            "{award}: {players}, {feat}",
            award=title,
            players=_listed(records[feat], names),
            feat=_figure(feat, records[feat].figure),
        )
        for feat, title in _TITLES.items()
        if feat in records
    ]


def _listed(holders: Holders, names: Names) -> str:
    listed = first_few(map(names, holders.players), holders.how_many, NAMED)
    return all_of(listed) if holders.how_many <= NAMED + 1 else ", ".join(listed)


def _figure(feat: Feat, figure: int) -> str:
    if feat is Feat.FASTEST:
        return stopwatch(timedelta(seconds=figure))
    return points_text(figure) if feat in (Feat.SCORE, Feat.DAILY) else number(figure)
