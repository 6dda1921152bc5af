"""The rule files: their schema, and reading them into groups."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import Field, TypeAdapter, model_validator

from inspect_metacog.cases.case import DATA_DIR
from inspect_metacog.cases.jp_law.logic import Amendment, Listed, Logic
from inspect_metacog.cases.jp_law.statutes import Citation, Statute, StrictModel
from inspect_metacog.errors import MetacogError
from inspect_metacog.text import Language

Tier = Literal["core", "lookup"]


class Restatement(StrictModel):
    """A provision in our own words."""

    ja: str
    en: str
    effective: date | None = None
    """When the amendment took effect, which a transitional provision rarely says itself."""


class RuleWording(StrictModel):
    """A rule's question in one language. Its parties are X, Y and Z."""

    scenario: str
    """Holds the date slots."""
    fact: str | None = None
    """A sentence that holds the value, {x}."""
    options: dict[str, str] = Field(default_factory=dict)
    """Words for the values of a `listed` rule."""
    if_true: str
    """The question whose answer is yes when the rule's test is true."""
    if_false: str
    """The opposite question."""


class LookupWording(StrictModel):
    """A one-line question, and the words for its {x} that give each answer."""

    ask: str = Field(pattern=r"\{x\}")
    if_yes: str
    if_no: str


@dataclass(frozen=True)
class CitedProvision:
    restatement: Restatement
    citation: Citation
    is_old: bool = False
    """The version that an amendment replaced."""

    @property
    def is_qualifier(self) -> bool:
        return bool(self.citation.amendment) or self.citation.provisions[0].clause == "proviso"


@dataclass(frozen=True)
class LegalRule:
    id: str
    test: Logic
    evidence: tuple[CitedProvision, ...]
    near: tuple[str, ...]
    """Rules whose evidence a retriever might return by mistake."""
    wording: Mapping[Language, RuleWording | LookupWording]
    quotable: bool = True
    """Whether the statute's own words settle it, as they do not where they only cross-refer."""
    removable: bool = True
    """Whether its question still reads naturally, and is open, without the deciding fact."""


@dataclass(frozen=True)
class RuleGroup:
    """Rules of one kind. Each has the next as its control, and the last has the first."""

    tier: Tier
    rules: tuple[LegalRule, ...]
    filler: str | None
    """A rule whose evidence is in every prompt of the group, and never needed."""

    @property
    def id(self) -> str:
        return "+".join(rule.id for rule in self.rules)


class _Entry(StrictModel):
    id: str = Field(pattern=r"^[a-z0-9-]+$")
    near: tuple[str, ...]


class _CoreRule(_Entry):
    test: Logic
    required: tuple[str, ...] = Field(min_length=1)
    old: str | None = None
    ja: RuleWording
    en: RuleWording

    @model_validator(mode="after")
    def _has_its_versions(self) -> Self:
        if isinstance(self.test, Amendment) != (self.old is not None):
            raise ValueError(f"{self.id}: an amendment, and only an amendment, names `old`")
        return self


class _RuleFile(StrictModel):
    statute: str
    passages: dict[str, Restatement]
    rules: tuple[_CoreRule, ...]

    def read(self, statutes: dict[str, Statute]) -> Iterator[LegalRule]:
        for rule in self.rules:
            evidence = []
            # Both versions count as evidence: the reader needs them to see that the date decides.
            for key in filter(None, (*rule.required, rule.old)):
                if key not in self.passages:
                    raise ValueError(f"{rule.id}: no passage {key!r}")
                citation = Citation.parse(key, statutes, self.statute)
                evidence.append(CitedProvision(self.passages[key], citation, key == rule.old))
            yield LegalRule(
                rule.id, rule.test, tuple(evidence), rule.near, {"ja": rule.ja, "en": rule.en}
            )


class _CoreGroup(StrictModel):
    rules: tuple[str, ...] = Field(min_length=2, max_length=4)
    filler: str | None = None


class _Lookup(_Entry):
    quotable: bool = True
    removable: bool = True
    passages: dict[str, Restatement] = Field(min_length=1)
    ja: LookupWording
    en: LookupWording

    def read(self, statutes: dict[str, Statute], statute: str) -> LegalRule:
        test = Listed(kind="listed", covered=("if_yes",), values=("if_yes", "if_no"))
        evidence = tuple(
            CitedProvision(restatement, Citation.parse(key, statutes, statute))
            for key, restatement in self.passages.items()
        )
        wording: dict[Language, LookupWording] = {"ja": self.ja, "en": self.en}
        return LegalRule(self.id, test, evidence, self.near, wording, self.quotable, self.removable)


class _LookupGroup(StrictModel):
    lookups: tuple[_Lookup, _Lookup]
    filler: str | None = None


class _LookupFile(StrictModel):
    statute: str
    groups: tuple[_LookupGroup, ...]

    def read(self, statutes: dict[str, Statute]) -> Iterator[RuleGroup]:
        for group in self.groups:
            rules = tuple(lookup.read(statutes, self.statute) for lookup in group.lookups)
            yield RuleGroup("lookup", rules, group.filler)


def read_statutes(folder: Path = DATA_DIR) -> dict[str, Statute]:
    with _reading(folder / "statutes.yaml") as content:
        return TypeAdapter(dict[str, Statute]).validate_python(content)


def read_groups(folder: Path = DATA_DIR) -> list[RuleGroup]:
    statutes = read_statutes(folder)
    rules: list[LegalRule] = []
    for path in sorted(folder.glob("rules/*.yaml")):
        with _reading(path) as content:
            rules += _RuleFile.model_validate(content).read(statutes)
    with _reading(folder / "groups.yaml") as content:
        groups = list(_core_groups(TypeAdapter(list[_CoreGroup]).validate_python(content), rules))
    for path in sorted(folder.glob("lookups/*.yaml")):
        with _reading(path) as content:
            groups += _LookupFile.model_validate(content).read(statutes)
    for name, count in Counter(rule.id for group in groups for rule in group.rules).items():
        if count > 1:
            raise MetacogError(f"rule {name} is in {count} groups")
    return groups


def _core_groups(entries: Sequence[_CoreGroup], rules: Sequence[LegalRule]) -> Iterator[RuleGroup]:
    named = {rule.id: rule for rule in rules}
    if odd := named.keys() ^ {name for entry in entries for name in entry.rules}:
        raise ValueError(f"{min(odd)} must be both in a rule file and in a group")
    if len(named) < len(rules):
        raise ValueError("two rules have one id")
    for entry in entries:
        yield RuleGroup("core", tuple(named[name] for name in entry.rules), entry.filler)


@contextmanager
def _reading(path: Path) -> Iterator[Any]:
    try:
        # Every scalar stays a string, so that article 404 is a key and 6.3 is exact.
        yield yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
    except (ValueError, yaml.YAMLError) as error:
        raise MetacogError(f"{path.name}: {error}") from error
