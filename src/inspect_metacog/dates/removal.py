"""Take the dates out of a text in either language, and say when the result cannot be trusted."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from inspect_metacog.dates import english, japanese
from inspect_metacog.dates.phrases import WINDOW, Sides, literal_spans, rewrite, starts_sentence
from inspect_metacog.text import Span, joined

_RANGE_LINKS = (english.RANGE_LINK, japanese.RANGE_LINK)
_JAPANESE = re.compile("[、。ぁ-ヶ一-鿿]")
_BARE = re.compile(
    rf"(?:(?i:as of|{english.PREPOSITIONS}) )?(.+?)(?:{japanese.PARTICLES})?", re.DOTALL
)
# "Before a certain date" would still tell a reader on which side of a cutoff the event lies.
_COMPARISON = re.compile(r"(?i:before|after) (.+)|(.+?)(?:より[前後]|以[前後降])に")
_MEASURED = re.compile(r"\b(?:days?|weeks?|months?|years?|or|just|shortly|soon|long|well) \Z")


class Removal(NamedTuple):
    text: str
    doubt: str | None
    """Why the text may have lost more or less than its dates, or may read badly."""


def find_dates(text: str) -> list[str]:
    """The dates as written, in order. A range is one date."""
    return [text[start:end] for start, end in joined(text, _found(text), _RANGE_LINKS)]


def is_time(phrase: str) -> bool:
    """Whether it is a date and no more, or says "before" or "after" one."""
    return find_dates(phrase) == [phrase] or _is_comparison(phrase)


def remove_dates(text: str, spans: Sequence[str] | None = None) -> str:
    """The text without the dates found, or without `spans`. `checked_removal` also vets it."""
    return checked_removal(text, spans).text


def checked_removal(text: str, spans: Sequence[str] | None = None) -> Removal:
    """Cut each date or put a date-free word in its place. One that allows neither stays."""
    doubts, reach = [], 0

    def edit(left: str, span: Span, right: str) -> Sides:
        nonlocal reach
        start, end = span
        is_gapped, reach = reach and english.GAPPED.fullmatch(text, reach, start), end
        date = text[start:end]
        if date.endswith((".", "。")) and left.strip()[-1:] in ".。?？":
            return left, right  # a whole sentence was given
        language = japanese if _is_japanese(left, date, right) else english
        if spans and _is_comparison(date):
            words = "ある時期に" if language is japanese else "at a certain point"
            return left + (words.capitalize() if starts_sentence(left) else words), right
        if spans is None and language.INTERVAL.search(date):
            doubts.append("the time between two events may be the date or another fact")
        is_new = date not in text[max(0, start - WINDOW) : start]
        sides: Sides | None = language.edit(left, date, right, is_new=is_new)
        if sides and not is_gapped:
            return sides
        doubts.append("a date cannot be taken out without harming its sentence")
        return left + date, right

    edited = rewrite(text, _to_remove(text, spans), edit)
    if spans is None and (english.looks_dated(edited) or japanese.looks_dated(edited)):
        doubts.append("something that may be a date would remain")
    return Removal(edited, doubts[0] if doubts else None)


def asks_about_date(text: str, spans: Sequence[str] | None = None) -> bool:
    """Whether a date that `remove_dates` would take is the very thing asked."""
    for start, end in _to_remove(text, spans):
        left, right = text[max(0, start - WINDOW) : start], text[end : end + WINDOW]
        if (japanese if _is_japanese(left, text[start:end], right) else english).asks(left, right):
            return True
    return False


def occurrences(text: str, dates: Sequence[str]) -> list[Span]:
    """Where given dates stand, other than inside a longer word, a number or an act's name."""
    return [
        span
        for span in literal_spans(text, dates)
        if not (english.is_label(text, span) or japanese.is_label(text, span))
    ]


# A question is checked and then edited, and finding its dates is most of the work.
@lru_cache(maxsize=1)
def _found(text: str) -> Sequence[Span]:
    return _spans(text)


def _spans(text: str) -> Sequence[Span]:
    return joined(text, [*english.spans(text), *japanese.spans(text)], [])


def _to_remove(text: str, dates: Sequence[str] | None) -> list[Span]:
    spans = _found(text) if dates is None else [_whole(text, s) for s in occurrences(text, dates)]
    return joined(text, spans, [*_RANGE_LINKS, english.LIST_LINK])


def _whole(text: str, span: Span) -> Span:
    """A given span without its preposition or particle, and with the rest of its date."""
    if _is_comparison(text[slice(*span)]) and not _MEASURED.search(
        text, max(0, span[0] - 8), span[0]
    ):
        return span
    bare = _BARE.fullmatch(text, *span)
    start, end = bare.span(1) if bare else span
    found = _found(text)
    index = bisect_right(found, start, key=lambda other: other[0]) - 1
    if index >= 0 and found[index][1] >= end:
        return found[index]
    return start, end


def _is_comparison(phrase: str) -> bool:
    found = _COMPARISON.fullmatch(phrase)
    date = (found[1] or found[2]) if found else ""
    return bool(date) and _spans(date) == [(0, len(date))]


def _is_japanese(left: str, date: str, right: str) -> bool:
    """Either language may spell a date the other's way, so the neighbouring words decide."""
    after_a_word = re.search(r"[a-z] \Z", left[-2:])
    return bool(_JAPANESE.search(left[-3:] + right[:2] + ("" if after_a_word else date)))
