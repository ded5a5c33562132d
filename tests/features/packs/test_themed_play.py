"""How games are dealt from a pack, and a pack as a server's default and its daily."""

from io import BytesIO

import pytest
from PIL import Image

from tests.harness.world import SELECT
from wordbot.engine.actions import Solve
from wordbot.engine.contest import Ending
from wordbot.features.privacy.privacy import KEPT_AFTER_REMOVAL
from wordbot.render.wheel.picture import wheel_board

WORDS = ["orb", "mars", "comet", "zorbl", "nebula", "eclipse", "asteroid", "astronomical"]
PHRASES = ["milky way", "over the moon", "halley's comet trail", "stars & stripes for ever!"]


async def add(world, text, name="Space"):
    file = ("words.txt", text.encode())
    return await world.slash(world.admin, "wordbot-admin pack add", name=name, file=file)


async def add_mixed(world):
    form = await world.admin.slash(world.channel, "wordbot-admin pack paste", name="Space")
    return await world.submit(world.admin, form, "\n".join([*WORDS, *PHRASES]))


async def set_pack(world, handler, name):
    ((pack_id,),) = world.sql("SELECT id FROM packs WHERE name = ?", name)
    return await world.configure(handler, str(pack_id))


def answer(world, channel=None):
    return world.game(channel).contest.answer.text


async def deal(world, kind, channel=None, **options):
    """Start a game and stop it, and give its first secret."""
    await world.slash(world.ann, f"{kind} start", channel, **options)
    if not world.game(channel).begun:
        await world.slash(world.ann, f"{kind} begin", channel)
    await world.slash(world.ann, f"{kind} stop", channel)
    await world.wait(20)  # clear of the rate limit
    return answer(world, channel)


async def test_no_word_comes_twice_until_all_have_whatever_the_game_or_restarts(world):
    await add(world, "\n".join(WORDS))
    games = [("lingo", "classic"), ("wheel", "classic"), ("lingo", "show"), ("wheel", "show")]
    dealt = []
    for lap in range(4):
        dealt += [await deal(world, kind, rules=rules, pack="Space") for kind, rules in games]
        if lap == 0:
            await world.restart()
    assert sorted(dealt[:8]) == sorted(dealt[8:]) == sorted(WORDS)
    assert dealt[:8] != dealt[8:]


async def test_a_servers_channels_share_a_memory_which_goes_with_it(world):
    await add(world, "mars\ncomet\n")
    other = world.guild.create_text_channel("other")
    dealt = [await deal(world, "lingo", at, pack="Space") for at in [world.channel, other] * 2]
    assert set(dealt[:2]) == set(dealt[2:]) == {"mars", "comet"}
    assert len(world.sql("SELECT * FROM seen_secrets")) == 1
    await set_pack(world, "daily-pack", "Space")
    await world.slash(world.ann, "daily")
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()
    await world.wait(KEPT_AFTER_REMOVAL.total_seconds() + 1)
    assert world.sql("SELECT * FROM seen_secrets") == world.sql("SELECT * FROM daily_packs") == []


async def test_a_length_narrows_the_pack_to_its_words_of_that_length(world):
    await add_mixed(world)
    for kind in ("lingo", "wheel"):
        dealt = {await deal(world, kind, pack="Space", length=5) for _ in range(2)}
        assert dealt == {"comet", "zorbl"}


async def test_a_phrases_words_are_never_secrets(world):
    await add_mixed(world)
    await world.slash(world.ann, "lingo start", rules="show", pack="Space")
    assert sorted(word.text for word in world.game().contest.words) == sorted(WORDS)
    await world.slash(world.ann, "lingo stop")
    await add(world, "orb\nmilky way", "Short")
    assert "Lengths to try: 3." in await world.slash(
        world.ann, "lingo start", pack="Short", length=5
    )
    assert "it is for Wheel" in await add(world, "phrase,category\nMilky Way,Place\n", "Phrases")
    assert "`/wheel start`" in await world.slash(world.ann, "lingo start", pack="Phrases")
    refusal = await world.slash(world.ann, "wheel start", pack="Phrases", length=5)
    assert "Leave out `length`" in refusal
    await set_pack(world, "default-pack", "Phrases")
    assert [await deal(world, kind) for kind in ("lingo", "wheel")] == ["guava", "milky way"]


