"""Events as sentences, for Discord and the terminal alike."""

from functools import partial

from wordbot.engine.events import Event, Happening
from wordbot.i18n import N_, _, money, number
from wordbot.render.voice import Voice, team_name

_SENTENCES = {
    Happening.JOINED: N_("{player} joined."),
    Happening.SEATED_TO_WAIT: N_("{player} joined."),
    Happening.LEFT: N_("{player} left."),
    Happening.BEGAN: N_("The game is on!"),
    Happening.TIMED_OUT: N_("{player} ran out of time."),
    Happening.BENCHED: N_("{player} missed two turns, and sits out until they play or join."),
    Happening.PASSED: N_("{player} passed."),
    Happening.HINTED: N_("{player} took a hint: {text}."),
    Happening.GUESSED: N_("{player} guessed {text}."),
    Happening.WRONG_SOLUTION: N_("{player} tried {text}: not it."),
    Happening.FREE_LETTER: N_("Stuck? {text} is on the house."),
    Happening.ROUND_LOST: N_("Nobody got {text}."),
    Happening.TIE_BREAK: N_("It's a tie, so the leaders play one more puzzle."),
    Happening.BONUS_ROUND: N_("{player} leads, and plays the bonus round."),
    Happening.BONUS_LETTER: N_("{player} picked {text}."),
}


def narrate(event: Event, voice: Voice) -> str:
    player = voice.name(event.player) if event.player is not None else ""
    text, cash = voice.strong(event.text.upper()), money(abs(event.amount))
    say = partial(_, player=player, text=text, cash=cash, count=event.count)
    match event.what:
        case Happening.HIT if event.amount < 0:
            return say(N_("{player} bought {text}: found {count}."))
        case Happening.HIT if event.amount > 0:
            return say(N_("{player} called {text}: {count} for {cash}."))
        case Happening.HIT:
            return say(N_("{player} called {text}: found {count}."))
        case Happening.MISSED if event.amount < 0:
            return say(N_("{player} bought {text}: a miss."))
        case Happening.MISSED:
            return say(N_("{player} called {text}: a miss."))
        case Happening.HINTED if not event.text:
            return say(N_("{player} took a hint: the meaning."))
        case Happening.BENCHED if event.count == 1:
            return say(N_("{player} missed their turn, and sits out until they play or join."))
        case Happening.SPUN:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(cash))
        case Happening.BANKRUPT if event.amount:
            wedge = voice.strong(_("Bankrupt"))
            return say(N_("{player} spun {wedge} and lost {cash}."), wedge=wedge)
        case Happening.BANKRUPT:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(_("Bankrupt")))
        case Happening.LOST_A_TURN:
            return say(N_("{player} spun {wedge}."), wedge=voice.strong(_("Lose a Turn")))
        case Happening.ROUND_WON if event.amount:
            return say(N_("{player} solved {text} and banked {cash}!"))
        case Happening.ROUND_WON:
            return say(N_("{player} solved {text}!"))
        case Happening.BONUS_WON:
            return say(N_("{player} won the {prize} bonus!"), prize=voice.strong(cash))
        case Happening.STEAL if event.text:
            team = team_name(event.count)
            return say(N_("{team} can steal, with the bonus letter {text}."), team=team)
        case Happening.STEAL:
            return _("{team} can steal.", team=team_name(event.count))
        case Happening.BALL:
            ball = voice.strong(number(event.amount))
            return _("{team} drew {ball}.", team=team_name(event.count), ball=ball)
        case Happening.RED_BALL:
            team, ball = team_name(event.count), voice.strong(_("red ball"))
            # Translators: {ball} is always "red ball", in bold.
            return _("{team} drew a {ball}: control passes.", team=team, ball=ball)
    return say(_SENTENCES[event.what])
