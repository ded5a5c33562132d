"""Each registered game, played to its end in each language, and in one that is only a folder."""

from random import Random

import pytest
from typer.testing import CliRunner

from tests.conformance.test_every_game import newest_game, tap_something_useful
from tests.harness.racing import CARD_PAUSE
from tests.harness.russian import write_folder
from wordbot.cli import app
from wordbot.content import load_lexicon
from wordbot.content.languages import spellings
from wordbot.content.puzzles import puzzles_in
from wordbot.discord_ui.games.presenters import PRESENTERS
from wordbot.engine.actions import Solve
from wordbot.engine.contest import Ending
from wordbot.engine.guessers import Opponent
from wordbot.engine.guessers.analyser import analyse
from wordbot.engine.history import histories
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions
from wordbot.engine.words.languages import UnknownLanguage, languages, read_language
from wordbot.terminal.console import Terminal
from wordbot.terminal.starting import Request, sit_down

BUNDLED = [code for code, language in languages().items() if language.folder]
SHORTEST = {"party": {"rounds": 2}, "wheel-show": {"rounds": 1}}


async def play_to_the_end(world, definition, word, shown=None, **options):
    command = PRESENTERS[definition.name].start_command(definition).removeprefix("/").split()
    options |= dict(part.split(":") for part in command if ":" in part)
    options |= SHORTEST.get(definition.name, {})
    await world.slash(world.ann, " ".join(part for part in command if ":" not in part), **options)
    if definition.computer_only:
        await world.dm(world.ann, word)
    for _step in range(200):
        game, title = newest_game(world), f"**{definition.title}**"
        board = [m for m in world.messages()[-12:] if m.text.startswith(title)][-1]
        if game.outcome:
            break
        await tap_something_useful(world, board)
        if game.simultaneous:
            await world.wait(CARD_PAUSE)
    assert game.definition is definition and game.outcome.ending is Ending.WON
    tiles = game.contest.answer.text
    bundled = spellings(game.language).get(tiles, game.language.written(tiles))
    assert (shown or bundled.upper()) in board
    assert game.language.wiktionary in board.buttons["Look it up"]["url"]
    return game, board


@pytest.mark.parametrize("code", BUNDLED)
async def test_every_game_is_played_to_its_end(code, world):
    await world.configure("language", "en")  # so that the buttons are in English
    word = load_lexicon(language=code).secrets.of_length(5)[0]
    for definition in definitions():
        game, _board = await play_to_the_end(world, definition, word, language=code)
        assert game.options.language == code
        await world.wait(60)


async def test_a_new_folder_plays_every_game_on_discord(russian, world):
    await world.configure("language", "ru")
    for definition in definitions():
        game, board = await play_to_the_end(world, definition, "Книга")
        assert russian.is_word(game.contest.answer.text.replace(" ", ""))
        if definition.mode is Mode.CHALLENGE:
            assert "КНИГА" in await world.tap(world.ann, "Analyse", board)
        await world.wait(60)


def test_a_new_folder_plays_at_the_keyboard_and_is_analysed(russian, definition, capsys):
    lexicon, terminal, picks = load_lexicon(language="ru"), Terminal(), iter("бгда")
    sitting = sit_down(
        Request(definition.defaults, word="книга", seed=1, fast=True), lexicon, terminal
    )

    def answer(prompt):
        game = sitting.game
        if not game.simultaneous and Solve in game.legal_moves(game.current):
            return f"solve {game.contest.answer.text}"
        return next(picks) if prompt.startswith("Pick") else game.contest.answer.text

    terminal.ask = answer
    sitting.run()
    game = sitting.game
    assert game.outcome.ending is Ending.WON
    assert f"was {game.contest.answer.text.upper()}." in capsys.readouterr().out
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
    assert len(set(phrases)) == len(phrases) >= 150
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
