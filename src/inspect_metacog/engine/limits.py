"""How much the engine takes on at once, from the memory that it may use."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil
import torch

_CGROUP_FILES = {
    "": ("memory.max", "memory.current", ""),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
}
"""By controller, blank in cgroup v2: the limit, the usage, and a prefix in memory.stat."""


@dataclass(frozen=True)
class BatchLimits:
    step_tokens: int
    """Tokens in one forward pass."""
    sequences: int
    running_tokens: int
    """Positions that running sequences are expected to need, together."""
    cached_tokens: int
    """Positions kept from finished sequences."""
    held_tokens: int
    """Positions that they may really hold, and so the most for one sequence alone."""
    capacity_step: int = 64

    @classmethod
    def for_device(cls, device: torch.device, token_bytes: int) -> "BatchLimits":
        room = free_bytes(device) // token_bytes
        # Buffers hold spare rows, and a row is copied when it moves, so most room stays free.
        cached, held = room // 12, room // 3
        if device.type == "cpu":
            return cls(768, 128, room // 6, cached, held)
        # An accelerator is bound by the number of calls: larger passes, fewer buffers.
        return cls(8192, 256, room // 3, cached, held, capacity_step=512)

    def halved(self, running: int) -> "BatchLimits":
        return replace(
            self,
            step_tokens=max(32, self.step_tokens // 2),
            sequences=max(1, running // 2),
            cached_tokens=0,
        )


def free_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.mem_get_info(device)[0]
    return max(0, min([int(psutil.virtual_memory().available), *cgroup_headrooms()]))


def cgroup_headrooms(root: Path = Path("/")) -> list[int]:
    """The bytes left under each memory limit on this process, such as its container's."""
    membership = root / "proc/self/cgroup"
    headrooms = []
    for line in membership.read_text().splitlines() if membership.exists() else ():
        _, controller, path = line.split(":", 2)
        if controller not in _CGROUP_FILES:
            continue
        limit, usage, prefix = _CGROUP_FILES[controller]
        group = Path(path.lstrip("/"))
        # An ancestor's limit binds too, and a container may see its own group as the top one.
        for level in (group, *group.parents):
            folder = root / "sys/fs/cgroup" / controller / level
            with suppress(OSError, ValueError):  # no such group, or a limit of "max"
                free = int((folder / limit).read_text()) - int((folder / usage).read_text())
                headrooms.append(free + _page_cache(folder, prefix))
    return headrooms


def _page_cache(folder: Path, prefix: str) -> int:
    """It counts as usage, but the kernel gives it back on demand."""
    stat = folder / "memory.stat"
    sizes = dict(map(str.split, stat.read_text().splitlines())) if stat.exists() else {}
    return sum(int(sizes.get(prefix + name, 0)) for name in ("active_file", "inactive_file"))
