"""What a party calls each round, and the one line that tells a newcomer how to play it."""

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.rounds import Round
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.wheel.race import WheelRace
from wordbot.i18n import _
from wordbot.render.races.view import TRACKS


def round_title(race: Round) -> str:
    if race.secrets[1:]:
        return _("Several boards")
    return str(TRACKS[type(race)].title)


def announcement(race: Round) -> str:
    """Shown before the round too, so it has no clue to the secret."""
    return f"**{round_title(race)}** · {task(race)}"


def task(race: Round) -> str:
    match race:
        case LingoRace():
            return _lingo_task(race)
        case WheelRace():
            return _("Letters turn over one by one. Solve the puzzle as soon as you can.")
        case PuzzleWordRace():
            return _("Unscramble the word before its letters move into place.")


def _lingo_task(race: LingoRace) -> str:
    length, tries = len(race.secret), race.attempts
    if race.other_secrets:
        return _(
            "Find {boards} words of {length} letters in {tries} tries. "
            "Each guess goes on every board.",
            boards=len(race.secrets),
            length=length,
            tries=tries,
        )
    plain = _("Guess the {length}-letter word in {tries} tries.", length=length, tries=tries)
    if race.first_letter:
        return " ".join([plain, _("You get its first letter.")])
    if race.hard:
        return " ".join([plain, _("Hard mode: use every letter that you've found.")])
    return plain
