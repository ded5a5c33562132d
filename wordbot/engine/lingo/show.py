"""The Lingo show: two teams solve words to draw balls, and race to a line on their card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self, TypeVar

from wordbot.engine.actions import Guess, Move
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.lingo.card import Card
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.lingo.position import LingoPosition, LingoPrompt
from wordbot.engine.options import (
    BOTS,
    PACE,
    PACK,
    PICKER,
    RULES,
    SKILL,
    Kind,
    Options,
    Picker,
    Rules,
)
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message

TEAMS = (0, 1)
ATTEMPTS = 5
DRAWS = 2
MAX_WORDS = 15

T = TypeVar("T")


@dataclass(frozen=True)
class LingoShow(Contest):
    words: tuple[SecretWord, ...]
    """All are drawn at the start, so that a stored game needs no word list."""
    lingo: Lingo
    cards: tuple[Card, Card]
    word_number: int = 1
    playing: int = 0
    """The team that is guessing."""
    stealing: bool = False
    solved: tuple[int, int] = (0, 0)
    last_up: tuple[int | None, int | None] = (None, None)
    """Each team's latest guesser, so that teammates alternate."""
    type: Literal["lingo_show"] = "lingo_show"
    past: tuple[Lingo, ...] = ()
    """The words before this one, as they ended. Its analysis says if the first are missing."""

    @classmethod
    def new(cls, words: Sequence[str], rng: Random) -> Self:
        cards = (Card.deal(0, rng), Card.deal(1, rng))
        return cls(tuple(map(SecretWord, words)), _puzzle(words[0]), cards)

    @property
    def answer(self) -> SecretWord:
        return self.lingo.secret

    @property
    def secrets_to_come(self) -> tuple[SecretWord, ...]:
        return self.words[self.word_number :]

    @property
    def number(self) -> int:
        return self.word_number

    @property
    def previous(self) -> Lingo | None:
        return self.past[-1] if self.past else None

    @property
    def position(self) -> LingoPosition:
        left = 1 if self.stealing else self.lingo.attempts_left
        return replace(self.lingo.position, attempts_left=left)

    @property
    def leading_team(self) -> int | None:
        """The one that has solved more, or else the one nearer a line."""
        standings = [(self.solved[team], -self.cards[team].balls_needed) for team in TEAMS]
        return None if standings[0] == standings[1] else standings.index(max(standings))

    def begin(self, seating: Seating, context: Context) -> Step[Self]:
        # People open against a team of computers, which might otherwise win unopposed.
        first = seating[seating.people[0]].team if seating.people else 0
        return self._hand_to(first, seating)

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if not isinstance(move, Guess):
            raise Illegal("In the Lingo show, a move is a whole word.")
        show = replace(self, lingo=self.lingo.guess(move.player, move.text, context.lexicon))
        if show.lingo.solved:
            won = Event(EventKind.ROUND_WON, move.player, self.answer.text)
            return show._draw_balls(seating, context.rng).following(won)
        if self.stealing or show.lingo.attempts_left == 0:
            step = show.lose_turn(seating, context)
        else:
            step = show._hand_to(self.playing, seating)
        return step.following(Event(EventKind.GUESSED, move.player, show.lingo.attempts[-1].word))

    def lose_turn(self, seating: Seating, context: Context) -> Step[Self]:
        other = 1 - self.playing
        if self.stealing or not _can_play(other, seating):
            lost = Event(EventKind.ROUND_LOST, text=self.answer.text)
            return self._next_word(self.playing, seating).following(lost)
        lingo, letter = self.lingo.hand_out_letter() if self.lingo.can_hint else (self.lingo, "")
        step = replace(self, lingo=lingo, stealing=True)._hand_to(other, seating)
        return step.following(Event(EventKind.STEAL, text=letter, count=other))

    def leave_turn(self, seating: Seating, context: Context) -> Step[Self]:
        """A teammate takes over, so that one player's leaving costs the rest nothing."""
        if _can_play(self.playing, seating):
            return self._hand_to(self.playing, seating)
        return self.lose_turn(seating, context)

    def wake(self, seating: Seating, player: int) -> Step[Self]:
        return self._hand_to(seating[player].team, seating)

    def walkover(self, seating: Seating) -> Outcome | None:
        if all(seating.team(team) for team in TEAMS):
            return None
        return Outcome(Ending.FORFEIT, tuple(seating.players))

    def _hand_to(self, team: int, seating: Seating) -> Step[Self]:
        """Give the turn to the team's next player, or the other team's if it has none."""
        if not _can_play(team, seating):
            team = 1 - team
        player = seating.after(self.last_up[team], seating.team(team))
        show = replace(self, playing=team, last_up=_set(self.last_up, team, player))
        return Step(show, seating.give_turn(player))

    def _draw_balls(self, seating: Seating, rng: Random) -> Step[Self]:
        team, card, events = self.playing, self.cards[self.playing], []
        control = team
        for _ in range(DRAWS):
            card, ball = card.draw(rng)
            if ball is None:
                events.append(Event(EventKind.RED_BALL, count=team))
                control = 1 - team
                break
            events.append(Event(EventKind.BALL, count=team, amount=ball))
            if card.balls_needed == 0:
                break
        solved = _set(self.solved, team, self.solved[team] + 1)
        show = replace(self, cards=_set(self.cards, team, card), solved=solved)
        step = show._win(team, seating) if card.balls_needed == 0 else None
        return (step or show._next_word(control, seating)).following(*events)

    def _next_word(self, control: int, seating: Seating) -> Step[Self]:
        if self.word_number < len(self.words):
            lingo = _puzzle(self.words[self.word_number].text)
            show = replace(self, lingo=lingo, word_number=self.word_number + 1, stealing=False)
            return replace(show, past=(*self.past, self.lingo))._hand_to(control, seating)
        if (team := self.leading_team) is None:
            return Step(self, seating, outcome=Outcome(Ending.DRAWN))
        return self._win(team, seating)

    def _win(self, team: int, seating: Seating) -> Step[Self]:
        return Step(self, seating, outcome=Outcome(Ending.WON, tuple(seating.team(team))))


