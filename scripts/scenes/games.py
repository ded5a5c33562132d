"""Scenes of the games that have turns."""

from scripts.scenes.camera import Camera, scene
from tests.harness.tables import near_miss
from tests.harness.world import World
from wordbot.engine.flows.turns import INTERLUDE

LONGEST_PUZZLE = "If You Can't Stand the Heat, Get Out of the Kitchen"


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


@scene("guava\nchide\nplumb\nstork")
async def several_boards(world: World, shoot: Camera) -> None:
    await world.slash(world.ann, "lingo start", boards=4)
    await world.tap(world.bob, "Join")
    await guess(world, "crane moist chide pudgy stork")
    await shoot("boards-mid-game")
    await shoot(
        "boards-modal", await world.bob.click(world.board().message, label="Guess"), world.bob
    )
    await guess(world, "plumb guava")
    await shoot("boards-won")
    await shoot("boards-analysis", await world.tap(world.ann, "Analyse"))
    await world.slash(world.ann, "lingo start", rules="race", boards=4, bots=2)
    await shoot("boards-race-lobby")
    await world.tap(world.ann, "Begin")
    for word in ("crane", "moist", "chide", "pudgy"):
        await world.wait(20)
        own = await world.slash(world.ann, "lingo guess", word=word)
    await shoot("boards-race-own", own)
    await world.wait(5)
    await shoot("boards-race-card")
    await world.wait(400)
    await shoot("boards-race-analysis", await world.tap(world.ann, "Analyse"))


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
    await shoot("hint-question", await world.tap(world.bob, "Hint"), world.bob)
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
async def refusals(world: World, shoot: Camera) -> None:
    await world.seat_everyone("lingo")
    await shoot("refusal-word", await world.slash(world.ann, "lingo guess", word="guavx"))
    await shoot("refusal-length", await world.slash(world.ann, "lingo guess", word="fig"))
    await shoot("refusal-turn", await world.tap(world.bob, "Guess"), world.bob)
    await shoot("busy-channel", await world.slash(world.ann, "wheel start"))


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
