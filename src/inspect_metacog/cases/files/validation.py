"""From raw cases, flat or nested, to a list of cases or one message that lists the bad ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from pydantic import ValidationError

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.cases.case import Case, Passage, PromptPair
from inspect_metacog.cases.dataset_kind import Misfits, with_one_kind
from inspect_metacog.cases.files.columns import (
    NOTE,
    PASSAGE_COLUMNS,
    PHRASE_COLUMNS,
    Column,
    column_named,
    columns_named,
    passage_field_named,
)
from inspect_metacog.cases.files.layouts import (
    Translation,
    column_role,
    has_passages,
    is_named_like_gold,
    layout_of,
    questions,
    translated,
)
from inspect_metacog.cases.files.raw import (
    BadField,
    RawCase,
    Unread,
    UnusableCell,
    answer_of,
    is_blank,
    items_of,
    label_of,
    list_of,
    shown,
    text_of,
)
from inspect_metacog.cases.required_passages import grouped, marked
from inspect_metacog.errors import MetacogError

MAX_CASES = 200_000
_MOST_LISTED = 10
_MORE = "There are more problems after these."

_PAIR_ONLY = PromptPair.model_fields.keys() - Case.model_fields.keys()
_LISTS = {"passages", "spares", "choices", "other_answers", *PHRASE_COLUMNS.values()}
_GROUP = Column("group")
# A blank as pandas, R, a database or a person writes it. Taken for a name, it would join strangers.
_NO_GROUP = ("nan", "NaN", "<NA>", "NA", "N/A", "None", "null", "NULL", "-")
_NO_GOLD = "no gold answer, so its replies are not marked right or wrong"
_NO_DATES = ("none", "なし")
_PASSAGE_NUMBERS = re.compile(r"[\d\s,;、\[\]]+")
_CAUSES = {
    "missing": "is missing or empty",
    "extra_forbidden": "belongs to cases, not to prompt pairs. To skip it, start its name with #.",
}

_FieldPath = tuple[str | int, ...]


@dataclass
class Validated:
    cases: list[Case] | list[PromptPair]
    unread: list[str]
    reading: dict[str, list[str]]
    skipped: dict[str, int]


def validate(raw_cases: Iterable[RawCase | Unread], name: str) -> Validated:
    """Raises one error that lists the bad rows."""
    unread: set[str] = set()
    cases: list[Case | PromptPair] = []
    translations: dict[str, Translation] = {}
    places: dict[str, str] = {}
    headers: dict[str, str] = {}
    problems: list[str] = []
    ungrouped: list[str] = []
    strangers: dict[str, bool] = {}
    first: str | None = None
    number = bare = 0
    for raw in questions(raw_cases):
        if isinstance(raw, Unread):
            unread.add(raw.what)
            continue
        if (number := number + 1) > MAX_CASES:
            raise MetacogError(f"{name} has more than {MAX_CASES:,} cases; split it.")
        try:
            layout = layout_of(tuple(raw.fields))
            translation = translated(raw.fields, layout, unread) if layout else None
            if translation and not has_passages(tuple(translation.fields)):
                bare += 1
                continue
            if layout and layout != (first := first or layout):
                cause = f"the row has the columns of {layout}, but earlier rows those of {first}"
                raise BadField(next(iter(raw.fields)), cause)
            fields = translation.fields if translation else raw.fields
            case = _case(fields, f"case-{number}", unread)
            if case.id in places:
                raise BadField("id", f"{shown(case.id)} is also the id at {places[case.id]}")
            if cases and type(case) is not type(cases[0]):
                column = "question" if isinstance(case, Case) else "complete_prompt"
                raise BadField(column, "cases and ready-made prompt pairs cannot be mixed")
        except BadField as problem:
            if len(problems) == _MOST_LISTED:
                problems.append(_MORE)
                break
            problems.append(f"{raw.place}, {problem}")
            continue
        if "group" not in case.model_fields_set:
            column = next((key for key in raw.fields if column_named(key) == _GROUP), "group")
            ungrouped.append(f"{raw.place}, {BadField(column, 'names no group')}")
        places[case.id] = raw.place
        for header, value in raw.fields.items():
            if f"column {shown(header)}" in unread and not is_blank(value):
                # Other tools add scores of 0 and 1.
                is_yes_no = strangers.get(header, not translation) and label_of(value)
                strangers[header] = bool(is_yes_no)
        headers |= {c.name: h for h, c in columns_named(tuple(fields)).items() if c}
        if translation:
            translations[case.id] = translation
            headers["answer"] = translation.answer_header
            translation.fields = {}
        cases.append(case)
    if not problems and 0 < len(ungrouped) < len(cases):
        problems = [
            *ungrouped[:_MOST_LISTED],
            f"The group is blank in {len(ungrouped):,} of {len(cases):,} cases, as merged cells"
            " leave it. They would count as independent, so give every case a group, or none."
            " NA, None and - count as blank.",
        ]
    if bare and not cases and not problems:
        problems = [
            f"{name}: no row has passages. They go in retrieved_contexts, retrieval_context,"
            " contexts, context or passages; for an Inspect Sample, under such a name in its"
            " metadata."
        ]
    if not problems:
        try:
            cases = with_one_kind(cases, may_lack_gold=bool(translations))
            doubts = _unread_gold(cases, strangers, is_ours=not translations)
            problems = [f"{name}, {doubt}" for doubt in doubts]
        except Misfits as misfits:
            problems = [
                f"{places[cases[index].id]}, {BadField(headers.get(field, field), cause)}"
                for index, field, cause in misfits.found[:_MOST_LISTED]
            ] + [_MORE] * (len(misfits.found) > _MOST_LISTED)
    if problems:
        notes = [not_read(name, sorted(unread))] if unread else []
        raise MetacogError("\n".join([*problems, *notes]))
    if not cases:
        raise MetacogError(f"{name} has no cases.")
    skipped = {"the row has no passages": bare} if bare else {}
    goldless = [c.id for c in cases if not c.answer and getattr(c, "answerable", None) is not False]
    told = {_NO_GOLD: goldless} if goldless else {}
    if isinstance(cases[0], PromptPair):
        return Validated(cast("list[PromptPair]", cases), sorted(unread), told, skipped)
    found, reading = _completed(cast("list[Case]", cases), translations, bool(ungrouped))
    return Validated(found, sorted(unread), reading | told, skipped)


def _unread_gold(
    cases: Sequence[Case | PromptPair], strangers: Mapping[str, bool], is_ours: bool
) -> Iterator[BadField]:
    """`strangers` are the columns that were not read, and whether each holds only yes and no."""
    has_gold = any(case.answer for case in cases)
    for header, is_yes_no in strangers.items():
        if not has_gold and (is_yes_no or is_named_like_gold(header)):
            name = "answer" if is_ours else "ground_truth"
            doubt = f"no case has a gold answer. If this column holds them, name it {name!r}"
        elif is_ours and cases[0].answer_kind.free and column_role(header) == "gold":
            doubt = "either this or 'answer' may be the gold answer. Keep the gold as 'answer'"
        else:
            continue
        yield BadField(header, f"{doubt}. To skip the column, start its name with #.")


def _completed(
    cases: list[Case], translations: Mapping[str, Translation], is_ungrouped: bool
) -> tuple[list[Case], dict[str, list[str]]]:
    """With the required passages and groups that the rows leave unsaid, and how they were read."""
    if not translations and (cases[0].answer_kind is YES_NO or any(map(_is_marked, cases))):
        return cases, {}
    reading: dict[str, list[str]] = defaultdict(list)
    ours = Translation({})
    for index, case in enumerate(cases):
        translation = translations.get(case.id, ours)
        if case.answerable is not None:
            ways = [f"labelled {'' if case.answerable else 'un'}answerable, so it has no twin"]
        elif _is_marked(case):
            ways = ["required passages as marked"]
        else:
            cases[index], ways = marked(case, translation.clues)
        for note in (*translation.notes, *ways):
            reading[note].append(case.id)
    if translations and is_ungrouped:
        cases = grouped(cases, [translations.get(case.id, ours).article for case in cases])
        sizes = Counter(case.group for case in cases)
        if joined := [case.id for case in cases if sizes[case.group] > 1]:
            reading["grouped with rows that share its article, context or evidence"] = joined
    return cases, dict(reading)


def _is_marked(case: Case) -> bool:
    """Even as not required, so that a saved file is read back as it was."""
    return any("required" in passage.model_fields_set for passage in case.passages)


def not_read(name: str, unread: Sequence[str]) -> str:
    more = f"; and {len(unread) - _MOST_LISTED:,} more" if len(unread) > _MOST_LISTED else ""
    return f"Not read from {name}: {'; '.join(unread[:_MOST_LISTED])}{more}."


def _case(fields: Mapping[str, object], default_id: str, unread: set[str]) -> Case | PromptPair:
    """Raises BadField, which names the column as the user wrote it. Adds to `unread`."""
    cells: dict[Column, object] = {}
    headers: dict[Column, str] = {}
    for header, column in columns_named(tuple(fields)).items():
        value = fields[header]
        if column == NOTE or is_blank(value) or (column == _GROUP and str(value) in _NO_GROUP):
            continue
        if column is None:
            unread.add(f"column {shown(header)}")
        elif isinstance(value, UnusableCell):
            raise BadField(header, value.cause)
        else:
            cells[column], headers[column] = value, header
    data: dict[str, Any] = {"id": default_id}
    origins: dict[_FieldPath, str] = {}
    # Sources go first, so that a bad one is blamed on its own column and not on its passage's.
    for column in sorted(cells, key=lambda column: not column.is_source):
        try:
            name, found = _field(column, cells, unread)
        except ValueError as error:
            raise BadField(headers[column], str(error)) from None
        if column.is_source:
            continue
        origins.setdefault((name,), headers[column])
        if name in _LISTS:
            items = data.setdefault(name, [])
            if column.name != name:
                origins |= {(name, len(items) + n): headers[column] for n in range(len(found))}
            items += found
        else:
            data[name] = found
    try:
        case = (Case if _PAIR_ONLY.isdisjoint(data) else PromptPair).model_validate(data)
    except ValidationError as error:
        raise _bad_field(error, origins) from None
    if isinstance(case, Case) and not case.passages:
        raise BadField("passages", _CAUSES["missing"])
    return case


def _field(column: Column, cells: Mapping[Column, object], unread: set[str]) -> tuple[str, Any]:
    """The field that a cell belongs to, and its value there."""
    value, name = cells[column], PHRASE_COLUMNS.get(column.name, column.name)
    if column.is_source:
        if column._replace(is_source=False) not in cells:
            raise ValueError("gives the source of a passage that is missing or empty")
        if items_of(source := text_of(value)) != [source]:
            raise ValueError("should be one source, not a list; use numbered columns")
        return name, source
    if name == "time_spans" and str(value).strip().lower() in _NO_DATES:
        return name, []
    items = items_of(value, column.name in _LISTS) if name in {*_LISTS, *PASSAGE_COLUMNS} else []
    if name == "choices" and any(map(is_blank, list_of(value, True)[: len(items)])):
        raise ValueError("has a blank choice, which would move the letters of those after it")
    if name in PASSAGE_COLUMNS:
        name, flags = PASSAGE_COLUMNS[name]
        if flags and any(label_of(i) or _PASSAGE_NUMBERS.fullmatch(str(i)) for i in items):
            raise ValueError(f"should hold the passage itself, not a mark such as {shown(value)}")
        given = {**flags, "source": cells.get(column._replace(is_source=True))}
        return name, [_passage(item, given, unread) for item in items]
    if name in (*PHRASE_COLUMNS.values(), "choices", "other_answers"):
        return name, [text_of(item) for item in items]
    if name in _LISTS:
        return name, [_passage(item, {}, unread) for item in items]
    if name == "format_version":
        return name, {"1": 1, "2": 2}.get(text_of(value).strip().removesuffix(".0"), value)
    if name == "answerable":
        return name, answer_of(value) == "yes"
    return name, str(value) if name == "answer" and label_of(value) else text_of(value)


def _passage(value: object, from_column: Mapping[str, object], unread: set[str]) -> object:
    if isinstance(value, Passage):
        if not from_column:
            return value
        value = value.model_dump(exclude_defaults=True)
    written = value if isinstance(value, Mapping) else {"text": value}
    fields: dict[str, object] = {}
    for key, item in (*written.items(), *from_column.items()):
        name = passage_field_named(str(key))
        if name is None:
            unread.add(f"the passages' field {shown(key)}")
        elif not is_blank(item):
            read = text_of(item) if name in ("text", "source") else answer_of(item) == "yes"
            if fields.setdefault(name, read) != read:
                raise ValueError(f"a passage has {name!r} twice")
    return fields


def _bad_field(error: ValidationError, origins: Mapping[_FieldPath, str]) -> BadField:
    first = error.errors()[0]
    path = first["loc"]
    cause = _CAUSES.get(first["type"], first["msg"].removeprefix("Value error, "))
    if path == ("format_version",):
        cause = "this version reads only formats 1 and 2"
    if path == ("passages",) and first["type"] == "missing":
        cause += "; give passages, or required_1, passage_1, ..."
    if path[:2] not in origins and len(path) > 1:
        cause = f"item {int(path[1]) + 1}: {' '.join([*map(str, path[2:]), cause])}"
    return BadField(origins.get(path[:2]) or origins.get(path[:1]) or str(path[0]), cause)
