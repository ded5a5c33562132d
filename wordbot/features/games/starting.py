"""Starting a game: from a command, a picker's modal, Replace or Play again."""

import re
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from discord import ButtonStyle

from wordbot.engine.actions import Join
from wordbot.engine.flows.table import could_join
from wordbot.engine.options import Kind, Options, Picker
from wordbot.engine.refusals import Illegal, Refusal, UnknownWord
from wordbot.engine.registry import definition_of, unused_options
from wordbot.engine.setup import (
    options_to_replay,
    puzzles_needed,
    read_picked_puzzle,
    read_picked_word,
    settle_options,
)
from wordbot.engine.words.puzzles import MAX_CATEGORY_LENGTH, Puzzle
from wordbot.features.games import playing
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.choosing import confirmed, options_in
from wordbot.features.games.making_way import busy_screen, in_place_of, require_playable
from wordbot.features.games.pending import PendingStarts
from wordbot.features.games.solo import offered_solo
from wordbot.features.members.language_options import discord_language
from wordbot.features.members.noting import note_player
from wordbot.features.packs.option import pack_to_play
from wordbot.features.packs.packs import Packs
from wordbot.i18n import _, ngettext, one_of
from wordbot.messaging.controls import button, handles, modal, text_box
from wordbot.messaging.errors import explain
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.play.games import ChannelBusy, GameService, Replacing
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.commands import start_commands
from wordbot.render.markdown import code
from wordbot.runtime.places import Audience

_OFFERED = re.compile(r"`(\w+)`")


class _Pick(NamedTuple):
    """What a picked secret is for: any game that it replaces or follows, by its id."""

    pending_id: int
    replaces: str = ""
    follows: str = ""

    def try_again(self) -> Control:
        """A modal cannot answer a modal, so a button leads back to it."""
        again = partial(button, _("Try again"), style=ButtonStyle.primary)
        if self.follows:
            return again("again", self.follows)
        if self.replaces:
            return again("replace-saved", self.replaces, self.pending_id)
        return again("start-saved", self.pending_id)


async def start_command(kind: Kind, reply: Reply, /, **given: Any) -> None:
    """`given` has the command's options, with None for each that was left out."""
    chosen = {name: value for name, value in given.items() if value is not None}
    if "pack" in chosen:
        chosen["pack"] = await pack_to_play(reply, chosen["pack"])
    options = await options_in(
        reply.app, reply.place.guild_id, kind, chosen, reply.player, discord_language(reply)
    )
    await start(reply, options)
    ignored = ", ".join(code(name) for name in unused_options(options) if name in chosen)
    if ignored and not reply.opened_modal:
        rules = _(options.rules.value)
        await reply.private(
            _("I ignored {options}: not part of {rules} rules.", options=ignored, rules=rules)
        )


async def start(
    reply: Reply,
    options: Options,
    picked: str | Puzzle | None = None,
    replacing: Replacing | None = None,
    *,
    follows: Record | None = None,
) -> None:
    games, store = reply.app[GameService], reply.app[GameStore]
    options = await confirmed(reply.app, reply.place.guild_id, options)
    replacing = await require_playable(reply, options) or replacing
    if await offered_solo(reply, "start-saved", reply.interaction.id):
        return await reply.app[PendingStarts].save(reply, replace(options, picker=Picker.BOT))
    try:
        if settle_options(options).picker is Picker.ME and picked is None:
            await games.require_free(reply.place, replacing)
            return await _ask_for_secret(reply, options, replacing, follows)
        record = await games.start(
            reply.place,
            options,
            reply.player,
            picked=picked,
            cause_id=reply.interaction.id,
            replacing=replacing,
            follows=follows,
        )
    except ChannelBusy as busy:
        # Someone else tapped Play again at the same moment.
        if follows and not picked and await _join_replay(reply, await store.newest_replay(follows)):
            return None
        screen = await busy_screen(reply, busy, options, "replace-saved", reply.interaction.id)
        await reply.private(screen)
        return await reply.app[PendingStarts].save(reply, options)
    if reply.player in record.game.seating:
        note_player(reply)
    if replacing:
        await reply.app[Boards].show(replacing.game_id)
    await reply.app[Boards].show(record.id, reply)


@handles("start-saved")
async def _start_saved(reply: Reply, pending_id: int) -> None:
    await _replace_saved(reply, None, pending_id)


@handles("replace-saved")
async def _replace_saved(reply: Reply, game_id: str | None, pending_id: int) -> None:
    options = await reply.app[PendingStarts].options(reply, pending_id)
    await start(reply, options, replacing=in_place_of(reply, game_id))


