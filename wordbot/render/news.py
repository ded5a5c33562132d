"""Which of a game's recent events a board tells."""

from wordbot.engine.events import PUZZLE_ENDS, Event, EventKind
from wordbot.render.markdown import VOICE, small
from wordbot.render.narration import narrate

_LINES = 3
_SHOWN_BY_THE_BOARD = (EventKind.GUESSED, EventKind.BEGAN, EventKind.BONUS_LETTER)
_TOLD_ONCE = (*_SHOWN_BY_THE_BOARD, EventKind.JOINED, EventKind.SEATED_TO_WAIT, EventKind.LEFT)


def news(latest: tuple[Event, ...], earlier: tuple[Event, ...] = ()) -> list[str]:
    """All that has just happened, after enough of what came before to follow a quick game."""
    # When a word is lost the board moves on, so its last guess has to be told here.
    board_gone = any(event.what is EventKind.ROUND_LOST for event in latest)
    fresh = [narrate(e, VOICE) for e in latest if board_gone or e.what not in _SHOWN_BY_THE_BOARD]
    room = max(0, _LINES - len(fresh))
    # Of a puzzle that has left the board, only its result is still of interest.
    ends = [i for i, event in enumerate((*earlier, *latest)) if event.what in PUZZLE_ENDS]
    recent = earlier[max(ends, default=0) :][-room:] if room else ()
    return [small(narrate(e, VOICE)) for e in recent if e.what not in _TOLD_ONCE] + fresh
