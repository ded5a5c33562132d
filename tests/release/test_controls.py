"""Each kind of button, select and form that a release posted works, unless it is outdated."""

import json
from functools import wraps

import pytest

from tests.release import sequels
from tests.release.frozen import only_with, read
from tests.release.outdated import OUTDATED, is_outdated
from tests.release.sequels import answer_of
from tests.release.server import DM, SELECT, kinds_posted
from wordbot.engine.actions import Close
from wordbot.play.games import GameService
from wordbot.play.states import load_game

COVERED = set(OUTDATED)


def covers(*kinds):
    """Declares the kinds of control that a test uses, and holds it to those that were posted."""
    COVERED.update(kinds)

    def decorate(test):
        @wraps(test)
        async def checked(server, **arguments):
            await test(server, **arguments)
            assert set(kinds) & kinds_posted(server.frozen) <= server.kinds_sent

        return checked

    return decorate


def test_every_kind_of_control_has_a_test(release):
    assert kinds_posted(read(release, "server")) - COVERED == set()


async def tap_or_use_new_board(server, member, name, label):
    answer = await server.tap(member, name, label)
    if is_outdated(answer):
        channel = server.frozen["messages"][name]["channel"]
        board = server.board(channel, member)
        await server.actor(member, channel).click(board.message, label=label)


def seated(server, game):
    """Each person's name, or each computer's skill, in seat order."""
    seats = server.state(game)["seating"]["seats"]
    return [seat["skill"] or server.name_of(seat["player"]) for seat in seats]


def ending(server, game):
    return (server.state(game)["outcome"] or {}).get("ending")


def started(server, channel, **options):
    """The channel's newest game, which must be new, live and have these options."""
    game_id = server.newest_game(channel)
    state = server.state(game_id)
    assert game_id > max(server.frozen["games"].values()) and not state["outcome"]
    stored = load_game(json.dumps(state)).options
    assert {name: getattr(stored, name) for name in options} == options
    return state


async def stop(server, channel):
    state = server.state_in(channel)
    await server.slash(
        server.name_of(state["starter"]), channel, f"{state['options']['kind']} stop"
    )


async def fill(server, member, name, label, *texts):
    opened = await server.press(member, name, label)
    return await server.world.submit(server.members[member], opened, *texts)


# Boards.


@covers("ask-guess:_", "guess:_:_:?", "ask-solve:_", "solve:_:_:?", "letter:_:_:_")
async def test_guessing_and_solving(server):
    await server.submit("guess", "sloth")
    await fill(server, "ann", "lingo", "Guess", "fjord")
    attempts = server.state("lingo")["contest"]["attempts"]
    assert [attempt["word"] for attempt in attempts] == ["crane", "sloth", "fjord"]

    await server.submit("solve", answer_of(server.state("wheel")))
    assert ending(server, "wheel") == "won"
    await fill(server, "ann", "wheel-show", "Solve", answer_of(server.state("wheel-show")))
    assert server.state("wheel-show")["contest"]["round"] == 3

    await tap_or_use_new_board(server, "ann", DM, "Q")
    assert server.state(DM)["contest"]["board"]["guesses"] == "q"


async def test_a_board_is_edited_where_the_release_left_it(server):
    await server.tap("cat", "wheel", "Join")
    (board,) = server.world.public(server.channels["wheel"])
    assert board.id == server.frozen["messages"]["wheel"]["id"] and server.is_named("cat", board)


@covers("spin:_:_", "pass:_:_")
async def test_moves_that_a_second_tap_does_not_repeat(server):
    for member, game, label, events in [
        ("ann", "wheel-show", "Spin", {"spun", "bankrupt", "lost_a_turn"}),
        ("ann", "passing", "Pass", {"passed"}),
    ]:
        await server.tap(member, game, label)
        after = server.state(game)
        assert events & {event["what"] for event in after["latest"]}
        assert (await server.tap(member, game, label)).private and server.state(game) == after


