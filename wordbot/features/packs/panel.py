"""The settings panel's rows for packs."""

from collections.abc import Sequence

from discord import ui

from wordbot.engine.refusals import Illegal
from wordbot.features.packs.packs import PackEntry, Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.panel import change_setting
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _
from wordbot.messaging.controls import MOST_CHOICES, custom_id, handles, select
from wordbot.messaging.permissions import existing_role, require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part
from wordbot.render.markdown import bold, plain, small

_NO_PACK = "none"


async def role_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(PackSettings, guild_id)
    role = existing_role(reply, settings.pack_role)
    menu: ui.RoleSelect[ui.LayoutView] = ui.RoleSelect(
        custom_id=custom_id("pack-role"),
        placeholder=_("Role that may manage packs"),
        min_values=0,
        default_values=[role] if role else [],
    )
    if role is None:
        return [_("Only members with Manage Server may manage packs"), [menu]]
    allowed = _("{role} may also manage packs", role=role.mention)
    advice = _(
        "Discord hides `/wordbot-admin` from them until you allow the role in Server Settings → "
        "Integrations → this bot → `/wordbot-admin`. These settings still need Manage Server."
    )
    return [f"{allowed}\n{small(advice)}", [menu]]


@handles("pack-role")
async def _pack_role(reply: Reply, role_id: str | None = None) -> None:
    await change_setting(reply, pack_role=int(role_id) if role_id else None)


async def default_rows(reply: Reply, guild_id: int) -> list[Part]:
    """None in a server without packs."""
    if not (packs := await reply.app[Packs].of(guild_id)):
        return []
    settings = await reply.app[Servers].settings(PackSettings, guild_id)
    pack = await reply.app[Packs].get(guild_id, settings.default_pack)
    return [_default_line(pack), [pack_menu(_("Default pack"), "default-pack", packs, pack)]]


def _default_line(pack: PackEntry | None) -> str:
    if pack is None:
        return _("Games use the ordinary words, unless given a pack")
    note = _("A pack's games are not ranked. `pack:none` plays the ordinary words.")
    return "\n".join([_("Games use the pack {pack}", pack=bold(plain(pack.name))), small(note)])


@handles("default-pack")
async def _default_pack(reply: Reply, value: str | None = None) -> None:
    await change_setting(reply, default_pack=await chosen_pack(reply, value))


def pack_menu(
    placeholder: str, handler: str, packs: Sequence[PackEntry], chosen: PackEntry | None
) -> Control:
    choices = {str(pack.id): pack.name for pack in packs}
    if len(choices) < MOST_CHOICES:  # a full menu can still be cleared
        choices = {_NO_PACK: _("The ordinary words")} | choices
    value = str(chosen.id) if chosen else _NO_PACK
    return select(placeholder, choices, handler, chosen=value, required=False)


async def chosen_pack(reply: Reply, value: str | None) -> int | None:
    """The id that a menu gave, or None for the ordinary words."""
    guild_id = require_admin(reply)
    if value in (None, _NO_PACK):
        return None
    if pack := await reply.app[Packs].get(guild_id, int(value)):
        return pack.id
    raise Illegal("That pack is gone or has been replaced. Open `/wordbot-admin settings` again.")
