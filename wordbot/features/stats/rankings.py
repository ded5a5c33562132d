"""Pages of a server's rankings, read from its running standings."""

from sqlalchemy import ColumnElement, Table, bindparam, func, select, true

from wordbot.database.driver import AnyRow
from wordbot.engine.scores.figures import PAGE_SIZE, Entry, Page, page_count
from wordbot.engine.scores.totals import RATING, Period, ranks_words
from wordbot.engine.words.word_filter import mask
from wordbot.features.ratings.tables import ratings
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.stumpers import look_up_stumper
from wordbot.features.stats.tables import standings, stumpers, venue
from wordbot.play.word_filters import WordFilters
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

LAST = "last-"


class _Queries:
    """For one table of rankings. They are built once, which costs more than running them."""

    def __init__(self, table: Table, *listed: ColumnElement[bool]) -> None:
        best_first = table.c.score.desc(), table.c.id
        entries = select(table).order_by(*best_first)
        self.total = select(func.count()).where(*listed)
        self.ahead = self.total.where(table.c.score > bindparam("score"))
        # The ids first, so that the rows of earlier pages are skipped in the index and never read.
        ids = select(table.c.id).where(*listed).order_by(*best_first).limit(PAGE_SIZE)
        self.page = entries.where(table.c.id.in_(ids.offset(bindparam("skipped"))))
        self.own = entries.where(*listed, table.c.player_id == bindparam("player")).limit(1)


def _on_the_board(table: Table) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(name) for name in ("venue", "board", "period")]


_STANDINGS = _Queries(standings, *_on_the_board(standings))
_STUMPERS = _Queries(stumpers, *_on_the_board(stumpers), stumpers.c.shown == true())
_RATINGS = _Queries(ratings, ratings.c.guild_id == bindparam("venue"))


async def read_page(
    app: App, guild_id: int | None, player: int, board: str, span: str, number: int = 1
) -> Page:
    """That page as `player` sees it, or the nearest that exists.

    `span` is a `Period`, for the current one, or has `LAST` before it for the one before.
    """
    period, is_past = Period(span.removeprefix(LAST)), span.startswith(LAST)
    database = app.database
    today = (await app[Servers].get(guild_id)).calendar.today(app.clock.now())
    day = period.day_before(today) if is_past else today
    of_words = ranks_words(board)
    queries = _RATINGS if board == RATING else _STUMPERS if of_words else _STANDINGS
    key = {"venue": venue(guild_id, player), "board": board, "period": period.key(day)}

    async def entry(row: AnyRow, rank: int | None = None) -> Entry:
        rank = rank or 1 + (await database.read(queries.ahead, key | {"score": row.score}))[0][0]
        if not of_words:
            return Entry(rank, row.player_id, row.score, row.games, trend=getattr(row, "trend", 0))
        word, language = await look_up_stumper(database, guild_id, row.player_id, row.word)
        word_filter = await app[WordFilters].at(Place(None, guild_id), language)
        word = mask(word) if word_filter.language.fold(word) in word_filter else word
        return Entry(rank, row.player_id, row.score, word=word, language=language)

    ((total,),) = await database.read(queries.total, key)
    number = max(1, min(number, page_count(total)))
    skipped = (number - 1) * PAGE_SIZE
    rows = await database.read(queries.page, key | {"skipped": skipped})
    entries: list[Entry] = []
    for place, row in enumerate(rows, start=skipped + 1):
        # Only the top row's tie can have begun on an earlier page.
        rank = entries and (entries[-1].rank if entries[-1].score == row.score else place)
        entries.append(await entry(row, rank or None))
    best = await database.look_up(queries.own, key | {"player": player})
    own = await entry(best[0]) if best else None
    return Page(board, period, day, number, entries, total, own, is_past)
