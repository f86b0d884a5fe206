"""Policies, bots and the solver, measured on the same deals."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import fields
from typing import SupportsIndex, TypeAlias, Unpack

from . import _native, _progress
from ._native import Bot, View
from ._report import Plan, Report, StudyError, StudyInterrupted
from ._running import Job, gaps
from ._words import MAX_MOVES, Move, Rules

Policy: TypeAlias = Callable[[View], Move | None] | type[Callable[[View], Move | None]]
"""A function from a view to a move or an action, or to None to give up. Or a class of such
functions, of which each game gets a new one."""

Player: TypeAlias = Policy | str
"""A policy, a `Bot`, a bot's name, or "solver"."""

Players: TypeAlias = Player | Iterable[Player] | Mapping[str, Player]
Deals: TypeAlias = str | Iterable[SupportsIndex | str]


class Options(Rules, total=False):
    """The keywords of `study`, which `evaluate` passes on."""

    executor: Executor | None
    resume: Report | None
    confidence: float
    max_moves: int
    max_positions: int | None
    most_cards: bool
    progress: bool


def evaluate(
    policy: Player, deals: Deals, versus: Players | None = "expert", **options: Unpack[Options]
) -> Report:
    """Measures a policy beside baselines. It is a `study` in which the policy is named "policy"."""
    baselines = {} if versus is None else _by_name(versus)
    if "policy" in baselines:
        raise ValueError("no baseline may be named 'policy': give versus as {name: player}")
    return study({**baselines, "policy": policy}, deals, **options)


def study(
    players: Players,
    deals: Deals,
    *,
    executor: Executor | None = None,
    resume: Report | None = None,
    confidence: float = 0.95,
    max_moves: int = MAX_MOVES,
    max_positions: int | None = 150_000,
    most_cards: bool = False,
    progress: bool = True,
    **rules: Unpack[Rules],
) -> Report:
    """Has every player play every deal, with each move checked by the rules.

    Args:
        players: A list of players, or a dict of them by name.
        deals: Such as `range(1, 1001)`, a list, or "1-1000 solvitaire:1-500". Each counts once.
        executor: What shares out the work. Without one, a study that has a policy runs on this
            thread, and any other on all cores.
        resume: The report of an unfinished run of the same study, whose deals are not run again.
        confidence: The level of every interval.
        max_moves: Where a policy's game is cut off.
        max_positions: The solver's limit for each deal, or None.
        most_cards: Whether the solver and the bots given by name play for cards, as in Vegas.
        progress: Whether a long study shows a progress bar.

    Raises:
        StudyError: If a policy or the executor fails. It keeps the finished deals.
        StudyInterrupted: On Ctrl-C. It keeps them too.
    """
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError("executor must be an Executor, such as Dask's client.get_executor()")
    entered = {name: _entered(player, most_cards) for name, player in _by_name(players).items()}
    entrants = tuple((name, _kind(player)) for name, player in entered.items())
    listed, total = _native.test_deals(_as_text(deals))
    plan = Plan(listed, _native.all_rules(rules), entrants, max_moves, max_positions, most_cards)
    lines = {} if resume is None else _lines_to_resume(resume, plan)
    Report(plan, {}, confidence)  # Bad settings fail now, and not after the work.

    job, spans = Job(plan, list(entered.values())), list(gaps(lines, total))
    try:
        with _progress.bar(progress, "deals", total, len(lines)) as bar:

            def keep(index: int, line: str) -> None:
                lines[index] = line
                bar.update()

            if executor is None:
                for span in spans:
                    job.run_here(span, keep)
            else:
                job.run_on(executor, spans, keep)
    except StudyError as error:
        error.keeping(Report(plan, lines, confidence))
        raise
    except KeyboardInterrupt:
        raise StudyInterrupted().keeping(Report(plan, lines, confidence)) from None
    return Report(plan, lines, confidence)


def _by_name(players: Players) -> dict[str, Player]:
    if isinstance(players, Mapping):
        return dict(players)
    named: dict[str, Player] = {}
    for player in [players] if isinstance(players, str) or callable(players) else players:
        if (name := _name_of(player)) in named:
            raise ValueError(f"two players are named {name!r}: give them as {{name: player}}")
        named[name] = player
    return named


def _name_of(player: Player) -> str:
    if isinstance(player, str):
        return player.strip().lower()
    if isinstance(player, Bot):
        return player.name
    return getattr(player, "__name__", type(player).__name__)


def _entered(player: Player, most_cards: bool) -> Policy | None:
    """A bot or a policy, or None for the solver."""
    if isinstance(player, str):
        if _name_of(player) == "solver":
            return None
        return Bot(player, goal="most_cards" if most_cards else "win")
    if not callable(player):
        raise TypeError(f"a policy must be a function of the view, not {type(player).__name__}")
    if isinstance(player, type) and "__call__" not in dir(player):
        raise TypeError(f"{player.__name__} needs a method __call__(self, view) to be a policy")
    return player


def _kind(player: Policy | None) -> str:
    return repr(player) if isinstance(player, Bot) else "solver" if player is None else "policy"


def _as_text(deals: Deals) -> str:
    if not isinstance(deals, Iterable):
        raise TypeError(f"deals must list them, as range(1, 1001) or [17] does, not be {deals!r}")
    if isinstance(deals, range) and deals and deals.step == 1:
        return f"{deals[0]}-{deals[-1]}"
    return deals if isinstance(deals, str) else " ".join(map(str, deals))


def _lines_to_resume(report: Report, plan: Plan) -> dict[int, str]:
    if not isinstance(report, Report):
        raise TypeError(f"resume must be a Report, not {type(report).__name__}")
    for field in fields(Plan):
        then, now = getattr(report._plan, field.name), getattr(plan, field.name)
        if then != now:
            raise ValueError(f"resume is of another study, with {field.name} {then}, not {now}")
    return dict(report._lines)
