"""What makes two experiments the same one.

The cache, resuming, the runs of a report, `calibrate` and a detector's binding all ask this.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from inspect_ai.log import EvalLog
from inspect_ai.model import GenerateConfig

from inspect_metacog.credentials import without_credentials
from inspect_metacog.records import Backend, Reasoning, TaskRecord
from inspect_metacog.seeding import digest

# These change how requests are sent, never what comes back. Any other setting splits runs.
_DELIVERY = {
    "adaptive_connections",
    "attempt_timeout",
    "batch",
    "batch_size",
    "cache",
    "cache_prompt",
    "extra_headers",
    "max_connections",
    "max_retries",
    "max_transient_retries",
    "stream_idle_timeout",
    "timeout",
}
_NOT_IN_A_REPLY = ("dataset_hash", "edits", "signals", "model_roles", "task_version")
_PLACEMENT = ("device", "device_map")

LOADED_WITH = ("dtype", "revision")
"""The only model arguments that a detector's file may set: it must not choose a server, or code."""


@dataclass(frozen=True)
class Identity:
    """All that can change a number."""

    model: str
    model_args: Mapping[str, Any]
    config: GenerateConfig
    task: TaskRecord
    backend: Backend = field(default_factory=Backend)
    served_model: str | None = None
    reasoning_method: Reasoning | None = None
    """These three are what the replies say, and can change in the middle of a log."""
    additions: Mapping[str, Any] = field(default_factory=dict)
    """What a user has added to the task: solvers, graders, a version."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """What only the analysis knows: fewer candidates, or one of several versions of an edit."""

    @classmethod
    def of_log(cls, log: EvalLog, task: TaskRecord) -> "Identity":
        spec, setup = log.eval, task.setup.model_dump(mode="json")
        solvers = [{step.solver: step.params} for step in log.plan.steps if step.params != setup]
        graders = {
            f"model_roles.{role}": [m.model for m in used] if isinstance(used, list) else used.model
            for role, used in (spec.model_roles or {}).items()
        }
        return cls(
            spec.model,
            spec.model_args,
            spec.model_generate_config.merge(log.plan.config),
            task,
            Backend(base_url=spec.model_base_url),
            additions={"task_version": spec.task_version, "solvers": solvers or None, **graders},
        )

    @property
    def settings(self) -> dict[str, str]:
        """By name, as text without credentials. A run is the corruptions that agree in these."""
        setup = self.task.setup
        found = {
            "model": self.model,
            "dataset_hash": self.task.dataset_hash,
            **effective(self.config.model_dump(mode="json")),
            **setup.model_dump(mode="json", exclude={"template", "own_signals"}),
            "template": setup.template and setup.template.digest,
            "wording": digest(self.task.model_dump_json(include={"wording"}), 8),
            **self.backend.model_dump(),
            **{f"model_args.{name}": value for name, value in effective(self.model_args).items()},
            **self.additions,
            "served_model": self.served_model,
            "reasoning_method": self.reasoning_method,
            **self.marks,
        }
        # Past the filter, which would take a signal named `first_token` for a key.
        own = {f"signals.{each.name}": each.digest for each in setup.own_signals}
        return {
            name: value
            if isinstance(value, str)
            else json.dumps(value, sort_keys=True, default=str)
            for name, value in (without_credentials(found) | own).items()
            if value is not None
        }

    @property
    def reply_settings(self) -> dict[str, str]:
        """Those that decide the reply to a given prompt: what a cache or a detector is tied to."""
        return {k: v for k, v in self.settings.items() if not k.startswith(_NOT_IN_A_REPLY)}

    @property
    def digest(self) -> str:
        return digest(json.dumps([self.settings, self.task.model_dump_json()]), 8)


def effective(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are set, and can change what comes back."""
    return {k: v for k, v in options.items() if v is not None and k not in _DELIVERY}


def portable_args(model_args: Mapping[str, Any], format_1: bool) -> dict[str, str]:
    """For a detector, which moves between machines: no device, and nothing that shows an address.

    Format 1 kept only those of `LOADED_WITH`. Any other is now kept as a digest.
    """
    return {
        name: str(value)
        if name in LOADED_WITH
        else digest(json.dumps(value, sort_keys=True, default=str))
        for name, value in without_credentials(effective(model_args)).items()
        if name in LOADED_WITH or not (format_1 or name in _PLACEMENT)
    }


def differing(settings: Sequence[Mapping[str, str]]) -> list[str]:
    """The names of the settings that are not the same in all."""
    names = dict.fromkeys(name for each in settings for name in each)
    return [name for name in names if len({each.get(name) for each in settings}) > 1]
