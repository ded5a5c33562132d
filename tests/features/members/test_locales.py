"""Which language each message is in. The catalogues here only sign each message with their own."""

import re
import threading
from gettext import NullTranslations

import pytest

from tests.harness.dailies import remind
from tests.harness.locales import discord_locales
from tests.harness.mishaps import TURN
from wordbot.features.settings.servers import Servers
from wordbot.i18n import catalogues, messages

LOCALES = ("de", "es", "fr", "pt")


class Signed(NullTranslations):
    """Leaves short labels alone, so that buttons can still be found."""

    def __init__(self, locale):
        super().__init__()
        self._mark = "" if locale == "en" else f"‹{locale}›"

    def gettext(self, message):
        return message + self._mark if len(message) > 10 else message

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


def language_of(message):
    (language,) = set(re.findall("‹(..)›", message.text)) or {"en"}
    return language


@pytest.fixture
def loads(tmp_path, monkeypatch):
    """The thread in which each catalogue was first asked for."""
    loads = {}

    def catalogue(locale):
        loads.setdefault(locale, threading.current_thread())
        return Signed(locale)

    for locale in LOCALES:
        (tmp_path / f"{locale}.po").write_text(
            f'msgid "Start a game of {{game}} here"\nmsgstr ""\n"{{game}} "\n"\\"{locale}\\""\n\n'
            f'msgid "Lingo"\nmsgstr "Wort"\n\nmsgid "race"\nmsgstr "{locale} race"\n\n'
            'msgid "This week"\nmsgstr "Woche"\n\nmsgid "rules"\nmsgstr "Regeln"\n\n'
            '#, fuzzy\nmsgid "show"\nmsgstr "a guess"\n\nmsgid "classic"\nmsgstr ""\n'
        )
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(messages, "catalogue", catalogue)
    catalogues.translated_locales.cache_clear()
    yield loads
    catalogues.translated_locales.cache_clear()


@pytest.fixture
def locales():
    with discord_locales() as locales:
        yield locales


@pytest.fixture
async def world(loads, locales, make_world):
    """Ann reads German, Bob Spanish, and Cat English."""
    world = await make_world(secrets="guava")
    locales.update({world.ann.id: "de", world.bob.id: "es-419"})
    return world


async def set_language(world, code):
    await world.env.bot.app[Servers].change(world.guild.id, language=code)


async def test_a_private_reply_follows_the_members_discord(world, locales):
    tags = {"es-ES": "es", "pt-BR": "pt", "en-GB": "en", "ja": "en"}
    await set_language(world, "fr")
    for locales[world.cat.id], language in tags.items():
        assert language_of(await world.slash(world.cat, "lingo guess", word="guava")) == language


async def test_a_catalogue_is_loaded_when_first_needed_and_off_the_loop(world, loads):
    await world.slash(world.cat, "lingo start")
    assert set(loads) == {"en"}
    await world.slash(world.ann, "wordbot help")
    assert set(loads) == {"en", "de"}
    assert loads["de"] is not threading.current_thread()


@pytest.mark.parametrize(("server", "public"), [(None, "en"), ("fr", "fr")])
async def test_boards_and_pings_follow_the_server_whoever_moves(world, server, public):
    await set_language(world, server)
    await world.seat_everyone("lingo", language="en")
    refusal = await world.slash(world.bob, "lingo guess", word="guard")
    assert refusal.private
    assert language_of(refusal) == "es"
    await world.slash(world.ann, "lingo guess", word="guard")
    for _turn in range(2):  # the second is passed by the clock, and shown through the outbox
        assert world.pinged()
        assert {language_of(m) for m in world.messages() if not m.private} == {public}
        await world.wait(TURN)


async def test_a_board_follows_its_game_where_the_server_has_no_language(world):
    assert language_of(await world.slash(world.ann, "lingo start", language="pt")) == "pt"
    await set_language(world, "fr")
    assert language_of(await world.slash(world.ann, "lingo board")) == "fr"


async def test_a_dailys_posts_follow_its_words_where_the_server_has_no_language(world):
    board = await world.slash(world.ann, "daily", language="pt")
    ((word,),) = world.sql("SELECT word FROM daily_words")
    await world.tap(world.ann, "Share", await world.fill(world.ann, "Guess", word, on=board))
    await world.wait_until("2026-01-02 00:01")
    assert [language_of(message) for message in world.public()] == ["pt", "pt"]


