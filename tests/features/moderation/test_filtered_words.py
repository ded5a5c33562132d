"""Blocked and explicit words, through the real bot."""

import json
from io import BytesIO

import pytest
from PIL import Image

from tests.harness.racing import CARD_PAUSE
from wordbot.features.moderation.words import MOST_BLOCKED

BLOCKED = "You used a word that this server has blocked."
EXPLICIT = "Sexual and hateful words aren't allowed on a public board."


def moderator(world):
    return world.member("mod", manage_messages=True)


async def block(world, *words):
    mod = moderator(world)
    for word in words:
        answer = await world.slash(mod, "wordbot-mod block", word=word)
        assert answer.private and "is blocked" in answer
    return mod


async def pick(world, kind, *texts, member=None, **options):
    member = member or world.ann
    opened = await member.slash(world.channel, f"{kind} start", picker="me", **options)
    return await world.submit(member, opened, *texts)


async def add_pack(world, text):
    file = ("pack.txt", text.encode())
    assert "Added" in await world.slash(world.admin, "wordbot-admin pack add", name="p", file=file)


async def begin_race(world, **options):
    await world.slash(world.ann, "lingo start", rules="race", **options)
    await world.tap(world.bob, "Join")
    await world.tap(world.ann, "Begin")


def everything_in(seen):
    return json.dumps(seen.stored.components, ensure_ascii=False).upper()


async def test_only_moderators_block_even_if_the_command_is_shown_to_others(world):
    mod = await block(world, "crane")
    command = world.env.backend.find_command("wordbot-mod", None)
    world.guild.set_command_permissions(int(command["id"]), {world.ann: True})
    for name in ("wordbot-mod block", "wordbot-mod unblock"):
        assert "**Manage Messages**" in await world.slash(world.ann, name, word="crane")
    assert await world.ann.autocomplete(world.channel, "wordbot-mod unblock", "word", "") == []
    (choice,) = await mod.autocomplete(world.channel, "wordbot-mod unblock", "word", "RA")
    assert choice["value"] == "crane"


async def test_a_blocked_guess_costs_nothing_until_it_is_unblocked(world):
    await world.slash(world.ann, "lingo start")
    mod = await block(world, " Crâne! ")
    assert "already" in await world.slash(mod, "wordbot-mod block", word="crâne")
    for _ in range(2):
        answer = await world.fill(world.ann, "Guess", "crane")
        assert answer.private and BLOCKED in answer and world.game().moves == 0
        await world.restart()
    daily = await world.slash(world.ann, "daily")
    assert BLOCKED in await world.fill(world.ann, "Guess", "crane", on=daily)

    assert "no longer" in await world.slash(mod, "wordbot-mod unblock", word="CRÂNE")
    assert "hasn't blocked" in await world.slash(mod, "wordbot-mod unblock", word="crâne")
    assert "CRANE" in await world.fill(world.ann, "Guess", "crane")


@pytest.mark.parametrize(
    ("language", "blocked", "refused", "taken"),
    [
        ("es", "canon", "canon", "cañon"),
        ("de", "schoen", "schön", "schon"),
        ("nl", "blijft", "blijft", "tafel"),
        ("fr", "École", "ecole", "table"),
    ],
)
async def test_a_block_holds_in_each_languages_tiles(world, language, blocked, refused, taken):
    await block(world, blocked)
    await world.slash(world.ann, "lingo start", language=language)
    assert BLOCKED in await world.slash(world.ann, "lingo guess", word=refused)
    await world.slash(world.ann, "lingo guess", word=taken)
    assert world.game().moves == 1


