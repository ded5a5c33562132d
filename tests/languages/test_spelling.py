"""A word is revealed as whoever supplied it wrote it."""

import json
from urllib.parse import unquote_plus

import pytest

from tests.harness.any_game import newest_game
from tests.languages.test_choosing import paste
from tests.languages.test_every_language import play_to_the_end
from wordbot.content import read_pack
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.pack_spellings import PackedSpellings
from wordbot.engine.words.packed import PackedWords
from wordbot.features.privacy.privacy import forget
from wordbot.play.computer import Computer
from wordbot.play.store import GameStore


@pytest.fixture
async def world(world):
    await world.configure("language", "en")  # so that the buttons are in English
    return world


async def solved(world, pack, guess):
    await world.slash(world.ann, "lingo start", pack=pack)
    return await world.fill(world.ann, "Guess", guess)


def look_up(board, label="Look it up"):
    return unquote_plus(board.buttons[label]["url"])


async def test_every_game_reveals_a_packs_word_as_the_pack_wrote_it(world):
    await paste(world, "Nomes", "Zézão", language="pt")
    await paste(world, "Dois", "Zézão\nJoãos", language="pt")
    for definition in definitions(mode=Mode.REGULAR):
        if definition.name == "wheel-show":  # whose last puzzle is a bundled one
            continue
        pack, label = (
            ("Dois", "ZÉZÃO") if definition.has_several_boards else ("Nomes", "Look it up")
        )
        short = {"length": 5} if definition.name == "puzzle-word" else {}
        _game, board = await play_to_the_end(world, definition, "", "ZÉZÃO", pack=pack, **short)
        assert look_up(board, label).endswith("search=zézão")
        await world.wait(60)


async def test_a_packs_phrase_keeps_its_spelling_through_a_restart(world):
    await paste(world, "Frases", "¿Qué pasó aquí?", language="es")
    await world.slash(world.ann, "wheel start", pack="Frases")
    await world.tap(world.ann, "Begin")
    await world.restart()
    assert "**¿QUÉ PASÓ AQUÍ?**" in await world.fill(world.ann, "Solve", "que paso aqui")


async def test_the_show_spells_a_packs_phrase_when_its_round_is_won(world):
    await paste(world, "Frases", "Pão de Açúcar", language="pt")
    await world.slash(world.ann, "wheel start", rules="show", pack="Frases")
    await world.tap(world.ann, "Begin")
    assert "**PÃO DE AÇÚCAR**" in await world.fill(world.ann, "Solve", "pao de acucar")


async def test_a_finished_game_outlasts_its_pack(world):
    await paste(world, "Casa", "Guarda-Chuva", language="pt")
    await world.slash(world.ann, "wheel start", pack="Casa")
    await world.tap(world.ann, "Begin")
    board = await world.fill(world.ann, "Solve", "guardachuva")
    assert "**GUARDA-CHUVA**" in board
    await world.slash(world.admin, "wordbot-admin pack remove", name="Casa")
    await world.restart()
    app = world.env.bot.app
    record = await app[GameStore].require(world.sql("SELECT id FROM games")[0][0])
    assert (await app[Computer].analyse(record.game)).title == "GUARDA-CHUVA"


async def test_only_a_pack_without_accents_borrows_the_bundled_spelling(world):
    await paste(world, "Bare", "acao", language="pt")  # stored just as older packs are
    board = await solved(world, "Bare", "acao")
    assert "**AÇÃO**" in board and look_up(board).endswith("/wiki/ação")
    await paste(world, "Exact", "acao\nirmãozinho", language="pt")
    await world.slash(world.ann, "lingo start", pack="Exact", length=4)
    assert "**ACAO**" in await world.fill(world.ann, "Guess", "ação")


async def test_a_game_stored_without_spellings_plays_on(world):
    await paste(world, "Nomes", "zézão", language="pt")
    await world.slash(world.ann, "lingo start", pack="Nomes")
    ((state,),) = world.sql("SELECT state FROM games")
    older = {key: value for key, value in json.loads(state).items() if key != "spellings"}
    world.sql("UPDATE games SET state = ?", json.dumps(older | {"spelling": ""}))
    await world.restart()
    assert "**ZÉZÃO**" in await world.fill(world.ann, "Guess", "zezao")


