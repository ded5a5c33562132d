"""The network between one bot and a test's own PostgreSQL server, which the test can break."""

import socket
from contextlib import suppress
from enum import Enum, auto
from threading import Event, RLock, Thread


class Moment(Enum):
    """Of a request."""

    SENT = auto()
    """The server never gets it."""
    DONE = auto()
    """The server carries it out, and its answer is lost."""
    ANSWERED = auto()
    """The bot has the answer, and its next request meets the break."""


class Cable:
    """A relay on loopback, in threads of its own, so that it runs whatever the test is doing."""

    def __init__(self, storage, port=None):
        """`port` is that of a pooler, if the far end is one."""
        self._server = ("127.0.0.1", port or storage.server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = storage.server.url(storage.name, self._listener.getsockname()[1])
        self._ends = []
        self.refusals = 0
        """Of new connections, while it was cut."""
        self._forgotten = []
        self._is_cut = self._cuts_next = False
        self._trigger = None
        self._deciding = RLock()
        """So that a relay that runs late cannot cut it again once the test has mended it."""
        self._carrying = Event()
        self._carrying.set()

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._ends += self._forgotten
        self.cut()
        self._carrying.set()
        _close(self._listener)

    def cut(self):
        """Both ends learn of it at once."""
        with self._deciding:
            self._is_cut, self._cuts_next, self._trigger = True, False, None
            while self._ends:
                _close(self._ends.pop())

    def cut_at(self, text, moment):
        """At that moment of the next request to contain `text`."""
        self._trigger = b"", text.encode(), moment

    def cut_at_commit(self, text, moment):
        """At that moment of committing the next transaction to contain `text`."""
        self._trigger = text.encode(), b"COMMIT", moment

    def cut_at_the_bots_end(self):
        """The server is not told, as when a router forgets the connections."""
        while self._ends:
            server, bot = self._ends.pop(), self._ends.pop()
            self._forgotten.append(server)
            _close(bot)

    def freeze(self):
        """Carry nothing, and tell neither end, as when a machine drops off the network."""
        self._carrying.clear()

    def mend(self):
        self._is_cut = False
        self._carrying.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._join, args=[self._listener.accept()[0]], daemon=True).start()

    def _join(self, bot):
        with bot, suppress(OSError):
            self.refusals += self._is_cut
            if not self._is_cut:
                server, awaited = socket.create_connection(self._server), []
                for end in (bot, server):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._ends += [bot, server]
                Thread(target=self._answers, args=[server, bot, awaited], daemon=True).start()
                self._requests(bot, server, awaited)

    def _requests(self, bot, server, awaited):
        armed_for = None
        while request := self._receive(bot):
            with self._deciding:
                earlier, text, moment = trigger = self._trigger or (b"", b"", None)
                if earlier in request:
                    armed_for = trigger
                is_awaited = moment and armed_for is trigger and text in request
                if self._cuts_next or (is_awaited and moment is Moment.SENT):
                    return self.cut()
                if is_awaited:
                    awaited.append(moment)
            server.sendall(request)
        if server not in self._forgotten:
            _close(server)

    def _answers(self, server, bot, awaited):
        with suppress(OSError):
            while answer := self._receive(server):
                with self._deciding:
                    if awaited and self._trigger:
                        if Moment.DONE in awaited:
                            return self.cut()
                        self._cuts_next = True
                bot.sendall(answer)
        _close(bot)

    def _receive(self, end):
        data = end.recv(2**16)
        self._carrying.wait()
        return data


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
