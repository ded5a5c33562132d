"""A game as a Discord message: its words, pictures and controls."""

from collections.abc import Iterator
from urllib.parse import urlencode

from discord import ButtonStyle

from wordbot.discord_ui.controls import button, link, select
from wordbot.discord_ui.screen import Control, Part, Screen
from wordbot.discord_ui.styles import Style
from wordbot.engine.board import Board
from wordbot.engine.game import Game, Phase
from wordbot.engine.guessers.positions import Possible
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import TEAMS, LingoShow
from wordbot.engine.options import MAX_COMPUTERS, MAX_LINGO_LENGTH, Kind, Mode, Rules
from wordbot.engine.table import closed_to_newcomers
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import WheelShow
from wordbot.engine.words import ALPHABET
from wordbot.render.board_pictures import board_pictures
from wordbot.render.board_text import board_text
from wordbot.render.markdown import small
from wordbot.render.narration import TEAM_NAMES
from wordbot.render.rules_text import HIGH_CONTRAST_LINGO_KEY, LINGO_KEY, rules_text
from wordbot.render.status_text import heading, status
from wordbot.storage.games import Record

Row = list[Control]
_ROW_WIDTH = 5
_GUESSES_WITH_KEY = 2
_RULE_CHOICES = {Rules.CLASSIC.value: "Classic rules", Rules.SHOW.value: "Television show rules"}
_NEXT_STEPS = {
    Mode.REGULAR: ("Play again", "again"),
    Mode.CHALLENGE: ("Play again", "challenge-again"),
    Mode.DAILY: ("Share", "share"),
}


def board_screen(
    record: Record,
    style: Style,
    *,
    ping: int | None = None,
    possible: Possible | None = None,
    footnote: str = "",
) -> Screen:
    game = record.game
    if not game.begun:
        rules = "" if game.outcome else rules_text(game.options)
        return Screen([heading(game), rules, status(game), *_rows(record)])
    pictures = [] if style.text_only else board_pictures(game, high_contrast=style.high_contrast)
    facts = f"{board_text(game, text_only=style.text_only)}\n{_key(game, style)}".strip()
    # Classic Wheel's board is at Discord's limit of 40 components.
    parts: list[Part] = [heading(game), *pictures, facts, status(game, possible), footnote]
    return Screen([*parts, *_rows(record)], ping)


def _key(game: Game, style: Style) -> str:
    """How to read the tiles, for as long as someone may be new to them."""
    is_new = 0 < game.moves <= _GUESSES_WITH_KEY and not game.outcome
    if game.options.kind is not Kind.LINGO or not is_new:
        return ""
    return small(HIGH_CONTRAST_LINGO_KEY if style.high_contrast else LINGO_KEY)


def _rows(record: Record) -> list[Row]:
    game, game_id = record.game, record.id
    if game.outcome:
        return _afterwards(game, game_id)
    if game.phase is Phase.LOBBY:
        return _lobby(game, game_id)
    if game.options.mode is Mode.CHALLENGE:
        return [[button("Stop", "stop", game_id)]]
    match game.contest:
        case Lingo() | LingoShow():
            guess = button("Guess", "ask-guess", game_id, style=ButtonStyle.primary)
            return [[guess, *_hint(game, game_id), *_seats(game, game_id)]]
        case Wheel(board=board):
            solve = button("Solve", "ask-solve", game_id, style=ButtonStyle.primary)
            keys = _letters(game_id, board, ALPHABET)
            return _in_rows([*keys, solve, *_hint(game, game_id), *_seats(game, game_id)])
        case WheelShow() as show:
            return _wheel_show(game, game_id, show)


