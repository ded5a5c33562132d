"""The Wheel show's view."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from wordbot.engine.contest import Outcome
from wordbot.engine.events import SPINS, Event
from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.totals import Totals
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.round import VOWEL_PRICE, Stage
from wordbot.engine.wheel.show import BONUS_PRIZE, MINIMUM_BANK, WheelShow
from wordbot.engine.words.puzzles import BOARD_ROWS, wrap
from wordbot.i18n import N_, _, all_of, money, ngettext
from wordbot.render.markdown import bold, name, quoted
from wordbot.render.narration import narrate
from wordbot.render.notation import letters
from wordbot.render.pictures.celebration import celebrated
from wordbot.render.pictures.picture import Picture
from wordbot.render.ranking import Ranking
from wordbot.render.roster import as_many_as_fit, seat_label
from wordbot.render.typed import Typing
from wordbot.render.view import View, shown_secrets
from wordbot.render.voice import Voice
from wordbot.render.wheel.classic import (
    SHORT_CATEGORY,
    called_lines,
    fresh_letter,
    puzzle_lines,
    undrawn_category,
    wheel_alt,
    wrong_solution_lines,
)
from wordbot.render.wheel.picture import show_board
from wordbot.render.wheel.spin import spin_animation

_ALWAYS_LISTED = 3
_ROOM_FOR_PURSES = 104
_ROOM_BETWEEN_ROUNDS = 60
_ROOM_AT_THE_END = 320

# By whether the player can spin, and whether they can buy a vowel.
_CHOICES = {
    (True, True): N_("{player}, your turn: spin, buy a vowel ({price}) or solve."),
    (True, False): N_("{player}, your turn: spin or solve."),
    (False, True): N_("{player}, your turn: solve, buy a vowel ({price}) or pass."),
    (False, False): N_("{player}, your turn: solve or pass."),
}


class _ByWinnings(Ranking):
    def basis(self) -> str:
        return _("Ranked by winnings.")

    def feat(self, entry: Entry) -> str:
        cash = money(entry.score)
        return ngettext("{cash} in {n} show", "{cash} in {n} shows", entry.games, cash=cash)

    def highlights(self, totals: Totals) -> list[str]:
        lines = [_("Wheel winnings: **{cash}**", cash=money(totals.winnings))]
        if totals.best_winnings < totals.winnings:
            lines.append(_("Best show: {cash}", cash=money(totals.best_winnings)))
        return lines


class WheelShowView(View[WheelShow]):
    ranking = _ByWinnings()
    typing_hints: ClassVar[dict[Typing, str]] = {
        Typing.PLAIN: N_("Or just type it."),
        Typing.MENTION: N_("Or type it after {bot}."),
    }

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Spin, then call a consonant to earn the wedge for each one in the phrase."),
            _(
                "Vowels cost {price}. A miss passes the turn, and Bankrupt takes this round's "
                "money.",
                price=money(VOWEL_PRICE),
            ),
            _("Only the solver banks their money, at least {cash}.", cash=money(MINIMUM_BANK)),
            _("The leader plays a bonus round for {prize}.", prize=money(BONUS_PRIZE)),
        ]

    @property
    def _ended(self) -> Board | None:
        """The last puzzle, for as long as it stays on view."""
        return self.contest.previous if self.game.flow.interlude_ends else None

    @property
    def _round(self) -> int:
        """The one whose puzzle is on view."""
        return self.contest.round - bool(self._ended)

    @property
    def _category(self) -> str:
        category = self.contest.puzzles[self._round - 1].category
        return self.game.shown_category(category) if self._picker else category

    @property
    def _picker(self) -> int | None:
        """Who wrote that category, if a member did."""
        return self.game.picker if self._round == 1 else None

    def heading(self) -> str:
        """A picker's puzzle is not the pack's, and its category needs the room."""
        if self._picker and self.game.pack_name and self.game.is_running:
            return WheelShowView(replace(self.game, pack_name=None), self.names).heading()
        return super().heading()

    def how_to_type(self, typing: Typing, bot: str) -> str:
        has_no_room = self._picker and len(self._category) > SHORT_CATEGORY
        return "" if has_no_room else super().how_to_type(typing, bot)

    def facts(self, *, text_only: bool = False) -> str:
        show, board = self.contest, self.contest.board
        if ended := self._ended:
            return "\n".join(
                puzzle_lines(replace(ended, solved=True), self._category, self._picker)
            )
        lines = puzzle_lines(board, self._category, self._picker)
        if not show.in_bonus:
            return "\n".join(lines + called_lines(board, brief=text_only))
        called = _("Called: {letters}", letters=letters(board.guesses))
        return "\n".join([*lines, called, *wrong_solution_lines(board, brief=text_only)])

    def caption(self) -> list[str]:
        return undrawn_category(self._category, self._picker)

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        ended, fresh = self._ended, fresh_letter(self.game)
        board, answer = (ended, ended.secret.text) if ended else (self.contest.board, self.revealed)
        heading = "" if self._picker else self._category
        data = show_board(
            board.pattern,
            board.guesses,
            heading,
            fresh=fresh if board.guesses.endswith(fresh) else "",
            answer=None if board.done else answer,
            high_contrast=high_contrast,
        )
        picture = Picture("board.png", data, wheel_alt(board, heading))
        if ended and ended.done:
            picture = celebrated(picture, _("Solved!"), high_contrast=high_contrast)
        if len(wrap(board.pattern)) + bool(self._picker) >= BOARD_ROWS:  # no room for the wheel too
            return [picture]
        return [*(self._spin(e) for e in self.game.latest if e.what in SPINS), picture]

    def _spin(self, event: Event) -> Picture:
        alt = narrate(event, Voice(lambda player: _("The contestant")))
        return Picture("spin.gif", spin_animation(self._round, event.count), alt)

    def progress(self) -> list[str]:
        show = self.contest
        if show.in_bonus and not self._ended:
            return [_("bonus round for {prize}", prize=money(BONUS_PRIZE))]
        if self._round > show.rounds:
            return [_("tie-break")]
        if not self.game.begun:
            return [ngettext("{n} round", "{n} rounds", show.rounds)]
        return [_("round {n} of {total}", n=self._round, total=show.rounds)]

    def standings(self) -> list[str]:
        game, players = self.game, self.game.seating.players
        if not game.begun:
            return super().standings()
        room = _ROOM_FOR_PURSES
        if game.outcome or self._ended:
            room = _ROOM_AT_THE_END if game.outcome else _ROOM_BETWEEN_ROUNDS
            players = sorted(players, key=lambda player: -self.contest.banks.get(player, 0))
        elif self.contest.stage in (Stage.CALL, Stage.BONUS_PICK):
            return []  # the letters need the room, and no money has changed hands
        elif game.current is not None and len(players) > _ALWAYS_LISTED:
            # Whoever has the turn must see their own money.
            start = players.index(game.current)
            players = players[start:] + players[:start]
        lines = quoted(as_many_as_fit(map(self._money_line, players), len(players), room))
        return (
            lines if game.outcome or self._ended else [*lines, *map(bold, shortages(self.contest))]
        )

    def _money_line(self, player: int) -> str:
        show, seat = self.contest, seat_label(self.game.seating[player], self.names)
        banked = money(show.banks.get(player, 0))
        if self.game.outcome or self._ended or show.in_bonus:
            return f"{seat} {bold(banked)}"
        purse = money(show.purses.get(player, 0))
        return _("{player} **{purse}** · bank {banked}", player=seat, purse=purse, banked=banked)

    def turn_prompt(self, player: int) -> str:
        show, say = self.contest, partial(_, player=name(player))
        match show.stage:
            case Stage.CALL:
                stake = money(show.stake)
                return say(N_("{player}, your turn: call a consonant for {cash} each."), cash=stake)
            case Stage.BONUS_SOLVE:
                return say(N_("{player}, your turn: one try to solve it!"))
            case Stage.BONUS_PICK:
                free = letters(self.game.language.bonus_letters)
                sentences = [
                    say(N_("{player}, your turn: {letters} are free."), letters=free),
                    _("Pick {letters}.", letters=picks_wanted(show)),
                    _("So far: {letters}.", letters=letters(show.picks)) if show.picks else "",
                ]
                return " ".join(sentences).rstrip()
        choices = _CHOICES[show.consonants_remain, bool(show.callable_letters(player))]
        return say(choices, price=money(VOWEL_PRICE))

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        return ngettext(
            "{players} wins with {cash}!",
            "{players} share the win with {cash}!",
            len(outcome.winners),
            players=voice.names(outcome.winners),
            cash=money(self.contest.banks.get(outcome.winners[0], 0)),
        )

    def reveal(self, voice: Voice) -> str:
        return _("The puzzle was {phrase}.", phrase=shown_secrets(self.game, voice))


def shortages(show: WheelShow) -> list[str]:
    remain = {
        _("No more vowels."): show.vowels_remain,
        _("No more consonants."): show.consonants_remain,
    }
    return [] if show.in_bonus else [notice for notice, some in remain.items() if not some]


def picks_wanted(show: WheelShow) -> str:
    """Such as `2 consonants and 1 vowel`."""
    consonants, vowels = show.picks_left(show.consonants), show.picks_left(show.vowels)
    wanted = {
        ngettext("{n} consonant", "{n} consonants", consonants): consonants,
        ngettext("{n} vowel", "{n} vowels", vowels): vowels,
    }
    return all_of(words for words, left in wanted.items() if left)
