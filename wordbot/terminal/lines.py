"""Lines of coloured text. Colour only repeats what the characters already say."""

from rich.text import Text

from wordbot.engine.guessers.possible import Possible
from wordbot.i18n import ngettext
from wordbot.render.notation import letters


def bold(text: str) -> str:
    """For `Text.from_ansi`. It is not Rich's markup, which a name could imitate."""
    return f"\x1b[1m{text}\x1b[0m"


def dim(text: str) -> str:
    return f"\x1b[2m{text}\x1b[0m"


def heading_line(title: str) -> Text:
    return Text(f"== {title} ==", "bold magenta")


def pattern_line(pattern: str) -> Text:
    line = Text(letters(pattern), "bold")
    line.highlight_words({letter for letter in line.plain if letter.isupper()}, "green")
    return line


def possible_line(possible: Possible) -> Text:
    count, words = possible.count, ", ".join(possible.words)
    if not words:
        return Text(ngettext("{n} possible word.", "{n} possible words.", count), "cyan")
    line = ngettext("{n} possible word: {words}", "{n} possible words: {words}", count, words=words)
    return Text(line, "cyan")
