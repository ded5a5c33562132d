"""Every flow, by the name that a definition gives as its `flow`."""

from typing import Any

from wordbot.engine.definition import Definition
from wordbot.engine.flows.at_once import AtOnce
from wordbot.engine.flows.no_seats import NoSeats
from wordbot.engine.flows.turns import TakingTurns
from wordbot.engine.game import Flow

FLOWS: dict[str, type[Flow]] = {flow.type: flow for flow in (TakingTurns, AtOnce, NoSeats)}


def new_flow(definition: Definition[Any]) -> Flow:
    return FLOWS[definition.flow]()
