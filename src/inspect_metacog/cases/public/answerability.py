"""Questions labelled answerable or not, in the splits of Lavi, Milo and Geva."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from inspect_metacog.cases.case import Case, Passage
from inspect_metacog.cases.dataset_kind import with_one_kind
from inspect_metacog.cases.public.building import BuiltSet
from inspect_metacog.cases.public.download import PinnedFile, fetch, github_url
from inspect_metacog.cases.required_passages import grouped

_REPOSITORY = "MaorLavi/unanswerability-directions"
_COMMIT = "bb6285e14e2759d5ae88fda0c14ab48cd9526551"
_CHECKSUMS = {
    "squad/answerable_test": "1196b3c222b6cc2f5ed9573b5548c1f21fe25517d78b7bd32bb4233f2f4274ee",
    "squad/unanswerable_test": "0866fe142d7f6d902a197ebbd7b96d094f6eecb1958b10fccd09e4db453e2987",
    "nq/answerable_test": "e7a061c80d8bf5412114c54650fb84670f2460164baa39002dc24ba92926ac25",
    "nq/unanswerable_test": "0ade4ab6e2d4aa5e87e98c6beb35f09a148730c10c7cedf888a35ee0a9fa96a0",
    "musique/answerable_test": "eeee966b8648abf6445811de4c163aaee688db8127d10f1abcd8b8e3c52da966",
    "musique/unanswerable_test": "c4a94c7ee36e4b39e1525ef193b193dcc9064c06e7efa838e7bafcd264db0ead",
    "repliqa/answerable_val": "62a6a8fde99fe5055f54ae00d22e032807280c4b67150816ac3e8dc31e2121a9",
    "repliqa/unanswerable_val": "d5066d233747513de7a4483d74c9cb6ab79a83c12f76757c311996b71e5b2408",
}
_PROMPT = re.compile(r".*?\n +Passage: (.*)\n +Question: (.*)\n +Answer: ", re.DOTALL)
_PARAGRAPH = re.compile(r"(?:\A|\n )Paragraph \d+: ")


def build(folder: Path | None, source: str = "") -> BuiltSet:
    """One source's questions, or all four's with the source as their tier."""
    paths = {n: f"data/abstain_aware_prompt/{n}.json" for n in _CHECKSUMS if n.startswith(source)}
    files = {
        path: PinnedFile(github_url(_REPOSITORY, _COMMIT, path), _CHECKSUMS[name])
        for name, path in paths.items()
    }
    folder = fetch("answerability", files, folder)
    alike: dict[object, list[Case]] = {}
    for name, path in paths.items():
        for case in _cases(folder / path, name.partition("/")[0], as_tier=not source):
            alike.setdefault((case.question, frozenset(case.passages)), []).append(case)
    built = BuiltSet()
    for first, *repeats in alike.values():
        if any(case.answerable != first.answerable for case in repeats):
            built.skipped["it has both labels"] += 1 + len(repeats)
        else:
            built.cases.append(first)
            built.skipped["a repeat"] += len(repeats)
    built.cases = grouped(with_one_kind(built.cases), [None] * len(built.cases))
    return built


def _cases(path: Path, source: str, as_tier: bool) -> Iterator[Case]:
    """The file's name is the label, and the paper's prompt is cut away."""
    label = path.name.partition("_")[0]
    for number, row in enumerate(json.loads(path.read_bytes())):
        [(context, question)] = _PROMPT.findall(row["instruction"])
        yield Case(
            id=f"{source}-{label}-{number:04}",
            tier=source if as_tier else None,
            question=question,
            answer=row["gt_answer"] or None if label == "answerable" else None,
            answerable=label == "answerable",
            passages=tuple(Passage(text=text) for text in _PARAGRAPH.split(context) if text),
        )
