"""The `metacog/` provider: a transformers model on our own engine, in Inspect's terms."""

import asyncio
import base64
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from inspect_ai.model import (
    ChatCompletionChoice,
    ChatMessage,
    ChatMessageAssistant,
    Content,
    ContentReasoning,
    ContentText,
    GenerateConfig,
    Logprobs,
    ModelAPI,
    ModelOutput,
    ModelUsage,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from inspect_metacog.engine import (
    ChatTokenizer,
    Completion,
    Engine,
    GenerationError,
    GenerationRequest,
)
from inspect_metacog.engine.checkpoint import checkpoint_digest, end_tokens, file_stamps, load
from inspect_metacog.engine.tokenizer import Vocabulary
from inspect_metacog.errors import MetacogError
from inspect_metacog.records import KEY, Backend

DEFAULT_MAX_TOKENS = 1024


class LocalModel:
    """A model with its tokenizer, ready to take requests."""

    def __init__(self, name: str, model: Any, tokenizer: Any, template: Any = None) -> None:
        """`template` is a chat template, the name of one, None for the model's, or False."""
        templated = template is not False and (template or tokenizer.chat_template)
        template = tokenizer.get_chat_template(template) if templated else None
        self.engine = Engine(model)
        self.end_tokens = end_tokens(model, tokenizer)
        self.chat = ChatTokenizer(tokenizer, template, name)
        self.backend = Backend(
            weights=checkpoint_digest(model, tokenizer, template),
            dtype=str(model.dtype).removeprefix("torch."),
            template_date=self.chat.template_date,
        )


_loaded: dict[tuple[str, str], tuple[LocalModel, set[Any]]] = {}


def load_once(name: str, model_args: dict[str, Any]) -> LocalModel:
    """Inspect builds a new provider for every distinct config; the weights load only once.

    A folder is loaded again when any of its files has been written since.
    """
    key = (name, json.dumps(model_args, sort_keys=True))
    stamps = file_stamps(Path(name, model_args.get("subfolder", "")))
    if key not in _loaded or not stamps <= _loaded[key][1]:
        _loaded[key] = LocalModel(name, *load(name, **model_args)), stamps
    return _loaded[key][0]


def unload() -> None:
    _loaded.clear()


class LocalModelAPI(ModelAPI):
    """Model arguments are `dtype`, `device`, and whatever `from_pretrained` takes."""

    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        loaded: LocalModel | None = None,
        enable_thinking: bool | None = None,
        **model_args: Any,
    ) -> None:
        super().__init__(model_name, base_url, api_key, config=config or GenerateConfig())
        # Absolute, so that a change of working directory does not change the model.
        name = str(Path(model_name).absolute()) if Path(model_name).is_dir() else model_name
        self._load: Callable[[], LocalModel] = lambda: loaded or load_once(name, model_args)
        self._local = self._load()
        self._template_args = (
            {} if enable_thinking is None else {"enable_thinking": enable_thinking}
        )

    @property
    def backend(self) -> Backend:
        """What answers from now on. Inspect keeps providers, so the folder is looked at again."""
        self._local = self._load()
        return self._local.backend

    @property
    def thinks(self) -> bool:
        return self._load().chat.thinks

    async def generate(
        self,
        input: list[ChatMessage],
        tools: list[ToolInfo],
        tool_choice: ToolChoice,
        config: GenerateConfig,
    ) -> ModelOutput:
        if tools:
            raise MetacogError("metacog/ models do not call tools.")
        local, futures = self._local, []
        asked = (input[-1].metadata or {}).get(KEY, {}).get("backend") if input else None
        if asked and Backend(**asked) != local.backend:
            raise MetacogError(f"The checkpoint {self.model_name} was overwritten while in use.")
        try:
            request = self._request(input, config)
            for choice in range(config.num_choices or 1):
                seed = None if config.seed is None else f"{config.seed}:{choice}"
                futures.append(
                    asyncio.wrap_future(local.engine.submit(replace(request, seed=seed)))
                )
            completions = await asyncio.gather(*futures)
        except GenerationError as error:
            return ModelOutput.from_content(self.model_name, "", "unknown", error=str(error))
        finally:
            for future in futures:
                future.cancel()
        vocabulary = local.chat.vocabulary
        return _output(self.model_name, request, completions, vocabulary, bool(config.logprobs))

    def max_connections(self) -> int:
        return 256

    def connection_key(self) -> str:
        return self.model_name

    def _request(self, messages: list[ChatMessage], config: GenerateConfig) -> GenerationRequest:
        extra = config.extra_body or {}
        span = (extra.get("readouts") or {}).get("span")
        try:
            prompt = self._local.chat.encode(
                [{"role": message.role, "content": message.text} for message in messages],
                self._template_args | (extra.get("chat_template_kwargs") or {}),
                (span[0], span[1]) if span else None,
                extra.get("thinking_ending") or "",
            )
        except Exception as error:  # a template or a tokenizer may object in any way to a message
            raise GenerationError.of(error) from error
        budget = config.reasoning_tokens
        return GenerationRequest(
            prompt.tokens,
            max_tokens=config.max_tokens or DEFAULT_MAX_TOKENS,
            end_tokens=self._local.end_tokens,
            top_logprobs=(config.top_logprobs or 0) if config.logprobs else 0,
            temperature=config.temperature or 0.0,
            top_k=config.top_k,
            top_p=config.top_p,
            reasoning=prompt.reasoning,
            thinking_budget=GenerationRequest.thinking_budget if budget is None else budget,
            readouts=extra.get("readouts") is not None,
            span=prompt.span,
        )


