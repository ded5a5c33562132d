"""Saves every screen at phone width, by playing the real bot on SimCord.

    python -m scripts.screenshots FOLDER [SCENE ...] [--locale CODE]

Needs `chromium` on PATH. The scene `readme` also rebuilds docs/images/screenshot.png.
To add a scene, write a function under `@scene()` that plays, and calls `shoot`.
"""

import argparse
import asyncio
import shutil
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.async_api import Page, async_playwright

from tests.harness.dailies import MISSES, add_crowd, remind
from tests.harness.locales import all_in
from tests.harness.racing import BREAK, CARD_PAUSE, race_of
from tests.harness.tables import near_miss
from tests.harness.user_installs import user_installs
from tests.harness.world import Seen, World, open_world
from wordbot.engine.game import INTERLUDE
from wordbot.i18n.catalogues import translated_locales

README_PICTURE = Path(__file__).parents[1] / "docs/images/screenshot.png"
LONGEST_PUZZLE = "If You Can't Stand the Heat, Get Out of the Kitchen"
PHONE_WIDTH = 390
_READY = """async () => {
    while (!window.simcordPreview?.ready) await new Promise(resume => setTimeout(resume, 20));
}"""


@dataclass
class Camera:
    page: Page
    world: World
    folder: Path

    async def __call__(self, name: str, subject: Any = None, viewer: Any = None) -> Path:
        """Save a message or an opened modal (by default the board) as `viewer` (Ann) sees it."""
        world, page = self.world, self.page
        subject, viewer = subject or world.board(), viewer or world.ann
        is_message = isinstance(subject, Seen)
        channel = world.channel
        if is_message and subject.stored.channel_id != channel.id:
            channel, viewer = viewer.user.dm_channel, viewer.user
        await page.set_viewport_size({"width": PHONE_WIDTH, "height": 1600 if is_message else 844})
        path = self.folder / f"{name}.png"
        async with world.env.preview(channel, viewers=[viewer]) as preview:
            await preview.show(subject.message if is_message else subject)
            await page.goto(preview.url)
            await asyncio.wait_for(page.evaluate(_READY), 60)
            await page.locator("#messages-sidebar").evaluate("bar => bar.style.boxShadow = 'none'")
            crop = "#focused-content" if is_message else ".modal-dialog"
            await page.locator(crop).screenshot(path=path)
            await page.goto("about:blank")
        print(path, flush=True)
        return path


Scene = Callable[[World, Camera], Awaitable[None]]
SCENES: dict[str, tuple[Scene, str | None]] = {}


def scene(secrets: str | None = "guava") -> Callable[[Scene], Scene]:
    """Each scene gets a world of its own, whose bot picks from `secrets`."""

    def register(play: Scene) -> Scene:
        SCENES[play.__name__] = (play, secrets)
        return play

    return register


async def guess(world: World, words: str) -> None:
    for word in words.split():
        await world.slash(world.current, "lingo guess", word=word)


async def call(world: World, letters: str) -> None:
    for letter in letters:
        await world.slash(world.current, "wheel guess", letter=letter)


async def spin_for_cash(world: World) -> None:
    while world.game().contest.can_spin:
        await world.tap(world.current, "Spin")


async def solve(world: World) -> None:
    await world.fill(world.current, "Solve", world.game().contest.answer.text)


@scene()
async def lingo(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "lingo start")
    await shoot("lingo-new")
    await world.tap(world.bob, "Join")
    await guess(world, "stare gulag")
    await shoot("lingo-mid-game")
    await shoot("lingo-modal", await world.ann.click(world.board().message, label="Guess"))
    await guess(world, "guava")
    await shoot("lingo-won")
    analysis = await world.tap(world.ann, "Analyse")
    await shoot("lingo-analysis", analysis)
    await world.tap(world.ann, "Step through", on=analysis)
    await shoot("lingo-analysis-step", world.messages()[-1])


