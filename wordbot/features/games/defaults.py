"""The settings panel's page for a kind of game's default options."""

from typing import Any

from wordbot.engine.option_types import Length, Option
from wordbot.engine.options import BOTS, PACE, RULES, SKILL, Kind, Options
from wordbot.engine.registry import start_options
from wordbot.engine.words.lexicon import Lexicon
from wordbot.features.games.settings import GameSettings, defaults_title
from wordbot.features.members.language_options import usual_language
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _
from wordbot.messaging.controls import MOST_CHOICES, OutdatedControl, button, handles, select
from wordbot.messaging.permissions import require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.play.library import Library
from wordbot.render.markdown import bold, small

_PLACES = {RULES.name: -1, PACE.name: 1, BOTS.name: 2, SKILL.name: 3}
"""A game's own options come at 0, between its rules and those about the table."""


@handles("defaults")
async def _show_defaults(reply: Reply, game: str) -> None:
    kind = Kind(game)
    servers, guild_id = reply.app[Servers], require_admin(reply)
    settings = await servers.settings(GameSettings, guild_id)
    current = settings.options(kind)
    options = sorted(start_options(kind), key=lambda option: _PLACES.get(option.name, 0))
    language = await usual_language(reply)
    lexicon = await reply.app[Library].words_in(language)
    rows = [[_menu(option, current, lexicon)] for option in options if option.can_be_default]
    intro = small(_("Used for any option that `/{kind} start` is not given.", kind=kind))
    if (await servers.settings(PackSettings, guild_id)).default_pack:
        intro += " " + _("The length is not used with the default pack.")
    title = bold(defaults_title(kind))
    await reply.update(Screen([f"{title}\n{intro}", *rows, [button(_("Back"), "settings")]]))


@handles("default")
async def _set_default(reply: Reply, game: str, name: str, chosen: str) -> None:
    named = [option for option in start_options(Kind(game)) if option.name == name]
    values = {option.code(value): value for option in named for value in option.choices}
    if chosen not in values:
        raise OutdatedControl
    await reply.app[Servers].change(require_admin(reply), defaults={game: {name: values[chosen]}})
    await _show_defaults(reply, game)


def _menu(option: Option[Any], current: Options, lexicon: Lexicon) -> Control:
    values = option.choices
    if isinstance(option, Length):  # one that has no secret would refuse every plain start
        values = [n for n in values if not isinstance(n, int) or lexicon.secrets.of_length(n)]
    # Of a long range, the lowest values and the highest.
    values = [*values[: MOST_CHOICES - 1], values[-1]]
    choices = {
        option.code(value): _(
            "{option}: {value}", option=option.label, value=option.describe(value)
        )
        for value in values
    }
    chosen = option.code(current[option])
    return select(str(option.label), choices, "default", current.kind, option.name, chosen=chosen)
