"""The reply to an upload, pasting a pack, and the role that may manage packs."""

from benchmarks.uploads import workbook

BIRDS = ["wren", "snow goose", "lark", "crow", "rook", "swan", "teal", "kite", "owl", "jay", "tern"]


async def add(world, member, data, **options):
    file = ("birds", data)
    return await world.slash(member, "wordbot-admin pack add", name="ours", file=file, **options)


async def open_form(world, member, name="ours"):
    return await member.slash(world.channel, "wordbot-admin pack paste", name=name)


async def test_the_reply_says_how_a_file_was_read_and_shows_ten_entries(world):
    reply = await add(world, world.admin, workbook([bird] for bird in BIRDS))
    assert "with 1 phrase, 10 words" in reply
    assert "It is an Excel workbook. I read it as a list." in reply
    assert f"It includes: {' · '.join([*BIRDS[:9], BIRDS[-1]])}\n" in reply


async def test_options_settle_a_doubt(world):
    data = b"English,French\ndog,chien\ncat,chat\n"
    assert "How should I read" in await add(world, world.admin, data)
    reply = await add(world, world.admin, data, format="table", column="French")
    assert "took column 2" in reply and "`column`" not in reply
    assert "no such column" in await add(world, world.admin, data, column="German")
    assert world.sql("SELECT words FROM packs") == [("chat chien",)]


async def test_a_pasted_pack_is_played_even_if_the_form_outlived_a_restart(world):
    form = await open_form(world, world.admin, "Us: *2*")
    await world.restart()
    reply = await world.submit(world.admin, form, "Snow goose, zorbl, Early bird, Café noir")
    assert reply.private and "snow goose · zorbl · early bird · cafe noir" in reply
    await world.slash(world.ann, "lingo start", pack="us: *2*")
    assert "won" in await world.slash(world.ann, "lingo guess", word="zorbl")


async def test_pasted_sentences_stay_whole_and_a_header_gives_categories(world):
    reply = await world.submit(
        world.admin, await open_form(world, world.admin), "Haste makes waste."
    )
    assert "with 1 phrase." in reply and "it is for Wheel" in reply
    form = await open_form(world, world.admin)
    assert "This will replace **ours**" in str(form.modal)
    await world.submit(world.admin, form, "phrase,category\nOld mill,Place")
    assert world.sql("SELECT puzzles FROM packs") == [('[["old mill", "Place"]]',)]


async def test_a_paste_is_told_how_it_was_read(world):
    for text, told in [
        ("wren lark crow", "It includes: wren lark crow"),
        ("Phrase, Topic\nSnow goose, Thing\nOld mill, Thing", "with categories from column 2"),
        ("wren, lark\ncrow\nrook", "Few lines have commas"),
        ("wren\nCatch 22", "(Catch 22)"),
        (" ".join(BIRDS), "with 12 words"),
    ]:
        reply = await world.submit(world.admin, await open_form(world, world.admin), text)
        assert told in reply and "format:" not in reply


async def test_a_bad_paste_loses_no_pack(world):
    refused = await open_form(world, world.admin, "x" * 41)
    assert not refused.modal and "1 to 40 characters" in world.answer(refused)
    await add(world, world.admin, b"wren")
    reply = await world.submit(world.admin, await open_form(world, world.admin), "ox\n12")
    assert "Your list has no usable word" in reply
    assert world.sql("SELECT name, words FROM packs") == [("ours", "wren")]


async def test_a_chosen_role_manages_packs_and_nothing_else(world):
    role = world.guild.create_role("Editors")
    editor = world.guild.add_member(world.env.create_user("editor"), roles=[role])
    command = world.env.backend.find_command("wordbot-admin", None)
    world.guild.set_command_permissions(int(command["id"]), {editor: True, world.ann: True})
    assert "**Manage Server**" in await add(world, editor, b"wren")

    panel = await world.configure("pack-role", role)
    assert f"<@&{role.id}> may also manage packs" in panel and "Integrations" in panel
    assert "Added" in await add(world, editor, b"wren")
    assert "Replaced" in await world.submit(editor, await open_form(world, editor), "lark")
    assert "ours" in await world.slash(editor, "wordbot-admin pack list")
    assert f"or the role <@&{role.id}>" in await add(world, world.ann, b"crow")
    assert "**Manage Server**" in await world.slash(editor, "wordbot-admin settings")
    assert "Removed" in await world.slash(editor, "wordbot-admin pack remove", name="ours")

    form = await open_form(world, editor)
    assert "Only members with Manage Server" in await world.configure("pack-role")
    assert "**Manage Server**" in await world.submit(editor, form, "rook")
    assert world.sql("SELECT * FROM packs") == []
