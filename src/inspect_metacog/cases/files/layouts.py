"""Rows as other tools lay them out, turned into our fields and clues to their evidence.

The tools name one thing in many ways and few things alike, so one table of names serves them all.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from inspect_metacog.cases.case import Passage
from inspect_metacog.cases.files.columns import NOTE, PASSAGE_COLUMNS, column_named, key_of
from inspect_metacog.cases.files.printed import parse_printed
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
from inspect_metacog.cases.required_passages import BY_FACTS, BY_IDS, Clues
from inspect_metacog.errors import MetacogError
from inspect_metacog.text import Span

RAGAS, DEEPEVAL, INSPECT = "RAGAS", "DeepEval", "Inspect samples"
SQUAD, HOTPOT = "SQuAD-style", "HotpotQA-style"

# Where a row fills several columns of one role, the first named here is read.
_ROLES = {
    "question": "question 質問 user_input input query",
    "gold": "reference ground_truth ground_truths expected_output reference_answer target"
    " ground_truth_answer gold_answer golden_answer golden_answers expected_answer correct_answer"
    " answers answers.text 正解 正答 模範解答 answer 答え 回答",
    "output": "response actual_output",
    "retrieved": "retrieved_contexts contexts retrieval_context retrieved_context passages"
    " paragraphs",
    "context": "context context.sentences",
    "titles": "context.title",
    "references": "reference_contexts reference_context ground_truth_context ground_truth_contexts",
    "ids": "retrieved_context_ids",
    "reference_ids": "reference_context_ids",
    "facts": "supporting_facts supporting_facts.title",
    "starts": "answers.answer_start answer_start",
    "impossible": "is_impossible",
    "article": "title",
}
_ROLE_OF = {key_of(name): role for role, names in _ROLES.items() for name in names.split()}
# A row is of the first layout whose name it has.
_SIGNS = {
    INSPECT: "target",
    HOTPOT: "supporting_facts supporting_facts.title context.sentences",
    DEEPEVAL: "retrieval_context expected_output actual_output",
    RAGAS: "user_input retrieved_contexts reference_contexts contexts reference response"
    " ground_truth ground_truths retrieved_context reference_context",
    SQUAD: "context answers paragraphs",
}

# Of LangChain's Document, DeepEval's RetrievedContextData and MuSiQue's paragraphs.
_CHUNK_FIELDS = dict.fromkeys(["page_content", "context", "paragraph_text"], "text") | {
    "title": "source",
    "is_supporting": "required",
}
_WRAPPED_LIST = re.compile(r""".{1,10}\[["'].*["']\].{0,10}""", re.DOTALL)
_HOP = re.compile(r"\A<\d+-hop>\s*")
_WITH_SOURCE = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.DOTALL)
_TITLED = re.compile(r"([^\n]{1,200}?) \[SEP\] ")
_MARKDOWN_TABLE = re.compile(r"\| ?:?---|^\|.*\|\s*$", re.MULTILINE)
_JOINING_SEMICOLON = re.compile(r";(?=\S)|(?<=[.。]);(?! [a-z(])")
_NO_GOLD = (
    *("nan", "NaN", "<NA>", "N/A", "n/a", "null", "NULL", "-", "TBD"),
    "The answer to given question is not present in context",  # from RAGAS 0.1's generator
)
_EITHER = ("answer", "回答")
"""The gold answer in some files, and what the system said in others."""
_LIKE_GOLD = re.compile(
    r"(?:gold(?:en)?|gt|true|correct|expected|ideal|ref(?:erence)?)(?:ans(?:wer)?|response|label)?s?"
    r"|(?:label|ans|a|solution|truth)s?|.*(?:正解|解答|模範|期待|想定回答).*|ラベル"
)


@dataclass
class Translation:
    fields: dict[str, object]
    """Under our names."""
    clues: Clues = field(default_factory=Clues)
    article: str | None = None
    notes: list[str] = field(default_factory=list)
    """How the row was read."""
    answer_header: str = "answer"


def column_role(header: str) -> str | None:
    return _ROLE_OF.get(key_of(header))


def is_named_like_gold(header: str) -> bool:
    key, names = key_of(header[:60]), map(key_of, _ROLES["gold"].split())
    if key in _ROLE_OF:
        return _ROLE_OF[key] == "gold"
    return bool(_LIKE_GOLD.fullmatch(key) or get_close_matches(key, list(names), cutoff=0.85))


@lru_cache(maxsize=256)
def has_passages(headers: tuple[str, ...]) -> bool:
    """In columns of ours, or within ready-made prompts."""
    ours = {*PASSAGE_COLUMNS, "passages", "complete_prompt", "corrupted_prompt"}
    return any(column and column.name in ours for column in map(column_named, headers))


@lru_cache(maxsize=256)
def layout_of(headers: tuple[str, ...]) -> str | None:
    """None for our own."""
    keys = set(map(key_of, headers))
    if has_passages(headers) and (keys.isdisjoint({"input", "userinput"}) or "question" in keys):
        return None
    found = (name for name, signs in _SIGNS.items() if keys & set(map(key_of, signs.split())))
    layout = next(found, None)
    if "input" in keys and layout in (SQUAD, None):
        return INSPECT if "metadata" in keys else DEEPEVAL
    return layout


def questions(raw_cases: Iterable[RawCase | Unread]) -> Iterator[RawCase | Unread]:
    """A row for each question, where SQuAD nests them in paragraphs and those in articles."""
    for raw in raw_cases:
        nesting = isinstance(raw, RawCase) and raw.fields.keys() & {"paragraphs", "qas"}
        if isinstance(raw, Unread) or not nesting or "question" in raw.fields:
            yield raw
            continue
        key = min(nesting)
        outer = {name: value for name, value in raw.fields.items() if name not in (key, "id")}
        try:
            inner = [outer | dict(_record(item)) for item in items_of(raw.fields[key])]
        except ValueError as error:
            raise MetacogError(f"{raw.place}, {BadField(key, str(error))}") from None
        part = "paragraph" if key == "paragraphs" else "question"
        yield from questions(
            RawCase(f"{raw.place}, {part} {n}", fields) for n, fields in enumerate(inner, 1)
        )


def translated(fields: Mapping[str, object], layout: str, unread: set[str]) -> Translation:
    """Raises BadField, which names the column as the user wrote it. Adds to `unread`."""
    row = _CellsByRole(fields, layout, unread)
    with row.cell("question") as value:
        question = row.ours["question"] = _question(value)
    with row.cell("gold") as value:
        answers, starts = _answers(value)
        is_unanswered = key_of(row.header("gold")).startswith("answers") and value is not None
        is_unanswered &= not answers
    with row.cell("starts") as value:
        starts = starts or list_of(value, True)
    if answers:
        row.ours |= {"answer": answers[0], "other_answers": answers[1:] or None}
        if key_of(header := row.header("gold")) in _EITHER and layout != HOTPOT and not starts:
            row.notes.append(f"{shown(header)} is the gold answer, not the system's output")
    with row.cell("impossible") as value:
        if (layout == SQUAD or value is not None) and "answerable" not in map(key_of, row.ours):
            is_impossible = is_unanswered if value is None else answer_of(value) == "yes"
            row.ours["answerable"] = not is_impossible
    with row.cell("article") as value:
        article = None if value is None else text_of(value)
    passages, clues = _evidence(row)
    if len(passages) == 1 and layout in (SQUAD, INSPECT) and "text" in passages[0]:
        context = passages[0]["text"]
        # JSQuAD starts each context with its article's title.
        cut = titled.end() if (titled := _TITLED.match(context)) else 0
        passages[0] |= {"text": context[cut:], "source": titled[1]} if titled else {}
        spans = [(a - cut, b - cut) for a, b in _spans(context, answers, starts) if a >= cut]
        clues = replace(clues, context=context[cut:], answer_spans=spans) if spans else clues
    if layout == INSPECT and any(
        len(t := p.get("text", "")) > 40 and t in question for p in passages
    ):
        cause = "holds the passages too; give the bare question there or as the metadata's question"
        raise BadField(row.header("question"), cause)
    if passages:
        row.ours["passages"] = passages
    return Translation(row.ours, clues, article, row.notes, row.header("gold"))


class _CellsByRole:
    """A row's cells by role, and those that have our names already."""

    def __init__(self, fields: Mapping[str, object], layout: str, unread: set[str]) -> None:
        if layout == INSPECT and not is_blank(metadata := fields.get("metadata")):
            with _blaming("metadata"):
                given = {k: v for k, v in fields.items() if k != "metadata" and not is_blank(v)}
                fields = {**_record(metadata), **given}
        self.layout, self.notes = layout, [f"read as {layout}"]
        self.ours: dict[str, object] = {}
        self._cells: dict[str, tuple[str, object]] = {}
        for header, role in _roles(tuple(fields), layout):
            value = fields[header]
            if role is None and (column := column_named(header)) and column != NOTE:
                self.ours[header] = value
            elif is_blank(value) or column_named(header) == NOTE:
                continue
            elif role == "output":
                self.notes.append(f"{shown(header)} is the system's output, not the gold answer")
            elif role is None or role in self._cells:
                unread.add(f"column {shown(header)}")
            else:
                self._cells[role] = header, value
        self._names = {role: header for header, role in reversed(_roles(tuple(fields), layout))}

    def has(self, role: str) -> bool:
        return role in self._cells

    def header(self, role: str) -> str:
        return self._cells[role][0] if self.has(role) else self._names.get(role, role)

    @contextmanager
    def cell(self, role: str) -> Iterator[object]:
        """Its value or None. A ValueError in the block is blamed on its column."""
        _, value = self._cells.get(role, (role, None))
        with _blaming(self.header(role)):
            if isinstance(value, UnusableCell):
                raise ValueError(value.cause)
            yield value


@contextmanager
def _blaming(header: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise BadField(header, error.errors()[0]["msg"].removeprefix("Value error, ")) from None
    except ValueError as error:
        raise BadField(header, str(error)) from None


@lru_cache(maxsize=256)
def _roles(headers: tuple[str, ...], layout: str) -> list[tuple[str, str | None]]:
    """Each header with its role, the preferred ones first."""
    # In RAGAS's older columns and LangChain's results, `answer` is what the system said.
    others = {column_role(header) for header in headers if key_of(header) not in _EITHER}
    is_output = "gold" in others or (layout in (RAGAS, DEEPEVAL) and "output" not in others)
    outputs = _EITHER if is_output else ()
    order = {key: n for n, key in enumerate(_ROLE_OF)}
    return [
        (header, "output" if key_of(header) in outputs else column_role(header))
        for header in sorted(headers, key=lambda header: order.get(key_of(header), -1))
    ]


def _evidence(row: _CellsByRole) -> tuple[list[dict[str, Any]], Clues]:
    # DeepEval's `context` is what should have been retrieved.
    is_ideal = row.layout == DEEPEVAL or row.has("retrieved")
    with row.cell("retrieved" if is_ideal else "context") as value:
        if row.has("titles"):
            with row.cell("titles") as titles:
                value = {"title": titles, "sentences": value}
        chunks = _chunks(value, row)
    with row.cell("context" if is_ideal and not row.has("references") else "references") as value:
        given = [_HOP.sub("", chunk.get("text", "")) for chunk in _chunks(value, row) if chunk]
        references = [Passage(text=text).text for text in given if text.strip()]
    with row.cell("reference_ids") as value:
        wanted = {text_of(item).strip() for item in items_of(value, True)}
    with row.cell("ids") as value:
        names: list[object] = [text_of(item).strip() for item in list_of(value, True)]
        if wanted and names and len(names) != len(chunks):
            raise ValueError(f"has {len(names)} ids for {len(chunks)} contexts")
    if not names:
        wanted = set()
    with row.cell("facts") as value:
        if value is not None:
            wanted, names = (
                _supporting_titles(value),
                [str(chunk.get("source")) for chunk in chunks],
            )
    names = [name for name, chunk in zip(names, chunks, strict=False) if chunk]
    if not (passages := list(filter(None, chunks))):
        return [{"text": text} for text in references], Clues(only_references=True)
    return passages, Clues(
        named=[n for n, name in enumerate(names) if name in wanted],
        naming=BY_FACTS if row.has("facts") else BY_IDS,
        lacks_named=not wanted.issubset(names),
        references=references,
    )


def _chunks(value: object, row: _CellsByRole) -> list[dict[str, Any]]:
    """A blank one is an empty dict, so that each keeps its place beside its id."""
    if isinstance(value, str) and re.match(r"""\s*\{["'](title|sentences)["']:""", value):
        value = _record(value)
    if isinstance(value, Mapping) and "sentences" in value:
        titles, texts = list_of(value.get("title")), list_of(value["sentences"])
        if len(titles) != len(texts):
            raise ValueError(f"has {len(titles)} titles for {len(texts)} paragraphs")
        value = list(map(list, zip(titles, texts, strict=True)))
    items = list_of(value)
    if isinstance(value, str) and items == [value] and _WRAPPED_LIST.fullmatch(value):
        raise ValueError("looks like a list with other text around it; keep only the list")
    if row.layout == DEEPEVAL and isinstance(value, str) and items == [value]:
        items = list(_unjoined(value, row.notes))
    return [_chunk(item) for item in items]


def _unjoined(cell: str, notes: list[str]) -> list[str]:
    """DeepEval joins a list with | in CSV and JSON Lines. Its older versions read ;."""
    if _MARKDOWN_TABLE.search(cell):
        raise ValueError(
            "holds a table, whose | cannot be told from the | between contexts;"
            ' save the dataset with save_as("json", ...)'
        )
    mark, parts = ("|", cell.split("|")) if "|" in cell else (";", _JOINING_SEMICOLON.split(cell))
    if (
        len(parts) > 1
        and (note := f"contexts were joined by {mark} and are cut there") not in notes
    ):
        notes.append(note)
    return parts


def _chunk(item: Any) -> dict[str, Any]:
    if is_blank(item):
        return {}
    if isinstance(item, Passage):
        return item.model_dump(exclude_unset=True)
    if isinstance(item, str) and (found := _WITH_SOURCE.fullmatch(item)):
        return {"text": found[2], "source": found[1]}
    if isinstance(item, Mapping) or hasattr(item, "model_fields_set"):
        fields = {_CHUNK_FIELDS.get(key, key): value for key, value in dict(item).items()}
        return fields | ({"text": text_of(fields["text"])} if "text" in fields else {})
    if not isinstance(item, str) and len(pair := list_of(item)) == 2:
        title, sentences = pair
        if not isinstance(sentences, str):
            text = _paragraph([text_of(sentence) for sentence in items_of(sentences, True)])
            return {"text": text, "source": text_of(title)} if text.strip() else {}
    return {"text": text_of(item)}


def _paragraph(sentences: list[str]) -> str:
    """HotpotQA starts each later sentence with its space, and sets like it do not."""
    return "".join(
        f" {this}" if re.search(r"""[.?!]["')]?\Z""", last[-2:]) and this[:1].strip() else this
        for last, this in zip(["", *sentences], sentences, strict=False)
    )


def _supporting_titles(value: object) -> set[str]:
    if isinstance(value, Mapping) or str(value).lstrip().startswith("{"):
        value = _record(value).get("title")
    facts = (list_of(fact) for fact in items_of(value, True))
    return {text_of(fact[0]) for fact in facts if fact}


def _question(value: Any) -> str:
    if value is None:
        raise ValueError("is missing or empty")
    if isinstance(value, str) and re.match(r"""\[\{["'](content|role|id)["']:""", value):
        value = list_of(value)
    if isinstance(value, str) or not isinstance(value, Iterable):
        return text_of(value)
    messages = [_record(message) for message in value]
    if len(messages) != 1 or messages[0].get("role", "user") != "user":
        raise ValueError(
            "is a conversation; give one question, and the other messages as --template"
        )
    parts = (
        list_of(content) if isinstance(content := messages[0].get("content"), list) else [content]
    )
    return "\n".join(text_of(p if isinstance(p, str) else _record(p).get("text")) for p in parts)


def _answers(value: object) -> tuple[list[str], list[object]]:
    """The accepted answers, and where each starts in the context if the row says."""
    if isinstance(value, str) and re.match(r"""\s*\{["'](text|answer_start)["']:""", value):
        value = _record(value)
    if isinstance(value, Mapping):
        if "text" not in value:
            raise ValueError(f"should be text, not {shown(value)}")
        texts, starts = list_of(value["text"]), list_of(value.get("answer_start"))
    else:
        records = [v if isinstance(v, Mapping) else {"text": v} for v in items_of(value)]
        texts, starts = ([each.get(key) for each in records] for key in ("text", "answer_start"))
    answers = [str(t) if label_of(t) else text_of(t) for t in texts if not is_blank(t)]
    given = [start for start in starts if start is not None]
    return [answer for answer in answers if given or answer not in _NO_GOLD], given


def _spans(context: str, answers: list[str], starts: list[object]) -> Iterator[Span]:
    """Only where the answer really stands: a context that was edited has moved."""
    for answer, start in zip(answers, map(str, starts), strict=False):
        if start.isdecimal() and len(start) < 10 and context.startswith(answer, int(start)):
            yield int(start), int(start) + len(answer)


def _record(value: Any) -> Mapping[str, object]:
    if isinstance(value, str) and value.lstrip().startswith("{"):
        value = parse_printed(value)
    if not (isinstance(value, Mapping) or hasattr(value, "model_fields_set")):
        raise ValueError(f"should hold an object, not {shown(value)}")
    return {str(key): item for key, item in dict(value).items()}
