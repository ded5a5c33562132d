"""Pages of a server's rankings, read from its running standings."""

from sqlalchemy import ColumnElement, func, select, true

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
    table = stumpers if of_words else standings
    key = {"venue": venue(guild_id, player), "board": board, "period": period.key(day)}
    if board == RATING:
        table, key = ratings, {"guild_id": key["venue"]}
    listed = [table.c[name] == value for name, value in key.items()]
    listed += [stumpers.c.shown == true()] if of_words else []
    best_first = table.c.score.desc(), table.c.id

    async def count(*conditions: ColumnElement[bool]) -> int:
        return int((await database.read(select(func.count()).where(*listed, *conditions)))[0][0])

    async def entry(row: AnyRow, rank: int | None = None) -> Entry:
        rank = rank or 1 + await count(table.c.score > row.score)
        if not of_words:
            return Entry(rank, row.player_id, row.score, row.games, trend=getattr(row, "trend", 0))
        word, language = await look_up_stumper(database, guild_id, row.player_id, row.word)
        word_filter = await app[WordFilters].at(Place(None, guild_id), language)
        word = mask(word) if word_filter.language.fold(word) in word_filter else word
        return Entry(rank, row.player_id, row.score, word=word, language=language)

    total = await count()
    number = max(1, min(number, page_count(total)))
    skipped = (number - 1) * PAGE_SIZE
    # The ids first, so that the rows of earlier pages are skipped in the index and never read.
    ids = select(table.c.id).where(*listed).order_by(*best_first).limit(PAGE_SIZE).offset(skipped)
    rows = await database.read(select(table).where(table.c.id.in_(ids)).order_by(*best_first))
    entries: list[Entry] = []
    for place, row in enumerate(rows, start=skipped + 1):
        # Only the top row's tie can have begun on an earlier page.
        rank = entries and (entries[-1].rank if entries[-1].score == row.score else place)
        entries.append(await entry(row, rank or None))
    theirs = select(table).where(*listed, table.c.player_id == player)
    best = await database.read(theirs.order_by(*best_first).limit(1))
    own = await entry(best[0]) if best else None
    return Page(board, period, day, number, entries, total, own, is_past)