async def test_the_list_takes_single_words_and_is_bounded(world):
    mod = moderator(world)
    for text in ("two words", "a", "r2d2", "z" * 31, "<@1>"):
        assert "Give one word" in await world.slash(mod, "wordbot-mod block", word=text)
    letters = "abcdefghijklmnopqrstuvwxyz"
    words = [f"zz{a}{b}" for a in letters for b in letters][: MOST_BLOCKED - 1]
    await block(world, "crane")
    stored = json.dumps({"blocked_words": dict.fromkeys(words, True)})
    world.sql("UPDATE servers SET settings = ?", stored)
    await block(world, "crane")
    assert "Make room" in await world.slash(mod, "wordbot-mod block", word="sloth")


async def test_a_blocked_word_is_never_dealt(make_world):
    world = await make_world(secrets="guava\nchide\nsloth")
    await block(world, "guava", "sloth")
    for options in ({}, {}, {"rules": "race"}, {"rules": "show"}):
        await world.slash(world.ann, "lingo start", **options)
        contest = world.game().contest
        assert {secret.text for secret in (*contest.secrets, *contest.secrets_to_come)} == {"chide"}
        await world.slash(world.ann, "lingo stop")
    await world.slash(world.ann, "daily")
    assert world.sql("SELECT word FROM daily_words") == [("chide",)]
    await block(world, "chide")
    assert "blocked every secret" in await world.slash(world.ann, "lingo start")


async def test_a_block_outranks_a_pack_and_an_always_on_channel_goes_on_without_it(world):
    await add_pack(world, "sloth")
    await block(world, "sloth")
    assert "blocked every secret" in await world.slash(world.ann, "lingo start", pack="p")
    ((pack_id,),) = world.sql("SELECT id FROM packs")
    await world.configure("default-pack", str(pack_id))
    await world.slash(world.admin, "wordbot-admin always-on", game="lingo")
    assert world.game().contest.secrets[0].text == "guava"
    assert EXPLICIT in await world.slash(world.ann, "lingo guess", word="penis")


async def test_a_secret_that_is_blocked_in_play_can_still_be_won(world):
    await world.slash(world.ann, "lingo start")
    daily = await world.slash(world.ann, "daily")
    await block(world, "guava", "fruit")
    board = await world.fill(world.ann, "Guess", "guava")
    assert "won in 1 guess" in board and "•••••" in board and "fruit" not in board
    await world.tap(world.ann, "Share", await world.fill(world.ann, "Guess", "guava", on=daily))
    await world.wait_until("2026-01-02 00:20")
    assert "•••••" in world.board() and "GUAVA" not in everything_in(world.board())


async def test_the_computer_thinks_again_about_a_blocked_word(world):
    async def first_guess():
        await world.slash(world.ann, "challenge", game="lingo")
        await world.ann.send_dm("guava")
        while not world.game().outcome:
            await world.wait(5)
        assert world.game().contest.solved
        return [attempt.word for attempt in world.game().contest.attempts]

    *usual, _secret = await first_guess()
    await block(world, *usual)
    assert not set(usual) & set(await first_guess())


async def test_the_computer_plays_no_explicit_word_even_if_it_fits(world):
    await world.slash(world.ann, "challenge", game="lingo")
    await world.ann.send_dm("porgy")
    while not world.game().outcome:
        await world.wait(5)
    assert world.game().contest.solved
    analysis = await world.tap(world.ann, "Analyse")
    while "Next" in analysis.buttons or "Step through" in analysis.buttons:
        label = "Next" if "Next" in analysis.buttons else "Step through"
        analysis = await world.tap(world.ann, label, on=analysis)
        assert "PORN" not in everything_in(analysis)


async def test_explicit_guesses_are_refused_in_public_and_ordinary_words_are_not(make_world):
    world = await make_world(secrets="guava", message_content=True)
    await world.slash(world.ann, "lingo start")
    for word in ("penis", "rapes", "nazis", "porno"):
        answer = await world.fill(world.ann, "Guess", word)
        assert answer.private and EXPLICIT in answer
        await world.mention(world.ann, word)
        assert not any(word.upper() in everything_in(seen) for seen in world.messages())
    assert world.game().moves == 0
    for word in ("cocks", "prick", "screw", "grape"):
        assert word.upper() in await world.fill(world.ann, "Guess", word)

    assert "explicit" in everything_in(await world.configure("explicit-words", "allowed")).lower()
    assert "PENIS" in await world.fill(world.ann, "Guess", "penis")
    assert "isn't allowed here" in await world.fill(world.ann, "Guess", "cunts")
    await world.configure("explicit-words", "hidden")
    assert EXPLICIT in await world.fill(world.ann, "Guess", "porno")


