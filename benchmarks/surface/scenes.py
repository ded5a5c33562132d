"""The states from which the walk sets out. It presses the controls that each leaves on view.

A new command or game is taken from its declaration. A control or a job needs a scene of its own
only if none of these brings it up.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.surface.history import STUMPERS
from benchmarks.surface.walker import Walker
from tests.harness.any_game import start_command, winning_try
from wordbot.engine.actions import GiveUp
from wordbot.engine.definition import Definition
from wordbot.engine.options import Mode
from wordbot.engine.registry import definition_named, definitions
from wordbot.engine.scores.totals import leaderboards
from wordbot.features.daily.daily import Daily
from wordbot.play.games import GameService
from wordbot.runtime.places import Place

UNLISTED = "zzyzxq"

Scene = Callable[[Walker], Awaitable[object]]
SCENES: dict[str, Scene] = {}
"""In order. Those that let days pass are last, so that the others find this week's games."""


def scene(function: Scene) -> Scene:
    SCENES[function.__name__.replace("_", " ")] = function
    return function


def all_scenes(walker: Walker) -> dict[str, Scene]:
    games = [game for game in definitions() if game.mode not in (Mode.ALWAYS_ON, Mode.DAILY)]
    stages = {
        f"{game.name}, {stage.__name__}": partial(stage, game)
        for game in games
        for stage in ([finished] if game.computer_only else [starting, playing, finished])
    }
    groups = {name.split()[0] for name in walker.commands if name.endswith(" start")}
    commands = {
        f"/{name}": partial(command, name)
        for name in walker.commands
        if name.split()[0] not in groups or name.endswith(" start")
    }
    return commands | stages | SCENES


async def command(name: str, w: Walker) -> None:
    """With each of its options in turn, and then with none."""
    for parameter in w.commands[name].parameters if w.is_first_visit else ():
        if parameter.required:
            continue
        value = await w.value_for(name, parameter)
        variant = f"{parameter.name}:{value if parameter.choices else ''}"
        await w.slash(name, variant=variant, **{parameter.name: value})
        await tidy_up(w)
    await w.slash(name)


async def tidy_up(w: Walker) -> None:
    """Ends whatever would go on into other scenes, and moves to a new channel."""
    sql = w.world.sql
    if sql("SELECT 1 FROM always_on"):
        await w.slash("wordbot-admin always-on", game="off")
    if await w.game():
        await w.slash(f"{(await w.game()).options.kind} stop")
    while sql("SELECT 1 FROM nights"):
        await w.slash("night cancel")
        await w.use("night-cancel")
    if sql("SELECT 1 FROM bans WHERE player_id = ?", w.bob.id):
        await w.slash("wordbot-mod unban", member=w.bob)
    for daily in await w.bot.app[Daily].unfinished(w.ann.id, Place(None, None)):
        await w.bot.app[GameService].act(daily.id, GiveUp(w.ann.id))  # or it would take her guesses
    w.enter_new_channel()


# Games.


async def starting(definition: Definition, w: Walker) -> None:
    name, options = start_command(definition)
    await w.slash(name, **options)
    await w.slash(f"{definition.kind} join", w.bob)


async def begun(definition: Definition, w: Walker) -> None:
    name, options = start_command(definition)
    short = {"rounds": 2} if definition.name == "party" else {}
    await w.slash(name, **options | short)
    for member in (w.bob, w.cat):
        await w.slash(f"{definition.kind} join", member)
    if not (await w.game()).begun:
        await w.slash(f"{definition.kind} begin")
    while (game := await w.game()).flow.has_own_boards and not game.is_running:
        await w.wait(seconds=5)


async def playing(definition: Definition, w: Walker) -> None:
    await begun(definition, w)
    for name in w.commands if w.is_first_visit else ():
        group, _, verb = name.partition(" ")
        if group == definition.kind and verb not in ("start", "begin", "join", "stop", "leave"):
            await w.slash(name, await mover(w))
    await w.slash(f"{definition.kind} leave", w.cat)


async def finished(definition: Definition, w: Walker) -> None:
    if definition.computer_only:
        name, options = start_command(definition)
        await w.slash(name, **options)
        await w.type("a move by DM", await w.text_for("word"))
    else:
        await begun(definition, w)
    await play_out(w)


async def mover(w: Walker) -> object:
    game = await w.game()
    return next((each for each in w.regulars if game and each.id == game.current), w.ann)


async def play_out(w: Walker) -> None:
    """One wrong try, and then right ones."""
    for turn in range(100):
        if not (game := await w.game()):
            return
        is_race = game.flow.has_own_boards
        for member in (w.ann, w.bob, w.cat) if is_race else [await mover(w)]:
            forms = {"ask-guess", "ask-solve"} & w.handlers_on_board()
            if game.computer_to_move or (is_race and not game.is_running) or not forms:
                await w.wait(seconds=5)
            else:
                await w.use(min(forms), member, winning_try(game, member.id) if turn else "")
            if not (game := await w.game()):
                return
    raise AssertionError("The game does not end.")


async def samples(w: Walker) -> None:
    """The games of which the history is made."""
    for name in ("lingo", "wheel", "lingo-race", "party", "wheel-stumpers"):
        await finished(definition_named(name), w)
        w.enter_new_channel()
    await solved_daily(w)
    await w.wait(hours=1)  # for grading


async def solved_daily(w: Walker) -> None:
    await w.slash("daily")
    await w.use("ask-guess")
    await w.use("ask-guess", text=todays_word(w))


def todays_word(w: Walker) -> str:
    query = "SELECT word FROM daily_words WHERE guild_id = ? AND language = 'en' ORDER BY day DESC"
    return w.world.sql(query, w.world.guild.id)[0][0]


