"""Events as sentences, for Discord and the terminal alike."""

from functools import partial

from wordbot.engine.events import PUZZLE_ENDS, Event, EventKind
from wordbot.engine.seats.seating import is_computer
from wordbot.i18n import N_, _, money, number
from wordbot.render.markdown import VOICE, small
from wordbot.render.voice import Voice, team_name

_SENTENCES = {
    EventKind.JOINED: N_("{player} joined."),
    EventKind.SEATED_TO_WAIT: N_("{player} joined."),
    EventKind.LEFT: N_("{player} left."),
    EventKind.KICKED: N_("A moderator removed {player}."),
    EventKind.BEGAN: N_("The game is on!"),
    EventKind.TIMED_OUT: N_("{player} ran out of time."),
    EventKind.BENCHED: N_("{player} missed two turns, and sits out until they play or join."),
    EventKind.PASSED: N_("{player} passed."),
    EventKind.HINTED: N_("{player} took a hint: {text}."),
    EventKind.GUESSED: N_("{player} guessed {text}."),
    EventKind.WRONG_SOLUTION: N_("{player} tried {text}: not it."),
    EventKind.FREE_LETTER: N_("Stuck? {text} is on the house."),
    EventKind.ROUND_LOST: N_("Nobody got {text}."),
    EventKind.TIE_BREAK: N_("It's a tie, so the leaders play one more puzzle."),
    EventKind.BONUS_ROUND: N_("{player} leads, and plays the bonus round."),
    EventKind.BONUS_LETTER: N_("{player} picked {text}."),
}
_SHOWN_BY_THE_BOARD = (EventKind.GUESSED, EventKind.BEGAN, EventKind.BONUS_LETTER)
_TOLD_ONCE = (*_SHOWN_BY_THE_BOARD, EventKind.JOINED, EventKind.SEATED_TO_WAIT, EventKind.LEFT)


def narrate(event: Event, voice: Voice) -> str:
    player = voice.name(event.player) if event.player is not None else ""
    text, cash = voice.strong(event.text.upper()), money(abs(event.amount))
    say = partial(_, player=player, text=text, cash=cash, count=event.count)
    match event.what:
        case EventKind.HIT if event.amount < 0:
            return say(N_("{player} bought {text}: found {count}."))
        case EventKind.HIT if event.amount > 0:
            return say(N_("{player} called {text}: {count} for {cash}."))
        case EventKind.HIT:
            return say(N_("{player} called {text}: found {count}."))
        case EventKind.MISSED if event.amount < 0:
            return say(N_("{player} bought {text}: a miss."))
        case EventKind.MISSED:
            return say(N_("{player} called {text}: a miss."))
        case EventKind.HINTED if not event.text:
            return say(N_("{player} took a hint: the meaning."))
        case EventKind.BENCHED if event.count == 1:
            return say(N_("{player} missed their turn, and sits out until they play or join."))
        case EventKind.SPUN:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(cash))
        case EventKind.BANKRUPT if event.amount:
            wedge = voice.strong(_("Bankrupt"))
            return say(N_("{player} spun {wedge} and lost {cash}."), wedge=wedge)
        case EventKind.BANKRUPT:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(_("Bankrupt")))
        case EventKind.LOST_A_TURN:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(_("Lose a Turn")))
        case EventKind.ROUND_WON if event.amount:
            return say(N_("{player} solved {text} and banked {cash}!"))
        case EventKind.ROUND_WON:
            return say(N_("{player} solved {text}!"))
        case EventKind.BONUS_WON:
            return say(N_("{player} won the {prize} bonus!"), prize=voice.strong(cash))
        case EventKind.STEAL if event.text:
            team = team_name(event.count)
            return say(N_("{team} can steal, with the bonus letter {text}."), team=team)
        case EventKind.STEAL:
            return _("{team} can steal.", team=team_name(event.count))
        case EventKind.BALL:
            ball = voice.strong(number(event.amount))
            return _("{team} drew {ball}.", team=team_name(event.count), ball=ball)
        case EventKind.RED_BALL:
            team, ball = team_name(event.count), voice.strong(_("red ball"))
            # Translators: {ball} is always "red ball", in bold.
            return _("{team} drew a {ball}: control passes.", team=team, ball=ball)
    return say(_SENTENCES[event.what])


def news(latest: tuple[Event, ...], earlier: tuple[Event, ...] = ()) -> list[str]:
    """All that has just happened. A computer moves too soon to have read the line before."""
    # When a word is lost the board moves on, so its last guess has to be told here.
    board_gone = any(event.what is EventKind.ROUND_LOST for event in latest)
    fresh = [narrate(e, VOICE) for e in latest if board_gone or e.what not in _SHOWN_BY_THE_BOARD]
    if len(latest) != 1 or not is_computer(latest[0].player or 0) or latest[0].what in PUZZLE_ENDS:
        return fresh
    return [small(narrate(e, VOICE)) for e in earlier[-1:] if e.what not in _TOLD_ONCE] + fresh
