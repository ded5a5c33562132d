"""`/wordbot-admin check`: tries every way of showing a board in one channel, and reports on each.

An interaction has only one first answer, so it comes in parts: the command, a tap that is deferred,
and a tap that opens a form. Each part deletes its own samples, so none waits on the next.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache
from discord import ButtonStyle

from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.features.check.report import Report, Step, Verdict, describe
from wordbot.features.check.steps import Steps
from wordbot.features.games.settings import TypingModes
from wordbot.i18n import _
from wordbot.messaging.controls import button, handles, modal, text_box
from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.flood import HEAVY_WORK, FloodGate
from wordbot.messaging.permissions import lacks_the_bot, require_admin, require_bot_permissions
from wordbot.messaging.reply import Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.render.markdown import bold, name
from wordbot.render.typed import Typing

log = logging.getLogger(__name__)


@dataclass
class _Check:
    id: int
    report: Report
    advice: str = ""
    """On the bot's permissions."""
    shown: Sent = field(default_factory=Sent)
    """The message that has the report."""


_checks = LRUCache[int, _Check](100)
"""Those that have steps to go, by their commands' ids."""


async def start_check(reply: Reply) -> None:
    if reply.place.is_guest:
        raise lacks_the_bot(reply.interaction)
    require_admin(reply)
    reply.app[FloodGate].admit(reply.player, HEAVY_WORK)
    interaction = reply.interaction
    kind = interaction.channel.type.name if interaction.channel else "unknown"
    check = _checks[interaction.id] = _Check(interaction.id, Report(f"channel type: {kind}"))
    try:
        require_bot_permissions(interaction)
        check.report.note(Step.PERMISSIONS, Verdict.OK)
    except NotAllowed as refusal:
        check.report.note(Step.PERMISSIONS, Verdict.FAILED, describe([refusal], []))
        check.advice = refusal.describe(name)
    cause = await _limit_on_typing(reply)
    check.report.note(Step.TYPING, Verdict.OFF if cause else Verdict.OK, cause)
    await Steps(reply, check.report).answer_at_once_and_go_on()
    await _replace_report(reply, check)


async def _limit_on_typing(reply: Reply) -> str:
    """Why a bare word is not a move here, if it is not."""
    modes = reply.app[TypingModes]
    here, chosen = await modes.at(reply.place), await modes.chosen(require_admin(reply))
    if here is Typing.PLAIN:
        return ""
    if here is Typing.OFF:
        return "Typing is off in the settings" if here is chosen else "It needs View Channel"
    cause = "by the settings" if here is chosen else "until the host switches on Message Content"
    return f"Only a message that mentions the bot is a move, {cause}"


@handles("check-slow")
async def _try_deferring(reply: Reply, check_id: str) -> None:
    check = _in_progress(reply, check_id)
    reply.app[FloodGate].admit(reply.player, HEAVY_WORK)
    await Steps(reply, check.report).answer_after_deferring()
    await _replace_report(reply, check)


@handles("check-form")
async def _try_form(reply: Reply, check_id: str) -> None:
    check = _in_progress(reply, check_id)
    box = text_box("anything", _("Type anything"))
    form = modal(_("Delivery check"), [_("Submit this to finish."), box], "check-sent", check.id)
    await Steps(reply, check.report).open_form(form)
    if not reply.opened_modal:  # this tap can take the last step in the form's place
        return await _finish(reply, check_id)
    if check.shown.message_id:  # the form may never be submitted
        with suppress(*DELIVERY_ERRORS):
            routes = Routes(reply.bot, reply.place)
            await routes.edit(check.shown.message_id, check.shown.token, _screen(check))


@handles("check-sent")
async def _finish(reply: Reply, check_id: str, typed: str = "") -> None:
    check = _in_progress(reply, check_id)
    del _checks[check.id]
    await Steps(reply, check.report).answer_in_place()
    if reply.source and reply.reaches_source:  # the report's own token may have expired
        check.shown = Sent(reply.source.id, token=reply.token)
    await _replace_report(reply, check)


def _in_progress(reply: Reply, check_id: str) -> _Check:
    require_admin(reply)
    if (check := _checks.get(int(check_id))) is None:
        raise Illegal(
            "That check is over, or I have restarted since. Use `/wordbot-admin check` again."
        )
    return check


async def _replace_report(reply: Reply, check: _Check) -> None:
    old, check.shown = check.shown, await _send_report(reply, check)
    if old.message_id and check.shown.message_id:
        with suppress(*DELIVERY_ERRORS):
            await Routes(reply.bot, reply.place).delete(old.message_id, old.token, original=True)


async def _send_report(reply: Reply, check: _Check) -> Sent:
    """By whichever way works, since it matters most when the usual one does not."""
    # A phone can copy plain text, but only a message of components can be replaced by a board.
    screens = [_screen(check)] if check.report.is_pending(Step.IN_PLACE) else []
    screens.append(_screen(check, plain=True))
    for screen in screens:
        with suppress(*DELIVERY_ERRORS):
            return await reply.private_message(screen)
    for screen in screens:
        with suppress(*DELIVERY_ERRORS):
            key = f"report:{reply.interaction.id}"
            return Sent(await Routes(reply.bot, reply.place).post(screen, key))
    log.warning("Could not show the report of a server's check:\n%s", check.report)
    return Sent()


def _screen(check: _Check, *, plain: bool = False) -> Screen:
    report, controls = check.report, []
    if report.is_pending(Step.IN_PLACE):
        is_first = report.is_pending(Step.DEFERRED)
        label = _("Try a slow answer") if is_first else _("Try a form")
        handler = "check-slow" if is_first else "check-form"
        controls.append(button(label, handler, check.id, style=ButtonStyle.primary))
        summary = _("The steps marked `todo` need you to tap the button.")
    else:
        summary = (
            _("Games work here, without what is marked `off`. Try `/lingo start`!")
            if Verdict.OFF in report.verdicts.values()
            else _("Everything works here. Try `/lingo start`!")
        ) * (not report.has_faults)
    faults = _("Not everything worked. Copy this for whoever hosts me, or into a bug report.")
    lines = [bold(_("Delivery check")), faults * report.has_faults, check.advice, summary]
    return Screen(["\n".join(filter(None, lines)), f"```\n{report}\n```", controls], plain=plain)
