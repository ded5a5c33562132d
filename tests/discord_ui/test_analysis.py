import re

from tests.harness.moves import ByCommand
from tests.harness.tables import near_miss


async def test_a_lingo_analysis_rates_each_move_and_ends_with_the_computers_game(world):
    await world.seat_everyone("lingo")
    for word in ("spray", "gulag", "guava"):
        await world.slash(world.current, "lingo guess", word=word)
    await world.restart()
    analysis = await world.tap(world.bob, "Analyse")
    moves = re.findall(r"\*\*(\w+)\*\* (\w+) · (?:([\d,]+) →|still) ([\d,]+)", analysis.text)
    words, players, before, after = zip(*moves, strict=True)
    assert (words, players) == (("SPRAY", "GULAG", "GUAVA"), ("ann", "bob", "cat"))
    assert [start or end for start, end in zip(before, after, strict=True)][1:] == [*after[:-1]]
    assert len(re.findall(r"best.* · skill \d+ · luck \d+", analysis.text)) == 3
    assert re.search(r"The computer would have played .*GUAVA", analysis.text)
    assert (analysis.private, analysis.pictures, analysis.pings) == (True, ["analysis.png"], [])


async def test_a_wheel_analysis_covers_letters_and_solutions_but_not_hints(world):
    play = ByCommand(world, "wheel")
    await play.start(world.ann)
    await play.do(world.ann, "begin")
    await play.guess(world.ann, "z")
    await world.tap(world.ann, "Hint")
    wrong = near_miss(world.game().contest.board)
    await play.solve(world.ann, wrong)
    await play.solve(world.ann, "guava")
    analysis = await world.tap(world.ann, "Analyse")
    assert re.findall(r"\d\. \*\*(\w+)", analysis.text) == ["Z", wrong.upper(), "GUAVA"]


async def test_a_game_without_a_move_has_nothing_to_analyse(world):
    await world.slash(world.ann, "lingo start")
    assert "Analyse" not in (await world.slash(world.ann, "lingo stop")).buttons
