"""Every live board, with its controls, fits a phone's screen as Chromium lays it out."""

import struct
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from itertools import cycle, product
from random import Random

import pytest

from tests.harness.phone import heights
from wordbot.content import load_lexicon
from wordbot.engine.actions import Begin, BuyLetter, Guess, Hint, Join, Leave, Solve, Spin, Tick
from wordbot.engine.contest import Context
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.meaning_hint import ShownMeaning
from wordbot.engine.options import Pace, Picker
from wordbot.engine.play import play
from wordbot.engine.puzzle_word.position import MOVED
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.refusals import Refusal
from wordbot.engine.registry import definition_named, definitions
from wordbot.engine.seats.series import Series
from wordbot.engine.setup import new_game
from wordbot.engine.words.puzzles import make_puzzle
from wordbot.engine.words.spelling import ALPHABET
from wordbot.features.games.presenter import Extras
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.i18n import using_locale
from wordbot.i18n.catalogues import translated_locales
from wordbot.play.record import Record
from wordbot.render.challenge import possibilities
from wordbot.render.names import Names
from wordbot.render.pictures.picture import Picture
from wordbot.render.typed import Typing
from wordbot.runtime.places import Place

MOST_HEIGHT = 700
SIMULATED_NOW = datetime(2026, 1, 1, tzinfo=UTC)
"""So that a countdown reads as it would in play."""
LONG_NAMES = ["Wolfgang Maximilian von Hohenhem", "W" * 32, "🎉" * 16, "ann"]
LONG_PHRASE = make_puzzle(
    "quizzing-bumpy jackdaws-vex'd wolfhound-gyms chintzy-plumbs", "Wide Words " * 3 + "Wombats"
)
USUAL_PHRASE = make_puzzle("birds of a feather flock together", "Common Saying")
SHORTER_PHRASES = [
    make_puzzle(" ".join(LONG_PHRASE.phrase.split()[:rows]), LONG_PHRASE.category)
    for rows in (2, 3)
]
LONG_WORD = make_puzzle("bewilderment", "Thing")
LONGEST_MEANING = "unusual words " * 9
REFUSAL = "That isn't in my dictionary. Did you mean this, that or the other?"
STYLE = Style(typing=Typing.MENTION)
MOVES = 30
MOVES_A_PUZZLE = 14


@cache
def words_of_length(length):
    return load_lexicon().of_length(length)


class Tour:
    """A game that drags on, whatever its rules, and each live board that it shows."""

    def __init__(self, definition, names, *, largest, puzzle=LONG_PHRASE, length=None):
        self.context = Context(load_lexicon(), SIMULATED_NOW, Random(1))
        self.names, self.people = Names(names), list(names)
        options, declared = definition.defaults, definition.defaults.declared
        self.moves = MOVES if largest else MOVES_A_PUZZLE + 2
        self.shows_meaning = not definition.computer_only
        self.styles = [STYLE, replace(STYLE, text_only=True)]
        word, pack, takes_phrases = None, None, definition.takes_phrases(options)
        if largest:
            length = (length or options.max_length) if "length" in declared else None
            options, pack = replace(options, length=length, pace=Pace.SLOW, bots=0), "W" * 40
            options = replace(options, boards=4) if definition.has_several_boards else options
            word = puzzle.phrase if takes_phrases else None
            if definition.computer_only:
                word = "w" * length if definition.takes_unlisted_words else None
            with suppress(Refusal):
                options = definition.settle(replace(options, picker=Picker.ME))
        puzzles = [puzzle if largest else USUAL_PHRASE] * 32 * takes_phrases
        if takes_phrases and not (largest or definition.puzzles_needed(options)):
            puzzles = []
        game = new_game(
            options, self.people[0], self.context, word=word, puzzles=puzzles, pack_name=pack
        )
        game = replace(game, unlisted=game.unlisted and not game.contest.secrets[0].is_phrase)
        series = Series(12, dict.fromkeys(self.people, 10), {0: 6, 1: 6})
        self.game = replace(game, series=series) if largest else game

    def screens(self):
        for player in self.people:
            self._try(Join(player))
        yield from self._shown()
        self._try(Begin(self.people[0]))
        for number, player in zip(range(1, self.moves), cycle(self.people[1:] or self.people)):
            if self.game.flow.has_own_boards:
                self._race(number)
            elif not any(map(self._try, self._moves(self.game.current or player, number))):
                self._wait()
            yield from self._shown()

    def _wait(self):
        self.context = replace(self.context, now=self.game.due or self.context.now)
        self._try(Tick())

    def _race(self, number):
        """A few players try at each step, and in time most of them get it."""
        if number % MOVES_A_PUZZLE > MOVES_A_PUZZLE // 2:
            for player in self.people[2 :: MOVES_A_PUZZLE - number % MOVES_A_PUZZLE]:
                for answer in (secret.text for secret in self.game.contest.secrets):
                    if self.game.flow.may_move(self.game, player):
                        any(map(self._try, (Guess(player, answer), Solve(player, answer))))
            return self._wait()
        if number % MOVES_A_PUZZLE == 1:  # the card names them, and their boards have the rules
            for action, player in product((Leave, Join), self.people[1:4]):
                self._try(action(player))
            self._try(Leave(self.people[-1]))
        if number % MOVES_A_PUZZLE == 3:
            self._try(BuyLetter(self.people[0]))
        for player in self.people[:4]:
            any(map(self._try, self._moves(player, number)))

    def _moves(self, player, number):
        contest, rng = self.game.contest, self.context.rng
        answer = contest.secrets[0].text
        if contest.secrets[1:] and number in (11, 12, 17):  # each is another name on the board
            yield Guess(player, contest.secrets[number % len(contest.secrets)].text)
        if number % MOVES_A_PUZZLE == 0 and self.game.definition.has_interludes:
            yield from (Solve(player, answer), Guess(player, answer))
        if number == 5 and self.game.offers_meaning and self.shows_meaning:
            meaning = ShownMeaning(player, LONGEST_MEANING, 0)
            self.game = replace(self.game, contest=replace(contest, meaning=meaning))
        if number == 2:
            yield Hint(player)
        if number % 4 == 0 and isinstance(contest, PuzzleWordRace):
            loose = iter(contest.board.loose.replace(MOVED, ""))
            yield Solve(
                player, "".join(next(loose) if c == "_" else c for c in contest.board.pattern)
            )
        elif number % 4 == 0 and hasattr(contest, "board"):
            untried = set(ALPHABET) - set(contest.board.guesses)
            yield Solve(player, contest.board.pattern.replace("_", min(untried, default="")))
        yield Spin(player)
        if words := words_of_length(len(answer)):
            yield Guess(player, rng.choice(words))
        yield from (Guess(player, letter) for letter in rng.sample(ALPHABET, len(ALPHABET)))

    def _try(self, action):
        with suppress(Refusal):
            self.game = play(self.game, action, self.context)
            return True
        return False

    def _shown(self):
        if not self.game.outcome:
            presenter = present(Record(1, Place(1, 1), 1, self.game), self.names)
            words = words_of_length(len(self.game.contest.secrets[0]))[:10]
            possible = Possible(len(words), words)
            extras = Extras([possibilities(possible)] * self.game.definition.computer_only)
            for style in self.styles:
                yield presenter.screen(style, extras)
                if self.game.flow.has_own_boards and self.game.begun:
                    for player in self.people[:2]:
                        yield presenter.own_screen(player, style, REFUSAL)
                    if self.game.is_running:
                        yield presenter.screens_of(self.people[2], style).watching(self.people[0])


