"""The settings panel's rows for explicit words and for picking, and the rule on who may pick."""

import discord
from discord import ui

from wordbot.engine.options import Mode, Options, Picker
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.setup import settle_options
from wordbot.features.moderation.settings import ModerationSettings
from wordbot.features.settings.panel import change_setting
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _
from wordbot.messaging.controls import custom_id, handles, select
from wordbot.messaging.permissions import existing_role
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Part

_HIDDEN, _ALLOWED = "hidden", "allowed"


async def rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(ModerationSettings, guild_id)
    role = existing_role(reply, settings.picker_role)
    roles: ui.RoleSelect[ui.LayoutView] = ui.RoleSelect(
        custom_id=custom_id("picker-role"),
        placeholder=_("Role that may pick secrets"),
        min_values=0,
        default_values=[role] if role else [],
    )
    labels = {
        _HIDDEN: _("Sexual and hateful words stay off boards"),
        _ALLOWED: _("Explicit words are allowed, but never slurs"),
    }
    chosen = _ALLOWED if settings.allows_explicit else _HIDDEN
    if role:
        who = _("Only {role} and moderators may use `picker:me` or `/challenge`", role=role.mention)
    elif settings.picker_role:
        who = _(
            "The role was deleted, so only moderators may pick secrets until you choose another"
        )
    else:
        who = _("Anyone may use `picker:me`")
    return [
        who,
        [roles],
        [select(_("Explicit words"), labels, "explicit-words", chosen=chosen)],
    ]


@handles("picker-role")
async def _picker_role(reply: Reply, role_id: str | None = None) -> None:
    await change_setting(reply, picker_role=int(role_id) if role_id else None)


@handles("explicit-words")
async def _explicit_words(reply: Reply, choice: str) -> None:
    await change_setting(reply, allows_explicit=choice == _ALLOWED or None)


async def require_picker(reply: Reply, options: Options | None) -> None:
    """A challenge puts a member's secret before the channel, just as `picker:me` does."""
    is_challenge = options and options.mode is Mode.CHALLENGE
    if not (is_challenge or (options and settle_options(options).picker is Picker.ME)):
        return
    settings = await reply.app[Servers].settings(ModerationSettings, reply.place.guild_id)
    is_staff = reply.is_moderator or reply.interaction.permissions.manage_guild
    if is_staff or settings.picker_role is None:
        return
    role, member = existing_role(reply, settings.picker_role), reply.interaction.user
    if role is None:  # tidying up the server's roles must not lift the limit
        raise NotAllowed("Only moderators may pick the secret here.")
    if isinstance(member, discord.Member) and role in member.roles:
        return
    if is_challenge:
        raise NotAllowed(
            "Only {role} may pick the secret here. Send me your word by DM, and I'll guess it.",
            role=role.mention,
        )
    raise NotAllowed(
        "Only {role} may pick the secret here. Start a game without `picker`, and I'll pick.",
        role=role.mention,
    )
