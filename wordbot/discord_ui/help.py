"""`/wordbot help`, and the short help that a DM gets."""

from discord import ButtonStyle

from wordbot.discord_ui.controls import button, handles, select
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Screen
from wordbot.discord_ui.starting import start_command
from wordbot.engine.daily import ATTEMPTS as DAILY_ATTEMPTS
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.results import PAR
from wordbot.render.rules_text import LINGO_KEY, rules_text

SHORT_HELP = (
    "Send me **one word** and I'll try to guess it.\n"
    "To do the guessing yourself, use `/lingo start` or `/wheel start`, here or in a server. "
    "`/wordbot help` has the rest."
)

_OVERVIEW = """\
**wordbot** plays word games with your friends. Once a game is on, just tap its buttons.
- `/lingo start`: guess whole words from clues.
- `/wheel start`: call letters to fill in the board.
- Add `rules:show` to either for the television game.
- `/challenge`, or DM me a word: I do the guessing.
- `/daily`: one word a day for the whole server.
- `/stats` and `/leaderboard`: how everyone is doing.
- `/wordbot preferences`, `export-my-data` and `forget-me` are about you.
- `/wordbot-admin` has a server's settings and word packs."""

_TOPICS = {
    "Lingo": f"""\
{rules_text(Options(Kind.LINGO))}
- {LINGO_KEY}
- `hard` makes you reuse what you have found. Typing `QUIT` gives up.
- `turns:open` lets anyone guess at any time, and `picker:me` lets you set the word.""",
    "Wheel": f"""\
{rules_text(Options(Kind.WHEEL))}
- `misses` sets a limit, `bots` seats computer players, and `picker:me` lets you set the word.""",
    "Lingo show": rules_text(Options(Kind.LINGO, Rules.SHOW)),
    "Wheel show": rules_text(Options(Kind.WHEEL, Rules.SHOW)),
    "Challenge": f"""\
- DM me one word, or use `/challenge` to play in front of a channel. I never peek.
- You win if I make {PAR} misses at Wheel, or need more than {PAR} guesses at Lingo.""",
    "Turns and seats": """\
- Tap Join, or just try a move, to take a seat. A mistyped or out-of-turn move costs nothing.
- With two or more people, turns are timed: 2 minutes unless the server has changed that, or \
12 hours with `pace:slow`.
- Miss two turns and you sit out until you play again.
- `board` brings the board back down. `stop` is for the starter and moderators.
- Hint gives away a letter. Analyse, after a classic game, rates every move.""",
    "Daily and stats": f"""\
- `/daily` gives everyone here the same word and {DAILY_ATTEMPTS} attempts, on a private board. \
Use it again to reopen yours.
- Win on days in a row to build a streak. Share posts your grid without spoilers.
- `/stats` shows anyone's record, and `/leaderboard` ranks the server.
- Games with a picker, a pack or a hint don't count toward rankings.""",
    "Preferences and privacy": """\
- `/wordbot preferences`: high contrast, text-only boards, no turn pings.
- I store your Discord id with your moves and results, and never your name or chat.
- `/wordbot export-my-data` gives you a copy, and `/wordbot forget-me` deletes it.""",
    "For admins": """\
- `/wordbot-admin settings`: time zone, daily results channel, game channels, turn length and \
default options.
- `/wordbot-admin pack add`: your own words, from a list or a book, or Wheel show phrases from a \
CSV of phrase and category. Players choose one with `pack`.
- Both need Manage Server.""",
}


async def show_help(reply: Reply, topic: str = "") -> None:
    text = f"**{topic}**\n{_TOPICS[topic]}" if topic in _TOPICS else _OVERVIEW
    topics = select("More about…", {title: title for title in _TOPICS}, "help", chosen=topic)
    play = [button(f"Play {k.title()}", "play", k, style=ButtonStyle.primary) for k in Kind]
    play.append(button("Daily", "daily"))
    await reply.update(Screen([text, [topics], play]))


handles("help")(show_help)


@handles("play")
async def _play(reply: Reply, kind: str) -> None:
    await start_command(reply, Kind(kind))
