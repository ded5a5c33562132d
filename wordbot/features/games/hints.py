"""The Hint button, and its choice of a letter or the meaning."""

from discord import ui

from wordbot.engine.actions import Hint, MeaningHint
from wordbot.engine.costs import Cost, would_give
from wordbot.engine.game import Game
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.costly import WARNINGS, tap
from wordbot.features.games.playing import act
from wordbot.i18n import _
from wordbot.messaging.controls import handles, modal
from wordbot.messaging.reply import Reply
from wordbot.play.games import GameService
from wordbot.play.record import Record

_HINTS = {"letter": Hint, "meaning": MeaningHint}


@handles("ask-hint")
async def _ask_hint(reply: Reply, record: Record, moves: str) -> None:
    game, context = record.game, await reply.app[GameService].context(record.game.options)
    letter, meaning = (would_give(game, hint(reply.player), context) for hint in _HINTS.values())
    if not (letter and meaning) or game.moves != int(moves):
        # There is nothing to choose: it is the only hint, or the reason that they get none.
        return await tap("meaning" if meaning else "hint", reply, record, moves)
    await reply.ask(modal(_("Take a hint"), [_choice(game)], "chosen-hint", record.id, moves))
    reply.app[Boards].note_typing(record.id, reply.player)


@handles("chosen-hint")
async def _chosen_hint(reply: Reply, record: Record, moves: int, choice: str) -> None:
    await act(reply, record, _HINTS[choice](reply.player), moves=moves)


def _choice(game: Game) -> ui.Label[ui.Modal]:
    options: ui.RadioGroup[ui.Modal] = ui.RadioGroup(custom_id="hint")
    options.add_option(label=_("A letter"), value="letter", default=True)
    options.add_option(label=_("The meaning"), value="meaning")
    cost = (
        str(WARNINGS[Cost.TURN])
        if game.flow.hint_passes_turn(game)
        else _("A game with a hint isn't ranked.")
    )
    return ui.Label(text=_("Which hint?"), description=cost, component=options)
