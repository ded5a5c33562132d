"""Starting a game: settling its options, checking a picked secret and seating the first players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from wordbot.engine.contest import Context
from wordbot.engine.flows import table
from wordbot.engine.flows.registry import new_flow
from wordbot.engine.game import IDLE_LIMITS, Game
from wordbot.engine.option_types import TryLimit
from wordbot.engine.options import BOARDS, LENGTH, PACK, PICKER, Kind, Options, Picker
from wordbot.engine.play import start_turn_clock
from wordbot.engine.refusals import Malformed, UnknownWord
from wordbot.engine.registered import registered
from wordbot.engine.registry import definition_of, start_options, usual_definition
from wordbot.engine.replay import CarriedTable
from wordbot.engine.seats.seating import Seat, Seating
from wordbot.engine.words.decency import require_decent
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import read_word
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, make_puzzle


@dataclass(frozen=True)
class Booking:
    """A scheduled game's hour, and who has signed up for it."""

    begins_at: datetime
    players: tuple[int, ...]


def default_options(kind: Kind, stored: Mapping[str, Any]) -> Options:
    """The kind's usual options, with those that a server has `stored` as JSON."""
    changed = (option for option in start_options(kind) if option.name in stored)
    values = {option.name: option.restore(stored[option.name]) for option in changed}
    return replace(usual_definition(kind).defaults, **values)


def choose_options(defaults: Options, chosen: Mapping[str, Any]) -> Options:
    """What a starter chose, with a server's `defaults` for the rest."""
    declared = {option.name: option for option in start_options(defaults.kind)}
    values = {name: declared[name].read(value) for name, value in chosen.items()}
    if values.get(PICKER.name) is Picker.ME:
        # A picker gives one secret, of any length.
        usual = usual_definition(defaults.kind)
        own = {o.name: o.picker_default for o in declared.values() if o.picker_default is not None}
        defaults = replace(defaults, rules=usual.rules, length=None, **own)
    elif PACK.name in values:
        defaults = replace(defaults, length=None)  # it may have no word of the usual length
    if (boards := values.get(BOARDS.name, 1)) > 1:
        defaults = _for_several_boards(defaults, boards)
    options = replace(defaults, **values)
    # A server's length stands in for the usual one, so it is not for rules that have their own.
    usual_length = usual_definition(defaults.kind).defaults.length_limits.usual
    its_own = options.declared if options.key in registered() else {}
    declares_length = LENGTH.name in its_own.keys() - values
    has_own = declares_length and options.length_limits.usual != usual_length
    return replace(options, length=None) if has_own else options


def _for_several_boards(defaults: Options, boards: int) -> Options:
    """A server's defaults were chosen with one board in mind."""
    if BOARDS.name not in defaults.declared:
        defaults = replace(defaults, rules=usual_definition(defaults.kind).rules)
    limits = {o.name: defaults[o] for o in defaults.declared.values() if isinstance(o, TryLimit)}
    raised: dict[str, Any] = {name: most + boards - 1 for name, most in limits.items() if most}
    return replace(defaults, **raised)


def options_to_replay(game: Game) -> Options:
    """The same options, with the computers that were at the table when it ended."""
    skills = [seat.skill for seat in game.seating.seats if seat.skill]
    options = replace(game.chosen or game.options, bots=len(skills))
    return replace(options, skill=skills[0]) if skills else options


def settle_options(chosen: Options) -> Options:
    return definition_of(chosen).settle(chosen)


def puzzles_needed(options: Options) -> int:
    return definition_of(options).puzzles_needed(options)


def new_game(
    options: Options,
    starter: int,
    context: Context,
    *,
    word: str | None = None,
    puzzles: Sequence[Puzzle] = (),
    pack_name: str | None = None,
    carried: CarriedTable | None = None,
    booking: Booking | None = None,
) -> Game:
    """A game on `word` (see `read_picked_word`), or on a random secret.

    A game of phrases takes its `puzzles` in order, and needs `puzzles_needed(options)` of them.
    With a pack, `puzzles` has what was drawn from it, whatever the game.
    A `carried` table brings its own computers, in place of those in the options.
    """
    definition, chosen = definition_of(options), options
    options = definition.settle(chosen)
    picker = starter if definition.computer_only or options.picker is Picker.ME else None
    seating = Seating(carried.seats if carried else ())
    written, word = word, word and context.lexicon.language.fold(word)
    contest = definition.deal(options, context, word, puzzles)
    idle_deadline = context.now + IDLE_LIMITS[options.pace]
    unlisted = word is not None and word not in context.lexicon
    game = Game(
        options, starter, contest, seating, idle_deadline, new_flow(definition), picker, unlisted
    )
    if booking:
        seats = tuple(map(Seat, booking.players))
        game = replace(game, seating=Seating(seats), begins_at=booking.begins_at)
    series = carried.series if carried else game.series
    game = replace(game, seating=table.with_starter(game), pack_name=pack_name, series=series)
    game = replace(game, chosen=chosen.beyond(options))
    for secret in (secret.text for secret in contest.secrets):
        own = puzzles[0].spelling if picker and puzzles and puzzles[0].phrase == secret else ""
        typed = context.lexicon.language.spelling(written, secret) if written else own
        game = game.noting_spelling(secret, context.lexicon, typed)
    computers = 1 if definition.computer_only else 0 if carried else options.bots
    for _computer in range(computers):
        game = replace(game, seating=table.with_computer(game, options.skill))
    game = arrange_seats(game, context)
    if not definition.has_lobby:
        game = game.flow.start(replace(game, begun=True))
    return start_turn_clock(game, context.now)


def arrange_seats(game: Game, context: Context) -> Game:
    """Deal a new game's teams, if it deals its own."""
    return replace(game, seating=game.contest.arranged(Seating(), game.seating, context))


def read_picked_word(
    text: str, options: Options, lexicon: Lexicon, *, unlisted_ok: bool = False
) -> str:
    """The secret that a person typed, if it will do for this game. Only English drops accents.

    `unlisted_ok` says that they want it even if the dictionary lacks it, where the game allows.
    """
    word, limits = read_word(text, lexicon, length=options.length), options.length_limits
    if not limits.least <= len(word) <= limits.most:
        raise Malformed(
            "A {game} word needs {least} to {most} letters, and yours has {given}.",
            game=usual_definition(options.kind).title,
            least=limits.least,
            most=limits.most,
            given=len(word),
        )
    if word not in lexicon and not (unlisted_ok and definition_of(options).takes_unlisted_words):
        raise UnknownWord(word, lexicon.near(word))
    return lexicon.language.spelling(text, word) or word


def read_picked_puzzle(phrase: str, category: str, lexicon: Lexicon) -> Puzzle:
    try:
        puzzle = make_puzzle(phrase, category, lexicon.blocked, lexicon.language)
    except BadPuzzle as error:
        raise Malformed("I can't use that puzzle: {reason}.", reason=error.message) from None
    require_decent(puzzle.phrase, lexicon)
    require_decent(puzzle.category, lexicon)
    return puzzle
