"""Runs a lesson's rungs on arrays, through the program's --apply option."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


class RungFailed(Exception):
    """The lesson's program stopped. The message is its own."""


def apply(command: Sequence[str], inputs: Sequence[Floats]) -> list[tuple[str, Floats]]:
    """For each set of inputs and each rung: the rung's name, and its outputs in one flat array."""
    data = b"".join(array.astype(np.float32).tobytes() for array in inputs)
    done = subprocess.run([*command, "--apply"], input=data, capture_output=True)
    messages = done.stderr.decode(errors="replace").splitlines()
    if done.returncode != 0:
        raise RungFailed(messages[-1].removeprefix("error: ") if messages else "the rung crashed")
    return list(zip(messages, np.frombuffer(done.stdout, np.float32).reshape(len(messages), -1)))
