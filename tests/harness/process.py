"""The real `wordbot` command as a child process, pointed at the stand-in for Discord."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import aiohttp

from tests.harness.loopback import TOKEN, until
from tests.harness.storage import OnSqlite

ROOT = Path(__file__).parents[2]
LAUNCHER = Path(__file__).with_name("launcher.py")
WORDBOT = Path(sys.executable).with_name("wordbot")
SECRET = "guava"


class Host:
    """A folder to run the bot in. Leaving a `with` block kills whatever was started there.

    Given a `ForkServer`, it starts processes from that.
    """

    def __init__(self, discord, folder, forks=None, storage=None):
        self._forks = forks
        self.discord = discord
        self.folder = folder
        self.database = folder / "wordbot.db"
        self.storage = storage or OnSqlite(self.database)
        self.processes = []
        (folder / "secrets.txt").write_text(SECRET)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.clean_up()

    def launch(self, command=(WORDBOT, "run"), **variables):
        """`variables` are added to the environment, or removed from it if None."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORDBOT_")}
        defaults = {"DISCORD_TOKEN": TOKEN, "WORDBOT_SECRETS": "secrets.txt"}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile wordbot
        environment = inherited | defaults | self.storage.variables | variables
        log = self.folder / f"{len(self.processes)}.log"
        stand_in = map(str, (self.discord.port, self.discord.conditions.identify_seconds))
        environment = {name: str(value) for name, value in environment.items() if value is not None}
        start = self._forks.start if self._forks else _start_from_nothing
        child = start([LAUNCHER, *stand_in, *command], self.folder, environment, log)
        self.processes.append(Process(child, log))
        return self.processes[-1]

    async def start(self, command=(WORDBOT, "run"), **variables):
        """Launch, and wait until the bot is ready.

        A fork with no `variables` finds its database made. Any other must make its own.
        """
        if self._forks and not variables:
            await self.storage.migrate()
        process = self.launch(command, **variables)
        await process.logs("Ready as")
        return process

    def query(self, sql, *parameters):
        return self.storage.sql(sql, *parameters)


async def get(port, path):
    """From a process's metrics port."""
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


def _start_from_nothing(arguments, folder, environment, log):
    with log.open("w") as output:
        return subprocess.Popen(
            [sys.executable, "-P", *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )


class Process:
    def __init__(self, child, log):
        self.child = child
        self._log = log

    @property
    def output(self):
        return self._log.read_text()

    async def logs(self, text):
        await until(lambda: self.child.poll() is not None or text in self.output)
        assert text in self.output, self.output

    async def exit_code(self):
        await until(lambda: self.child.poll() is not None)
        return self.child.returncode

    async def stop(self, how=signal.SIGTERM):
        """Gives the exit code and the seconds that it took."""
        began = time.perf_counter()
        if how == signal.SIGINT:
            os.killpg(self.child.pid, how)  # Ctrl-C reaches a terminal's whole process group
        else:
            self.child.send_signal(how)
        return await self.exit_code(), time.perf_counter() - began

    async def kill(self):
        self.child.kill()
        await asyncio.to_thread(self.child.wait)

    def cpu_seconds(self):
        """Its own, on Linux. /proc counts only in hundredths of a second."""
        return time.clock_gettime(~self.child.pid << 3 | 2)  # what clock_getcpuclockid(3) gives

    def workers(self):
        """The other live processes in its group, which need Linux's /proc to be found."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError, ValueError):
                state, _, group, *_ = stat.read_text().rpartition(")")[2].split()
                if int(group) == self.child.pid != int(stat.parent.name) and state != "Z":
                    found.append(int(stat.parent.name))
        return found

    def clean_up(self):
        if self.child.poll() is None:
            os.killpg(self.child.pid, signal.SIGKILL)
            self.child.wait()
