"""Events and endings as sentences, for Discord and the terminal alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordbot.engine.contest import Ending
from wordbot.engine.events import Event, Happening
from wordbot.engine.game import Game
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import LingoShow
from wordbot.engine.options import Mode
from wordbot.engine.results import effort, stumped
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_round import CONSONANTS, VOWELS
from wordbot.engine.wheel_show import WheelShow

TEAM_NAMES = ("🔷 Blue", "🟠 Orange")
_COMPUTER_NAMES = ("Wordbot", "Chip", "Pixel", "Dot", "Gizmo", "Sprocket")


@dataclass(frozen=True)
class Voice:
    """How a front end writes players' names, and words that should stand out."""

    name: Callable[[int], str]
    strong: Callable[[str], str] = str

    def names(self, players: Sequence[int]) -> str:
        *others, last = map(self.name, players)
        return f"{', '.join(others)} and {last}" if others else last


def computer_name(player: int) -> str:
    return _COMPUTER_NAMES[(-player - 1) % len(_COMPUTER_NAMES)]


def counted(number: int, noun: str) -> str:
    plural = f"{noun}es" if noun.endswith("s") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def money(amount: int) -> str:
    return f"${amount:,}"


def shortages(show: WheelShow) -> list[str]:
    remain = {"vowels": show.vowels_remain, "consonants": show.consonants_remain}
    gone = [] if show.in_bonus else [group for group, some in remain.items() if not some]
    return [f"No more {group}." for group in gone]


def picks_wanted(show: WheelShow) -> str:
    """Such as `2 consonants and 1 vowel`."""
    groups = {"consonant": show.picks_left(CONSONANTS), "vowel": show.picks_left(VOWELS)}
    return " and ".join(counted(left, noun) for noun, left in groups.items() if left)


def narrate(event: Event, voice: Voice) -> str:
    who = voice.name(event.player) if event.player is not None else ""
    text, cash = voice.strong(event.text.upper()), money(abs(event.amount))
    match event.what:
        case Happening.JOINED | Happening.SEATED_TO_WAIT:
            return f"{who} joined."
        case Happening.LEFT:
            return f"{who} left."
        case Happening.BEGAN:
            return "The game is on!"
        case Happening.TIMED_OUT:
            return f"{who} ran out of time."
        case Happening.BENCHED:
            return f"{who} missed two turns, and sits out until they play or join."
        case Happening.PASSED:
            return f"{who} passed."
        case Happening.HINTED:
            return f"{who} took a hint: {text}."
        case Happening.GUESSED:
            return f"{who} guessed {text}."
        case Happening.HIT | Happening.MISSED:
            verb = "bought" if event.amount < 0 else "called"
            found = f"{event.count} for {cash}" if event.amount > 0 else f"found {event.count}"
            return f"{who} {verb} {text}: {found if event.count else 'a miss'}."
        case Happening.WRONG_SOLUTION:
            return f"{who} tried {text}: not it."
        case Happening.SPUN:
            return f"{who} spun {voice.strong(cash)}."
        case Happening.BANKRUPT:
            loss = f" and lost {cash}" if event.amount else ""
            return f"{who} spun {voice.strong('Bankrupt')}{loss}."
        case Happening.LOST_A_TURN:
            return f"{who} spun {voice.strong('Lose a Turn')}."
        case Happening.FREE_LETTER:
            return f"Stuck? {text} is on the house."
        case Happening.ROUND_WON:
            return f"{who} solved {text}{f' and banked {cash}' if event.amount else ''}!"
        case Happening.ROUND_LOST:
            return f"Nobody got {text}."
        case Happening.TIE_BREAK:
            return "It's a tie, so the leaders play one more puzzle."
        case Happening.BONUS_ROUND:
            return f"{who} leads, and plays the bonus round."
        case Happening.BONUS_LETTER:
            return f"{who} picked {text}."
        case Happening.BONUS_WON:
            return f"{who} won the {voice.strong(cash)} bonus!"
        case Happening.STEAL:
            bonus = f", with the bonus letter {text}" if event.text else ""
            return f"{TEAM_NAMES[event.count]} can steal{bonus}."
        case Happening.BALL:
            return f"{TEAM_NAMES[event.count]} drew {voice.strong(str(event.amount))}."
        case Happening.RED_BALL:
            return f"{TEAM_NAMES[event.count]} drew a {voice.strong('red ball')}: control passes."


def verdict(game: Game, voice: Voice) -> str:
    """How a finished game ended, and what the secret was."""
    assert game.outcome is not None
    noun = "puzzle" if isinstance(game.contest, WheelShow) else "word"
    reveal = f"The {noun} was {voice.strong(game.contest.answer.text.upper())}."
    match game.outcome.ending:
        case Ending.WON:
            return f"{_victory(game, game.outcome.winners, voice)} {reveal}"
        case Ending.FORFEIT:
            return f"The other team left, so {_team_of(game)} wins. {reveal}"
        case Ending.DRAWN:
            return f"Level on words and cards: it's a draw. {reveal}"
        case Ending.OUT_OF_TRIES:
            spent = "guesses" if isinstance(game.contest, Lingo) else "misses"
            return f"Out of {spent}. {reveal}"
        case Ending.GAVE_UP if game.options.mode is Mode.CHALLENGE:
            return f"{voice.name(game.starter)} stumped the computer, who gives up! {reveal}"
        case Ending.GAVE_UP:
            return f"{reveal} Better luck next time!"
        case Ending.STOPPED:
            return f"The game was stopped. {reveal}"
        case Ending.ABANDONED:
            return f"Everyone left. {reveal}"
        case Ending.IDLE:
            return f"Nobody was playing, so the game has ended. {reveal}"


def _victory(game: Game, winners: Sequence[int], voice: Voice) -> str:
    who, contest = voice.names(winners), game.contest
    if isinstance(contest, LingoShow):
        has_line = any(card.balls_needed == 0 for card in contest.cards)
        how = f"{voice.strong('LINGO!')} " if has_line else "That was the last word. "
        return f"{how}{_team_of(game)} wins: {who}!"
    if isinstance(contest, WheelShow):
        verb = "wins" if len(winners) == 1 else "share the win"
        return f"{who} {verb} with {money(contest.banks.get(winners[0], 0))}!"
    tally = effort(game) or 0
    how = f"with {counted(tally, 'miss')}" if isinstance(contest, Wheel) else ""
    how = how or f"in {counted(tally, 'guess')}"
    if game.options.mode is not Mode.CHALLENGE:
        return f"{who} won {how}!"
    if stumped(game):
        return f"{voice.name(game.starter)} stumped {who}, who only got there {how}!"
    return f"{who} got it {how}, and wins the challenge."


def _team_of(game: Game) -> str:
    assert game.outcome is not None
    return TEAM_NAMES[game.seating[game.outcome.winners[0]].team]
