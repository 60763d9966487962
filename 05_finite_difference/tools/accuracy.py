"""Holds the derivative rungs against the analytic derivative of cos(2 pi x)."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from common.apply import Floats, RungFailed, apply
from plots.style import BLUE, INK, ORANGE, new_figure

POSTS_POINTS = 63  # NVIDIA's posts have 64, of which the last repeats the first
COARSE = (6, 7, 8, 10, 12, 14)
FINE = (17, 20, 24, 32, 48, 63, 96, 128, 192, 256)


def errors(program: str, axis: str, points: int, across: int) -> dict[str, tuple[float, float]]:
    """Each rung's RMS and largest error. As in the posts, the field is worked out in FP32."""
    extents = [points if name == axis else across for name in "xyz"]
    position = np.indices(extents[::-1])["zyx".index(axis)]
    field = np.cos(np.float32(2 * np.pi) * position.astype(np.float32) / np.float32(points))
    exact = -2 * np.pi * np.sin(2 * np.pi * position.ravel() / points)
    case = (f"--problem=derivative_{axis}", "--size=" + "x".join(map(str, extents)))
    misses = {rung: got - exact for rung, got in apply((program, *case), [field])}
    return {rung: (np.sqrt(np.mean(miss**2)), abs(miss).max()) for rung, miss in misses.items()}


def convergence_chart(points: Floats, rms: Floats, order: float) -> Figure:
    figure = new_figure(f"The error falls with order {order:.1f}, until rounding takes over", 12, 7)
    axes = figure.add_subplot(xscale="log", yscale="log")
    axes.plot(points, rms, "o-", color=BLUE, label="measured, for the worst rung")
    limits = axes.get_ylim()
    truncation = (2 * np.pi / points) ** 8 / 630 * np.pi * np.sqrt(2)
    axes.plot(points, truncation, "--", color=INK, label="truncation: the first term left out")
    axes.plot(points, points * 2.0**-23, ":", color=ORANGE, linewidth=3, label="rounding: n / 2²³")
    axes.set(xlabel="points per period, n", ylabel="RMS error", ylim=limits)
    axes.set_xticks([8, 16, 32, 64, 128, 256], ["8", "16", "32", "64", "128", "256"])
    axes.set_xticks([], minor=True)
    axes.legend()
    return figure


def report(program: str, folder: Path) -> None:
    print(f"d/dx cos(2 pi x), on {POSTS_POINTS} points a side")
    print(f"  {'axis':4}  {'rung':20} {'RMS error':>10} {'largest':>10}")
    for axis in "xyz":
        for rung, (rms, largest) in errors(program, axis, POSTS_POINTS, POSTS_POINTS).items():
            print(f"  {axis:4}  {rung:20} {rms:10.1e} {largest:10.1e}")

    points = np.array(COARSE + FINE)
    worst = np.array([np.max([e[0] for e in errors(program, "x", n, 1).values()]) for n in points])
    order = -np.polyfit(np.log(COARSE), np.log(worst[: len(COARSE)]), 1)[0]
    print(f"From {COARSE[0]} to {COARSE[-1]} points, the error falls with order {order:.1f}")
    folder.mkdir(parents=True, exist_ok=True)
    convergence_chart(points, worst, order).savefig(folder / "convergence.png")
    print(f"Chart in {(folder / 'convergence.png').resolve()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    given = parser.parse_args()
    try:
        report(given.program, given.folder)
    except (RungFailed, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
