"""`wordbot doctor --online`: what only Discord can say about the token and the application.

It never uses the gateway or writes to the database, so it is safe while the bot runs.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

import discord

from wordbot.config import BadSettings, Settings, variable
from wordbot.database.checkup import peek_at_note
from wordbot.discord_ui import WordBot
from wordbot.discord_ui.application import APPLICATION_NOTE, refusal
from wordbot.discord_ui.commands import ENTRY_POINT
from wordbot.hosting.channel_trial import PATIENCE_SECONDS, in_any_server, try_channel
from wordbot.hosting.doctor import Finding, Findings, Verdict
from wordbot.hosting.errors import HostError
from wordbot.hosting.failures import explained
from wordbot.hosting.tokens import require_token
from wordbot.messaging.internals import fetch_commands
from wordbot.messaging.permissions import (
    INVITED,
    allows_message_content,
    invite_url,
    message_content_advice,
    user_install_advice,
)
from wordbot.messaging.places import is_user_installable

_Results = list[tuple[Verdict, str]]
_DEFAULTS = "Default Install Settings, on the Installation page,"


class _Visitor(WordBot):
    async def setup_hook(self) -> None:
        """Logging in must not open the database or sync the commands."""


def report_online(channel_id: int | None, report: Callable[[Finding], None]) -> None:
    async def run() -> None:
        async for finding in _examine(channel_id):
            report(finding)

    asyncio.run(run())


async def _examine(channel_id: int | None) -> AsyncIterator[Finding]:
    try:
        settings = Settings()
        token = require_token(settings)
    except (BadSettings, HostError):
        yield Finding(Verdict.FAULT, "login", "Not tried, because of the fault above.")
        return
    logging.getLogger("discord").setLevel(logging.ERROR)  # the findings say all that matters
    async with _Visitor(settings, Random()) as bot:
        checks: dict[str, Callable[[WordBot], Awaitable[_Results]]] = {
            "login": partial(_log_in, token=token),
            "install": _install,
            "typing": _typing,
            "servers": _servers,
            "commands": _commands,
            "links": _links,
        }
        for subject, check in checks.items():
            try:
                with explained():
                    findings = await asyncio.wait_for(check(bot), PATIENCE_SECONDS)
            except HostError as error:
                yield Finding(Verdict.FAULT, subject, str(error))
                return
            for verdict, text in findings:
                yield Finding(verdict, subject, text)
        if channel_id is not None:
            async for verdict, text in try_channel(bot, channel_id):
                yield Finding(verdict, "channel", text)


async def _log_in(bot: WordBot, token: str) -> _Results:
    await bot.login(token)
    noted = await peek_at_note(bot.settings.location, APPLICATION_NOTE)
    is_adopted = bot.settings.adopt_application == bot.application_id
    if noted and noted != str(bot.application_id) and not is_adopted:
        return [(Verdict.FAULT, str(refusal(bot, bot.settings.location, noted)))]
    return [(Verdict.OK, f"Discord accepts the token, as {bot.user}.")]


async def _install(bot: WordBot) -> _Results:
    assert bot.application
    findings = list(_install_faults(bot.application))
    findings = findings or [(Verdict.OK, "The application's settings suit wordbot.")]
    return [
        *findings,
        (Verdict.OK, f"Invite link: {invite_url(bot.application.id)}"),
        (Verdict.OK, user_install_advice(bot)),
    ]


def _install_faults(application: discord.AppInfo) -> Findings:
    if application.interactions_endpoint_url:
        advice = "Empty Interactions Endpoint URL, under General Information."
        yield Verdict.FAULT, f"Commands go to a web address and never reach the bot. {advice}"
    if application.bot_require_code_grant:
        advice = "Turn off Requires OAuth2 Code Grant, on the Bot page."
        yield Verdict.FAULT, f"The invite link will be refused. {advice}"
    in_servers = application.guild_integration_config
    if not in_servers and application.user_integration_config:
        yield Verdict.FAULT, "No server can add it. Tick Guild Install, on the Installation page."
    elif defaults := in_servers.oauth2_install_params if in_servers else application.install_params:
        if "bot" not in defaults.scopes:
            harm = "Add App gives a server the commands without the bot, which cannot post there"
            yield Verdict.WARNING, f"{_DEFAULTS} lack the `bot` scope, so {harm}. Add the scope."
        elif not (defaults.permissions.administrator or defaults.permissions >= INVITED):
            lacking = (name for name, lacks in INVITED & ~defaults.permissions if lacks)
            names = ", ".join(name.replace("read_messages", "view_channel") for name in lacking)
            yield Verdict.WARNING, f"{_DEFAULTS} should also grant {names.replace('_', ' ')}."


async def _typing(bot: WordBot) -> _Results:
    verdict = Verdict.OK if allows_message_content(bot) else Verdict.WARNING
    return [(verdict, f"{message_content_advice(bot)}.")]


async def _servers(bot: WordBot) -> _Results:
    if await in_any_server(bot):
        return [(Verdict.OK, "The bot is a member of at least one server.")]
    cause = "A server that shows its commands added it without the `bot` scope."
    return [(Verdict.WARNING, f"The bot is in no server. {cause} Use the invite link.")]


async def _commands(bot: WordBot) -> _Results:
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    theirs = await fetch_commands(bot)
    theirs = [command for command in theirs if command.get("type", 1) != ENTRY_POINT]
    if not theirs:
        return [(Verdict.WARNING, "None is registered yet. `wordbot run` registers them.")]
    if differing := sorted({path[0] for path in set(_paths(ours)) ^ set(_paths(theirs))}):
        names = ", ".join(f"/{name}" for name in differing)
        advice = "Restart the bot, and check that no other program uses this token."
        return [(Verdict.WARNING, f"Discord's differ from this release's: {names}. {advice}")]
    for_users = any(1 in (command.get("integration_types") or ()) for command in theirs)
    if is_user_installable(bot) and not for_users:
        advice = "User Install was ticked after the bot started, so restart it."
        return [(Verdict.WARNING, f"Members who add the app will see no commands. {advice}")]
    return [(Verdict.OK, f"All {len(ours)} are registered.")]


def _paths(parts: Iterable[Mapping[str, Any]]) -> Iterator[tuple[str, ...]]:
    """The names down to each command, option and choice. Discord rewrites the other fields."""
    for part in parts:
        yield (part["name"],)
        for path in _paths(part.get("options") or part.get("choices") or ()):
            yield part["name"], *path


async def _links(bot: WordBot) -> _Results:
    fields = ("support_url", "privacy_url")
    if unset := [variable(field) for field in fields if not getattr(bot.settings, field)]:
        reason = "Discord asks for a way to report problems and a privacy policy."
        return [(Verdict.WARNING, f"{reason} Set {' and '.join(unset)}.")]
    return [(Verdict.OK, "The support and privacy links are set.")]