@pytest.mark.parametrize(
    ("language", "word"),
    [("de", "titte"), ("es", "penes"), ("fr", "vagin"), ("nl", "geile"), ("pt", "pênis")],
)
async def test_each_language_has_its_explicit_words(world, language, word):
    await world.slash(world.ann, "lingo start", language=language)
    assert EXPLICIT in await world.slash(world.ann, "lingo guess", word=word)


async def test_ones_own_dm_is_not_filtered(world):
    await block(world, "penis")
    await world.dm(world.ann, "penis")
    assert world.game(world.ann.user.dm_channel).contest.secrets[0].text == "penis"


async def test_picks_categories_and_solutions_are_filtered(world):
    await block(world, "voldemort")
    assert EXPLICIT in await pick(world, "lingo", "porno")
    for word, why in (("pornstar", EXPLICIT), ("voldemort", BLOCKED), ("voldemorts", BLOCKED)):
        answer = await pick(world, "wheel", word)
        assert why in answer and "Try anyway" not in answer.buttons
    assert "Try anyway" in (await pick(world, "wheel", "scunthorpe")).buttons
    for phrase, category, why in (
        ("the nazi's hat", "Thing", EXPLICIT),
        ("sour grapes", "P3N1S", EXPLICIT),
        ("sour grapes", "p o r n", EXPLICIT),
        ("sour grapes", "Lord Voldemort", BLOCKED),
    ):
        assert why in await pick(world, "wheel", phrase, category, rules="show")
    await world.slash(world.ann, "challenge")
    assert EXPLICIT in await world.dm(world.ann, "rapist")
    assert world.sql("SELECT id FROM games") == []

    await pick(world, "wheel", "sour grapes", "Therapist", rules="show")
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    for solution in ("anal grapes", "sourxpenis"):
        assert EXPLICIT in await world.slash(world.bob, "wheel solve", answer=solution)


async def test_a_disguise_gets_no_word_into_a_category(world):
    for category in ("you p o r n star", "pooorn", "\u0440\u043ern", "🇵🇴🇷🇳", "Hitler"):
        assert EXPLICIT in await pick(world, "wheel", "sour grapes", category, rules="show")
    for category in ("sh1t", "s h i t mods", "shiiit"):
        answer = await pick(world, "wheel", "sour grapes", category, rules="show")
        assert "isn't allowed here" in answer
    assert world.sql("SELECT id FROM games") == []


async def test_a_symbol_inside_a_word_is_read_as_any_letter(world):
    await block(world, "voldemort")
    for phrase, category, why in (
        ("sour grapes", "b!tch", EXPLICIT),
        ("sour grapes", "F**k mods!", EXPLICIT),
        ("sour grapes", "$h!t", "isn't allowed here"),
        ("sour grapes", "*p#rn*", EXPLICIT),
        ("sour grapes", "V*ld3m*rt", BLOCKED),
        ("the naz!s won", "Thing", EXPLICIT),
    ):
        assert why in await pick(world, "wheel", phrase, category, rules="show"), category
    for category in ("P!nk, Ke$ha, AC/DC", "M*A*S*H & R2D2", "Wow!Nice", "B2B, Q&A, C++", "****"):
        await pick(world, "wheel", "sour grapes", category, rules="show")
        assert not world.game().outcome, category
        await world.slash(world.ann, "wheel stop")


