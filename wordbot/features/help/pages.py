"""`/wordbot help`. Each feature declares its own topics."""

from typing import Any

from discord import ButtonStyle

from wordbot.config import Settings
from wordbot.engine.definition import Definition
from wordbot.engine.options import RULES, Kind, Mode, Rules
from wordbot.engine.registry import definitions, kinds, usual_definition
from wordbot.engine.scores.totals import ALL_GAMES, Period
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import language_named, languages
from wordbot.features.feature import Features, Topic
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.games.starting import start_command
from wordbot.features.members.languages import Languages
from wordbot.i18n import _
from wordbot.messaging.controls import OutdatedControl, button, handles, in_rows, link, select
from wordbot.messaging.permissions import user_install_url
from wordbot.messaging.places import is_user_installable
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.render.markdown import bold, bullets, small


def _overview(features: Features) -> str:
    lines = [
        *(PRESENTERS[game.name].introduction(game) for game in map(usual_definition, kinds())),
        *(str(feature.help_line) for feature in features if feature.help_line),
    ]
    intro = _(
        "**wordbot** plays word games with your friends. Once a game is on, type your guesses or "
        "tap its buttons."
    )
    return f"{intro}\n{bullets(lines)}"


def _topics(reply: Reply, language: str) -> dict[str, Topic]:
    tiles = language_named(language).tile_rules()
    topics = [
        Topic(game.name, game.title, [*PRESENTERS[game.name].how_to_play(), *tiles], position=0)
        for game in definitions(mode=Mode.REGULAR)
    ]
    topics += [topic for feature in reply.app[Features] for topic in feature.help_topics]
    topics.sort(key=lambda topic: topic.position)
    return {topic.key: topic for topic in topics if topic.is_offered(reply.bot)}


@handles("help")
async def show_help(reply: Reply, chosen: str = "") -> None:
    await reply.update(await _page(reply, chosen))


@handles("how-to-play")
async def _how_to_play(reply: Reply, topic: str, language: str = "") -> None:
    await reply.private(await _page(reply, topic, language))


async def _page(reply: Reply, chosen: str, language: str = "") -> Screen:
    """A game's rules are for words in `language`, or else in the one that is usual here."""
    if chosen and language not in languages():
        language = await reply.app[Languages].usual(
            reply.place.guild_id, reply.player, reply.locale
        )
    topics = _topics(reply, language or ENGLISH.code)
    if chosen and chosen not in topics:
        raise OutdatedControl
    if topic := topics.get(chosen):
        text = f"{bold(str(topic.title))}\n{bullets(map(str, topic.lines))}"
    else:
        text = _overview(reply.app[Features])
        if reply.place.is_guest:
            limits = _(
                "Typed guesses, `/night`, `/wordbot-admin` and `/wordbot-mod` work only in a "
                "server that has added me."
            )
            text += f"\n{small(limits)}"
    titles = {key: str(topic.title) for key, topic in topics.items()}
    menu = select(_("More about…"), titles, "help", chosen=chosen)
    rows = in_rows(_play_buttons(chosen))
    if reply.place.is_guest:
        rows += _in_place_of_commands()
    return Screen([text, [menu], *rows, [*_install_link(reply), *_host_links(reply.app.settings)]])


def _play_buttons(topic: str) -> list[Control]:
    """On a game's page, only the one that starts it."""

    def play(game: Definition[Any], *choices: Rules | int) -> Control:
        label = _("Play {game}", game=game.title)
        return button(label, "play", game.kind, *choices, style=ButtonStyle.primary)

    for game in definitions(mode=Mode.REGULAR):
        if game.name == topic and game.has_several_boards:
            return [play(game, game.rules, game.defaults.boards)]
        if game.name == topic:
            return [play(game, game.rules) if RULES.name in game.defaults.declared else play(game)]
    return [*map(play, map(usual_definition, kinds())), button(_("Daily"), "daily")]


def _in_place_of_commands() -> list[list[Control]]:
    """Friends who have not added the app see none of its commands."""
    return [
        [
            button(_("Stats"), "my-stats"),
            button(_("Leaderboard"), "leaders-page", ALL_GAMES, Period.ALL),
            button(_("Preferences"), "preferences"),
        ],
        [button(_("Export my data"), "export"), button(_("Forget me"), "ask-forget")],
    ]


def _install_link(reply: Reply) -> list[Control]:
    url = user_install_url(reply.interaction.application_id)
    return [link(_("Add to my account"), url)] if is_user_installable(reply.bot) else []


def _host_links(settings: Settings) -> list[Control]:
    links = {_("Support"): settings.support_url, _("Privacy policy"): settings.privacy_url}
    return [link(label, url) for label, url in links.items() if url]


@handles("play")
async def _play(reply: Reply, kind: str, rules: str | None = None, boards: str = "") -> None:
    await start_command(Kind(kind), reply, rules=rules, boards=int(boards) if boards else None)