@scene()
async def long_lingo(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "lingo start", attempts=21)
    await guess(world, "stare cloud pinky gulag vague above quart brave human laugh")
    await guess(world, "sugar again guard gauze lunar aroma pupil naval gumbo guilt")
    await shoot("lingo-20-guesses")
    await guess(world, "guise")
    await shoot("lingo-lost")


@scene("lighthouse")
async def wheel(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "wheel start")
    await world.tap(world.bob, "Join")
    await shoot("wheel-lobby")
    await world.tap(world.ann, "Begin")
    await call(world, "eatrhn")
    await shoot("wheel-mid-game")
    await solve(world)
    await shoot("wheel-end")
    await shoot("wheel-analysis", await world.tap(world.ann, "Analyse"))


@scene(None)
async def challenge(world: World, shoot: Camera) -> None:
    await shoot("challenge-invitation", await world.slash(world.ann, "challenge"))
    await shoot("challenge-dm", world.board(world.ann.user.dm_channel))
    await shoot("challenge-unknown-word", await world.dm(world.ann, "jukebx"))
    await world.dm(world.ann, "jukebox")
    await world.wait(7)
    await shoot("challenge-mid-game")
    await world.wait(60)
    await shoot("challenge-end")
    await world.dm(world.ann, "jazz")
    await world.wait(60)
    await shoot("challenge-won-by-dm", world.board(world.ann.user.dm_channel))
    await shoot("challenge-replays", await world.slash(world.ann, "challenge"))


@scene("childcare")
async def meanings(world: World, shoot: Camera) -> None:
    await world.seat_everyone("wheel")
    await shoot("hint-form", await world.ann.click(world.board().message, label="Hint"))
    await world.hint(world.ann, "meaning")
    await shoot("hint-meaning")
    await world.fill(world.bob, "Solve", "childcare")
    await shoot("meaning-at-the-end")


@scene()
async def wheel_show(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "wheel start", rules="show", rounds=2)
    await world.tap(world.bob, "Join")
    await shoot("wheel-show-lobby")
    await world.tap(world.ann, "Begin")
    await spin_for_cash(world)
    await shoot("wheel-show-spin")
    await call(world, min(world.game().contest.board.hidden - set("aeiou")))
    await shoot("wheel-show-call")
    await solve(world)
    await shoot("wheel-show-round-won")
    for _ in range(2):
        await world.fill(world.current, "Solve", near_miss(world.game().contest.board))
    while not world.game().contest.in_bonus:
        await solve(world)
    await world.wait(INTERLUDE.total_seconds())
    await shoot("wheel-show-bonus")
    await call(world, "cdma")
    await solve(world)
    await shoot("wheel-show-end")


@scene()
async def longest_puzzle(world: World, shoot: Camera) -> None:
    opened = await world.cat.slash(world.channel, "wheel start", rules="show", picker="me")
    await world.submit(world.cat, opened, LONGEST_PUZZLE, "Common Saying")
    await world.tap(world.ann, "Join")
    await world.tap(world.cat, "Begin")
    for letter in "th":
        await spin_for_cash(world)
        await call(world, letter)
    await shoot("wheel-show-longest-puzzle")


@scene("guava grape lemon mango melon peach")
async def lingo_show(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "lingo start", rules="show")
    await world.slash(world.bob, "lingo join")
    await shoot("lingo-show-lobby")
    await world.tap(world.ann, "Begin")
    await guess(world, "stare cloud pinky gulag vague")
    await shoot("lingo-show-steal")
    await guess(world, world.game().contest.answer.text)
    await shoot("lingo-show-word-won")
    while not world.game().outcome:
        await guess(world, world.game().contest.answer.text)
    await shoot("lingo-show-end")


GUESTS = """Dev Elif Femi Gus Hana Ivo Jo Kai Lena Mo Nia Oli Pia Quinn Raj Sam Tess Uma Vic Wren
    Xan Yara Zed Abe Bea Cy Di"""
OPENERS = ("stare", "cloud", "laugh", "pinky", "vague", "guard", "gulag", "suave")


