import json
import re
from unittest.mock import patch

import pytest

from wordbot.engine.scores.skill_trend import SkillTrend
from wordbot.features.stats.skills import GRADE_AFTER_SECONDS, Skills
from wordbot.render.skill_trend import skill_lines
from wordbot.runtime.workers import BACKGROUND, THINKER, Worker, WorkerDied


async def play(world, *words):
    await world.slash(world.ann, "lingo start")
    for word in (*words, "guava"):
        await world.slash(world.ann, "lingo guess", word=word)


def stored(world):
    return [skill for (skill,) in world.sql("SELECT skill FROM skills ORDER BY game_id")]


async def test_stats_show_the_skill_that_analysis_gives_and_its_trend(world):
    with patch.object(Worker, "call", side_effect=AssertionError("a game waited")):
        for words in (
            ["mummy", "mamma"],
            ["mummy", "mamma"],
            ["slate", "churn"],
            ["slate", "churn"],
        ):
            await play(world, *words)
    assert stored(world) == [None] * 4
    analysis = await world.tap(world.ann, "Analyse")
    stats = await world.slash(world.bob, "stats", member=world.ann)
    poor, _, good, _ = stored(world)
    assert f"skill **{good}**" in analysis
    assert f"Average skill: **{round((poor + good) / 2)}** in the last 4 games" in stats
    assert f"Up {good - poor} over the last 2 games" in stats and "Rating" not in stats
    assert stats.pictures == ["distribution.png"] and not stats.private


async def test_a_game_is_graded_unasked_after_a_restart_or_a_failure(world):
    await play(world, "slate")
    await world.restart()
    with patch.object(Worker, "call", side_effect=WorkerDied):
        assert "Grading the skill of 1 game" in await world.slash(world.ann, "stats")
        await world.wait(GRADE_AFTER_SECONDS + 1)
    assert stored(world) == [None]
    await world.wait(GRADE_AFTER_SECONDS + 1)
    assert stored(world)[0] > 0


def given_up(caplog):
    return [record for record in caplog.records if "Gave up grading" in record.getMessage()]


@pytest.mark.logs_errors
@pytest.mark.parametrize(("error", "tries"), [(ValueError, 1), (WorkerDied, 4)])
async def test_a_grading_that_keeps_failing_is_given_up_and_logged(world, caplog, error, tries):
    await play(world, "slate")
    with patch.object(Worker, "call", side_effect=error) as call:
        for _ in range(8):
            await world.wait(GRADE_AFTER_SECONDS + 1)
    assert (call.call_count, len(given_up(caplog))) == (tries, 1)
    stats = await world.slash(world.ann, "stats")
    assert "Lingo" in stats and "skill" not in stats


@pytest.mark.logs_errors
async def test_stats_outlast_a_grading_that_fails(world, caplog):
    await play(world, "slate")
    await world.slash(world.ann, "stats")
    await play(world, "mummy")
    with patch.object(Worker, "call", side_effect=ValueError):
        stats = await world.slash(world.ann, "stats")
    assert re.search(r"Average skill: \*\*\d+\*\* in 1 game", stats.text) and "Rating" not in stats
    assert len(given_up(caplog)) == 1


async def test_asking_again_and_again_does_not_use_up_a_gradings_tries(world):
    await play(world, "slate")
    with patch.object(Worker, "call", side_effect=WorkerDied):
        for _ in range(6):
            await world.slash(world.ann, "stats")
    assert "Average skill" in await world.slash(world.ann, "stats")


async def test_a_game_that_its_batch_passed_over_is_graded_in_the_next(world):
    await play(world, "slate")
    with patch.object(Skills, "grade") as grade:
        await world.wait(GRADE_AFTER_SECONDS + 5)
    assert grade.called and stored(world) == [None]
    await world.wait(GRADE_AFTER_SECONDS + 5)
    assert stored(world)[0] > 0


@pytest.mark.parametrize("has_thought", [True, False])
async def test_unasked_grading_keeps_to_one_worker_process(world, has_thought):
    THINKER.stop()
    BACKGROUND.stop()
    if has_thought:
        await world.dm(world.bob, "guava")
        await world.wait(60)
    await play(world, "slate")
    await world.wait(GRADE_AFTER_SECONDS + 1)
    assert stored(world)[0] > 0
    assert (THINKER.is_running, BACKGROUND.is_running) == (has_thought, not has_thought)


async def test_export_and_erasure_cover_it(world):
    await play(world, "slate")
    await world.slash(world.ann, "stats")
    await play(world)
    export = await world.slash(world.ann, "wordbot export-my-data")
    rows = json.loads(export.file(export.pictures[0]))["skills"]
    assert [row["skill"] for row in rows] == stored(world) and len(rows) == 2
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, next(iter(question.buttons)), on=question)
    await world.wait(GRADE_AFTER_SECONDS + 1)
    assert stored(world) == []


@pytest.mark.parametrize(
    ("skills", "trend"),
    [
        ((90, 80, 70), None),
        ((90, 90, 70, 80), "📉 Down 15 over the last 2 games"),
        ((0,) * 5 + (70,) * 10 + (71,) * 10, "Steady over the last 10 games"),
    ],
)
def test_a_trend_needs_four_games_and_looks_back_twenty(skills, trend):
    lines = [line for line in skill_lines(SkillTrend(skills)) if re.search("over the last", line)]
    assert lines == ([trend] if trend else [])
