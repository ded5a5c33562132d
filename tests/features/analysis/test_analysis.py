import io
import json
import re

from PIL import Image

from tests.harness.moves import ByCommand, watch_to_the_end
from wordbot.messaging.flood import HEAVY_WORK


async def play_lingo(world, *words):
    await world.slash(world.ann, "lingo start")
    for word in words:
        await world.slash(world.ann, "lingo guess", word=word)


def now(world, seen):
    """The same message, after an edit."""
    return next(message for message in world.messages() if message.id == seen.id)


async def test_it_opens_with_each_players_figures_then_explains_each_move(world):
    await world.seat_everyone("lingo")
    for word in ("cloud", "gulag", "guava"):
        await world.slash(world.current, "lingo guess", word=word)
    await world.restart()
    analysis = await world.tap(world.bob, "Analyse")
    opening, moves = analysis.text.split("\n1. ")
    graded = re.findall(r"(\w+) · skill \*\*\d+\*\* · luck \*\*\d+\*\*", opening)
    assert sorted(graded) == ["ann", "bob", "cat"] and "**Turning point:**" in opening
    assert "GULAG uses L, which CLOUD had already ruled out." in opening
    played = re.findall(r"\*\*(\w+)\*\* (\w+) · ", moves)
    assert played == [("CLOUD", "ann"), ("GULAG", "bob"), ("GUAVA", "cat")]
    assert len(re.findall(r"· skill \d+ · luck \d+\n[A-Z].*\.\n", moves)) == 3
    assert re.search(r"Left: .*GUAVA", moves)
    assert re.search(r"The computer would have played .*GUAVA", moves)
    assert (analysis.private, analysis.pictures, analysis.pings) == (True, ["analysis.png"], [])


async def test_a_wheel_analysis_covers_letters_hints_and_solutions(world):
    play = ByCommand(world, "wheel")
    await play.start(world.ann)
    await play.do(world.ann, "begin")
    await play.guess(world.ann, "z")
    await world.hint(world.ann)
    hinted = world.game().contest.board.guesses[-1]
    wrong = {"g": "ghost", "u": "built", "a": "llama", "v": "curve"}[hinted]
    await play.solve(world.ann, wrong)
    await play.solve(world.ann, "guava")
    analysis = await world.tap(world.ann, "Analyse")
    rows = re.findall(r"(?m)^\d\. \*\*(.+?)\*\*", analysis.text)
    assert rows == ["Z", f"Hint: {hinted.upper()}", wrong.upper(), "GUAVA"]


async def test_each_hint_names_who_took_it(world):
    await world.seat_everyone("lingo")
    await world.hint(world.ann, "letter")
    await world.hint(world.bob, "meaning")
    await world.slash(world.cat, "lingo guess", word="guava")
    page = await world.tap(world.cat, "Analyse")
    rows = re.findall(r"(?m)^\d\. \*\*Hint: (.+?)\*\* (\w+) ", page.text)
    assert rows == [("G", "ann"), ("the meaning", "bob")]


async def test_hints_keep_their_order(world):
    await world.slash(world.ann, "lingo start")
    await world.hint(world.ann, "letter")
    await world.hint(world.ann, "meaning")
    await world.tap(world.ann, "Hint")
    await world.slash(world.ann, "lingo guess", word="guava")
    page = await world.tap(world.ann, "Analyse")
    assert re.findall(r"(?m)^\d\. \*\*Hint: (.+?)\*\*", page.text) == ["G", "the meaning", "U"]


async def test_a_hinted_letter_has_the_colour_of_one_in_its_place(world):
    async def colours_of(page_number):
        await world.choose(world.ann, f"1.{page_number}", on=now(world, page))
        picture = Image.open(io.BytesIO(now(world, page).file("analysis.png"))).convert("RGB")
        return {colour for count, colour in picture.getcolors(10_000) if count > 1000}

    await world.slash(world.ann, "lingo start")
    await world.hint(world.ann)
    await world.slash(world.ann, "lingo guess", word="guava")
    page = await world.tap(world.ann, "Analyse")
    hint, solve = await colours_of(1), await colours_of(2)
    yellow = [(r, g, b) for r, g, b in hint if r > 200 and g > 150 and b < 120]
    assert hint <= solve and not yellow


