import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import klondike_engine as ke
from klondike_engine import Bot, Position, View

FIXTURES = Path(__file__).parents[3] / "klondike-rules/tests/fixtures"
START = Position.deal(1)
WON = START.after(ke.solve(START).moves)


def game_of(bot, position):
    moves = []
    while move := bot(position.view):
        position = position.after(move)
        moves.append(move)
    return moves, position


def test_a_view_shows_what_a_player_has_seen():
    view = Position.deal(1, draw=3).after("AH-F draw").view
    assert view.foundations == [None, None, "AH", None]
    assert view.waste == START.stock[:3] and view.stock == [None] * 21
    assert (view.face_down[2], view.face_up[2]) == ([None, None], ["9S"])
    assert (view.cards_home, view.pass_number, view.status) == (1, 1, "playing")
    assert view.rules == dict(draw=3, passes=None, take_back=True, any_card_fills_gap=False)
    assert not any(card in repr(START.view) for pile in START.face_down for card in pile)


def test_moves_are_texts_or_actions():
    home = ke.MOVES.index("AH-F")
    spellings = ["ah-f, d", ["AH-F", "draw"], [home, 0], np.array([home, 0])]
    assert len({START.after(moves) for moves in spellings}) == 1
    assert START.after(np.int64(home)) == START.after(np.array(home)) == START.after("AH-F")


def test_a_guess_looks_the_same_and_depends_on_its_seed():
    view = START.after("draw AH-F").view
    assert view.guess(1).view == view
    assert view.guess(1) == view.guess(1) != view.guess(2)


@pytest.mark.parametrize(
    "value",
    [
        Position.deal("pysol:24", draw=3, passes=3, take_back=False).after("draw x8 redeal draw"),
        START.after("draw").view,
        WON,
        WON.view,
        Bot("master", seed=2**63, goal="most_cards", effort=5),
        ke.solve(START),
        ke.most_cards(START),
        ke.advise(START.view)[0],
        ke.review(START, "draw"),
        ke.study("priority", "1-3").win_rate("priority"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_copy_pickle_and_hash(value):
    copies = [copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]
    assert {value, *copies, eval(repr(value), vars(ke))} == {value}


@pytest.mark.parametrize("name", ["native", "solvitaire", "digits", "pysol", "sigoden"])
def test_each_format_reads_back(name):
    assert Position(START.write(name)) == START


def test_a_file_keeps_its_rules_and_its_secrets():
    vegas = Position.deal(1, draw=3, passes=3)
    assert Position(str(vegas)) == vegas
    assert Position(str(vegas), passes=None) == Position.deal(1, draw=3)
    with pytest.warns(UserWarning, match="does not keep these rules: draw 3, 3 passes"):
        text = vegas.write("solvitaire")
    assert View(text, **vegas.view.rules) == vegas.view
    assert Position((FIXTURES / "kpat.xml").read_text()).view.status == "playing"


def test_a_picture_shows_no_hidden_card():
    assert ElementTree.fromstring(START._repr_svg_()).tag.endswith("svg")
    assert START._repr_svg_() == START.view._repr_svg_() == START.view.guess(5)._repr_svg_()


def test_the_solver_gives_three_verdicts():
    lost = Position.deal(33)
    assert WON.view.status == "won"
    assert ke.solve(lost).verdict == "unwinnable" and "\n" in ke.why_lost(lost)
    assert ke.solve(START, max_positions=1) == ke.Solution("undecided", (), 1)
    assert ke.why_lost(START) is None
    best = ke.most_cards(lost)
    assert lost.after(best.moves).view.cards_home == best.cards_home == best.upper_bound < 52


def test_a_long_search_keeps_its_limit():
    hard = Position.deal(460235, draw=3)
    for limit in 40_000, 50_000:
        assert ke.solve(hard, max_positions=limit) == ke.Solution("undecided", (), limit)


@pytest.mark.parametrize("name", ["random", "priority", "habits", "varied", "expert", "master"])
def test_a_bot_plays_as_it_does_in_a_study(name):
    bot = Bot(name, effort=2)
    moves, end = game_of(bot, START)
    [row] = ke.study(bot, [1]).rows
    assert (row[f"moves_{name}"], row[f"cards_home_{name}"]) == (len(moves), end.view.cards_home)


def test_hints_explain_themselves():
    best = ke.advise(START.view)[0]
    assert best.moves == ("AH-F",) and "turns" in best.reason
    assert best.lesson.habit == "send_safe_cards_home"
    assert 0 < best.win_chance < 1 and best.cards_home is None
    assert ke.advise(START.view, "most_cards")[0].cards_home > 1
    assert ke.advise(WON.view) == [] and ke.win_chance(WON.view) == 1


def test_a_review_marks_a_bad_move():
    start = Position.deal(2, draw=3)
    review = ke.review(start, game_of(Bot("priority"), start)[0])
    marked = [played for played in review.moves if played.mark]
    assert marked and review.skill < 0
    assert all(played.fault and played.better.moves[0] != played.move for played in marked)


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: START.after("AH-F 8H-2"), ValueError, "move 2 .* 8H does not fit on KC"),
        (lambda: START.after("8Z-2"), ValueError, "is not a move"),
        (lambda: START.after(418), ValueError, "no action from 0 to 417"),
        (lambda: START.after(None), TypeError, "a move is a str"),
        (lambda: START.write("png"), ValueError, "choose from native"),
        (lambda: START.view.guess(-1), ValueError, "seed cannot be negative"),
        (lambda: Position.deal(-1), ValueError, "not a deal number"),
        (lambda: Position.deal(1.0), TypeError, "a deal is an int"),
        (lambda: Position.deal(1, draw=8), ValueError, "from 1 to 7"),
        (lambda: Position.deal(1, draw="3"), TypeError, "draw must be an int"),
        (lambda: Position.deal(1, take_back="no"), TypeError, "True or False"),
        (lambda: Position.deal(1, draws=3), TypeError, "'draws': the rules are draw"),
        (lambda: Position(str(START.view)), ValueError, "unknown"),
        (lambda: Position(str(START).replace("9S", "9Z")), ValueError, "line 6"),
        (lambda: Bot("best"), ValueError, "choose from random"),
        (lambda: Bot("expert")(START), TypeError, "View"),
        (lambda: ke.advise(START.view, "fun"), ValueError, "not a goal"),
        (lambda: ke.solve(START.view), TypeError, "Position"),
        (lambda: bool(ke.solve(START)), TypeError, "verdict"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()
