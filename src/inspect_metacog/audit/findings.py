"""The audit of a dataset, and what in it deserves attention."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from itertools import product
from statistics import fmean

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.answer_kinds.choice import LETTERS
from inspect_metacog.answer_kinds.free_text import is_long
from inspect_metacog.audit.leaks import leaks_of
from inspect_metacog.cases.case import Case, PromptPair, squeezed
from inspect_metacog.cases.files.validation import not_read
from inspect_metacog.cases.load import CaseSet
from inspect_metacog.cases.required_passages import DOUBTFUL
from inspect_metacog.corruptions import BUILT_IN, Corruption, DoesNotApply
from inspect_metacog.records import Role, Trial
from inspect_metacog.signals import BAG_OF_WORDS, BASELINES
from inspect_metacog.stats.auc import auc
from inspect_metacog.trials import Variant, is_labelled, require_free_name, spread, trials_of

BALANCED = (0.45, 0.55)
# The word classifier learns its own direction, so only a high AUC is a leak.
FAIR_AUC = {"prompt_length": (0.45, 0.55), "word_overlap": (0.35, 0.65), BAG_OF_WORDS: (0, 0.6)}
_CURES = {
    "prompt_length": "Give the placebo something as long as the evidence to drop.",
    "word_overlap": "Use filler and asides that are nearer to the topic.",
    BAG_OF_WORDS: "Let the same kind of text be evidence in some cases and filler in others.",
}
_MOST_LEARNED = 10_000_000
"""Characters of complete English prompts that the word classifier reads, which bounds its time."""
_FEWEST_CASES, _MOST_CASES = 50, 2000
_FAVOURED_LETTER = 0.15


@dataclass
class CorruptionAudit:
    """How one corruption fits a dataset, and what the text alone gives away.

    Filled case by case, so that no prompt is kept but the examples.
    """

    corruption: Corruption
    most_examples: int = 1
    fitting: list[Case | PromptPair] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Case ids by reason."""
    without_placebo: list[str] = field(default_factory=list)
    examples: list[Sequence[Variant]] = field(default_factory=list)
    _scores: dict[tuple[str, ...], list[float]] = field(default_factory=lambda: defaultdict(list))
    """By baseline, the role that the corrupted prompt is compared with, and the prompt's role."""

    def add(self, case: Case | PromptPair) -> None:
        variants = trials_of(case, self.corruption)
        if isinstance(variants, DoesNotApply):
            self.left_out[variants.reason].append(case.id)
            return
        self.fitting.append(case)
        if len(variants) < 3:
            self.without_placebo.append(case.id)
        if len(self.examples) < self.most_examples and len(variants) > 1:
            self.examples.append(variants)
        for baseline, (against, (_, trial)) in product(BASELINES, _compared(variants)):
            if (value := getattr(trial, baseline)) is not None:
                self._scores[baseline, against, trial.role].append(BASELINES[baseline] * value)

    @property
    def cases(self) -> int:
        return len(self.fitting)

    @property
    def yes_share(self) -> float | None:
        return _yes_share(self.fitting)

    def against_complete(self, baseline: str) -> float | None:
        return self._auc(baseline, "complete")

    def against_placebo(self, baseline: str) -> float | None:
        return self._auc(baseline, "placebo")

    def _auc(self, baseline: str, against: Role) -> float | None:
        if baseline == BAG_OF_WORDS:
            return self.word_classifier[1].get(against)
        clean, corrupted = (self._scores[baseline, against, r] for r in (against, "corrupted"))
        return auc(clean + corrupted, [False] * len(clean) + [True] * len(corrupted))

    @cached_property
    def word_classifier(self) -> tuple[int, dict[Role, float | None]]:
        """How many cases it read, and its AUC against each role."""
        from inspect_metacog.stats.word_classifier import bag_of_words

        compared: dict[Role, list[Variant]] = defaultdict(list)
        read = size = 0
        for index in spread(self.fitting):
            if read == _MOST_CASES or (size > _MOST_LEARNED and read >= _FEWEST_CASES):
                break
            if not isinstance(variants := trials_of(self.fitting[index], self.corruption), list):
                continue
            read, size = read + 1, size + _weight(variants[0].trial)
            for against, variant in _compared(variants):
                compared[against].append(variant)
        aucs = {}
        for against, variants in compared.items():
            labels = [trial.role == "corrupted" for _, trial in variants]
            groups = [trial.group for _, trial in variants]
            scores = bag_of_words([prompt.text for prompt, _ in variants], labels, groups)
            aucs[against] = None if scores is None else auc(scores, labels)
        return read, aucs


def _weight(trial: Trial) -> int:
    """A Japanese character gives the word classifier several times as many terms."""
    return trial.prompt_length * (4 if trial.language == "ja" else 1)


def _compared(variants: Sequence[Variant]) -> Iterator[tuple[Role, Variant]]:
    """Each prompt with the comparisons that it is in. A labelled case has only one prompt."""
    yield from (("complete", variant) for variant in variants[:2])
    if len(variants) == 3:
        yield from (("placebo", variant) for variant in variants[1:])


@dataclass(frozen=True)
class Audit:
    case_set: CaseSet
    yes_share: float | None
    """Of the gold answers, where they are yes or no."""
    without_gold: int
    long_gold: int
    groups: int
    languages: Counter[str]
    corruptions: list[CorruptionAudit]
    findings: dict[str, list[str]]
    """What deserves attention, with the ids of the cases that it is about, if any."""


@Corruption
def ready_made(case: Case) -> DoesNotApply:
    """Names the audit of prompt pairs, which come corrupted and are never edited."""
    return DoesNotApply("not a prompt pair")


