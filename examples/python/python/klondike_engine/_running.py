"""Works out a study's missing rows, here or on an executor.

A row is a line of CSV, kept under its deal's index in the plan.
"""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass
from functools import partial

from . import _native
from ._report import Plan, StudyError

Keep = Callable[[int, str], None]

# A task hands back what it has after this long, and the rest of its deals go into a new task. So a
# lost worker costs little, and no executor is still busy long after a stop.
TASK_SECONDS = 2.0
# About this many tasks are out at a time.
TASKS = 256
# Rust lists a call's deals before it starts.
MOST_DEALS_IN_A_CALL = 100_000


def gaps(lines: dict[int, str], total: int) -> Iterator[range]:
    """The runs of indices that have no row."""
    start = 0
    for index in [*sorted(lines), total]:
        if start < index:
            yield range(start, index)
        start = index + 1


@dataclass(frozen=True)
class Job:
    plan: Plan
    players: Sequence[object]
    """A bot, a policy, or None for the solver, for each of the plan's entrants."""

    def run_here(
        self, span: range, keep: Keep, threads: int | None = None, seconds: float = float("inf")
    ) -> None:
        """Works through `span` in order, until it ends or the time is up."""
        index, deadline = span.start, time.monotonic() + seconds

        def has_time() -> bool:
            return index == span.start or time.monotonic() < deadline

        def on_line(line: str) -> bool:
            nonlocal index
            keep(index, line)
            index += 1
            return has_time()

        try:
            while index < span.stop and has_time():
                end = min(span.stop, index + MOST_DEALS_IN_A_CALL)
                _native.run_study(self.plan, self.players, (index, end), threads, on_line)
        except RuntimeError as fault:
            deal = _native.deal_at(self.plan.deals, index)
            error = StudyError(f"on deal {deal}, {fault}")
            error.deal = deal
            raise error from fault.__cause__

    def run_task(self, span: range) -> tuple[dict[int, str], StudyError | None]:
        """What a worker does. It returns its error, as raising it would lose its rows."""
        lines: dict[int, str] = {}
        try:
            self.run_here(span, lines.__setitem__, threads=1, seconds=TASK_SECONDS)
        except StudyError as error:
            # The policy's own exception may not pickle, so it travels as text.
            if cause := error.__cause__:
                error.add_note("".join(traceback.format_exception(cause)))
            error.__cause__ = error.__context__ = None
            return lines, error.with_traceback(None)
        return lines, None

    def run_on(self, executor: Executor, spans: list[range], keep: Keep) -> None:
        """Has the executor work through `spans`. After a failure, it keeps what still comes in."""
        tasks: dict[Future[tuple[dict[int, str], StudyError | None]], range] = {}

        def submit(span: range) -> None:
            # Dask would look inside arguments, but not inside a function.
            tasks[executor.submit(partial(self.run_task, span))] = span

        def collect() -> None:
            while tasks:
                # With no timeout, Windows would not hear Ctrl-C.
                for task in wait(tasks, timeout=1, return_when=FIRST_COMPLETED).done:
                    span = tasks.pop(task)
                    lines, error = task.result()
                    for index, line in lines.items():
                        keep(index, line)
                    if error:
                        raise error
                    if rest := span[len(lines) :]:
                        submit(rest)

        size = sum(span.stop - span.start for span in spans) // TASKS + 1
        try:
            for span in spans:
                for start in range(span.start, span.stop, size):
                    submit(range(start, min(start + size, span.stop)))
            collect()
        except StudyError:
            wait([task for task in tasks if not task.cancel()])
            raise
        except Exception as error:
            raise StudyError(f"the executor failed with {error!r}") from error
        finally:
            for task in tasks:
                if not task.cancel() and task.done() and not task.exception():
                    for index, line in task.result()[0].items():
                        keep(index, line)
