"""Choosing how an upload is read."""

from io import BytesIO

from openpyxl import Workbook

from wordbot.features.packs.files import KEPT_FOR, MOST_KEPT

PETS = b"Size,Pet,Home\nsmall,pug,China\ntall,saluki,Persia\nstout,corgi,Wales\n"


async def add(world, data=PETS, name="ours", member=None):
    file = ("pets.csv", data)
    return await world.slash(member or world.admin, "wordbot-admin pack add", name=name, file=file)


async def pick(world, screen, label):
    """In whichever menu has an option that starts so."""
    ((menu, value),) = [
        (part["custom_id"], option["value"])
        for part in screen.components
        for option in part.get("options", ())
        if option["label"].startswith(label)
    ]
    return world.answer(await world.admin.select(screen.message, [value], custom_id=menu))


def stored(world):
    return world.sql("SELECT words, puzzles FROM packs")


async def test_nothing_is_saved_until_the_columns_are_chosen_even_across_a_restart(world):
    screen = await add(world)
    assert screen.private and "isn't clear which column" in screen and stored(world) == []
    assert "> **small** · pug · China" in screen
    screen = await world.tap(world.admin, "First row is a heading: yes", screen)
    screen = await pick(world, screen, "Words: column 2")
    assert "I'd take: **Pet** · **pug**" in screen
    await world.restart()
    screen = await world.tap(world.admin, "First row is a heading: no", screen)
    screen = await pick(world, screen, "Categories: column 3 (Home)")
    assert "I'd take: **pug** (China) · **saluki** (Persia)" in screen and stored(world) == []
    saved = await world.tap(world.admin, "Save", screen)
    assert saved.id == screen.id and "Added **ours**" in saved
    puzzles = '[["pug", "China"], ["saluki", "Persia"], ["corgi", "Wales"]]'
    assert stored(world) == [("corgi pug saluki", puzzles)]
    assert "**pug** (China)" in await world.tap(world.admin, "Read it another way", saved)


async def test_a_saved_packs_reply_leads_to_the_same_screen(world):
    saved = await add(world, b"word,French\ndog,chien\ncat,chat")
    screen = await world.tap(world.admin, "Read it another way", saved)
    screen = await pick(world, screen, "Words: column 2")
    assert "This will replace **ours**" in screen and stored(world) == [("cat dog", "[]")]
    assert "Replaced" in await world.tap(world.admin, "Save", screen)
    assert stored(world) == [("chat chien", "[]")]


async def test_a_paste_goes_the_same_way_and_headings_can_be_categories(world):
    form = await world.admin.slash(world.channel, "wordbot-admin pack paste", name="ours")
    screen = await world.submit(world.admin, form, "Birds, Trees\nwren, oak")
    screen = await pick(world, screen, "Words: every cell")
    screen = await pick(world, screen, "Categories: each column's heading")
    await world.tap(world.admin, "Save", screen)
    assert stored(world) == [("oak wren", '[["wren", "Birds"], ["oak", "Trees"]]')]


async def test_columns_lined_up_with_spaces_are_a_table(world):
    screen = await add(world, b"pug      China\nsaluki   Persia\n")
    assert "> **pug** · China" in screen and stored(world) == []
    await add(world, b"category   phrase\nsong       let it be\nplace      old mill\n")
    assert stored(world)[0][1] == '[["let it be", "Song"], ["old mill", "Place"]]'


async def test_a_tables_footer_is_skipped_or_asked_about(world):
    screen = await add(world, b"word,count\noak,3\nelm,2\n\nMade by Sam\n")
    assert "Line 5 may be a title or a footer" in screen and stored(world) == []
    assert "a row of totals (line 4)" in await add(world, b"Wort;Anzahl\noak;3\nelm;2\nSumme;5\n")
    assert stored(world) == [("elm oak", "[]")]


async def test_a_title_or_footer_that_passes_for_an_entry_shows_in_the_reply(world):
    trees = "oak elm ash yew fir box bay pine lime larch alder birch".replace(" ", "\n")
    saved = await add(world, f"trees\n{trees}\nMade by Sam".encode())
    assert "includes: trees · oak" in saved and "pine · made by sam" in saved