@covers("hint:_:_")
async def test_a_hint_with_no_choice_of_kind(server):
    posted = server.frozen["messages"]
    member, game, label = (
        ("fan2", "spanish", "Pista") if "spanish" in posted else ("cat", "pack", "Hint")
    )
    question = await server.tap(member, game, label)
    if game == "spanish":  # where it costs the turn, so it asks first
        (yes,) = [choice for choice in question.buttons if choice.startswith("Yes")]
        await server.world.tap(server.members[member], yes, on=question)
    after = server.state(game)
    assert "hinted" in [event["what"] for event in after["latest"]]
    assert (await server.tap(member, game, label)).private and server.state(game) == after


@covers("join:_", "leave:_", "give-up:_", "stop:_", "ask-give-up:_")
async def test_joining_and_leaving(server):
    await server.tap("cat", "lingo", "Join")
    await server.tap("ann", "lingo", "Leave")
    assert seated(server, "lingo") == ["bob", "cat"]
    await server.tap("cat", "pack", "Give up")
    question = await server.tap("bob", "daily", "Give up")
    if not ending(server, "daily"):
        await server.world.tap(server.members["bob"], "Yes, give up", on=question)
    await server.tap("cat", "lingo-challenge", "Stop")
    endings = [ending(server, game) for game in ("pack", "daily", "lingo-challenge")]
    assert endings == ["gave_up", "gave_up", "stopped"]


@covers("add-bot:_", "add-bot-of:_", "remove-bot:_", "rules:_", "begin:_", "join:_:_")
async def test_lobbies(server):
    await server.tap("ann", "lobby", "Remove bot")
    assert seated(server, "lobby") == ["ann"]
    await server.tap("ann", "lobby", "Add bot")
    _, skills = server.offered("lobby", "add-bot-of")
    for skill in skills:
        await server.choose("ann", "lobby", "add-bot-of", skill)
    assert seated(server, "lobby") == ["ann", "easy", *skills]
    for rules, contest in {"show": "wheel_show", "classic": "wheel"}.items():
        await server.choose("ann", "lobby", "rules", rules)
        assert server.state("lobby")["contest"]["type"] == contest
    await server.tap("ann", "lobby", "Begin")
    assert server.state("lobby")["begun"]

    await server.tap("cat", "team-lobby", "Join 🟠 Orange")
    await server.tap("ann", "team-lobby", "Join 🔷 Blue")
    teams = {s["player"]: s["team"] for s in server.state("team-lobby")["seating"]["seats"]}
    assert (teams[server.id_of("cat")], teams[server.id_of("ann")]) == (1, 0)


@covers("again:_", "analyse:_")
async def test_a_finished_game(server):
    analysis = await server.tap("bob", "finished lingo", "Analyse")
    assert analysis.private and "CRANE" in analysis
    await server.tap("bob", "finished lingo", "Play again")
    state = started(server, "finished", kind="lingo", attempts=7, first_letter=False)
    assert state["starter"] == server.id_of("bob")


@covers("daily", "daily:_", "daily-board:_", "share:_")
async def test_the_daily(server):
    today = await server.tap("bob", "daily results", "Play today's")
    assert today.private and "SLOTH" in today and "CRANE" not in today
    assert "SLOTH" in await server.tap("bob", "help", "Daily")
    yesterday = await server.tap("bob", "reopened daily", "Finish yesterday's")
    assert yesterday.private and "CRANE" in yesterday and "SLOTH" not in yesterday
    shared = await server.tap("ann", "finished daily", "Share")
    if shared.private:  # the release has put her on the card already
        assert str(server.frozen["messages"]["shared daily"]["id"]) in shared
    else:
        assert "2/6" in shared and "🟩" * 5 in shared


# Starting games.


@covers("play:_")
async def test_starting_a_game_from_the_help(server):
    await server.tap("ann", "help", "Play Lingo")
    started(server, "spare", kind="lingo", attempts=9)
    await stop(server, "spare")
    await server.tap("ann", "help", "Play Wheel")
    started(server, "spare", kind="wheel", misses=8)


