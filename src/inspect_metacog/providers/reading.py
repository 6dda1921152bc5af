"""The one place that turns a model's output into a reply with its trace."""

import codecs
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from inspect_ai.model import (
    ChatMessageAssistant,
    ContentReasoning,
    Logprob,
    ModelOutput,
    ModelUsage,
)

from inspect_metacog.records import ANSWER_TOKENS, KEY, Provenance
from inspect_metacog.replies.reply import Candidate, Reply, Status, Token, Trace
from inspect_metacog.replies.thinking import gives_no_answer, reads_as_thinking, thinking_span
from inspect_metacog.replies.trace import (
    all_zero,
    answer_tokens,
    flaw,
    renormalised,
    spelled_by,
    without_end_marker,
)

_NO_CONTENT = "(no content)"
"""What Inspect's `google/` provider writes for a response without candidates."""
_SHORT_ANSWER = 16
"""In tokens. A longer answer of which every token is certain is not believed."""


def provenance_of(output: ModelOutput) -> Provenance:
    return Provenance(**(output.metadata or {}).get(KEY, {}))


def stamp(output: ModelOutput, **fields: Any) -> None:
    """Set these fields of the output's provenance."""
    provenance = Provenance.model_validate(dict(provenance_of(output)) | fields)
    stored = provenance.model_dump(mode="json", exclude_defaults=True)
    output.metadata = (output.metadata or {}) | {KEY: stored}


def failure_of(output: ModelOutput) -> Status | None:
    """Why there is nothing to read. Providers report some failures as completions."""
    if output.error:
        return "provider_error"
    if provenance_of(output).prompt_cut:
        return "prompt_cut"
    if not output.choices or output.completion == _NO_CONTENT:
        return "empty"
    if output.stop_reason == "content_filter":
        return "blocked"
    if output.stop_reason == "model_length" and not output.choices[0].logprobs:
        return "prompt_too_long"
    return "provider_error" if output.stop_reason == "unknown" else None


def whole_text(output: ModelOutput) -> str:
    """All that follows any marked thinking, however long it is and however it reads."""
    if failure_of(output):
        return ""
    text = without_end_marker(output.completion)
    _, start, end = thinking_span(text, _is_cut(output))
    return "" if start is None else text[start:end].strip()


def fewest_candidates(output: ModelOutput) -> int:
    return min((len(entry.top_logprobs or ()) for entry in _listed(output)), default=0)


def read_reply(output: ModelOutput, window: int = ANSWER_TOKENS, top_k: int | None = None) -> Reply:
    """`window` is how many tokens must be sound; `top_k` narrows the candidates that were kept."""
    if failure := failure_of(output):
        return Reply(failure)
    provenance, cut, listed = provenance_of(output), _is_cut(output), _listed(output)
    own, limit = provenance.reasoning == "own", provenance.answer_tokens
    texts, text = _texts(listed), whole_text(output)
    said, spelled = thinking_span(output.completion, cut), thinking_span("".join(texts), cut)
    thought = parsed_thought(output.message) or said.thought or spelled.thought
    usage = output.usage or ModelUsage()
    counted = usage.reasoning_tokens
    # A server may count the markers of an empty span as reasoning.
    reasoned = bool(thought or (counted and not spelled.answer_start))
    unanswered = not text and (reasoned or said.answer_start is None)
    if unanswered or _still_thinking(text, output, provenance, reasoned):
        return Reply("thinking_unfinished" if own else "reasoning_not_off")
    if not text:
        return Reply("truncated" if cut else "empty")

    # A server is given spare tokens, which a local model would not have had.
    tokens = [_token(entry, each) for entry, each in zip(listed, texts, strict=True)]
    trace = answer_tokens(tokens, text, thought, cut) or ()
    if trace:
        shown = spelled_by(trace[:limit], text) if trace[limit:] else text
    else:
        shown = text[: round(len(text) * limit / max(limit, _length_of(text, thought, usage)))]
    reply = Reply(
        "ok",
        shown.rstrip(),
        reasoning_tokens=provenance.turn_tokens or counted,
        cut=cut or shown != text,
        kind=provenance.kind,
    )
    if reasoned != own:
        return replace(reply, status="reasoning_not_off" if reasoned else "did_not_reason")
    if provenance.reasoning == "turn" and provenance.turn_tokens == 0:
        return replace(reply, status="did_not_reason")
    if provenance.top_k is None:
        return reply
    if not trace:
        return replace(reply, status="tokens_do_not_spell_answer" if listed else "no_logprobs")

    first, trace = next(i for i, token in enumerate(tokens) if token is trace[0]), trace[:limit]
    if decided := replace(reply, trace=trace).from_decision:
        window += len(trace) - len(decided)  # The decision's signals count from there.
    if _has_merged_tokens(listed[first : first + min(window, len(trace))]):
        return replace(reply, status="tokens_dropped")
    if cut and len(trace) < min(limit, ANSWER_TOKENS):
        return replace(reply, status="truncated")
    if status := _filtered(trace, window, provenance):
        return replace(reply, status=status)
    top_k = top_k or provenance.top_k
    trace = tuple(token._replace(top=token.top[:top_k]) for token in trace)
    if status := flaw(trace[:window], top_k, pruned=provenance.candidates == "pruned"):
        return replace(reply, status=status)
    return replace(
        reply,
        trace=trace,
        reasoning_tokens=(first or None) if reasoned and not counted else reply.reasoning_tokens,
        full_entropy=provenance.full_entropy[first:],
        question_surprisal=provenance.question_surprisal,
    )


