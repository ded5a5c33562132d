"""A form or button that waits on a starter keeps their options in storage."""

import json
from datetime import timedelta

from wordbot.features.games.pending import KEPT_FOR


async def open_form(world):
    options = {"picker": "me", "attempts": 9, "hard": True, "pace": "slow"}
    return await world.ann.slash(world.channel, "lingo start", **options)


async def test_a_forms_options_outlive_a_restart_and_a_refused_secret(world):
    refusal = await world.submit(world.ann, await open_form(world), "aplpe")
    await world.restart()
    await world.fill(world.ann, "Try again", "apple", on=refusal)
    options = world.game().options
    assert (options.attempts, options.hard, options.pace) == (9, True, "slow")


async def test_each_of_two_forms_keeps_its_own_options(world):
    first = await open_form(world)
    await world.ann.slash(world.channel, "lingo start", picker="me", attempts=2)
    await world.submit(world.ann, first, "apple")
    assert world.game().options.attempts == 9


async def test_after_a_week_the_options_are_dropped_and_the_button_says_so(world):
    refusal = await world.submit(world.ann, await open_form(world), "aplpe")
    await world.restart(down_for=(KEPT_FOR + timedelta(hours=2)).total_seconds())
    await world.wait(120)
    assert not world.sql("SELECT * FROM pending_starts")
    assert "That has expired" in await world.tap(world.ann, "Try again", on=refusal)


async def test_they_are_exported_without_the_secret_and_erased(world):
    await world.submit(world.ann, await open_form(world), "aplpe")
    text = (await world.slash(world.ann, "wordbot export-my-data")).file("wordbot-data.json")
    assert len(json.loads(text)["pending_starts"]) == 1 and b"aplpe" not in text
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", on=question)
    assert not world.tables_mentioning(world.ann.id)


async def test_a_form_that_opened_while_the_database_was_locked_works(world):
    async with world.storage.locked(world.env.bot.app.database):
        opened = await open_form(world)
    await world.submit(world.ann, opened, "apple")
    assert world.game().options.attempts == 9
