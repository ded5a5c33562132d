"""Words that native players expect to be accepted, in every bundled language."""

import pytest

from scripts.languages.labels import labelled
from tests.harness.any_game import newest_game
from wordbot.content import load_lexicon

NOUNS_AND_LOANS = {
    "en": "sushi wifi drone padel tablet christmas",
    "de": "Jeans Salto Knauf Saltos Tuba Slang Sushi Padel WLAN Smoothies",
    "nl": "sushi tofu padel wifi drone brownies podcasts",
    "es": "sushi pádel tablet arepa jonrón tuitear",
    "pt": "drone wifi temaki futevôlei",
    "fr": "sushi wifi drone ramen padel youtubeur",
}
PEOPLES_AND_DATES = {
    "en": "Friday January Fridays August Spanish Dutch Italians Frenchwoman",
    "de": "Freitag Januar März deutsch spanisch Franzose Türkin Israeli",
    "nl": "Spaans Grieks Vlaams Engels Europese Belgen Duitser vrijdag maart",
    "es": "lunes enero español francesa mexicanos",
    "pt": "sábado janeiro português francesa brasileiros",
    "fr": "lundi janvier français espagnole belges",
}
MADE_BY_RULE = {
    "de": "lern prüf Rennstrecke Heizkosten Rauchmelder",
    "nl": "Zeeuws Gronings rupsje wolfje kastanjepuree",
    "es": "negarlo amiguito exalcalde",
    "pt": "surpresinhas",
    "fr": "superpouvoirs",
}
NAMES = {
    "en": "London Germany Obama",
    "de": "Merkel Paris Samsung",
    "nl": "Amsterdam Spanje Rutte",
}


def accepted(code, words):
    lexicon = load_lexicon(language=code)
    return [word for word in words.split() if lexicon.language.fold(word) in lexicon]


@pytest.mark.parametrize(("code", "words"), NOUNS_AND_LOANS.items())
def test_everyday_nouns_and_loans_are_accepted(code, words):
    assert accepted(code, words) == words.split()


@pytest.mark.parametrize(("code", "words"), PEOPLES_AND_DATES.items())
def test_nationalities_days_and_months_are_guesses_and_never_secrets(code, words):
    assert accepted(code, words) == words.split()
    lexicon = load_lexicon(language=code)
    every = map(lexicon.language.fold, [*words.split(), *labelled(code, "peoples_and_dates")])
    assert [word for word in every if word in lexicon.secrets] == []


@pytest.mark.parametrize(("code", "words"), MADE_BY_RULE.items())
def test_words_that_speakers_make_freely_are_accepted(code, words):
    assert accepted(code, words) == words.split()


@pytest.mark.parametrize(("code", "words"), NAMES.items())
def test_names_are_still_refused(code, words):
    assert accepted(code, words) == []


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("en", "April"),
        ("de", "Jeans"),
        ("nl", "Spaans"),
        ("es", "pádel"),
        ("pt", "drone"),
        ("fr", "lundi"),
    ],
)
async def test_such_a_word_is_played_as_a_guess(world, code, word):
    await world.configure("language", "en")  # so that the buttons are in English
    await world.slash(world.ann, "lingo start", language=code, length=len(word))
    await world.fill(world.ann, "Guess", word)
    game = newest_game(world)
    assert [attempt.word for attempt in game.contest.attempts] == [game.language.fold(word)]