async def test_another_code_page_is_saved_with_a_warning_that_shows_the_damage(world):
    saved = await add(world, "Käse\nTür\n".encode("mac_roman"))
    assert "found Š Ÿ. If those look wrong, save it as UTF-8" in saved


async def test_another_sheet_or_another_way_can_be_chosen(world):
    book = Workbook()
    book.active.append(["Read me first"])
    book.create_sheet("Trees").append(["oak"])
    book.save(file := BytesIO())
    screen = await add(world, file.getvalue())
    assert "several sheets" in screen
    await world.tap(world.admin, "Save", await pick(world, screen, "Read as: Trees"))
    assert stored(world) == [("oak", "[]")]
    screen = await add(world, b"Haste makes waste.\nTime will tell.")
    await world.tap(world.admin, "Save", await pick(world, screen, "Read as: Every word"))
    assert stored(world) == [("haste makes tell time waste will", "[]")]


async def test_a_choice_that_gives_nothing_loses_neither_the_pack_nor_the_screen(world):
    saved = await add(world, b"word,count\noak,3")
    screen = await world.tap(world.admin, "Read it another way", saved)
    screen = await pick(world, screen, "Words: column 2")
    assert "takes no words" in screen
    assert "no usable word" in await world.tap(world.admin, "Save", screen)
    assert stored(world) == [("oak", "[]")]
    assert "**oak**" in await pick(world, screen, "Words: column 1")


async def test_the_rows_are_shown_as_text_with_nothing_offensive(world):
    screen = await add(world, "**x** @everyone,shit\noak\u202e,elm\nash,yew\nfir,box".encode())
    assert "How should I read" in screen
    assert not any(text in str(screen.components) for text in ("shit", "\\u202e"))
    assert "@everyone" not in screen and r"\*\*x\*\*" in screen


async def test_every_control_is_only_for_whoever_may_still_manage_packs(world):
    role = world.guild.create_role("Editors")
    editor = world.guild.add_member(world.env.create_user("editor"), roles=[role])
    command = world.env.backend.find_command("wordbot-admin", None)
    world.guild.set_command_permissions(int(command["id"]), {editor: True})
    await world.configure("pack-role", role)
    await add(world, b"wren", "birds")
    preview = await add(world, member=editor)
    listing = await world.slash(editor, "wordbot-admin pack list")
    page = await world.choose(editor, listing.components[2]["options"][0]["value"], listing)
    forms = [await editor.click(page.message, label=f"{x} entries") for x in ("Add", "Remove")]
    await world.configure("pack-role")
    for screen in (preview, page):
        for label in screen.buttons:
            assert "**Manage Server**" in await world.tap(editor, label, screen)
    assert "**Manage Server**" in await world.submit(editor, forms[0], "lark", "")
    assert "**Manage Server**" in await world.submit(editor, forms[1], "wren")
    assert stored(world) == [("wren", "[]")]


async def test_a_file_is_kept_for_a_day_and_only_while_it_is_of_use(world):
    def kept():
        return sorted(name for (name,) in world.sql("SELECT name FROM pack_files"))

    oldest = await add(world, name="old")
    for number in [0, *range(MOST_KEPT)]:
        newest = await add(world, b"wren", str(number))
    assert kept() == list("01234")
    assert "no longer have that upload" in await world.tap(world.admin, "Save", oldest)
    await world.slash(world.admin, "wordbot-admin pack remove", name="0")
    assert kept() == list("1234")
    await world.restart()
    await world.wait(KEPT_FOR.total_seconds() + 1)
    assert kept() == [] and len(stored(world)) == 4
    assert "no longer have" in await world.tap(world.admin, "Read it another way", newest)


async def test_a_file_is_erased_with_its_server(world):
    await add(world)
    world.sql("UPDATE pack_files SET expires_at = expires_at * 2")
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(30 * 24 * 3600 + 60)
    assert world.sql("SELECT id FROM pack_files") == []
