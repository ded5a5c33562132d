import discord
import pytest

from wordbot.engine.refusals import Malformed
from wordbot.features.settings.time_zones import find_zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/london", "Europe/London"),
        (" New York ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("EST", "America/New_York"),
        ("UTC+0", "Etc/GMT-0"),
        ("+1000", "Etc/GMT-10"),
        ("UTC+10", "Etc/GMT-10"),
        ("UTC+2", "Etc/GMT-2"),
        ("GMT -05:00", "Etc/GMT+5"),
        ("UTC+5:30", "UTC+05:30"),
        ("-0330", "UTC-03:30"),
        ("India", "Asia/Kolkata"),
        ("Delhi, India", "Asia/Kolkata"),
        ("Madrid, Spain", "Europe/Madrid"),
        ("Germany", "Europe/Berlin"),
        ("south korea", "Asia/Seoul"),
        ("UK", "Europe/London"),
        ("Portugal", "Portugal"),
        ("Deutschland", "Europe/Berlin"),
        ("Österreich", "Europe/Vienna"),
        ("Nederland", "Europe/Amsterdam"),
        ("pays bas", "Europe/Amsterdam"),
        ("Côte d'Ivoire", "Africa/Abidjan"),
        ("Wien", "Europe/Vienna"),
        ("Londres", "Europe/London"),
        ("Ciudad de México", "America/Mexico_City"),
        ("Madrid, España", "Europe/Madrid"),
        ("Lisboa, Portugal", "Europe/Lisbon"),
        ('"Asia/Tokyo"', "Asia/Tokyo"),
        ("« Belgique ».", "Europe/Brussels"),
    ],
)
def test_time_zones_are_found_as_people_type_them(typed, zone):
    assert find_zone(typed) == zone


@pytest.mark.parametrize(
    "typed", ["Londn", "Delhi", "Preston", "Paris, Texas", "../../etc/passwd", "UTC+99", " "]
)
def test_an_unknown_time_zone_gets_advice_and_no_guess(typed):
    with pytest.raises(Malformed, match="Try your country, or an offset such as `UTC"):
        find_zone(typed)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Spain", "Madrid"),
        ("España", "Madrid"),
        ("Brasil", "Sao_Paulo"),
        ("London, Canada", "Toronto"),
        ("Australia", "Sydney"),
        ("USA", "York"),
    ],
)
def test_a_country_with_several_times_offers_zones_that_can_be_typed(typed, offered):
    with pytest.raises(Malformed, match=f"several time zones.*{offered}") as refusal:
        find_zone(typed)
    for zone in str(refusal.value).split("`")[1::2]:
        assert find_zone(zone) == zone


@pytest.mark.parametrize(
    ("typed", "time"), [("UTC+2", "02:00"), ("UTC+5:30", "05:30"), ("UTC-3:30", "20:30")]
)
async def test_an_offset_shows_as_it_was_typed(world, typed, time):
    assert f"`{typed}`, where it is {time}" in await world.set_time_zone(typed)
    assert f"Monday, {typed} time" in await world.slash(world.ann, "leaderboard", period="week")


async def test_the_panel_shows_what_was_chosen_even_after_a_restart(world):
    assert "`Asia/Tokyo`, where it is 09:00" in await world.set_time_zone("tokyo")
    assert "don't know that time zone" in await world.set_time_zone("Narnia")
    panel = await world.configure("daily-channel", world.channel)
    await world.restart()
    panel = await world.choose(world.admin, "300", on=panel)
    assert panel.private and "Asia/Tokyo" in panel and f"go to {world.channel.mention}" in panel
    assert "No daily channel" in await world.configure("daily-channel")


async def test_turn_length_sets_the_clock(world):
    await world.configure("turn-length", "30")
    await world.seat_everyone("lingo")
    await world.wait(31)
    assert world.current is world.bob


