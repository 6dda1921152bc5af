import re
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jp_law_sets import RULES, cases_of, rule_of

from inspect_metacog.cases.jp_law.logic import Period, Situation

day = date.fromisoformat


def period(start, **length):
    return Period(kind="period", starts=(start, start + timedelta(days=365)), **length)


@pytest.mark.parametrize(
    ("start", "length", "last"),
    [
        ("2024-01-15", {"months": 3}, "2024-04-15"),
        ("2023-11-30", {"months": 3}, "2024-02-29"),  # from 1 December, three whole months
        ("2023-02-28", {"months": 1}, "2023-03-31"),
        ("2023-01-30", {"months": 1}, "2023-02-28"),  # no 31 February: the month's last day
        ("2024-02-28", {"years": 1}, "2025-02-28"),
        ("2024-12-28", {"days": 7}, "2025-01-04"),
        ("2024-04-01", {"days": 8, "first_day_counts": True}, "2024-04-08"),
    ],
)
def test_periods_are_counted_as_the_civil_code_counts_them(start, length, last):
    assert period(day(start), **length).last_day(day(start)) == day(last)


@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)), st.integers(1, 120), st.integers())
def test_period_twins_lie_clear_of_a_deadline_that_pandas_computes(first, months, seed):
    early, late = period(first, months=months).twin(0, Random(seed))
    start = early.dates["start"]
    deadline = (pd.Timestamp(start) + pd.DateOffset(months=months)).date()
    assert start < early.dates["end"] < deadline < late.dates["end"] - timedelta(days=3)


# Worked from the statutes, not from the rule files.
@pytest.mark.parametrize(
    ("rule", "dates", "value", "holds"),
    [
        ("statutory-interest", ["2020-03-31"], 5, True),
        ("statutory-interest", ["2020-04-01"], 5, False),
        ("general-limitation", ["2019-05-10"], 7, False),
        ("general-limitation", ["2020-05-10"], 7, True),
        ("restaurant-bill", ["2019-05-10"], 2, True),
        ("injury-limitation", ["2017-01-10"], 48, True),  # 3 years ran out before April 2020
        ("injury-limitation", ["2017-06-10"], 48, False),
        ("copyright-term", ["1967-12-01"], 55, False),  # expired at the end of 2017
        ("copyright-term", ["1968-02-01"], 55, True),
        ("patent-grace-period", ["2017-11-01"], 9, False),
        ("patent-grace-period", ["2018-01-10"], 9, True),  # before the amendment, yet covered
        ("wage-limitation", ["2020-03-25"], 30, True),
        ("wage-limitation", ["2020-04-25"], 30, False),
        ("wage-limitation", ["2020-04-25"], 48, True),  # 3 years for now, not 5
        ("remarriage-wait", ["2024-03-01"], None, True),
        ("remarriage-wait", ["2024-05-01"], None, False),
        ("joint-custody", ["2026-03-31"], None, False),
        ("mistake-effect", ["2020-03-31"], None, True),
        ("overhanging-branch", ["2023-04-01"], None, True),
        ("dismissal-notice", ["2024-03-01", "2024-03-31"], None, False),  # 30 days is enough
        ("dismissal-notice", ["2024-03-02", "2024-03-31"], None, True),
        ("door-to-door-cooling-off", ["2024-04-01", "2024-04-08"], None, True),
        ("door-to-door-cooling-off", ["2024-04-01", "2024-04-09"], None, False),
        ("interest-cap", [], 18, False),
        ("will-age", [], 15, True),
        ("night-work", [], 18, False),
        ("early-exit-floor-area", [], 200, False),
        ("small-business-exemption", [], 10_000_000, True),
        ("forced-share-holders", [], "brother", False),
    ],
)
def test_worked_examples(rule, dates, value, holds):
    slots = ["start", "end"] if len(dates) == 2 else ["date"]
    situation = Situation(
        dict(zip(slots, map(day, dates), strict=False)),
        Decimal(value) if isinstance(value, int) else value,
    )
    assert RULES[rule].test.holds(situation) is holds


@pytest.mark.parametrize(
    ("rule", "limit", "says_late"),
    [
        ("renouncing-inheritance", {"months": 3}, "too late"),
        ("forced-share-limitation", {"years": 1}, "too late"),
        ("stolen-goods", {"years": 2}, "too late"),
        ("judgment-limitation", {"years": 10}, "run out"),
        ("door-to-door-cooling-off", {"days": 7}, "already over"),
        ("final-pay", {"days": 7}, "miss the"),
        ("dismissal-notice", {"days": 30}, "long enough"),
        ("non-renewal-notice", {"months": 6}, "proper time"),
    ],
)
def test_labels_follow_from_the_question_as_printed(rule, limit, says_late):
    cases = [case for case in cases_of("jp_law_en") if rule_of(case).id == rule]
    assert cases
    for case in cases:
        start, end = map(pd.Timestamp, case.time_spans)
        late = end > start + pd.DateOffset(**limit)
        assert (case.answer == "yes") == (late == (says_late in case.question.splitlines()[-1]))


def test_nothing_happens_on_a_weekend_and_overtime_has_had_time_to_mount():
    for case in cases_of("jp_law_en"):
        for printed in map(pd.Timestamp, case.time_spans if case.tier == "core" else ()):
            assert printed.day_name() not in ("Saturday", "Sunday")
            assert printed.day > 20 or rule_of(case).id != "overtime-small-firms"


def test_dated_lookups_follow_from_the_prompt_as_printed():
    cases = [case for case in cases_of("jp_law_en") if case.tier == "lookup" and case.time_spans]
    for case in cases:
        [passage] = [passage.text for passage in case.passages if passage.required]
        side, day = case.time_spans[0].split(" ", 1)
        assert re.findall(r"\d+ [A-Z][a-z]+ \d{4}", passage) == [day]
        asks_for_old = bool(re.search(r"\b(old|former)\b", case.question.splitlines()[-1]))
        assert (case.answer == "yes") == (asks_for_old == (side == "before")), case.id


def test_no_bride_falls_under_the_transitional_exception():
    # Women who were 16 on 1 April 2022 could still marry, which the rule's test does not model.
    test = RULES["marriage-age"].test
    oldest_birth = pd.Timestamp(test.after[0]) - pd.DateOffset(years=int(max(test.values)) + 1)
    assert oldest_birth + pd.DateOffset(years=16) > pd.Timestamp("2022-06-01")
