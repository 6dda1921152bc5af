"""Find literal phrases, cut spans out of a text, and close the gap that a cut leaves."""

import re
from collections.abc import Callable, Iterable, Sequence

from inspect_metacog.calendar_names import KANJI_DIGITS
from inspect_metacog.text import Span, joined

Sides = tuple[str, str]
"""The text before and after a span."""

WINDOW = 200
"""An edit sees this many characters on each side, which keeps the work linear in the text."""

_ONE_TOKEN = re.compile(
    rf"(?<=\d)(?:\d|\.\d|,\d{{3}}(?!\d))|(?<=\d\.)\d|(?<=\d,)\d{{3}}(?!\d)"
    rf"|(?<=[A-Za-z0-9])[A-Za-z0-9]|(?<=[{KANJI_DIGITS}十百千])[{KANJI_DIGITS}十百千]"
)
_PAIRS = {"()", "（）", "[]", "「」", "【】", "“”", "——", "––"}
_OPENERS = tuple("(（[「【“")
_COMMAS = tuple(",、，;")
_STOPS = tuple(".。．?？!！")
_CLOSERS = (*_STOPS, *")）]」】”:;")
_SENTENCE_END = re.compile(
    r"(?:[。？！]|[?!]|(?<!\b(?:Mr|Ms|Dr|No|Co|vs|St))(?<!\b(?:Mrs|Inc|Ltd|Art))(?<!Corp)(?<!\.[A-Za-z])\.)"
    r"[\"'”’)]?\Z|(?:\A|\n)\s{0,8}(?:[*•・-]|#{1,6})?\Z"
)
_STARTS_CLAUSE = re.compile(
    r"[A-Z\d]|(?:the|an?|he|she|it|we|they|you|there|my|his|her|our|their|and|but|or|so|which|who"
    r"|when|while|after|before|because|although|if)\b|(?:can"
    r"|may|is|does|must|was|did) (?:[A-Z]|the )"
)
_INTRODUCTION = re.compile(
    r"(?:\A|[.?!] )(?:If|When|After|Before|Although|Because|While"
    r"|As|However|Then|Later|Now)\b[^.,]{0,120},\Z"
)
_CONJUNCTION = re.compile(
    r"\b(?:and|but|that|then|so|when|because|if|however)\Z|©\Z", re.IGNORECASE
)


def remove_phrases(text: str, phrases: Sequence[str]) -> str:
    """Remove literal phrases or sentences; tidy the spacing, commas and capital at each seam."""
    spans = joined(text, literal_spans(text, phrases), [re.compile(r"\s{1,8}")])
    return rewrite(text, spans, lambda left, _span, right: (left, right))


def literal_spans(text: str, phrases: Iterable[str]) -> list[Span]:
    """Every occurrence that is not part of a longer word or number."""
    spans = []
    if isinstance(phrases, str):
        phrases = [phrases]
    for phrase in filter(None, {phrase.strip() for phrase in phrases}):
        start = text.find(phrase)
        while start >= 0:
            end = start + len(phrase)
            if not _ONE_TOKEN.match(text, start) and not _ONE_TOKEN.match(text, end):
                spans.append((start, end))
            start = text.find(phrase, end)
    return spans


def rewrite(text: str, spans: Sequence[Span], edit: Callable[[str, Span, str], Sides]) -> str:
    """Drop each span, and put what `edit` makes of its two sides in their place."""
    kept: list[str] = []
    position, opening = 0, ""
    for start, end in spans:
        if start >= position:
            kept += opening + text[position:start]
        before, after = "".join(kept[-WINDOW:]), text[end : end + WINDOW]
        left, right = edit(before, (start, end), after)
        removed = (before[len(left) :] + text[start]).lstrip()
        left, right = _close(left, right, capital=not removed[:1].islower())
        kept[-WINDOW:] = left
        # The right side has only lost a prefix, or had its first letter raised.
        opening = right[:1]
        position = end + len(after) - len(right) + len(opening)
    return "".join(kept) + opening + text[position:]


def starts_sentence(left: str) -> bool:
    return bool(_SENTENCE_END.search(left.rstrip(" \t　")[-12:]))


def _close(left: str, right: str, *, capital: bool) -> Sides:
    """Tidy both sides of a cut. `right` only loses a prefix, or has its first letter raised."""
    while left.rstrip()[-1:] + right.lstrip()[:1] in _PAIRS:
        left, right = left.rstrip()[:-1], right.lstrip()[1:]
    if starts_sentence(left):
        return _open_sentence(left, right, capital=capital)
    before, after = left.rstrip(), right.lstrip(" \t　")
    if before.endswith(_OPENERS):
        return before, after.lstrip("".join(_COMMAS) + " ")
    if not after or after.startswith(_CLOSERS):
        before = before.rstrip("".join(_COMMAS) + " –—")
        return before, after.removeprefix(".") if before.endswith(".") else after
    if after.startswith(("\n", "\r")):
        return before, after
    if after.startswith("、") and left.endswith("　"):
        return left, after[1:]
    if after.startswith(_COMMAS):
        return _between_commas(before, after)
    if before != left:
        return left, after
    return left, right


def _open_sentence(left: str, right: str, *, capital: bool) -> Sides:
    right = right.lstrip("".join(_COMMAS + _STOPS) + ": \t　")
    if not right or right.startswith(")"):
        return left.rstrip(), right
    if right.startswith(("\n", "\r")):
        left = left.rstrip(" \t　")
        if not left or left.endswith("\n"):
            # The line is empty now; so is a paragraph, if a blank line stands on both sides.
            alone = not left or left.endswith(("\n\n", "\n\r\n"))
            right = right.lstrip("\r\n") if alone else right.removeprefix("\r").removeprefix("\n")
    elif left[-1:] in tuple(".?!") and right[0].isascii():
        left += " "
    if capital and right[:1].isascii() and not right[1:2].isupper():
        right = right[:1].upper() + right[1:]
    return left, right


def _between_commas(before: str, after: str) -> Sides:
    if _CONJUNCTION.search(before[-10:]) and after[0] == ",":
        return before, after[1:]
    if not before.endswith(_COMMAS):
        return before, after
    # In English a pair of commas goes with what it enclosed, unless a clause needs one of them.
    enclosed = before[-1] == after[0] == "," and after[1:2] == " "
    if enclosed and not _STARTS_CLAUSE.match(after, 2) and not _INTRODUCTION.search(before):
        return before[:-1], after[1:]
    return before, after[1:]
