"""Reads what solver/sketch.c writes."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from common.apply import Floats


@dataclass
class View:
    """The plane that the movie shows. Lengths are in cells."""

    normal: int
    position: int
    axes: list[int]
    stride: list[int]
    pixels: list[int]


@dataclass
class Sketch:
    title: str
    spacing: list[float]
    dipoles: list[list[int]]
    receivers: list[list[int]]
    view: View | None
    floats: Floats


def read_sketch(path: Path) -> Sketch:
    with path.open("rb") as file:
        title = file.readline().decode(errors="replace").strip()
        facts = json.loads(file.readline())
        floats = np.frombuffer(file.read(), np.float32)
    view = facts.pop("view")
    return Sketch(title, view=view and View(**view), floats=floats, **facts)