@handles("again")
async def _play_again(reply: Reply, game_id: str) -> None:
    newest = await _newest_replay(reply, game_id)
    if not await _join_replay(reply, newest):
        options, name = options_to_replay(newest.game), newest.game.pack_name
        # An edit or a new upload makes a new pack under the same name.
        pack = await reply.app[Packs].find(reply.place.guild_id, name) if name else None
        if pack and options.pack and pack.language == options.language:
            options = replace(options, pack=pack.id)
        await start(reply, options, follows=newest)


async def _newest_replay(reply: Reply, game_id: str) -> Record:
    """Play again means the same on every board of a run of games."""
    record = await reply.app[GameStore].get(int(game_id))
    if record is None:
        commands = one_of(start_commands())
        raise Illegal("I no longer have that game. Start one with {commands}.", commands=commands)
    return await reply.app[GameStore].newest_replay(record)


async def _join_replay(reply: Reply, record: Record) -> bool:
    """Whether the game was there to join."""
    game = record.game
    if game.outcome or not (reply.player in game.seating or could_join(game, reply.player)):
        return False
    await playing.act(reply, record.id, Join(reply.player))
    return True


async def _ask_for_secret(
    reply: Reply, options: Options, replacing: Replacing | None, follows: Record | None
) -> None:
    if reply.place.audience is Audience.MEMBER:
        raise Illegal("There's nobody else here to guess. Send me a word, and I'll guess it!")
    private = _("Only you see it, and you won't be able to guess.")
    if puzzles_needed(options):
        hint, longest = _("Such as Place"), MAX_CATEGORY_LENGTH
        category = text_box("category", _("Category"), hint=hint, max_length=longest)
        boxes = [text_box("phrase", _("Phrase"), hint=private), category]
    else:
        label = _("Secret word")
        if length := options.length:
            label = ngettext("Secret word of {n} letter", "Secret word of {n} letters", length)
        boxes = [text_box("secret_word", label, hint=private)]
    handler, old_game = ("pick-instead", [replacing.game_id]) if replacing else ("pick", [])
    if follows:
        handler, old_game = "pick-again", [follows.id]
    await reply.ask(modal(_("Pick the secret"), boxes, handler, *old_game, reply.interaction.id))
    await reply.app[PendingStarts].save(reply, options)


@handles("pick")
async def _picked(reply: Reply, pending_id: int, text: str, category: str = "") -> None:
    await _start_picked(reply, _Pick(pending_id), text, category)


@handles("pick-instead")
async def _picked_in_place_of(
    reply: Reply, game_id: str, pending_id: int, text: str, category: str = ""
) -> None:
    await _start_picked(reply, _Pick(pending_id, replaces=game_id), text, category)


@handles("pick-again")
async def _picked_to_play_again(
    reply: Reply, game_id: str, pending_id: int, text: str, category: str = ""
) -> None:
    await _start_picked(reply, _Pick(pending_id, follows=game_id), text, category)


@handles("pick-anyway")
async def _pick_anyway(reply: Reply, pending_id: int, replaces: str, follows: str) -> None:
    """The word is read back from the private offer, so it is neither stored nor in an id."""
    if not (word := _OFFERED.search(reply.source.content if reply.source else "")):
        raise Illegal("That offer has lapsed. Give me the word again.")
    # The board is shown as a reply to the offer, so the word must be off it by then.
    chosen = button(_("Try anyway"), "pick-anyway", pending_id, replaces, follows, enabled=False)
    taken = _("You chose: {answer}", answer=_("Try anyway"))
    await reply.update(Screen([taken, [chosen]], plain=True))
    await _start_picked(reply, _Pick(pending_id, replaces, follows), word[1], unlisted_ok=True)


async def _start_picked(
    reply: Reply, pick: _Pick, text: str, category: str = "", *, unlisted_ok: bool = False
) -> None:
    options = await reply.app[PendingStarts].options(reply, pick.pending_id)
    lexicon = await reply.app[GameService].lexicon(options, reply.place)
    try:
        picked = (
            read_picked_puzzle(text, category, lexicon)
            if puzzles_needed(options)
            else read_picked_word(text, options, lexicon, unlisted_ok=unlisted_ok)
        )
    except Refusal as refusal:
        lines, controls = [explain(refusal)], [pick.try_again()]
        if isinstance(refusal, UnknownWord) and definition_of(options).takes_unlisted_words:
            word = code(lexicon.language.spelling(text, refusal.word) or refusal.word)
            lines.append(
                _(
                    "Use {word} anyway? The board will say that it isn't in my dictionary.",
                    word=word,
                )
            )
            controls.append(button(_("Try anyway"), "pick-anyway", *pick))
        return await reply.private(Screen([*lines, controls], plain=True))
    follows = await _newest_replay(reply, pick.follows) if pick.follows else None
    await start(reply, options, picked, in_place_of(reply, pick.replaces), follows=follows)
