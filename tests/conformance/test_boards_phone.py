"""Four boards fit a phone in the languages with the longest words."""

from itertools import product

from tests.conformance.test_phone import Tour, long_names, tallest, too_tall
from wordbot.engine.registry import definition_named
from wordbot.i18n import using_locale


async def test_four_boards_fit_a_phone_in_german_and_french(world):
    names, screens = long_names(world), []
    for locale, name in product(("de", "fr"), ("lingo-boards", "lingo-boards-race")):
        with using_locale(locale):
            screens += tallest(Tour(definition_named(name), names, largest=True), 4)
    assert await too_tall(world, screens) == []
