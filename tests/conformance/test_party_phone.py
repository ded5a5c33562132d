"""A party's live cards fit a phone in every format, with a full table."""

from dataclasses import replace

import pytest

from tests.conformance.test_phone import Tour, long_names, tallest, too_tall
from wordbot.engine.party.rules import PartyRules
from wordbot.i18n import using_locale


@pytest.mark.parametrize("format", ["teams", "knockout"])
async def test_every_card_of_a_format_fits_a_phone(world, format):
    class InThatFormat(PartyRules):
        defaults = replace(PartyRules().defaults, format=format)

    names, screens = long_names(world), []
    for locale, players in (("en", 100), ("fr", 100), ("de", 4)):
        with using_locale(locale):
            table = dict(list(names.items())[:players])
            screens += tallest(Tour(InThatFormat(), table, largest=True), 1)
    assert await too_tall(world, screens) == []
