"""Tells a game as it goes. Old lines stay on screen, so it prints only what has changed."""

from rich.text import Text

from wordbot.engine.contest import Ending
from wordbot.engine.events import Happening
from wordbot.engine.game import Game
from wordbot.engine.guessers.positions import Possible
from wordbot.engine.lingo import Lingo
from wordbot.engine.options import Mode
from wordbot.engine.seating import is_computer
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import WheelShow
from wordbot.render.narration import Voice, computer_name, counted, narrate, verdict
from wordbot.terminal import boards
from wordbot.terminal.console import Terminal
from wordbot.terminal.prompts import instructions


class Commentary:
    def __init__(self, terminal: Terminal, names: dict[int, str]) -> None:
        self._terminal = terminal
        self._names = names
        # Bold is an escape code rather than Rich's markup, which a name could imitate.
        self._voice = Voice(self.name, "\x1b[1m{}\x1b[0m".format)
        self._shown: list[Text] = []
        self._round = 0

    def name(self, player: int) -> str:
        return computer_name(player) if is_computer(player) else self._names[player]

    def welcome(self, game: Game) -> None:
        options, seats, say = game.options, game.seating.seats, self._terminal.say
        notes = {
            " show": options.needs_puzzles,
            " challenge": options.mode is Mode.CHALLENGE,
            ", hard mode": options.hard,
        }
        title = options.kind.title() + "".join(note for note, holds in notes.items() if holds)
        say(title, style="bold")
        if game.seating.people:
            say(*instructions(options), style="dim")
        if len(seats) > 1:
            roster = (self.name(s.player) + (f" ({s.skill})" if s.skill else "") for s in seats)
            say(f"Players: {', '.join(roster)}")

    def board(self, game: Game) -> None:
        """The position that the next player faces, unless it is still in view."""
        lines, contest = self._board_lines(game), game.contest
        if isinstance(contest, WheelShow) and contest.round != self._round:
            self._round = contest.round
            self._terminal.say("", *boards.round_heading(contest))
        elif all(line in self._shown for line in lines):
            return
        elif not isinstance(contest, Lingo) or not contest.attempts:
            self._terminal.say()
        self._terminal.say(*lines)
        self._shown = lines

    def possible(self, possible: Possible) -> None:
        unknown = "No word that I know fits."
        self._terminal.say(boards.possible_line(possible) if possible.count else unknown)

    def news(self, game: Game) -> None:
        for event in game.latest:
            just_typed = event.what is Happening.GUESSED and not is_computer(event.player or 0)
            if not just_typed:
                self._tell(narrate(event, self._voice))
            if event.what is Happening.GUESSED and isinstance(game.contest, Lingo):
                self._terminal.say(boards.status_line(game.contest.clues[-1].status))

    def ending(self, game: Game) -> None:
        assert game.outcome is not None
        contest, say = game.contest, self._terminal.say
        say()
        if isinstance(contest, Wheel) and game.outcome.ending in (Ending.WON, Ending.OUT_OF_TRIES):
            say(*boards.wheel_lines(contest))
        self._tell(verdict(game, self._voice))
        if isinstance(contest, Wheel) and contest.board.done:
            say(f"Solved in {counted(len(contest.history()), 'guess')}.")
        if isinstance(contest, WheelShow) and contest.banks:
            say(*boards.money_lines(contest, self._seated(game), final=True))

    def _board_lines(self, game: Game) -> list[Text]:
        match game.contest:
            case Lingo() as lingo if not game.computer_to_move or not lingo.attempts:
                return boards.lingo_notes(lingo)
            case Wheel() as wheel:
                return boards.wheel_lines(wheel)
            case WheelShow() as show if game.computer_to_move:
                return boards.puzzle_lines(show)
            case WheelShow() as show:
                money = boards.money_lines(show, self._seated(game))
                return [*boards.puzzle_lines(show), *boards.show_notes(show), *money]
        return []

    def _seated(self, game: Game) -> dict[int, str]:
        return {player: self.name(player) for player in game.seating.players}

    def _tell(self, sentence: str) -> None:
        self._terminal.say(Text.from_ansi(sentence))
