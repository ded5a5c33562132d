"""From a command's options to a game with everyone seated and the secret chosen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from wordbot.content.puzzles import puzzles_in
from wordbot.engine.actions import Begin, Join
from wordbot.engine.contest import Context
from wordbot.engine.flows.registry import FLOWS
from wordbot.engine.flows.table import with_computer
from wordbot.engine.game import Game
from wordbot.engine.options import Options, Picker
from wordbot.engine.play import play
from wordbot.engine.refusals import Malformed, Refusal, UnknownWord
from wordbot.engine.registry import definition_of
from wordbot.engine.setup import new_game, puzzles_needed, read_picked_word, settle_options
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, make_puzzle
from wordbot.i18n import _
from wordbot.render.voice import computer_name
from wordbot.terminal.commentary import Commentary
from wordbot.terminal.computers import SkilledComputer, StrategyComputer
from wordbot.terminal.console import Terminal
from wordbot.terminal.games.presenters import TERMINAL_PRESENTERS
from wordbot.terminal.session import RaceSession, TerminalSession, utc_now

_STARTER = 1


@dataclass(frozen=True)
class Request:
    options: Options
    players: Sequence[str] = ()
    picker: str | None = None
    word: str | None = None
    """A challenge's secret, if it need not be asked for."""
    unlisted_ok: bool = False
    strategy: str | None = None
    seed: int | None = None
    fast: bool = False


def sit_down(request: Request, lexicon: Lexicon, terminal: Terminal) -> TerminalSession:
    """Asks the picker, if there is one, for the secret. Raises a `Refusal` for a bad request."""
    if request.picker is not None:
        request = replace(request, options=replace(request.options, picker=Picker.ME))
    options = replace(request.options, language=lexicon.language.code)
    rng = Random(request.seed)
    settle_options(options)  # refuses bad options before the picker is asked
    names = dict(enumerate(_names(request), start=_STARTER))
    computer = (
        StrategyComputer(lexicon, request.strategy)
        if request.strategy
        else SkilledComputer(lexicon)
    )
    word, puzzles = None, []
    if needed := puzzles_needed(options):
        bundled = definition_of(options).puzzles_among(options, puzzles_in(lexicon.language))
        puzzles = rng.sample(bundled, min(needed, len(bundled)))
        if request.picker:
            puzzles[0] = _pick_puzzle(names[_STARTER], lexicon, terminal)
    elif request.picker or definition_of(options).computer_only:
        word = _pick_word(request, lexicon, terminal)

    context = Context(lexicon, utc_now(), rng)
    game = new_game(replace(options, bots=0), _STARTER, context, word=word, puzzles=puzzles)
    game = _seat_everyone(game, list(names), options.bots, context)
    par = {} if request.strategy else lexicon.par  # which was measured on the usual computer
    commentary, by_name = Commentary(terminal, names, par), bool(request.players)
    session = RaceSession if game.flow.has_own_boards else TerminalSession
    return session(game, lexicon, rng, computer, terminal, commentary, request.fast, by_name)


def _names(request: Request) -> list[str]:
    """The picker's, if there is one, and then the guessers'."""
    options, definition = request.options, definition_of(request.options)
    guessers = [name for entry in request.players for name in entry.split(",")]
    if len(guessers) > 1 and FLOWS[definition.flow].has_own_boards:
        raise Malformed("One keyboard has room for one racer. Add --bots, or play on Discord.")
    # Without a lobby, a picker's game waits for its first person.
    computers_alone = request.picker and options.bots and definition.has_lobby
    if not guessers and not computers_alone:
        guessers = [str(TERMINAL_PRESENTERS[definition.name].lone_player)]
    names = [name.strip() for name in (request.picker, *guessers) if name is not None]
    taken = {computer_name(-1 - seat).casefold() for seat in range(options.bots)}
    for name in names:
        if not name or not name.isprintable():
            raise Malformed("A name cannot be empty or hold control characters.")
        if name.casefold() in taken:
            raise Malformed(
                "Two players are called {name}; give each a name of their own.", name=name
            )
        taken.add(name.casefold())
    return names


def _seat_everyone(game: Game, people: list[int], bots: int, context: Context) -> Game:
    """People first, in the order given, and then the computers."""
    for person in people:
        if person != _STARTER:
            game = play(game, Join(person), context)
    for _computer in range(bots):
        game = replace(game, seating=with_computer(game, game.options.skill))
    return game if game.begun else play(game, Begin(_STARTER), context)


def _pick_word(request: Request, lexicon: Lexicon, terminal: Terminal) -> str:
    def read(text: str) -> str:
        return read_picked_word(text, request.options, lexicon, unlisted_ok=request.unlisted_ok)

    if request.word is not None:
        return read(request.word)
    question = (
        _("{picker}, type your secret word (it won't show):", picker=request.picker.strip())
        if request.picker
        else _("Type your secret word (it won't show):")
    )
    while True:
        try:
            return read(terminal.ask(question, hidden=True))
        except UnknownWord as refusal:
            # Near spellings would give the word away to guessers who share the screen.
            discreet = _("That word is not in the dictionary.")
            terminal.refuse(discreet if request.picker else refusal.message)
        except Refusal as refusal:
            terminal.refuse(refusal.message)


def _pick_puzzle(picker: str, lexicon: Lexicon, terminal: Terminal) -> Puzzle:
    while True:
        question = _("{picker}, type the first puzzle (it won't show):", picker=picker)
        phrase, usual = terminal.ask(question, hidden=True), _("Phrase")
        try:
            make_puzzle(phrase, usual, lexicon.blocked, lexicon.language)
            return make_puzzle(
                phrase, terminal.ask(_("Its category:")) or usual, lexicon.blocked, lexicon.language
            )
        except BadPuzzle as error:
            terminal.refuse(_("That won't do: {reason}.", reason=error.message))
