"""Stands between Inspect and a provider, for our requests only.

Wrapping `generate` is the one place that sees both the final config and the raw response, and
it runs before Inspect logs or caches the output. Inspect documents no such hook.
"""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import Any
from weakref import WeakSet

from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Model,
    ModelAPI,
    ModelCall,
    ModelInfo,
    ModelOutput,
    get_model_info,
    set_model_info,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from inspect_metacog.credentials import without_credentials
from inspect_metacog.providers.activations import put_aside
from inspect_metacog.providers.failures import (
    failed_output,
    http_status,
    message_of,
    refusal_in,
    rejects_switch,
)
from inspect_metacog.providers.profiles import named_as_thinker, profile_of
from inspect_metacog.providers.prompt_cuts import cut_to_context, tokens_read, too_few_for
from inspect_metacog.providers.raw_responses import ErrorInResponse, mend_completion
from inspect_metacog.providers.reading import read_reply, stamp
from inspect_metacog.records import ANSWER_TOKENS, KEY, Backend, Reasoning, RequestOptions
from inspect_metacog.replies.families import family_named
from inspect_metacog.replies.reply import TRANSIENT

_UNREADABLE = (ErrorInResponse, ValueError, TypeError, LookupError, AttributeError)
"""What a client library raises when a response does not have the shape that it expects."""

_adapted: WeakSet[ModelAPI] = WeakSet()
_ours: ContextVar[bool] = ContextVar("metacog_request", default=False)
_adopted: ContextVar[tuple[ModelAPI, RequestOptions] | None] = ContextVar(
    "metacog_adopted", default=None
)

_Tools = tuple[list[ToolInfo], ToolChoice]


class FailedReply(Exception):
    """Carries a transient failure past Inspect's cache, which would keep it as the reply."""

    def __init__(self, output: ModelOutput) -> None:
        super().__init__(output.error or f"Not measured: {read_reply(output).status}.")
        self.output = output


def is_local(model: Model) -> bool:
    return profile_of(str(model)).local


def adapt(model: Model) -> bool:
    """Prepare the model for our requests, and say whether it has thinking of its own."""
    if model.api not in _adapted:
        vars(model.api)["generate"] = _Adapter(model).generate
        _adapted.add(model.api)
    return bool(getattr(model.api, "thinks", named_as_thinker(model.name)))


def backend_of(model: Model) -> Backend:
    adapt(model)
    if is_local(model) or profile_of(str(model)).own_code:
        return Backend.model_validate(getattr(model.api, "backend", {}))
    address = profile_of(str(model)).address(model.api)
    return Backend(base_url=without_credentials(str(address)) if address else None)


@contextmanager
def treated_as(request: RequestOptions, model: Model) -> Iterator[None]:
    """Handle whatever a user's solver sends to this model as that request of ours."""
    mark = _adopted.set((model.api, request))
    try:
        yield
    finally:
        _adopted.reset(mark)


def unload_local_models() -> None:
    """Free the weights that no model refers to any more."""
    import torch

    from inspect_metacog.providers.local import unload

    unload()
    gc.collect()
    torch.cuda.empty_cache()


