"""Starts the launcher by forking a process in which a bot has already played.

Imports, and all that is done on first use, are most of the cost of a start. A fork is as real a
process as any, but it cannot show a fault in those, so some tests must start from nothing.
"""

import asyncio
import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import tempfile
import threading
import time
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]


class ForkServer:
    """Starts on first use, and ends when it is closed or this process dies."""

    def __init__(self):
        self._server = None
        self._asking = threading.Lock()

    def start(self, arguments, folder, environment, log):
        """Like `python -P ARGUMENTS` in a session of its own, with all its output in `log`."""
        return Fork(self, self.ask(start=[arguments, folder, environment, log]))

    def ask(self, **request):
        with self._asking:
            self._server = self._server or self._spawn()
            print(json.dumps(request, default=str), file=self._server.stdin, flush=True)
            return json.loads(self._server.stdout.readline())

    def close(self):
        if self._server:
            self._server.communicate()

    @staticmethod
    def _spawn():
        """With none of the settings of whichever test asks first."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("WORDBOT_")}
        environment["OPENBLAS_NUM_THREADS"] = "1"  # threads do not outlive a fork
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        return subprocess.Popen(
            [sys.executable, "-P", __file__], cwd=ROOT, env=environment, **pipes
        )


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, server, pid):
        self._server = server
        self._polling = threading.Lock()
        self.pid = pid
        self.returncode = None

    def poll(self):
        with self._polling:
            if self.returncode is None:
                self.returncode = self._server.ask(poll=self.pid)
            return self.returncode

    def wait(self):
        while self.poll() is None:
            time.sleep(0.005)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


async def _rehearse():
    """It leaves the game unfinished, since grading that would start a worker."""
    from tests.harness.world import open_world

    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder), secrets="guava") as world:
            await world.slash(world.ann, "lingo start")
            await world.slash(world.ann, "lingo guess", word="gulag")


def _serve():
    from tests.harness.reuse import reusing_work

    for module in ("wordbot.cli", "wordbot.hosting.run"):
        import_module(module)
    with reusing_work():
        asyncio.run(_rehearse())
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
        gc.collect()
        gc.freeze()
        gc.enable()
        _answer_requests()


def _answer_requests():
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None), flush=True)
        elif os.fork() == 0:
            _become(*request["start"])
            return


def _become(arguments, folder, environment, log):
    os.setsid()
    with Path(os.devnull).open() as nothing, Path(log).open("w") as output:
        print(os.getpid(), flush=True)  # only now can its group be signalled and its log read
        for descriptor, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = arguments
    runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    gc.disable()
    _serve()