class LingoShowRules(Definition[LingoShow]):
    name = "lingo-show"
    title = Message("Lingo show")
    kind = Kind.LINGO
    rules = Rules.SHOW
    contest = LingoShow
    options = (LINGO_LENGTH, RULES, PICKER, PACE, BOTS, SKILL, PACK)
    teams = len(TEAMS)
    has_interludes = True

    def check(self, options: Options) -> None:
        if options.picker is Picker.ME:
            raise Illegal(
                "The Lingo show needs many words, so the bot picks them. Leave out picker."
            )

    def secrets_needed(self, options: Options) -> int:
        return MAX_WORDS

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> LingoShow:
        words = deal_words(options, context, MAX_WORDS, puzzles)
        return LingoShow.new(words, context.rng)

    def legal_moves(self, contest: LingoShow, player: int) -> set[type[Move]]:
        return {Guess}

    def prompt(self, contest: LingoShow, seating: Seating, player: int, skill: Skill) -> Prompt:
        return LingoPrompt(player, skill, contest.position)

    def leaders(self, contest: LingoShow, seating: Seating) -> tuple[int, ...]:
        team = contest.leading_team
        return () if team is None or not contest.solved[team] else tuple(seating.team(team))

    def can_be_analysed(self, contest: LingoShow) -> bool:
        return any(lingo.attempts for lingo in (*contest.past, contest.lingo))


def _puzzle(word: str) -> Lingo:
    return Lingo.new(word, first_letter=True, limit=ATTEMPTS)


def _can_play(team: int, seating: Seating) -> bool:
    return seating.after(None, seating.team(team)) is not None


def _set(pair: tuple[T, T], team: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if team == 0 else (pair[0], value)
