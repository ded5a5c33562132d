"""The challenge: a person gives the bot a word in private, and watches it guess."""

from contextlib import suppress
from dataclasses import replace

from discord import ButtonStyle, app_commands, ui

from wordbot.database.errors import StorageError
from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.refusals import Illegal, Malformed, NotAllowed, UnknownWord
from wordbot.engine.registry import definition_of, kinds, usual_definition
from wordbot.engine.setup import read_picked_word
from wordbot.engine.skill import Skill
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.spelling import unpunctuated
from wordbot.features.challenge.waiting import Challenge, WaitingChallenges
from wordbot.features.challenge.won_words import WonWord, replayable
from wordbot.features.feature import Command, takes_reply
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.making_way import busy_screen, in_place_of, require_playable
from wordbot.features.games.solo import offered_solo
from wordbot.features.members.language_options import offer_languages, usual_language
from wordbot.features.members.noting import note_player
from wordbot.i18n import N_, _
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.controls import button, handles, modal, text_box
from wordbot.messaging.errors import DELIVERY_ERRORS, explain
from wordbot.messaging.flood import CHALLENGES, FloodGate
from wordbot.messaging.places import url_of
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.messaging.timeouts import timed
from wordbot.play.games import ChannelBusy, GameService, Replacing
from wordbot.play.store import GameStore
from wordbot.render.markdown import name
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience

_REPLAYS_OFFERED = 3


def challenge_command() -> Command:
    @app_commands.command(name="challenge", description=N_("Give me a word and watch me guess it"))
    @app_commands.describe(
        game=N_("How I guess: by letters (wheel, the default) or by whole words (lingo)"),
        skill=N_("How well I play (default: best)"),
        replay=N_("Play the last word with which you beat me by DM, for this server's stumpers"),
    )
    @offer_choices(game=kinds(Mode.CHALLENGE), skill=Skill)
    @offer_languages()
    @takes_reply
    async def command(
        reply: Reply,
        game: str | None = None,
        skill: str = Skill.BEST.value,
        replay: bool = False,
        language: str | None = None,
    ) -> None:
        if replay:
            await _replay_last(reply, Kind(game) if game else None, Skill(skill), language)
        else:
            await _invite(reply, Kind(game or USUAL_CHALLENGE), Skill(skill), language)

    return command


async def _invite(reply: Reply, kind: Kind, skill: Skill, language: str | None = None) -> None:
    language = language or await usual_language(reply)
    challenge = Challenge(
        reply.player, reply.place, kind, skill, language=language, cause_id=reply.interaction.id
    )
    if not await _channel_is_ready(reply, challenge):
        return None
    if reply.place.is_guest:  # a word sent by DM would bring no token to post its board with
        if reply.can_ask:
            return await reply.ask(_word_modal(challenge))
        ask = _type_button(_("Type it here"), challenge)
        return await reply.private(Screen([_("Give me a word, and I'll guess it."), [ask]]))
    reply.app[FloodGate].admit(reply.player, CHALLENGES)
    challenge = await reply.app[WaitingChallenges].keep(challenge)
    note_player(reply)  # a word that comes by DM will not bring their name in this server
    controls = [_type_button(_("Type it here"), challenge), cancel_button(challenge)]
    if reply.place.audience is Audience.MEMBER:
        return await reply.private(Screen([_("Send me a word, and I'll guess it."), controls]))
    request = _(
        "Send me your secret word, and I'll guess it at {game} in [the channel]({url}). "
        "Nobody else sees it until the end.",
        game=usual_definition(kind).title,
        url=url_of(reply.place),
    )
    try:
        async with timed():
            await reply.interaction.user.send(**Screen([request, controls[1:]]).to_send())
    except DELIVERY_ERRORS:
        await reply.app[WaitingChallenges].drop(reply.player)
        if reply.can_ask:
            return await reply.ask(_word_modal(challenge))
        return await reply.private(Screen([_("I couldn't DM you for the word."), controls[:1]]))
    sent = _("I've sent you a DM. Answer it with your secret word.")
    await reply.private(Screen([sent, controls, *await _offer_of_replays(reply)]))


async def _offer_of_replays(reply: Reply) -> list[Part]:
    offered = (await replayable(reply))[:_REPLAYS_OFFERED]
    words = {won: await won.spelt(reply) for won in offered}
    buttons = [
        button(
            _("{word} at {game}", word=word.upper(), game=usual_definition(won.kind).title),
            *("replay-word", won.game_id),
        )
        for won, word in words.items()
    ]
    offer = _("Or replay a word that beat me by DM, for the stumpers board here:")
    return [offer, buttons] if buttons else []


