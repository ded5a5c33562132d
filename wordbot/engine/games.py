"""The games that come with wordbot, in the order that menus list them."""

import wordbot.engine.analysis.histories.lingo  # registers how its games are analysed
import wordbot.engine.analysis.histories.party
import wordbot.engine.analysis.histories.puzzle_word
import wordbot.engine.analysis.histories.wheel  # noqa: F401
from wordbot.engine.always_on.rules import AlwaysOnLingo, AlwaysOnWheel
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

GAMES = (
    ClassicLingo(),
    ClassicWheel(),
    DailyLingo(),
    LingoShowRules(),
    WheelShowRules(),
    LingoRaceRules(),
    WheelRaceRules(),
    BoardsRules(),
    BoardsRaceRules(),
    PuzzleWordRules(),
    PartyRules(),
    AlwaysOnLingo(),
    AlwaysOnWheel(),
    WheelChallenge(),
    LingoChallenge(),
)
