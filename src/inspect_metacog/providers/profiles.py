"""One profile for each provider. Nothing else in the package goes by a provider's name."""

import os
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from inspect_ai.model import GenerateConfig, ModelAPI, ModelCall, ModelOutput

from inspect_metacog.providers.prompt_cuts import ollama_context
from inspect_metacog.providers.raw_responses import restore_finish_reason, restore_gemini_logprobs
from inspect_metacog.records import ANSWER_TOKENS, RequestOptions
from inspect_metacog.replies.families import family_named

_CLOSED_THINKERS = re.compile(
    r"gemini-(?:2\.5|[3-9]|\w+(?:-lite)?-latest)|gpt-[5-9]|(?:^|/)o[1-9]\b"
    r"|claude-(?:3-7|[a-z]+-[4-9])|deepseek-(?:reasoner|v[4-9])",
    re.IGNORECASE,
)
_TAKES_A_BUDGET = re.compile(r"claude-(?:3-7|[a-z]+-4(?![-.][6-9]))")
"""For these, Inspect turns an effort into a budget above our token limit, which is refused."""
_SPARE_TOKENS = 32
"""Added to our own limits on a server, which may count tokens that are not part of the answer."""


class Arm(NamedTuple):
    """What a switch has to get across."""

    model_name: str
    config: GenerateConfig
    on: bool
    budget: int

    @property
    def effort(self) -> str:
        return (self.config.reasoning_effort or "medium") if self.on else "none"


Switch = Callable[[Arm], dict[str, Any]]
"""Turns a model's own thinking on or off, as changes to the config."""


def _template_argument(arm: Arm, name: str | None = None) -> dict[str, Any]:
    family = family_named(arm.model_name)
    name = name or (family and family.switch) or "enable_thinking"
    given = (arm.config.extra_body or {}).get("chat_template_kwargs", {})
    return {"extra_body": {"chat_template_kwargs": given | {name: arm.on}}}


def _engine_argument(arm: Arm) -> dict[str, Any]:
    """The engine finds the template's own name for it."""
    return _template_argument(arm, "enable_thinking") | {"reasoning_tokens": arm.budget}


def _effort(arm: Arm) -> dict[str, Any]:
    if _TAKES_A_BUDGET.search(arm.model_name) and arm.on:
        return _budget(arm)
    return {"reasoning_effort": arm.effort, "reasoning_tokens": None}


def _budget(arm: Arm) -> dict[str, Any]:
    if not arm.on:
        return _effort(arm)
    return {"reasoning_tokens": None if arm.config.reasoning_effort else arm.budget}


def _effort_in_body(arm: Arm) -> dict[str, Any]:
    """For providers to which Inspect's own setting never sends "none"."""
    return {"extra_body": {"reasoning_effort": arm.effort}}


def _enabled(arm: Arm) -> dict[str, Any]:
    return {"extra_body": {"reasoning": {"enabled": arm.on}}}


def _client_address(api: Any) -> object:
    """Only the client knows an address that came from the environment."""
    return getattr(getattr(api, "client", None), "base_url", None) or api.base_url


def _vllm_address(api: Any) -> object:
    """It has no client before its first request, and shares a server with its namesakes."""
    named = api._server.base_url or api._init_base_url or os.environ.get("VLLM_BASE_URL")
    return None if api._server.process else named


def _sglang_address(api: Any) -> object:
    return api.base_url if api.server_found else None


def _on_our_engine(api: ModelAPI) -> ModelAPI:
    from inspect_metacog.providers.local import from_hf

    return from_hf(api)