async def test_a_solution_that_is_no_word_is_not_counted_among_the_words(world):
    play = ByCommand(world, "wheel")
    await play.start(world.ann)
    await play.do(world.ann, "begin")
    for solution in ("zzzzz", "crane", "guava"):
        await play.solve(world.ann, solution)
    page = await world.tap(world.ann, "Analyse")
    assert "ZZZZZ was one of" not in page and "CRANE was one of" in page


async def test_a_move_that_is_not_rated_is_not_the_turning_point(world):
    await world.slash(world.ann, "lingo start")
    await world.hint(world.ann, "meaning")
    await world.slash(world.ann, "lingo guess", word="guava")
    page = await world.tap(world.ann, "Analyse")
    assert "this move is not graded" in page and "Turning point" not in page


async def test_stepping_edits_one_message_is_not_rationed_and_outlives_a_restart(world):
    words = ("spray", "fjord", "nymph", "waltz", "vixen", "blimp", "tweed", "guava")
    assert len(words) > HEAVY_WORK.burst
    await play_lingo(world, *words)
    page = await world.tap(world.ann, "Analyse")
    for number, word in enumerate(words, start=1):
        await world.tap(world.ann, "Next" if number > 1 else "Step through", on=page)
        page = now(world, page)
        assert f"**Move {number} of 8**" in page and f"**{word.upper()}**" in page and "💡" in page
    assert list(page.buttons) == ["Previous", "Summary"] and page.pictures == ["analysis.png"]
    await world.restart()
    await world.choose(world.ann, "1.3", on=page)
    await world.tap(world.ann, "Previous", on=now(world, page))
    assert "**FJORD**" in now(world, page)
    await world.tap(world.ann, "Summary", on=now(world, page))
    assert "Turning point" in now(world, page)


async def test_a_challenge_explains_its_word_and_grades_nobody(world):
    await world.slash(world.ann, "challenge", game="wheel")
    await world.dm(world.ann, "jazz")
    page = await world.tap(world.ann, "Analyse", on=await watch_to_the_end(world))
    assert "What made JAZZ hard" in page and "is rare" in page and "•A••" in page
    assert "skill" not in page and "would have played" not in page
    await world.tap(world.ann, "Step through", on=page)
    assert "of the words that fitted" in now(world, page) and "skill" not in now(world, page)


async def test_a_game_without_a_move_has_nothing_to_analyse(world):
    await world.slash(world.ann, "lingo start")
    assert "Analyse" not in (await world.slash(world.ann, "lingo stop")).buttons


async def test_a_show_lists_its_words_and_opens_each(make_world):
    world = await make_world()
    await world.slash(world.ann, "lingo start", rules="show")
    await world.slash(world.bob, "lingo join")
    await world.slash(world.ann, "lingo begin")
    words = []
    for _ in range(2):
        words.append(world.game().contest.answer.text.upper())
        for word in ("fuzzy", words[-1]):
            await world.slash(world.current, "lingo guess", word=word)
    await world.slash(world.ann, "lingo stop")
    page = await world.tap(world.bob, "Analyse")
    assert re.findall(r"(?m)^\d\. \*\*(\w+)\*\* · \w+ solved it at move 2", page.text) == words
    assert "not recorded" not in page
    await world.choose(world.bob, "2.0", on=page)
    assert f"· **{words[1]}**" in now(world, page) and "**FUZZY**" in now(world, page)

    state = json.loads(world.sql("SELECT state FROM games")[0][0])
    del state["contest"]["past"][0]
    world.sql("UPDATE games SET state = ?", json.dumps(state))
    await world.restart()
    assert "earlier moves were not recorded" in await world.tap(world.bob, "Analyse")


async def test_a_race_puts_a_players_own_board_beside_the_winners(world):
    await world.seat_everyone("lingo", rules="race")
    for member, words in ((world.ann, ""), (world.bob, "cloud"), (world.cat, "spray fjord")):
        for word in (*words.split(), "guava"):
            await world.slash(member, "lingo guess", word=word)
    await world.wait(5)

    async def boards_for(member):
        page = await world.tap(member, "Analyse")
        return re.findall(r"(?m)^(\w+) · solved in (\d)", page.text), page

    assert (await boards_for(world.ann))[0] == [("ann", "1"), ("bob", "2")]
    boards, page = await boards_for(world.cat)
    assert boards == [("cat", "3"), ("ann", "1")] and page.pictures == ["analysis.png"]
    await world.choose(world.cat, "1.0", on=page)
    assert "**FJORD**" in now(world, page)
    assert "Average skill" in await world.slash(world.cat, "stats")
