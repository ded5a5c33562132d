"""The biggest that each message can get: full tables, the longest ids, names and text."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import cycle, islice, product
from random import Random

import pytest
from discord.http import handle_message_parameters

from tests.harness.rulebook import check_message, check_request
from wordbot.content import load_lexicon
from wordbot.engine.actions import Begin, Guess, Hint, Join, Solve, Spin, Stop
from wordbot.engine.analysis.analysis import Analysis, MoveReview, WordsLeft
from wordbot.engine.contest import Context
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.lingo.daily import ATTEMPTS
from wordbot.engine.lingo.daily_summary import DailyPlay
from wordbot.engine.lingo.length import MAX_LINGO_LENGTH
from wordbot.engine.options import LENGTH, MAX_COMPUTERS, Kind, Mode, Options, Pace, Picker, Rules
from wordbot.engine.play import play
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.wheel.round import Stage
from wordbot.engine.wheel.wedges import MAX_ROUNDS
from wordbot.engine.words.parsing import MAX_SOLUTION_LENGTH
from wordbot.engine.words.puzzles import MAX_CATEGORY_LENGTH, make_puzzle
from wordbot.engine.words.spelling import ALPHABET
from wordbot.features.analysis.pages import Pages
from wordbot.features.daily.text import day_results
from wordbot.features.games.presenter import Extras
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.i18n import Message
from wordbot.messaging.screen import Screen
from wordbot.play.record import Record
from wordbot.render.analysis.markup import markdown
from wordbot.render.challenge import possibilities
from wordbot.render.names import Names
from wordbot.runtime.places import Place

PEOPLE = [2**64 - 1 - number for number in range(MAX_SEATS)]
# As long as Discord allows: in letters, in markup that must be escaped, in emoji, and unknown.
NAMES = Names(dict(zip(PEOPLE, cycle(["W" * 32, "*" * 32, "🎉" * 32, "ש" * 32, None]))))
LARGEST_ID = 2**63 - 1
MAX_FILE_BYTES = 10 * 2**20


def payload(screen):
    with handle_message_parameters(**screen.to_send()) as request:
        assert all(len(file.fp.read()) <= MAX_FILE_BYTES for file in request.files)
        return request.payload or json.loads(request.multipart[0]["value"])


class FullTable:
    """Every state is held to the limits as text, and the last of each run in every way."""

    def __init__(self, options, *, seats=MAX_SEATS, **secret):
        self.context = Context(load_lexicon(None, None), datetime.now(UTC), Random(1))
        self.game = new_game(replace(options, pace=Pace.SLOW), PEOPLE[0], self.context, **secret)
        for player in PEOPLE[1 : seats - options.bots]:
            self.game = play(self.game, Join(player), self.context)
        self.check_fully()
        if not self.game.begun:
            self.act(Begin(PEOPLE[0]))

    def act(self, action):
        self.game = play(self.game, action, self.context)
        check_message(self.message(Style(text_only=True)))

    def move(self, kind, *text):
        self.act(kind(self.game.current, *text))

    def message(self, style, **extras):
        record = Record(LARGEST_ID, Place(LARGEST_ID, LARGEST_ID), 1, self.game)
        return payload(present(record, NAMES).screen(style, Extras(**extras)))

    def check_fully(self, **extras):
        check_request("POST", "/channels/1/messages", self.message(Style(True), **extras))

    def stop(self):
        self.check_fully()
        self.act(Stop(PEOPLE[0]))
        self.check_fully()

    def wrong_words(self):
        words = self.context.lexicon.of_length(MAX_LINGO_LENGTH)
        return [word for word in words[::10] if word != self.game.contest.answer.text]


@pytest.mark.parametrize("attempts", [100, None])
def test_lingo(attempts):
    table = FullTable(Options(Kind.LINGO, length=MAX_LINGO_LENGTH, attempts=attempts))
    table.move(Hint)
    for word in table.wrong_words()[: 99 if attempts else 120]:
        table.move(Guess, word)
    table.stop()


def test_the_lingo_show():
    table = FullTable(Options(Kind.LINGO, Rules.SHOW, length=MAX_LINGO_LENGTH))
    while not table.game.outcome:
        for word in table.wrong_words()[:5]:
            table.move(Guess, word)
        table.check_fully()
        table.move(Guess, table.game.contest.answer.text)
    table.check_fully()


@pytest.mark.parametrize("picker", Picker)
def test_wheel(picker):
    options = Options(Kind.WHEEL, bots=MAX_COMPUTERS, picker=picker)
    table = FullTable(options, seats=MAX_SEATS - 1, word="ab" * (LENGTH.most // 2))
    table.check_fully()
    for first, second in islice(product(ALPHABET[1:], repeat=2), 100):
        table.move(Solve, f"{first}b{second}b" + "ab" * (LENGTH.most // 2 - 2))
    for letter in ALPHABET[1:]:
        table.move(Guess, letter)
    table.stop()


def test_the_wheel_show():
    options = Options(Kind.WHEEL, Rules.SHOW, rounds=MAX_ROUNDS)
    phrase = " ".join(["w-w-w-w-w-w-wa"] * 4)
    puzzles = [make_puzzle(phrase, "*" * MAX_CATEGORY_LENGTH)] * puzzles_needed(options)
    table = FullTable(options, seats=MAX_SEATS - 1, puzzles=puzzles)
    for _ in range(MAX_ROUNDS):
        for letter in "bcdefg":
            table.move(Solve, phrase.replace("a", letter))
        while table.game.contest.stage is not Stage.CALL:
            table.move(Spin)
        table.check_fully()
        table.move(Guess, "w")
        table.move(Solve, phrase)
    while not table.game.outcome:
        table.check_fully()
        letters = table.game.contest.callable_letters(table.game.current)
        if table.game.contest.stage is Stage.BONUS_PICK:
            table.move(Guess, letters[0])
        else:
            table.move(Solve, phrase)
    table.check_fully()


def test_a_challenge():
    word = "w" * LENGTH.most
    table = FullTable(Options(Kind.WHEEL, mode=Mode.CHALLENGE), seats=1, word=word)
    for letter in ALPHABET.replace("w", ""):
        table.move(Guess, letter)
    table.check_fully(remarks=[possibilities(Possible(10, (word,) * 10))])
    table.stop()


@pytest.mark.parametrize("length", [1, MAX_LINGO_LENGTH, MAX_SOLUTION_LENGTH])
@pytest.mark.parametrize(("boards", "moves"), [(1, 6), (1, 50), (15, 6)])
async def test_an_analysis(length, boards, moves):
    word = "w" * min(length, LENGTH.most)
    left = WordsLeft(10, 250_000, (word,) * 10)
    move = MoveReview("w" * length, 250_011, 250_010, word.replace("w", "m"), 10, 100)
    move = replace(move, why=Message("y" * 180), left_after=left, shown_after=word)
    played = tuple(replace(move, player=PEOPLE[n % len(PEOPLE)]) for n in range(moves))
    board = Analysis(played, (word,) * 26, 25, kind=Kind.WHEEL, secret=word)
    analyses = [replace(board, number=n + 1) for n in range(boards)]
    pages = Pages(2**40, analyses, PEOPLE[0], markdown(NAMES), Style(text_only=True))
    for page in pages.order[:3]:
        check_message(payload(await pages.screen(page)))


def test_a_days_results():
    scores = [(guesses, True) for guesses in [*range(1, ATTEMPTS + 1), None]] + [(None, False)]
    plays = [
        DailyPlay(player=player, guesses=guesses, finished=finished, name=NAMES.known[player])
        for guesses, finished in scores
        for player in PEOPLE
    ]
    check_message(payload(Screen([day_results(date(2026, 9, 30), "guava", plays)])))