def _is_cut(output: ModelOutput) -> bool:
    return output.stop_reason in ("max_tokens", "model_length")


def _listed(output: ModelOutput) -> list[Logprob]:
    logprobs = output.choices[0].logprobs if output.choices else None
    return logprobs.content if logprobs else []


def _still_thinking(text: str, output: ModelOutput, provenance: Provenance, reasoned: bool) -> bool:
    """Whether what stands in the answer's place is thinking that nothing marks."""
    if provenance.backend.code:  # What a pipeline returns is what its users read.
        return False
    cut = _is_cut(output)
    if reads_as_thinking(text, cut, provenance.kind):
        return True
    if not cut:
        return False
    length = len(_listed(output)) or (output.usage or ModelUsage()).output_tokens
    overran = provenance.reasoning == "own" and length > provenance.answer_tokens
    if not reasoned and (provenance.opens_in_thought or overran):
        return True
    # Any other model that runs on without answering is only rambling, and that is measured.
    likely = provenance.thinking_cut or (provenance.may_ignore_switch and not reasoned)
    return (
        likely and bool(text) and length >= ANSWER_TOKENS and gives_no_answer(text, provenance.kind)
    )


def _length_of(text: str, thought: str, usage: ModelUsage) -> float:
    """The answer's tokens where none are listed, as near as the usage tells."""
    if usage.reasoning_tokens:
        return usage.output_tokens - usage.reasoning_tokens
    return usage.output_tokens * len(text) / (len(text) + len(thought))


def _filtered(trace: Trace, window: int, provenance: Provenance) -> Status | None:
    if provenance.candidates == "pruned":
        return "all_logprobs_zero" if all_zero(trace) and trace[_SHORT_ANSWER:] else None
    if all_zero(trace):
        return "all_logprobs_zero"
    asked_for = provenance.candidates == "filtered"
    return (
        "renormalised" if renormalised(trace[:window], provenance.top_k or 0, asked_for) else None
    )


def parsed_thought(message: ChatMessageAssistant) -> str:
    """The thinking that the provider has set apart from the text."""
    blocks = [block for block in message.content if isinstance(block, ContentReasoning)]
    return "".join((b.summary or "") if b.redacted else b.reasoning for b in blocks).strip()


def _texts(listed: Sequence[Logprob]) -> list[str]:
    """Each token's text. Where bytes are given, a split character goes to its last token."""
    if not all(entry.bytes is not None and max(entry.bytes, default=0) < 256 for entry in listed):
        return [entry.token for entry in listed]
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    return [decoder.decode(bytes(entry.bytes)) if entry.bytes else entry.token for entry in listed]


def _token(entry: Logprob, text: str) -> Token:
    candidates = [Candidate(other.token, other.logprob) for other in entry.top_logprobs or ()]
    # Some servers list the chosen token first, or add it when it is outside the top K.
    candidates.sort(key=lambda candidate: -candidate.logprob)
    return Token(text, entry.logprob, tuple(candidates))


def _has_merged_tokens(listed: Sequence[Logprob]) -> bool:
    """llama.cpp lists a split character once, whole, with the numbers of its last piece only.

    The tokens still spell the answer. What gives it away is that the candidates for a whole
    character are the ends of characters. These start with a continuation byte or, once Ollama has
    passed them on, have no text.
    """
    after_a_piece = False
    for entry in listed:
        top = entry.top_logprobs or []
        ours, likeliest = entry.bytes, top[0].bytes if top else None
        if ours and likeliest and 0x80 <= likeliest[0] < 0xC0 and not 0x80 <= ours[0] < 0xC0:
            return True
        whole = not (entry.token.isascii() or _is_piece(entry.token) or after_a_piece)
        # A rare character that is one token also has pieces for rivals, but is less likely.
        if whole and top and _is_piece(top[0].token) and entry.logprob >= top[0].logprob:
            return True
        after_a_piece = _is_piece(entry.token)
    return False


def _is_piece(text: str) -> bool:
    return not text or "\ufffd" in text