def _lobby(game: Game, game_id: int) -> list[Row]:
    if isinstance(game.contest, LingoShow):
        join = [button(f"Join {TEAM_NAMES[team]}", "join", game_id, team) for team in TEAMS]
    else:
        join = [button("Join", "join", game_id, style=ButtonStyle.success)]
    computers = len(game.seating.computers)
    room = computers < MAX_COMPUTERS
    bots = [button("Add bot", "add-bot", game_id, enabled=room)]
    if computers:
        bots.append(button("Remove bot", "remove-bot", game_id))
    # A picker has no seat, and so cannot call the game off by leaving.
    stop = [button("Stop", "stop", game_id)] if game.picker else []
    skills = {skill.value: f"Add a bot: {skill}" for skill in Skill}
    rules = select("Rules", _RULE_CHOICES, "rules", game_id, chosen=game.options.rules)
    return [
        [rules] if game.can_switch_rules else [],
        [*join, button("Leave", "leave", game_id), *stop],
        [*bots, button("Begin", "begin", game_id, style=ButtonStyle.primary)],
        [select("Add a bot of a chosen skill…", skills, "add-bot-of", game_id)] if room else [],
    ]


def _wheel_show(game: Game, game_id: int, show: WheelShow) -> list[Row]:
    """Only the letters that can be called now, since all 26 would push the puzzle off a phone."""
    player = None if game.computer_to_move else game.seating.current
    keys = _letters(game_id, show.board, show.callable_letters(player) if player else "")
    # These keep their places when disabled, so that a double tap never lands on Give up.
    label, allowed = ("Pass", True) if show.can_pass else ("Spin", show.can_spin)
    spin = (label, label.lower(), game_id, game.moves)
    solve = ("Solve", "ask-solve", game_id)
    moves = [
        button(*spin, style=ButtonStyle.primary, enabled=bool(player and allowed)),
        button(*solve, style=ButtonStyle.success, enabled=bool(player and show.can_solve)),
    ]
    return [*_in_rows(keys), [*moves, *_seats(game, game_id)]]


def _letters(game_id: int, board: Board, letters: str) -> Row:
    hits = board.hits
    return [
        button(
            letter.upper(),
            "letter",
            game_id,
            letter,
            style=ButtonStyle.success if letter in hits else ButtonStyle.secondary,
            enabled=letter not in board.guesses,
        )
        for letter in letters
    ]


def _hint(game: Game, game_id: int) -> Iterator[Control]:
    if isinstance(game.contest, Lingo | Wheel) and game.options.mode is Mode.REGULAR:
        yield button("Hint", "hint", game_id, game.moves, enabled=game.contest.can_hint)


def _seats(game: Game, game_id: int) -> Iterator[Control]:
    if not closed_to_newcomers(game):
        yield button("Join", "join", game_id)
    if len(game.seating.people) > 1:
        yield button("Leave", "leave", game_id)
    elif game.seating.people:
        yield button("Give up", "give-up", game_id)
    else:
        yield button("Stop", "stop", game_id)


def _afterwards(game: Game, game_id: int) -> list[Row]:
    first = [button(*_NEXT_STEPS[game.options.mode], game_id, style=ButtonStyle.primary)]
    if game.can_be_analysed:
        first.append(button("Analyse", "analyse", game_id))
    answer = game.contest.answer.text
    second = [link("Look it up", look_up_url(answer))]
    if game.options.mode is Mode.CHALLENGE and len(answer) <= MAX_LINGO_LENGTH:
        other = Kind.LINGO if game.options.kind is Kind.WHEEL else Kind.WHEEL
        second.insert(0, button(f"Same word in {other.title()}", "rematch", game_id, other))
    return [first, second] if len(second) > 1 else [first + second]


def look_up_url(answer: str) -> str:
    if answer.isalpha():
        return f"https://en.wiktionary.org/wiki/{answer}"
    return f"https://en.wiktionary.org/w/index.php?{urlencode({'search': answer})}"


def _in_rows(controls: Row) -> list[Row]:
    return [controls[start : start + _ROW_WIDTH] for start in range(0, len(controls), _ROW_WIDTH)]
