"""JSON and JSON Lines: lists of entries, records that are listed or keyed, or pairs."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from wordbot.content.cells import OF_ENTRIES, role, word_count
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import SAMPLE_ROWS, Choice, Format, ReadOptions, Row, Sheet, make_rows
from wordbot.i18n import N_, Message

MOST_VALUES = 800_000
"""Keys count too. Each becomes a Python object, up to fifty times its size in the file."""

_OPENING = re.compile(r'\s*(?:\[\s*)*(?:\{\s*"|\[\s*")')
_NEXT_VALUE = re.compile(r"\S")
_MOST_FIELDS = 50

_Group = tuple[str, str, list[Any] | dict[str, Any]]
"""Its key, the category that it has from its place in the file, and its items."""


def read_json(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    if not name.endswith((".json", ".jsonl")) and not _OPENING.match(text):
        return []
    try:
        is_small = sum(map(text.count, ",:[{")) <= MOST_VALUES
        values = list(islice(_values(text), MOST_VALUES + 1)) if is_small else []
        if not is_small or len(values) > MOST_VALUES:
            cause = N_("JSON may hold {most} values. Save it as a .txt or .csv file.")
            raise Unreadable(cause, most=MOST_VALUES)
        groups = [each for each in _groups(values[0] if len(values) == 1 else values) if each[2]]
    except json.JSONDecodeError as error:
        cause = N_("Its JSON is broken at line {line}, character {place}.")
        raise Unreadable(cause, line=str(error.lineno), place=str(error.colno)) from None
    except RecursionError:
        raise Unreadable("Its JSON is nested too deeply.") from None
    # Pairs beside a list only describe it, as `{"author": "Sam"}` does.
    listed = [g for g in groups if not _is_pairs(g[2]) or role(g[0]) in OF_ENTRIES] or groups
    chosen = [group for group in listed if role(group[0]) in OF_ENTRIES] or listed
    taken = {key for key, *_rest in chosen}
    unread = [(Message("another list"), key) for key, *_rest in listed if key not in taken]
    asked = (options.column or "").strip().casefold()
    keys = sorted(dict.fromkeys(g[0] for g in groups if g[0]), key=lambda k: k.casefold() != asked)
    singly = [_sheet(key, [g for g in groups if g[0] == key], options) for key in keys[:20]]
    whole = replace(_sheet(Message("All of it"), chosen, options), left_out=lambda: unread)
    return [whole, *(singly if keys[1:] or asked else ())]


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(parse_int=float), 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def _groups(value: Any, key: str = "", category: str = "") -> Iterator[_Group]:
    if isinstance(value, list) and any(map(_holds_entries, value[:SAMPLE_ROWS])):
        for item in value:
            yield from _groups(item, key, category)
    elif isinstance(value, list):
        yield key, category, value
    elif isinstance(value, dict) and (_is_pairs(value) or all(map(_is_record, value.values()))):
        is_one_record = _is_pairs(value) and all(map(role, value))
        yield key, category, [value] if is_one_record else value
    elif isinstance(value, dict):
        labels = (v for k, v in value.items() if k == "name" or role(k) == "categories")
        label = next((each for each in labels if isinstance(each, str)), category)
        for inner_key, inner in value.items():
            is_plain = inner_key == "items" or role(inner_key) in (*OF_ENTRIES, "categories")
            is_category = word_count(inner_key[:100]) and not is_plain
            yield from _groups(inner, inner_key, inner_key if is_category else label)


def _holds_entries(item: Any) -> bool:
    """As `{"name": "Birds", "words": [...]}` does."""
    lists = [k for k, v in item.items() if isinstance(v, list)] if isinstance(item, dict) else []
    return any(key == "items" or role(key) in OF_ENTRIES for key in lists)


def _is_pairs(items: Any) -> bool:
    return isinstance(items, dict) and not any(isinstance(v, list | dict) for v in items.values())


def _is_record(item: Any) -> bool:
    """It has a field of its own, and is not only a holder of lists."""
    fields = item.values() if isinstance(item, dict) else ()
    return any(not isinstance(each, list | dict) for each in fields) and not _holds_entries(item)


def _sheet(name: str | Message, groups: list[_Group], options: ReadOptions) -> Sheet:
    def items() -> Iterator[tuple[str, Any, Any]]:
        for _key, category, held in groups:
            pairs = held.items() if isinstance(held, dict) else ((None, item) for item in held)
            yield from ((category, key, item) for key, item in pairs)

    top = list(islice(items(), SAMPLE_ROWS))
    fields = [*dict.fromkeys(k for *_, item in top if isinstance(item, dict) for k in item)]
    fields, is_keyed = fields[:_MOST_FIELDS], any(key is not None for _, key, _item in top)
    is_list = not (fields or is_keyed or any(isinstance(item, list) for *_, item in top))
    is_grouped = len(groups) > 1 and options.format is not Format.LIST

    def records() -> Iterator[list[Any]]:
        if fields:
            yield ["key"] * is_keyed + fields + ["category"] * is_grouped
        for category, key, item in items():
            if fields:
                values = [item.get(k) for k in fields] if isinstance(item, dict) else [item]
                yield [key] * is_keyed + values + [category] * is_grouped
            elif is_list and isinstance(item, str):
                # A lone list's name is no category for single words, which need none.
                is_named = is_grouped or (word_count(item[:100]) > 1 and not options.format)
                yield [item, category] if is_named else [item]
            elif not is_list:
                yield [key, item] if is_keyed else item if isinstance(item, list) else [item]

    def rows() -> Iterator[Row]:
        return make_rows((0, map(_text, record)) for record in records())

    declared = Choice(0, 1) if is_list else None
    return Sheet(name, rows, [Message("It is JSON.")], declared, has_keys=bool(fields))


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return ", ".join(item for item in items if isinstance(item, str))
    return f"{value:g}" if isinstance(value, float) else ""