def from_hf(api: Any) -> LocalModelAPI:
    """Our provider on the weights and tokenizer that Inspect's `hf/` provider has loaded."""
    template = False if api.use_chat_template is False else api.chat_template
    loaded = LocalModel(api.model_name, api.model, api.tokenizer, template)
    return LocalModelAPI(api.model_name, loaded=loaded, enable_thinking=api.enable_thinking)


def _output(
    model: str,
    request: GenerationRequest,
    completions: list[Completion],
    vocabulary: Vocabulary,
    logprobs: bool,
) -> ModelOutput:
    generated = sum(completion.generated for completion in completions)
    metadata: dict[str, Any] = {}
    if request.readouts and generated:
        metadata["readouts"] = _readouts(completions[0])
    if completions[0].thinking_cut:
        metadata["thinking_cut"] = True
    return ModelOutput(
        model=model,
        choices=[_choice(model, completion, vocabulary, logprobs) for completion in completions],
        usage=ModelUsage(
            input_tokens=len(request.prompt),
            output_tokens=generated,
            total_tokens=len(request.prompt) + generated,
            reasoning_tokens=sum(completion.thinking_tokens for completion in completions),
        ),
        metadata=metadata or None,
    )


def _choice(
    model: str, completion: Completion, vocabulary: Vocabulary, logprobs: bool
) -> ChatCompletionChoice:
    content: list[Content] = [ContentText(text=vocabulary.text_of(t.id for t in completion.answer))]
    if completion.thinking:
        content.insert(0, ContentReasoning(reasoning=completion.thinking))
    return ChatCompletionChoice(
        message=ChatMessageAssistant(content=content, model=model, source="generate"),
        stop_reason=completion.stop_reason,
        logprobs=_logprobs(completion, vocabulary) if logprobs else None,
    )


def _logprobs(completion: Completion, vocabulary: Vocabulary) -> Logprobs:
    def entry(id: int, logprob: float) -> dict[str, Any]:
        spelling = vocabulary.bytes_of(id)
        # Part of a character reads as \xe3, so that different parts stay distinct.
        text = spelling.decode(errors="backslashreplace")
        return {"token": text, "logprob": logprob, "bytes": list(spelling)}

    content = [
        entry(token.id, token.logprob) | {"top_logprobs": [entry(*top) for top in token.top]}
        for token in completion.answer
    ]
    return Logprobs.model_validate({"content": content})


def _readouts(completion: Completion) -> dict[str, Any]:
    states = {
        "last_prompt_token": completion.last_prompt_state,
        "question_mean": completion.span_mean_state,
    }
    # In NumPy, because torch may compute on the engine's thread only.
    arrays = {name: _compact(state.numpy()) for name, state in states.items() if state is not None}
    return {
        "full_entropy": [token.entropy for token in completion.answer],
        "span_surprisal": completion.span_surprisal,
        "activations": base64.b64encode(safetensors.numpy.save(arrays)).decode(),
    }


def _compact(state: np.ndarray) -> np.ndarray:
    """float16, or float32 for the rare activations beyond its range."""
    return state.astype(np.float16) if np.abs(state).max() <= np.finfo(np.float16).max else state