async def gather(world: World, guests: int, command: str, **options: Any) -> list[Any]:
    crowd = [world.ann, world.bob, world.cat, *map(world.member, GUESTS.split()[:guests])]
    await world.slash(world.ann, command, **options)
    for member in crowd[1:]:
        await world.tap(member, "Join")
    await world.wait(CARD_PAUSE)
    return crowd


async def race_part_way(world: World, crowd: list[Any]) -> Seen:
    """Gives the first member's own board."""
    for place, member in reversed(list(enumerate(crowd))):
        words = [OPENERS[(place + step) % 8] for step in range((place + 4) % 5)]
        for word in words + ["guava"] * (place % 4 == 2):
            own = await world.slash(member, "lingo guess", word=word)
            await world.wait(0.4)
    await world.wait(CARD_PAUSE)
    return own


async def finish_round(world: World, crowd: list[Any]) -> None:
    game = world.game()
    command, option = ("lingo guess", "word")
    if race_of(game).type == "wheel_race":
        command, option = ("wheel solve", "answer")
    for member in crowd:
        await world.slash(member, command, **{option: game.contest.answer.text})
        await world.wait(40 / len(crowd))
    while world.game().is_racing:
        await world.wait(1)
    await world.wait(CARD_PAUSE)


@scene()
async def lingo_race(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 2, "lingo start", rules="race", bots=1)
    await shoot("lingo-race-lobby")
    await world.tap(world.ann, "Begin")
    await shoot("lingo-race-own", await race_part_way(world, crowd))
    await shoot("lingo-race-card")
    await shoot("lingo-race-typo", await world.fill(world.bob, "Guess", "guavx"), world.bob)
    await finish_round(world, crowd[:-1])
    await shoot("lingo-race-end")
    await shoot("lingo-race-result", await world.tap(world.ann, "Standings"))


@scene()
async def wheel_race(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 1, "wheel start", rules="race")
    await world.tap(world.ann, "Begin")
    await world.wait(35)
    await solve_race(world, world.bob)
    await shoot("wheel-race-card")
    await shoot("wheel-race-modal", await world.ann.click(world.board().message, label="Solve"))
    wrong = near_miss(world.game().contest.board)
    await shoot("wheel-race-wrong", await world.fill(world.ann, "Solve", wrong))
    await finish_round(world, crowd[::-1])
    await shoot("wheel-race-end")


async def solve_race(world: World, member: Any) -> Seen:
    own = await world.fill(member, "Solve", world.game().contest.answer.text)
    await world.wait(CARD_PAUSE)
    return own


@scene()
async def party(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 27, "party start", rounds=3)
    await shoot("party-lobby")
    await world.tap(world.ann, "Begin")
    await race_part_way(world, crowd)
    await shoot("party-lingo")
    await shoot("party-standings", await world.tap(world.ann, "Standings"))
    await finish_round(world, crowd)
    await shoot(
        "party-own-result",
        next(m for m in world.messages()[::-1] if m.private and m.stored.visible_to(world.ann.id)),
    )
    await world.wait(BREAK + 25)
    await solve_race(world, crowd[-1])
    await shoot("party-wheel")
    await finish_round(world, crowd[::-1])
    await shoot("party-break")
    await world.wait(BREAK)
    await finish_round(world, crowd[5:])
    await shoot("party-podium")


@scene()
async def play_again(world: World, shoot: Camera) -> None:
    await world.seat_everyone("lingo")
    for name in ("dan", "eve", "finn", "gus", "hana"):
        member = world.member(name)
        world.members[member.id] = member
        await world.tap(member, "Join")
    for words in ("stare guava", "guava"):
        await guess(world, words)
        await world.tap(world.ann, "Play again")
    await world.wait(120)
    await guess(world, "stare gulag")
    await shoot("play-again-big-table")
    await guess(world, "guava")
    await shoot("play-again-series")


