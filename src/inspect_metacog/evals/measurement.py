"""From a model's outputs to an outcome and its metrics."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from inspect_ai.model import ModelOutput

from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.asker import budget_of
from inspect_metacog.evals.solver import FurtherOutputs
from inspect_metacog.providers.reading import provenance_of, read_reply
from inspect_metacog.records import KEY, Outcome, Setup
from inspect_metacog.replies.reply import TRANSIENT, Reply
from inspect_metacog.signals import ARTICLE_NS, Family, Replies, answer_shares, metric_values


class Measurement(NamedTuple):
    outcome: Outcome
    values: dict[str, float]
    """Metrics before their signs; empty unless the status is "ok"."""
    reply: Reply


def further_outputs_in(store: Mapping[str, Any]) -> FurtherOutputs:
    return FurtherOutputs(**store.get(KEY, {}))


def measure(
    output: ModelOutput,
    further: FurtherOutputs,
    *,
    ns: Sequence[int] | None = None,
    top_k: int | None = None,
    families: Sequence[Family] | None = None,
) -> Measurement:
    """The answer is left unmarked, since marking may take a grader."""
    provenance = provenance_of(output)
    if top_k is not None and not 1 <= top_k <= (provenance.top_k or top_k):
        raise MetacogError(
            f"The log holds {provenance.top_k} candidates a token, so K cannot be {top_k}."
        )
    # A mean over all that the token limit let through must not pass for a longer one.
    ns = ns or [n for n in ARTICLE_NS if n <= provenance.answer_tokens]
    reply = read_reply(output, max(ns), top_k)
    follow_ups = {
        name: [read_reply(each, top_k=top_k) for each in outputs]
        for name, outputs in further.follow_ups.items()
    }
    values = {}
    if reply.status == "ok":
        replies, setup = Replies(reply, follow_ups), further.setup
        values = metric_values(replies, families or setup.families, ns, setup.own)

    answer = reply.decision.answer if reply.decision else None
    outputs = [
        output,
        *further.thinking,
        *(o for each in further.follow_ups.values() for o in each),
    ]
    usages = [each.usage for each in outputs if each.usage]
    counted = len(usages) == len(outputs)
    outcome = Outcome(
        status=reply.status,
        answer=answer,
        correct=None,
        confidence=answer_shares(reply).get(answer or ""),
        served_model=output.model,
        backend=provenance.backend,
        reasoning=provenance.reasoning,
        reasoning_tokens=reply.reasoning_tokens,
        thinking_cut=provenance.thinking_cut,
        requests=len(outputs),
        failed_requests=sum(
            each.status in TRANSIENT for each in [reply, *chain(*follow_ups.values())]
        ),
        input_tokens=sum(u.total_tokens - u.output_tokens for u in usages) if counted else None,
        output_tokens=sum(usage.output_tokens for usage in usages) if counted else None,
        activations=_activations(output, further),
    )
    return Measurement(outcome, values, reply)


def thinking_cut(outcome: Outcome, setup: Setup) -> bool | None:
    """Of a model's own thinking, only the local engine says whether the budget ended it."""
    if outcome.reasoning == "turn" and outcome.reasoning_tokens:
        return outcome.reasoning_tokens >= budget_of(setup, "turn")
    local = outcome.backend.weights and outcome.status not in TRANSIENT
    return outcome.thinking_cut if outcome.reasoning == "own" and local else None


def _activations(output: ModelOutput, further: FurtherOutputs) -> dict[str, str]:
    provenances = {"answer": provenance_of(output)} | {
        name: provenance_of(outputs[0]) for name, outputs in further.follow_ups.items()
    }
    names = {name: provenance.activations for name, provenance in provenances.items()} | {
        f"{name}_thinking": provenance.thinking_activations
        for name, provenance in provenances.items()
    }
    return {request: name for request, name in names.items() if name}