@covers("word:_:_:?", "ask-word:_:_", "try-anyway:_")
@covers("challenge-again:_", "rematch:_:_")
async def test_challenges(server):
    async def guessing(channel, kind, skill):
        word = answer_of(started(server, channel, mode="challenge", kind=kind, skill=skill))
        await stop(server, channel)
        return word

    await server.tap("dan", "unlisted word", "Try anyway")
    assert await guessing("spare", "wheel", "best") == "zorblat"
    await server.submit("word", "lemon")
    assert await guessing("spare", "lingo", "normal") == "lemon"
    await fill(server, "bob", "invitation", "Type it here", "melon")
    assert await guessing("spare", "lingo", "normal") == "melon"
    await fill(server, "dan", "finished wheel challenge", "Play again", "peach")
    assert await guessing("finished", "wheel", "best") == "peach"
    await server.tap("dan", "finished wheel challenge", "Same word in Lingo")
    assert await guessing("finished", "lingo", "best") == "quiz"
    await server.tap("bob", "finished lingo challenge", "Same word in Wheel")
    assert await guessing("finished", "wheel", "best") == "mummy"


@only_with("busy for a replay")  # the first release's Cancel is outdated
@covers("cancel-challenge:_")
async def test_cancelling_a_challenge(server):
    await server.tap("bob", "request for a word", "Cancel")
    # With a daily unfinished, the word would be taken for a guess at it.
    for (daily,) in server.world.sql(
        "SELECT game_id FROM daily_plays JOIN games ON id = game_id"
        " WHERE player_id = ? AND due_at IS NOT NULL",
        server.id_of("bob"),
    ):
        await server.env.bot.app[GameService].act(daily, Close())
    await server.members["bob"].send_dm("lemon")
    assert server.newest_game("spare") is None
    assert answer_of(server.state_in(DM, "bob")) == "lemon"


# Panels.


@covers("help")
async def test_help_topics(server):
    _, topics = server.offered("help", "help")
    for topic in topics:
        page = await server.choose("ann", "help", "help", topic)
        if topic != topic.lower():  # the first release had titles for values
            assert is_outdated(page)
            continue
        (menu,) = [part for part in page.components if part["type"] == SELECT]
        (chosen,) = [option for option in menu["options"] if option.get("default")]
        assert topic == chosen["value"]
        assert page.text.splitlines()[0].strip("*# ") == chosen["label"]


@covers("leaders-page:_:_:_", "leaders-game:_", "leaders-period:_")
async def test_leaderboards(server):
    page = await server.tap("dan", "leaderboard", "Next")
    assert server.is_named("kim", page) and not server.is_named("ann", page)
    for option in ("game", "period"):
        for value in server.offered("leaderboard", f"leaders-{option}")[1]:
            chosen = await server.choose("dan", "leaderboard", f"leaders-{option}", value)
            asked = await server.slash("dan", "spare", "leaderboard", **{option: value})
            assert chosen.text == asked.text


@covers("prefer:_:_", "keep-me", "forget")
async def test_preferences_and_privacy(server):
    for label, preferences in [
        ("No turn pings: off", "1 0 1"),
        ("High contrast: on", "0 0 1"),
        ("Text only: off", "0 1 1"),
    ]:
        await server.tap("cat", "preferences", label)
        assert (await sequels.read_export(server, "cat"))["preferences"] == [preferences]

    assert not (await server.tap("ann", "forget-me", "Cancel")).buttons
    assert (await sequels.read_export(server, "ann"))["results"]
    await sequels.forget_ann(server)
    assert not any((await sequels.read_export(server, "ann")).values())


@covers("ask-zone", "zone:?", "daily-channel", "game-channels", "defaults:_", "settings")
async def test_the_settings_panel(server):
    assert "Asia/Tokyo" in await fill(server, "admin", "settings", "Change time zone", "Asia/Tokyo")
    assert "Europe/Paris" in await server.submit("zone", "Europe/Paris")
    assert "Europe/Paris" in await server.tap("admin", "lingo defaults", "Back")
    for kind, default in {"Lingo": "Attempts: 9", "Wheel": "Misses: 8"}.items():
        page = await server.tap("admin", "settings", f"{kind} defaults")
        options = [o for part in page.components if part["type"] == SELECT for o in part["options"]]
        assert default in [option["label"] for option in options if option.get("default")]

    spare, no_games, results = (server.channels[name] for name in ("spare", "no-games", "results"))
    panel = await server.choose("admin", "settings", "daily-channel", no_games)
    assert no_games.mention in panel and results.mention not in panel
    assert no_games.mention not in await server.choose("admin", "settings", "daily-channel")

    await server.choose("admin", "settings", "game-channels", no_games, results)
    for channel in ("spare", "no-games"):
        await server.slash("ann", channel, "wheel start")
    assert server.newest_game("no-games") and not server.newest_game("spare")
    assert spare.mention not in await server.choose("admin", "settings", "game-channels")
    await server.slash("ann", "spare", "wheel start")
    assert server.newest_game("spare")


