"""The filters of `make image`. To add one, write a function and put it in FILTERS."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from common.apply import Floats, apply


@dataclass
class Kernels:
    """Runs a rung on planes: an array of [colour, row, column], with values from 0 to 1."""

    program: str
    rung: str  # empty for the fastest

    def run(self, problem: str, fastest: str, planes: Floats, weights: Floats) -> Floats:
        # The rungs take zero outside the image, which would draw a frame. So we repeat the edge.
        width = weights.shape[-1]
        reach = width // 2
        padded = np.pad(planes, ((0, 0), (reach, reach), (reach, reach)), mode="edge")
        _, rows, cols = padded.shape
        case = (f"--problem={problem}", f"--size={rows}x{cols}", f"--filter={width}")
        command = (self.program, *case, f"--rung={self.rung or fastest}")
        outputs = apply(command, [array for plane in padded for array in (plane, weights)])
        result = np.stack([flat for _, flat in outputs]).reshape(padded.shape)
        return result[:, reach : rows - reach, reach : cols - reach]

    def conv2d(self, planes: Floats, weights: list[list[float]]) -> Floats:
        return self.run("conv2d", "interior", planes, np.array(weights))

    def separable(self, planes: Floats, across: Floats, down: Floats) -> Floats:
        return self.run("separable", "fused", planes, np.stack([across, down]))


def blur(kernels: Kernels, planes: Floats) -> Floats:
    """A Gaussian with a standard deviation of 2 pixels."""
    bell = np.exp(-((np.arange(-8, 9) / 2) ** 2) / 2)
    return kernels.separable(planes, bell / bell.sum(), bell / bell.sum())


def sharpen(kernels: Kernels, planes: Floats) -> Floats:
    return kernels.conv2d(planes, [[0, -1, 0], [-1, 5, -1], [0, -1, 0]])


def sobel(kernels: Kernels, planes: Floats) -> Floats:
    """The steepness of the picture, from its slopes across and down."""
    across = kernels.conv2d(planes, [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]])
    down = kernels.conv2d(planes, [[-1, -2, -1], [0, 0, 0], [1, 2, 1]])
    steepness: Floats = np.hypot(across, down)
    return steepness


def laplace(kernels: Kernels, planes: Floats) -> Floats:
    """How far each pixel stands out from its neighbours."""
    return abs(kernels.conv2d(planes, [[0, 1, 0], [1, -4, 1], [0, 1, 0]]))


FILTERS: dict[str, Callable[[Kernels, Floats], Floats]] = {
    function.__name__: function for function in (blur, sharpen, sobel, laplace)
}