async def test_defaults_fill_in_what_a_command_leaves_out(make_world):
    world = await make_world()
    panel = await world.slash(world.admin, "wordbot-admin settings")
    panel = await world.tap(world.admin, "Lingo defaults", on=panel)
    for name, value in [("length", "7"), ("attempts", "6"), ("hard", "1")]:
        await world.admin.select(panel.message, [value], custom_id=f"wb:default:lingo:{name}")
    assert "7 letters · guess 1 of 6 · hard mode" in await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo stop")
    board = await world.slash(world.ann, "lingo start", length=4, attempts=0, hard=False)
    assert "**Lingo** · 4 letters\n" in board
    await world.slash(world.ann, "lingo stop")
    await world.admin.select(panel.message, ["5"], custom_id="wb:default:lingo:length")
    assert "5 letters · guess 1 of 6" in await world.slash(world.ann, "lingo start")


async def test_games_start_only_in_the_allowed_channels_and_their_threads(world):
    chat = world.guild.create_text_channel("chat")
    await world.configure("game-channels", world.channel)
    for command in ("lingo start", "wheel start", "challenge"):
        refusal = await world.slash(world.ann, command, chat)
        assert refusal.private and f"Play in {world.channel.mention}" in refusal
    world.env.backend.create_thread(world.channel.id, "side", world.ann.id)
    assert not (await world.slash(world.ann, "lingo start", world.channel.threads[0])).private
    await world.configure("game-channels")
    assert not (await world.slash(world.ann, "lingo start", chat)).private


async def test_a_daily_channel_that_the_bot_cannot_post_in_is_refused(world):
    silent = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = world.guild.create_text_channel("news", overwrites=silent)
    await world.env.settle()
    assert "**Send Messages**" in await world.configure("daily-channel", news)


async def test_manage_server_is_checked_on_every_call(world):
    panel = await world.slash(world.admin, "wordbot-admin settings")
    opened = await world.admin.click(panel.message, label="Change time zone")
    world.env.backend.get_member(world.guild.id, world.admin.id).role_ids.clear()
    command = world.env.backend.find_command("wordbot-admin", None)
    world.guild.set_command_permissions(int(command["id"]), {world.admin: True})
    answers = [
        await world.submit(world.admin, opened, "Tokyo"),
        await world.choose(world.admin, "30", on=panel),
        await world.tap(world.admin, "Wheel defaults", on=panel),
        await world.slash(world.admin, "wordbot-admin settings"),
        await world.slash(world.admin, "wordbot-admin pack list"),
        await world.slash(world.admin, "wordbot-admin pack remove", name="x"),
        await world.slash(world.admin, "wordbot-admin pack add", name="x", file=("a.txt", b"cat")),
    ]
    assert all("**Manage Server**" in answer for answer in answers)
    assert world.sql("SELECT settings FROM servers") == [("{}",)]


async def test_deleting_the_only_game_channel_frees_the_rest(world):
    arcade = world.guild.create_text_channel("arcade")
    await world.configure("game-channels", arcade)
    world.env.backend.delete_channel(arcade.id)
    assert not (await world.slash(world.ann, "lingo start")).private
    assert "in every channel" in await world.slash(world.admin, "wordbot-admin settings")


@pytest.mark.parametrize(
    ("game", "own_options", "lengths"),
    [
        ("Lingo", ["turns", "attempts", "hard", "first_letter"], ["3", "5", "7"]),
        ("Wheel", ["misses", "rounds"], ["0", "3", "7"]),
    ],
)
async def test_defaults_offer_only_lengths_that_can_be_dealt(
    make_world, game, own_options, lengths
):
    world = await make_world(secrets="cat\nmorning")
    panel = await world.slash(world.admin, "wordbot-admin settings")
    panel = await world.tap(world.admin, f"{game} defaults", on=panel)
    menus = {
        part["custom_id"].split(":")[-1]: [option["value"] for option in part["options"]]
        for part in panel.components
        if "options" in part
    }
    assert list(menus) == ["rules", "length", *own_options, "pace", "bots", "skill"]
    assert menus["length"] == lengths
    for length in lengths:
        menu = f"wb:default:{game.lower()}:length"
        await world.admin.select(panel.message, [length], custom_id=menu)
        assert not (await world.slash(world.ann, f"{game.lower()} start")).private
        await world.slash(world.ann, f"{game.lower()} stop")
