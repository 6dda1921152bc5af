"""One request on its way through the engine: what goes in, its state, and what comes out."""

import math
import random
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor

from inspect_metacog.engine.reasoning_parser import ReasoningFormat, ReasoningParser

StopReason = Literal["stop", "max_tokens", "model_length"]

OUT_OF_MEMORY = "Out of memory: the prompt and its reply do not fit on this device."
_MARKER_ALLOWANCE = 32
"""Room for markers and blank space, which count as neither thinking nor answer."""
_ROWS_AT_ONCE = 32


class GenerationError(Exception):
    """One request failed, and the others are unaffected."""

    @classmethod
    def of(cls, error: Exception) -> "GenerationError":
        """Keeps the words of `error` only, since its traceback holds tensors."""
        # Only CUDA has its own class; the CPU and MPS allocators raise RuntimeError.
        exhausted = isinstance(error, torch.OutOfMemoryError | MemoryError) or any(
            words in str(error) for words in ("can't allocate memory", "out of memory")
        )
        return cls(OUT_OF_MEMORY if exhausted else f"{type(error).__name__}: {error}")


@dataclass(frozen=True)
class GenerationRequest:
    prompt: list[int]
    max_tokens: int = 32
    """Answer tokens. Thinking has its own budget."""
    end_tokens: frozenset[int] = frozenset()
    top_logprobs: int = 0
    temperature: float = 0.0
    top_k: int | None = None
    top_p: float | None = None
    seed: str | None = None
    reasoning: ReasoningFormat | None = None
    thinking_budget: int = 1024
    readouts: bool = False
    span: tuple[int, int] | None = None
    """The prompt tokens [start, end) whose surprisal and mean hidden state are read out."""

    def flaw(self, vocabulary_size: int) -> str | None:
        """Why it cannot run. On a GPU, a bad token id would break every later request too."""
        span, known = self.span, range(vocabulary_size)
        checks = {
            "The prompt is empty.": self.prompt,
            "The prompt has a token that the model lacks.": all(t in known for t in self.prompt),
            "The span is outside the prompt.": not span
            or 0 < span[0] < span[1] <= len(self.prompt),
            "max_tokens must be at least 1.": self.max_tokens >= 1,
            "top_logprobs must not be negative.": self.top_logprobs >= 0,
            "The thinking budget must not be negative.": self.thinking_budget >= 0,
            "temperature must be 0 or more.": 0 <= self.temperature < math.inf,
            "top_p must be from 0 to 1.": 0 <= (self.top_p or 0) <= 1,
        }
        return next((flaw for flaw, passed in checks.items() if not passed), None)


@dataclass(frozen=True)
class AnswerToken:
    id: int
    logprob: float
    top: list[tuple[int, float]]
    entropy: float | None = None
    """Over the whole vocabulary, with readouts only."""


@dataclass(frozen=True)
class Completion:
    answer: list[AnswerToken]
    generated: int
    stop_reason: StopReason
    thinking: str = ""
    """Without its markers, and empty if it was only blank space."""
    thinking_tokens: int = 0
    thinking_cut: bool = False
    """Whether the budget ended the thinking."""
    reused: int = 0
    """Prompt tokens that came from another request's keys and values."""
    span_surprisal: float | None = None
    last_prompt_state: Tensor | None = None
    span_mean_state: Tensor | None = None
    """Both states are float32, [layers + 1, hidden]."""


