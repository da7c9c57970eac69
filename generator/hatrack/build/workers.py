"""Running PDF steps, each once and after its inputs, over several processes or a browser's tabs."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from functools import partial
from graphlib import TopologicalSorter
from typing import NamedTuple

from hatrack.build.listener import Listener
from hatrack.build.processes import ctrl_c_held, process_pool
from hatrack.build.shared_cache import SharedCache, shared_folder
from hatrack.build.step_cache import StepCache, with_inputs
from hatrack.model.outputs import LayoutWarning, Step
from hatrack.render.pdf.engines import Engine, choose_engine, printing_through

LayoutWarnings = tuple[LayoutWarning, ...]
Work = Callable[[], LayoutWarnings]
Submit = Callable[[Work], Future[LayoutWarnings]]


class First(NamedTuple):
    """A step to finish before the others, and what to call when it has been."""

    step: Step
    on_done: Callable[[], None]


def usual_jobs() -> int:
    """Return how many worker processes to use by default."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


class Workers(ExitStack):
    """What runs one build's steps. Leaving its `with` block stops all that it started."""

    def __init__(self, jobs: int, engine: str, listener: Listener) -> None:
        super().__init__()
        self._jobs, self._engine, self._listener = jobs, engine, listener
        self._pool: Executor | None = None
        self._chosen: list[Future[Engine]] = []

    def start_early(self, most: int | None = None) -> None:
        """Start the processes now, so that they load WeasyPrint while the campaign is read."""
        # Elsewhere they are slow to start, and a browser is the likelier printer.
        if self._jobs > 1 and self._engine != "browser" and sys.platform == "linux":
            count = min(self._jobs, most or self._jobs)
            self._pool = self.enter_context(process_pool(count))
            with ctrl_c_held():
                self._chosen = [self._pool.submit(_load, self._engine) for _ in range(count)]

    def lent(self, listener: Listener) -> "Workers":
        """Return workers that use any processes that these have started, and leave them running."""
        other = Workers(1, self._engine, listener)
        other._pool, other._chosen = self._pool, self._chosen
        return other

    def run(
        self,
        wanted: Iterable[Step],
        cache: StepCache,
        *,
        force: bool = False,
        first: First | None = None,
    ) -> dict[str, LayoutWarnings]:
        """Put every step and its inputs in the cache, and return their warnings by name."""
        wanted = [first.step, *wanted] if first else wanted
        steps = {cache.name(part): part for step in wanted for part in with_inputs(step)}
        engine = Engine()
        if any(step.needs_printer for step in steps.values()):
            engine = self._chosen[0].result() if self._chosen else choose_engine(self._engine)
        cache.browser = engine.browser_version
        cached = ((name, None if force else cache.get(name)) for name in steps)
        warnings = {name: result.layout_warnings for name, result in cached if result}
        pending = {name: step for name, step in steps.items() if name not in warnings}
        if not pending:
            return warnings
        if engine.notice:
            self._listener.on_notice(engine.notice)
        submit = self._submit(engine, len(pending))
        shared = SharedCache(shared_folder(), cache.browser, force)
        work = {name: _work(step, cache, shared) for name, step in pending.items()}
        order = _order(pending, cache, first.step if first else None)
        with self._listener.progress(len(pending)) as advance:
            for name, found in _in_order(work, order, submit):
                warnings[name] = found
                advance()
                if first and name == cache.name(first.step):
                    first.on_done()
        return warnings

    def _submit(self, engine: Engine, steps: int) -> Submit | None:
        jobs = min(self._jobs, steps)
        if engine.browsers:
            return self.enter_context(_browser_tabs(engine.browsers, jobs, self._listener))
        if self._pool is None and jobs > 1:
            self._pool = self.enter_context(process_pool(jobs))
        return self._pool.submit if self._pool else None


def _load(engine: str) -> Engine:
    chosen = choose_engine(engine)
    gc.freeze()  # what is imported is never garbage
    return chosen


def _work(step: Step, cache: StepCache, shared: SharedCache) -> Work:
    return partial(_run, step, cache, shared, cache.name(step), list(map(cache.name, step.inputs)))


def _run(
    step: Step, cache: StepCache, shared: SharedCache, name: str, inputs: list[str]
) -> LayoutWarnings:
    pdfs = {each: cache.pdf(each) for each in set(inputs)}
    result = step.run([pdfs[each] for each in inputs], shared)
    cache.put(name, result)
    return result.layout_warnings


def _order(pending: dict[str, Step], cache: StepCache, first: Step | None) -> dict[str, set[str]]:
    """Return what each step waits for. Of those that are ready, the earliest here starts first."""
    *ahead, goal = cache.names(first) if first else [""]
    needs = {name: set(map(cache.name, step.inputs)) for name, step in pending.items()}
    for name in needs.keys() - set(ahead):
        needs[name].update(ahead)
    by_weight = sorted(pending, key=lambda name: (name != goal, -pending[name].weight))
    return {name: needs[name] & pending.keys() for name in by_weight}


def _in_order(
    work: dict[str, Work], needs: dict[str, set[str]], submit: Submit | None
) -> Iterator[tuple[str, LayoutWarnings]]:
    """Yield each step's warnings as it ends. Without `submit`, the steps run here, in turn."""
    if submit is None:
        yield from ((name, run()) for name, run in work.items())
        return
    order, rank = TopologicalSorter(needs), {name: number for number, name in enumerate(needs)}
    order.prepare()
    running: dict[Future[LayoutWarnings], str] = {}
    try:
        while order.is_active():
            with ctrl_c_held():
                for name in sorted(order.get_ready(), key=rank.__getitem__):
                    running[submit(work[name])] = name
            # In short waits, since on Windows a long one can't be stopped with Ctrl-C.
            for future in wait(running, 0.25, FIRST_COMPLETED).done:
                order.done(name := running.pop(future))
                yield name, future.result()
    except GeneratorExit:  # the result is no longer wanted, but the pool may be
        for future in running:
            future.cancel()
        raise


@contextmanager
def _browser_tabs(browsers: tuple[str, ...], jobs: int, listener: Listener) -> Iterator[Submit]:
    """Yield what runs steps in threads, since they share one browser and mostly wait for it."""
    pool = ThreadPoolExecutor(jobs)
    try:
        with printing_through(browsers, listener.on_notice):
            yield lambda run: pool.submit(copy_context().run, run)
    finally:
        pool.shutdown(cancel_futures=True)  # a step ends at once if its browser has gone