async def test_a_missing_tilde_that_makes_a_word_explicit_is_pointed_out(world):
    await world.slash(world.ann, "lingo start", language="es", length=4)
    answer = await world.slash(world.ann, "lingo guess", word="anos")
    assert answer.private and "Did you mean años?" in answer and world.game().moves == 0
    assert EXPLICIT in await world.slash(world.ann, "lingo guess", word="pene")
    assert "AÑOS" in await world.slash(world.ann, "lingo guess", word="años")
    await world.slash(world.ann, "lingo stop")
    answer = await pick(world, "wheel", "feliz ano nuevo", "Frase", rules="show", language="es")
    assert "Did you mean año?" in answer


@pytest.mark.parametrize(
    ("language", "phrase"), [("en", "Moby Dick"), ("fr", "Pique-nique"), ("nl", "Panamakanaal")]
)
async def test_an_everyday_name_with_an_explicit_word_in_it_is_played(world, language, phrase):
    await pick(world, "wheel", phrase, "Top 10, A to Z", rules="show", language=language)
    assert world.game().picker == world.ann.id


async def test_a_managers_pack_is_their_choice(world):
    await add_pack(world, "penis\nvulva")
    await world.slash(world.ann, "lingo start", pack="p")
    assert EXPLICIT in await world.fill(world.ann, "Guess", "porno")
    (other,) = {"penis", "vulva"} - {world.game().contest.secret.text}
    assert other.upper() in await world.fill(world.ann, "Guess", other)


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("boards", [1, 2])
async def test_a_private_guess_is_played_and_masked_for_others(make_world, text_only, boards):
    async def race(word):
        """Gives what Bob sees of Ann's board."""
        await begin_race(world, boards=boards)
        assert word.upper() in await world.slash(world.ann, "lingo guess", word=word)
        for secret in world.game().contest.secrets:
            own = await world.slash(world.bob, "lingo guess", word=secret.text)
        watched = await world.tap(world.bob, "Watch the others", on=own)
        assert word.upper() not in everything_in(watched)
        pictures = [Image.open(BytesIO(watched.file(name))).size for name in watched.pictures]
        for secret in world.game().contest.secrets:
            await world.slash(world.ann, "lingo guess", word=secret.text)
        await world.wait(CARD_PAUSE)
        return watched, pictures

    world = await make_world(secrets="guava\nchide")
    if text_only:
        await world.go_text_only(world.bob)
    watched, pictures = await race("porno")
    assert "•••••" in watched and bool(pictures) != text_only
    await world.restart()
    assert "•••••" in world.board() and "PORNO" not in everything_in(world.board())
    page = await world.tap(world.bob, "Analyse")
    texts = [everything_in(page)]
    while label := next((b for b in ("Step through", "Next") if b in page.buttons), None):
        page = await world.tap(world.bob, label, on=page)
        texts.append(everything_in(page))
    assert "•••••" in "".join(texts) and "PORNO" not in "".join(texts)


async def test_a_masked_guess_leaves_no_trace_in_the_picture(world):
    pictures = []
    for word in ("porno", "vulva"):
        await begin_race(world)
        await world.slash(world.ann, "lingo guess", word=word)
        own = await world.slash(world.bob, "lingo guess", word="guava")
        watched = await world.tap(world.bob, "Watch the others", on=own)
        pictures.append((watched.alt, watched.file("board.png")))
        await world.slash(world.ann, "lingo guess", word="guava")
    assert pictures[0] == pictures[1]


async def test_a_word_blocked_during_a_race_is_masked_in_its_results(world):
    await begin_race(world)
    await world.slash(world.ann, "lingo guess", word="crane")
    await block(world, "crane")
    for member in (world.ann, world.bob):
        await world.slash(member, "lingo guess", word="guava")
    await world.wait(CARD_PAUSE)
    assert "••••• GUAVA" in world.board()