async def test_a_party_of_lingo_is_dealt_only_a_packs_words(world):
    phrases = [f"{a} {b}" for a in WORDS[:7] for b in WORDS[:7]]
    await add(world, "\n".join(phrases), "Phrases")
    refusal = await world.slash(world.ann, "party start", games="lingo", pack="Phrases")
    assert "no single word of 3 to 12 letters" in refusal
    await set_pack(world, "default-pack", "Phrases")
    assert await deal(world, "party", games="lingo") == "guava"

    await add(world, "\n".join([*phrases, "zorbl", "blorz"]))
    await world.slash(world.ann, "party start", games="lingo", rounds=2, pack="Space")
    party = world.game().contest
    assert {race.secret.text for race in (party.race, *party.upcoming)} == {"zorbl", "blorz"}


async def test_a_word_that_is_also_in_a_phrase_is_dealt(world):
    await add(world, "ice\ncream\nice cream")
    dealt = {await deal(world, "wheel", pack="Space") for _ in range(3)}
    assert dealt == {"ice", "cream", "ice cream"}


async def test_a_pack_of_phrases_from_an_older_release_still_plays_lingo(world):
    await add(world, "phrase,category\nMilky Way,Place\n")
    world.sql("UPDATE packs SET spare_words = 'milky way', word_count = 2")
    assert {await deal(world, "lingo", pack="Space") for _ in range(2)} == {"milky", "way"}
    assert await deal(world, "wheel", pack="Space") == "milky way"


async def test_a_word_with_a_category_is_one_entry_in_every_game(world):
    await add(world, "phrase,category\nMars,Planet\nX-ray,Light\nMilky Way,Galaxy\n")
    await world.slash(world.ann, "wheel start", rules="show", pack="Space")
    puzzles = world.game().contest.puzzles
    assert {puzzle.category for puzzle in puzzles[:3]} == {"Planet", "Light", "Galaxy"}
    assert not {"mars", "xray"} & {puzzle.phrase for puzzle in puzzles[3:]}
    await world.slash(world.ann, "wheel stop")
    assert {await deal(world, "lingo", pack="Space") for _ in range(2)} == {"mars", "xray"}


async def test_a_dms_memory_goes_with_its_member(world):
    for command, options in [("start", {"rules": "show"}), ("begin", {})]:
        await world.ann.user.slash(f"wheel {command}", **options)
    assert len(world.sql("SELECT * FROM seen_secrets")) == 1
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    assert world.sql("SELECT * FROM seen_secrets") == []


async def test_switching_a_lobbys_rules_deals_from_the_pack_and_spends_nothing(world):
    await add(world, "mars\ncomet\n")
    first = await deal(world, "wheel", pack="Space")
    await world.slash(world.ann, "wheel start", pack="Space")
    for rules in ("show", "classic"):
        assert "pack: Space" in await world.choose(world.ann, rules)
        assert {first, answer(world)} == {"mars", "comet"}


async def test_a_lobby_that_is_replaced_has_spent_the_word_that_it_gives_away(world):
    await add(world, "\n".join(WORDS[:5]))
    await world.slash(world.ann, "wheel start", pack="Space")
    dealt = [answer(world)]
    for _ in range(4):
        busy = await world.slash(world.ann, "wheel start", pack="Space")
        await world.tap(world.ann, "Replace it", busy)
        dealt.append(answer(world))
    assert sorted(dealt) == sorted(WORDS[:5])


async def test_a_board_names_its_pack_as_text_even_once_the_pack_is_gone(world):
    name = "@everyone **x**"
    await add(world, "zorbl", name)
    await world.slash(world.ann, "lingo start", pack=name)
    await world.slash(world.admin, "wordbot-admin pack remove", name=name)
    board = await world.slash(world.ann, "lingo guess", word="zorbl")
    assert "pack: @\u200beveryone \\*\\*x\\*\\*" in board


