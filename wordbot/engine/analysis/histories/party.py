"""The boards of each of a party's rounds, as its analysis needs them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from wordbot.engine.analysis.history import History, Tries, histories, recalled
from wordbot.engine.game import Game
from wordbot.engine.party.party import Party
from wordbot.engine.party.past import PastRound
from wordbot.engine.party.rounds import Round


@histories.register
def _last_round(party: Party, game: Game) -> Sequence[History[Any]]:
    """Its state has the tries of no other."""
    return _boards(party.race, game, party.round, is_partial=party.round > 1)


@recalled.register
def _every_round(
    party: Party, game: Game, tries: Tries, owners: Collection[int] | None
) -> Sequence[History[Any]]:
    rounds = (*party.past, PastRound.of(party.race))
    # Counted from the end, since a guess in the lobby is logged but only takes a seat.
    earlier = len(tries) - sum(sum(past.tries) for past in rounds)
    if earlier < 0:
        return _last_round(party, game)
    wanted = ((p if owners is None or p in owners else None, text) for p, text in tries[earlier:])
    first = party.round - len(party.past)
    return [
        board
        for number, race in enumerate(_replayed(rounds, wanted), start=first)
        for board in _boards(race, game, number, is_partial=first > 1)
    ]


def _replayed(
    rounds: Sequence[PastRound], tries: Iterator[tuple[int | None, str]]
) -> Iterator[Round]:
    return (past.with_tries(islice(tries, sum(past.tries))) for past in rounds)


def _boards(race: Round, game: Game, number: int, *, is_partial: bool) -> list[History[Any]]:
    return [
        replace(board, number=number, is_round=True, is_partial=is_partial)
        for board in histories(race, game)
    ]