def long_names(world):
    crowd = [world.member(name) for name in LONG_NAMES]
    # Mentions show the names of real members. The rest of the table is only ever listed.
    names = {member.id: member.name for member in crowd}
    return names | {2**60 + number: LONG_NAMES[number % 2] for number in range(95)}


def tours(world):
    names = long_names(world)
    usual = {member.id: member.name for member in (world.ann, world.bob, world.cat)}
    for definition in definitions():
        yield definition, Tour(definition, usual, largest=False)
        yield definition, Tour(definition, names, largest=True)
    for name, puzzle in product(("wheel", "wheel-show"), [*SHORTER_PHRASES, LONG_WORD]):
        definition = definition_named(name)
        yield definition, Tour(definition, names, largest=True, puzzle=puzzle)


def text_of(screen):
    return "\n".join(part for part in screen.parts if isinstance(part, str))


def rough_height(screen):
    """Only to choose which screens are worth measuring."""
    height = 0
    for part in filter(None, screen.parts):
        if isinstance(part, str):
            widths = (
                len(line) + line.count("W") + 40 * line.count("<@") for line in part.split("\n")
            )
            height += sum(22 * (1 + width // 36) for width in widths)
        elif isinstance(part, Picture):
            is_gif = part.filename.endswith(".gif")
            height += 100 if is_gif else 0.42 * struct.unpack_from(">I", part.data, 20)[0]
        else:
            height += 40
    return height


def tallest(tour, count):
    """Of each shape: with so many pictures, and with many or few rows of controls."""
    shapes = {}
    for screen in tour.screens():
        pictures = sum(isinstance(part, Picture) for part in screen.parts)
        shapes.setdefault((pictures, len(screen.parts) > 6), []).append(screen)
    return [s for each in shapes.values() for s in sorted(each, key=rough_height)[-count:]]


async def too_tall(world, screens):
    measured = zip(await heights(world, screens), map(text_of, screens), strict=True)
    return [(height, text) for height, text in measured if height > MOST_HEIGHT]


async def test_every_live_board_fits_a_phone(world):
    screens = [screen for _definition, tour in tours(world) for screen in tallest(tour, 1)]
    assert await too_tall(world, screens) == []


async def test_the_boards_with_least_room_to_spare_fit_in_every_language(world):
    names, screens = long_names(world), []
    for locale in translated_locales():
        with using_locale(locale):
            for name in ("wheel", "wheel-show"):
                shown = Tour(definition_named(name), names, largest=True).screens()
                screens += sorted(shown, key=rough_height)[-2:]
    assert await too_tall(world, screens) == []


@pytest.mark.parametrize("has_meaning", [True, False])
async def test_lingo_fits_at_a_table_where_long_names_take_turns(world, has_meaning):
    """A board in text lists more guesses of seven letters than of eight, and more again of five."""
    names, screens = list(long_names(world).items()), []
    for locale, (seats, length) in product(("en", "es"), ((6, 12), (8, 12), (12, 7), (12, 5))):
        with using_locale(locale):  # Spanish is the longest here
            tour = Tour(definition_named("lingo"), dict(names[:seats]), largest=True, length=length)
            tour.shows_meaning = has_meaning
            screens += tallest(tour, 2)
    assert await too_tall(world, screens) == []
