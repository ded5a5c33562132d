"""Peak memory of reading the largest uploads, each in a worker under a cap. Needs Linux.

python -m benchmarks.uploads [SHAPE ...]
"""

import asyncio
import os
import resource
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import chain, cycle, islice, product, repeat
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from benchmarks.memory import megabytes
from wordbot.content import ContentError, load_lexicon
from wordbot.content.formats.json_file import MOST_VALUES
from wordbot.content.formats.workbook import MOST_CELLS
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.spelling import ALPHABET
from wordbot.features.packs.packs import MAX_MEGABYTES
from wordbot.features.packs.uploads import Source, read_upload
from wordbot.runtime.workers import Worker, WorkerDied

CAP_MEGABYTES = 300
# One such character makes Python store the whole text at four bytes a character.
EMOJI = "\N{GRINNING FACE}"


def distinct(length: int, letters: str = ALPHABET) -> Iterator[str]:
    return map("".join, product(letters, repeat=length))


def sentences() -> Iterator[str]:
    words, rng = load_lexicon().valid.words(), Random(1)
    while True:
        yield " ".join(rng.choices(words, k=12)).capitalize() + "."


def fill(size: int, entries: Iterable[str], end: str, start: str = "", encoding="utf-8") -> bytes:
    data = bytearray(start.encode(encoding))
    for entry in entries:
        if len(data) + len(piece := (entry + end).encode(encoding)) > size:
            break
        data += piece
    return bytes(data)


def phrases() -> Iterator[str]:
    kinds = cycle(["Thing", "Place", "Event"])
    return (f"the {word} of it,{kind}" for word, kind in zip(distinct(5), kinds, strict=False))


def json_array(size: int, items: Iterable[str], values_each: int = 1) -> bytes:
    """As many items as the limits on size and on values allow."""
    allowed = islice(items, MOST_VALUES // values_each - 10)
    return fill(size - 10, allowed, ",", f'["{EMOJI}",') + b'"end"]'


def workbook(rows: Iterable[Iterable[str]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(list(row))
    book.save(file := BytesIO())
    return file.getvalue()


def padded_workbook(part: str, before: bytes, padding: bytes) -> bytes:
    """A workbook of one word, with `padding` put into one of its parts."""
    with (
        ZipFile(BytesIO(workbook([["apple"]]))) as source,
        ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            content = source.read(name)
            if part in name:
                assert before in content
                content = content.replace(before, padding + before, 1)
            target.writestr(name, content)
    return file.getvalue()


SHAPES: dict[str, Callable[[int], bytes]] = {
    "one-line": lambda size: fill(size, distinct(5), ","),
    "one-word": lambda size: b"a" * size,
    "list": lambda size: fill(size, distinct(5), "\n"),
    "emoji-list": lambda size: fill(size, distinct(5), "\r\n", f"Words {EMOJI} e\u0301\r\n"),
    "emoji-line": lambda size: fill(size, distinct(5), " ", f"{EMOJI} e\u0301\r\n"),
    "titled": lambda size: fill(size, distinct(5), ",", "Words\r\n" + "ox\n" * 400 + EMOJI),
    "phrases": lambda size: fill(size, phrases(), "\n", f"phrase,category,{EMOJI}\n"),
    "wide-row": lambda size: fill(size, repeat("ab"), ",", "phrase,category\nbig top,Place\n"),
    "utf-16": lambda size: fill(size, distinct(5), "\r\n", "\ufeff", "utf-16-le"),
    "prose": lambda size: fill(size, sentences(), "\n"),
    "junk": lambda size: fill(size, chain(distinct(4, f"{ALPHABET}0123456789é"), phrases()), " "),
    "cyrillic": lambda size: fill(size, distinct(5, "абвгдежзиклмнопрстуф"), "·"),
    "blank": lambda size: b"\r" * size,
    "markdown": lambda size: fill(size, (f"- {word} (noun)" for word in distinct(5)), "\n", EMOJI),
    "json": lambda size: json_array(size, (f'"{word * 3}é"' for word in distinct(5))),
    "json-rows": lambda size: json_array(size, (f'["{w * 4}"]' for w in distinct(5)), 2),
    "json-keyed": lambda size: json_array(size, (f'{{"word":"{w * 4}"}}' for w in distinct(5)), 3),
    "json-over": lambda size: fill(size, repeat("[]"), ",", '["apple",'),
    "xlsx": lambda _: workbook([word * 4] for word in islice(distinct(5), MOST_CELLS - 1000)),
    "xlsx-row": lambda _: padded_workbook("sheet1", b"</row>", b"<c/>" * (4 * MOST_CELLS - 5000)),
    "xlsx-style": lambda _: padded_workbook(
        "styles", b"</cellXfs>", b"<xf/>" * (MOST_CELLS - 1000)
    ),
    "xlsx-over": lambda size: padded_workbook("sheet1", b"</row>", b" " * 20 * size),
}


async def read_capped(data: bytes) -> tuple[str, float]:
    """What came of it, and the worker's peak in megabytes."""
    worker, cap = Worker(), CAP_MEGABYTES * 2**20
    try:
        pid = await worker.call(os.getpid)
        await worker.call(resource.setrlimit, resource.RLIMIT_AS, (cap, cap))
        try:
            source, blocked = Source("upload.txt"), load_lexicon().blocked
            upload = await worker.call(read_upload, data, source, blocked)
            if upload.contents is None:  # It asked, so take what it proposed.
                chosen = 0, upload.previews[0].choice
                upload = await worker.call(read_upload, data, source, blocked, ENGLISH, chosen)
            pack = upload.contents
            assert pack
            result = f"{pack.word_count:,} words, {pack.puzzle_count:,} phrases"
        except ContentError as error:
            result = f"refused: {error}"
        return result, megabytes(pid, "VmHWM")
    finally:
        worker.stop()


async def main(shapes: Iterable[str]) -> bool:
    held = True
    for shape in shapes:
        data, began = SHAPES[shape](MAX_MEGABYTES * 2**20), time.perf_counter()
        try:
            result, peak = await read_capped(data)
        except (MemoryError, WorkerDied) as error:
            held, result, peak = False, f"FAILED: {error!r}", CAP_MEGABYTES
        print(
            f"{shape:<11}{peak:4.0f} MB {time.perf_counter() - began:5.1f} s  {result}", flush=True
        )
    return held


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(SHAPES):
        sys.exit(f"{__doc__}\nShapes: {', '.join(SHAPES)}")
    sys.exit(not asyncio.run(main(sys.argv[1:] or SHAPES)))
