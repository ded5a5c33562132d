"""The settings panel's rows for a server's default pack and its daily's."""

from collections.abc import Sequence

from wordbot.engine.refusals import Illegal
from wordbot.features.daily.daily import Daily
from wordbot.features.packs.packs import PackEntry, Packs
from wordbot.features.settings.servers import ServerSettings
from wordbot.i18n import _, ngettext
from wordbot.messaging.controls import MOST_CHOICES, select
from wordbot.messaging.permissions import require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part
from wordbot.render.markdown import bold, plain, small
from wordbot.runtime.app import App

_NO_PACK = "none"


async def pack_rows(app: App, guild_id: int, settings: ServerSettings) -> list[Part]:
    """None in a server without packs."""
    if not (packs := await app[Packs].of(guild_id)):
        return []
    default = await app[Packs].get(guild_id, settings.default_pack)
    daily = await app[Packs].get(guild_id, settings.daily_pack)
    return [
        _default_line(default),
        [_menu(_("Default pack"), "default-pack", packs, default)],
        await _daily_line(app, daily),
        [_menu(_("Daily pack"), "daily-pack", packs, daily)],
    ]


async def chosen_pack(reply: Reply, value: str | None) -> int | None:
    """The id that a menu gave, or None for the ordinary words."""
    guild_id = require_admin(reply)
    if value in (None, _NO_PACK):
        return None
    if pack := await reply.app[Packs].get(guild_id, int(value)):
        return pack.id
    raise Illegal("That pack is gone or has been replaced. Open `/wordbot-admin settings` again.")


def _default_line(pack: PackEntry | None) -> str:
    if pack is None:
        return _("Games use the ordinary words, unless given a pack")
    note = _("A pack's games are not ranked. `pack:none` plays the ordinary words.")
    return "\n".join([_("Games use the pack {pack}", pack=bold(plain(pack.name))), small(note)])


async def _daily_line(app: App, pack: PackEntry | None) -> str:
    note = small(_("Once someone has opened today's daily, a change waits for tomorrow's."))
    if pack is None:
        line = _("The daily uses the ordinary words")
    elif count := len(await app[Daily].pool(pack.id)):
        line = ngettext(
            "The daily uses the pack {pack}, which has {n} word for it",
            "The daily uses the pack {pack}, which has {n} words for it",
            count,
            pack=bold(plain(pack.name)),
        )
    else:
        line = _(
            "The daily uses the ordinary words, since {pack} has no word that Lingo can take",
            pack=bold(plain(pack.name)),
        )
    return f"{line}\n{note}"


def _menu(
    placeholder: str, handler: str, packs: Sequence[PackEntry], chosen: PackEntry | None
) -> Control:
    choices = {str(pack.id): pack.name for pack in packs}
    if len(choices) < MOST_CHOICES:  # a full menu can still be cleared
        choices = {_NO_PACK: _("The ordinary words")} | choices
    value = str(chosen.id) if chosen else _NO_PACK
    return select(placeholder, choices, handler, chosen=value, required=False)
