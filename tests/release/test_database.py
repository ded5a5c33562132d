"""A release's database loses nothing to an upgrade. The expected figures are the release's."""

import json
import re

import pytest

from tests.harness.dailies import reminders, results
from tests.harness.ratings import all_rated
from tests.release import sequels
from tests.release.frozen import only_with, read, restored
from tests.release.server import DM


@pytest.fixture
def expected(release):
    """The first release rounded the share of wins down, and so made 2 of 3 66%."""

    def rounded(match):
        return f"{match[1]}{int(100 * int(match[3]) / int(match[2]) + 0.5)}%"

    text = json.dumps(read(release, "sequels"), ensure_ascii=False)
    return json.loads(re.sub(r"((\d+) games? · (\d+) wins? \()\d+%", rounded, text))


def figures(screens):
    """Only each line's members, numbers and capitalised words, so that the wording may change."""
    return {
        name: [" ".join(re.findall(r"@\w+|\d[\d,]*|\b[A-Z]{3,}\b", line)) for line in lines]
        for name, lines in screens.items()
    }


def stumpers(lines):
    """A board's entries, without their ranks."""
    return {line.partition(" ")[2] for line in lines if re.search("[A-Z]", line)}


@pytest.mark.parametrize("restore", [restored], ids=["at start-up"])
async def test_an_upgrade_leaves_the_boards_and_the_figures_as_they_were(server, release, expected):
    posted = {message["id"] for message in server.frozen["messages"].values()}
    for channel in [*server.channels.values(), *server.dms.values()]:
        assert {message.id for message in server.world.messages(channel)} <= posted
    assert not any(server.state(name)["outcome"] for name in server.frozen["live"])
    assert figures(await sequels.read_figures(server, release)) == figures(expected["at first"])


@pytest.mark.parametrize("by_controls", [False, True], ids=["commands", "controls"])
async def test_every_live_game_plays_to_its_end_and_adds_to_the_figures(
    server, release, expected, by_controls
):
    assert await sequels.finish_everything(server, by_controls=by_controls) == expected["winners"]
    await server.world.wait(sequels.CARD_PAUSE)
    for channel in [*server.channels.keys() & server.frozen["live"], DM]:
        board = server.board(channel)
        assert {"Play again", sequels.IN_SPANISH["Play again"]} & board.buttons.keys(), channel

    shown, wanted = (
        figures(await sequels.read_figures(server, release)),
        figures(expected["once finished"]),
    )
    # How long the computer takes over a word is not the release's to say.
    board = server.state("wheel-challenge")["contest"]["board"]
    misses = len(set(board["guesses"]) - set("morning")) + len(board["wrong_solutions"])
    guesses = len(server.state("lingo-challenge")["contest"]["attempts"])
    added = {"wheel-stumpers": f"MORNING {misses} @ann", "lingo-stumpers": f"TIGER {guesses} @cat"}
    for name, before in figures(expected["at first"]).items():
        if entry := added.get(name.split()[0]):
            assert stumpers(shown.pop(name)) == {*stumpers(before), entry}
            del wanted[name]
    assert shown == wanted


async def test_the_export_has_what_the_release_exported(server, expected):
    assert await sequels.read_export(server, "ann") == expected["export"]


async def test_forget_me_erases_one_member_and_leaves_the_rest_right(server, release, expected):
    await sequels.forget_ann(server)
    mentioning = server.world.tables_mentioning
    assert mentioning(server.id_of("bob"))
    assert mentioning(server.id_of("ann")) == mentioning(server.dms["ann"].id) == []
    assert figures(await sequels.read_figures(server, release)) == figures(expected["without ann"])
    assert (await sequels.play_to_the_end(server, "lingo"))["outcome"] == {
        "ending": "won",
        "winners": [server.id_of("bob")],
        "stopped_by": None,
    }


async def test_the_servers_settings_and_packs_still_apply(server):
    await server.slash("dan", "spare", "lingo start", pack="words")
    state = server.state_in("spare")
    wanted = {"attempts": 9, "first_letter": True, "turn_seconds": 300}
    options = state["options"].pop("own") | state["options"]
    assert wanted.items() <= options.items() and sequels.answer_of(state) == "zorbl"
    await server.slash("dan", "finished", "wheel start", pack="phrases", rules="show", rounds=1)
    assert "zorblat" in sequels.answer_of(server.state_in("finished")).lower()
    refusal = await server.slash("dan", "no-games", "lingo start")
    assert refusal.private and server.newest_game("no-games") is None
    assert "America/New_York" in await server.slash("admin", "spare", "wordbot-admin settings")