async def _replay_last(reply: Reply, kind: Kind | None, skill: Skill, language: str | None) -> None:
    if skill is not Skill.BEST:
        raise Illegal("A stumpers board counts only my best play, so leave out `skill`.")
    if reply.place.audience is Audience.MEMBER:
        raise Illegal("A replay is for a server's stumpers board, so use it where others can see.")
    words = await replayable(reply)
    words = [won for won in words if language in (None, won.language)]
    if (won := next((won for won in words if kind in (None, won.kind)), None)) is None:
        raise Illegal(
            "You have no word to replay here. It must be in my dictionary, have beaten me at my "
            "best by DM, and not have been played here yet."
        )
    await _replay(reply, won)


async def _replay(reply: Reply, won: WonWord, replacing: Replacing | None = None) -> None:
    challenge = Challenge(reply.player, reply.place, won.kind, language=won.language)
    word, cause_id = unpunctuated(await won.spelt(reply)), reply.interaction.id
    await require_playable(reply, challenge.options)
    try:
        refusal = await take_word(reply.app, challenge, word, cause_id, reply, replacing=replacing)
    except ChannelBusy as busy:
        refusal = await busy_screen(reply, busy, challenge.options, "replay-instead", won.game_id)
    if refusal:
        await reply.private(refusal)


async def take_word(
    app: App,
    challenge: Challenge,
    text: str,
    cause_id: int,
    reply: Reply | None = None,
    *,
    unlisted_ok: bool = False,
    replacing: Replacing | None = None,
) -> Screen | None:
    """Start the challenge on `text`, or give a screen that says why that word will not do."""
    games, options, player = app[GameService], challenge.options, challenge.player
    controls = [_type_button(_("Try another word"), challenge, replacing)] if reply else []
    try:
        lexicon = await games.lexicon(options, challenge.place)
        word = read_picked_word(text, options, lexicon, unlisted_ok=unlisted_ok)
        await games.require_free(challenge.place, replacing)
        app[FloodGate].admit(player, CHALLENGES)
        record = await games.start(
            challenge.place, options, player, picked=word, cause_id=cause_id, replacing=replacing
        )
    except Malformed as refusal:
        return Screen([explain(refusal), controls])
    except UnknownWord as refusal:
        if definition_of(options).takes_unlisted_words:
            # The word waits in storage, since a button's id is public.
            word = language_named(challenge.language).spelling(text, refusal.word) or refusal.word
            offer = await app[WaitingChallenges].keep(replace(challenge, word=word))
            controls.append(button(_("Try anyway"), "try-anyway", offer.id, *_id_of(replacing)))
        return Screen([explain(refusal), controls])
    with suppress(StorageError):  # the game is saved, and the wait lapses by itself
        await app[WaitingChallenges].drop(player)
    if reply:
        note_player(reply)
    if replacing:
        await app[Boards].show(replacing.game_id)
    await app[Boards].show(record.id, reply)
    return None


def watch_there(challenge: Challenge) -> str:
    return _("Got it. [Watch me guess]({url})", url=url_of(challenge.place))


def cancel_button(challenge: Challenge) -> Control:
    return button(_("Cancel"), "cancel-challenge", challenge.id or 0)


def _terms(options: Options) -> str:
    """A control's one argument for the skill and, unless it is English, the language."""
    return f"{options.skill},{options.language}".removesuffix(f",{Options.language}")


def _challenge_on(reply: Reply, kind: str, terms: str) -> Challenge:
    skill, _comma, language = terms.partition(",")
    language = language or Options.language
    return Challenge(reply.player, reply.place, Kind(kind), Skill(skill), language=language)


def _id_of(replacing: Replacing | None) -> list[int]:
    """A control's last argument, which it has only if its challenge is to replace a game."""
    return [replacing.game_id] if replacing else []


async def _channel_is_ready(
    reply: Reply, challenge: Challenge, replacing: Replacing | None = None
) -> bool:
    await require_playable(reply, challenge.options)
    if await offered_solo(reply, "ask-word", challenge.kind, _terms(challenge.options)):
        return False
    try:
        await reply.app[GameService].require_free(reply.place, replacing)
    except ChannelBusy as busy:
        on_replace = ("challenge-instead", challenge.kind, _terms(challenge.options))
        await reply.private(await busy_screen(reply, busy, challenge.options, *on_replace))
        return False
    return True


