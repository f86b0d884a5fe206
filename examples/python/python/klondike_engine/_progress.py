"""Progress on standard error, which a quick call never shows and a finished one clears."""

from functools import partial
from typing import NoReturn

from tqdm import tqdm

# Once a second is enough, and spares a cluster's logs.
_tqdm = partial(tqdm, delay=2, mininterval=1, leave=False)


def bar(show: bool, unit: str, total: int | None = None, done: int = 0) -> "tqdm[NoReturn]":
    return _tqdm(total=total, initial=done, unit=f" {unit}", disable=not show)


def clock(show: bool, task: str) -> "tqdm[NoReturn]":
    """For a call that can tell only how long it has taken."""
    return _tqdm(bar_format=f"{task}: {{elapsed}}", disable=not show)
