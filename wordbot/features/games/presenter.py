"""A game as a Discord message. Each game's presenter overrides what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar, cast
from urllib.parse import quote, urlencode

from discord import ButtonStyle, ui

from wordbot.content.bundled import spellings
from wordbot.engine.actions import Action, Hint
from wordbot.engine.contest import Contest
from wordbot.engine.definition import Definition
from wordbot.engine.flows.table import giving_up_ends, has_seat_to_take
from wordbot.engine.game import Game, Phase
from wordbot.engine.options import BOTS, MAX_COMPUTERS
from wordbot.engine.registry import definition_named, definition_of, usual_definition
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.features.members.styles import Style
from wordbot.i18n import Message, _
from wordbot.messaging.controls import button, link, select, text_box
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.play.record import Record
from wordbot.render.markdown import bullets, name
from wordbot.render.names import MENTIONS, Names
from wordbot.render.pictures.celebration import celebrated
from wordbot.render.pictures.picture import Picture
from wordbot.render.view import View
from wordbot.render.voice import team_name
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience

C = TypeVar("C", bound=Contest)

Controls = list[Control]

GOLD = 0xFFD24D

_MOST_COMPONENTS = 40
"""Discord's limit for a message, which classic Wheel's board reaches."""


@dataclass(frozen=True)
class MoveCommand:
    """A subcommand that makes a move, such as `/lingo guess`. Its texts are marked with `N_`."""

    name: str
    description: str
    action: Callable[[Game, int, str], Action]
    """Given the game, the player and what they typed."""
    parameter: str = ""
    parameter_description: str = ""


@dataclass(frozen=True)
class Extras:
    """What a board shows that its game does not hold."""

    remarks: Sequence[str] = ()
    footnote: str = ""


@dataclass(frozen=True)
class Form:
    title: str
    parts: Sequence[str | ui.Label[ui.Modal]]


class Presenter(ABC, Generic[C]):
    view_type: ClassVar[type[View[Any]]]
    summary: ClassVar[Message]
    """What the game is. That of a kind's first game describes the kind's command."""
    commands: ClassVar[Sequence[MoveCommand]] = ()

    def __init__(self, record: Record, names: Names = MENTIONS) -> None:
        self.record = record
        self.id = record.id
        self.game = record.game
        self.contest = cast(C, record.game.contest)
        self.view = self.view_type(record.game, names)

    @classmethod
    def how_to_play(cls) -> list[str]:
        return cls.view_type.rules()

    @classmethod
    def introduction(cls, definition: Definition[Any]) -> str:
        """The kind's line on the first page of the help."""
        return f"`{cls.start_command(definition)}`: {cls.summary}"

    @classmethod
    def start_description(cls, definition: Definition[Any]) -> Message:
        return Message("Start a game of {game} here", game=definition.title)

    @classmethod
    def start_command(cls, definition: Definition[Any]) -> str:
        """What to type to play it."""
        is_usual = definition.rules is usual_definition(definition.kind).rules
        label = Message(str(definition.rules))  # as Discord shows the choice
        boards = f" boards:{definition.defaults.boards}" * definition.has_several_boards
        return f"/{definition.kind} start" + ("" if is_usual else f" rules:{label}") + boards

    @classmethod
    def how_to_start(cls, name: str) -> str:
        """A line for the help of the game with that name."""
        return _("Start one with `{command}`.", command=cls.start_command(definition_named(name)))

    @classmethod
    async def streaks(cls, app: App, guild_id: int | None, player: int) -> list[str]:
        """Lines for `/stats` on streaks that the game keeps, for a member who has played it."""
        return []

    @abstractmethod
    def controls(self) -> list[Controls]:
        """The rows under a game that is being played."""

    def guess_form(self, player: int) -> Form:
        """Opened by a button with the handler `ask-guess`. On a phone it hides the board."""
        return Form(
            _("Guess the word"), [self.view.facts(), text_box("your_guess", _("Your guess"))]
        )

    def solve_form(self) -> Form:
        """Opened by a button with the handler `ask-solve`."""
        in_play = self.view_type(self.game.without_interlude(), self.view.names)
        return solve_form("\n".join([in_play.facts(), *in_play.players()]))

    def ping(self, players: list[int], board_url: str = "") -> Screen:
        """Tells those who have been called that they can play, and where."""
        (player,), title = players, self.game.definition.title
        text = _("{player}, it's your turn in {game}.", player=name(player), game=title)
        return Screen([text + way_back(board_url)], player)

    def slow_guest_note(self) -> str:
        """What the slow pace lacks where the bot is a guest."""
        return _(
            "Here I can only post just after a tap, so nobody is pinged when a slow turn runs out."
        )

    def progress_note(self) -> str:
        """Where to see a move that counted, if no board in the channel shows it."""
        return ""

    async def extras(self, app: App, style: Style) -> Extras:
        return Extras()

    def screen(self, style: Style, extras: Extras) -> Screen:
        view, game = self.view, self.game
        heading, accent = view.heading(), GOLD if view.winners else None
        if not game.begun:
            lines = [*view.lobby_rules(), *map(str, self.game.language.tile_rules())]
            rules = bullets(lines) if view.shows_rules else ""
            return Screen([heading, rules, view.status(), *self._rows()])
        pictures = [] if style.text_only else view.pictures(high_contrast=style.high_contrast)
        status = view.status(extras.remarks, view.how_to_type(style.typing, style.bot_mention))
        if pictures:
            lines = view.caption()
            pictures[-1] = self._finished(pictures[-1], lines, style)
        else:
            lines = [view.facts(text_only=True), view.legend(high_contrast=style.high_contrast)]
            heading += f"\n## 🏆 {view.headline()}" if view.winners else ""
        text = "\n".join(filter(None, [*lines, status, extras.footnote]))
        parts: list[Part] = [heading, *pictures, text]
        rows = self._rows()
        if len(parts) + sum(1 + len(row) for row in rows if row) > _MOST_COMPONENTS:
            parts = [*pictures, f"{heading}\n{text}"]
        return Screen([*parts, *rows], accent=accent)

    def _finished(self, board: Picture, caption: list[str], style: Style) -> Picture:
        """With the text that stands in for it, and a winner's banner."""
        facts = self.view.facts(text_only=True).split("\n")
        board = replace(board, text="\n".join(line for line in facts if line not in caption))
        if not self.view.winners:
            return board
        return celebrated(board, _("Winner!"), high_contrast=style.high_contrast)

    def _rows(self) -> list[Controls]:
        if self.game.outcome:
            return self.afterwards()
        return self._lobby() if self.game.phase is Phase.LOBBY else self.controls()

    def _lobby(self) -> list[Controls]:
        game = self.game
        offered = (definition_of(game.options_under(rules)) for rules in game.rules_on_offer)
        rules = {other.rules.value: str(other.rules_title or other.title) for other in offered}
        # A picker has no seat, and so cannot call the game off by leaving.
        stop = [self.stop_button()] if game.picker else []
        learn = [] if self.view.shows_rules else [self.rules_button(game.definition.name)]
        begin = button(_("Begin"), "begin", self.id, style=ButtonStyle.primary)
        bot_buttons, bot_menu = self._bot_controls()
        return [
            [select(_("Rules"), rules, "rules", self.id, chosen=game.options.rules)]
            if rules
            else [],
            [*self._join_buttons(), button(_("Leave"), "leave", self.id), *stop, *learn],
            [*bot_buttons, begin],
            bot_menu,
        ]

    @property
    def has_onlookers(self) -> bool:
        """Whether anyone but its starter can see the board, and so might join."""
        return self.record.place.audience is not Audience.MEMBER

    def _join_buttons(self) -> Controls:
        if not self.has_onlookers:
            return []
        if (teams := self.game.definition.teams) == 1:
            return [button(_("Join"), "join", self.id, style=ButtonStyle.success)]
        labels = (_("Join {team}", team=team_name(team)) for team in range(teams))
        return [button(label, "join", self.id, team) for team, label in enumerate(labels)]

    def _bot_controls(self) -> tuple[Controls, Controls]:
        if BOTS.name not in self.game.options.declared:
            return [], []
        computers = len(self.game.seating.computers)
        room = computers < MAX_COMPUTERS
        buttons = [button(_("Add bot"), "add-bot", self.id)] if room else []
        if computers:
            buttons.append(button(_("Remove bot"), "remove-bot", self.id))
        skills = {skill.value: _("Add a bot: {skill}", skill=_(skill.value)) for skill in Skill}
        menu = select(_("Add a bot of a chosen skill…"), skills, "add-bot-of", self.id)
        return buttons, [menu] if room else []

    def guess_button(self) -> Control:
        return button(_("Guess"), "ask-guess", self.id, style=ButtonStyle.primary)

    def hint_buttons(self) -> Controls:
        game = self.game
        allowed = Hint in game.legal_moves(game.current or game.starter) or game.offers_meaning
        handler = "ask-hint" if game.offers_meaning else "hint"
        return [button(_("Hint"), handler, self.id, game.moves)] if allowed else []

    def rules_button(self, topic: str) -> Control:
        """For a game with no lobby to give its rules. `topic` is a page of the help."""
        return button(_("How to play"), "how-to-play", topic, self.game.language.code)

    def stop_button(self) -> Control:
        return button(_("Stop"), "stop", self.id)

    def seat_buttons(self) -> Controls:
        game, seating = self.game, self.game.seating
        is_benched = seating.people != seating.active_people
        can_join = has_seat_to_take(game) if self.has_onlookers else is_benched
        buttons = [button(_("Join"), "join", self.id)] if can_join else []
        if seating.people:
            # Giving up shows the secret, so it is offered only where it would.
            way_out = (_("Give up"), "give-up") if giving_up_ends(game) else (_("Leave"), "leave")
            buttons.append(button(*way_out, self.id))
        # A picker has no seat to leave.
        return [*buttons, self.stop_button()] if game.picker or not seating.people else buttons

    def afterwards(self) -> list[Controls]:
        first = [self.next_step()]
        if self.game.can_be_analysed:
            first.append(button(_("Analyse"), "analyse", self.id))
        if not self.game.shows_secret:
            return [first]
        secrets = [self.game.spelt(secret.text) for secret in self.contest.secrets]
        labels = [secret.upper() for secret in secrets] if secrets[1:] else [_("Look it up")]
        urls = [look_up_url(secret, self.game.language) for secret in secrets]
        look_ups, others = list(map(link, labels, urls)), self.other_steps()
        return [first, others + look_ups] if others or secrets[1:] else [first + look_ups]

    def next_step(self) -> Control:
        return button(_("Play again"), "again", self.id, style=ButtonStyle.primary)

    def other_steps(self) -> Controls:
        return []


def way_back(board_url: str) -> str:
    unpreviewed = f"<{board_url}>"
    return " " + _("[Go to the board]({url})", url=unpreviewed) if board_url else ""


def solve_form(puzzle: str) -> Form:
    hint = _("Capitals, spaces and punctuation don't matter.")
    box = text_box("your_answer", _("Your answer"), hint=hint)
    return Form(_("Solve the puzzle"), [puzzle, box])


def look_up_url(answer: str, language: Language = ENGLISH) -> str:
    listed = answer if language == ENGLISH else spellings(language).get(language.fold(answer), "")
    # Only a bundled word's capitals are sure. A search finds what a page's address would miss.
    if answer.isalpha() and listed.lower() == answer.lower():
        return f"https://{language.wiktionary}/wiki/{quote(listed)}"
    return f"https://{language.wiktionary}/w/index.php?{urlencode({'search': answer})}"
