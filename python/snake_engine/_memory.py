"""Refuses a batch that cannot fit. A system that overcommits would accept it, and then kill the process."""

import contextlib
import os
from pathlib import Path

CONTAINER_LIMITS = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]


def check_fits(games: int, bytes_per_game: int) -> None:
    needed, limit = games * bytes_per_game, min(_limits(), default=2**63)
    if needed > limit:
        need, have = (f"{amount / 1e9:,.1f} GB" for amount in (needed, limit))
        raise MemoryError(f"num_envs={games} needs about {need} of memory, but there are {have}")


def _limits() -> list[int]:
    limits = []
    # Windows has no sysconf, and refuses the allocation itself.
    with contextlib.suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for path in CONTAINER_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            limits.append(int(Path(path).read_text()))
    return [limit for limit in limits if limit > 0]