@scene()
async def wheel_phrase(world: World, shoot: Camera) -> None:
    file = ("sayings.txt", LONGEST_PUZZLE.replace(",", "").encode())
    await world.slash(
        world.admin, "wordbot-admin pack add", name="Sayings", file=file, format="list"
    )
    await world.seat_everyone("wheel", pack="Sayings")
    await call(world, "thzq")
    await shoot("wheel-phrase")


@scene()
async def help_pages(world: World, shoot: Camera) -> None:
    overview = await world.slash(world.ann, "wordbot help")
    await shoot("help", overview)
    await shoot("help-topic", await world.choose(world.ann, "wheel-show", on=overview))


@scene()
async def refusals(world: World, shoot: Camera) -> None:
    await world.seat_everyone("lingo")
    await shoot("refusal-word", await world.slash(world.ann, "lingo guess", word="guavx"))
    await shoot("refusal-length", await world.slash(world.ann, "lingo guess", word="fig"))
    await shoot("refusal-turn", await world.tap(world.bob, "Guess"), world.bob)
    await shoot("busy-channel", await world.slash(world.ann, "wheel start"))


@scene()
async def daily(world: World, shoot: Camera) -> None:
    await world.configure("daily-channel", world.channel)
    for member, words in ((world.bob, "gulag guava"), (world.ann, "stare gulag guava")):
        board = await world.slash(member, "daily")
        for word in words.split():
            board = await world.fill(member, "Guess", word, on=board)
    await shoot("daily-won", board)
    await shoot("daily-shared", await world.tap(world.ann, "Share", on=board))
    await world.fill(world.cat, "Guess", "lucky", on=await world.slash(world.cat, "daily"))
    await world.wait(60)
    await shoot("daily-card")
    await add_crowd(world, range(10**18, 10**18 + 30), lambda n: [*MISSES[: n % 5 + 1], "guava"])
    await world.wait(60)
    await shoot("daily-card-busy")
    await shoot("daily-grids", await world.tap(world.ann, "All grids"))
    await shoot("daily-reminder-panel", await remind(world, world.ann, 18))
    await world.wait_until("2026-01-02T00:00")
    await shoot("daily-results")
    await shoot("daily-new", await world.slash(world.cat, "daily"), world.cat)
    await world.wait_until("2026-01-05T00:00")
    await shoot("daily-champion")


@scene()
async def stats(world: World, shoot: Camera) -> None:
    for words in ("guava", "stare guava", "stare cloud gulag guava", "stare cloud guava"):
        await world.seat_everyone("lingo")
        await guess(world, words)
    await shoot("stats", await world.slash(world.ann, "stats"))
    await shoot("leaderboard", await world.slash(world.ann, "leaderboard"))


@scene()
async def admin(world: World, shoot: Camera) -> None:
    panel = await world.configure("daily-channel", world.channel)
    await shoot("settings", panel, world.admin)
    defaults = await world.tap(world.admin, "Lingo defaults", on=panel)
    await shoot("settings-defaults", defaults, world.admin)
    file = ("family.txt", b"# Our family words\ngranny\npancake\nsunday roast\nox\nR2D2\n")
    added = await world.slash(world.admin, "wordbot-admin pack add", name="Family", file=file)
    await shoot("pack-added", added, world.admin)


@scene()
async def themed(world: World, shoot: Camera) -> None:
    form = await world.admin.slash(world.channel, "wordbot-admin pack paste", name="Christmas")
    await shoot("pack-form", form, world.admin)
    entries = "Tinsel\nmistletoe\nJingle all the way\nHo, ho, ho!\nNew Year's Eve\nCatch 22\nox"
    await shoot("pack-pasted", await world.submit(world.admin, form, entries), world.admin)
    await world.seat_everyone("wheel", pack="Christmas")
    await call(world, "eta")
    await shoot("pack-wheel")


