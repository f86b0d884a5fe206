import json
import pickle
import threading

import pandas
import pytest

import klondike_engine as ke

DEALS = range(1, 41)


class Priority:
    def __init__(self):
        self.bot = ke.Bot("priority")

    def __call__(self, view):
        return self.bot(view)


def failing_on(deal, fail):
    class Failing(Priority):
        def __call__(self, view):
            return fail() if view == ke.Position.deal(deal).view else super().__call__(view)

    return Failing


def test_a_study_gives_the_figures_of_the_manual():
    report = ke.study(["priority", "solver"], range(1, 1001))
    rate = report.win_rate("solver")
    assert (rate.value, rate.at_best, rate.deals) == (0.902, 0.902, 1000)
    assert (rate.low, rate.high) == pytest.approx((0.8820, 0.9189), abs=1e-4)
    assert json.loads(report.to_json())["solver"]["unwinnable"] == 98
    assert "90.2%" in str(report) and pickle.loads(pickle.dumps(report)) == report


def test_undecided_deals_count_both_ways():
    rate = ke.evaluate(Priority, DEALS, "solver", max_positions=20).win_rate("solver")
    assert rate.low < rate.value < rate.at_best <= rate.high
    assert rate == ke.study("solver", DEALS, max_positions=20).win_rate("solver")


def test_a_policy_wins_the_games_of_the_bot_that_it_copies():
    report = ke.evaluate(Priority, DEALS, ["priority", "expert"], draw=3)
    table = pandas.DataFrame(report.rows)
    assert table.deal.tolist() == list(DEALS) and table.won_policy.equals(table.won_priority)
    assert report.win_rate().value == table.won_policy.mean() > 0
    gap = report.difference("policy", "expert")
    assert gap.value == (table.won_policy - table.won_expert).mean() and gap.high < 0
    assert report.vegas_score().value == pytest.approx(5 * table.cards_home_policy.mean() - 52)


def test_each_game_gets_a_new_instance_on_the_callers_thread():
    threads = []

    class Resigner:
        def __init__(self):
            threads.append(threading.current_thread())

        def __call__(self, view):
            return None

    assert ke.evaluate(Resigner, [3, 1, 3, "pysol:1"]).win_rate().deals == 3
    assert threads == [threading.current_thread()] * 3


def test_a_policy_that_goes_round_in_circles_is_cut_off():
    report = ke.evaluate(lambda view: 0 if view.stock else 1, [1], None, max_moves=77)
    assert report.rows[0]["moves_policy"] == 77 and "max_moves 77" in str(report)


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda: 1 / 0, "policy failed with ZeroDivisionError"),
        (lambda: "KS-F", r"policy's move 1 \(KS-F\) is illegal: KS is not next"),
        (lambda: 500, "policy failed with ValueError: 500 is no action"),
        (lambda: (0, None), "policy failed with TypeError: a move is .*, not tuple"),
    ],
)
def test_a_failure_names_its_deal_and_keeps_the_finished_ones(fail, message):
    with pytest.raises(ke.StudyError, match=f"on deal 17, {message}") as caught:
        ke.evaluate(failing_on(17, fail), DEALS)
    error, whole = pickle.loads(pickle.dumps(caught.value)), ke.evaluate(Priority, DEALS)
    assert error.deal == "17" and error.report.rows == whole.rows[:16]
    assert "Unfinished: this is 16 of 40" in str(error.report)
    assert ke.evaluate(failing_on(16, fail), DEALS, resume=error.report) == whole


def test_a_failure_has_the_policys_exception_as_its_cause():
    with pytest.raises(ke.StudyError) as caught:
        ke.evaluate(lambda view: {}["key"], DEALS)
    assert isinstance(caught.value.__cause__, KeyError)


def test_bots_and_the_solver_can_play_for_cards():
    options = {"passes": 1, "most_cards": True}
    report = ke.evaluate(Priority, "1-10", ["expert", "solver"], **options)
    assert report.vegas_score("solver").value > report.vegas_score("expert").value
    assert "goal='most_cards'" in str(report)


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: ke.evaluate(Priority, 1000), TypeError, r"range\(1, 1001\)"),
        (lambda: ke.evaluate(Priority, range(0)), ValueError, "no deals"),
        (lambda: ke.evaluate(Priority, range(-1, 5)), ValueError, "not a deal number"),
        (lambda: ke.evaluate(Priority, range(2**41)), ValueError, "kept for training"),
        (lambda: ke.evaluate(Priority, DEALS, "best"), ValueError, "choose from random"),
        (lambda: ke.evaluate(Priority, DEALS, confidence=95), ValueError, "between 0 and 1"),
        (lambda: ke.evaluate(Priority, DEALS, draws=3), TypeError, "'draws'"),
        (lambda: ke.evaluate(Priority, DEALS, executor=4), TypeError, "Executor"),
        (lambda: ke.evaluate(object(), DEALS), TypeError, "function of the view"),
        (lambda: ke.evaluate(object, DEALS), TypeError, "__call__"),
        (lambda: ke.study(["expert", ke.Bot("expert")], DEALS), ValueError, "two players"),
        (lambda: ke.study("solver", [1]).win_rate(), ValueError, "choose from solver"),
        (lambda: ke.study("solver", [1]).vegas_score("solver"), ValueError, "no such figure"),
        (
            lambda: ke.study("solver", [1], draw=3, resume=ke.study("solver", [1])),
            ValueError,
            "another study, with rules",
        ),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()
