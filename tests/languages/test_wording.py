"""What the bot says is true for each language's words, and for each reader."""

import pytest

from tests.harness.any_game import newest_game
from tests.harness.locales import discord_locales
from wordbot.i18n import _, using_locale

IJ = "IJ telt als één letter."
SHARP_S = "ß zählt als zwei Buchstaben: SS."


@pytest.mark.parametrize(
    ("language", "length", "typed", "answer"),
    [
        ("nl", 5, "BLIJF", "has 5 letters, and yours has 4. IJ counts as one letter."),
        ("de", 6, "Straße", "has 6 letters, and yours has 7. ß counts as two letters, SS."),
        ("fr", 4, "CŒUR", "has 4 letters, and yours has 5. œ counts as two letters, OE."),
        ("nl", 5, "huis", "has 5 letters, and yours has 4."),
        ("en", 5, "hijack", "has 5 letters, and yours has 6."),
    ],
)
@pytest.mark.parametrize(
    ("kind", "move", "option"), [("lingo", "guess", "word"), ("wheel", "solve", "answer")]
)
async def test_a_miscounted_guess_is_told_why(
    world, kind, move, option, language, length, typed, answer
):
    await world.slash(world.ann, f"{kind} start", language=language, length=length)
    if not world.game().begun:
        with using_locale(language):
            begin = _("Begin")
        await world.tap(world.ann, begin)
    refusal = await world.slash(world.ann, f"{kind} {move}", **{option: typed})
    assert refusal.text.endswith(answer) and world.game().moves == 0


async def test_a_miscounted_guess_in_chat_is_marked_and_not_ignored(world):
    await world.switch_message_content(True)
    await world.slash(world.ann, "lingo start", language="nl")
    assert (await world.say(world.ann, "blijf")).reactions == ["❓"]
    assert world.game().moves == 0


async def test_the_rules_say_which_letters_are_not_one_tile(world):
    assert IJ in await world.slash(world.ann, "lingo start", language="nl", rules="race")
    await world.slash(world.ann, "lingo stop")
    assert SHARP_S in await world.slash(world.ann, "wheel start", language="de", rules="race")
    await world.slash(world.ann, "wheel stop")

    await world.slash(world.ann, "lingo start", language="de")
    with using_locale("de"):
        label = _("How to play")
    assert "ß counts as two letters" in await world.tap(world.ann, label)

    async def help_on(topic):
        return await world.choose(world.ann, topic, await world.slash(world.ann, "wordbot help"))

    assert "counts as" not in await help_on("wheel")
    assert "IJ counts as one letter" in await help_on("languages")
    await world.configure("language", "nl")
    assert "IJ counts as one letter" in await help_on("wheel")


async def test_a_private_reply_names_no_button_that_the_board_lacks(world):
    with discord_locales("de"):
        await world.slash(world.ann, "lingo start", language="en", rules="race")
        assert "Begin" in world.board().buttons
        refusals = [await world.slash(world.ann, "lingo guess", word="crane")]
        await world.slash(world.ann, "lingo stop")
        await world.slash(world.ann, "lingo start", language="en")
        await world.tap(world.bob, "Join")
        refusals.append(await world.slash(world.cat, "lingo guess", word="sprya"))
    for refusal in refusals:
        assert refusal.private and "Brett" in refusal and "„" not in refusal


@pytest.mark.parametrize(
    ("locale", "said"), [("de", "Tagesrätsel verstanden"), ("nl", "zag ik als poging")]
)
async def test_a_refused_word_is_not_said_to_have_counted(world, locale, said):
    with discord_locales(locale):
        await world.slash(world.ann, "daily")
        assert said in await world.dm(world.ann, "xxxxx")


async def test_preferences_have_no_double_negative(world):
    with discord_locales("es-419"):
        panel = await world.slash(world.ann, "wordbot preferences")
    assert {"Avisos de turno: sí", "Alto contraste: no"} <= panel.buttons.keys()


def test_the_german_reminder_says_auf_once():
    with using_locale("de"):
        reminder = _("Today's daily is waiting for you in {server}.", server="R1")
    assert reminder.endswith("wartet in R1 auf dich.")


async def test_the_help_offers_meanings_only_for_english(world):
    page = await world.choose(world.ann, "seats", await world.slash(world.ann, "wordbot help"))
    assert "for an English word, its meaning" in page


async def test_ayuda_by_dm_gets_help_and_costs_no_turn(world):
    with discord_locales("es-ES"):
        for length, member in ((5, world.ann), (6, world.bob)):
            await member.user.slash("lingo start", length=length)
            assert "Envíame **una palabra**" in await world.dm(member, "ayuda")
            assert newest_game(world).moves == 0
        await world.slash(world.admin, "daily")
        assert "Envíame **una palabra**" in await world.dm(world.admin, "ayuda")


async def test_the_help_word_is_played_if_the_games_pack_has_it(world):
    with discord_locales("es-ES"):
        file = ("ours.txt", b"ayuda\nperro\nbarco")
        await world.slash(world.admin, "wordbot-admin pack add", name="ours", file=file)
        await world.slash(world.ann, "lingo start", pack="ours", rules="race")
        await world.slash(world.ann, "lingo begin")
        assert "Envíame **una palabra**" not in await world.dm(world.ann, "ayuda")
        assert newest_game(world).movers


@pytest.mark.parametrize(("command", "length"), [("lingo", 4), ("wheel", 4), ("wheel", 7)])
async def test_the_help_word_can_be_the_answer(world, command, length):
    await world.ann.user.slash(f"{command} start", length=length, language="nl")
    if command == "wheel":
        await world.ann.user.slash("wheel begin")
    assert ("Send me **one word**" in await world.dm(world.ann, "hulp")) is (length != 4)
    assert ("hulp" in repr(newest_game(world).contest)) is (length == 4)
