"""A game played straight on the engine, with a clock and a wheel that tests can set."""

from datetime import UTC, datetime, timedelta
from random import Random

from wordbot.content import load_lexicon
from wordbot.engine.actions import Begin, Guess, Join, Solve, Spin, Tick
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.play import play
from wordbot.engine.setup import new_game
from wordbot.engine.wheel.wedges import wheel
from wordbot.engine.words.puzzles import letters_of, make_puzzle
from wordbot.engine.words.spelling import ALPHABET
from wordbot.features.games.presenters import PRESENTERS

ANN, BOB, CAT, DAN = 1, 2, 3, 4
BOT = -1
START = datetime(2026, 1, 1, tzinfo=UTC)
PHRASES = (
    "better late than never",
    "jack-o'-lantern",
    "fish & chips",
    "piece of cake",
    "home sweet home",
    "under the weather",
    "break the ice",
)
MISSES = ("spray", "fjord", "nymph", "waltz", "vixen", "blimp", "crwth", "tweed", "shock", "mirth")
"""Wrong guesses at a five-letter word, for tests that need several."""


def near_miss(board):
    """A wrong solution that the board does not rule out."""
    for letter in sorted(set(ALPHABET) - set(board.guesses)):
        solution = board.pattern.replace("&", "and").replace("_", letter)
        tried = letters_of(solution) in map(letters_of, board.wrong_solutions)
        if not board.secret.is_spelt(solution) and not tried:
            return solution
    raise AssertionError("Only the answer fits.")


class LoadedDice(Random):
    """Random, except that the next spin and the next balls can be set."""

    def __init__(self, seed):
        super().__init__(seed)
        self.wedge = None
        self.balls = []

    def land_on(self, wedge, round_number=1):
        self.wedge = wheel(round_number).index(wedge)

    def randrange(self, *arguments):
        wedge, self.wedge = self.wedge, None
        return super().randrange(*arguments) if wedge is None else wedge

    def choice(self, options):
        if not self.balls:
            return super().choice(options)
        assert self.balls[0] in options
        return self.balls.pop(0)


class Table:
    """Ann starts the game, the `others` join it, and any lobby is closed unless `lobby` is set."""

    def __init__(self, kind, word=None, *others, lobby=False, phrases=PHRASES, seed=1, **options):
        self.now, self.dice = START, LoadedDice(seed)
        self.lexicon = load_lexicon(language=options.get("language") or "en")
        puzzles = [make_puzzle(phrase, "Thing") for phrase in phrases]
        self.game = new_game(
            Options(kind, **options), ANN, self.context, word=word, puzzles=puzzles
        )
        for player in others:
            self.do(Join(player))
        if not self.game.begun and not lobby:
            self.do(Begin(ANN))

    @property
    def context(self):
        return Context(self.lexicon, self.now, self.dice)

    @property
    def contest(self):
        return self.game.contest

    @property
    def current(self):
        return self.game.current

    @property
    def news(self):
        return [event.what for event in self.game.latest]

    def do(self, action):
        self.game = play(self.game, action, self.context)

    def guess(self, *texts):
        """Each guess is made by whoever has the turn."""
        for text in texts:
            self.do(Guess(self.current, text))

    def miss(self, times=1):
        """Wrong words at Lingo, each one new."""
        for _ in range(times):
            tried = {
                attempt.word for attempt in getattr(self.contest, "lingo", self.contest).attempts
            }
            self.guess(next(word for word in MISSES if word not in tried))

    def solve_wrongly(self):
        self.solve(near_miss(self.contest.board))

    def solve(self, text=None):
        self.do(Solve(self.current, self.contest.answer.text if text is None else text))

    def spin(self, wedge, letter=None):
        self.dice.land_on(wedge, self.contest.round)
        self.do(Spin(self.current))
        if letter:
            self.guess(letter)

    def wait(self, **span):
        self.now += timedelta(**span)

    def time_out(self, times=1):
        for _ in range(times):
            self.end_interlude()
            self._tick()

    def end_interlude(self):
        if self.game.flow.interlude_ends and not self.game.computer_to_move:
            self._tick()

    def _tick(self):
        self.now = self.game.due
        self.do(Tick())


def lingo(word, *others, **options):
    return Table(Kind.LINGO, word, *others, **options)


def classic_wheel(word, *others, **options):
    return Table(Kind.WHEEL, word, *others, **options)


def lingo_show(*others, **options):
    return Table(Kind.LINGO, None, *others, rules=Rules.SHOW, **options)


def wheel_show(*others, **options):
    return Table(Kind.WHEEL, None, *others, rules=Rules.SHOW, **options)


def view_of(game):
    return PRESENTERS[game.definition.name].view_type(game)