@dataclass(frozen=True)
class Profile:
    """The defaults suit a server that speaks OpenAI's protocol."""

    switches: tuple[Switch, ...] = (_effort,)
    """A host that rejects one is sent the next, and at last none."""
    always_switched: bool = False
    """Whether the switch is harmless for a model that is not known to think."""
    body: Mapping[str, Any] = field(default_factory=dict)
    """Sent with each request, unless the user sets it."""
    address: Callable[[ModelAPI], object] = _client_address
    """None for a server that Inspect starts itself, on a port that differs each time."""
    local: bool = False
    own_code: bool = False
    """Whether a user's function answers, and no server."""
    delegate: Callable[[ModelAPI], ModelAPI] | None = None
    """Gives the provider that answers our requests in this one's place."""
    managed: bool = False
    """A maker's own service: it reports thinking apart, and refuses a prompt that is too long."""
    context_length: Callable[[ModelAPI], Awaitable[int | None]] | None = None
    streams_without_logprobs: bool = False
    prunes_candidates: bool = False
    """Whether it lists no rivals for a token that is certain."""
    restore: Callable[[ModelOutput, ModelCall], None] = restore_finish_reason
    """Puts back what Inspect loses of the raw response."""

    def config_for(
        self, model_name: str, config: GenerateConfig, request: RequestOptions, rejected: int = 0
    ) -> GenerateConfig:
        """What gets this request across, after the host has rejected so many switches."""
        budget = config.reasoning_tokens or request.thinking_budget
        arm = Arm(model_name, config, request.reasoning == "own", budget)
        switches = self.switches[rejected:] if request.thinks or self.always_switched else ()
        changes = switches[0](arm) if switches else {}
        body = {**self.body, **(config.extra_body or {}), **changes.get("extra_body", {})}
        if self.local:
            body["thinking_ending"] = request.thinking_ending
            if request.readouts:
                body["readouts"] = {"span": request.question_span}
        elif config.max_tokens:
            # Servers count thinking toward the limit; for us the limit is the answer's. Without
            # logprobs, the limit is also the only exact way to end the answer at its last token.
            ours = request.purpose == "follow_up" or (
                request.purpose == "answer" and config.max_tokens == ANSWER_TOKENS
            )
            spare = _SPARE_TOKENS if ours and (config.logprobs or request.thinks) else 0
            changes["max_tokens"] = config.max_tokens + spare + budget * arm.on
        if not config.logprobs:
            changes |= {"logprobs": None, "top_logprobs": None}
        return config.model_copy(update=changes | {"extra_body": body or None})


PROFILES = {
    "metacog": Profile((_engine_argument,), always_switched=True, local=True),
    # Inspect's provider reports the top token as the chosen one, so ours runs its weights.
    "hf": Profile((_engine_argument,), always_switched=True, local=True, delegate=_on_our_engine),
    "pipeline": Profile((), own_code=True, managed=True),
    "vllm": Profile((_template_argument,), always_switched=True, address=_vllm_address),
    "sglang": Profile((_template_argument,), always_switched=True, address=_sglang_address),
    "llama-cpp-python": Profile((_template_argument,)),
    "openai-api": Profile((_template_argument, _effort)),
    "ollama": Profile((_effort_in_body,), context_length=ollama_context),
    # These two answer 400 to `chat_template_kwargs`.
    "groq": Profile(),
    "cerebras": Profile(),
    "together": Profile((_enabled,)),
    # With no transforms, it refuses a long prompt rather than drop the middle.
    "openrouter": Profile(body={"transforms": []}),
    "openai": Profile(managed=True),
    "anthropic": Profile(managed=True),
    "google": Profile(
        (_budget,),
        managed=True,
        streams_without_logprobs=True,
        prunes_candidates=True,
        restore=restore_gemini_logprobs,
    ),
}


def profile_of(model_name: str) -> Profile:
    """`openai-api/ollama/...` has Ollama's profile, and likewise for any other server."""
    provider, _, rest = model_name.partition("/")
    service = PROFILES.get(rest.partition("/")[0].lower()) if provider == "openai-api" else None
    if service and not (service.local or service.managed):
        return replace(service, address=_client_address)
    return PROFILES.get(provider, Profile())


def named_as_thinker(model_name: str) -> bool:
    return bool(family_named(model_name) or _CLOSED_THINKERS.search(model_name))
