"""The built-in cases with the statutes' own wording, which is downloaded and not shipped."""

import re
from collections import Counter
from pathlib import Path

from inspect_metacog.cases.case import Passage
from inspect_metacog.cases.jp_law.generate import generate
from inspect_metacog.cases.jp_law.rule_files import CitedProvision, read_groups, read_statutes
from inspect_metacog.cases.jp_law.spelling import kanji, western
from inspect_metacog.cases.jp_law.statutes import Citation, Provision
from inspect_metacog.cases.public.building import BuiltSet
from inspect_metacog.cases.public.download import PinnedFile, fetch, github_url
from inspect_metacog.errors import MetacogError

_REPOSITORY = "yno9/legalize-jp"

# A paragraph opens with its article's heading or its own number, in bold.
_OPENING = re.compile(r"\*\*(.+?)(?:（.*?）)?\*\*\s*(.*)")


def build(folder: Path | None) -> BuiltSet:
    """The questions and labels of `jp_law`, with the provisions that its passages restate."""
    pins = {
        law.file: PinnedFile(github_url(_REPOSITORY, law.commit, f"jp/{law.law_id}.md"), law.sha256)
        for law in read_statutes().values()
    }
    statutes = fetch("jp_statutes", pins, folder)
    lines = {file: (statutes / file).read_text(encoding="utf-8").splitlines() for file in pins}

    def quoted(evidence: CitedProvision, source: str) -> Passage:
        restatement, citation = evidence.restatement, evidence.citation
        # A cabinet order usually sets this date, so the statute's words alone lack it.
        if restatement.effective:
            source += f"（施行日は{western(restatement.effective)}）"
        return Passage(text=quote(citation, lines[citation.statute.file]), source=source)

    groups = read_groups()
    # A whole group goes, so that the rest stays in balance.
    unsettled = {group.id for group in groups if not all(rule.quotable for rule in group.rules)}
    cases = generate(groups, "ja", quoted)
    kept = [case for case in cases if case.group not in unsettled]
    why = "the statute's own words do not settle a question of its group"
    return BuiltSet(kept, Counter({why: len(cases) - len(kept)}))


def quote(citation: Citation, lines: list[str]) -> str:
    """The statute's own words: a line per paragraph or item, without headings or Markdown."""
    if citation.amendment:
        lines = lines[citation.statute.amendments[citation.amendment] :]
        lines = lines[: _first(lines, "## 附則")]
    return "\n".join(_cut(provision, lines, citation) for provision in citation.provisions)


def _cut(provision: Provision, lines: list[str], citation: Citation) -> str:
    paragraphs = _paragraphs(_article(provision.article, lines) if provision.article else lines)
    wanted = provision.paragraphs or range(1, len(paragraphs) + 1)
    text = "\n".join(paragraphs[wanted.start - 1 : wanted.stop - 1])
    main, but, proviso = text.partition("ただし、")
    if not paragraphs or wanted[-1] > len(paragraphs) or (provision.clause and not but):
        raise MetacogError(f"{citation.statute.file} has no {provision.label('en')}")
    return {None: text, "main": main, "proviso": but + proviso}[provision.clause]


def _article(article: str, lines: list[str]) -> list[str]:
    number, *branches = (kanji(int(part)) for part in article.split("-"))
    heading = "**" + "の".join([f"第{number}条", *branches])
    lines = lines[_first(lines, f"{heading}（", f"{heading}**") :]
    return lines[: 1 + _first(lines[1:], "**第", "#")]


def _paragraphs(lines: list[str]) -> list[str]:
    paragraphs: list[str] = []
    for line in filter(None, lines):
        if opening := _OPENING.fullmatch(line):
            paragraphs.append(opening[2])
        elif paragraphs:
            paragraphs[-1] += "\n" + line.strip().removeprefix("- ")
    return paragraphs


def _first(lines: list[str], *prefixes: str) -> int:
    return next((i for i, line in enumerate(lines) if line.startswith(prefixes)), len(lines))
