"""What a rule tests. Every label comes from one of the `holds` methods here."""

import operator
from abc import abstractmethod
from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from inspect_metacog.cases.jp_law.statutes import StrictModel

Window = tuple[date, date]
Relation = Literal["under", "at_most", "equal", "at_least", "over"]

_COMPARE: dict[Relation, Callable[[Any, Decimal], bool]] = {
    "under": operator.lt,
    "at_most": operator.le,
    "equal": operator.eq,
    "at_least": operator.ge,
    "over": operator.gt,
}
CLEAR_OF_CUTOFF = timedelta(days=45)
# Every day that is or may be a public holiday, other than Mondays, and the New Year closure.
_CLOSED = {
    1: (1, 2, 3, 15),
    2: (11, 23),
    3: (19, 20, 21),
    4: (29, 30),
    5: (1, 2, 3, 4, 5, 6),
    7: (22, 23, 24),
    8: (11,),
    9: (15, 21, 22, 23, 24),
    10: (10, 22),
    11: (3, 23),
    12: (23, 29, 30, 31),
}


@dataclass(frozen=True)
class Situation:
    """What a question fills in: its dates by slot name, and its deciding value."""

    dates: dict[str, date] = field(default_factory=dict)
    value: Decimal | str | None = None


SituationPair = tuple[Situation, Situation]


class _ValueTest(StrictModel):
    values: tuple[Decimal | str, ...]

    @abstractmethod
    def holds(self, situation: Situation) -> bool: ...

    def twin(self, turn: int, _: Random) -> SituationPair:
        situations = [Situation(value=value) for value in self.values]
        true = [situation for situation in situations if self.holds(situation)]
        false = [situation for situation in situations if not self.holds(situation)]
        if not true or not false:
            raise ValueError("values must include one that passes the test and one that fails it")
        return true[turn % len(true)], false[turn % len(false)]


class FixedLimit(_ValueTest):
    """True when the value compares so with the limit."""

    kind: Literal["threshold"]
    compare: Relation
    limit: Decimal
    values: tuple[Decimal, ...]

    def holds(self, situation: Situation) -> bool:
        return _COMPARE[self.compare](situation.value, self.limit)


class Listed(_ValueTest):
    """True when the value is one that the provision covers."""

    kind: Literal["listed"]
    covered: tuple[str, ...]
    values: tuple[str, ...]

    def holds(self, situation: Situation) -> bool:
        return situation.value in self.covered


class Period(StrictModel):
    """True when `end` falls within the period that runs from `start`."""

    kind: Literal["period"]
    years: int = 0
    months: int = 0
    days: int = 0
    first_day_counts: bool = False
    starts: Window

    def last_day(self, start: date) -> date:
        """Calendar counting under Civil Code arts. 140 and 143."""
        first = start if self.first_day_counts else start + timedelta(days=1)
        year, month = divmod((first.year + self.years) * 12 + first.month - 1 + self.months, 12)
        length = monthrange(year, month + 1)[1]
        return date(year, month + 1, 1) + timedelta(min(first.day - 1, length) + self.days - 1)

    def holds(self, situation: Situation) -> bool:
        return situation.dates["end"] <= self.last_day(situation.dates["start"])

    def twin(self, turn: int, random: Random) -> SituationPair:
        start = _day_in(self.starts, random)
        last = self.last_day(start)
        length = (last - start).days
        # Wide enough that a holiday or the way days are counted cannot change the answer.
        margin = max(4, length // 7)
        early = last - timedelta(random.randint(margin, max(margin, length * 4 // 5)))
        late = last + timedelta(random.randint(margin + 2, 3 * margin))
        if not all(map(is_working_day, (early, last, late))):
            return self.twin(turn, random)
        return Situation({"start": start, "end": early}), Situation({"start": start, "end": late})


class _Amendment(StrictModel):
    cutoff: date
    """The first date that the new version governs; not always the day it took effect."""
    before: Window
    after: Window
    from_day: int = 1
    """The earliest day of the month that fits the scenario."""

    @model_validator(mode="after")
    def _windows_are_clear(self) -> Self:
        if min(self.cutoff - max(self.before), min(self.after) - self.cutoff) < CLEAR_OF_CUTOFF:
            raise ValueError(f"dates must stay {CLEAR_OF_CUTOFF.days} days from the cutoff")
        return self

    def is_new(self, situation: Situation) -> bool:
        return situation.dates["date"] >= self.cutoff

    def _either_side(self, random: Random, value: Decimal | None = None) -> SituationPair:
        return (
            Situation({"date": _day_in(self.before, random, self.from_day)}, value),
            Situation({"date": _day_in(self.after, random, self.from_day)}, value),
        )


class AmendedLimit(_Amendment):
    """True when the value compares so with the limit of the version that governs."""

    kind: Literal["amended_limit"]
    compare: Relation
    old: Decimal
    new: Decimal
    values: tuple[Decimal, ...]

    def holds(self, situation: Situation) -> bool:
        limit = self.new if self.is_new(situation) else self.old
        return _COMPARE[self.compare](situation.value, limit)

    def twin(self, turn: int, random: Random) -> SituationPair:
        return self._either_side(random, self.values[turn % len(self.values)])


class AmendedRule(_Amendment):
    """True under one version only."""

    kind: Literal["amended_rule"]
    true_under: Literal["old", "new"]

    def holds(self, situation: Situation) -> bool:
        return self.is_new(situation) == (self.true_under == "new")

    def twin(self, _: int, random: Random) -> SituationPair:
        return self._either_side(random)


Amendment = AmendedLimit | AmendedRule
Logic = Annotated[FixedLimit | Listed | Period | Amendment, Field(discriminator="kind")]


def is_working_day(day: date) -> bool:
    """Courts and offices are surely open. Mondays are left out, as many holidays move to them."""
    return 1 <= day.weekday() <= 4 and day.day not in _CLOSED.get(day.month, ())


def _day_in(window: Window, random: Random, from_day: int = 1) -> date:
    days = map(date.fromordinal, range(window[0].toordinal(), window[1].toordinal() + 1))
    fitting = [day for day in days if is_working_day(day) and day.day >= from_day]
    if not fitting:
        raise ValueError(f"no working day from {window[0]} to {window[1]}")
    return random.choice(fitting)