class Sequence:
    """A request with the tokens that it has so far."""

    def __init__(self, request: GenerationRequest, context_length: int) -> None:
        self.request = request
        self.future: Future[Completion] = Future()
        self.tokens = list(request.prompt)
        self.readouts = PromptReadouts(request)
        self.reused = 0
        self.stop_reason: StopReason | None = None
        # With the prompt in the seed, equal seeds do not tie different prompts' draws together.
        seeded = request.seed is not None
        self.random = random.Random(f"{request.seed}:{request.prompt}" if seeded else None)
        self._context_length = context_length
        self._generated: list[AnswerToken] = []
        self._parser = None
        room = request.max_tokens
        if reasoning := request.reasoning:
            self._parser = ReasoningParser(reasoning, request.thinking_budget)
            # A model may open a second span after the first was closed for it.
            room += request.thinking_budget + 2 * len(reasoning.ending) + _MARKER_ALLOWANCE
        self.longest = min(len(self.tokens) + room, context_length)

    @property
    def thinking(self) -> bool:
        """Whether the next token surely is. One that ends a marker may start the answer too."""
        parser = self._parser
        return parser is not None and parser.phase == "thinking" and not parser.in_marker

    def append(self, token: AnswerToken) -> None:
        """Take the model's next token, unless its thinking is being ended for it."""
        parser = self._parser
        if parser and parser.forced:
            self.tokens.append(parser.next_forced())
        elif token.id in self.request.end_tokens:
            self.tokens.append(token.id)
            self.stop_reason = "stop"
        else:
            self.tokens.append(token.id)
            self._generated.append(token)
            if parser:
                parser.feed(token.id)
                self.stop_reason = "stop" if parser.phase == "done" else None
        if self.stop_reason is None:
            if len(self._answer) >= self.request.max_tokens and not (parser and parser.in_marker):
                self.stop_reason = "max_tokens"
            elif len(self.tokens) >= self.longest:
                full = len(self.tokens) >= self._context_length
                self.stop_reason = "model_length" if full else "max_tokens"

    def deliver(self) -> None:
        with suppress(InvalidStateError):  # the caller may cancel at any moment
            self.future.set_result(self.completion())

    def fail(self, error: GenerationError) -> None:
        with suppress(InvalidStateError):
            self.future.set_exception(error)

    def completion(self) -> Completion:
        thinking, thinking_tokens = self._parser.thought() if self._parser else ("", 0)
        return Completion(
            answer=[self._generated[i] for i in self._answer[: self.request.max_tokens]],
            generated=len(self.tokens) - len(self.request.prompt),
            stop_reason=self.stop_reason or "stop",
            thinking=thinking,
            thinking_tokens=thinking_tokens,
            thinking_cut=self._parser is not None and self._parser.cut,
            reused=self.reused,
            span_surprisal=self.readouts.span_surprisal,
            last_prompt_state=self.readouts.last_prompt_state,
            span_mean_state=self.readouts.span_mean_state,
        )

    @property
    def _answer(self) -> range:
        return self._parser.answer if self._parser else range(len(self._generated))


class PromptReadouts:
    """Surprisal and hidden states. A span may come in several chunks, or from another request."""

    def __init__(self, request: GenerationRequest) -> None:
        self._prompt = request.prompt
        self._wanted = request.readouts
        self.span = request.span if request.readouts else None
        start, end = self.span or (1, 0)
        self.unread = range(start - 1, end)
        """Positions that must still be computed: the one before the span predicts its start."""
        self._logprob_sum = 0.0
        self._state_sum: Tensor | None = None
        self.last_prompt_state: Tensor | None = None

    def needs_states(self, start: int, stop: int) -> bool:
        return self._wanted and (
            start < len(self._prompt) <= stop or bool(self.unread and stop > self.unread.start)
        )

    def observe(self, start: int, logits: Tensor, states: Tensor) -> None:
        """Take logits [n, vocabulary] and states [n, layers + 1, hidden] from position `start`."""
        stop = start + len(logits)
        if start < len(self._prompt) <= stop:
            self.last_prompt_state = states[len(self._prompt) - 1 - start].float().cpu().clone()
        first, last = self.unread.start, min(self.unread.stop, stop)
        if self.span is None or first >= last:
            return
        predicting = min(last, self.span[1] - 1)
        for at in range(first, predicting, _ROWS_AT_ONCE):
            rows = logits[at - start : min(at + _ROWS_AT_ONCE, predicting) - start]
            targets = self._prompt[at + 1 : at + 1 + len(rows)]
            logprobs = rows.float().log_softmax(-1)[range(len(rows)), targets]
            self._logprob_sum += sum(logprobs.tolist())
        total = states[max(first, self.span[0]) - start : last - start].float().sum(0).cpu()
        self._state_sum = total if self._state_sum is None else self._state_sum + total
        self.unread = range(last, self.unread.stop)

    def copy_span(self, other: "PromptReadouts") -> None:
        """Take the finished sums of a request that has the same tokens up to the span's end."""
        self._logprob_sum, self._state_sum = other._logprob_sum, other._state_sum
        self.unread = other.unread

    @property
    def span_surprisal(self) -> float | None:
        if self.span is None or self.unread:
            return None
        return -self._logprob_sum / (self.span[1] - self.span[0])

    @property
    def span_mean_state(self) -> Tensor | None:
        if self.span is None or self._state_sum is None:
            return None
        return self._state_sum / (self.span[1] - self.span[0])
