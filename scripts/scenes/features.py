"""Scenes of all that surrounds the games: help, the daily, stats, settings and group DMs."""

from scripts.scenes.camera import Camera, scene
from scripts.scenes.games import call, guess
from tests.harness.dailies import MISSES, add_crowd, remind
from tests.harness.filters import automod
from tests.harness.mishaps import broken
from tests.harness.moderating import do, moderator
from tests.harness.user_installs import user_installs
from tests.harness.world import World


@scene()
async def help_pages(world: World, shoot: Camera) -> None:
    overview = await world.slash(world.ann, "wordbot help")
    await shoot("help", overview)
    await shoot("help-topic", await world.choose(world.ann, "wheel-show", on=overview))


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
async def own_words(world: World, shoot: Camera) -> None:
    admin = world.admin
    rows = (
        "Size,Breed,Home,Friendly,Picture\nsmall,Pug,China,True,img/1.png\n"
        "tall,Irish Wolfhound,Ireland,True,img/2.png\nstout,Corgi,Wales,False,img/3.png\n"
        "slim,Saluki,Persia,True,img/4.png\nhuge,Great Dane,Germany,False,img/5.png\n"
    )
    file = ("dogs.csv", rows.encode())
    screen = await world.slash(admin, "wordbot-admin pack add", name="Dogs", file=file)
    await shoot("pack-question", screen, admin)
    for place, column in ((1, "1"), (2, "2")):
        menu = [part for part in screen.components if "options" in part][place]["custom_id"]
        screen = world.answer(await admin.select(screen.message, [column], custom_id=menu))
    await shoot("pack-chosen", screen, admin)
    await shoot("pack-saved", await world.tap(admin, "Save", on=screen), admin)
    listing = await world.slash(admin, "wordbot-admin pack list")
    await shoot("pack-list", listing, admin)
    (menu,) = (part for part in listing.components if "options" in part)
    page = await world.choose(admin, menu["options"][0]["value"], on=listing)
    form = await admin.click(page.message, label="Add entries")
    await shoot("pack-add-form", form, admin)
    page = await world.submit(admin, form, "Beagle\nPoodle\nK9", "")
    await shoot("pack-entries", page, admin)
    await shoot("pack-download", await world.tap(admin, "Download", on=page), admin)


@scene()
async def personal(world: World, shoot: Camera) -> None:
    panel = await world.slash(world.ann, "wordbot preferences")
    await shoot("preferences", await world.tap(world.ann, "High contrast: off", on=panel))
    await world.slash(world.ann, "lingo start")
    await guess(world, "stare gulag")
    await shoot("lingo-high-contrast")
    await world.tap(world.ann, "Yes, give up", on=await world.tap(world.ann, "Give up"))
    await world.tap(world.ann, "Text only: off", on=panel)
    await world.seat_everyone("wheel")
    await call(world, "azxq")
    await shoot("wheel-text-only")
    await shoot("export", await world.slash(world.ann, "wordbot export-my-data"))
    await shoot("forget-me", await world.slash(world.ann, "wordbot forget-me"))


@scene()
async def check(world: World, shoot: Camera) -> None:
    admin = world.admin
    report = await world.slash(admin, "wordbot-admin check")
    await shoot("check-begun", report, admin)
    report = await world.tap(admin, "Try a slow answer", on=report)
    form = await admin.click(report.message, label="Try a form")
    await shoot("check-form", form, admin)
    await shoot("check-passed", await world.submit(admin, form, "hello"), admin)
    with broken(world.channel, 403, 50001):
        report = await world.slash(admin, "wordbot-admin check")
    await shoot("check-failed", report, admin)


@scene()
async def blocked(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "lingo start")
    with automod("gulag"):
        await guess(world, "stare gulag crane")
    await shoot("automod")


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
        await world.slash(world.ann, "daily")
        await shoot("group-card")
        installs.without_bot(world.channel)
        installs.muted.add(world.ann.id)
        await shoot("group-solo-offer", await world.slash(world.ann, "wheel start"))


@scene()
async def moderation(world: World, shoot: Camera) -> None:
    ann, bob, mod, slash = (
        world.ann,
        world.bob,
        world.member("mod", manage_messages=True),
        world.slash,
    )
    await shoot("block", await slash(mod, "wordbot-mod block", word="moist"), mod)
    await slash(ann, "lingo start", rules="race")
    await world.tap(bob, "Join")
    await world.tap(ann, "Begin")
    for word in ("crane", "moist", "vulva", "gulag"):
        await slash(bob, "lingo guess", word=word)
    own = await slash(ann, "lingo guess", word="guava")
    await shoot("masked-watching", await world.tap(ann, "Watch the others", on=own))
    await slash(bob, "lingo guess", word="guava")
    await world.wait(5)
    await shoot("masked-results")
    await shoot("masked-analysis", await world.tap(ann, "Analyse"))
    form = await ann.slash(world.channel, "wheel start", rules="show", picker="me")
    await world.submit(ann, form, "sour grapes", "Saying")
    await world.tap(bob, "Join")
    await world.tap(bob, "Begin")
    await shoot("pickers-category")


@scene()
async def kick_ban_and_void(world: World, shoot: Camera) -> None:
    mod = moderator(world)
    await world.seat_everyone("lingo")
    await do(world, mod, "kick", world.cat)
    await shoot("kicked")
    await world.slash(world.ann, "lingo guess", word="guava")
    await shoot("void", await do(world, mod, "void", world.ann), mod)
    await do(world, mod, "ban", world.cat)
    await shoot("ban", await do(world, mod, "ban", world.ann), mod)
    await shoot("bans", await world.slash(mod, "wordbot-mod unban"), mod)
