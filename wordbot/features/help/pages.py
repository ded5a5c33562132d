"""`/wordbot help`, and the short help that a DM gets."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from wordbot.config import Settings
from wordbot.engine.challenge import TARGET
from wordbot.engine.lingo.daily import ATTEMPTS as DAILY_ATTEMPTS
from wordbot.engine.options import Kind, Mode
from wordbot.engine.registry import definitions, kinds, usual_definition
from wordbot.engine.scores.totals import ALL_GAMES, Period
from wordbot.features.games.presenters import PRESENTERS, start_commands
from wordbot.features.games.starting import start_command
from wordbot.features.privacy.privacy import KEPT_WITHOUT_PLAY
from wordbot.i18n import Message, _, one_of
from wordbot.messaging.controls import button, handles, in_rows, link, select
from wordbot.messaging.permissions import user_install_url
from wordbot.messaging.places import is_user_installable
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Screen
from wordbot.render.lingo.classic import LEGEND
from wordbot.render.markdown import bold, bullets

_ANYWHERE = "groups"


@dataclass(frozen=True)
class _Topic:
    title: Message
    lines: Sequence[str | Message]


_GENERAL_TOPICS = {
    "challenge": _Topic(
        Message("Challenge"),
        [
            Message(
                "DM me one word, or use `/challenge` to play in front of a channel. I never peek."
            ),
            Message(
                "You win if I make {target} misses at Wheel, or need more than {target} guesses "
                "at Lingo.",
                target=TARGET,
            ),
            Message(
                "At the end you see par, which is what a familiar word of that length usually "
                "costs me, and how yours ranks among them."
            ),
            Message(
                "If you beat me by DM, `/challenge replay:True` plays that word again in a server, "
                "for its stumpers board."
            ),
        ],
    ),
    "seats": _Topic(
        Message("Turns and seats"),
        [
            Message(
                "Tap Join, or just make a move, to take a seat. A mistyped, repeated or "
                "out-of-turn move costs nothing."
            ),
            Message(
                "With two or more people, turns are timed: 2 minutes unless the server has changed "
                "that, or 12 hours with `pace:slow`."
            ),
            Message("Miss two turns and you sit out until you play again."),
            Message(
                "Play again, soon after a game, keeps its players and their score. If you were "
                "kept and miss your first turn, you sit out."
            ),
            Message(
                "`board` brings the board back down. `stop` is for the starter and moderators."
            ),
            Message(
                "Hint gives away a letter or the word's meaning, and against others costs your "
                "turn. Analyse, after any game, explains every move."
            ),
            Message("Once you have moved, leaving or giving up counts as a loss."),
        ],
    ),
    "daily": _Topic(
        Message("Daily and stats"),
        [
            Message(
                "`/daily` gives everyone here the same word and {attempts} attempts, on a private "
                "board. Use it again to reopen yours.",
                attempts=DAILY_ATTEMPTS,
            ),
            LEGEND,
            Message(
                "Win on days in a row to build a streak. Share puts your grid on the day's card, "
                "without its letters. In the daily channel, everyone is on it already."
            ),
            Message(
                "At midnight I post the word, crown the best and count the group's streak. "
                "On Mondays I name the week's champion."
            ),
            Message("Remind me gets you one DM, at an hour that you pick, if you haven't played."),
            Message("`/stats` shows anyone's record, and `/leaderboard` ranks the server."),
            Message("Games with a picker, a pack or a hint don't count toward rankings."),
        ],
    ),
    "languages": _Topic(
        Message("Languages"),
        [
            Message("Choose `language` when you start a game, a challenge or the daily."),
            Message(
                "A server sets its usual one in `/wordbot-admin settings`, and you set yours for "
                "DMs in `/wordbot preferences`."
            ),
            Message("You can leave out accents, except on letters that have a key of their own."),
            Message("Each language has its own daily. Only the first that you open is ranked."),
        ],
    ),
    _ANYWHERE: _Topic(
        Message("Group DMs"),
        [
            Message(
                "Add me to your account to play in any group DM, or in a server that lacks me. "
                "Your friends need only tap the buttons."
            ),
            Message(
                "There I can only post for a quarter of an hour after a tap. Then the game waits "
                "for the next one, and nobody loses a turn that they couldn't see."
            ),
            Message(
                "Each such place has its own daily, stats and leaderboard, which I erase after "
                "{days} days without play.",
                days=KEPT_WITHOUT_PLAY.days,
            ),
        ],
    ),
    "privacy": _Topic(
        Message("Preferences and privacy"),
        [
            Message("`/wordbot preferences`: high contrast, text-only boards, no turn pings."),
            Message(
                "I store your Discord id with your moves and results, and your display name in "
                "each server or group where you play. I never store your chat."
            ),
            Message(
                "`/wordbot export-my-data` gives you a copy, and `/wordbot forget-me` deletes it."
            ),
        ],
    ),
    "admins": _Topic(
        Message("For admins"),
        [
            Message(
                "`/wordbot-admin settings`: time zone, daily channel, game channels, turn "
                "length, default options, and a pack for all games or for the daily."
            ),
            Message(
                "`/wordbot-admin pack add`: your own words and phrases, from a list, a table or a "
                "book. `pack paste` takes them with no file. Players choose one with `pack`."
            ),
            Message("Both need Manage Server, but the settings can open packs to a role."),
            Message(
                "`/wordbot-admin check` tries every way of showing a board in that channel, and "
                "reports what fails."
            ),
        ],
    ),
}


def short_help() -> str:
    return _(
        "Send me **one word** and I'll try to guess it.\n"
        "To do the guessing yourself, use {commands}, here or in a server. "
        "`/wordbot help` has the rest.",
        commands=one_of(start_commands()),
    )


def _overview() -> str:
    lines = [
        *(PRESENTERS[game.name].introduction(game) for game in map(usual_definition, kinds())),
        _("Lingo and Wheel take `rules:race` for a crowd, or `rules:show` for the TV game."),
        _("`/challenge`, or DM me a word: I do the guessing."),
        _("`/daily`: one word a day for the whole server."),
        _("`/stats` and `/leaderboard`: how everyone is doing."),
        _("`/wordbot preferences`, `export-my-data` and `forget-me` are about you."),
        _("`/wordbot-admin` has a server's settings and word packs."),
    ]
    intro = _(
        "**wordbot** plays word games with your friends. Once a game is on, just tap its buttons."
    )
    return f"{intro}\n{bullets(lines)}"


def _topics() -> dict[str, _Topic]:
    games = definitions(mode=Mode.REGULAR)
    topics = {game.name: _Topic(game.title, PRESENTERS[game.name].how_to_play()) for game in games}
    return topics | _GENERAL_TOPICS


@handles("help")
async def show_help(reply: Reply, chosen: str = "") -> None:
    await reply.update(_page(reply, chosen))


@handles("how-to-play")
async def _how_to_play(reply: Reply, topic: str) -> None:
    await reply.private(_page(reply, topic))


def _page(reply: Reply, chosen: str) -> Screen:
    topics = _topics()
    if not is_user_installable(reply.bot):
        del topics[_ANYWHERE]
    # Older menus have English titles for their values.
    chosen = next((key for key, topic in topics.items() if topic.title.english == chosen), chosen)
    topic = topics.get(chosen)
    text = f"{bold(str(topic.title))}\n{bullets(map(str, topic.lines))}" if topic else _overview()
    titles = {key: str(topic.title) for key, topic in topics.items()}
    menu = select(_("More about…"), titles, "help", chosen=chosen)
    labels = {kind: _("Play {game}", game=usual_definition(kind).title) for kind in kinds()}
    play = [button(label, "play", k, style=ButtonStyle.primary) for k, label in labels.items()]
    rows = in_rows([*play, button(_("Daily"), "daily")])
    if reply.place.is_guest:
        rows += _in_place_of_commands()
    return Screen([text, [menu], *rows, [*_install_link(reply), *_host_links(reply.app.settings)]])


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
async def _play(reply: Reply, kind: str) -> None:
    await start_command(Kind(kind), reply)
