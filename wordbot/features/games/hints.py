"""The Hint button, and its choice of a letter or the meaning."""

from discord import ui

from wordbot.engine.actions import Hint, MeaningHint
from wordbot.engine.game import Game
from wordbot.engine.seats.costs import Cost, would_give
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.costly import WARNINGS, tap
from wordbot.features.games.playing import act
from wordbot.i18n import _
from wordbot.messaging.controls import handles, modal
from wordbot.messaging.reply import Reply
from wordbot.play.games import GameService

_HINTS = {"letter": Hint, "meaning": MeaningHint}


@handles("ask-hint")
async def _ask_hint(reply: Reply, game_id: str, moves: str) -> None:
    record = await reply.app[GameService].get(int(game_id))
    game, context = record.game, await reply.app[GameService].context(record.game.options)
    letter, meaning = (would_give(game, hint(reply.player), context) for hint in _HINTS.values())
    if not (letter and meaning) or game.moves != int(moves):
        # There is nothing to choose: it is the only hint, or the reason that they get none.
        return await tap("meaning" if meaning else "hint", reply, game_id, moves)
    await reply.ask(modal(_("Take a hint"), [_choice(game)], "chosen-hint", game_id, moves))
    reply.app[Boards].note_typing(record.id, reply.player)


@handles("chosen-hint")
async def _chosen_hint(reply: Reply, game_id: str, moves: str, choice: str) -> None:
    await act(reply, game_id, _HINTS[choice](reply.player), moves=moves)


def _choice(game: Game) -> ui.Label[ui.Modal]:
    options: ui.RadioGroup[ui.Modal] = ui.RadioGroup(custom_id="hint")
    options.add_option(label=_("A letter"), value="letter", default=True)
    options.add_option(label=_("The meaning"), value="meaning")
    cost = (
        str(WARNINGS[Cost.TURN]) if game.hint_passes_turn else _("A game with a hint isn't ranked.")
    )
    return ui.Label(text=_("Which hint?"), description=cost, component=options)