async def test_each_racer_has_their_board_and_result_in_their_own_language(world):
    await set_language(world, "fr")
    await world.seat_everyone("lingo", rules="race", language="en")
    readers = {"de": world.ann, "es": world.bob, "en": world.cat}
    own = {
        code: await world.slash(member, "lingo guess", word="guard")
        for code, member in readers.items()
    }
    await world.restart()
    await world.slash(world.ann, "lingo stop")
    await world.wait(5)
    now = {message.id: message for message in world.messages()}
    for code, board in own.items():
        assert now[board.id].text != board.text
        assert language_of(board) == language_of(now[board.id]) == code
    assert language_of(world.board()) == "fr"


async def test_the_daily_is_private_but_its_card_and_results_are_the_servers(world):
    await set_language(world, "fr")
    opened = await world.slash(world.ann, "daily", language="en")
    board = await world.fill(world.ann, "Guess", "guava", on=opened)
    assert language_of(board) == "de"
    await world.tap(world.ann, "Share", board)
    await world.wait_until("2026-01-02 00:01")
    assert [language_of(message) for message in world.public()] == ["fr", "fr"]


async def test_a_leaderboard_is_the_servers_and_a_private_copy_the_members(world):
    await set_language(world, "fr")
    public = await world.slash(world.ann, "leaderboard")
    assert language_of(public) == "fr"
    assert language_of(await world.choose(world.bob, "week", on=public)) == "es"
    assert language_of(await world.choose(world.ann, "week", on=public)) == "fr"
    assert language_of(await world.slash(world.ann, "stats")) == "fr"


async def test_a_players_language_outlasts_a_restart_until_they_are_forgotten(world, locales):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.bob, "wordbot help")
    await world.slash(world.cat, "lingo join")
    assert world.sql("SELECT * FROM locales") == [(world.ann.id, "de")]
    await world.restart()
    assert language_of(await world.dm(world.ann, "help")) == "de"
    assert language_of(await world.dm(world.ann, "jazz")) == "de"
    locales[world.ann.id] = "en-GB"
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    assert world.sql("SELECT * FROM locales") == []


async def test_each_move_stores_a_language_that_has_changed(world, locales):
    await world.slash(world.ann, "lingo start", language="en")
    world.sql("UPDATE locales SET locale = 'fr'")  # as after a move on another process
    await world.slash(world.ann, "lingo guess", word="guard")
    assert world.sql("SELECT locale FROM locales") == [("de",)]
    locales[world.ann.id] = "en-GB"
    await world.slash(world.ann, "lingo guess", word="crane")
    assert world.sql("SELECT locale FROM locales") == []


async def test_a_reminder_is_in_its_members_language(world, locales):
    await remind(world, world.cat, 23)
    locales[world.cat.id] = "pt-BR"
    await world.slash(world.cat, "lingo start")
    await world.restart()
    await world.wait_until("2026-01-01 23:30")
    assert language_of(world.board(world.cat.user.dm_channel)) == "pt"


def synced(world):
    return [r.json for r in world.env.http_requests if r.method == "PUT" and "/commands" in r.path]


def named(items, name):
    return next(item for item in items if item["name"] == name)


async def test_descriptions_and_choices_are_synced_in_each_language_but_not_names(world, tmp_path):
    (commands,) = synced(world)
    start = named(named(commands, "lingo")["options"], "start")
    tags = {"de": "de", "es-ES": "es", "es-419": "es", "fr": "fr", "pt-BR": "pt"}
    assert start["description_localizations"] == {t: f'Wort "{code}"' for t, code in tags.items()}
    rules = named(start["options"], "rules")
    assert "name_localizations" not in rules
    labels = {c["name"]: c.get("name_localizations", {}).get("de") for c in rules["choices"]}
    assert labels == {"classic": None, "show": None, "race": "de race", "puzzle": None}
    periods = named(named(commands, "leaderboard")["options"], "period")["choices"]
    assert named(periods, "week")["name_localizations"]["de"] == "Woche"

    await world.restart()
    assert len(synced(world)) == 1
    (tmp_path / "de.po").write_text("")
    await world.restart()
    assert len(synced(world)) == 2
