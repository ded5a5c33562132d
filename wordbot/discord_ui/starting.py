"""Starting a game: from a command, a picker's modal, Replace or Play again."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from wordbot.discord_ui import option_codes
from wordbot.discord_ui.controls import button, handles, modal, text_box
from wordbot.discord_ui.packs import named_pack
from wordbot.discord_ui.permissions import require_bot_permissions, require_game_channel
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Screen
from wordbot.engine.actions import Stop
from wordbot.engine.game import Phase
from wordbot.engine.options import Kind, Options, Picker, Rules
from wordbot.engine.puzzles import MAX_CATEGORY_LENGTH, BadPuzzle, Puzzle, make_puzzle
from wordbot.engine.refusals import GameOver, Illegal, Malformed, Refusal
from wordbot.engine.setup import check_options, read_picked_word
from wordbot.render.markdown import code
from wordbot.service.games import ChannelBusy
from wordbot.storage.places import Place


async def start_command(reply: Reply, kind: Kind, /, **given: Any) -> None:
    """`given` has the command's options, with None for each that was left out."""
    chosen = {name: value for name, value in given.items() if value is not None}
    if "pack" in chosen:
        chosen["pack"] = (await named_pack(reply, chosen["pack"])).id
    options = (await reply.services.servers.get(reply.place.guild_id)).options(kind)
    if chosen.get("picker") is Picker.ME:
        options = replace(options, rules=Rules.CLASSIC, length=None, rounds=1)
    elif "pack" in chosen:
        options = replace(options, length=None)  # it may have no word of the usual length
    options = replace(options, **chosen)
    options = replace(options, attempts=options.attempts or None, misses=options.misses or None)
    await start(reply, options)
    ignored = [code(name) for name in options.unused if name in chosen]
    if ignored and not reply.opened_modal:
        await reply.private(f"I ignored {', '.join(ignored)}: not part of {options.rules} rules.")


async def start(reply: Reply, options: Options, picked: str | Puzzle | None = None) -> None:
    check_options(options)
    await require_playable(reply)
    services, guild_id = reply.services, reply.place.guild_id
    games = services.games
    options = replace(options, turn_seconds=(await services.servers.get(guild_id)).turn_seconds)
    if options.pack and options.pack not in [p.id for p in await services.packs.store.of(guild_id)]:
        raise Illegal(f"That pack is gone or has been replaced. Use `/{options.kind} start`.")
    try:
        if options.picker is Picker.ME and picked is None:
            await games.require_free(reply.place)
            return await _ask_for_secret(reply, options)
        record = await games.start(
            reply.place, options, reply.player, picked=picked, cause_id=reply.interaction.id
        )
    except ChannelBusy as busy:
        return await reply.private(busy_screen(reply, busy, "replace", options))
    await reply.bot.boards.show(record.id, reply)


async def require_playable(reply: Reply) -> None:
    """Refuse if no game may start in this channel."""
    await require_game_channel(reply)
    require_bot_permissions(reply.interaction)


def busy_screen(reply: Reply, busy: ChannelBusy, on_replace: str, options: Options) -> Screen:
    """`on_replace` names the handler that clears the channel and then tries again."""
    record = busy.record
    paused = record.game.phase is Phase.PAUSED
    advice = "It's paused, so you can replace it." if paused else "Join in, or play in a thread."
    controls = []
    if record.game.may_stop(reply.player, moderator=reply.is_moderator, replacing=True):
        target = (on_replace, record.id, option_codes.encode(options))
        controls.append(button("Replace it", *target, style=ButtonStyle.danger))
    board = link_to("Go to the board", record.place, record.shown.message_id)
    return Screen([f"{busy} {advice} {board}", controls])


def link_to(label: str, place: Place, message_id: int | None = None) -> str:
    path = filter(None, (place.guild_id or "@me", place.channel_id, message_id))
    return f"[{label}](https://discord.com/channels/{'/'.join(map(str, path))})"


async def clear_channel(reply: Reply, game_id: int) -> None:
    with suppress(GameOver):
        await reply.services.games.act(game_id, Stop(reply.player, reply.is_moderator, True))
        await reply.bot.boards.show(game_id)


@handles("replace")
async def _replace(reply: Reply, game_id: str, options: str) -> None:
    await clear_channel(reply, int(game_id))
    await start(reply, option_codes.decode(options))


@handles("again")
async def _play_again(reply: Reply, game_id: str) -> None:
    record = await reply.services.games.store.get(int(game_id))
    if record is None:
        raise Illegal(
            "I no longer have that game. Start one with `/lingo start` or `/wheel start`."
        )
    skills = [seat.skill for seat in record.game.seating.seats if seat.skill]
    options = replace(record.game.options, bots=len(skills))
    await start(reply, replace(options, skill=skills[0]) if skills else options)


@handles("start")
async def _start_button(reply: Reply, options: str) -> None:
    await start(reply, option_codes.decode(options))


async def _ask_for_secret(reply: Reply, options: Options) -> None:
    if reply.place.guild_id is None:
        raise Illegal("There's nobody else here to guess. Send me a word, and I'll guess it!")
    private = "Only you see it, and you won't be able to guess."
    if options.needs_puzzles:
        category = text_box("Category", hint="Such as Place", max_length=MAX_CATEGORY_LENGTH)
        boxes = [text_box("Phrase", hint=private), category]
    else:
        length = f" of {options.length} letters" if options.length else ""
        boxes = [text_box(f"Secret word{length}", hint=private)]
    await reply.ask(modal("Pick the secret", boxes, "picked", option_codes.encode(options)))


@handles("picked")
async def _picked(reply: Reply, options_code: str, text: str, category: str = "") -> None:
    options = option_codes.decode(options_code)
    lexicon = await reply.services.library.lexicon(options)
    try:
        picked = (
            _read_puzzle(text, category, lexicon.blocked)
            if options.needs_puzzles
            else read_picked_word(text, options, lexicon)
        )
    except Refusal as refusal:
        # A modal cannot answer a modal, so a button leads back to it.
        retry = button("Try again", "start", options_code, style=ButtonStyle.primary)
        return await reply.private(Screen([str(refusal), [retry]]))
    await start(reply, options, picked)


def _read_puzzle(phrase: str, category: str, blocked: frozenset[str]) -> Puzzle:
    try:
        return make_puzzle(phrase, category, blocked)
    except BadPuzzle as error:
        raise Malformed(f"I can't use that puzzle: {error}.") from None
