"""`/wordbot help`, and the short help that a DM gets."""

from discord import ButtonStyle

from wordbot.discord_ui.controls import button, handles, select
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Screen
from wordbot.discord_ui.starting import start_command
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
- `/challenge`, or DM me a word: I do the guessing."""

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
- With two or more people, a turn lasts 2 minutes, or 12 hours with `pace:slow`.
- Miss two turns and you sit out until you play again.
- `board` brings the board back down. `stop` is for the starter and moderators.
- Hint gives away a letter. Analyse, after a classic game, rates every move.""",
}


async def show_help(reply: Reply, topic: str = "") -> None:
    text = f"**{topic}**\n{_TOPICS[topic]}" if topic in _TOPICS else _OVERVIEW
    topics = select("More about…", {title: title for title in _TOPICS}, "help", chosen=topic)
    play = [button(f"Play {k.title()}", "play", k, style=ButtonStyle.primary) for k in Kind]
    await reply.update(Screen([text, [topics], play]))


handles("help")(show_help)


@handles("play")
async def _play(reply: Reply, kind: str) -> None:
    await start_command(reply, Kind(kind))
