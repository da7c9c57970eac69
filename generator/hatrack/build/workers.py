"""Running PDF steps, each once and after its inputs, over several processes or a browser's tabs."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import copy_context
from functools import partial
from graphlib import TopologicalSorter

from hatrack.build.listener import Listener
from hatrack.build.step_cache import StepCache, with_inputs
from hatrack.core.diagnostics import CommandError
from hatrack.core.outputs import LayoutWarning, Step
from hatrack.render.pdf.engines import Engine, choose_engine, printing_through

LayoutWarnings = tuple[LayoutWarning, ...]
Submit = Callable[[Callable[[], LayoutWarnings]], Future[LayoutWarnings]]


def usual_jobs() -> int:
    """Return how many worker processes to use by default."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


def run_steps(
    wanted: Iterable[Step],
    step_cache: StepCache,
    *,
    jobs: int,
    force: bool,
    engine: str,
    listener: Listener,
) -> dict[str, LayoutWarnings]:
    """Put every step and its inputs in the cache, and return their warnings by name."""
    steps = {step_cache.name(part): part for step in wanted for part in with_inputs(step)}
    # Choosing imports WeasyPrint, once and before the workers are forked.
    chosen = (
        choose_engine(engine) if any(step.needs_printer for step in steps.values()) else Engine()
    )
    step_cache.browser = chosen.browser
    cached = ((name, None if force else step_cache.get(name)) for name in steps)
    warnings = {name: result.layout_warnings for name, result in cached if result}
    pending = {name: step for name, step in steps.items() if name not in warnings}
    if not pending:
        return warnings
    if chosen.notice:
        listener.on_notice(chosen.notice)
    jobs = min(jobs, len(pending))
    with listener.progress(len(pending)) as advance, _runner(chosen, jobs) as submit:
        for name, found in _in_order(pending, step_cache, submit):
            warnings[name] = found
            advance()
    return warnings


def _run(step: Step, step_cache: StepCache, name: str, inputs: list[str]) -> LayoutWarnings:
    pdfs = {each: step_cache.pdf(each) for each in set(inputs)}
    result = step.run([pdfs[each] for each in inputs])
    step_cache.put(name, result)
    return result.layout_warnings


def _in_order(
    pending: dict[str, Step], step_cache: StepCache, submit: Submit | None
) -> Iterator[tuple[str, LayoutWarnings]]:
    """Yield each step's warnings as it ends. Without `submit`, the steps run here, in turn."""
    inputs = {name: list(map(step_cache.name, step.inputs)) for name, step in pending.items()}
    work = {
        name: partial(_run, step, step_cache, name, inputs[name]) for name, step in pending.items()
    }
    if submit is None:
        yield from ((name, run()) for name, run in work.items())
        return
    order = TopologicalSorter(
        {n: [i for i in needs if i in pending] for n, needs in inputs.items()}
    )
    order.prepare()
    running: dict[Future[LayoutWarnings], str] = {}
    while order.is_active():
        with _ctrl_c_held():
            for name in sorted(order.get_ready(), key=lambda name: -pending[name].weight):
                running[submit(work[name])] = name
        # In short waits, since on Windows a long one can't be stopped with Ctrl-C.
        for future in wait(running, 0.25, FIRST_COMPLETED).done:
            order.done(name := running.pop(future))
            yield name, future.result()


def _runner(engine: Engine, jobs: int) -> AbstractContextManager[Submit | None]:
    if engine.browser:
        return _browser_tabs(engine.browser, jobs)
    return _processes(jobs) if jobs > 1 else nullcontext()


@contextmanager
def _browser_tabs(browser: str, jobs: int) -> Iterator[Submit]:
    """Yield what runs steps in threads, since they share one browser and mostly wait for it."""
    pool = ThreadPoolExecutor(jobs)
    try:
        with printing_through(browser):
            yield lambda run: pool.submit(copy_context().run, run)
    finally:
        pool.shutdown(cancel_futures=True)  # with the browser gone, none is left waiting


@contextmanager
def _processes(jobs: int) -> Iterator[Submit]:
    # A forked worker starts with WeasyPrint already imported, but only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    scratch = tempfile.TemporaryDirectory(prefix="hatrack-", ignore_cleanup_errors=True)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (scratch.name,))
    try:
        yield pool.submit
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise CommandError(
                "a worker process was stopped, perhaps for want of memory; no output has changed. "
                "Build again, with --jobs 1 if it keeps happening"
            ) from None
        raise
    finally:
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
