"""The stand-in's interactions, and the messages that their tokens reach."""

import asyncio

import pytest
from discord import HTTPException, InteractionResponse, NotFound, SelectOption, ui

from tests.harness.payloads import ANN, BOB, Channel, guild_on, text_of

GAMES = Channel(10, guild_on(0))


def board(text):
    view = ui.LayoutView().add_item(ui.TextDisplay(text))
    view.add_item(ui.ActionRow(ui.Button(label="Guess", custom_id="guess")))
    view.stop()
    return view


def texts(messages):
    return list(map(text_of, messages))


@pytest.fixture
async def command(discord, client):
    return await client.receive(discord.slash(GAMES, ANN, "play"))


async def test_an_interaction_is_acknowledged_once(discord, command):
    sent, interaction = command
    await interaction.response.send_message("first")
    assert sent.at < sent.acknowledged_at == (await sent.answered()).at
    unaware = InteractionResponse(interaction)  # as when the first answer was lost on its way back
    with pytest.raises(HTTPException, match="40060"):
        await unaware.send_message("second")
    assert texts(discord.history(GAMES)) == ["first"]


async def test_the_deadline_counts_the_way_to_discord(discord, command):
    sent, interaction = command
    discord.conditions.acknowledge_seconds, discord.conditions.delay = 0.05, 0.12
    with pytest.raises(NotFound, match="10062"):
        await interaction.response.send_message("late")
    assert (sent.late, sent.acknowledged_at, discord.history(GAMES)) == (True, None, [])
    with pytest.raises(NotFound, match="10015"):
        await interaction.followup.send("late")


async def test_a_public_answer_outlives_its_token(discord, client, command):
    _, interaction = command
    response = await interaction.response.send_message("first")
    discord.conditions.token_seconds = 0
    with pytest.raises(HTTPException, match="50027"):
        await interaction.edit_original_response(content="by token")
    message = client.get_partial_messageable(GAMES.id).get_partial_message(response.message_id)
    await message.edit(content="by channel")
    assert texts(discord.history(GAMES)) == ["by channel"]


async def test_follow_ups_are_messages_that_only_their_own_token_reaches(discord, client, command):
    _, interaction = command
    await interaction.response.send_message("first")
    public = await interaction.followup.send("public")
    private = await interaction.followup.send("private", ephemeral=True)
    await private.edit(content="edited")
    assert texts(discord.history(GAMES, ANN)) == ["first", "public", "edited"]
    assert texts(discord.history(GAMES, BOB)) == ["first", "public"]

    with pytest.raises(NotFound, match="10008"):
        await client.get_partial_messageable(GAMES.id).get_partial_message(private.id).delete()
    _, other = await client.receive(discord.slash(GAMES, BOB, "play"))
    await other.response.defer(ephemeral=True)
    with pytest.raises(NotFound, match="10008"):
        await other.followup.delete_message(public.id)
    await public.delete()
    assert texts(discord.history(GAMES, ANN)) == ["first", "edited"]


async def test_deferring_fixes_who_sees_the_first_follow_up(discord, command):
    sent, interaction = command
    await interaction.response.defer(ephemeral=True)
    assert sent.acknowledged_at and not sent.answer
    await interaction.followup.send("meant for all")
    await interaction.followup.send("second")
    assert texts(discord.ephemeral(GAMES, ANN)) == ["meant for all"] == [sent.answer.text]
    assert sent.answer.private
    assert texts(discord.history(GAMES)) == ["second"]


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize(
    ("respond", "shown"),
    [
        (lambda response: response.edit_message(view=board("updated")), ["edited"]),
        (lambda response: response.defer(), ["edited"]),
        (lambda response: response.defer(thinking=True), ["board", "edited"]),
        (lambda response: response.send_message("new"), ["board", "edited"]),
    ],
)
async def test_what_original_means_after_a_click(discord, client, command, private, respond, shown):
    await command[1].response.send_message(view=board("board"), ephemeral=private)
    _, click = await client.receive(discord.click(GAMES, ANN, "Guess"))
    await respond(click.response)
    await click.edit_original_response(content=None, view=board("edited"))
    assert texts(discord.history(GAMES, ANN)) == shown
    await click.delete_original_response()
    assert texts(discord.history(GAMES, ANN)) == shown[:-1]


async def test_a_click_on_a_chosen_message_that_is_then_deleted(discord, client, command):
    await command[1].response.send_message(view=board("old"))
    old = discord.newest(GAMES)
    await command[1].followup.send(view=board("new"))
    _, click = await client.receive(discord.click(GAMES, BOB, "guess", message=old))
    assert click.message.id == int(old["id"])
    await discord.delete(GAMES, old)
    with pytest.raises(NotFound, match="10008"):
        await click.response.edit_message(view=board("updated"))


async def test_a_modal_is_filled_in_and_updates_the_message_that_opened_it(
    discord, client, command
):
    await command[1].response.send_message(view=board("board"))
    opened, click = await client.receive(discord.click(GAMES, ANN, "Guess"))
    word, level = ui.TextInput(), ui.Select(options=[SelectOption(label="hard")])
    form = ui.Modal(title="Guess").add_item(ui.TextDisplay("Five letters"))
    form.add_item(ui.Label(text="Word", component=word))
    form.add_item(ui.Label(text="Level", component=level))
    await click.response.send_modal(form)

    _, submission = await client.receive(discord.submit(opened, "crane", ["hard"]))
    await asyncio.wait_for(form.wait(), 10)
    assert (word.value, level.values) == ("crane", ["hard"])
    with pytest.raises(HTTPException, match="50035"):
        await submission.response.send_modal(form)
    await submission.response.edit_message(view=board("guessed"))
    assert texts(discord.history(GAMES)) == ["guessed"]


async def test_a_board_cannot_be_given_content(command):
    _, interaction = command
    await interaction.response.send_message(view=board("board"))
    with pytest.raises(HTTPException, match="50035"):
        await interaction.edit_original_response(content="ping")


async def test_an_interaction_names_the_last_message_though_the_library_hides_it(
    discord, client, command
):
    posted = await command[1].response.send_message("board")
    said = await discord.chat(GAMES, BOB)
    await command[1].followup.send("unseen", ephemeral=True)
    sent, interaction = await client.receive(discord.slash(GAMES, ANN, "play"))
    assert posted.message_id < int(said["id"]) < sent.id
    assert sent.payload["channel"]["last_message_id"] == said["id"]
    # discord.py prefers its cached channel, which only the message intent keeps up to date.
    assert interaction.channel.last_message_id is None
