"""A party's options, and how its rounds are dealt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum
from itertools import cycle, islice

from wordbot.engine.contest import Context, Result
from wordbot.engine.lingo.classic import LINGO_LENGTH
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.option_types import Choice, Number
from wordbot.engine.options import BOTS, PACK, SKILL, Kind, Options
from wordbot.engine.party.party import Party, Round
from wordbot.engine.races.race import SimultaneousRules
from wordbot.engine.refusals import Illegal
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.picking import choose_length
from wordbot.engine.words.puzzles import BOARD_COLUMNS, MIN_LETTERS, Puzzle
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import N_, Message

USUAL_ROUNDS = 8


class Games(StrEnum):
    """What a party's rounds are."""

    MIXED = N_("mixed")
    LINGO = N_("lingo")
    WHEEL = N_("wheel")

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """In the order in which they take turns."""
        return (Kind.LINGO, Kind.WHEEL) if self is Games.MIXED else (Kind(self.value),)


ROUNDS: Number[int] = Number(
    "rounds",
    Message("Rounds"),
    Message("Races in the party (default: {usual})", usual=USUAL_ROUNDS),
    2,
    30,
    default=USUAL_ROUNDS,
)
_GAMES = Choice(
    "games",
    Message("Games"),
    Message("mixed (the default): Lingo and Wheel in turn; or only one of them"),
    tuple(Games),
    default=Games.MIXED,
)
_WORD_LENGTHS = (5, 6, 4, 5, 7, 6)
_DRAWN_FOR_EACH_ROUND = 4
"""Spares let it vary the categories, and find the words among a pack's phrases."""


class PartyRules(SimultaneousRules[Party]):
    name = "party"
    title = Message("Party")
    description = Message("A match of Lingo and Wheel races.")
    kind = Kind.PARTY
    contest = Party
    options = (ROUNDS, _GAMES, PACK, BOTS, SKILL)
    begins_after = timedelta(minutes=1)
    guest_kinds = Games.MIXED.kinds

    def puzzles_needed(self, options: Options) -> int:
        # A pack is not topped up with other puzzles: a small one makes a shorter party.
        return 0 if options.pack else _kinds(options).count(Kind.WHEEL) * _DRAWN_FOR_EACH_ROUND

    def secrets_needed(self, options: Options) -> int:
        return options[ROUNDS] * _DRAWN_FOR_EACH_ROUND

    def takes_phrases(self, options: Options) -> bool:
        return options[_GAMES] != Games.LINGO

    def word_lengths(self, options: Options) -> Sequence[int]:
        most = LINGO_LENGTH.most if options[_GAMES] == Games.LINGO else BOARD_COLUMNS
        return range(MIN_LETTERS, most + 1)

    def can_be_analysed(self, contest: Party) -> bool:
        return contest.race.was_tried or any(past.tries for past in contest.past)

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Party:
        deal = _from_pack if options.pack else _from_the_usual_words
        first, *rest = (replace(r, hurries=True) for r in deal(options, context, list(puzzles)))
        return Party(first, tuple(rest))

    def ranking_score(self, result: Result) -> int:
        return int(result.won)


def _kinds(options: Options) -> list[Kind]:
    return list(islice(cycle(Games(options[_GAMES]).kinds), options[ROUNDS]))


def _from_the_usual_words(
    options: Options, context: Context, puzzles: list[Puzzle]
) -> Iterator[Round]:
    lengths, words = cycle(_WORD_LENGTHS), set[str]()
    used, categories = Counter[Puzzle](), Counter[str]()
    for kind in _kinds(options):
        if kind is Kind.LINGO:
            words.add(word := _fresh_word(next(lengths), words, context))
            yield LingoRace(secret=SecretWord(word))
        else:
            puzzle = min(puzzles, key=lambda p: (used[p], categories[p.category]))
            used[puzzle] += 1
            categories[puzzle.category] += 1
            yield WheelRace.new(puzzle, context.rng)


def _fresh_word(length: int, used: set[str], context: Context) -> str:
    """Of the nearest length that the word list has. It repeats only if that has too few."""
    secrets, rng = context.lexicon.secrets, context.rng
    lengths = [n for n in range(LINGO_LENGTH.least, LINGO_LENGTH.most + 1) if secrets.of_length(n)]
    lengths = lengths or [choose_length(Options(Kind.LINGO), context.lexicon, rng)]  # it refuses
    pool = secrets.of_length(min(lengths, key=lambda n: abs(n - length)))
    words = rng.sample(pool, min(len(pool), len(used) + 1))
    return next((word for word in words if word not in used), words[0])


def _from_pack(options: Options, context: Context, drawn: list[Puzzle]) -> Iterator[Round]:
    """Each entry once, the least recently seen first. A round falls to the game that suits it."""

    def suits_lingo(entry: Puzzle) -> bool:
        return entry.phrase in context.lexicon.secrets and len(entry.phrase) <= LINGO_LENGTH.most

    if options[_GAMES] == Games.LINGO:
        drawn = list(filter(suits_lingo, drawn))
    entries = drawn[: options[ROUNDS]]
    if not entries:
        raise Illegal("That pack has no single word for Lingo. Leave out `games`.")
    for kind in _kinds(options)[: len(entries)]:
        wants_a_word = kind is Kind.LINGO
        entry = next((e for e in entries if suits_lingo(e) == wants_a_word), entries[0])
        entries.remove(entry)
        if wants_a_word and suits_lingo(entry):
            yield LingoRace(secret=SecretWord(entry.phrase))
        else:
            yield WheelRace.new(entry, context.rng)
