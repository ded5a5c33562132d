"""The steps of `/wordbot-admin check`, which send a sample board in each way that real ones go."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from random import Random

from discord import ui

from wordbot.engine.contest import Context
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Refusal
from wordbot.engine.registry import usual_definition
from wordbot.engine.setup import new_game
from wordbot.engine.words.language import ENGLISH
from wordbot.features.check.report import Report, Step, Verdict, describe
from wordbot.features.check.strays import Strays
from wordbot.features.games.presenter import Extras
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.i18n import _
from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.internals import bot_token
from wordbot.messaging.permissions import REACTING
from wordbot.messaging.reply import Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Token
from wordbot.messaging.timeouts import failed_requests, timed
from wordbot.play.library import Library
from wordbot.play.record import Record
from wordbot.render.markdown import small

log = logging.getLogger(__name__)

_NO_GAME = 0
"""An id that no stored game has, so that the sample's buttons act on nothing."""


class _NotSent(Exception):
    """Discord took the request, but the message is not where it was meant to be."""


@dataclass
class _Sample:
    message_id: int
    token: Token | None
    """None if it was posted through the channel."""
    is_public: bool = True
    is_deleted: bool = False


class Steps:
    """Those that one interaction can take. A step's failure is noted, and stops no other."""

    def __init__(self, reply: Reply, report: Report) -> None:
        self._reply = reply
        self._report = report
        self._strays = reply.app[Strays]
        self._by_token = Routes(reply.bot, reply.place, token_only=True)
        self._by_channel = Routes(reply.bot, reply.place)
        self._samples: list[_Sample] = []

    async def answer_at_once_and_go_on(self) -> None:
        self._reply.expects_public = True
        async with self._cleaning_up():
            answer = await self._answer_and_edit()
            await self._use_channel(answer)
            await self._react()
            await self._follow_up()
            await self._delete(Step.TOKEN_DELETE, [s for s in self._samples if s.token])
            await self._delete(Step.CHANNEL_DELETE, [s for s in self._samples if not s.token])

    async def answer_after_deferring(self) -> None:
        self._reply.expects_public = True
        async with self._cleaning_up():
            with self._trying(Step.DEFERRED):
                await self._reply.defer()
                await self._answer(Step.DEFERRED)
            for sample in self._samples:
                with suppress(*DELIVERY_ERRORS):
                    await self._delete_one(sample)

    async def open_form(self, form: ui.Modal) -> None:
        with self._trying(Step.FORM):
            await self._reply.ask(form)

    async def answer_in_place(self) -> None:
        """The sample takes the place of the tapped message, which is the caller's to delete."""
        with self._trying(Step.IN_PLACE):
            await self._reply.update(await self._board(Step.IN_PLACE))

    async def _answer_and_edit(self) -> int | None:
        """Gives the answer's id."""
        reply, answer = self._reply, None
        with self._trying(Step.AT_ONCE):
            answer = await self._answer(Step.AT_ONCE)
        if reply.was_deferred and self._report.verdicts[Step.AT_ONCE] is Verdict.OK:
            self._report.note(Step.AT_ONCE, Verdict.FALLBACK, "It was slow, so it was deferred")
        if not answer:
            with suppress(*DELIVERY_ERRORS):  # a token is of no use until something has answered
                await reply.defer()
        with self._trying(Step.TOKEN_EDIT):
            if answer:
                await self._by_token.edit(answer, reply.token, await self._board(Step.TOKEN_EDIT))
            else:
                answer = await self._answer(Step.TOKEN_EDIT)
        with suppress(*DELIVERY_ERRORS):
            await reply.clear_way()
        return answer

    async def _use_channel(self, answer: int | None) -> None:
        post = None
        with self._trying(Step.CHANNEL_POST):
            key = f"check:{self._reply.interaction.id}"
            post = await self._by_channel.post(await self._board(Step.CHANNEL_POST), key)
            await self._keep(post, None)
        # The answer if there is one: most boards are answers, and outlive their tokens.
        if not (target := answer or post):
            return self._report.note(Step.CHANNEL_EDIT, Verdict.SKIPPED)
        with self._trying(Step.CHANNEL_EDIT):
            await self._by_channel.edit(target, None, await self._board(Step.CHANNEL_EDIT))

    async def _react(self) -> None:
        reply = self._reply
        if not reply.interaction.app_permissions >= REACTING:
            cause = "Typos get no reaction without Add Reactions and Read Message History"
            return self._report.note(Step.REACTIONS, Verdict.OFF, cause)
        if not self._samples:
            return self._report.note(Step.REACTIONS, Verdict.SKIPPED)
        assert reply.place.channel_id
        channel = reply.bot.get_partial_messageable(reply.place.channel_id)
        with self._trying(Step.REACTIONS):
            async with timed():
                await channel.get_partial_message(self._samples[0].message_id).add_reaction("✅")

    async def _follow_up(self) -> None:
        reply = self._reply
        with self._trying(Step.PUBLIC_FOLLOW_UP):
            board = await self._board(Step.PUBLIC_FOLLOW_UP)
            sent = await self._by_token.follow_up(board, reply.token)
            await self._keep(sent, reply.token.for_follow_up())
        with self._trying(Step.PRIVATE_FOLLOW_UP):
            shown = await reply.private_message(await self._board(Step.PRIVATE_FOLLOW_UP))
            await self._keep(shown.message_id, shown.token, is_public=False)

    async def _delete(self, step: Step, samples: list[_Sample]) -> None:
        if not samples:
            return self._report.note(step, Verdict.SKIPPED)
        with self._trying(step):
            errors = []
            for sample in samples:
                try:
                    await self._delete_one(sample)
                except DELIVERY_ERRORS as error:
                    errors.append(error)
            if errors:
                raise errors[0]

    async def _delete_one(self, sample: _Sample) -> None:
        routes = self._by_token if sample.token else self._by_channel
        await routes.delete(sample.message_id, sample.token, original=True)
        sample.is_deleted = True

    async def _answer(self, step: Step) -> int:
        sent = await self._reply.public(await self._board(step))
        return await self._keep(sent, self._reply.token)

    async def _keep(
        self, message_id: int | None, token: Token | None, *, is_public: bool = True
    ) -> int:
        if message_id is None:
            raise _NotSent("The message went to other viewers than it was meant for, or to none")
        self._samples.append(_Sample(message_id, token, is_public))
        if is_public:
            await self._strays.add(self._reply.place, message_id)
        return message_id

    async def _board(self, step: Step) -> Screen:
        reply, options = self._reply, usual_definition(Kind.LINGO).defaults
        lexicon = await reply.app[Library].words_in(ENGLISH.code)
        context = Context(lexicon, reply.app.clock.now(), Random())
        game = new_game(options, reply.player, context, word="check")
        note = small(_("This is only a test, and I will delete it.") + f" `({step})`")
        return present(Record(_NO_GAME, reply.place, 0, game)).screen(Style(), Extras((), note))

    @contextmanager
    def _trying(self, step: Step) -> Iterator[None]:
        reply, verdict = self._reply, Verdict.OK
        reply.bot.uploads.try_again(reply.place.guild_id)  # or the picture would not be tried
        with failed_requests() as errors:
            try:
                yield
            except (*DELIVERY_ERRORS, Refusal, _NotSent) as error:
                verdict = Verdict.FAILED
                errors.append(error)
        if cause := describe(errors, [reply.token.secret, bot_token(reply.bot)]):
            log.warning("A server's check could not %s: %s", step, cause)
            verdict = Verdict.FALLBACK if verdict is Verdict.OK else verdict
        self._report.note(step, verdict, cause)

    @asynccontextmanager
    async def _cleaning_up(self) -> AsyncIterator[None]:
        """Whatever the steps have left in the channel is deleted through it, with retries."""
        try:
            yield
        finally:
            for sample in self._samples:
                if sample.is_public:
                    await self._strays.release(
                        self._reply.place, sample.message_id, is_deleted=sample.is_deleted
                    )
