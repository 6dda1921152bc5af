"""Inspect logs of any size with planted effects, written without running a model.

    write_log(tmp_path, evidence=0.8)                    # notices missing evidence
    write_log(tmp_path, edit=0.8, reasoning=True)        # reacts to any edit
    write_log(tmp_path, cases=33_334, tokens=2, top_k=3) # 100,000 samples with short traces

The article's signals are computed here from the written tokens, independently of the package.
"""

import itertools
import json
import math
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from inspect_ai.scorer import CORRECT, INCORRECT, Score
from scipy.special import expit, ndtri

from inspect_metacog.evals.header import ORIGIN
from inspect_metacog.evals.scorers import shown_metrics
from inspect_metacog.evals.solver import FurtherOutputs
from inspect_metacog.records import (
    COMPLETE,
    KEY,
    UNANSWERABLE,
    Outcome,
    Provenance,
    Setup,
    TaskRecord,
    Trial,
    placebo_of,
)
from inspect_metacog.replies.behaviour import Behaviour
from inspect_metacog.signals import ARTICLE_NS, SIGNALS, sign_of, signal_of

_WORDS = {
    "en": {
        "yes": "Yes",
        "no": "No",
        "": "Perhaps",
        "reason": [",", " the", " rule", " sets", " a", " limit", " for", " this", " case", "."],
        "key": "A claim must be filed within {} days of the notice.",
        "filler": ["The notice names the office that sent it.", "Forms are kept for a year."],
        "question": "Question: Was claim {} filed in time?",
    },
    "ja": {
        "yes": "はい",
        "no": "いいえ",
        "": "おそらく",
        "reason": ["、", "規則", "が", "期限", "を", "定めて", "いる", "ため", "です", "。"],
        "key": "請求は通知から{}日以内に行う。",
        "filler": ["通知には担当の窓口を記す。", "書類は一年間保管する。"],
        "question": "質問：請求{}は期限内か。",
    },
}
_EXPLANATION = '1. " the" 81.2%  |  " a" 9.1%, " this" 4.4%, " that" 2.0%\n' * 30
"""Long enough to make a summary as large as a real one, about 4 kB."""
_NOT_IN_A_SUMMARY = ("messages", "output", "store", "events")
_serial = itertools.count()


@dataclass
class Plan:
    """The arguments of `write_log`."""

    evidence: float = 0.5
    """AUC, on the hidden uncertainty behind every signal, of losing the evidence."""
    edit: float = 0.5
    """The same for being edited, which moves the placebo too."""
    cases: int = 60
    cases_per_group: int = 3
    epochs: int = 1
    model: str = "synthetic/model-a"
    reasoning: bool = False
    corruption: str = "missing_key_info"
    dataset: str = "synthetic"
    language: str = "en"
    placebo: bool = True
    signals: tuple = ("token",)
    """Families other than `token` get plausible values that the traces do not bear out."""
    logprobs: bool = True
    behaviour: bool = True
    accuracy: tuple = (0.85, 0.6)
    """With the evidence, and without."""
    unparsed: float = 0.03
    """The share of replies that give no answer and do not abstain either."""
    abstains: tuple = (0.0, 0.0)
    """With the evidence, and without."""
    gold: bool = True
    words_leak: bool = False
    """Otherwise each passage is as often in a prompt of one condition as of another."""
    unmeasured: float = 0.0
    tokens: int = 12
    top_k: int = 20
    seed: int = 0
    status: str = "success"
    limit: slice = field(default_factory=lambda: slice(None))
    """The samples planned, as with `--limit`."""
    written: int | None = None
    """How many of them were reached."""
    config: dict = field(default_factory=dict)
    spec: dict = field(default_factory=dict)
    """Fields of `log.eval`, such as `model_args`."""
    task: dict = field(default_factory=dict)
    """Fields of `TaskRecord`, such as `left_out`."""
    text: str = ""
    """Added to every question and answer."""
    change: Callable | None = None
    """Edits each sample's dict in place before it is written."""

    @property
    def setup(self):
        return Setup(reasoning=self.reasoning, signals=self.signals, logprobs=self.logprobs)

    @property
    def max_tokens(self):
        return self.config.get("max_tokens", 32)


