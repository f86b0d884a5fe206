"""Each call here is long. It must let another thread run, and stop at that thread's signal."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import klondike_engine as ke

HARD = 460235
MANY = range(1, 10**12)
SLOW_BOT = ke.Bot("master", effort=5000)


def interrupted(call):
    ctrl_c = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            ctrl_c.start()
            call()
    finally:
        ctrl_c.cancel()
        signal.signal(signal.SIGINT, before)
    return caught.value


def resign(view):
    return None


@pytest.mark.parametrize("search", [ke.solve, ke.most_cards])
def test_a_search_stops(search):
    assert interrupted(lambda: search(ke.Position.deal(HARD, draw=3)))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ke.study("solver", [HARD], draw=3, max_positions=None),
        lambda: ke.evaluate(resign, [HARD], "solver", draw=3, max_positions=None),
    ],
)
def test_a_deal_that_was_cut_short_leaves_no_row(call):
    assert interrupted(call).report.rows == []


@pytest.mark.parametrize("players", ["expert", resign, [resign, SLOW_BOT]])
def test_a_study_keeps_its_finished_deals(players):
    rows = interrupted(lambda: ke.study(players, MANY)).report.rows
    assert rows == (ke.study(players, MANY[: len(rows)]).rows if rows else [])


def test_an_executor_is_left_idle():
    with ThreadPoolExecutor(1) as threads:
        error = interrupted(lambda: ke.study("expert", MANY, executor=threads))
    assert isinstance(error, ke.StudyInterrupted) and "Unfinished" in str(error.report)
