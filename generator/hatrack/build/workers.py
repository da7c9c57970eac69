"""Running PDF steps, each once and after its inputs, over several processes."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from graphlib import TopologicalSorter

from hatrack.build.step_cache import StepCache, with_inputs
from hatrack.core.diagnostics import CommandError
from hatrack.core.outputs import LayoutWarning, Step
from hatrack.render.pdf.engines import load_printer

LayoutWarnings = tuple[LayoutWarning, ...]
# Given how many steps there are, it yields what to call as each one ends.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


def usual_jobs() -> int:
    """Return how many worker processes to use by default."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


def run_steps(
    wanted: Iterable[Step], step_cache: StepCache, *, jobs: int, force: bool, progress: Progress
) -> dict[str, LayoutWarnings]:
    """Put every step and its inputs in the cache, and return their warnings by name."""
    steps = {step_cache.name(part): part for step in wanted for part in with_inputs(step)}
    cached = ((name, None if force else step_cache.get(name)) for name in steps)
    layout_warnings = {name: result.layout_warnings for name, result in cached if result}
    pending = {name: step for name, step in steps.items() if name not in layout_warnings}
    if not pending:
        return layout_warnings
    if any(step.needs_printer for step in pending.values()):
        load_printer()  # once, before the workers are forked
    jobs = min(jobs, len(pending))
    with progress(len(pending)) as advance:
        for name, found in (
            _in_workers(pending, step_cache, jobs) if jobs > 1 else _here(pending, step_cache)
        ):
            layout_warnings[name] = found
            advance()
    return layout_warnings


def _run(step: Step, step_cache: StepCache, name: str, inputs: list[str]) -> LayoutWarnings:
    pdfs = {each: step_cache.pdf(each) for each in set(inputs)}
    result = step.run([pdfs[each] for each in inputs])
    step_cache.put(name, result)
    return result.layout_warnings


def _here(pending: dict[str, Step], step_cache: StepCache) -> Iterator[tuple[str, LayoutWarnings]]:
    for name, step in pending.items():
        yield name, _run(step, step_cache, name, list(map(step_cache.name, step.inputs)))


def _in_workers(
    pending: dict[str, Step], step_cache: StepCache, jobs: int
) -> Iterator[tuple[str, LayoutWarnings]]:
    inputs = {name: list(map(step_cache.name, step.inputs)) for name, step in pending.items()}
    order = TopologicalSorter(
        {n: [i for i in needs if i in pending] for n, needs in inputs.items()}
    )
    order.prepare()
    # A forked worker starts with WeasyPrint already imported, but only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    scratch = tempfile.TemporaryDirectory(prefix="hatrack-", ignore_cleanup_errors=True)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (scratch.name,))
    running: dict[Future[LayoutWarnings], str] = {}
    try:
        while order.is_active():
            with _ctrl_c_held():
                for name in sorted(order.get_ready(), key=lambda name: -pending[name].weight):
                    running[pool.submit(_run, pending[name], step_cache, name, inputs[name])] = name
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                order.done(name := running.pop(future))
                yield name, future.result()
    except BrokenProcessPool:
        raise CommandError(
            "a worker process was stopped, perhaps for want of memory; no output has changed. "
            "Build again, with --jobs 1 if it keeps happening"
        ) from None
    finally:
        if running:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
        pool.shutdown(cancel_futures=True)
        scratch.cleanup()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Submitting starts workers, and a Ctrl-C in the middle of that is lost or hangs the pool."""
    if sys.platform == "win32":  # it has no signal masks
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(scratch: str) -> None:
    tempfile.tempdir = scratch  # a worker ends without clearing up after itself
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()  # what it inherited is never garbage


def _end_with_parent() -> None:
    """An orphan would hold the output folder's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
