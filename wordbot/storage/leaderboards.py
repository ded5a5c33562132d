"""Pages of a server's rankings, read from its running standings."""

import math
from dataclasses import dataclass
from datetime import date

from wordbot.engine.totals import Period, ranks_words
from wordbot.engine.words.language import ENGLISH
from wordbot.storage.database import Database
from wordbot.storage.driver import Row
from wordbot.storage.stats import venue
from wordbot.storage.stumpers import look_up_stumper

PAGE_SIZE = 10
_BEST_FIRST = "ORDER BY score DESC, id"


@dataclass(frozen=True)
class Entry:
    rank: int
    """One more than the number of higher scores, so that ties share it."""
    player: int
    score: int
    games: int = 1
    word: str = ""
    """A stumper, in its true spelling."""
    language: str = ENGLISH.code


@dataclass(frozen=True)
class Page:
    board: str
    period: Period
    today: date
    number: int
    """From 1."""
    entries: list[Entry]
    total: int
    """The entries on all pages."""
    own: Entry | None
    """The best entry of the member who asked, on whichever page it is."""

    @property
    def last(self) -> int:
        return _pages(self.total)


async def read_page(
    database: Database,
    guild_id: int | None,
    player: int,
    board: str,
    period: Period,
    today: date,
    number: int = 1,
) -> Page:
    """That page as `player` sees it, or the nearest that exists."""
    of_words = ranks_words(board)
    table, shown = ("stumpers", "shown = TRUE AND ") if of_words else ("standings", "")
    source = f"{table} WHERE {shown}venue = ? AND board = ? AND period = ?"
    key = (venue(guild_id, player), board, period.key(today))
    columns = "player_id AS player, score, " + ("word" if of_words else "games")

    async def select(what: str, rest: str = "", *values: int) -> list[Row]:
        return await database.read(f"SELECT {what} FROM {source} {rest}", (*key, *values))

    async def rank_of(score: int) -> int:
        return 1 + int((await select("count(*)", "AND score > ?", score))[0][0])

    async def entry(rank: int, row: Row) -> Entry:
        if not of_words:
            return Entry(rank, **row)
        word, language = await look_up_stumper(database, guild_id, row["player"], row["word"])
        return Entry(rank, row["player"], row["score"], word=word, language=language)

    ((total,),) = await select("count(*)")
    number = max(1, min(number, _pages(total)))
    skipped = (number - 1) * PAGE_SIZE
    # The ids first, so that the rows of earlier pages are skipped in the index and never read.
    ids = f"SELECT id FROM {source} {_BEST_FIRST} LIMIT {PAGE_SIZE} OFFSET ?"
    page = f"SELECT {columns} FROM {table} WHERE id IN ({ids}) {_BEST_FIRST}"
    rows = await database.read(page, (*key, skipped))
    # Only the top row's tie can have begun on an earlier page.
    ranks = {rows[0]["score"]: await rank_of(rows[0]["score"])} if rows else {}
    entries = [
        await entry(ranks.setdefault(row["score"], place), row)
        for place, row in enumerate(rows, start=skipped + 1)
    ]
    best = await select(columns, f"AND player_id = ? {_BEST_FIRST} LIMIT 1", player)
    own = await entry(await rank_of(best[0]["score"]), best[0]) if best else None
    return Page(board, period, today, number, entries, total, own)


def _pages(entries: int) -> int:
    return max(1, math.ceil(entries / PAGE_SIZE))