async def test_preferences_and_todays_word_still_apply(server):
    assert not (await server.slash("ann", "spare", "stats")).pictures
    assert (await server.slash("cat", "spare", "stats")).pictures
    word = sequels.answer_of(server.state("daily"))
    board = await server.slash("dan", "spare", "daily")
    assert (
        "Share" in (await server.world.fill(server.members["dan"], "Guess", word, on=board)).buttons
    )
    assert "Share" in (await server.slash("ann", "spare", "daily")).buttons


async def test_a_waiting_challenge_still_takes_its_word_by_dm(server):
    await server.members["bob"].send_dm("lemon")
    state = server.state_in("spare")
    assert sequels.answer_of(state) == "lemon"
    assert {"kind": "lingo", "skill": "normal"}.items() <= state["options"].items()


async def test_clocks_run_on_and_the_days_results_are_posted(server):
    for name in ("lingo-challenge", "wheel-challenge"):
        await server.tap("ann" if "wheel" in name else "cat", name, "Stop")
    await server.world.wait(290)
    assert server.state("lingo")["seating"]["current"] == server.id_of("bob")
    await server.world.wait(10)
    assert server.state("lingo")["seating"]["current"] == server.id_of("ann")

    await server.world.wait_until("2026-02-05 04:59")  # a minute to midnight in New York
    assert results(server.world, server.channels["results"]) == []
    await server.world.wait(61)
    (post,) = results(server.world, server.channels["results"])
    assert "2/6" in post and all(server.is_named(m, post) for m in ("ann", "bob"))


@only_with("analysis")
async def test_skills_are_as_they_were_graded(server, expected):
    assert all(expected["skills"].values())
    assert await sequels.read_skills(server) == expected["skills"]


@only_with("analysis")
async def test_ratings_start_from_the_races_and_parties_that_were_played(server):
    """Eve tied with Fay in a race and a party, and with Gus in a race."""
    await all_rated(server.world)
    stats = await server.slash("fay", "spare", "stats", member=server.members["eve"])
    assert "Rating: **1,000**" in stats and "Provisional: 3 of 5" in stats
    assert "Ahead **0** · behind **0** · level **2**" in stats


@only_with("series")
async def test_a_series_keeps_its_score(server):
    for _game in range(2):
        state = await sequels.play_to_the_end(server, "series")
        await server.world.tap(server.members["ivy"], "Play again", on=server.board("series"))
    assert state["outcome"]["ending"] == "won"
    (score,) = [line for line in server.board("series").text.splitlines() if "Series" in line]
    assert re.findall(r"\b\d\b", score) == ["3", "2", "1"]  # games, and each one's wins


@only_with("settings abroad")
async def test_a_servers_language_and_packs_and_a_members_reminder_still_apply(server):
    world, words = server.world, {"niñez", "perro", "cañon", "playa", "queso"}
    await server.slash("luz", "plaza", "lingo start")
    state = server.state_in("plaza")
    assert state["options"]["language"] == "es" and sequels.answer_of(state) in words
    panel = await server.slash("admin2", "plaza", "wordbot-admin settings")
    assert server.pack_role.mention in panel and "Europe/Madrid" in panel
    await server.slash("luz", DM, "wheel start")
    assert server.state_in(DM, "luz")["options"]["language"] == "es"

    await world.wait_until("2026-02-05 13:59")  # a minute to nine in New York
    assert reminders(world, server.members["ann"]) == []
    await world.wait(61)
    assert len(reminders(world, server.members["ann"])) == 1
    assert "cosas" in await server.slash("luz", "plaza", "daily")


@only_with("crowded card")
async def test_a_daily_card_takes_the_next_share(server):
    word = sequels.answer_of(server.state("daily"))
    board = await server.slash("dan", "finished", "daily")
    board = await server.world.fill(server.members["dan"], "Guess", word, on=board)
    await server.world.tap(server.members["dan"], "Share", on=board)
    await server.world.wait(15)
    (card,) = [m for m in server.world.public(server.channels["finished"]) if "1/6" in m]
    assert card.id == server.frozen["messages"]["shared daily"]["id"] and "2/6" in card
