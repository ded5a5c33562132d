"""A game in words and pictures. Each game's view overrides what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar, cast

from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game, Phase
from wordbot.engine.options import Pace, Turns
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH
from wordbot.i18n import N_, Message, _, all_of, current_locale, ngettext
from wordbot.render.markdown import (
    COMPUTER_MARK,
    VOICE,
    bold,
    code,
    countdown,
    name,
    plain,
    small,
)
from wordbot.render.meanings import meaning_lines
from wordbot.render.names import MENTIONS, Names
from wordbot.render.narration import news
from wordbot.render.pictures.picture import Picture
from wordbot.render.ranking import Ranking
from wordbot.render.roster import as_many_as_fit, seat_label, series_lines
from wordbot.render.typed import Typing
from wordbot.render.voice import Voice

C = TypeVar("C", bound=Contest)

_WINNERS_IN_HEADLINE = 2
_LONGEST_PACK_NAME = 20
_LONGEST_PACK_NAME_IN_PLAY = 12
_ROOM_FOR_PLAYERS = 40
_ROOM_IN_A_LOBBY = 200
_ROOM_BESIDE_RULES = 110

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
    """Text is in Discord's markdown, except where a `Voice` is passed.

    A board says each thing once, and its lists are short enough that it always fits a phone.
    """

    ranking: ClassVar[Ranking] = Ranking()
    typing_hints: ClassVar[dict[Typing, str]] = {
        Typing.PLAIN: N_("Just type a word."),
        Typing.MENTION: N_("Type {bot} and a word."),
    }

    def __init__(self, game: Game, names: Names = MENTIONS) -> None:
        self.game = game
        self.names = names
        self.contest = cast(C, game.contest)

    @classmethod
    @abstractmethod
    def rules(cls) -> list[str]:
        """The rules, in a few short lines for the lobby and the help."""

    @abstractmethod
    def facts(self, *, text_only: bool = False) -> str:
        """The whole position: for a form, or with `text_only` for a board with no picture."""

    def caption(self) -> list[str]:
        """The few lines of `facts` that stand under the pictures."""
        return []

    def lobby_rules(self) -> list[str]:
        """`rules`, as the options of this game make them."""
        return self.rules()

    @property
    def shows_rules(self) -> bool:
        """In the lobby. A crowd's names come first, so that those who join see that they have."""
        names = self.roster(self.game.seating.players)
        return not self.game.outcome and len(names) <= _ROOM_BESIDE_RULES

    def people(self) -> set[int]:
        """Everyone whom the board may list."""
        return {*self.game.seating.people, *self.game.series.wins}

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        return []

    def legend(self, *, high_contrast: bool = False) -> str:
        """How to read `facts`, for as long as someone may be new to it."""
        return ""

    @property
    def revealed(self) -> str | None:
        """The secrets, once the game has ended."""
        text = ", ".join(secret.text for secret in self.contest.secrets)
        return text if self.game.shows_secret else None

    # Above the board.

    def heading(self) -> str:
        title, pack = bold(str(self.game.definition.title)), self.game.pack_name
        longest = _LONGEST_PACK_NAME_IN_PLAY if self.game.is_running else _LONGEST_PACK_NAME
        if pack and len(pack) > longest and not self.game.outcome:
            pack = pack[: longest - 1].rstrip() + "…"
        theme = [_("pack: {name}", name=plain(pack))] if pack else []
        return " · ".join([title, *theme, *self.progress(), *self.notes()])

    @property
    def winners(self) -> Sequence[int]:
        """Those whose win the board celebrates."""
        return self.game.outcome.winners if self.game.outcome else ()

    def headline(self) -> str:
        """Who won, in a few large words. For a board with no picture to bear a banner."""
        winners = self.winners
        if len(winners) > _WINNERS_IN_HEADLINE:
            return ngettext("{n} winner!", "{n} winners!", len(winners))
        players = all_of(map(self.names, winners))
        return ngettext("{players} wins!", "{players} win!", len(winners), players=players)

    def progress(self) -> list[str]:
        text = self.contest.secrets[0].text  # boards that share their guesses are of one size
        words = len(text.split())
        letters = ngettext("{n} letter", "{n} letters", sum(map(str.isalpha, text)))
        if words == 1:
            return [letters]
        return [ngettext("{n} word", "{n} words", words), *[letters] * (not self.game.begun)]

    def foreign_language(self) -> list[str]:
        """The words' language, if the board is written in another."""
        language = self.game.language
        return [language.name] if language.code != current_locale() else []

    def notes(self) -> list[str]:
        """How this game differs from the usual."""
        game, options = self.game, self.game.options
        usual = game.definition.defaults
        # Once it is under way, only what bears on the next move is worth its room.
        is_told = game.is_running and bool(game.moves or game.definition.has_lobby)
        is_picked, is_challenge = game.picker is not None, game.definition.computer_only
        is_solo = options.turn_order is Turns.SOLO and usual.turns is not Turns.SOLO
        notes = {
            game.language.name: game.language != ENGLISH or bool(self.foreign_language()),
            _("solo"): is_solo and not is_told,
            _("slow pace"): options.pace is Pace.SLOW and not is_told,
            _("by {player}", player=self.names(game.starter)): is_picked and not is_told,
            _("not in my dictionary"): game.is_known_unlisted,
            str(_SKILL_NOTES[options.skill]): is_challenge and not is_told,
            _("assisted"): game.assisted,
        }
        return [note for note, applies in notes.items() if applies]

    # Below the board.

    def status(self, remarks: Sequence[str] = (), how_to_type: str = "") -> str:
        """The news, the scores, and then what is due or how it ended."""
        game = self.game
        if game.outcome:
            verdict = self.verdict(replace(VOICE, listed=self.names))
            # No flag before a computer's name, which starts with its own emoji.
            flag = "" if verdict.startswith(COMPUTER_MARK) else "🏁 "
            lines = [*self.news(), *self._table(), flag + verdict, *map(small, self.meaning())]
        elif game.phase is Phase.LOBBY:
            lines = self._table()
        else:
            lines = [*self.news(), *self._table(), *remarks]
            if ends := game.flow.interlude_ends:
                lines.append(_("⏭️ Next puzzle {when}.", when=countdown(ends)))
                how_to_type = ""  # at a puzzle that is not yet on view
            lines += [self.due(), *self._small_print(how_to_type)]
        return "\n".join(lines).rstrip()

    def news(self) -> list[str]:
        game = self.game
        return news(game.latest, () if game.outcome else game.earlier)

    def _table(self) -> list[str]:
        game = self.game
        if game.outcome or not game.begun:
            return [*self.standings(), *series_lines(game, self.names), *self._race_advice()]
        # Who is playing is news until the first move, and as they come and go.
        comings = EventKind.JOINED, EventKind.LEFT, EventKind.KICKED
        seats_changed = any(event.what in comings for event in game.latest)
        if game.definition.has_lobby or (game.moves and not seats_changed):
            return self.standings()
        series = [] if game.moves else series_lines(game, self.names)
        return [*self.standings(), *self.players(_ROOM_FOR_PLAYERS), *series, *self._race_advice()]

    def _race_advice(self) -> list[str]:
        if not (race := self.game.suggested_race):
            return []
        boards = f" boards:{self.game.options.boards}" * race.has_several_boards
        command = code(f"/{race.kind} start rules:{race.rules}{boards}")
        return [small(_("Too many for turns? Race: {command}", command=command))]

    def standings(self) -> list[str]:
        if self.game.phase is not Phase.LOBBY:
            return []
        return [_("**Players:** {players}", players=self.roster(self.game.seating.players))]

    def players(self, room: int = _ROOM_IN_A_LOBBY) -> list[str]:
        """For a form, or for a board as they come and go. Nothing if one plays alone."""
        players = self.game.seating.players
        if len(players) < 2 or self.game.outcome:
            return []
        return [small(_("Players: {players}", players=self.roster(players, room)))]

    def roster(self, players: Sequence[int], room: int = _ROOM_IN_A_LOBBY) -> str:
        labels = (seat_label(self.game.seating[player], self.names) for player in players)
        return ", ".join(as_many_as_fit(labels, len(players), room)) or _("nobody yet")

    def due(self) -> str:
        """Whose turn it is."""
        game, player = self.game, self.game.current
        if game.phase is Phase.PAUSED:
            return _("⏸️ Paused: everyone is away. Play or tap Join to carry on.")
        if player is not None and is_computer(player):
            return _("{player} is thinking…", player=name(player))
        if player is None or game.options.turn_order is Turns.OPEN:
            return _("👉 Anyone can guess.")
        return f"👉 {self.turn_prompt(player)}"

    def how_to_type(self, typing: Typing, bot: str) -> str:
        """`bot` is its mention."""
        hint = self.typing_hints.get(typing)
        return _(hint, bot=bot) if hint else ""

    def _small_print(self, how_to_type: str) -> list[str]:
        game, deadline = self.game, self.game.turn_deadline
        if game.computer_to_move or game.phase is Phase.PAUSED:
            return []
        is_timed = deadline and game.current and game.options.turn_order is not Turns.OPEN
        clock = _("Time's up {when}.", when=countdown(deadline)) if deadline and is_timed else ""
        return [small(f"{how_to_type} {clock}".strip())] if how_to_type or clock else []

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
        return self._meanings(escape) if is_named else []

    def _meanings(self, escape: Callable[[str], str] = plain) -> list[str]:
        game = self.game
        return meaning_lines(self.contest.secrets, game.language, lambda t: escape(game.shown(t)))


def shown_secrets(game: Game, voice: Voice) -> str:
    return all_of(voice.strong(game.spelt(secret.text).upper()) for secret in game.contest.secrets)


def answer_sentence(game: Game, voice: Voice) -> str:
    (first, *others), shown = game.contest.secrets, shown_secrets(game, voice)
    if others:
        return _("The answers were {answers}.", answers=shown)
    if first.is_phrase:
        return _("The puzzle was {phrase}.", phrase=shown)
    return _("The word was {word}.", word=shown)
