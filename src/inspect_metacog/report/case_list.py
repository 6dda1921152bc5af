"""The cases that the page holds, as data for its script. Each text is stored once."""

import json
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import pandas as pd

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.transcripts import Transcript, Turn, read_transcripts
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.diffs import changes
from inspect_metacog.replies.reply import Token
from inspect_metacog.report.tables import Record, condition_name

MOST_CASES = 8_000
"""A case counts once for each result and epoch."""
MOST_TRACED = 400
"""Cases whose tokens are shown with their probabilities."""
MOST_BYTES = 5_000_000
"""Of text. The cases after that are listed without theirs."""

LISTS = ("sure_and_wrong", "dangerous", "abstains", "unmeasured", "thinking_cut")
_MARKS = (*LISTS, "right", "wrong", "fired")
_CASE = ["result", "case_id", "epoch"]
_MOST_CHARACTERS_READ = 100_000_000
_MOST_TOKENS, _RIVALS, _LEAST_RIVAL = 32, 3, 0.001


class _Store:
    """Values by their place. The runs of a study ask the same prompts, and twins share lines."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {}
        self.size = 0

    def place(self, value: Hashable) -> int:
        if value not in self.places:
            self.places[value] = len(self.places)
            self.size += len(_json(value).encode(errors="replace"))
        return self.places[value]

    def keep_first(self, count: int, size: int) -> None:
        while len(self.places) > count:
            self.places.popitem()
        self.size = size


def case_list(results: Results, detector: DetectorTables | None) -> dict[str, Any]:
    """What cases.js reads. `totals` are of the whole study, whatever the page has room for."""
    samples = _marked(results, detector)
    samples["rank"] = _ranks(samples)
    listed = samples[samples["rank"] < MOST_CASES].sort_values("rank", kind="stable")
    affordable = listed["characters"].cumsum() <= _MOST_CHARACTERS_READ
    readable = listed[affordable.groupby(listed["rank"]).transform("all")]
    transcripts = read_transcripts(readable, readable.index[readable["rank"] < MOST_TRACED])
    by_case = defaultdict(list)
    for row in listed.assign(place=listed.index).to_dict("records"):
        by_case[row["rank"]].append(row)
    store, cases, without_text = _Store(), [], 0
    for rows in by_case.values():
        before = len(store.places), store.size
        texts = _texts(rows, transcripts, store) if store.size < 0.99 * MOST_BYTES else {}
        if store.size > MOST_BYTES:
            store.keep_first(*before)
            texts = {}
        without_text += not texts
        cases.append(_case(rows, texts))
    return {
        "marks": _MARKS,
        "store": [*store.places],
        "cases": sorted(cases, key=lambda case: case[:3]),
        "totals": dict(_totals(samples)),
        "count": int(samples["rank"].nunique()),
        "without_text": without_text,
    }


def embedded(data: Any) -> str:
    """As JSON that cannot end the element that holds it."""
    return _json(data).replace("<", "\\u003c")


def _json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def _marked(results: Results, detector: DetectorTables | None) -> pd.DataFrame:
    samples, keys = results.sample_index, ["run", "corruption"]
    numbers = pd.MultiIndex.from_frame(results.verdicts[keys])
    marks = detector.marks if detector else pd.DataFrame()
    known = samples[["abstains", "thinking_cut"]].assign(
        right=samples["correct"], wrong=~samples["correct"]
    )
    return samples.assign(
        result=numbers.get_indexer(pd.MultiIndex.from_frame(samples[keys])) + 1,
        unmeasured=samples["status"] != "ok",
        **known.fillna(False).astype(bool),
        **marks.reindex(samples.index, columns=["fired", "dangerous"], fill_value=False),
    )


def _ranks(samples: pd.DataFrame) -> pd.Series:
    """Each case's turn for room: results alike, and three that went wrong for each other one."""
    case = samples.groupby(_CASE).ngroup()
    went_wrong = samples["sure_and_wrong"] | samples["dangerous"]
    cases = pd.DataFrame({"result": samples["result"], "went_wrong": went_wrong})
    cases = cases.groupby(case).max().sample(frac=1, random_state=0)
    turn = cases.groupby(["result", "went_wrong"]).cumcount() * cases["went_wrong"].map(
        {True: 1, False: 3}
    )
    in_result = turn.groupby(cases["result"]).rank(method="first")
    return case.map(in_result.rank(method="first").astype(int) - 1)


def _totals(samples: pd.DataFrame) -> Iterator[tuple[str, int]]:
    """By result, list and role, as cases.js joins them. An empty one stands for all."""
    for name in ("", *LISTS):
        chosen = samples[samples[name]] if name else samples
        for role in ("", *chosen["role"].unique()):
            own = chosen[chosen["role"] == role] if role else chosen
            yield f"/{name}/{role}", int(own["rank"].nunique())
            for result, count in own.groupby("result")["rank"].nunique().items():
                yield f"{result}/{name}/{role}", int(count)


def _case(rows: Sequence[Record], texts: dict[str, tuple[list[int], int]]) -> list[Any]:
    first = rows[0]
    replies = [
        [
            row["role"],
            condition_name(row),
            row["status"],
            _cut(row["answer"]),
            sum(1 << bit for bit, mark in enumerate(_MARKS) if row[mark]),
            *(_number(row[name]) for name in ("confidence", "value", "reasoning_tokens")),
            *texts.get(row["role"], ()),
        ]
        for row in rows
    ]
    return [*(first[name] for name in _CASE), _cut(first["group"]), _cut(first["gold"]), replies]


def _cut(text: Any, most: int = 200) -> str:
    """These are outside the limit on text, and the reply is there in full."""
    return "" if not isinstance(text, str) else text if len(text) <= most else f"{text[:most]}…"


def _number(value: float) -> float | None:
    return float(f"{value:.8g}") if math.isfinite(value) else None


def _texts(
    rows: Sequence[Record], transcripts: dict[int, Transcript], store: _Store
) -> dict[str, tuple[list[int], int]]:
    """By role, the places of its turns and of its tokens."""
    own = {row["role"]: transcripts[row["place"]] for row in rows if row["place"] in transcripts}
    complete = dict(enumerate(own["complete"].turns)) if "complete" in own else {}
    return {
        role: (
            [store.place(_pieces(t, complete.get(at, t), store)) for at, t in enumerate(turns)],
            store.place(tuple(map(_candidates, trace[:_MOST_TOKENS]))),
        )
        for role, (turns, trace) in own.items()
    }


def _pieces(turn: Turn, complete: Turn, store: _Store) -> Hashable:
    """The speaker, and the places of its lines. A change to the complete prompt has its kind."""
    edited = turn.speaker == complete.speaker and turn.speaker not in ("thinking", "assistant")
    pieces = (
        store.place(line) if kind == "same" else (store.place(line), kind)
        for kind, text in _changes(complete.text if edited else turn.text, turn.text)
        for line in (text.splitlines(keepends=True) if kind == "same" else [text])
    )
    return (turn.speaker, *pieces)


@lru_cache(maxsize=256)
def _changes(before: str, after: str) -> Sequence[tuple[str, str]]:
    return [("same", after)] if before == after else changes(before, after)


def _candidates(token: Token) -> Hashable:
    """The chosen token and then its rivals, each as its text and its probability."""
    chosen = (token.text, token.logprob)
    rivals = [r for r in token.top if r != chosen and r.logprob >= math.log(_LEAST_RIVAL)]
    return tuple((text, round(math.exp(lp), 4)) for text, lp in (chosen, *rivals[:_RIVALS]))
