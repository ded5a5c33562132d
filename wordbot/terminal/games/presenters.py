"""The terminal's presenter for each registered game."""

from typing import Any

from wordbot.engine.challenge import LingoChallenge, WheelChallenge
from wordbot.engine.lingo.boards import BoardsRules
from wordbot.engine.lingo.classic import ClassicLingo
from wordbot.engine.lingo.daily import DailyLingo
from wordbot.engine.lingo.race import BoardsRaceRules, LingoRaceRules
from wordbot.engine.lingo.show import LingoShowRules
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.puzzle_word.race import PuzzleWordRules
from wordbot.engine.wheel.classic import ClassicWheel
from wordbot.engine.wheel.race import WheelRaceRules
from wordbot.engine.wheel.show import WheelShowRules
from wordbot.terminal.games.lingo import (
    BoardsTerminal,
    LingoChallengeTerminal,
    LingoShowTerminal,
    LingoTerminal,
)
from wordbot.terminal.games.presenter import TerminalPresenter
from wordbot.terminal.games.puzzle_word import PuzzleWordTerminal
from wordbot.terminal.games.races import (
    BoardsRaceTerminal,
    LingoRaceTerminal,
    PartyTerminal,
    WheelRaceTerminal,
)
from wordbot.terminal.games.wheel import WheelChallengeTerminal, WheelShowTerminal, WheelTerminal

TERMINAL_PRESENTERS: dict[str, type[TerminalPresenter[Any]]] = {
    ClassicLingo.name: LingoTerminal,
    LingoShowRules.name: LingoShowTerminal,
    LingoChallenge.name: LingoChallengeTerminal,
    DailyLingo.name: LingoTerminal,
    ClassicWheel.name: WheelTerminal,
    WheelShowRules.name: WheelShowTerminal,
    WheelChallenge.name: WheelChallengeTerminal,
    LingoRaceRules.name: LingoRaceTerminal,
    WheelRaceRules.name: WheelRaceTerminal,
    BoardsRules.name: BoardsTerminal,
    BoardsRaceRules.name: BoardsRaceTerminal,
    PuzzleWordRules.name: PuzzleWordTerminal,
    PartyRules.name: PartyTerminal,
}
