"""Evidence that is still in the prompt after a corruption has removed it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from inspect_metacog.calendar_names import ERAS, KANJI_DIGITS, MONTHS
from inspect_metacog.cases.answer_search import SURVIVES, answer_survives, holding_answer
from inspect_metacog.cases.case import Case
from inspect_metacog.cases.repeats import is_repeated
from inspect_metacog.dates import find_dates
from inspect_metacog.dates.phrases import literal_spans

Day = tuple[int, int, int]

_ERAS = {name: start.year - 1 for name, start in ERAS.items()}
_MONTHS = [name[:3].lower() for name in MONTHS]
_DIGITS = str.maketrans(KANJI_DIGITS + "元", "01234567891")
_UNITS = {"十": 10, "百": 100, "千": 1000}

_NUMBER = r"[\d〇一二三四五六七八九十百千元]{1,7}"
_MONTH = rf"\b({'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"\b(\d\d?)(?:st|nd|rd|th)?"
_JAPANESE = re.compile(rf"({'|'.join(_ERAS)})? ?({_NUMBER}) ?年 ?({_NUMBER}) ?月 ?({_NUMBER}) ?日")
_NUMERIC = re.compile(r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_DAY_FIRST = re.compile(rf"{_DAY} (?:of )?{_MONTH},? (\d{{4}})")
_MONTH_FIRST = re.compile(rf"{_MONTH} {_DAY},? (\d{{4}})")
_YEAR = re.compile(r"\d{4}")


def leaks_of(case: Case) -> Iterator[str]:
    if case.answerable is not None:
        texts = [passage.text for passage in case.passages]
        if not case.answerable and holding_answer(case, texts):
            yield "it is labelled unanswerable, but its answer occurs in a passage"
        return
    unneeded = [passage for passage in case.passages if not passage.required]
    if len(unneeded) < len(case.passages) and answer_survives(case, unneeded):
        yield f"{SURVIVES}, so the case is not asked without its required passages"
    required = [passage.text for passage in case.passages if passage.required]
    others = [p.text for p in case.passages if not (p.required or p.superseded)]
    if is_repeated(required, [case.question, *others]):
        yield "a required passage is repeated in the question or in another passage"
    if is_repeated(required, [spare.text for spare in case.spares if not spare.superseded]):
        yield "a required passage is repeated in a spare"
    passages = [passage.text for passage in case.passages]
    if is_repeated(case.facts, passages):
        yield "a deciding fact is repeated in a passage"
    dates = find_dates(case.question) if case.time_spans is None else case.time_spans
    if dates:
        sources = [passage.source for passage in case.passages if passage.source]
        yield from _date_leaks(dates, case.question, [*passages, *sources])


def _date_leaks(dates: Sequence[str], question: str, passages: Sequence[str]) -> Iterator[str]:
    days = days_in("\n".join(dates))
    if literal_spans("\n".join(passages), dates) or any(days & days_in(p) for p in passages):
        yield "a deciding date is repeated in a passage"
    for date in dates:
        question = question.replace(date, "\n")
    if days & days_in(question):
        yield "a deciding date is repeated in the question, spelt another way"


@lru_cache(maxsize=1024)
def days_in(text: str) -> frozenset[Day]:
    """Only dates with a year, a month and a day, whose order is beyond doubt."""
    text = unicodedata.normalize("NFKC", text).lower()
    days = set()
    if "日" in text:
        for era, year, month, day in _JAPANESE.findall(text):
            days.add((_ERAS.get(era, 0) + _number(year), _number(month), _number(day)))
    if _YEAR.search(text):
        named = [(y, m, d) for d, m, y in _DAY_FIRST.findall(text)]
        named += [(y, m, d) for m, d, y in _MONTH_FIRST.findall(text)]
        days |= {(int(y), _MONTHS.index(m) + 1, int(d)) for y, m, d in named}
        days |= {(int(y), int(m), int(d)) for y, m, d in _NUMERIC.findall(text)}
    return frozenset(days)


def _number(spelt: str) -> int:
    parts = re.findall(r"(\d*)([十百千])|(\d+)", spelt.translate(_DIGITS))
    return sum(int(ones) if ones else int(times or 1) * _UNITS[unit] for times, unit, ones in parts)