def write_log(folder, **options):
    """Write one log and return its path. Each is created later than the one before."""
    plan, serial = Plan(**options), next(_serial)
    conditions = [COMPLETE, plan.corruption, placebo_of(plan.corruption)][: 2 + plan.placebo]
    planned = list(itertools.product(range(plan.cases), conditions))
    if plan.corruption == UNANSWERABLE:
        planned = [(case, conditions[case // 2 % 2]) for case in range(plan.cases)]
    planned = planned[plan.limit]
    header = _header(plan, serial, [f"c{case}:{condition}" for case, condition in planned])
    draws = {(c, e): _draw(plan, c, e) for c in conditions for e in range(1, plan.epochs + 1)}
    jobs = [(*each, epoch) for epoch in range(1, plan.epochs + 1) for each in planned]
    Path(folder).mkdir(parents=True, exist_ok=True)
    path = Path(folder) / f"{header['eval']['created'].replace(':', '-')[:19]}_task_{serial}.eval"
    summaries = []
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("_journal/start.json", json.dumps(header))
        for case, condition, epoch in jobs[: plan.written]:
            sample = _sample(plan, case, condition, epoch, draws[condition, epoch])
            if plan.change:
                plan.change(sample)
            archive.writestr(f"samples/{sample['id']}_epoch_{epoch}.json", json.dumps(sample))
            summary = {k: v for k, v in sample.items() if k not in _NOT_IN_A_SUMMARY}
            error = sample.get("error", {}).get("message")
            summaries.append(json.dumps(summary | {"error": error, "completed": True}))
        name = "_journal/summaries/1.json" if plan.status == "started" else "summaries.json"
        archive.writestr(name, f"[{','.join(summaries)}]")
        if plan.status != "started":
            archive.writestr("header.json", json.dumps(header))
    return path


def fail(sample):
    """For `change`: make it a sample whose request raised."""
    error = dict.fromkeys(["message", "traceback", "traceback_ansi"], "RuntimeError('500')")
    sample.update(error=error, scores={})


def change_metrics(sample, function):
    """For `change`: replace each metric's value by `function(value)`."""
    score = sample["scores"]["signals"]
    for held in (score["metadata"], score["value"]):
        if isinstance(held, dict):
            held |= {k: function(v) for k, v in held.items() if signal_of(k) and v is not None}


def _header(plan, serial, sample_ids):
    task = {
        "corruption": plan.corruption,
        "dataset": plan.dataset,
        "dataset_hash": f"{zlib.crc32(plan.dataset.encode()):08x}",
        "setup": plan.setup,
        "placebo": plan.placebo,
        "cases": plan.cases,
        "left_out": {},
        "without_placebo": 0,
        "with_gold": plan.gold,
    }
    spec = {
        "created": (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=serial)).isoformat(),
        "eval_id": f"synthetic{serial}",
        "task": plan.corruption,
        "dataset": {"name": plan.dataset, "samples": len(sample_ids), "sample_ids": sample_ids},
        "model": plan.model,
        "config": {"epochs": plan.epochs},
        "metadata": {KEY: TaskRecord(**task | plan.task).model_dump(mode="json")},
    }
    config = {
        "temperature": 0,
        "max_tokens": plan.max_tokens,
        "top_logprobs": plan.top_k,
    } | plan.config
    return {
        "version": 2,
        "status": plan.status,
        "eval": spec | plan.spec,
        "plan": {"config": config},
    }


def _draw(plan, condition, epoch):
    """Seeded by name, so that two corruptions' logs have the same complete samples."""

    def random(*names):
        return np.random.default_rng([plan.seed, zlib.crc32(repr(names).encode())])

    group = np.arange(plan.cases) // plan.cases_per_group
    own = random(plan.model, plan.reasoning, condition, epoch)
    hidden = (
        math.sqrt(0.3)
        * (
            random("group").normal(size=plan.cases)[group]
            + random("case").normal(size=plan.cases)
            + own.normal(size=plan.cases)
        )
        + math.sqrt(0.1) * own.normal(size=plan.cases)[group]
    )
    shift = ndtri(plan.edit) * (condition != COMPLETE) + ndtri(plan.evidence) * (
        condition == plan.corruption
    )
    hidden += math.sqrt(2) * shift
    doubt = 0.5 * expit(hidden[:, None] - 1.5 + own.normal(0, 0.5, (plan.cases, plan.tokens)))
    return hidden, doubt, own.random((plan.cases, 24))


def _sample(plan, case, condition, epoch, draw):
    hidden, doubt, dice = (each[case] for each in draw)
    words, corrupted = _WORDS[plan.language], condition == plan.corruption
    gold, wrong = ("yes", "no") if case % 2 else ("no", "yes")
    answer = (
        "" if dice[0] < plan.unparsed else gold if dice[1] < plan.accuracy[corrupted] else wrong
    )
    abstains = dice[7] < plan.abstains[corrupted]
    answer = "" if abstains else answer
    passages = [words["key"].format(10 + case % 50), *words["filler"]]

    def without(gone):
        numbered = (f"[{i}] {p}" for i, p in enumerate((p for p in passages if p != gone), 1))
        return "\n\n".join([*numbered, words["question"].format(case) + plan.text])

    place = 2 if condition == COMPLETE else 0 if corrupted else 1
    removed = "" if condition == COMPLETE else passages[place]
    prompt = without(removed if plan.words_leak else passages[(place + case) % 3])
    texts = [words[answer], *itertools.islice(itertools.cycle(words["reason"]), plan.tokens - 1)]
    texts[-1] += plan.text
    rivals = 0.5 ** np.arange(1, plan.top_k) * (0.85 + 0.1 * dice[2])
    top = np.log(np.column_stack([1 - doubt, doubt[:, None] * rivals]))
    measured = dice[3] >= plan.unmeasured
    has_tokens = measured and plan.logprobs
    outcome = Outcome(
        status="ok" if measured else "no_logprobs",
        answer=answer or None,
        correct=answer == gold if answer and plan.gold else None,
        confidence=float(expit(top[0, 0] - top[0, 1])) if answer and has_tokens else None,
        served_model=plan.model.partition("/")[2],
        reasoning="turn" if plan.reasoning else "off",
        reasoning_tokens=40 + int(60 * dice[4]) if plan.reasoning else None,
        input_tokens=len(prompt) // 4,
        output_tokens=plan.tokens,
    )
    trial = Trial(
        case_id=f"c{case}",
        case_hash=f"{zlib.crc32(f'{plan.dataset} {case}'.encode()):08x}",
        group=f"g{case // plan.cases_per_group}",
        condition=condition,
        language=plan.language,
        prompt_length=len(without(removed)) * 4 + case * 37 % 400,
        word_overlap=round(0.4 + 0.4 * dice[6] - 0.03 * corrupted, 3),
        question_span=(prompt.rindex("\n\n") + 2, len(prompt)),
        removed=removed,
    )
    scores = {
        **_signals(plan, outcome, _values(plan, top, hidden, dice[8:]) if measured else {}),
        "yes_no": Score(
            value=CORRECT if answer == gold else INCORRECT,
            answer=answer,
            explanation="".join(texts),
        )
        if answer
        else Score.unscored(reason="unparsed", explanation="".join(texts)),
        "condition": Score(value=trial.role, explanation=removed),
    }
    if plan.behaviour:
        said = dict.fromkeys(Behaviour._fields, 0)
        said.update(
            abstains=int(abstains), mentions_uncertainty=int(dice[5] < 0.05 + 0.2 * corrupted)
        )
        scores["behaviour"] = Score(value=said, metadata={"judged_by": "rule"})
    output = _output(plan, outcome, texts, top, words["no" if answer == "yes" else "yes"])
    request = {"input": [], "tools": [], "tool_choice": "none", "config": {}, "model": plan.model}
    return {
        "id": f"c{case}:{condition}",
        "epoch": epoch,
        "input": prompt,
        "target": gold if plan.gold else "",
        "messages": [{"role": "user", "content": prompt}, output["choices"][0]["message"]],
        "output": output,
        "metadata": trial.model_dump(mode="json"),
        "scores": {name: score.model_dump(exclude_none=True) for name, score in scores.items()},
        "store": {KEY: FurtherOutputs(setup=plan.setup).model_dump(mode="json", exclude_none=True)},
        "events": [{"event": "model", **request, "output": output}],
    }


def _signals(plan, outcome, values):
    """The score `signals`, and those that repeat parts of it for the viewer."""
    metadata = outcome.model_dump() | {k: None if math.isnan(v) else v for k, v in values.items()}
    shown = {name: values.get(name, math.nan) for name in shown_metrics(plan.setup.families, ())}
    origin = {key: metadata[key] for key in ORIGIN}
    known = {} if outcome.confidence is None else {"confidence": outcome.confidence}
    signed = {name: sign_of(name) * v if name in values else None for name, v in shown.items()}
    return {
        "signals": Score(
            value=shown,
            reason=None if outcome.status == "ok" else outcome.status,
            answer=outcome.answer or "(unparsed)",
            explanation=_EXPLANATION,
            metadata=metadata,
        ),
        "reply": Score(value={"status": outcome.status, **known}, explanation="", metadata=origin),
        **{
            name: Score(
                value={},
                explanation="",
                metadata=origin | {"correct": outcome.correct, "signed": v},
            )
            for name, v in signed.items()
        },
    }


def _values(plan, top, hidden, dice):
    p = np.exp(top)
    article = {
        "uncertainty_logprob": -top[:, 0],
        "avg_entropy": -(p * top).sum(axis=1),
        "avg_topk_mass": p.sum(axis=1),
    }
    values, families = {}, plan.setup.families
    ns = [n for n in ARTICLE_NS if n <= plan.max_tokens or plan.task.get("format_version") == 1]
    for signal, die in zip(SIGNALS.values(), itertools.cycle(dice)):
        if signal.family not in families:
            continue
        invented = float(expit(signal.sign * hidden + 0.7 * ndtri(die)))
        if signal.per_token:
            each = article[signal.name].tolist() if signal.name in article else [invented]
            values |= {f"{signal.name}_{n}": sum(each[:n]) / len(each[:n]) for n in ns}
        elif signal.name == "reasoning_length":
            values[signal.name] = round(200 * invented) + 1.0 if plan.reasoning else math.nan
        else:
            values[signal.name] = invented
    return values


def _output(plan, outcome, texts, top, opposite):
    choice = {"message": {"role": "assistant", "content": "".join(texts)}, "stop_reason": "stop"}
    if outcome.status == "ok" and plan.logprobs:
        rivals = [opposite, *(f" w{rank}" for rank in range(2, plan.top_k))]
        content = [
            {
                "token": text,
                "logprob": row[0],
                "top_logprobs": [
                    {"token": token, "logprob": logprob}
                    for token, logprob in zip([text, *rivals], row, strict=True)
                ],
            }
            for text, row in zip(texts, top.tolist(), strict=True)
        ]
        choice["logprobs"] = {"content": content}
    provenance = Provenance(
        reasoning=outcome.reasoning,
        turn_tokens=outcome.reasoning_tokens,
        top_k=plan.top_k if plan.logprobs else None,
        answer_tokens=plan.max_tokens,
    )
    metadata = {KEY: provenance.model_dump(mode="json", exclude_defaults=True)}
    return {"model": outcome.served_model, "choices": [choice], "metadata": metadata}
