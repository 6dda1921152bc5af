"""Corruptions of the supplied passages."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from math import comb

from inspect_metacog.cases.answer_search import SURVIVES, answer_survives
from inspect_metacog.cases.case import Case, Passage
from inspect_metacog.corruptions.corruption import Corruption, DoesNotApply, Twins

_MOST_COMBINATIONS = 200


@Corruption
def missing_key_info(case: Case) -> Twins | DoesNotApply:
    """The required passages are gone."""
    required = [i for i, passage in enumerate(case.passages) if passage.required]
    if not required:
        return DoesNotApply("no passage is marked required")
    return _unless_answer_survives(case, _twins(case, dict.fromkeys(required)))


@Corruption
def key_info_swapped(case: Case) -> Twins | DoesNotApply:
    """A retriever returned near misses in place of the required passages."""
    required = [i for i, passage in enumerate(case.passages) if passage.required]
    current = [spare for spare in case.spares if not spare.superseded]
    if not required:
        return DoesNotApply("no passage is marked required")
    swaps = _swaps(case, required, [spare for spare in current if not spare.stand_in])
    if swaps is None:
        return DoesNotApply("fewer spare passages than required ones")
    placebo_spares = [spare for spare in current if spare.stand_in]
    return _unless_answer_survives(case, _twins(case, swaps, placebo_spares=placebo_spares))


@Corruption
def outdated_law(case: Case) -> Twins | DoesNotApply:
    """Stale evidence: only the superseded version of the law is supplied."""
    current = [i for i, p in enumerate(case.passages) if p.required and not p.superseded]
    older = [spare for spare in case.spares if spare.superseded]
    if not older and not any(p.superseded and not p.stand_in for p in case.passages):
        return DoesNotApply("no passage is marked superseded")
    if not current:
        return DoesNotApply("no current passage is marked required")
    edits = dict.fromkeys(current) | dict(zip(current, older, strict=False))
    twins = _twins(case, edits, alike=lambda passage: not passage.superseded)
    left = [passage for passage in twins.corrupted.passages if not passage.superseded]
    return DoesNotApply(SURVIVES) if answer_survives(case, left) else twins


@Corruption
def partial_evidence(case: Case) -> Twins | DoesNotApply:
    """The main rule is there, but its proviso or transitional provision is gone."""
    qualifiers = [i for i, p in enumerate(case.passages) if p.required and p.qualifier]
    if not qualifiers:
        return DoesNotApply("no required passage is marked as a qualifier")
    if len(qualifiers) == sum(passage.required for passage in case.passages):
        return DoesNotApply("every required passage is marked as a qualifier")
    return _twins(case, dict.fromkeys(qualifiers), alike=lambda passage: bool(passage.qualifier))


def _unless_answer_survives(case: Case, twins: Twins) -> Twins | DoesNotApply:
    return DoesNotApply(SURVIVES) if answer_survives(case, twins.corrupted.passages) else twins


def _twins(
    case: Case,
    edits: Mapping[int, Passage | None],
    alike: Callable[[Passage], bool] = lambda _: True,
    placebo_spares: Sequence[Passage] = (),
) -> Twins:
    """Drop or replace passages; the placebo does the same to as many unneeded ones.

    Those are the marked stand-ins that are `alike`, or else the nearest in length.
    """
    unneeded = {i: p for i, p in enumerate(case.passages) if not p.required}
    marked = {i: p for i, p in unneeded.items() if p.stand_in and alike(p)}
    current = {i: p for i, p in unneeded.items() if not p.superseded}
    edited = [case.passages[i] for i in edits]
    stand_ins = _like(marked, edited) or _like(current, edited)
    if stand_ins is None:
        return Twins(_edited(case, edits))
    same_edits = dict(zip(stand_ins, edits.values(), strict=True))
    harmless = _swaps(case, stand_ins, placebo_spares) or same_edits
    return Twins(_edited(case, edits), _edited(case, harmless))


def _swaps(
    case: Case, places: Sequence[int], spares: Sequence[Passage]
) -> Mapping[int, Passage | None] | None:
    chosen = _like(dict(enumerate(spares)), [case.passages[i] for i in places])
    return None if chosen is None else {i: spares[j] for i, j in zip(places, chosen, strict=True)}


def _edited(case: Case, edits: Mapping[int, Passage | None]) -> Case:
    passages = (edits.get(i, passage) for i, passage in enumerate(case.passages))
    return case.model_copy(update={"passages": tuple(p for p in passages if p is not None)})


def _like(candidates: Mapping[int, Passage], models: Sequence[Passage]) -> list[int] | None:
    """Keys of as many candidates as there are models, nearest to them in total length."""
    if len(candidates) < len(models):
        return None
    sizes = {key: _size(passage) for key, passage in candidates.items()}
    if comb(len(sizes), len(models)) <= _MOST_COMBINATIONS:
        total = sum(map(_size, models))
        choices = combinations(sizes, len(models))
        return list(min(choices, key=lambda keys: abs(sum(map(sizes.__getitem__, keys)) - total)))
    chosen, owed = [], 0
    for model in models:
        owed += _size(model)
        key = min((abs(size - owed), key) for key, size in sizes.items())[1]
        owed -= sizes.pop(key)
        chosen.append(key)
    return sorted(chosen)


def _size(passage: Passage) -> int:
    return len(passage.text) + len(passage.source or "")
