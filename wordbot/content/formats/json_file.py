"""JSON and JSON Lines: lists of entries, lists of records, or an object whose keys are entries."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from wordbot.content.entries import (
    AS_LIST,
    Contents,
    Entry,
    Format,
    ReadOptions,
    Unreadable,
    read_book,
    word_count,
)
from wordbot.content.layout import (
    CATEGORY_HEADING,
    ENTRY_HEADING,
    SAMPLE_ROWS,
    choose_columns,
    read_grid,
)
from wordbot.content.rows import Row, make_row
from wordbot.content.tables import read_table
from wordbot.i18n import Message

MOST_VALUES = 800_000
"""Keys count too. Each becomes a Python object, up to fifty times its size in the file."""

_OPENING = re.compile(r'\s*(?:\[\s*)*(?:\{\s*"|\[\s*")')
_NEXT_VALUE = re.compile(r"\S")
_MOST_FIELDS = 50

_Group = tuple[str, str, list[Any]]
"""A list's key, the category that it has from its place in the file, and its items."""


def read_json(text: str, name: str, options: ReadOptions) -> Contents | None:
    if not name.endswith((".json", ".jsonl")) and not _OPENING.match(text):
        return None
    if sum(map(text.count, ",:[{")) > MOST_VALUES:
        raise _too_many_values()
    try:
        values = list(islice(_values(text), MOST_VALUES + 1))
        if len(values) > MOST_VALUES:
            raise _too_many_values()
        contents = _read(values[0] if len(values) == 1 else values, options)
    except json.JSONDecodeError as error:
        if options.format:
            return None
        cause = Message(
            "Its JSON is broken at line {line}, character {place}.",
            line=str(error.lineno),
            place=str(error.colno),
        )
        raise Unreadable(cause) from None
    except RecursionError:
        raise Unreadable(Message("Its JSON is nested too deeply.")) from None
    return contents.within(Message("It is JSON."))


def _too_many_values() -> Unreadable:
    return Unreadable(
        Message("JSON may hold {most} values. Save it as a .txt or .csv file.", most=MOST_VALUES)
    )


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(parse_int=float), 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def _read(document: Any, options: ReadOptions) -> Contents:
    if options.format is Format.BOOK:
        return read_book(list(_strings(document)))
    groups = [group for group in _groups(document) if group[2]]
    if not groups:
        return _read_keys(document if isinstance(document, dict) else {}, options)
    column = (options.column or "").strip().casefold()
    if chosen := [group for group in groups if column and group[0].casefold() == column]:
        options = ReadOptions(options.format if options.format is Format.LIST else None)
    chosen = chosen or [group for group in groups if ENTRY_HEADING.fullmatch(group[0])] or groups
    keys = {key for key, _category, _items in chosen}
    unread = [(Message("another list"), key) for key, *_rest in groups if key not in keys]

    items = [item for _key, _category, items in chosen for item in items]
    if any(isinstance(item, dict) for item in items):
        contents = _read_records(chosen, options)
    elif options.column is not None or any(isinstance(item, list) for item in items):
        rows = (make_row(0, map(_text, i if isinstance(i, list) else [i])) for i in items)
        contents = read_grid(list(filter(None, rows)), options)
    else:
        contents = _read_lists(chosen)
    return contents.within(None, unread)


def _groups(value: Any, key: str = "", category: str = "") -> Iterator[_Group]:
    if isinstance(value, dict):
        labels = (v for k, v in value.items() if k == "name" or CATEGORY_HEADING.fullmatch(k))
        label = next(filter(_text, labels), category)
        for inner_key, inner in value.items():
            is_category = not ENTRY_HEADING.fullmatch(inner_key) and isinstance(inner, list | dict)
            yield from _groups(inner, inner_key, inner_key if is_category else label)
    elif isinstance(value, list) and any(map(_holds_entries, value)):
        for item in value:
            yield from _groups(item, key, category)
    elif isinstance(value, list):
        yield key, category, value


def _holds_entries(item: Any) -> bool:
    """As `{"name": "Birds", "words": [...]}` does."""
    return isinstance(item, dict) and any(
        isinstance(value, list) and ENTRY_HEADING.fullmatch(key) for key, value in item.items()
    )


def _read_lists(groups: list[_Group]) -> Contents:
    """A lone list's name is no category for single words, which need none."""
    several = len(groups) > 1
    entries = (
        Entry(item, 0, category if several or word_count(item[:100]) > 1 else "")
        for _key, category, items in groups
        for item in filter(_text, items)
    )
    if not several:
        return Contents(entries, [AS_LIST])
    reading = Message("I took each of its lists, under its name as the category.")
    return Contents(entries, [reading], doubt=Message("To take one list, name it in `column`."))


def _read_records(groups: list[_Group], options: ReadOptions) -> Contents:
    """Records are rows, under a header of their keys."""
    records = [item for *_names, items in groups for item in items if isinstance(item, dict)]
    if options.format is Format.LIST:
        return Contents(map(Entry, list(_strings(records))), [AS_LIST])
    keys = [*dict.fromkeys(key for record in records[:SAMPLE_ROWS] for key in record)]
    keys = keys[:_MOST_FIELDS]
    header = [*keys, "category"] if len(groups) > 1 else keys

    def rows() -> Iterator[Row]:
        yield Row(0, tuple(header) or ("",))
        for _key, category, items in groups:
            for item in items:
                if isinstance(item, dict):
                    cells = [*(_text(item.get(key)) for key in keys), category][: len(header)]
                    yield from filter(None, [make_row(0, cells)])

    sample = list(islice(rows(), SAMPLE_ROWS))
    columns = choose_columns(sample, 1, sample[0], options)
    return read_table(islice(rows(), 1, None), replace(columns, first_row=0))


def _read_keys(document: dict[str, Any], options: ReadOptions) -> Contents:
    if options.format or options.column is not None:
        rows = (make_row(0, [key, _text(value)]) for key, value in document.items())
        return read_grid(list(filter(None, rows)), options)
    doubt = Message("To take its values instead, use `column:2`.")
    reading = Message("It has no list, so I took its keys.")
    has_text = any(map(_text, document.values()))
    return Contents(map(Entry, document), [reading], doubt=doubt if has_text else None)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""
