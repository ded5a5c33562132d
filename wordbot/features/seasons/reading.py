"""Reading a season: a page of its table, its champions and its records."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, func, literal, select, union_all

from wordbot.database.database import Database
from wordbot.database.driver import AnyRow
from wordbot.engine.lingo.daily import DailyLingo
from wordbot.engine.scores.figures import PAGE_SIZE, Entry, page_count
from wordbot.engine.scores.season import Month, Ranks
from wordbot.features.seasons.tables import (
    BEST_FIRST,
    of_the_season,
    season_totals,
    seasons,
    the_season,
)
from wordbot.features.stats.tables import standings

NAMED = 3
"""Of those who share a title or a record."""

_IN_IT = of_the_season(season_totals)
SEASON = select(seasons).where(of_the_season(seasons))
MEMBERS_BY_TOTAL = select(season_totals.c.points, func.count()).where(_IN_IT).group_by("points")
_ENTRIES = select(*season_totals.c["player_id", "points", "parties"]).where(_IN_IT)
_OWN = _ENTRIES.where(season_totals.c.player_id == bindparam("player"))
# The players first, so that the rows of earlier pages are skipped in the index and never read.
_ON_THE_PAGE = select(season_totals.c.player_id).where(_IN_IT).order_by(*BEST_FIRST).correlate(None)
_PAGE = _ENTRIES.where(
    season_totals.c.player_id.in_(_ON_THE_PAGE.limit(PAGE_SIZE).offset(bindparam("skipped")))
)
_MONTHS = select(seasons.c.month).filter_by(guild_id=bindparam("guild"))


class Feat(Enum):
    CHAMPION = auto()
    WINS = auto()
    SCORE = auto()
    FASTEST = auto()
    PARTIES = auto()
    DAILY = auto()


class Holders(NamedTuple):
    figure: int
    players: list[int]
    """The first few."""
    how_many: int


def _holding(figure: ColumnElement[Any], best: Any, where: ColumnElement[bool]) -> Select[int, Any]:
    player = figure.table.c.player_id
    top = select(best(figure)).where(where).correlate(None).scalar_subquery()
    return select(player, figure.label("figure")).where(where, figure == top).order_by(player)


_DAILY = (standings.c.venue == bindparam("guild")) & (standings.c.period == bindparam("season"))
_DAILY &= (standings.c.board == DailyLingo.name) & (standings.c.score > 0)
CHAMPIONS = _holding(season_totals.c.points, func.max, _IN_IT)
_FEATS = {
    Feat.CHAMPION: CHAMPIONS,
    Feat.WINS: _holding(season_totals.c.wins, func.max, _IN_IT),
    Feat.SCORE: _holding(season_totals.c.best_score, func.max, _IN_IT),
    Feat.FASTEST: _holding(season_totals.c.fastest, func.min, _IN_IT),
    Feat.PARTIES: _holding(season_totals.c.parties, func.max, _IN_IT),
    Feat.DAILY: _holding(standings.c.score, func.max, _DAILY),
}
# One statement, since every server asks at the same midnight.
_HOLDERS = union_all(
    *(
        select(
            query.add_columns(func.count().over(), literal(feat.value)).limit(NAMED + 1).subquery()
        )
        for feat, query in _FEATS.items()
    )
)


@dataclass(frozen=True)
class TablePage:
    number: int
    entries: list[Entry]
    size: int
    """The members on all pages."""
    own: Entry | None


async def read_table(
    database: Database, guild_id: int, month: Month, number: int = 1, player: int = 0
) -> TablePage:
    """That page as `player` sees it, or the nearest that exists."""
    key = the_season(guild_id, month)
    ranks = Ranks({row.points: row[1] for row in await database.read(MEMBERS_BY_TOTAL, key)})

    def entry(row: AnyRow) -> Entry:
        return Entry(ranks.of(row.points), *row)

    number = max(1, min(number, page_count(ranks.size)))
    rows = await database.read(_PAGE, key | {"skipped": (number - 1) * PAGE_SIZE})
    entries = sorted(map(entry, rows), key=lambda each: (each.rank, each.player))
    own = await database.look_up(_OWN, key | {"player": player}) if player else []
    return TablePage(number, entries, ranks.size, entry(own[0]) if own else None)


async def read_holders(database: Database, guild_id: int, month: Month) -> dict[Feat, Holders]:
    found: dict[Feat, Holders] = {}
    rows = await database.read(_HOLDERS, the_season(guild_id, month))
    for player, figure, how_many, feat in sorted(rows):
        if figure or Feat(feat) is Feat.FASTEST:
            found.setdefault(Feat(feat), Holders(figure, [], how_many)).players.append(player)
    return found


async def read_season(database: Database, guild_id: int, month: Month) -> AnyRow | None:
    """None until a party has counted for it."""
    rows = await database.look_up(SEASON, the_season(guild_id, month))
    return rows[0] if rows else None


async def read_months(database: Database, guild_id: int) -> list[Month]:
    """Those in which a party counted."""
    return [Month.named(name) for (name,) in await database.look_up(_MONTHS, {"guild": guild_id})]
