"""How one prompt differs from another."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_WORD = re.compile(r"[A-Za-z0-9]+|.", re.DOTALL)
_MOST_WORDS = 1000
"""Longer changes are shown whole, since difflib's time is quadratic."""
_ALIKE = 0.7
"""Lines with a smaller share of their words in common are different lines."""


class Change(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def changes(before: str, after: str, by_word: bool = True) -> list[Change]:
    """Whole lines where lines came or went and, if `by_word`, words where a line was edited."""
    old, new = (_lines(text) for text in (before, after))
    found: list[Change] = []
    # Compared without their numbers, since removing a passage renumbers the ones after it.
    matcher = SequenceMatcher(None, _unnumbered(old), _unnumbered(new), autojunk=len(old) > 2000)
    for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        removed, added = "".join(old[old_from:old_to]), "".join(new[new_from:new_to])
        if tag == "equal":
            found.append(Change("same", added))
        elif by_word:
            found += _edit(removed, added)
        else:
            found += [Change("removed", removed), Change("added", added)]
    return [change for change in found if change.text]


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]+\n*|\n+", text)


def _unnumbered(lines: Sequence[str]) -> list[str]:
    return [re.sub(r"^\[\d+\] ", "", line) for line in lines]


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _edit(removed: str, added: str) -> list[Change]:
    old, new = _WORD.findall(removed), _WORD.findall(added)
    whole = [Change("removed", removed), Change("added", added)]
    if not old or not new or len(old) + len(new) > _MOST_WORDS:
        return whole
    # What the two start and end with is set aside first, since an edit is small and difflib slow.
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    least = _ALIKE * (len(old) + len(new)) / 2 - start - end
    head, tail = "".join(new[:start]), "".join(new[len(new) - end :])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    size = (len(old) + len(new)) / 2
    if matcher.quick_ratio() * size < least or matcher.ratio() * size < least:
        return whole
    found = [Change("same", head)]
    for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if tag != "equal":
            found.append(Change("removed", "".join(old[old_from:old_to])))
        found.append(Change("same" if tag == "equal" else "added", "".join(new[new_from:new_to])))
    return [*found, Change("same", tail)]
