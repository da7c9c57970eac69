"""A pool of worker processes that answers Ctrl-C properly, and never outlives its parent."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from hatrack.core.diagnostics import CommandError
from hatrack.core.signals import STOP_SIGNALS
from hatrack.core.temporary import temporary_folder


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Yield a pool. Submit to it inside `ctrl_c_held`."""
    # Forking is quicker than starting Python afresh, but only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    with temporary_folder() as scratch:
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (str(scratch),))
        try:
            yield pool
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise CommandError(
                    "a worker process was stopped, perhaps for want of memory. Build again, "
                    "with --jobs 1 if it keeps happening"
                ) from None
            raise
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Hold back Ctrl-C and its like: one that comes as a worker starts is lost or hangs it."""
    if sys.platform == "win32":  # it has no signal masks
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(scratch: str) -> None:
    tempfile.tempdir = scratch  # a worker ends without clearing up after itself
    for number in STOP_SIGNALS:  # they are the parent's to answer
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # but this is how a broken pool ends its workers
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        os.nice(5)  # the parent comes first: it plans their work, or answers the GM's clicks
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(100_000, 2, 2)  # as in the parent, which a spawned worker doesn't inherit


def _end_with_parent() -> None:
    """An orphan would hold the output folder's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
