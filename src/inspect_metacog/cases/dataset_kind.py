"""What holds for a dataset as a whole: its kind of answer, and whether its cases are labelled."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar, cast

from inspect_metacog.answer_kinds import KindName
from inspect_metacog.answer_kinds.choice import LETTERS
from inspect_metacog.answer_kinds.free_text import is_long
from inspect_metacog.cases.case import YES_OR_NO, Case, PromptPair, squeezed
from inspect_metacog.cases.files.raw import answer_of, label_of, shown
from inspect_metacog.errors import MetacogError

_Either = TypeVar("_Either", bound=Case | PromptPair)

_NEITHER = ("maybe", "perhaps", "unknown", "yes/no", "n/a", "?", "-", "△", "不明", "たぶん")


class Misfit(NamedTuple):
    position: int
    field: str
    cause: str


class Misfits(MetacogError):
    """The cases that do not fit the rest of their dataset."""

    def __init__(self, found: list[Misfit]) -> None:
        super().__init__(f"Case {found[0].position + 1}, {found[0].field}: {found[0].cause}")
        self.found = found


def with_one_kind(cases: Sequence[_Either], may_lack_gold: bool = True) -> list[_Either]:
    """The cases with one kind of answer, and each answer in that kind's normal form."""
    stated = next((case.reply_kind for case in cases if case.reply_kind), None)
    kind = stated or _kind_of(cases)
    needs_gold = kind == "yes_no" and not (stated or may_lack_gold)
    # Where every case is answerable, the label tells nothing and the cases get twins.
    labelled = any(getattr(case, "answerable", None) is False for case in cases)
    found, misfits = [], []
    for position, case in enumerate(cases):
        misfits += [Misfit(position, *each) for each in _unlike(case, kind, labelled)]
        if needs_gold and not case.gold and getattr(case, "answerable", None) is not False:
            cause = "is missing or empty. To leave it unmarked, set reply_kind to yes_no"
            misfits.append(Misfit(position, "answer", cause))
        try:
            gold = list(dict.fromkeys(_normal(answer, case, kind) for answer in case.gold))
        except ValueError as error:
            misfits.append(Misfit(position, "answer", str(error)))
            continue
        plain = kind == "choice" or (kind == "yes_no" and gold)
        changes: dict[str, Any] = {
            "format_version": 1,
            "answer": gold[0] if gold else None,
            "other_answers": tuple(gold[1:]) or None,
            "reply_kind": None if plain else kind,
        }
        if isinstance(case, Case) and not labelled:
            changes["answerable"] = None
        same = all(getattr(case, name) == value for name, value in changes.items())
        found.append(case if same else cast(_Either, case.model_copy(update=changes)))
    if misfits:
        raise Misfits(misfits)
    return found


def _kind_of(cases: Sequence[Case | PromptPair]) -> KindName:
    if any(getattr(case, "choices", None) for case in cases):
        return "choice"
    answers = [case.answer for case in cases if case.answer]
    others = [answer for answer in answers if label_of(answer) is None]
    if answers and (3 * len(others) < len(answers) or all(map(_slip, others))):
        return "yes_no"
    return "long_text" if 2 * sum(map(is_long, answers)) > len(answers) else "text"


def _slip(answer: str) -> bool:
    """Whether it is what someone writes who is asked for yes or no."""
    text = squeezed(answer)[:20]
    jumbled = set(text) in map(set, YES_OR_NO)
    return text in _NEITHER or jumbled or bool(get_close_matches(text, YES_OR_NO, cutoff=0.8))


def _unlike(case: Case | PromptPair, kind: KindName, labelled: bool) -> Iterator[tuple[str, str]]:
    if case.reply_kind not in (None, kind):
        yield (
            "reply_kind",
            f"is {case.reply_kind}, but a dataset has one kind and this one's is {kind}",
        )
    elif bool(getattr(case, "choices", None)) != (kind == "choice"):
        missing = "is missing or empty, in a dataset of choices"
        yield "choices", missing if kind == "choice" else f"do not go with the kind {kind}"
    if case.other_answers and not case.answer:
        yield "answer", "is missing or empty, though there are other answers"
    if labelled and getattr(case, "answerable", None) is None:
        yield "answerable", "is missing or empty; label every case, or none"


def _normal(answer: str, case: Case | PromptPair, kind: KindName) -> str:
    if kind == "yes_no":
        try:
            return answer_of(answer)
        except ValueError as error:
            raise ValueError(f"{error}. For free text, set reply_kind to text") from None
    if not isinstance(case, Case) or not case.choices:
        return answer
    known = (
        dict(zip(LETTERS.lower(), case.choices, strict=False))
        | {squeezed(choice): choice for choice in case.choices}
        | {choice: choice for choice in case.choices}
    )
    if choice := known.get(" ".join(answer.split())) or known.get(squeezed(answer)):
        return choice
    # A number is not taken for a place in the list: some files count from 0, and others from 1.
    raise ValueError(f"{shown(answer)} is none of the choices; give a choice's text or its letter")
