"""A game in words and pictures. Each game's view overrides what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from typing import ClassVar, Generic, Self, TypeVar, cast

from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.game import Game, Phase
from wordbot.engine.options import Pace, Turns
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH
from wordbot.i18n import Message, _, all_of, current_locale, ngettext
from wordbot.render.detail import Detail
from wordbot.render.markdown import (
    COMPUTER_MARK,
    VOICE,
    bold,
    code,
    countdown,
    name,
    plain,
    small,
    small_print,
)
from wordbot.render.meanings import meaning_lines
from wordbot.render.names import MENTIONS, Names
from wordbot.render.narration import news
from wordbot.render.pictures.picture import Picture
from wordbot.render.ranking import Ranking
from wordbot.render.roster import players_listed, seat_label, series_lines, shortened
from wordbot.render.voice import Voice

C = TypeVar("C", bound=Contest)

_WINNERS_IN_HEADLINE = 2

_ENDINGS = {
    Ending.DRAWN: Message("It's a draw."),
    Ending.FORFEIT: Message("The other players left."),
    Ending.OUT_OF_TRIES: Message("Out of guesses."),
    Ending.STOPPED: Message("The game was stopped."),
    Ending.ABANDONED: Message("Everyone left."),
    Ending.IDLE: Message("Nobody was playing, so the game has ended."),
}

_SKILL_NOTES = {
    Skill.EASY: Message("easy skill"),
    Skill.NORMAL: Message("normal skill"),
    Skill.BEST: Message("best skill"),
}


class View(ABC, Generic[C]):
    """Text is in Discord's markdown, except where a `Voice` is passed."""

    ranking: ClassVar[Ranking] = Ranking()
    detail = Detail.FULL

    def __init__(self, game: Game, names: Names = MENTIONS) -> None:
        self.game = game
        self.names = names
        self.contest = cast(C, game.contest)

    def with_detail(self, detail: Detail) -> Self:
        view = copy(self)
        view.detail = detail
        return view

    def sized(self, text: str) -> str:
        return small_print(text) if self.detail <= Detail.SMALL else text

    @classmethod
    @abstractmethod
    def rules(cls) -> list[str]:
        """The rules, in a few short lines for the lobby and the help."""

    @abstractmethod
    def facts(self, *, text_only: bool = False) -> str:
        """Everything that the pictures show."""

    def lobby_rules(self) -> list[str]:
        """`rules`, as the options of this game make them."""
        return self.rules()

    @property
    def shows_rules(self) -> bool:
        """In the lobby."""
        return not self.game.outcome

    def people(self) -> set[int]:
        """Everyone whom the board may list."""
        return {*self.game.seating.people, *self.game.series.wins}

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        return []

    @property
    def can_spare_pictures(self) -> bool:
        """Whether its text matters more, if a phone has no room for both."""
        return False

    def legend(self, *, high_contrast: bool = False) -> str:
        """How to read the board, for as long as someone may be new to it."""
        return ""

    @property
    def revealed(self) -> str | None:
        """The secrets, once the game has ended."""
        text = ", ".join(secret.text for secret in self.contest.secrets)
        return text if self.game.shows_secret else None

    # Above the board.

    def heading(self) -> str:
        title, pack = bold(str(self.game.definition.title)), self.game.pack_name
        theme = [_("pack: {name}", name=plain(pack))] if pack else []
        if self.detail <= Detail.TERSE:
            progress, language = self.progress(), self.foreign_language()
            if language and self.detail is Detail.LEAST:  # there is no room for a second line
                progress = progress[:1]
            return " · ".join([title, *progress, *language])
        line = " · ".join([title, *theme, *self.progress(), *self.notes()])
        return f"{line}\n## 🏆 {self.headline()}" if self.winners else line

    @property
    def winners(self) -> Sequence[int]:
        """Those whose win the board celebrates."""
        return self.game.outcome.winners if self.game.outcome else ()

    def headline(self) -> str:
        """Who won, in a few large words. The verdict has the rest."""
        winners = self.winners
        if len(winners) > _WINNERS_IN_HEADLINE:
            return ngettext("{n} winner!", "{n} winners!", len(winners))
        players = all_of(map(self.names, winners))
        return ngettext("{players} wins!", "{players} win!", len(winners), players=players)

    def progress(self) -> list[str]:
        text = self.contest.secrets[0].text  # boards that share their guesses are of one size
        words = len(text.split())
        letters = ngettext("{n} letter", "{n} letters", sum(map(str.isalpha, text)))
        return [ngettext("{n} word", "{n} words", words), letters] if words > 1 else [letters]

    def foreign_language(self) -> list[str]:
        """The words' language, if the board is written in another."""
        language = self.game.language
        return [language.name] if language.code != current_locale() else []

    def notes(self) -> list[str]:
        """How this game differs from the usual."""
        game, options = self.game, self.game.options
        usual = game.definition.defaults
        notes = {
            game.language.name: game.language != ENGLISH or bool(self.foreign_language()),
            _("solo"): options.turn_order is Turns.SOLO and usual.turns is not Turns.SOLO,
            _("slow pace"): options.pace is Pace.SLOW,
            _("by {player}", player=name(game.starter)): game.picker is not None,
            str(_SKILL_NOTES[options.skill]): game.definition.computer_only,
            _("assisted"): game.assisted,
        }
        return [note for note, applies in notes.items() if applies]

    # Below the board.

    def status(self, remarks: Sequence[str] = ()) -> str:
        """The news, the players, and then what is due or how it ended."""
        game = self.game
        table = [*self.standings(), *series_lines(game, self.names, self.detail)]
        table += self._race_advice()
        if game.outcome:
            verdict = self.verdict(replace(VOICE, listed=self.names))
            # No flag before a computer's name, which starts with its own emoji.
            flag = "" if verdict.startswith(COMPUTER_MARK) else "🏁 "
            lines = [*news(game.latest), *table, flag + verdict, *map(small, self.meaning())]
        elif game.phase is Phase.LOBBY:
            lines = table
        else:
            lines = [*self._news(), *(table if self.detail > Detail.TERSE else ()), *remarks]
            if ends := game.flow.interlude_ends:
                lines.append(_("⏭️ Next puzzle {when}.", when=countdown(ends)))
            due = self._due() if self.detail > Detail.TERSE else small(self._due())
            lines = [self.sized("\n".join(lines)), due] if lines else [due]
        return "\n".join(lines).rstrip()

    def _news(self) -> list[str]:
        game = self.game
        lines = news(game.latest, game.earlier if self.detail is Detail.FULL else ())
        if self.detail > Detail.TERSE:
            return lines
        return lines[-1:] if self.detail is Detail.TERSE else []

    def _race_advice(self) -> list[str]:
        if not (race := self.game.suggested_race):
            return []
        command = code(f"/{race.kind} start rules:{race.rules}")
        return [small(_("Too many for turns? Race: {command}", command=command))]

    def standings(self) -> list[str]:
        game, seating = self.game, self.game.seating
        if game.phase is Phase.LOBBY:
            return [_("**Players:** {players}", players=self.roster(seating.players))]
        if len(seating.seats) > 1 and not game.outcome:
            return [small(_("Players: {players}", players=self.roster(seating.players)))]
        return []

    def roster(self, players: Sequence[int]) -> str:
        seating, most = self.game.seating, players_listed(self.detail)
        entries = shortened(players, lambda player: seat_label(seating[player], self.names), most)
        return ", ".join(entries) or _("nobody yet")

    def _due(self) -> str:
        game, player = self.game, self.game.current
        if game.phase is Phase.PAUSED:
            return _("⏸️ Paused: everyone is away. Play or tap Join to carry on.")
        if player is not None and is_computer(player):
            return _("{player} is thinking…", player=name(player))
        if player is None or game.options.turn_order is Turns.OPEN:
            return _("👉 Anyone can guess.")
        deadline = game.turn_deadline
        clock = [_("Time's up {when}.", when=countdown(deadline))] if deadline else []
        return " ".join(["👉", self.turn_prompt(player), *clock])

    def turn_prompt(self, player: int) -> str:
        return _("{player}, your turn: guess a word.", player=name(player))

    # The end.

    def verdict(self, voice: Voice) -> str:
        """How a finished game ended, and what the secret was."""
        outcome, reveal = self.game.outcome, self.reveal(voice)
        assert outcome is not None
        ending = self.ending(outcome, voice)
        if not self.game.shows_secret:
            return " ".join([ending, _("Nobody had played, so the secret stays a secret.")])
        return " ".join([ending, reveal] if ending else [reveal, _("Better luck next time!")])

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.WON:
            early = [_("The game was stopped, so the scores so far decide it.")]
            return " ".join([self.victory(outcome, voice), *(early if outcome.stopped_by else ())])
        return str(_ENDINGS.get(outcome.ending, ""))

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        return _("{player} won!", player=voice.names(outcome.winners))

    def reveal(self, voice: Voice) -> str:
        return answer_sentence(self.game, voice)

    def meaning(self, escape: Callable[[str], str] = plain) -> list[str]:
        """Lines to follow the verdict, for the words that it names and that have a meaning."""
        is_named = self.game.shows_secret and self.reveal(VOICE)
        return meaning_lines(self.contest.secrets, self.game.language, escape) if is_named else []


def shown_secrets(game: Game, voice: Voice) -> str:
    return all_of(voice.strong(game.spelt(secret.text).upper()) for secret in game.contest.secrets)


def answer_sentence(game: Game, voice: Voice) -> str:
    (first, *others), shown = game.contest.secrets, shown_secrets(game, voice)
    if others:
        return _("The answers were {answers}.", answers=shown)
    if first.is_phrase:
        return _("The puzzle was {phrase}.", phrase=shown)
    return _("The word was {word}.", word=shown)
