"""Each registered game, played to its end in each language, and in one that is only a folder."""

from random import Random

import pytest
from typer.testing import CliRunner

from tests.harness.any_game import play_at_the_keyboard, play_on_discord
from tests.harness.russian import write_folder
from wordbot.cli import app
from wordbot.content import load_lexicon
from wordbot.content.bundled import spellings
from wordbot.content.puzzles import puzzles_in
from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.history import histories
from wordbot.engine.contest import Ending
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions
from wordbot.engine.words.languages import UnknownLanguage, languages, read_language

BUNDLED = [code for code, language in languages().items() if language.folder]
STARTED_BY_MEMBERS = [game for game in definitions() if game.mode is not Mode.ALWAYS_ON]
SHORTEST = {"party": {"rounds": 2}, "wheel-show": {"rounds": 1}}


async def play_to_the_end(world, definition, word, shown=None, **options):
    options |= SHORTEST.get(definition.name, {})
    game, board = await play_on_discord(world, definition, word, **options)
    assert game.definition is definition and game.outcome.ending is Ending.WON
    for tiles in (secret.text for secret in game.contest.secrets):
        bundled = spellings(game.language).get(tiles, game.language.written(tiles)).upper()
        assert (shown or bundled) in board
        label = (shown or bundled) if game.contest.secrets[1:] else "Look it up"
        assert game.language.wiktionary in board.buttons[label]["url"]
    return game, board


@pytest.mark.parametrize("code", BUNDLED)
async def test_every_game_is_played_to_its_end(code, world):
    await world.configure("language", "en")  # so that the buttons are in English
    word = load_lexicon(language=code).secrets.of_length(5)[0]
    for definition in STARTED_BY_MEMBERS:
        game, _board = await play_to_the_end(world, definition, word, language=code)
        assert game.options.language == code
        await world.wait(60)


async def test_a_new_folder_plays_every_game_on_discord(russian, world):
    await world.configure("language", "ru")
    for definition in STARTED_BY_MEMBERS:
        game, board = await play_to_the_end(world, definition, "Книга")
        assert russian.is_word(game.contest.secrets[0].text.replace(" ", ""))
        if definition.mode is Mode.CHALLENGE:
            assert "КНИГА" in await world.tap(world.ann, "Analyse", board)
        await world.wait(60)


def test_a_new_folder_plays_at_the_keyboard_and_is_analysed(russian, definition, capsys):
    lexicon = load_lexicon(language="ru")
    game = play_at_the_keyboard(definition, lexicon, "книга", "бгда")
    assert game.outcome.ending is Ending.WON
    answers = " and ".join(secret.text.upper() for secret in game.contest.secrets)
    assert f"{'were' if game.contest.secrets[1:] else 'was'} {answers}." in capsys.readouterr().out
    for history in histories(game.contest, game):
        assert analyse(history, Opponent(lexicon)).moves[-1].solved


@pytest.mark.parametrize("game", ["lingo", "wheel"])
def test_the_strategies_are_compared_on_a_new_folder(russian, game, monkeypatch):
    monkeypatch.setenv("WORDBOT_LANGUAGE", "ru")
    result = CliRunner().invoke(app, ["bench", game, "--length", "5"], catch_exceptions=False)
    assert "4 games on a list of 4 words" in result.stdout


@pytest.mark.parametrize("code", BUNDLED)
def test_a_bundled_language_has_puzzles_and_secrets_in_its_own_tiles(code):
    lexicon = load_lexicon(language=code)
    language, phrases = lexicon.language, [p.phrase for p in puzzles_in(lexicon.language)]
    assert len(set(phrases)) == len(phrases) >= 600
    assert lexicon.blocked.isdisjoint(language.words_in(" ".join(phrases)))
    assert language.is_word("".join([*lexicon.secrets, *lexicon.short_words]).replace("'", ""))
    assert all(word in lexicon.valid for word in Random(1).sample(lexicon.secrets.words(), 100))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("ъыь", "ъыьß", "up to 33"),
        ("ячсм", "чсм", "every letter once"),
        ('"нтсрво"', '"rstlne"', "only its letters"),
        ("conjunction", "ampersand", "ampersand"),
    ],
)
def test_a_faulty_description_is_refused_with_its_cause(tmp_path, old, new, fault):
    path = write_folder(tmp_path) / "language.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UnknownLanguage, match=fault):
        read_language(path.parent)