class _Adapter:
    def __init__(self, model: Model) -> None:
        self._api, self._name, self._profile = model.api, str(model), profile_of(str(model))
        self._stock = self._generate = model.api.generate
        # By arm, since a host may know how to switch thinking off, but not our way to turn it on.
        self._rejected_switches: Counter[Reasoning] = Counter()
        self._answered: set[Reasoning] = set()
        if self._profile.local:
            # To look up a name that it does not know, Inspect loads the weights again, for good.
            set_model_info(self._name, get_model_info(model) or ModelInfo())
        if self._profile.delegate:
            other: Any = self._profile.delegate(model.api)
            self._generate = other.generate
            vars(model.api).update(thinks=other.thinks, backend=other.backend)
        if parse := getattr(model.api, "chat_choices_from_completion", None):

            def mend_and_parse(completion: Any, *more: Any) -> Any:
                if _ours.get():
                    mend_completion(completion)
                return parse(completion, *more)

            vars(model.api)["chat_choices_from_completion"] = mend_and_parse

    async def generate(
        self,
        input: list[ChatMessage],
        tools: list[ToolInfo],
        tool_choice: ToolChoice,
        config: GenerateConfig,
    ) -> ModelOutput | tuple[ModelOutput | Exception, ModelCall]:
        offered: _Tools = (tools, tool_choice) if tools else ([], "none")
        if input and KEY in (marks := input[-1].metadata or {}):
            request = RequestOptions(**marks[KEY])
        elif (adopted := _adopted.get()) and adopted[0] is self._api:
            request = adopted[1]
        else:
            return await self._stock(input, tools, tool_choice, config)
        output, call = await self._ask(input, offered, config, request)
        self._stamp(output, config, request)
        if not self._profile.local and await self._prompt_was_cut(
            input, offered, config, request, output
        ):
            stamp(output, prompt_cut=True)
        calls_tools = output.choices and output.message.tool_calls
        if config.cache and not calls_tools and read_reply(output).status in TRANSIENT:
            raise FailedReply(output)
        return (output, call) if call else output

    async def _ask(
        self,
        messages: list[ChatMessage],
        tools: _Tools,
        config: GenerateConfig,
        request: RequestOptions,
    ) -> tuple[ModelOutput, ModelCall | None]:
        """A failure is raised if it is lasting or Inspect will retry it, and otherwise returned."""
        arm = request.reasoning
        rejected, sent = self._rejected_switches[arm], self._config_for(config, request)
        output, call = await self._send(messages, tools, sent)
        if isinstance(output, ModelOutput):
            self._answered.add(arm)
            if call:
                self._profile.restore(output, call)
            return output, call
        if arm not in self._answered and rejects_switch(output):
            self._rejected_switches[arm] = rejected + 1
        if self._config_for(config, request) != sent:
            return await self._ask(messages, tools, config, request)
        code, said = http_status(output), message_of(output, self._api.api_key)
        if refusal := refusal_in(code, said, self._name, sent.top_logprobs):
            raise refusal
        if code is None and not isinstance(output, ErrorInResponse):
            said = f"The response could not be read: {said}"
        return failed_output(self._api.model_name, said), call

    def _config_for(self, config: GenerateConfig, request: RequestOptions) -> GenerateConfig:
        rejected = self._rejected_switches[request.reasoning]
        return self._profile.config_for(self._name, config, request, rejected)

    async def _send(
        self, messages: list[ChatMessage], tools: _Tools, config: GenerateConfig
    ) -> tuple[ModelOutput | Exception, ModelCall | None]:
        generate = self._generate
        if self._profile.streams_without_logprobs and config.logprobs and not config.batch:
            # On a copy, so that the owner's other requests still stream.
            unstreamed = copy(self._api)
            vars(unstreamed)["streaming"] = False
            generate = type(unstreamed).generate.__get__(unstreamed)
        mark = _ours.set(True)
        try:
            result = await generate(messages, *tools, config)
        except Exception as error:
            from_server = http_status(error) or isinstance(error, _UNREADABLE)
            if self._profile.local or not from_server or self._api.should_retry(error):
                raise
            return error, None
        finally:
            _ours.reset(mark)
        return result if isinstance(result, tuple) else (result, None)

    async def _prompt_was_cut(
        self,
        messages: list[ChatMessage],
        tools: _Tools,
        config: GenerateConfig,
        request: RequestOptions,
        output: ModelOutput,
    ) -> bool:
        text, read = "\n".join(message.text for message in messages), tokens_read(output)
        # Ollama drops the earlier turns of a conversation before it cuts the last one.
        if 0 < read < request.earlier_tokens or too_few_for(text, read):
            return True
        if not read or self._profile.managed:
            return False

        async def ask_with_more(padding: str) -> ModelOutput:
            last = messages[-1].model_copy(update={"content": messages[-1].text + padding})
            one_token = self._config_for(config, request).merge(GenerateConfig(max_tokens=1))
            longer, _ = await self._send([*messages[:-1], last], tools, one_token)
            if isinstance(longer, Exception):
                return failed_output(self._name, message_of(longer))
            return longer

        find_context = self._profile.context_length
        context = await find_context(self._api) if find_context else None
        return await cut_to_context(text, output, context, ask_with_more)

    def _stamp(self, output: ModelOutput, config: GenerateConfig, request: RequestOptions) -> None:
        profile, metadata = self._profile, output.metadata or {}
        readouts = metadata.pop("readouts", {})
        family = None if profile.local else family_named(self._name)
        thinks_now = family and (request.reasoning == "own" or not family.switch)
        filtered = not profile.local and ((config.top_p or 1) < 1 or (config.top_k or 0) > 0)
        stamp(
            output,
            backend=request.backend,
            answer_kind=request.answer_kind,
            choices=request.choices,
            reasoning=request.reasoning,
            top_k=(config.top_logprobs or 1) if config.logprobs else None,
            candidates="filtered" if filtered else "pruned" if profile.prunes_candidates else "all",
            answer_tokens=config.max_tokens or ANSWER_TOKENS,
            opens_in_thought=bool(family and thinks_now and family.prompt_opens_span),
            may_ignore_switch=request.thinks and not (profile.local or profile.managed),
            thinking_cut=metadata.pop("thinking_cut", False),
            full_entropy=readouts.get("full_entropy", ()),
            question_surprisal=readouts.get("span_surprisal"),
            activations=put_aside(readouts["activations"]) if "activations" in readouts else None,
        )