def _type_button(label: str, challenge: Challenge, replacing: Replacing | None = None) -> Control:
    arguments = (challenge.kind, _terms(challenge.options), *_id_of(replacing))
    return button(label, "ask-word", *arguments, style=ButtonStyle.primary)


def _word_modal(challenge: Challenge, replacing: Replacing | None = None) -> ui.Modal:
    box = text_box("secret_word", _("Secret word"), hint=_("Nobody else sees it until the end."))
    title = str(definition_of(challenge.options).title)
    handler = "word-instead" if replacing else "word"
    return modal(
        title, [box], handler, *_id_of(replacing), challenge.kind, _terms(challenge.options)
    )


@handles("ask-word")
async def _ask_word(reply: Reply, kind: str, terms: str, game_id: str | None = None) -> None:
    challenge = _challenge_on(reply, kind, terms)
    replacing = in_place_of(reply, game_id)
    if await _channel_is_ready(reply, challenge, replacing):
        await reply.ask(_word_modal(challenge, replacing))


@handles("word")
async def _word(reply: Reply, kind: str, terms: str, text: str) -> None:
    await _word_instead(reply, None, kind, terms, text)


@handles("word-instead")
async def _word_instead(
    reply: Reply, game_id: str | None, kind: str, terms: str, text: str
) -> None:
    challenge = _challenge_on(reply, kind, terms)
    replacing, cause_id = in_place_of(reply, game_id), reply.interaction.id
    if not await _channel_is_ready(reply, challenge, replacing):
        return
    if refusal := await take_word(reply.app, challenge, text, cause_id, reply, replacing=replacing):
        await reply.private(refusal)


@handles("try-anyway")
async def _try_anyway(reply: Reply, challenge_id: str, game_id: str | None = None) -> None:
    challenge = await reply.app[WaitingChallenges].get(int(challenge_id), reply.player)
    if challenge is None or challenge.word is None:
        raise Illegal("That offer has lapsed. Give me the word again.")
    word, cause_id, replacing = challenge.word, reply.interaction.id, in_place_of(reply, game_id)
    await take_word(
        reply.app, challenge, word, cause_id, reply, unlisted_ok=True, replacing=replacing
    )
    if challenge.place != reply.place:
        await reply.private(watch_there(challenge))


@handles("challenge-again")
async def _again(reply: Reply, game_id: str) -> None:
    options = (await reply.app[GameStore].require(int(game_id))).game.options
    await _ask_word(reply, options.kind, _terms(options))


@handles("rematch")
async def _rematch(reply: Reply, game_id: str, kind: str) -> None:
    game = (await reply.app[GameStore].require(int(game_id))).game
    if reply.player != game.starter:
        raise NotAllowed(
            "That word is {player}'s. To give me your own, start a new game from the board.",
            player=name(game.starter),
        )
    word = unpunctuated(game.spelt(game.definition.picked_secret(game.contest)))
    await _word(reply, kind, _terms(game.options), word)


@handles("replay-word")
async def _replay_word(reply: Reply, won_in: str) -> None:
    await _replay_instead(reply, None, won_in)


@handles("replay-instead")
async def _replay_instead(reply: Reply, game_id: str | None, won_in: str) -> None:
    words = await replayable(reply)
    if (won := next((won for won in words if won.game_id == int(won_in)), None)) is None:
        raise Illegal("That word is no longer on offer here. Use `/challenge` to see what is.")
    await _replay(reply, won, in_place_of(reply, game_id))


@handles("challenge-instead")
async def _challenge_instead(reply: Reply, game_id: str, kind: str, terms: str) -> None:
    await _ask_word(reply, kind, terms, game_id)


@handles("cancel-challenge")
async def _cancel(reply: Reply, challenge_id: int) -> None:
    waiting = await reply.app[WaitingChallenges].for_word(reply.player)
    if waiting is None or waiting.id != challenge_id:
        text = _(
            "That challenge is no longer waiting for a word, so I cancelled nothing. "
            "If I'm already guessing, you can stop me from the board."
        )
        return await reply.update(Screen([text]))
    await reply.app[WaitingChallenges].drop(reply.player)
    await reply.update(Screen([_("Challenge cancelled.")]))
