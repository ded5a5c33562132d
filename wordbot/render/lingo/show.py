"""The Lingo show's view."""

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import PUZZLE_ENDS, EventKind
from wordbot.engine.lingo.card import SIDE, Card
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.show import ATTEMPTS, DRAWS, MAX_WORDS, TEAMS, LingoShow
from wordbot.i18n import _, ngettext
from wordbot.render.lingo.classic import (
    early_legend,
    guessers,
    latest_guess,
    lingo_alt,
    lingo_lines,
)
from wordbot.render.lingo.show_picture import CardFace, lingo_show_board
from wordbot.render.markdown import bold, code, name, quoted, small
from wordbot.render.notation import letters
from wordbot.render.pictures.celebration import celebrated
from wordbot.render.pictures.picture import Picture
from wordbot.render.view import View
from wordbot.render.voice import Voice, team_name

_ROOM_FOR_A_TEAM = 60


class LingoShowView(View[LingoShow]):
    @property
    def _ended(self) -> Lingo | None:
        """The last word, for as long as it stays on view."""
        return self.contest.previous if self.game.flow.interlude_ends else None

    @classmethod
    def rules(cls) -> list[str]:
        return [
            ngettext(
                "Your team has {n} attempt at a word, with its first letter given. "
                "Then the other team may steal it.",
                "Your team has {n} attempts at a word, with its first letter given. "
                "Then the other team may steal it.",
                ATTEMPTS,
            ),
            ngettext(
                "A solved word draws {n} ball for your card. A red ball passes control.",
                "A solved word draws {n} balls for your card. A red ball passes control.",
                DRAWS,
            ),
            ngettext(
                "A full line wins. If none comes in up to {n} word, most words solved wins.",
                "A full line wins. If none comes in up to {n} words, most words solved wins.",
                MAX_WORDS,
            ),
        ]

    def facts(self, *, text_only: bool = False) -> str:
        show, ended = self.contest, self._ended
        over = bool(ended or self.game.outcome)
        lingo = ended or show.lingo
        if ended:
            lines = [code(letters(ended.secret.text))]
        else:
            lines = lingo_lines(lingo, self.names, over=over, brief=text_only)
        if text_only and (over or not lingo.attempts):  # cards change only between words
            rows = zip(*(card_text(card).split("\n") for card in show.cards), strict=True)
            lines += [" | ".join(map(team_name, TEAMS)), "```", *map(" | ".join, rows), "```"]
        return "\n".join(lines)

    def caption(self) -> list[str]:
        """The news has a word's last guess."""
        if any(event.what in PUZZLE_ENDS for event in self.game.latest):
            return []
        return latest_guess(self._ended or self.contest.lingo, self.names)

    def players(self, room: int = 0) -> list[str]:
        return [small(self._team(team)) for team in TEAMS]

    def people(self) -> set[int]:
        return super().people() | guessers(self._ended or self.contest.lingo)

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        ended = self._ended
        lingo, open_row = ended or self.contest.lingo, not (ended or self.game.outcome)
        answer = ended.secret.text if ended else self.revealed
        data = lingo_show_board(
            lingo.clues,
            lingo.placed,
            [self._card_face(team) for team in TEAMS],
            playing=self.contest.playing,
            attempts=max(ATTEMPTS, len(lingo.attempts) + open_row),
            open_row=open_row,
            answer=None if lingo.solved else answer,
            high_contrast=high_contrast,
            language=self.game.language,
        )
        cards = (
            f"{team_name(team)}: {' '.join(card_text(card).split())}."
            for team, card in zip(TEAMS, self.contest.cards, strict=True)
        )
        picture = Picture("board.png", data, " ".join([lingo_alt(lingo), *cards]))
        if ended and ended.solved:
            return [celebrated(picture, _("Solved!"), high_contrast=high_contrast)]
        return [picture]

    def _card_face(self, team: int) -> CardFace:
        card, events = self.contest.cards[team], self.game.latest
        fresh = {e.amount for e in events if e.what is EventKind.BALL and e.count == team}
        line = card.best_line if card.balls_needed == 0 else ()
        return CardFace(card.numbers, frozenset(card.covered), frozenset(fresh), frozenset(line))

    def legend(self, *, high_contrast: bool = False) -> str:
        lingo = self.contest.lingo
        return early_legend(self.game, lingo, high_contrast) if len(lingo.attempts) == 1 else ""

    def progress(self) -> list[str]:
        show = self.contest
        if not self.game.begun:
            return []
        place = _("word {n} of {total}", n=show.number - bool(self._ended), total=len(show.words))
        is_mixed = len(set(map(len, show.words))) > 1
        return [place, *super().progress()] if is_mixed and not self._ended else [place]

    def headline(self) -> str:
        assert self.game.outcome is not None
        return _("{team} wins!", team=self._winning_team(self.game.outcome))

    def standings(self) -> list[str]:
        if not (self.contest.past or self.contest.lingo.attempts or self.game.outcome):
            return quoted(map(self._team, TEAMS))
        title = self._team if self.game.outcome else lambda team: bold(team_name(team))
        return quoted(" · ".join([title(team), *self.team_progress(team)]) for team in TEAMS)

    def _team(self, team: int) -> str:
        players = self.roster(self.game.seating.team(team), _ROOM_FOR_A_TEAM)
        return f"{bold(team_name(team))} {players}"

    def team_progress(self, team: int) -> list[str]:
        needed = self.contest.cards[team].balls_needed
        words = ngettext("{n} word", "{n} words", self.contest.solved[team])
        return [words, ngettext("{n} to go", "{n} to go", needed) if needed else _("a full line")]

    def turn_prompt(self, player: int) -> str:
        if self.contest.stealing:
            return _("{player}, your turn: one guess to steal the word!", player=name(player))
        return _(
            "{player}, your turn: attempt {n} of {limit}.",
            player=name(player),
            n=len(self.contest.lingo.attempts) + 1,
            limit=ATTEMPTS,
        )

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.FORFEIT:
            return _("The other team left, so {team} wins.", team=self._winning_team(outcome))
        if outcome.ending is Ending.DRAWN:
            return _("Level on words and cards: it's a draw.")
        return super().ending(outcome, voice)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        has_line = any(card.balls_needed == 0 for card in self.contest.cards)
        how = voice.strong(_("LINGO!")) if has_line else _("That was the last word.")
        team, players = self._winning_team(outcome), voice.names(outcome.winners)
        won = _("{team} wins: {players}!", team=team, players=players)
        return won if outcome.stopped_by else f"{how} {won}"

    def _winning_team(self, outcome: Outcome) -> str:
        return team_name(self.game.seating[outcome.winners[0]].team)


def card_text(card: Card) -> str:
    """For a fixed-width font."""
    squares = [" X" if number in card.covered else f"{number:2}" for number in card.numbers]
    return "\n".join(" ".join(squares[at : at + SIDE]) for at in range(0, len(squares), SIDE))
