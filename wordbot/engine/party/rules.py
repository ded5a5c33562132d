"""A party's definition."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from random import Random

from wordbot.engine.contest import Context, Result
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.option_types import Choice
from wordbot.engine.options import BOTS, PACK, SKILL, Kind, Options
from wordbot.engine.party.category import CATEGORY, in_category
from wordbot.engine.party.difficulty import DIFFICULTY
from wordbot.engine.party.drawing import GAMES, ROUNDS, Games, draw_rounds, opening_name
from wordbot.engine.party.formats import Points
from wordbot.engine.party.knockout import Knockout
from wordbot.engine.party.party import AnyFormat, Party
from wordbot.engine.party.rounds import sort_of
from wordbot.engine.party.teams import Teams
from wordbot.engine.races.rules import SimultaneousRules
from wordbot.engine.refusals import Illegal
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.puzzles import BOARD_COLUMNS, MIN_LETTERS, Puzzle
from wordbot.i18n import N_, Message

_FORMATS: dict[str, Callable[[Random], AnyFormat]] = {
    N_("points"): lambda rng: Points(),
    N_("teams"): lambda rng: Teams(),
    N_("knockout"): lambda rng: Knockout(rng.getrandbits(16)),
}
FORMAT = Choice(
    "format",
    Message("Format"),
    Message("points (the default): each for themselves; teams; or a knockout"),
    tuple(_FORMATS),
    default="points",
)
_DRAWN_FOR_EACH_ROUND = 4
"""Spares let it vary the categories."""


class PartyRules(SimultaneousRules[Party]):
    name = "party"
    title = Message("Party")
    description = Message("A match of races, drawn afresh each time.")
    kind = Kind.PARTY
    contest = Party
    options = (ROUNDS, GAMES, FORMAT, DIFFICULTY, CATEGORY, PACK, BOTS, SKILL)
    begins_after = timedelta(minutes=1)
    guest_kinds = Games.MIXED.kinds
    reveals_in_lobby = False

    def check(self, options: Options) -> None:
        if options[CATEGORY] and options.pack:
            raise Illegal("A pack has its own theme. Leave out `pack` or `category`.")
        if options[CATEGORY] and options[GAMES] == Games.LINGO:
            raise Illegal(
                "A category is for Wheel rounds. Add `games:mixed`, or leave out `category`."
            )

    def puzzles_among(self, options: Options, bundled: Sequence[Puzzle]) -> Sequence[Puzzle]:
        typed = options[CATEGORY]
        return in_category(bundled, typed, language_named(options.language)) if typed else bundled

    def remembered(self, contest: Party) -> Sequence[str]:
        secrets = super().remembered(contest)
        if contest.round > 1 or not contest.upcoming:
            return secrets
        return [*secrets, opening_name(sort_of(contest.race), sort_of(contest.upcoming[0]))]

    def puzzles_needed(self, options: Options) -> int:
        # A pack is not topped up with other puzzles: a small one makes a shorter party.
        if options.pack or options[GAMES] == Games.LINGO:
            return 0
        most = options[ROUNDS] if options[GAMES] == Games.WHEEL else (options[ROUNDS] + 1) // 2
        return most * _DRAWN_FOR_EACH_ROUND

    def secrets_needed(self, options: Options) -> int:
        return options[ROUNDS]

    def longest_drawn_apart(self, options: Options) -> int:
        return Games(options[GAMES]).longest_for_lingo

    def takes_phrases(self, options: Options) -> bool:
        return options[GAMES] != Games.LINGO

    def word_lengths(self, options: Options) -> Sequence[int]:
        most = LINGO_LENGTH.most if options[GAMES] == Games.LINGO else BOARD_COLUMNS
        return range(MIN_LETTERS, most + 1)

    def can_be_analysed(self, contest: Party) -> bool:
        return contest.race.was_tried or any(past.tries for past in contest.past)

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Party:
        first, *rest = draw_rounds(options, context, puzzles)
        return Party(first, tuple(rest), format=_FORMATS[options[FORMAT]](context.rng))

    def ranking_score(self, result: Result) -> int:
        return int(result.won)
