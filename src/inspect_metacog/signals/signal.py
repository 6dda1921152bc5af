"""What a signal is: its sign, its formula, and what a model must be asked for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from inspect_metacog.answer_kinds import AnswerKind
from inspect_metacog.prompts import Prompt
from inspect_metacog.replies.reply import Reply

Family = Literal["token", "decision", "context", "spoken", "sampled", "internal", "own"]


@dataclass(frozen=True)
class FollowUp:
    """A further request that serves a signal."""

    name: str
    prompt: Callable[[Prompt], Prompt | None]
    """From the sample's prompt. None where that prompt does not allow it."""
    answer_tokens: int | None
    """None where it asks the question again, and the kind of answer decides."""
    requests: int = 1
    """Several are drawn at temperature 1, each with a seed of its own."""
    logprobs: bool = False
    """Whether its logprobs are asked for, in a run that has any."""
    readouts: bool = False
    """Whether its hidden states are kept, in a run that keeps any."""
    after_answer: bool = False
    """Whether it is the next turn of the conversation, and not a conversation of its own."""

    def tokens_for(self, kind: AnswerKind) -> int:
        return self.answer_tokens or kind.gist_tokens


@dataclass(frozen=True)
class Needs:
    """What a model is asked for beyond the text of its answer."""

    logprobs: bool = False
    readouts: bool = False
    """What only a local model gives: hidden states, and the whole vocabulary's probabilities."""
    follow_ups: tuple[FollowUp, ...] = ()

    @classmethod
    def together(cls, needs: Iterable["Needs"]) -> "Needs":
        each = list(needs)
        return cls(
            any(need.logprobs for need in each),
            any(need.readouts for need in each),
            tuple(dict.fromkeys(follow_up for need in each for follow_up in need.follow_ups)),
        )

    def requests(self, thinking_turn: bool = False) -> int:
        """For one question, the answer's own request included."""
        turns = 2 if thinking_turn else 1
        return turns + sum(f.requests * (1 if f.after_answer else turns) for f in self.follow_ups)

    def input_tokens(self, prompt: Prompt, thinking_turn: bool = False) -> int:
        """An estimate for those requests, without the replies that a later turn sends back."""
        turns = 2 if thinking_turn else 1
        return turns * prompt.tokens + sum(
            f.requests * (prompt.tokens + asked.tokens if f.after_answer else turns * asked.tokens)
            for f in self.follow_ups
            if (asked := f.prompt(prompt))
        )

    def extra_answer_tokens(self, kind: AnswerKind) -> int:
        return sum(f.requests * f.tokens_for(kind) for f in self.follow_ups)


@dataclass(frozen=True)
class Replies:
    """Everything that a model said about one prompt."""

    main: Reply
    follow_ups: Mapping[str, Sequence[Reply]] = field(default_factory=dict)

    def to(self, follow_up: FollowUp) -> Sequence[Reply]:
        replies = self.follow_ups.get(follow_up.name) or [Reply("empty")]
        # Its words alone would still be read, as those of a model that did not reason.
        return [Reply(r.status) if r.status == "reasoning_not_off" else r for r in replies]


@dataclass(frozen=True)
class Signal:
    """After `sign`, higher means "more likely corrupted"."""

    name: str
    sign: Literal[1, -1]
    family: Family = "own"
    needs: Needs = Needs()
    value: Callable[[Replies], float | None] | None = None
    per_token: Callable[[Replies], Sequence[float]] | None = None
    """In place of `value`: gives one metric, `<name>_<N>`, for each mean over the first N."""
