"""The live page, on a clock that the test can put forward."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.harness.chromium import open_browser
from tests.harness.visitor import PATIENCE_MS, visiting
from tests.harness.waiting import until
from tests.harness.world import Seen
from wordbot.demo.preview import LivePreview
from wordbot.demo.world import open_world

pytestmark = pytest.mark.asyncio(loop_scope="module")  # which the browser needs, to be shared


class Clock:
    def __init__(self, env):
        self._env = env
        self._ahead = timedelta()

    def now(self):
        return datetime.now(UTC) + self._ahead

    def skip(self, seconds):
        self._ahead += timedelta(seconds=seconds)

    async def reached(self):
        """Waits for the simulation to catch up with the time now."""
        now = self.now()
        await until(lambda: self._env.now() >= now)


@pytest.fixture(autouse=True)
def _secret_is_guava(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secrets.txt").write_text("guava")
    monkeypatch.setenv("WORDBOT_SECRETS", "secrets.txt")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as browser:
        yield browser


@asynccontextmanager
async def live_demo(browser):
    async with open_world() as world, LivePreview(world) as preview:
        clock = Clock(world.env)
        ticking = asyncio.create_task(preview.keep_time(clock.now))
        try:
            async with visiting(browser, preview.url) as visitor:
                yield visitor, clock
        finally:
            ticking.cancel()
            with suppress(asyncio.CancelledError):
                await ticking
    world.env.raise_errors()


@asynccontextmanager
async def falling_behind(visitor):
    """The page hears no news until the block ends."""
    caught_up = asyncio.Event()

    async def hold(route):
        await caught_up.wait()
        await route.continue_()

    await visitor.page.route("**/api/state", hold)
    async with visitor.page.expect_request("**/api/state"):
        pass
    yield
    caught_up.set()
    await visitor.ready()


async def test_it_is_today_and_only_ann_manages_the_server():
    before = datetime.now(UTC)
    async with open_world() as world:
        assert before <= world.env.now() <= datetime.now(UTC)
        guild = world.env.bot.guilds[0]
        for permission in ("manage_guild", "manage_messages"):
            granted = [
                world.env.backend.compute_permissions(guild.id, member.id, world.channel.id)
                for member in world.members
            ]
            bit = guild.default_role.permissions.VALID_FLAGS[permission]
            assert [bool(bits & bit) for bits in granted] == [True, False, False]


async def test_clocks_and_computers_run_without_disturbing_someone_typing(browser):
    async with live_demo(browser) as (visitor, clock):
        await visitor.slash("lingo start", bots=1)
        await visitor.view_as("Bob")
        await visitor.tap("Join")
        await visitor.view_as("Ann")
        await visitor.sees(re.compile("@Ann, your turn.*Time's up in"))

        await visitor.tap("Guess")
        await expect(visitor.modal_box).to_be_focused(timeout=PATIENCE_MS)
        await visitor.page.keyboard.type("gu", delay=300)
        clock.skip(120)
        await visitor.page.keyboard.type("la", delay=300)
        # Ann's clock runs out, and then the computer, in the next seat, guesses or wins.
        await visitor.sees(re.compile("@Bob, your turn|The word was"))
        await visitor.page.keyboard.type("g")
        await expect(visitor.modal_box).to_have_value("gulag")

        await visitor.submit()
        await visitor.sees("Only you can see this")


async def test_a_game_is_played_by_typing_and_a_typo_gets_a_reaction(browser):
    async with live_demo(browser) as (visitor, _):
        await visitor.sees("just type your guesses")
        await visitor.slash("lingo start")
        await visitor.say("crnae")
        typo = visitor.messages.filter(has_text="crnae")
        await expect(typo.locator("[class*=reaction]").first).to_be_visible(timeout=PATIENCE_MS)
        await visitor.say("gulag")
        await visitor.sees("G U - a -")
        await visitor.say("guava")
        await visitor.sees("The word was GUAVA")


async def test_the_channel_can_be_always_on(browser):
    async with live_demo(browser) as (visitor, _):
        await visitor.slash("wordbot-admin always-on", game="lingo")
        await visitor.view_as("Bob")
        await visitor.sees("Lingo")
        await visitor.say("gulag")
        await visitor.sees("G U - a -")


async def test_a_party_with_computers_runs_itself(browser):
    async with live_demo(browser) as (visitor, clock):
        await visitor.slash("party start", bots=2)
        await visitor.tap("Begin")
        await visitor.sees("round 1 of 8")
        clock.skip(20)
        await visitor.sees(re.compile("Chip.*1/6"))
        await visitor.tap("Guess")
        await visitor.modal_box.fill("guava")
        await visitor.submit()
        await visitor.sees("⏭️ Wheel · Letters turn over")


async def test_a_countdown_runs_and_a_half_typed_command_outlives_news(browser):
    async with live_demo(browser) as (visitor, clock):
        await visitor.slash("lingo start")
        await visitor.view_as("Bob")
        await visitor.tap("Join")
        await visitor.page.clock.set_system_time(clock.now() + timedelta(seconds=70))
        await visitor.sees(re.compile(r"Time's up in \d+ seconds"))

        await visitor.composer.fill("/lingo guess")
        await visitor.page.locator(".command-entry").first.click()
        await visitor.page.keyboard.type("gua", delay=100)
        clock.skip(120)
        await visitor.sees("@Bob, your turn")
        await visitor.page.keyboard.type("va\n", delay=100)
        await visitor.sees("The word was GUAVA")


async def test_a_tap_on_a_board_that_has_just_been_replaced_still_counts(browser):
    async with live_demo(browser) as (visitor, clock):
        await visitor.slash("wheel start")
        await visitor.view_as("Bob")
        await visitor.tap("Join")
        await visitor.view_as("Ann")
        await visitor.tap("Begin")
        await visitor.view_as("Bob")
        await visitor.sees("@Ann, your turn")
        async with falling_behind(visitor):
            clock.skip(120)
            await clock.reached()
            await visitor.sees("@Ann, your turn")
            await visitor.newest.get_by_role("button", name="A", exact=True).click()
        await visitor.sees("_ _ A _ A")


async def test_a_challenge_asks_by_dm_and_is_played_in_the_channel(browser):
    async with live_demo(browser) as (visitor, _):
        await visitor.slash("challenge")
        await visitor.sees("I've sent you a DM")
        await visitor.view_as("Ann's DMs")
        await visitor.sees("Send me your secret word")
        await visitor.say("guava")
        await visitor.sees("Watch me guess")
        await visitor.view_as("Bob")
        await visitor.sees("The word was GUAVA")


@pytest.mark.parametrize("place", ["Ann", "Ann's DMs"])
async def test_both_shows_can_be_played(browser, place):
    async with live_demo(browser) as (visitor, _):
        await visitor.view_as(place)
        await visitor.slash("wheel start", rules="show")
        await visitor.tap("Begin")
        await visitor.tap("Spin")
        await visitor.sees(re.compile("call a consonant for|@Ann spun (Bankrupt|Lose a Turn)"))
        await visitor.tap("Give up")
        await visitor.tap("Yes, give up")
        await expect(visitor.messages.filter(has_text="The puzzle was")).to_be_visible()

        await visitor.slash("lingo start", rules="show", bots=1)
        await visitor.tap("Begin")
        await visitor.fill("Guess", "guava")
        await visitor.sees("@Ann solved GUAVA")


NOTE_BROKEN_PICTURES = """() => {
    window.broken = [];
    new MutationObserver(() => {
        const bad = document.querySelectorAll(".media-unavailable, .gallery-image:not([src])");
        for (const element of bad) {
            if (getComputedStyle(element).visibility === "visible") broken.push(element.outerHTML);
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


async def test_a_challenges_picture_is_never_broken(browser, monkeypatch):
    async with live_demo(browser) as (visitor, _):
        await visitor.view_as("Cat's DMs")
        await visitor.page.evaluate(NOTE_BROKEN_PICTURES)
        await visitor.say("jazziest")
        picture = visitor.newest.locator(".gallery-image")
        await expect(picture).to_have_js_property("naturalWidth", 720, timeout=PATIENCE_MS)

        # The page asks for its state after the bot's edit, but before that has been published.
        edited = asyncio.Event()

        def hold_back(preview):
            if preview.has_news:
                edited.set()

        with monkeypatch.context() as patch:
            patch.setattr(LivePreview, "show_news", hold_back)
            await edited.wait()
            for _ in range(2):
                await visitor.page.wait_for_event("response", lambda r: "/api/state" in r.url)
            old = await picture.get_attribute("src", timeout=1000)
        await expect(picture).not_to_have_attribute("src", old, timeout=PATIENCE_MS)
        await expect(picture).to_have_js_property("naturalWidth", 720, timeout=PATIENCE_MS)
        assert await visitor.page.evaluate("broken") == []


async def test_it_opens_on_yesterdays_daily_and_todays_card_follows_play():
    async with open_world(with_yesterday=True) as world:
        await world.members[0].slash(world.channel, "daily")
        stored = world.env.backend.messages[world.channel.id].values()
        old, results, _welcome, new = (Seen(world.env, m) for m in stored if not m.is_ephemeral)
    assert "Cat **4/6**" in old and "👑 **2/6** Bob" in results and "Ann · playing" in new


async def test_the_delivery_check_passes(browser):
    async with live_demo(browser) as (visitor, _):
        await visitor.slash("wordbot-admin check")
        await visitor.tap("Try a slow answer")
        await visitor.fill("Try a form", "hello")
        await visitor.sees("Everything works here")


async def test_a_new_member_signs_up_for_a_night_and_skips_ahead_to_it(browser):
    async with live_demo(browser) as (visitor, _clock):
        await visitor.page.get_by_label("Skip ahead").select_option("To the next night")
        notice = visitor.page.get_by_text("No night is coming up")
        await expect(notice).to_be_visible(timeout=PATIENCE_MS)
        await visitor.ready()

        in_two_days = f"{datetime.now(UTC) + timedelta(days=2):%A}".lower()
        await visitor.composer.fill("/night schedule")
        await visitor.page.locator(".command-entry", has_text="/night schedule").first.click()
        await visitor.page.locator("input[data-option=day]").fill(in_two_days)
        await visitor.page.locator(".command-suggestion").get_by_text(in_two_days).click()
        await visitor.page.locator("input[data-option=time]").fill("8pm")
        await visitor.page.locator(".command-suggestion").get_by_text("20:00").click()
        await visitor.ready()
        await visitor.page.locator("#send-message").click()
        await visitor.sees("nobody yet")
        await visitor.ready()

        await visitor.page.get_by_role("button", name="Add member").click()
        await visitor.ready()
        await visitor.tap("Sign up")
        await visitor.sees("You're signed up")
        for news in (re.compile(r"Players: Dan.*It begins in (9|10) minutes"), "has begun! @Dan"):
            await visitor.page.get_by_label("Skip ahead").select_option("To the next night")
            await visitor.ready()
            await visitor.sees(news)
        await expect(notice).to_be_hidden(timeout=PATIENCE_MS)


async def test_each_member_can_be_given_a_language(browser):
    async with live_demo(browser) as (visitor, _clock):
        menu = visitor.page.get_by_role("combobox", name="Language")
        await menu.select_option(label="Deutsch")
        await visitor.ready()
        await visitor.slash("wordbot preferences")
        await visitor.sees("Hoher Kontrast")

        await visitor.view_as("Bob's DMs")
        await expect(menu).to_have_value("en-US", timeout=PATIENCE_MS)
        await menu.select_option(label="Español")
        await visitor.ready()
        await visitor.say("ayuda")
        await visitor.sees("una palabra")

        await visitor.view_as("Ann")
        await expect(menu).to_have_value("de", timeout=PATIENCE_MS)
