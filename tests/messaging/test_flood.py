from types import SimpleNamespace

import pytest

from wordbot.messaging.flood import WARNINGS, FloodGate, Limit, TooFast

LIMIT = Limit(burst=3, seconds_each=10)


class Watch:
    seconds = 0

    def monotonic(self):
        return self.seconds


@pytest.fixture
def watch():
    return Watch()


@pytest.fixture
def gate(watch):
    gate = FloodGate(SimpleNamespace(clock=watch))
    for _ in range(LIMIT.burst):
        gate.admit(1, LIMIT)
    return gate


def test_a_refusal_says_how_long_to_wait_and_does_not_prolong_it(gate, watch):
    for watch.seconds, wait in [(0, "10 seconds"), (4, "6 seconds"), (9.5, "1 second ")]:
        with pytest.raises(TooFast, match=wait):
            gate.admit(1, LIMIT)
    watch.seconds = 10
    gate.admit(1, LIMIT)


def test_a_long_rest_earns_no_more_than_the_burst(gate, watch):
    watch.seconds = 1000
    for _ in range(LIMIT.burst):
        gate.admit(1, LIMIT)
    with pytest.raises(TooFast):
        gate.admit(1, LIMIT)


def test_a_refund_makes_room(gate):
    gate.refund(1, LIMIT, 0.5)
    with pytest.raises(TooFast, match="5 seconds"):
        gate.admit(1, LIMIT)


def test_a_crowd_neither_shares_nor_clears_a_members_limit(gate):
    for player in range(2, 3000):
        gate.admit(player, LIMIT)
    with pytest.raises(TooFast):
        gate.admit(1, LIMIT)


def test_warnings_are_spaced_out(gate, watch):
    assert [gate.should_warn(1), gate.should_warn(1), gate.should_warn(2)] == [True, False, True]
    watch.seconds = WARNINGS.seconds_each
    assert gate.should_warn(1)