@pytest.mark.parametrize("phrase", [*PHRASES[2:], "jack-in-the-box-o-rama", "x-ray"])
async def test_a_computer_plays_a_phrase_under_classic_rules_to_the_end(world, phrase):
    await add(world, f'phrase,category\n"{phrase}",Thing\n')
    await world.slash(world.ann, "wheel start", pack="Space", bots=1, skill="best")
    board = await world.slash(world.ann, "wheel begin")
    assert answer(world) == phrase and "Category: Thing." in board.alt
    assert f"{sum(map(str.isalpha, phrase))} letters" in board.alt
    while not (game := world.game()).outcome:
        if game.current == world.ann.id:
            tried = game.contest.board.guesses
            letter = next(c for c in "qzwgufdmvkjbyx" if c not in tried + phrase)
            await world.slash(world.ann, "wheel guess", letter=letter)
        await world.wait(2)
    assert game.outcome.winners == (-1,)
    assert f"The puzzle was **{phrase.upper()}**" in world.board()
    assert (await world.tap(world.ann, "Analyse")).pictures == ["analysis.png"]


async def test_a_phrase_breaks_between_words_and_is_analysed_as_it_is_written(world):
    await add(world, f'phrase,category\n"{PHRASES[3]}",Song\n')
    await world.slash(world.ann, "wheel start", pack="Space")
    await world.slash(world.ann, "wheel begin")
    board = await world.slash(world.ann, "wheel guess", letter="s")
    assert "5 words" in board
    form = await world.form(world.ann, "Solve")
    assert sum(line.startswith("`") for line in form.splitlines()) == 3
    two_rows = wheel_board("_________ _________", "", misses=0)
    heights = [Image.open(BytesIO(data)).height for data in (board.file("board.png"), two_rows)]
    assert heights[0] > heights[1]
    await world.slash(world.ann, "wheel solve", answer="stars and stripes for ever")
    analysis = await world.tap(world.ann, "Analyse")
    solution = analysis.text.split(f"2. **{PHRASES[3].upper()}**")[1]
    assert "the best move · skill 100" in solution


async def test_a_default_pack_is_played_unless_a_player_chooses_otherwise(world):
    await add(world, "zorblat")
    await add(world, "frumious", "Nonsense")
    assert "Games use the pack **Space**" in await set_pack(world, "default-pack", "Space")
    assert await deal(world, "lingo") == await deal(world, "wheel") == "zorblat"
    assert await deal(world, "lingo", pack="Nonsense") == "frumious"

    (ordinary, *packs) = await world.ann.autocomplete(world.channel, "lingo start", "pack", "")
    assert [pack["name"] for pack in packs] == ["Nonsense", "Space"]
    for options in ({"pack": ordinary["value"]}, {"pack": "None"}, {"length": 5}):
        assert await deal(world, "lingo", **options) == "guava"
        assert "pack:" not in world.board()
    await world.tap(world.ann, "Play again")
    assert answer(world) == "guava"
    await world.slash(world.ann, "lingo stop")

    form = await world.ann.slash(world.channel, "lingo start", picker="me")
    assert "pack:" not in await world.submit(world.ann, form, "crane")
    await world.slash(world.ann, "lingo stop")
    assert "Games use the ordinary words" in await world.configure("default-pack", "none")
    assert await deal(world, "lingo") == "guava"


async def test_a_pack_called_none_does_not_hide_the_ordinary_words(world):
    await add(world, "zorblat", "none")
    await set_pack(world, "default-pack", "none")
    ordinary, pack = await world.ann.autocomplete(world.channel, "lingo start", "pack", "none")
    assert await deal(world, "lingo", pack=ordinary["value"]) == "guava"
    assert await deal(world, "lingo", pack=pack["value"]) == "zorblat"


