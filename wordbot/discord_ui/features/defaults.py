"""The settings panel's page for a kind of game's default options."""

from wordbot.discord_ui.interaction.controls import button, handles, select
from wordbot.discord_ui.interaction.permissions import require_admin
from wordbot.discord_ui.interaction.reply import Reply
from wordbot.discord_ui.interaction.screen import Control, Screen
from wordbot.engine.option_types import Option
from wordbot.engine.options import Kind, Options
from wordbot.engine.registry import start_options, usual_definition
from wordbot.i18n import ENGLISH, _, using_locale
from wordbot.render.markdown import bold, small

_MOST_CHOICES = 25
"""In one of Discord's selects."""


def defaults_title(kind: Kind) -> str:
    return _("{game} defaults", game=usual_definition(kind).title)


@handles("defaults")
async def _show_defaults(reply: Reply, game: str) -> None:
    kind = Kind(game)
    current = (await reply.services.servers.get(require_admin(reply))).options(kind)
    rows = [[_menu(option, current)] for option in start_options(kind) if option.can_be_default]
    intro = small(_("Used for any option that `/{kind} start` is not given.", kind=kind))
    title = bold(defaults_title(kind))
    await reply.update(Screen([f"{title}\n{intro}", *rows, [button(_("Back"), "settings")]]))


@handles("default")
async def _set_default(reply: Reply, game: str, name: str, chosen: str) -> None:
    (option,) = [option for option in start_options(Kind(game)) if option.name == name]
    with using_locale(ENGLISH):  # older menus have English labels for their values
        values = {option.describe(value): value for value in option.choices}
    values |= {option.code(value): value for value in option.choices}
    await reply.services.servers.set_default(require_admin(reply), Kind(game), name, values[chosen])
    await _show_defaults(reply, game)


def _menu(option: Option, current: Options) -> Control:
    # Of a long range, the lowest values and the highest.
    values = [*option.choices[: _MOST_CHOICES - 1], option.choices[-1]]
    choices = {
        option.code(value): _(
            "{option}: {value}", option=option.label, value=option.describe(value)
        )
        for value in values
    }
    chosen = option.code(getattr(current, option.name))
    return select(str(option.label), choices, "default", current.kind, option.name, chosen=chosen)