@scene
async def every_leaderboard(w: Walker) -> None:
    for board in leaderboards():
        await w.slash("leaderboard", variant=f"game:{board}", game=board, period="all")


@scene
async def typing(w: Walker) -> None:
    await w.slash("lingo start")
    await w.type("a move in chat", await w.text_for("word"))
    await w.type("a move by mention", await w.text_for("word"))
    await w.type("talk in chat", "good luck, all")


@scene
async def picking(w: Walker) -> None:
    await w.slash("wheel start", picker="me", text=UNLISTED)


@scene
async def picking_again(w: Walker) -> None:
    await w.slash("lingo start", picker="me")
    await w.slash("lingo guess", w.bob, word=(await w.game()).contest.answer.text)


@scene
async def busy_channel(w: Walker) -> None:
    await w.slash("lingo start")
    await w.slash("lingo start", picker="me")
    await w.use("replace-saved")
    await w.slash("lingo start")
    await w.slash("lingo join", w.bob)
    await w.slash("wordbot-mod kick")


@scene
async def challenge_in_a_busy_channel(w: Walker) -> None:
    await w.slash("challenge")
    await w.slash("lingo start")
    await w.use("ask-word")


@scene
async def unlisted_challenge(w: Walker) -> None:
    await w.slash("challenge")
    await w.use("ask-word", text=UNLISTED)


@scene
async def replay(w: Walker) -> None:
    """Of a word that beat the computer by DM."""
    channel, w.channel = w.channel, w.ann.user.dm_channel
    await w.type("a move by DM", STUMPERS[w.round])
    await play_out(w)
    w.channel = channel
    await w.slash("challenge")
    await w.slash("lingo start")
    await w.use("replay-word")
    await w.use("replay-instead")


@scene
async def rare_letters(w: Walker) -> None:
    await w.slash("wheel start", language="de")
    await w.slash("wheel begin")


@scene
async def no_consonants_left(w: Walker) -> None:
    await w.slash("wheel start", w.bob, rules="show", picker="me", text="banana")
    await w.slash("wheel join")
    await w.slash("wheel begin")
    for letter in "nb":
        while letter.upper() not in w.world.board(w.channel).buttons:
            await w.slash("wheel spin")
        await w.slash("wheel guess", letter=letter)


@scene
async def watching(w: Walker) -> None:
    await begun(definition_named("lingo-race"), w)
    await w.slash("lingo guess", word=winning_try(await w.game(), w.ann.id))


@scene
async def always_on(w: Walker) -> None:
    await w.slash("wordbot-admin always-on", game="lingo", every=1)
    await w.slash("lingo guess")
    await w.slash("lingo guess", w.bob, word=(await w.game()).contest.answer.text)


@scene
async def editing_a_pack(w: Walker) -> None:
    await w.slash("wordbot-admin pack paste")
    await w.slash("wordbot-admin pack list")
    await w.use("pack-page")
    for on, control in w.controls(w.ann):
        if control.get("label") == "Remove entries":
            return await w.press(w.ann, on, control)


@scene
async def bans(w: Walker) -> None:
    for member in w.trolls:
        await w.slash("wordbot-mod ban", member=member)
    await w.slash("wordbot-mod unban")


@scene
async def group_dm(w: Walker) -> None:
    w.installs.group_dm(w.channel)
    await w.slash("daily")
    await w.slash("wordbot help")


@scene
async def server_without_the_bot(w: Walker) -> None:
    w.installs.without_bot(w.channel)
    await w.slash("lingo start")


@scene
async def erasing(w: Walker) -> None:
    voided, forgotten = w.regulars[3 + 2 * w.round :][:2]
    await w.slash("wordbot-mod void", member=voided)
    await w.use("void")
    await w.slash("wordbot forget-me", forgotten)
    await w.use("forget", forgotten)


async def post_results_here(w: Walker) -> None:
    await w.slash("wordbot-admin settings")
    await w.use("daily-channel", keep=True)


async def next_day(w: Walker) -> None:
    await w.wait(days=1)
    await w.history.add_dailies()


@scene
async def daily(w: Walker) -> None:
    await next_day(w)
    await w.slash("daily")
    await w.slash("lingo guess")
    await w.slash("lingo start")
    await w.slash("lingo guess")  # which could be for either


@scene
async def yesterdays_daily(w: Walker) -> None:
    await next_day(w)
    await w.slash("daily")
    await w.use("ask-guess")
    await next_day(w)
    await w.slash("daily")


@scene
async def daily_solved(w: Walker) -> None:
    await next_day(w)
    await solved_daily(w)


@scene
async def two_games_for_one_word(w: Walker) -> None:
    await next_day(w)
    await w.slash("challenge")
    await w.slash("daily")
    await w.type("a word by DM", await w.text_for("word"))


@scene
async def midnight(w: Walker) -> None:
    await next_day(w)
    await post_results_here(w)
    await solved_daily(w)
    await w.slash("wordbot preferences")
    await w.use("reminder")
    await w.use("remind-at", keep=True)
    await w.slash("daily", newcomer := w.world.member("newcomer"))
    await w.use("ask-guess", newcomer)
    await w.slash("wordbot forget-me", newcomer)
    await w.use("forget", newcomer)
    await w.wait(days=2)


@scene
async def nights(w: Walker) -> None:
    await w.slash("night schedule", repeat="weekly")
    await w.slash("night cancel")
    await w.use("night-skip")
    await w.wait(weeks=6)  # nobody comes, so it is paused


@scene
async def month_ending(w: Walker) -> None:
    if w.is_first_visit:
        await w.history.add_parties()
        w.world.env.backend.remove_guild(await w.history.add_neighbour())
    await post_results_here(w)
    await finished(definition_named("party"), w)
    await w.wait(days=32)
    await w.slash("season")