async def test_the_dailys_analysis_is_masked(world):
    board = await world.slash(world.ann, "daily")
    board = await world.fill(world.ann, "Guess", "penis", on=board)
    assert "PENIS" in board
    board = await world.fill(world.ann, "Guess", "guava", on=board)
    analysis = await world.tap(world.ann, "Analyse", on=board)
    assert "•••••" in analysis and "PENIS" not in everything_in(analysis)


async def test_a_stumper_is_masked_for_as_long_as_it_is_blocked(world):
    await world.slash(world.ann, "challenge")
    await world.ann.send_dm("jazz")
    while not world.game().outcome:
        await world.wait(5)
    assert "JAZZ" in await world.slash(world.ann, "leaderboard", game="wheel-stumpers")
    await block(world, "jazz")
    assert "••••," in await world.slash(world.ann, "leaderboard", game="wheel-stumpers")


@pytest.mark.parametrize("rules", ["show", "race"])
async def test_a_pickers_category_is_shown_as_theirs(world, rules):
    pictures = []
    for category in ("Mods **stink**", "Thing"):
        await pick(world, "wheel", "sour grapes", category, rules=rules)
        await world.tap(world.bob, "Join")
        await world.tap(world.bob, "Begin")
        await world.wait(CARD_PAUSE)
        board, escaped = world.board(), category.replace("*", r"\*")
        (line,) = [line for line in board.text.split("\n") if escaped in line]
        assert line == f"<@{world.ann.id}>'s category: “{escaped}”"
        assert category not in board.alt
        pictures.append(board.file("board.png"))
        await world.slash(world.ann, "wheel stop")
    assert pictures[0] == pictures[1]


async def test_picking_can_be_limited_to_a_role(world):
    role = world.guild.create_role("Hosts")
    host = world.guild.add_member(world.env.create_user("host"), roles=[role])
    opened_before = await world.ann.slash(world.channel, "lingo start", picker="me")
    assert f"Only <@&{role.id}> and moderators" in await world.configure("picker-role", role)
    refusal = f"Only <@&{role.id}> may pick"
    assert refusal in await world.submit(world.ann, opened_before, "crane")
    assert refusal in await world.slash(world.ann, "wheel start", picker="me")
    for member in (host, moderator(world)):
        await pick(world, "lingo", "crane", member=member)
        assert world.game().picker == member.id
        await world.slash(world.bob, "lingo guess", word="crane")
    assert refusal in await world.tap(world.ann, "Play again")
    assert "Anyone may use" in await world.configure("picker-role")
    await pick(world, "lingo", "crane")
    assert world.game().picker == world.ann.id


async def test_the_pickers_role_covers_challenges_and_its_deletion_lifts_nothing(world):
    role = world.guild.create_role("Hosts")
    await world.configure("picker-role", role)
    assert "Send me your word by DM" in await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "jazz")
    assert world.sql("SELECT guild_id FROM games") == [(None,)]

    await world.env.bot.get_guild(world.guild.id).get_role(role.id).delete()
    await world.env.settle()
    assert "Only moderators" in await world.slash(world.bob, "lingo start", picker="me")
    assert "The role was deleted" in await world.slash(world.admin, "wordbot-admin settings")
    assert "sent you a DM" in await world.slash(moderator(world), "challenge")


@pytest.mark.parametrize(("rules", "command"), [("show", "kick"), ("race", "ban")])
async def test_removing_a_picker_takes_their_category_off_the_board(world, rules, command):
    await pick(world, "wheel", "sour grapes", "Mods stink", rules=rules)
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    await world.slash(moderator(world), f"wordbot-mod {command}", member=world.ann)
    await world.wait(CARD_PAUSE)
    assert "category: “•••••”" in world.board() and "STINK" not in everything_in(world.board())
    await world.slash(world.bob, "wheel solve", answer="sour grapes")
    await world.wait(CARD_PAUSE)
    assert "SOUR GRAPES" in everything_in(world.board())
    assert "STINK" not in everything_in(world.board())
