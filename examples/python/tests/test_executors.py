import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest
from distributed import Client, LocalCluster

import klondike_engine as ke
from klondike_engine import _running

DEALS = range(1, 61)
FATEFUL = ke.Position.deal(30).view


def greedy(view):
    return view.legal_moves()[0]


def failing(view):
    if view == FATEFUL:
        raise LookupError(lambda: "this does not pickle")
    return greedy(view)


def processes():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def run(policy, **options):
    return ke.evaluate(policy, DEALS, ["expert", "solver"], max_moves=50, **options)


def test_a_dask_cluster_that_loses_a_worker_gives_the_report_of_one_process(tmp_path):
    victim, fateful = tmp_path / "victim", FATEFUL

    def fatal_once(view):
        (tmp_path / f"worker-{os.getpid()}").touch()
        if view == fateful and not victim.exists():
            victim.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return view.legal_moves()[0]

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    )
    with cluster, Client(cluster) as client:
        report = run(fatal_once, executor=client.get_executor())
    assert int(victim.read_text()) != os.getpid() and len(list(tmp_path.glob("worker-*"))) >= 2
    alone = run(greedy)
    assert report == alone and (str(report), report.to_json()) == (str(alone), alone.to_json())


def test_a_task_that_runs_out_of_time_leaves_the_rest_to_another(monkeypatch):
    monkeypatch.setattr(_running, "TASK_SECONDS", 0)
    monkeypatch.setattr(_running, "TASKS", 4)
    with ThreadPoolExecutor(2) as threads:
        assert run(greedy, executor=threads) == run(greedy)
        study = partial(ke.study, ["priority", "solver"], DEALS)
        assert study(executor=threads) == study()


def test_a_failure_in_a_worker_keeps_the_work_of_all():
    with processes() as pool:
        with pytest.raises(ke.StudyError, match=r"on deal 30, .*LookupError") as caught:
            run(failing, executor=pool)
        assert caught.value.deal == "30" and "in failing" in caught.value.__notes__[0]
        finished = {row["deal"] for row in caught.value.report.rows}
        assert finished >= set(range(1, 30)) and 30 not in finished
        assert run(greedy, executor=pool, resume=caught.value.report) == run(greedy)


def test_a_policy_that_cannot_be_sent_is_named_as_the_cause():
    with processes() as pool, pytest.raises(ke.StudyError, match=r"executor failed .*lambda"):
        run(lambda view: None, executor=pool)
