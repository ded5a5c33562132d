"""Respelling a statement for PostgreSQL."""

import pytest

from wordbot.storage.places import Audience
from wordbot.storage.postgres.dialect import bind


@pytest.mark.parametrize(
    ("statement", "parameters", "expected"),
    [
        ("? ? ?", (True, 1, 1.0), ("$1::boolean $2::bigint $3::float8", True, 1, 1.0)),
        ("?, ?", (None, Audience.GROUP), ("NULL, $1::text", "group")),
        (":b :a :b", {"a": 1, "b": "x", "c": 2}, ("$1::text $2::bigint $1::text", "x", 1)),
        ("a IS ? AND b IS ?", (None, 5), ("a IS NULL AND b = $1::bigint", 5)),
        (
            "'?', ':a', 'it''s?', x::text, ?",
            ("?",),
            ("'?', ':a', 'it''s?', x::text, $1::text", "?"),
        ),
        ("a INDEXED BY a_b CROSS JOIN c ON d", (), ("a JOIN c ON d",)),
    ],
)
def test_values_keep_their_types_and_stay_out_of_the_text(statement, parameters, expected):
    assert bind(statement, parameters) == expected