@covers("turn-length")
async def test_turn_lengths(server):
    for seconds in server.offered("settings", "turn-length")[1]:
        await server.choose("admin", "settings", "turn-length", seconds)
        await server.slash("ann", "spare", "wheel start")
        started(server, "spare", turn_seconds=int(seconds))
        await stop(server, "spare")


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
@covers("default:_:_")
async def test_every_default_reaches_the_next_game(server, kind):
    page = f"{kind} defaults"
    selects = server.frozen["messages"][page]["selects"]
    offers = {target.split(":")[-1]: values for target, values in selects.items()}
    for name, values in offers.items():  # the first release had labels for some values
        for label in {"on", "off", "unlimited", "any"} & set(values):
            assert is_outdated(await server.choose("admin", page, f"default:{kind}:{name}", label))
            offers[name] = [value for value in offers[name] if value != label]
    # Options that go together are tried together, as a game for each value would take too long.
    for_a_show = offers.keys() & {"bots", "skill", "rounds"}
    for names, given in [
        ({"rules"}, {}),
        (offers.keys() - for_a_show - {"rules"}, {"rules": "classic"}),
        (for_a_show, {"rules": "show", **({"length": 5} if kind == "lingo" else {})}),
    ]:
        for place in range(max(len(offers[name]) for name in names)):
            chosen = {name: offers[name][place] for name in names if place < len(offers[name])}
            # One admin alone would be told to slow down.
            server.add_member(admin := f"admin{len(server.members)}", admin=True)
            for name, value in chosen.items():
                await server.choose(admin, page, f"default:{kind}:{name}", value)
            await server.slash(admin, "spare", f"{kind} start", **given)
            wanted = {n: int(v) if v.isdigit() else v for n, v in chosen.items()}
            wanted |= {n: None for n in ("attempts", "misses", "length") if wanted.get(n) == 0}
            # Lingo's usual length may be stored as no preference, so the secret is the measure.
            length = wanted.pop("length") if wanted.get("length") else None
            state = started(server, "spare", **wanted)
            assert length in (None, len(answer_of(state)))
            await stop(server, "spare")


# What the first release lacked.


@only_with("party")
@covers("my-board:_", "standings:_", "ask-guess:_")
async def test_a_race_and_a_party(server):
    own = await server.tap("eve", "lingo-race", "My board")
    assert own.private and "CRANE" in str(own.components)
    standings = await server.tap("gus", "party", "Standings")
    assert all(server.is_named(member, standings) for member in ("eve", "fay"))
    await fill(server, "eve", "own board", "Guess", "sloth")
    entry = server.state("lingo-race")["contest"]["entries"][str(server.id_of("eve"))]
    assert entry["tries"] == ["crane", "sloth"]

    await server.world.wait(15)
    answer = answer_of(server.state("party-break"))
    await fill(server, "hal", "board between rounds", "Play next round", answer)
    party = server.state("party-break")["contest"]
    assert party["round"] == 2 and party["race"]["entries"][str(server.id_of("hal"))]["solved"]


@only_with("party")
async def test_a_party_that_it_left_going_can_be_analysed(server):
    answer = answer_of(server.state("party"))
    await server.slash("eve", "party", "lingo guess", word=answer)
    await server.slash("eve", "party", "party stop")
    await server.world.wait(2)
    page = await server.world.tap(server.members["eve"], "Analyse", on=server.board("party"))
    assert answer.upper() in page and "earlier moves were not recorded" in page


