"""Calls to a browser in the DevTools protocol, from any thread, none of which can wait for ever."""

import json
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Thread
from typing import Any, Self

from hatrack.core.diagnostics import CommandError

Message = dict[str, Any]
PATIENCE = 45.0  # seconds, for an ordinary call
OTHER_WAYS = (
    "set HATRACK_BROWSER to another browser's program, "
    "or build with --format html and print from the browser yourself"
)


class DevTools:
    """A connection to one browser, over two pipes of JSON messages that each end in a NUL."""

    def __init__(self, name: str, replies: int, commands: int) -> None:
        self.listeners: dict[str, Callable[[Message], None]] = {}  # of events, by tab session
        self.name, self._ids = name, count(1)
        self._waiting: dict[int, Future[Message]] = {}
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._ended: Future[Message] = Future()
        self.failure = ""  # why it can take no more calls
        Thread(target=self._read, args=(replies,), daemon=True).start()
        Thread(target=self._write, args=(commands,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end("was closed")
        self._outgoing.put(None)

    def send(self, method: str, session: str = "", /, **params: object) -> "Future[Message]":
        """Make a call, and return its reply to come."""
        number = next(self._ids)
        reply = self._waiting[number] = Future()
        message = {"id": number, "method": method, "params": params}
        self._outgoing.put(
            json.dumps(message | ({"sessionId": session} if session else {})).encode()
        )
        return reply

    def call(self, method: str, session: str = "", /, **params: object) -> Message:
        """Make a call, and return its result."""
        return self.result(self.send(method, session, **params))

    def result(
        self,
        reply: "Future[Message]",
        patience: float = 1,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> Message:
        """Return a reply's result, or raise an error if the browser fails, dies or hangs first."""
        deadline = time.monotonic() + PATIENCE * patience
        while not (reply.done() or self._ended.done()):
            # In short waits, since on Windows a long one can't be stopped with Ctrl-C.
            wait([reply, self._ended], 0.25, "FIRST_COMPLETED")
            meanwhile()
            if time.monotonic() > deadline:
                self.end(f"gave no answer for {PATIENCE * patience:.0f} seconds")
        if reply.done() and "error" not in reply.result():
            return dict(reply.result().get("result", {}))
        what = (
            f"failed ({reply.result()['error'].get('message')})" if reply.done() else self.failure
        )
        raise CommandError(
            f"the browser that prints the PDFs ({self.name}) {what}, so the build has stopped. "
            f"Build again. If it keeps happening, {OTHER_WAYS}"
        )

    def end(self, failure: str) -> None:
        """Give up on the browser, for this reason."""
        if not self._ended.done():
            self.failure = failure
            with suppress(Exception):  # another thread may have ended it meanwhile
                self._ended.set_result({})

    def _write(self, pipe: int) -> None:
        with suppress(OSError), os.fdopen(pipe, "wb") as stream:
            for data in iter(self._outgoing.get, None):
                stream.write(data + b"\0")
                stream.flush()

    def _read(self, pipe: int) -> None:
        pending = bytearray()
        with suppress(OSError, ValueError), os.fdopen(pipe, "rb", buffering=0) as stream:
            while data := stream.read(1 << 20):
                *ends, rest = data.split(b"\0")
                for end in ends:
                    self._receive(json.loads(pending + end))
                    pending.clear()
                pending += rest
        self.end("stopped unexpectedly")

    def _receive(self, message: Message) -> None:
        if reply := self._waiting.pop(message.get("id", 0), None):
            reply.set_result(message)
        elif message.get("method") == "Inspector.targetCrashed":
            self.end("crashed, perhaps for want of memory")
        elif listener := self.listeners.get(message.get("sessionId", "")):
            listener(message)
