"""A whole new game in one file: unscramble a word in three tries, for points."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from rich.text import Text

from wordbot.engine.actions import Guess
from wordbot.engine.contest import Contest, Ending, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.guessers.players.deciding import decide
from wordbot.engine.options import BOTS, LENGTH, PACE, Kind
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import register, unregister
from wordbot.engine.words.parsing import read_word, require_fresh_guess
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.secret import SecretWord
from wordbot.features.games.presenter import MoveCommand, Presenter
from wordbot.features.games.presenters import PRESENTERS
from wordbot.i18n import Message, _, ngettext
from wordbot.render.ranking import Ranking
from wordbot.render.view import View
from wordbot.terminal.games.presenter import TerminalPresenter
from wordbot.terminal.games.presenters import TERMINAL_PRESENTERS


@dataclass(frozen=True)
class Anagram(Contest):
    secret: SecretWord
    tried: tuple[str, ...] = ()
    type: Literal["anagram"] = "anagram"

    @property
    def answer(self):
        return self.secret

    @property
    def tries(self):
        return len(self.tried)

    @property
    def scrambled(self):
        return "".join(sorted(self.secret.text))

    def play(self, seating, move, context):
        if not isinstance(move, Guess):
            raise Illegal("Just type the word.")
        word = read_word(move.text, context.lexicon)
        require_fresh_guess(word, self.secret, self.tried)
        after = replace(self, tried=(*self.tried, word))
        events = (Event(EventKind.GUESSED, move.player, word),)
        if word == self.secret.text:
            return Step(after, seating, events, Outcome(Ending.WON, (move.player,)))
        if after.tries == 3:
            return Step(after, seating, events, Outcome(Ending.OUT_OF_TRIES))
        return Step(after, seating.pass_turn(), events)


class AnagramPrompt(Prompt):
    pass


@decide.register(AnagramPrompt)
def unscramble(prompt, opponent, rng):
    words = opponent.vocabulary.lexicon.secrets.of_length(len(prompt.position))
    fitting = [word for word in words if sorted(word) == list(prompt.position)]
    return Guess(prompt.player, rng.choice(fitting))


class AnagramRules(Definition[Anagram]):
    name = "anagram"
    title = Message("Anagram")
    kind = Kind("anagram")
    contest = Anagram
    options = (replace(LENGTH, least=4, most=9), PACE, BOTS)
    has_lobby = False

    def deal(self, options, context, word, puzzles):
        return Anagram(SecretWord(word or deal_words(options, context)[0]))

    def legal_moves(self, contest, player):
        return {Guess}

    def prompt(self, contest, seating, player, skill):
        return AnagramPrompt(player, skill, contest.scrambled)

    def effort(self, contest):
        return contest.tries

    def ranking_score(self, result):
        return 10 * (4 - result.effort) * result.won


class ByPoints(Ranking):
    def feat(self, entry):
        return ngettext("{n} point", "{n} points", entry.score)


class AnagramView(View[Anagram]):
    ranking = ByPoints()

    @classmethod
    def rules(cls):
        return [_("Put the letters in order, in three tries between you.")]

    def facts(self, *, text_only=False):
        return _("Unscramble {letters}", letters=self.contest.scrambled.upper())


class AnagramPresenter(Presenter[Anagram]):
    view_type = AnagramView
    summary = Message("Unscramble a word")
    commands = (
        MoveCommand(
            "guess", "Guess the word", lambda game, who, word: Guess(who, word), "word", "The word"
        ),
    )

    def controls(self):
        return [[self.guess_button(), *self.seat_buttons()]]


class AnagramTerminal(TerminalPresenter[Anagram]):
    view_type = AnagramView

    def instructions(self):
        return self.view.rules()

    def board(self):
        return [Text(self.view.facts())]

    def question(self, player, now):
        return _("your answer:")


ANAGRAM = AnagramRules()


@contextmanager
def registered():
    register(ANAGRAM)
    PRESENTERS[ANAGRAM.name] = AnagramPresenter
    TERMINAL_PRESENTERS[ANAGRAM.name] = AnagramTerminal
    try:
        yield ANAGRAM
    finally:
        unregister(ANAGRAM)
        del PRESENTERS[ANAGRAM.name], TERMINAL_PRESENTERS[ANAGRAM.name]