@scene()
async def personal(world: World, shoot: Camera) -> None:
    panel = await world.slash(world.ann, "wordbot preferences")
    await shoot("preferences", await world.tap(world.ann, "High contrast: off", on=panel))
    await world.slash(world.ann, "lingo start")
    await guess(world, "stare gulag")
    await shoot("lingo-high-contrast")
    await world.tap(world.ann, "Give up")
    await world.tap(world.ann, "Text only: off", on=panel)
    await world.seat_everyone("wheel")
    await call(world, "azxq")
    await shoot("wheel-text-only")
    await shoot("export", await world.slash(world.ann, "wordbot export-my-data"))
    await shoot("forget-me", await world.slash(world.ann, "wordbot forget-me"))


@scene()
async def group_dm(world: World, shoot: Camera) -> None:
    with user_installs() as installs:
        await world.restart()
        installs.members.add(world.ann.id)
        installs.group_dm(world.channel)
        await world.slash(world.ann, "lingo start", pace="slow")
        await shoot("group-slow")
        await world.fill(world.ann, "Guess", "guava")
        await shoot("group-over")
        page = await world.tap(world.ann, "Help, stats and privacy")
        await shoot("group-help", await world.choose(world.ann, "groups", on=page))
        installs.without_bot(world.channel)
        installs.muted.add(world.ann.id)
        await shoot("group-solo-offer", await world.slash(world.ann, "wheel start"))


@scene()
async def readme(world: World, shoot: Camera) -> None:
    crowd = await gather(world, 7, "party start", rounds=2)
    await world.tap(world.ann, "Begin")
    own = await race_part_way(world, crowd)
    screens = [await shoot("readme-card"), await shoot("readme-own-board", own)]
    await finish_round(world, crowd)
    await world.wait(BREAK + 35)
    await solve_race(world, world.bob)
    screens.append(await shoot("readme-wheel"))
    await finish_round(world, crowd[::-1])
    screens.append(await shoot("readme-podium"))
    side_by_side(screens, README_PICTURE)


@scene(secrets=None)
async def german_and_dutch(world: World, shoot: Camera) -> None:
    for code, guess, letter in (("de", "schoen", "ä"), ("nl", "vijand", "ij")):
        await world.slash(world.ann, "lingo start", language=code)
        await world.slash(world.ann, "lingo guess", word=guess)
        await shoot(f"{code}-lingo")
        await world.slash(world.ann, "lingo stop")
        for rules in ("classic", "show"):
            await world.slash(world.ann, "wheel start", language=code, rules=rules)
            await world.slash(world.ann, "wheel begin")
            await world.slash(world.ann, "wheel guess", letter=letter)
            await shoot(f"{code}-wheel-{rules}")
            await world.slash(world.ann, "wheel stop")
        await shoot(f"{code}-revealed")


def side_by_side(paths: list[Path], destination: Path, gap: int = 24) -> None:
    screens = [Image.open(path).convert("RGB") for path in paths]
    width, height = screens[0].width, max(screen.height for screen in screens)
    background = screens[0].getpixel((4, screens[0].height // 2))
    sheet = Image.new("RGB", ((width + gap) * len(screens) + gap, height + 2 * gap), background)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (gap + place * (width + gap), gap))
    destination.parent.mkdir(exist_ok=True)
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(destination, optimize=True)


async def run(folder: Path, names: list[str], chromium: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(device_scale_factor=2)
        for name in names:
            play, secrets = SCENES[name]
            with TemporaryDirectory() as scratch:
                async with open_world(Path(scratch), secrets=secrets) as world:
                    world.env.backend.bot_user.name = "wordbot"
                    await play(world, Camera(page, world, folder))


def main() -> None:
    parser = argparse.ArgumentParser(description="Save every screen at phone width.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help=f"default: all of {', '.join(SCENES)}")
    parser.add_argument("--locale", choices=translated_locales(), help="default: English")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.scenes if name not in SCENES]:
        parser.error(f"no scene is called {unknown[0]}; choose from {', '.join(SCENES)}")
    if not (chromium := shutil.which("chromium")):
        parser.error("chromium is not on PATH")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with all_in(arguments.locale) if arguments.locale else nullcontext():
        asyncio.run(run(arguments.folder, arguments.scenes or list(SCENES), chromium))


if __name__ == "__main__":
    main()