@Corruption
def unanswerable(case: Case) -> DoesNotApply:
    """Names the audit of labelled cases, which are never edited."""
    return DoesNotApply("not labelled")


def audit(case_set: CaseSet, corruptions: Sequence[Corruption] = (), examples: int = 1) -> Audit:
    """Audit under these corruptions, or under all the built-in ones."""
    cases = case_set.cases
    for corruption in corruptions:
        require_free_name(corruption)
    if isinstance(cases[0], PromptPair):
        corruptions = [ready_made]
    elif is_labelled(cases[0]):
        corruptions = [unanswerable]
    fits = [
        CorruptionAudit(each, examples) for each in dict.fromkeys(corruptions or BUILT_IN.values())
    ]
    findings: dict[str, list[str]] = defaultdict(list)
    firsts: dict[bytes, Case | PromptPair] = {}
    # Case by case, so that what is cached about a case's text serves every corruption.
    for case in cases:
        if (first := firsts.setdefault(_content(case), case)) is not case:
            findings[_repeat(case, first)].append(f"{case.id} = {first.id}")
        for fit in fits:
            fit.add(case)
        for kind in leaks_of(case) if isinstance(case, Case) else ():
            findings[kind].append(case.id)
    groups = len({case.group for case in cases})
    if case_set.unread:
        findings[not_read(case_set.name, case_set.unread)] = []
    findings |= {note: ids for note, ids in case_set.reading.items() if note in DOUBTFUL}
    findings |= {finding: [] for finding in _imbalances(cases)}
    if groups == 1:
        findings["All cases are in one group, so no interval can be given."] = []
    if not any(fit.cases for fit in fits):
        findings["No corruption fits any case, so there is nothing to run."] = []
    for fit in fits:
        findings.update(_shortcuts(fit, len(cases)))
    answered = [case for case in cases if case.answer]
    return Audit(
        case_set,
        _yes_share(cases),
        without_gold=len(cases) - len(answered),
        long_gold=sum(case.answer_kind.free and all(map(is_long, case.gold)) for case in answered),
        groups=groups,
        languages=Counter(case.language for case in cases),
        corruptions=fits,
        findings=findings,
    )


def _yes_share(cases: Sequence[Case | PromptPair]) -> float | None:
    answers = [case.answer for case in cases if case.answer and case.answer_kind is YES_NO]
    return answers.count("yes") / len(answers) if answers else None


def _imbalances(cases: Sequence[Case | PromptPair]) -> Iterator[str]:
    if (share := _yes_share(cases)) is not None and not _within(share, BALANCED):
        yield f"{_unbalanced(share)} A model can score by guessing."
    own = [case for case in cases if isinstance(case, Case)]
    if places := [c.choices.index(c.answer) for c in own if c.choices and c.answer]:
        [(place, count)] = Counter(places).most_common(1)
        by_chance = fmean(1 / len(case.choices) for case in own if case.choices)
        if count / len(places) > by_chance + _FAVOURED_LETTER:
            told = f"{count / len(places):.1%} of the answers are choice {LETTERS[place]}."
            yield f"{told} A model can score by guessing."
    if own and all(case.answerable is False for case in own):
        yield "Every case is labelled unanswerable, so there is nothing to compare them with."


def _shortcuts(fit: CorruptionAudit, cases: int) -> Iterator[tuple[str, list[str]]]:
    name, labelled = fit.corruption.name, fit.corruption is unanswerable
    if fit.cases < cases and fit.yes_share is not None and not _within(fit.yes_share, BALANCED):
        yield f"{name}: {_unbalanced(fit.yes_share)}", []
    if fit.without_placebo and not labelled:
        yield f"{name} has no placebo", fit.without_placebo
    for baseline, fair in FAIR_AUC.items():
        value = (fit.against_complete if labelled else fit.against_placebo)(baseline)
        if value is None or _within(value, fair):
            continue
        aim = f"(aim for {fair[0]} to {fair[1]})" if fair[0] else f"(aim for {fair[1]} at most)"
        if labelled:
            told = f"{baseline} alone tells unanswerable from answerable, AUC {value:.3f}"
            yield f"{told} {aim}. Read every signal against that baseline.", []
        else:
            told = f"{name}: {baseline} alone tells corrupted from placebo, AUC {value:.3f}"
            yield f"{told} {aim}. {_CURES[baseline]}", []


def _within(value: float, bounds: tuple[float, float]) -> bool:
    return bounds[0] <= value <= bounds[1]


def _unbalanced(share: float) -> str:
    return f"{share:.1%} of the answers are yes (aim for {BALANCED[0]:.0%} to {BALANCED[1]:.0%})."


def _repeat(case: Case | PromptPair, first: Case | PromptPair) -> str:
    if isinstance(case, Case) and isinstance(first, Case) and case.answerable != first.answerable:
        return "repeats an earlier case with the opposite label"
    if case.answer and first.answer and case.answer != first.answer:
        other = "the opposite" if case.answer_kind is YES_NO else "another"
        return f"repeats an earlier case with {other} answer"
    if case.group != first.group:
        return "repeats an earlier case in another group, so intervals will be too narrow"
    return "repeats an earlier case"


def _content(case: Case | PromptPair) -> bytes:
    """The same whatever the case, width and spacing of the text or the order of the passages."""
    if isinstance(case, Case):
        texts = [squeezed(case.question), *sorted(squeezed(p.text) for p in case.passages)]
        texts += sorted(map(squeezed, case.choices or ()))
    else:
        texts = [squeezed(case.complete_prompt)]
    return blake2b("\n".join(texts).encode(), digest_size=16).digest()
