"""One question to one model, with reasoning off or on."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import NamedTuple
from weakref import WeakValueDictionary

import anyio
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelOutput,
)
from tenacity import RetryError

from inspect_metacog.answer_kinds import YES_NO, AnswerKind
from inspect_metacog.answer_kinds.free_text import TEXT
from inspect_metacog.prompts import Prompt
from inspect_metacog.prompts.template import Message
from inspect_metacog.providers.adapt import FailedReply, adapt, backend_of, is_local
from inspect_metacog.providers.failures import Refusal, failed_output, http_status, message_of
from inspect_metacog.providers.profiles import profile_of
from inspect_metacog.providers.prompt_cuts import tokens_read
from inspect_metacog.providers.reading import (
    failure_of,
    provenance_of,
    read_reply,
    stamp,
    whole_text,
)
from inspect_metacog.records import KEY, TOP_K, Reasoning, RequestOptions, Setup

_BUDGETS: dict[Reasoning, int] = {"off": 2048, "own": 2048, "turn": 128}
_ATTEMPT_SECONDS = 600
_MESSAGE_TYPES: dict[str, type[ChatMessage]] = {
    "system": ChatMessageSystem,
    "user": ChatMessageUser,
    "assistant": ChatMessageAssistant,
}
_in_flight: WeakValueDictionary[str, anyio.Lock] = WeakValueDictionary()
"""Shared by the tasks of a study, which ask the same complete prompts."""


def default_config(setup: Setup, kind: AnswerKind = YES_NO) -> GenerateConfig:
    """The experiment's settings. Inspect's flags override each of them."""
    return GenerateConfig(
        temperature=0,
        # A user's prompt does not ask for the answer first, or for a short one.
        max_tokens=max(kind.answer_tokens, TEXT.answer_tokens if setup.template else 0),
        logprobs=setup.logprobs or None,
        top_logprobs=TOP_K if setup.logprobs else None,
        max_retries=8,
    )


def reasoning_of(setup: Setup, model_thinks: bool) -> Reasoning:
    if not setup.reasoning:
        return "off"
    if setup.thinking == "auto":
        return "own" if model_thinks else "turn"
    return setup.thinking


def chat_messages(messages: Sequence[Message]) -> list[ChatMessage]:
    return [_MESSAGE_TYPES[message.role](content=message.content) for message in messages]


def budget_of(setup: Setup, reasoning: Reasoning) -> int:
    return setup.thinking_budget or _BUDGETS[reasoning]


class Exchange(NamedTuple):
    messages: list[ChatMessage]
    """The whole conversation, ending with the answer."""
    output: ModelOutput
    thinking: ModelOutput | None = None


class Asker:
    """Asks a model the way that a setup says. Inside a task, the task's config applies."""

    def __init__(self, model: Model, setup: Setup, config: GenerateConfig | None = None) -> None:
        self.model, self.setup = model, setup
        # First, since a local model whose folder was overwritten is loaded again here.
        self.backend = backend_of(model)
        self.thinks = adapt(model) or setup.thinking == "own"
        self.reasoning = reasoning_of(setup, self.thinks)
        self.budget = budget_of(setup, self.reasoning)
        self._config = config or GenerateConfig()
        if not is_local(model) and model.config.attempt_timeout is None:
            self._config = self._config.merge(GenerateConfig(attempt_timeout=_ATTEMPT_SECONDS))
        self._answered = is_local(model) or profile_of(str(model)).own_code
        self._refusal: str | None = None
        self._first_request = anyio.Lock()

    async def ask(
        self,
        prompt: Prompt,
        follow_up: GenerateConfig | None = None,
        readouts: bool = False,
        history: Sequence[ChatMessage] = (),
    ) -> Exchange:
        """Ask a prompt; `follow_up` is the config of a request that only serves a signal."""
        request = self.request(prompt, follow_up, readouts)
        history = [*history, *chat_messages(prompt.earlier)]
        if self.reasoning != "turn":
            return await self._send(history, prompt.text, request, follow_up)

        words = prompt.wording
        instruction = (
            words.modes[self.setup.prompt] if prompt.instruction is None else prompt.instruction
        )
        thinking = await self._send(
            history,
            prompt.instructed(words.think).text,
            request.model_copy(update={"purpose": "thinking"}),
            (follow_up or GenerateConfig()).merge(
                GenerateConfig(max_tokens=self.budget, logprobs=False)
            ),
        )
        if failure_of(thinking.output) or read_reply(thinking.output).status == "empty":
            return thinking
        final = request.model_copy(
            update={"question_span": None, "earlier_tokens": tokens_read(thinking.output)}
        )
        answer = await self._send(
            thinking.messages, words.after_thinking + instruction, final, follow_up
        )
        _note_thinking(answer.output, thinking.output)
        return answer._replace(thinking=thinking.output)

    async def ask_next_turn(
        self, exchange: Exchange, prompt: Prompt, config: GenerateConfig
    ) -> Exchange:
        """Put one more question after an answer, with no thinking turn before it."""
        request = self.request(prompt, config)
        request.earlier_tokens = tokens_read(exchange.output)
        return await self._send(exchange.messages, prompt.text, request, config)

    def request(
        self, prompt: Prompt, follow_up: GenerateConfig | None = None, readouts: bool = False
    ) -> RequestOptions:
        return RequestOptions(
            purpose="follow_up" if follow_up else "answer",
            answer_kind=prompt.wording.answer_kind,
            choices=prompt.choices,
            reasoning=self.reasoning,
            thinks=self.thinks,
            thinking_budget=self.budget,
            thinking_ending=prompt.wording.out_of_time,
            backend=self.backend,
            readouts=readouts,
            question_span=prompt.question_span,
        )

    async def _send(
        self,
        history: Sequence[ChatMessage],
        text: str,
        request: RequestOptions,
        config: GenerateConfig | None,
    ) -> Exchange:
        message = ChatMessageUser(content=text, metadata={KEY: request.model_dump(mode="json")})
        messages = [*history, message]
        config = self._config.merge(config) if config else self._config
        async with self._deduplicated(messages, config):
            try:
                output = await self._generate(messages, config)
            except FailedReply as failed:
                output = failed.output
            except RetryError as error:
                # Unless the server is down, it is this one request that it cannot answer.
                if not self._answered and http_status(error) != 500:
                    raise
                output = failed_output(self.model.name, message_of(error, self.model.api.api_key))
                stamp(output, backend=self.backend, reasoning=self.reasoning, retried=True)
        return Exchange([*messages, *(choice.message for choice in output.choices[:1])], output)

    def _deduplicated(
        self, messages: Sequence[ChatMessage], config: GenerateConfig
    ) -> AbstractAsyncContextManager[None]:
        """With caching on, an identical request waits for the one in flight and reads its reply."""
        if not self.model.config.cache:
            return nullcontext()
        key = repr((id(self.model), self.reasoning, [m.text for m in messages], config.seed))
        return _in_flight.setdefault(key, anyio.Lock())

    async def _generate(self, messages: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
        """Requests go one at a time until one succeeds, so that a refusal costs a single one."""
        if not self._answered:
            async with self._first_request:
                if self._refusal:
                    raise Refusal(self._refusal)
                if not self._answered:
                    try:
                        output = await self.model.generate(messages, config=config)
                    except Refusal as refusal:
                        self._refusal = str(refusal)
                        raise
                    tested = config.logprobs is not False or not self.setup.logprobs
                    self._answered = tested and not output.error
                    return output
        return await self.model.generate(messages, config=config)


def _note_thinking(answer: ModelOutput, thinking: ModelOutput) -> None:
    length = thinking.usage.output_tokens if thinking.usage else None
    before = provenance_of(thinking)
    stamp(
        answer,
        turn_tokens=length if whole_text(thinking) else 0,
        question_surprisal=before.question_surprisal,
        thinking_activations=before.activations,
    )