async def test_a_packs_daily_is_spelt_on_the_board_and_in_the_results(world):
    await paste(world, "Nomes", "zézão", language="pt")
    await world.configure("daily-channel", world.channel)
    await world.configure("daily-pack", str(world.sql("SELECT id FROM packs")[0][0]))
    board = await world.slash(world.ann, "daily", language="pt")
    assert "ZÉZÃO" in await world.fill(world.ann, "Guess", "zezao", on=board)
    await world.wait_until("2026-01-02T00:01")
    assert "The word was **ZÉZÃO**" in world.board()


async def test_a_hosts_file_keeps_its_spelling(make_world):
    world = await make_world(language="fr", secrets="Œillère")
    await world.configure("language", "en")
    await world.slash(world.ann, "lingo start", language="fr")
    assert "**ŒILLÈRE**" in await world.fill(world.ann, "Guess", "oeillere")


async def test_a_picked_phrase_is_revealed_and_exported_as_typed(world):
    options = {"rules": "show", "rounds": 1, "picker": "me", "language": "fr"}
    opened = await world.ann.slash(world.channel, "wheel start", **options)
    await world.submit(world.ann, opened, "Été à Noël", "Saison")
    await world.tap(world.bob, "Join")
    await world.tap(world.ann, "Begin")
    assert "ÉTÉ À NOËL" in await world.fill(world.bob, "Solve", "ete a noel")
    answer = await world.slash(world.ann, "wordbot export-my-data")
    export = json.loads(answer.file("wordbot-data.json"))
    assert [row["secret"] for row in export["picked_secrets"]] == ["été à noël"]


async def challenge(world, member, word, language):
    await world.slash(member, "challenge", game="lingo", language=language)
    await world.dm(member, word)
    await world.wait(60)
    assert newest_game(world).outcome
    return world.board()


async def test_a_members_word_is_theirs_in_the_link_the_analysis_and_the_stumpers(world):
    board = await challenge(world, world.ann, "Côté", "fr")
    assert "CÔTÉ" in await world.tap(world.ann, "Analyse", board)
    board = await challenge(world, world.bob, "coté", "fr")
    assert look_up(board).endswith("coté")
    assert "COTÉ" in await world.tap(world.bob, "Analyse", board)
    await challenge(world, world.bob, "cote", "en")

    async def stumpers():
        return (await world.slash(world.ann, "leaderboard", game="lingo-stumpers")).text

    text = await stumpers()
    assert text.count("(fr)") == 1 and "COTE, " in text
    await forget(world.env.bot.app, world.ann.id)
    text = await stumpers()
    assert "COTÉ (fr)" in text and "CÔTÉ" not in text


async def test_an_unlisted_word_that_is_tried_anyway_keeps_its_spelling(world):
    await world.slash(world.ann, "challenge", game="wheel", language="fr")
    await world.tap(world.ann.user, "Try anyway", await world.dm(world.ann, "Zébulé"))
    await world.wait(120)
    assert "ZÉBULÉ" in await world.tap(world.ann, "Analyse")


@pytest.mark.parametrize("format", ["list", "book"])
def test_a_file_gives_the_spellings_that_its_tiles_do_not_show(format):
    text = "IJsje\nreünie\nCAFÉ\ncafe\nauto's".encode()
    pack = read_pack(text, "a.txt", frozenset(), format=format, language=language_named("nl"))
    assert pack.spellings == {"reunie": "reünie", "cafe": "café", "autos": "auto's"}
    assert read_pack(text, "a.txt", frozenset(), format=format).spellings == {}


def test_packed_spellings_are_found_in_every_block():
    letters = "abcdefghijklmnop"
    words = [f"{a}{b}{c}e" for a in letters for b in letters for c in letters]
    written = {word: f"{word[:3]}é" for word in words[::7]} | {"oeuf": "œuf"}
    packed = PackedSpellings(PackedWords([*words, "oeuf", "mer"]), written, {"a b": "à b"})
    for word in [*words[::31], *words[1020:1030], "oeuf", "mer"]:
        assert packed.get(word) == written.get(word, word)
    assert (packed.get("a b"), packed.get("a"), packed.get("zzzz")) == ("à b", None, None)
