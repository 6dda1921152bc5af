"""A container's memory limit, on cgroup files made here."""

import pytest
import torch

from inspect_metacog.engine import limits
from inspect_metacog.engine.limits import BatchLimits, cgroup_headrooms

V2 = {"memory.max": 1000, "memory.current": 700, "memory.stat": "anon 500\ninactive_file 200"}
V1 = {
    "memory.limit_in_bytes": 1000,
    "memory.usage_in_bytes": 700,
    "memory.stat": "inactive_file 1\ntotal_inactive_file 150\ntotal_active_file 50",
}


@pytest.mark.parametrize(
    ("membership", "groups", "headrooms"),
    [
        ("0::/", {"": V2}, [500]),
        ("0::/", {"": V2 | {"memory.max": "max"}}, []),
        ("0::/pod/app", {"pod/app": V2 | {"memory.max": "max"}, "pod": V2}, [500]),
        ("0::/pod/app", {"pod/app": V2 | {"memory.max": 600}, "pod": V2}, [100, 500]),
        ("4:memory:/job\n1:cpu:/\n0::/", {"memory/job": V1}, [500]),
        ("4:memory:/docker/0123", {"memory": V1}, [500]),
        (None, {}, []),
    ],
)
def test_each_limit_leaves_what_is_unused_or_only_cached(tmp_path, membership, groups, headrooms):
    files = {"proc/self/cgroup": membership} if membership else {}
    for group, contents in groups.items():
        files |= {f"sys/fs/cgroup/{group}/{name}": value for name, value in contents.items()}
    for name, value in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{value}\n")
    assert cgroup_headrooms(tmp_path) == headrooms


def test_batches_are_sized_for_the_tightest_limit(monkeypatch):
    monkeypatch.setattr(limits, "cgroup_headrooms", lambda: [10**15, 1_200_000])
    sized = BatchLimits.for_device(torch.device("cpu"), token_bytes=100)
    assert (sized.running_tokens, sized.cached_tokens, sized.held_tokens) == (2000, 1000, 4000)