@only_with("which game")
@covers("guess-in:_:_:_", "ask-hint:_:_", "chosen-hint:_:_:?", "rare-letter:_:_")
@covers("how-to-play:_", "analysis-page:_:_:_", "analysis-page:_:_")
async def test_the_later_controls_of_a_board(server):
    assert "FJORD" in await server.tap("bob", "which game", "Daily Lingo · 4 Feb · released")
    assert (await server.press("bob", "lingo", "Hint")).modal
    await server.submit("hint", "letter")
    assert "hinted" in [event["what"] for event in server.state("lingo")["latest"]]
    await server.choose("fan1", "spanish-wheel", "rare-letter", "ñ")
    assert server.state("spanish-wheel")["contest"]["board"]["guesses"] == "ñ"
    assert "Lingo" in await server.tap("cat", "lingo", "How to play")
    first = await server.tap("bob", "analysis", "Step through")
    second = await server.choose("bob", "analysis", "analysis-page", "1.2")
    assert "CRANE" in first and answer_of(server.state("finished lingo")).upper() in second


@only_with("offer of a replay")
@covers("replay-word:_")
async def test_a_word_to_replay(server):
    await server.tap("kim", "offer of a replay", "JAZZ at Wheel")
    assert answer_of(started(server, "spare", mode="challenge")) == "jazz"


@only_with("busy for a replay")
@covers("word-instead:_:_:_:?", "replay-instead:_:_")
async def test_challenges_that_replace_a_game(server):
    await server.submit("word instead", "grape")
    assert answer_of(started(server, "lobby", mode="challenge", skill="easy")) == "grape"
    await server.tap("kim", "busy for a replay", "Replace it")
    assert answer_of(started(server, "finished", mode="challenge")) == "jazz"


@only_with("reminder")
@covers("reminder:_", "remind-at:_", "remind-never:_", "stop-reminders", "daily-of:_")
@covers("grids:_:_", "keep-playing:_")
async def test_reminders_and_cards(server):
    assert "reminder**: on" in await server.tap("ann", "finished daily", "Remind me")
    assert "reminder**: off" in await server.tap("ann", "reminder", "Turn off")
    assert "reminder**: on" in await server.choose("ann", "reminder", "remind-at", "20")
    assert (await server.tap("luz", "reminder by DM", "Jugar el de hoy")).pictures
    await server.tap("luz", "reminder by DM", "No avisarme más")
    assert "reminder**: off" in await server.tap("luz", "crowded card", "Avísame")
    assert "fan0" in await server.tap("max", "crowded card", "Cuadrículas")
    assert "GATOS" in await server.tap("max", "giving up", "Keep playing")


@only_with("guest help")
@covers("my-stats", "leaders-page:_:_", "preferences", "export", "ask-forget")
async def test_a_guests_help(server):
    assert "1 game" in await server.tap("gus", "guest help", "Stats")
    assert server.is_named("gus", await server.tap("hal", "guest help", "Leaderboard"))
    assert "Text only: off" in (await server.tap("hal", "guest help", "Preferences")).buttons
    assert (await server.tap("hal", "guest help", "Export my data")).file("wordbot-data.json")
    assert "Yes, forget me" in (await server.tap("hal", "guest help", "Forget me")).buttons


@only_with("settings abroad")
@covers("language", "default-pack", "daily-pack", "pack-role", "prefer-language")
@covers("paste-pack:_:_:?")
async def test_the_later_settings(server):
    for handler in ("default-pack", "daily-pack"):
        await server.choose("admin2", "settings abroad", handler, "none")
    await server.choose("admin2", "settings abroad", "language", "de")
    await server.slash("luz", "plaza", "lingo start")
    started(server, "plaza", language="de", pack=None)
    panel = await server.choose("admin2", "settings abroad", "pack-role")
    assert server.pack_role.mention not in panel

    await server.choose("dan", "preferences", "prefer-language", "nl")
    await server.slash("dan", DM, "lingo start")
    assert server.state_in(DM, "dan")["options"]["language"] == "nl"
    await server.submit("pasted pack", "blorp")
    await server.slash("dan", "spare", "lingo start", pack="pasted")
    assert answer_of(started(server, "spare")) == "blorp"
