"""Which language a game is in, and what its board offers."""

from tests.conformance.test_phone import too_tall
from tests.harness.any_game import newest_game
from tests.harness.world import SELECT
from wordbot.content import load_lexicon
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.play.store import GameStore


async def paste(world, name, text, **options):
    opened = await world.admin.slash(
        world.channel, "wordbot-admin pack paste", name=name, **options
    )
    return await world.submit(world.admin, opened, text)


async def test_a_game_follows_its_option_then_the_server_then_the_host(make_world):
    world = await make_world(language="fr")

    async def started(**options):
        await world.slash(world.ann, "lingo start", **options)
        await world.slash(world.ann, "lingo stop")
        return world.game().options.language

    assert await started() == "fr"
    await world.configure("language", "de")
    assert await started() == "de"
    await world.configure("language", "en")
    assert await started(language="nl") == "nl"
    await world.tap(world.ann, "Play again")
    assert world.game().options.language == "nl"


async def test_a_preference_holds_in_dms_and_is_erased_with_the_member(world):
    await world.choose(world.ann, "es", await world.slash(world.ann, "wordbot preferences"))
    await world.slash(world.ann, "lingo start")
    assert newest_game(world).options.language == "en"
    await world.dm(world.ann, "señor")
    assert newest_game(world).contest.answer.text == "señor"
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", question)
    assert world.sql("SELECT * FROM member_languages") == []


async def test_a_form_keeps_the_language_across_a_restart(world):
    invitation = await world.slash(world.ann, "challenge", language="de")
    await world.restart()
    await world.fill(world.ann, "Type it here", "Kaese", on=invitation)
    assert world.game().contest.answer.text == "käse"


async def test_a_members_own_word_is_revealed_as_they_spelt_it(world):
    invitation = await world.slash(world.ann, "challenge", language="fr")
    await world.fill(world.ann, "Type it here", "Péché", on=invitation)
    assert world.game().contest.answer.text == "peche"
    await world.wait(90)
    assert "Le mot était **PÉCHÉ**" in world.board()


async def test_a_pack_brings_its_language(world):
    await world.configure("language", "en")
    assert "1 word (Español)" in await paste(world, "Niños", "niñez", language="es")
    refusal = await world.slash(world.ann, "lingo start", pack="Niños", language="de")
    assert "language is Español" in refusal
    await world.slash(world.ann, "lingo start", pack="Niños")
    assert "The word was **NIÑEZ**" in await world.fill(world.ann, "Guess", "Niñez")


async def test_each_language_has_a_daily_and_they_share_the_results(world):
    await world.configure("daily-channel", world.channel)
    words = []
    for language in ("es", "en"):
        board = await world.slash(world.ann, "daily", language=language)
        words.append(newest_game(world).contest.answer.text)
        await world.fill(world.ann, "Guess", words[-1], on=board)
    await world.slash(world.bob, "daily", language="es")
    assert newest_game(world).contest.answer.text == words[0]
    assert words[0] in load_lexicon(language="es").secrets and words[1] == "guava"
    assert "6 points in 1 day" in await world.slash(world.ann, "leaderboard", game="daily")
    await world.wait_until("2026-01-02T00:01")
    english, spanish = world.board().text.split("\n\n")
    assert "English" in english and "1 player yesterday. The word was **GUAVA**" in english
    assert "Español" in spanish and "2 players" in spanish and "Group streak" in spanish


async def test_a_plain_daily_brings_back_the_one_played_in_another_language(world):
    await world.slash(world.ann, "daily", language="fr")
    board = await world.slash(world.ann, "daily")
    assert newest_game(world).options.language == "fr"
    await world.fill(world.ann, "Guess", newest_game(world).contest.answer.text, on=board)
    assert "won in 1 guess" in await world.slash(world.ann, "daily")
    assert len(world.sql("SELECT id FROM games")) == 1


async def test_sharing_a_second_language_adds_its_grid_to_the_card(world):
    for language in ("es", "de"):
        board = await world.slash(world.ann, "daily", language=language)
        word = newest_game(world).contest.answer.text
        await world.tap(world.ann, "Share", await world.fill(world.ann, "Guess", word, on=board))
    await world.wait(30)
    (card,) = world.public()
    assert "Español" in card and "Deutsch" in card


async def test_each_of_33_letters_is_two_taps_away_on_a_board_that_fits(russian, world):
    await world.slash(world.ann, "wheel start", language="ru")
    board = await world.tap(world.ann, "Begin")
    (menu,) = [part for part in board.components if part["type"] == SELECT]
    offered = [*board.buttons, *(option["label"] for option in menu["options"])]
    assert set(russian.letters.upper()) <= set(offered)
    assert len(board.components) <= 40
    await world.choose(world.ann, "ъ")
    assert world.game().contest.board.guesses == "ъ"
    presenter = present(await world.env.bot.app[GameStore].live_in(world.channel.id))
    screen = presenter.screen(Style(), await presenter.extras(None, Style()))
    assert await too_tall(world, [screen]) == []


async def test_play_todays_opens_the_language_of_its_card_and_results(world):
    await world.configure("language", "en")
    await world.configure("daily-channel", world.channel)
    board = await world.slash(world.ann, "daily", language="es")
    await world.fill(world.ann, "Guess", newest_game(world).contest.answer.text, on=board)
    await world.wait(60)
    await world.tap(world.bob, "Play today's", world.board())
    assert (newest_game(world).starter, newest_game(world).options.language) == (world.bob.id, "es")
    await world.wait_until("2026-01-02T00:01")
    assert "Español" in await world.tap(world.ann, "Play today's", world.board())


async def test_help_is_asked_for_in_any_language_unless_the_word_is_in_play(world):
    for word in ("¡Ayuda!", "Hilfe", "ajuda", "hulp"):
        assert "Send me **one word**" in await world.dm(world.ann, word)
    assert world.sql("SELECT id FROM games") == []
    await world.slash(world.bob, "challenge", language="fr")
    assert "Send me **one word**" in await world.dm(world.bob, "aide")
    await world.dm(world.ann, "aide")
    assert newest_game(world).contest.answer.text == "aide"
