import pytest
from babel.numbers import format_decimal

from wordbot.i18n import catalogues, number, using_locale


@pytest.mark.parametrize("locale", ["en", *catalogues.translated_locales()])
def test_every_locale_writes_small_numbers_as_babel_does(locale):
    with using_locale(locale):
        for value in (-1, 0, 7, 999, 1000):
            assert number(value) == format_decimal(value, locale=locale)
