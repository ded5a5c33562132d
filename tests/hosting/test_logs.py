import asyncio
import gc
import logging
from io import StringIO

import pytest

from wordbot.hosting.logs import DiscreetFormatter

log = logging.getLogger(__name__)
SECRET = "guava"


@pytest.fixture
def written():
    handler = logging.StreamHandler(StringIO())
    handler.setFormatter(DiscreetFormatter("the.bot.token"))
    logging.getLogger().addHandler(handler)
    yield handler.stream.getvalue
    logging.getLogger().removeHandler(handler)


def look_up_the_secret():
    try:
        return {}[SECRET]
    except KeyError as error:
        raise ValueError(f"no {SECRET}") from error


def test_a_traceback_says_where_and_what_but_quotes_no_value(written):
    try:
        look_up_the_secret()
    except ValueError:
        log.exception("A request failed")
    assert SECRET not in written()
    for clue in ("A request failed", "look_up_the_secret", "KeyError", "ValueError"):
        assert clue in written()


async def test_nor_does_the_report_of_a_forgotten_task(written):
    async def fail():
        look_up_the_secret()

    await asyncio.wait([asyncio.create_task(fail())])
    await asyncio.sleep(0)
    gc.collect()
    assert "never retrieved" in written()
    assert SECRET not in written()


def test_a_network_fault_takes_one_line_and_keeps_its_reason(written):
    log.error("Reconnecting", exc_info=ConnectionResetError("reset by peer"))
    (line,) = written().splitlines()
    assert line.endswith("Reconnecting (ConnectionResetError: reset by peer)")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Bot the.bot.token", "Bot [token]"),
        ("/api/interactions/12/aW50-ZX_J/callback", "/api/interactions/12/[token]/callback"),
        ("url='/api/webhooks/12/aW50ZXJ?wait=1'", "url='/api/webhooks/12/[token]?wait=1'"),
    ],
)
def test_tokens_are_blanked(written, text, shown):
    log.warning("Failed: %s", text)
    log.warning("Failed", exc_info=OSError(text))
    assert written().count(shown) == 2
