"""The pinned statute versions, and citations of them."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict

from inspect_metacog.calendar_names import MONTHS
from inspect_metacog.text import Language


class StrictModel(BaseModel):
    """Anything read from the rule files, where a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Statute(StrictModel):
    """One version of one law."""

    ja: str
    en: str
    file: str
    law_id: str
    commit: str
    sha256: str
    amendments: dict[str, int] = {}
    """For "<year>-<act number>" or "original", the line where its supplementary provisions start.

    The files head every such section alike, so only its position identifies it.
    """

    @property
    def version(self) -> date:
        return date.fromisoformat(self.file.removesuffix(".md")[-10:])


_PROVISION = re.compile(r"(\d+(?:-\d+)*)?(?:\((\d+)(?:-(\d+))?\))?(?:\.(main|proviso))?")
_CITATION = re.compile(r"(?:([a-z][a-z0-9-]*)(?:/(\d{4}-\d+|original))? )?(\S+)")
_CLAUSES: dict[Language, dict[str | None, str]] = {
    "ja": {None: "", "main": "本文", "proviso": "ただし書"},
    "en": {None: "", "main": ", main clause", "proviso": ", proviso"},
}


@dataclass(frozen=True)
class Provision:
    """An article, or a run of its paragraphs. Short supplements have paragraphs only."""

    article: str | None
    paragraphs: range | None
    clause: str | None
    """ "main" or "proviso", for one side of a paragraph's ただし."""

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _PROVISION.fullmatch(text)
        if not text or not found:
            raise ValueError(f"{text!r} is not a provision such as 404, 465-2(1) or 4(1-2)")
        article, first, last, clause = found.groups()
        return cls(article, range(int(first), int(last or first) + 1) if first else None, clause)

    def label(self, language: Language) -> str:
        paragraphs = self.paragraphs or ()
        clause = _CLAUSES[language][self.clause]
        if language == "en":
            head = f"art. {self.article}" if self.article else "para. "
            return head + "".join(f"({number})" for number in paragraphs) + clause
        number, *branches = (self.article or "").split("-")
        head = "の".join([f"第{number}条", *branches]) if number else ""
        return head + "・".join(f"第{number}項" for number in paragraphs) + clause


@dataclass(frozen=True)
class Citation:
    """`[statute[/amendment] ]provision[+provision]`, as in `civil/2017-44 15(1)`."""

    statute: Statute
    amendment: str | None
    provisions: tuple[Provision, ...]

    @classmethod
    def parse(cls, text: str, statutes: dict[str, Statute], default: str) -> Self:
        found = _CITATION.fullmatch(text)
        if not found or (found[1] or default) not in statutes:
            raise ValueError(f"{text!r} does not cite a statute in statutes.yaml")
        statute = statutes[found[1] or default]
        if found[2] and found[2] not in statute.amendments:
            raise ValueError(f"{text!r} cites an amendment that statutes.yaml does not list")
        return cls(statute, found[2], tuple(map(Provision.parse, found[3].split("+"))))

    def source(self, language: Language, *, versioned: bool) -> str:
        """The line shown above a passage. The version label never says old or new."""
        labels = [provision.label(language) for provision in self.provisions]
        year = self.amendment and self.amendment != "original" and self.amendment[:4]
        version = self.statute.version
        if language == "ja":
            act = f" {year}年改正" if year else ""
            if self.amendment:
                return f"{self.statute.ja}{act}附則{'・'.join(labels)}"
            as_of = f"（{version.year}年{version.month}月時点）" if versioned else ""
            return f"{self.statute.ja}{'・'.join(labels)}{as_of}"
        act = f", {year} amendment" if year else ""
        if self.amendment:
            return f"{self.statute.en}{act}, suppl. {', '.join(labels)}"
        as_of = f", as of {MONTHS[version.month - 1]} {version.year}" if versioned else ""
        return f"{self.statute.en} {', '.join(labels)}{as_of}"
