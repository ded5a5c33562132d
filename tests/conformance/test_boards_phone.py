"""Four boards fit a phone in the languages with the longest words."""

from dataclasses import replace
from itertools import product

from tests.conformance.test_phone import Tour, long_names, tallest, too_tall
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.registry import definition_named
from wordbot.i18n import using_locale


async def test_four_boards_fit_a_phone_in_german_and_french(world):
    names, screens = long_names(world), []
    for locale, name in product(("de", "fr"), ("lingo-boards", "lingo-boards-race")):
        with using_locale(locale):
            screens += tallest(Tour(definition_named(name), names, largest=True), 4)
    assert await too_tall(world, screens) == []


async def test_so_do_they_as_a_knockouts_round(world):
    class Knockout(PartyRules):
        defaults = replace(PartyRules().defaults, format="knockout")

    names, screens = dict(list(long_names(world).items())[:6]), []
    race = LingoRace.new(["guava", "chide", "stork", "plumb"])
    for locale in ("de", "fr"):
        with using_locale(locale):
            tour = Tour(Knockout(), names, largest=True)
            tour.game, tour.moves = replace(tour.game, contest=tour.game.contest.with_race(race)), 9
            screens += tallest(tour, 4)
    assert await too_tall(world, screens) == []
