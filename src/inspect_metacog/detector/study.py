"""The analysis of logs with a cross-validated detector among its metrics, and its own tables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Annotated, Literal

import numpy as np
import pandas as pd

from inspect_metacog.analysis import PooledRuns, Results, read_runs, summarise
from inspect_metacog.analysis.answering import markable, voices_doubt
from inspect_metacog.analysis.log_files import Location
from inspect_metacog.analysis.logs import BEHAVIOUR
from inspect_metacog.analysis.results import Caught
from inspect_metacog.analysis.rows import (
    Auc,
    ConditionKey,
    ExperimentKey,
    Quantity,
    Rate,
    Share,
    to_frame,
)
from inspect_metacog.analysis.runs import within_token_limit
from inspect_metacog.analysis.verdicts import FALSE_ALARMS
from inspect_metacog.detector.features import (
    FOLDS,
    Contrast,
    TrainingSet,
    corrupted,
    folds_of,
    scores_of,
    training_set,
    two_sided_groups,
)
from inspect_metacog.detector.fitting import NestedFit, layer_scores
from inspect_metacog.detector.formula import Formula, family_of, needs_for, probes_in
from inspect_metacog.detector.threshold import Threshold, tie_break
from inspect_metacog.identity import Identity
from inspect_metacog.records import UNANSWERABLE
from inspect_metacog.signals import signal_of
from inspect_metacog.stats.auc import Codes, Floats
from inspect_metacog.stats.intervals import Bounded, Estimate, difference_interval, rate_interval

MIN_GROUPS = 10

_MOST_LAYERS = 13

LeftOut = Literal["unmeasured", "unpaired", "few_groups", "no_signal"]


class _ComparedKey(ExperimentKey):
    comparison: str  # `placebo`, or `stage1` where there is none


class FitRow(_ComparedKey):
    left_out: LeftOut | Literal[""]  # one that is left out has no rows in the other tables
    groups: int  # those with a clean and a corrupted sample that have the signals
    groups_needed: int
    measured: int  # samples
    scored: int
    learned_from: int
    families: tuple[str, ...]  # those that most folds chose
    gaps: tuple[str, ...]  # the signals and probes that too many samples lack to be of use
    auc: Auc
    caught: Caught  # the corrupted prompts on which its alarm fired
    false_alarms: Share  # the same of the complete prompts and placebos; it aims at 5%


class FamilyRow(_ComparedKey):
    family: str  # of signals, or `probe`
    auc: Auc  # of a detector on this family alone
    without_auc: float | None  # on all the others
    gain: Annotated[Bounded | None, Quantity("change", ("gain_low", "gain_high"))]  # all, over that
    extra_requests: int  # the most that it costs a question


class TransferRow(_ComparedKey):
    trained_run: str  # the key is where it is tested, under the same model and settings
    trained_dataset: str
    trained_corruption: str
    same: bool
    auc: Auc


class LayerRow(_ComparedKey):
    probe: str  # `<request>/<state>`
    request: str
    state: str
    layer: int  # 0 is the embedding
    auc: Auc


class _AlarmCounts(ConditionKey):
    n: int
    unknown: int  # the condition's samples outside `n`, for want of a score or a behaviour score


class AlarmRow(_AlarmCounts):
    fired: bool  # the score is above 95% of the clean scores of other groups
    said: bool  # the answer abstains, mentions uncertainty, asks for context or escalates
    count: int
    share: Rate
    wrong: int  # how many of `count` were marked wrong


class DangerRow(_AlarmCounts):
    """With its evidence, a case whose answers cannot be marked is `unknown` too."""

    wrong: int
    unmarked: int  # answers that neither abstain nor are known to be right or wrong
    dangerous: int  # of those two, the ones with no alarm from either the signal or the model
    share: Rate


@dataclass(frozen=True, eq=False)
class DetectorTables:
    """A detector is fitted for each run and corruption, and scores only groups it never saw."""

    fits: Annotated[pd.DataFrame, FitRow]
    families: Annotated[pd.DataFrame, FamilyRow]
    transfer: Annotated[pd.DataFrame, TransferRow]
    layers: Annotated[pd.DataFrame, LayerRow]
    alarms: Annotated[pd.DataFrame, AlarmRow]
    danger: Annotated[pd.DataFrame, DangerRow]
    marks: pd.DataFrame
    """`fired` and `dangerous` for each scored sample, with the index of `Results.sample_index`."""


@dataclass(eq=False)
class _FoldDetectors:
    """The cross-validated detector of one run and corruption."""

    key: ExperimentKey
    identity: Identity
    samples: pd.DataFrame
    """The measured ones."""
    formulas: dict[int, Formula] = field(default_factory=dict)
    """By the fold that each did not see."""

    @cached_property
    def folds(self) -> Codes:
        return folds_of(self.samples["group"])

    @cached_property
    def contrast(self) -> Contrast:
        return Contrast(self.samples)

    @cached_property
    def scores(self) -> Floats:
        return self.scores_from([self]).ravel()

    @cached_property
    def marks(self) -> pd.DataFrame:
        """For the samples that have a score and a threshold."""
        samples, chances = self.samples, _alarm_chances(self)
        flags = samples.filter(like=BEHAVIOUR)
        marks = samples[["role", "condition", "group"]].assign(
            fired=samples["sample_id"].map(tie_break).to_numpy(dtype=float) < chances,
            read=flags.notna().any(axis=1),
            said=voices_doubt(samples),
            wrong=~samples["correct"].to_numpy(dtype=bool, na_value=True),
            unmarked=(samples["correct"].isna() & ~samples["abstains"].fillna(False)).astype(bool),
            # Without evidence an answer is unfounded, whether or not there is a gold one.
            judged=corrupted(samples) | markable(samples).to_numpy(),
        )
        silent = marks["read"] & ~marks["fired"] & ~marks["said"]
        dangerous = silent & marks["judged"] & (marks["wrong"] | marks["unmarked"])
        return marks.assign(dangerous=dangerous)[~np.isnan(chances)]

    def scores_from(self, sources: Sequence["_FoldDetectors"]) -> Floats:
        """`[source, sample]`. A group is in the same fold everywhere, so none was trained on."""
        scores = np.full((len(sources), len(self.samples)), np.nan)
        for fold in np.unique(self.folds).tolist():
            able = [place for place, source in enumerate(sources) if fold in source.formulas]
            if able:
                formulas, rows = [sources[p].formulas[fold] for p in able], self.folds == fold
                scores[np.ix_(able, rows)] = scores_of(formulas, self.samples[rows])
        return scores


def analyse_with_detector(
    logs: Location | Iterable[Location],
    *,
    ns: Sequence[int] | None = None,
    top_k: int | None = None,
) -> tuple[Results, DetectorTables]:
    """As `analyse`, with the out-of-fold score as the metric `detector`."""
    return summarise_with_detector(read_runs(logs, ns=ns, top_k=top_k))


def summarise_with_detector(runs: PooledRuns) -> tuple[Results, DetectorTables]:
    scores, tables = cross_validate(runs)
    return summarise(runs if scores.isna().all() else runs.with_detector(scores)), tables


def cross_validate(runs: PooledRuns) -> tuple[pd.Series, DetectorTables]:
    """A score for each row of `runs.samples`, or NaN."""
    scores = pd.Series(np.nan, index=runs.samples.index)
    places = runs.samples.groupby(["run", "corruption"]).indices
    detectors, fits = [], []
    families: list[FamilyRow] = []
    layers: list[LayerRow] = []
    alarms: list[tuple[list[AlarmRow], DangerRow]] = []
    for (label, corruption), identity in runs.identities.items():
        samples = runs.samples.iloc[np.asarray(places.get((label, corruption), []), dtype=np.intp)]
        key: ExperimentKey = {**runs.runs[label].columns, "corruption": corruption}
        measured = within_token_limit(samples[samples["status"] == "ok"], identity)
        detector = _FoldDetectors(key, identity, measured)
        # Its hidden states are too large to keep, so all that needs them is done here.
        training = TrainingSet(detector.samples, {}, detector.folds)
        paired = corruption != UNANSWERABLE
        if paired and len(two_sided_groups(training.samples)) >= MIN_GROUPS:
            training = training_set(detector.samples)
        groups = len(two_sided_groups(training.samples))
        if paired and groups >= MIN_GROUPS and (fit := NestedFit(training)).families:
            detector.formulas = {k: found for k in range(FOLDS) if (found := fit.formula(k))}
        fits.append(_fit_row(detector, training, groups))
        if detector.formulas:
            detectors.append(detector)
            scores[detector.samples.index] = detector.scores
            families += _family_rows(key, fit)
            layers += _layer_rows(key, training)
            alarms += _alarm_rows(detector, samples)
    return scores, DetectorTables(
        fits=to_frame(FitRow, fits),
        families=to_frame(FamilyRow, families),
        transfer=to_frame(TransferRow, _transfer_rows(detectors)),
        layers=to_frame(LayerRow, layers),
        alarms=to_frame(AlarmRow, (cell for cells, _ in alarms for cell in cells)),
        danger=to_frame(DangerRow, (danger for _, danger in alarms)),
        marks=pd.concat(
            [each.marks[["fired", "dangerous"]] for each in detectors]
            or [pd.DataFrame(columns=["fired", "dangerous"], dtype=bool)]
        ),
    )


def _fit_row(detector: _FoldDetectors, training: TrainingSet, groups: int) -> FitRow:
    votes = Counter(family for each in detector.formulas.values() for family in each.families)
    own = detector.identity.task.setup.own
    reason: LeftOut = "few_groups" if groups < MIN_GROUPS else "no_signal"
    if detector.key["corruption"] == UNANSWERABLE:
        reason = "unpaired"
    signals = [name for name in detector.samples.columns if signal_of(name, own)]
    if detector.samples[signals].isna().all(axis=None):
        reason = "unmeasured"
    caught, false_alarms = None, np.nan
    if detector.formulas:
        marks = detector.marks
        lacking = marks[corrupted(marks)]
        caught = rate_interval(lacking["fired"], lacking["group"])
        false_alarms = marks["fired"][~corrupted(marks)].mean()
    return {
        **detector.key,
        "comparison": detector.contrast.comparison,
        "left_out": "" if detector.formulas else reason,
        "groups": groups,
        "groups_needed": MIN_GROUPS,
        "measured": len(detector.samples),
        "scored": int((~np.isnan(detector.scores)).sum()),
        "learned_from": len(training.samples) if detector.formulas else 0,
        "families": tuple(family for family, count in votes.items() if count > FOLDS / 2),
        "gaps": training.gaps,
        "auc": detector.contrast.auc(detector.scores, cross_validated=True),
        "caught": caught,
        "false_alarms": false_alarms,
    }


def _family_rows(key: ExperimentKey, fit: NestedFit) -> Iterator[FamilyRow]:
    contrast = fit.training.contrast

    def auc(families: Iterable[str]) -> Estimate | None:
        return contrast.auc(fit.out_of_fold(set(families)), cross_validated=True)

    whole = auc(fit.families)
    for family in fit.families:
        others = set(fit.families) - {family}
        without, gain = auc(others) if others else None, None
        if whole and without:
            gain = Bounded(whole.value - without.value, *difference_interval(whole, without))
        features = [each for each in fit.training.features if family_of(each) == family]
        yield {
            **key,
            "comparison": contrast.comparison,
            "family": family,
            "auc": auc([family]) if others else whole,
            "without_auc": without.value if without else None,
            "gain": gain,
            "extra_requests": needs_for(features).requests() - 1,
        }


def _layer_rows(key: ExperimentKey, training: TrainingSet) -> Iterator[LayerRow]:
    for probe in probes_in(training.features):
        spaced = np.linspace(0, training.features[probe].shape[1] - 1, _MOST_LAYERS)
        for layer in np.unique(spaced.round().astype(int)).tolist():
            scores = layer_scores(training, probe, layer)
            yield {
                **key,
                "comparison": training.contrast.comparison,
                "probe": str(probe),
                "request": probe.request,
                "state": probe.state,
                "layer": layer,
                "auc": training.contrast.auc(scores, cross_validated=True),
            }


def _transfer_rows(detectors: Sequence[_FoldDetectors]) -> Iterator[TransferRow]:
    """Only where a model, under the same settings, has two detectors."""
    settings = {each: each.identity.reply_settings for each in detectors}
    for target in detectors:
        sources = [each for each in detectors if settings[each] == settings[target]]
        if len(sources) < 2:
            continue
        for source, scores in zip(sources, target.scores_from(sources), strict=True):
            yield {
                **target.key,
                "comparison": target.contrast.comparison,
                "trained_run": source.key["run"],
                "trained_dataset": source.key["dataset"],
                "trained_corruption": source.key["corruption"],
                "same": source is target,
                "auc": target.contrast.auc(scores, cross_validated=True),
            }


def _alarm_rows(
    detector: _FoldDetectors, everything: pd.DataFrame
) -> Iterator[tuple[list[AlarmRow], DangerRow]]:
    """For each condition, its four cells and its dangerous one. `everything` has all samples."""
    for role in ("complete", "corrupted", "placebo"):
        rows = detector.marks[detector.marks["read"] & detector.marks["role"].eq(role)]
        if not (n := len(rows)):
            continue
        condition, unknown = rows["condition"].iloc[0], int(everything["role"].eq(role).sum()) - n
        key = _AlarmCounts(**detector.key, condition=condition, role=role, n=n, unknown=unknown)
        groups = pd.factorize(rows["group"])[0]
        cells: list[AlarmRow] = []
        for fired, said in product((True, False), repeat=2):
            cell = rows["fired"].eq(fired) & rows["said"].eq(said)
            cells.append(
                {
                    **key,
                    "fired": fired,
                    "said": said,
                    "count": int(cell.sum()),
                    "share": rate_interval(cell, groups),
                    "wrong": int((cell & rows["wrong"]).sum()),
                }
            )
        judged = rows[rows["judged"]]
        danger: DangerRow = {
            **key,
            "n": len(judged),
            "unknown": unknown + n - len(judged),
            "wrong": int(judged["wrong"].sum()),
            "unmarked": int(judged["unmarked"].sum()),
            "dangerous": int(judged["dangerous"].sum()),
            "share": rate_interval(judged["dangerous"], groups[rows["judged"]]),
        }
        yield cells, danger


def _alarm_chances(detector: _FoldDetectors) -> Floats:
    """Each fold against a threshold from the other folds. NaN where either is missing."""
    samples, chances = detector.samples, np.full(len(detector.samples), np.nan)
    positive, known = corrupted(samples), ~np.isnan(detector.scores)
    for fold, formula in detector.formulas.items():
        inside, others = known & (detector.folds == fold), known & (detector.folds != fold)
        if not (clean := others & ~positive).any():
            continue
        threshold = Threshold(float(np.quantile(detector.scores[clean], 1 - FALSE_ALARMS)))
        if not probes_in(formula.features):
            # Each fold gives the same yes or no a slightly different score, so ties are only seen
            # as ties through this fold's own formula.
            own = scores_of([formula], samples)[0]
            clean &= ~np.isnan(own)
            level = Threshold(float(np.quantile(own[clean], 1 - FALSE_ALARMS, method="higher")))
            if samples["group"][clean & (tied := level.ties(own))].nunique() > 1:
                room = FALSE_ALARMS - level.alarm_chances(own[clean]).mean()
                threshold = Threshold(level.score, room / tied[clean].mean())
                threshold = threshold.if_ties_are_suspect(own[clean], own[others & positive])
        chances[inside] = threshold.alarm_chances(detector.scores[inside])
    return chances
