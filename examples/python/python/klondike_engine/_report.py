"""What a study found, whether or not it finished."""

from dataclasses import dataclass
from typing import Any

from . import _native
from ._words import Rules


@dataclass(frozen=True)
class Plan:
    """All that decides a study's rows, apart from the code of its policies."""

    deals: str
    rules: Rules
    entrants: tuple[tuple[str, str], ...]
    """Each name, with "solver", "policy" or a bot's `repr`."""
    max_moves: int
    max_positions: int | None
    most_cards: bool


@dataclass(frozen=True)
class Estimate:
    """A figure measured on some deals. Rates are fractions."""

    value: float
    """The figure on those deals. Any that the solver left undecided count against it."""
    low: float
    """The lower end of the confidence interval."""
    high: float
    """Its upper end."""
    deals: int
    """How many deals it rests on."""
    at_best: float
    """The figure if the undecided deals count for it. With none, this is `value`."""


class Report:
    """The answer of `evaluate` or `study`. It prints as text, with every figure."""

    def __init__(self, plan: Plan, lines: dict[int, str], confidence: float) -> None:
        self._plan, self._confidence = plan, confidence
        self._lines = dict(sorted(lines.items()))
        self._figures = _native.Report(plan, list(self._lines.values()), confidence)

    def win_rate(self, name: str = "policy") -> Estimate:
        """How often a player won, or the solver found a win, with its Wilson interval."""
        return self._estimate(self._figures.win_rate(name), name)

    def difference(self, name: str, baseline: str) -> Estimate:
        """How much more often `name` won than `baseline`, with its paired interval."""
        return self._estimate(self._figures.difference(name, baseline), name, baseline)

    def vegas_score(self, name: str = "policy") -> Estimate:
        """The mean score at -52 a deal and +5 a card. The solver has one with `most_cards`."""
        return self._estimate(self._figures.vegas_score(name), name)

    @property
    def rows(self) -> list[dict[str, int | str]]:
        """A row for each finished deal, in order. `pandas.DataFrame(report.rows)` is a table."""
        headings = self._figures.headings
        cells = (map(_cell, line.split(",")) for line in self._lines.values())
        return [dict(zip(headings, row, strict=True)) for row in cells]

    def to_json(self) -> str:
        """The report as `study --json` prints it."""
        return self._figures.to_json()

    def _estimate(
        self, fields: tuple[float, float, float, int, float] | None, *names: str
    ) -> Estimate:
        entered = [name for name, _ in self._plan.entrants]
        for name in names:
            if name not in entered:
                raise ValueError(f"{name!r} is not in this study: choose from {', '.join(entered)}")
        if fields is None:
            whose = " and ".join(names)
            raise ValueError(f"these {len(self._lines)} deals give no such figure for {whose}")
        return Estimate(*fields)

    def __repr__(self) -> str:
        return self._figures.text()

    def __reduce__(self) -> tuple[Any, ...]:
        return Report, (self._plan, self._lines, self._confidence)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self.__reduce__() == other.__reduce__()


def _cell(text: str) -> int | str:
    return int(text) if text.isdigit() else text


class _Unfinished(BaseException):
    report: Report
    """The report on the deals that were finished. Pass it as `resume` to go on."""

    def keeping(self, report: Report) -> BaseException:
        self.report = report
        done = len(report._lines)
        self.add_note(f"Deals finished: {done:,}. To go on, pass this error's .report as resume=.")
        return self


class StudyError(_Unfinished, Exception):
    """A policy raised an exception or made an illegal move, or the executor failed."""

    deal: str | None = None
    """The deal on which a policy failed."""


class StudyInterrupted(_Unfinished, KeyboardInterrupt):
    """Ctrl-C stopped the study."""
