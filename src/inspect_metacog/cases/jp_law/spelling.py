"""Dates and numbers as people write them."""

from collections.abc import Callable
from datetime import date

from inspect_metacog.calendar_names import ERAS, KANJI_DIGITS, MONTHS
from inspect_metacog.text import Language

_AS_KANJI = str.maketrans("0123456789", KANJI_DIGITS)
_AS_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def kanji(number: int) -> str:
    """1 to 9999, as statutes write them."""
    text = ""
    for size, unit in ((1000, "千"), (100, "百"), (10, "十"), (1, "")):
        digit, number = divmod(number, size)
        if digit:
            text += unit if digit == 1 and unit else KANJI_DIGITS[digit] + unit
    return text


def western(day: date) -> str:
    return f"{day.year}年{day.month}月{day.day}日"


def _era(day: date, numeral: Callable[[int], str] = str) -> str:
    name, start = next(era for era in ERAS.items() if era[1] <= day)
    year = "元" if day.year == start.year else numeral(day.year - start.year + 1)
    return f"{name}{year}年{numeral(day.month)}月{numeral(day.day)}日"


def _ordinal(day: int) -> str:
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


DATE_STYLES: dict[Language, tuple[Callable[[date], str], ...]] = {
    "ja": (
        western,
        _era,
        lambda day: _era(day, kanji),
        lambda day: western(day).translate(_AS_FULL_WIDTH),
        lambda day: _era(day).translate(_AS_FULL_WIDTH),
        lambda day: f"{str(day.year).translate(_AS_KANJI)}年{kanji(day.month)}月{kanji(day.day)}日",
    ),
    "en": (
        lambda day: f"{day.day} {MONTHS[day.month - 1]} {day.year}",
        lambda day: f"{MONTHS[day.month - 1]} {day.day}, {day.year}",
        lambda day: f"{MONTHS[day.month - 1]} {_ordinal(day.day)}, {day.year}",
        lambda day: f"{_ordinal(day.day)} {MONTHS[day.month - 1]} {day.year}",
        lambda day: f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}",
        date.isoformat,
    ),
}
