"""Whatever the real bot asks of a worker waits in the line of the server that it is for."""

from unittest.mock import patch

from tests.harness.moves import watch_to_the_end
from wordbot.runtime.fair_queue import FairQueue
from wordbot.runtime.workers import Worker


async def test_every_kind_of_work_is_done_in_its_servers_turn(world):
    call, asked = Worker.call, set()

    def note(worker, function, *args):
        asked.add((FairQueue().add(function), function.__name__))
        return call(worker, function, *args)

    with patch.object(Worker, "call", note):
        await world.slash(world.admin, "wordbot-admin pack add", name="a", file=("a.txt", b"zorbl"))
        await world.slash(world.ann, "challenge", game="lingo")
        await world.dm(world.ann, "guava")
        await world.tap(world.ann, "Analyse", on=await watch_to_the_end(world))
    works = ("warm_up", "move", "possible", "analyse", "read_upload")
    assert asked == {(world.guild.id, work) for work in works}