async def test_the_settings_follow_a_pack_that_is_replaced_or_removed(world):
    await add(world, "zorblat")
    await add(world, "frumious", "Nonsense")
    await set_pack(world, "default-pack", "Space")
    old_panel = await set_pack(world, "daily-pack", "Space")
    await world.slash(world.admin, "wordbot-admin pack remove", name="Nonsense")
    await add(world, "bandersnatches")
    panel = await world.slash(world.admin, "wordbot-admin settings")
    assert "Games use the pack **Space**" in panel and "has no word that Lingo can take" in panel
    assert await deal(world, "wheel") == "bandersnatches"
    assert await deal(world, "lingo") == "guava"
    assert "pack:" not in await world.slash(world.ann, "daily")

    (menu,) = [c for c in old_panel.components if c.get("custom_id") == "wb:default-pack"]
    stale = await world.admin.select(
        old_panel.message, [menu["options"][-1]["value"]], custom_id="wb:default-pack"
    )
    assert "gone or has been replaced" in world.answer(stale)

    await world.slash(world.admin, "wordbot-admin pack remove", name="Space")
    assert world.sql("SELECT settings FROM servers") == [("{}",)]
    await add(world, "zorblat")
    panel = await world.slash(world.admin, "wordbot-admin settings")
    menus = [c for c in panel.components if c["type"] == SELECT and "pack" in c["custom_id"]]
    assert [[o["value"] for o in m["options"] if o["default"]] for m in menus] == [["none"]] * 2
    assert await deal(world, "lingo") == "guava"


async def test_a_pack_supplies_the_daily_without_repeats_and_it_stays_ranked(world):
    words = ["orb", "zorbl", "astronomical"]
    await add(world, "\n".join(words))
    assert "has 3 words for it" in await set_pack(world, "daily-pack", "Space")
    for _ in words:
        board = await world.slash(world.ann, "daily")
        ((word,),) = world.sql("SELECT word FROM daily_words ORDER BY day DESC LIMIT 1")
        assert "pack: Space" in board and f"{len(word)} letters" in board
        board = await world.fill(world.ann, "Guess", word, on=board)
        await world.wait(24 * 3600)
    assert "Streak: **3**" in board
    assert sorted(word for (word,) in world.sql("SELECT word FROM daily_words")) == sorted(words)
    assert "18 points" in await world.slash(world.ann, "leaderboard", game="daily", period="all")


async def test_everyone_has_the_same_daily_though_its_pack_is_removed_that_day(world):
    await add(world, "zorbl\nblorz\n")
    await set_pack(world, "daily-pack", "Space")
    board = await world.slash(world.ann, "daily")
    ((word,),) = world.sql("SELECT word FROM daily_words")
    await world.fill(world.ann, "Guess", word, on=board)
    await world.slash(world.admin, "wordbot-admin pack remove", name="Space")
    await world.restart()

    (other,) = {"zorbl", "blorz"} - {word}
    board = await world.fill(world.bob, "Guess", other, on=await world.slash(world.bob, "daily"))
    assert "pack: Space" in board and "guess 2 of 6" in board
    await world.fill(world.bob, "Guess", word, on=board)
    await world.wait_until("2026-01-02 00:01")
    assert world.sql("SELECT * FROM packs") == []
    assert "pack:" not in await world.slash(world.bob, "daily")


async def test_a_themed_evening_in_all_four_games(world):
    assert "4 phrases, 8 words" in await add_mixed(world)
    await set_pack(world, "default-pack", "Space")
    played = []

    async def play(kind, **options):
        await world.seat_everyone(kind, **options)
        number = 0
        while not (game := world.game()).outcome:
            assert "pack: Space" in world.board()
            if game.contest.number > number:
                number = game.contest.number
                played.append(answer(world))
            if kind == "lingo":
                await world.slash(world.current, "lingo guess", word=answer(world))
            elif Solve in game.legal_moves(game.current):
                await world.slash(world.current, "wheel solve", answer=answer(world).upper())
            else:
                letter = game.contest.callable_letters(game.current)[0]
                await world.tap(world.current, letter.upper())
            await world.wait(6)  # a solved puzzle stays on view for five
        assert game.outcome.ending in (Ending.WON, Ending.DRAWN)

    await play("lingo")
    await play("lingo", rules="show")
    words = len(played)
    # The show may need every word, and then ends on the one that classic Lingo had.
    assert set(played) <= set(WORDS) and len(set(played)) == min(words, len(WORDS))
    del played[len(WORDS) :]
    await world.restart()
    await play("wheel")
    await play("wheel", rules="show", rounds=2)
    while len(played) < 12:
        await play("wheel")
    assert sorted(played[:12]) == sorted([*WORDS, *PHRASES])
