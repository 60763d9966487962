"""Times each problem's fastest rungs at random shapes, and holds them against the course's floors.

`make survey` runs this. A floor applies where the data is at least four times the size of L2,
and to stepping in 3D at any size of data.
"""

import argparse
import math
import random
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from course import ADD, CONVOLUTION, DIFFERENCE, FDTD, MATMUL, TRANSPOSE, read_csv, run

VENDOR_FLOOR, SINGLE_PASS_FLOOR = 0.9, 0.7
USABLE_PEAK = 0.8  # of the FP32 peak: about what SGEMM reaches
SMALL, LARGE = 4, 8  # cases for each problem
LONG_RUN, WIDE_GRID = 20, 200  # steps and cells a side, from which stepping is held to its floor


@dataclass
class Problem:
    lesson: str
    name: str
    axes: int
    floats: int  # of input and output, for each point
    rungs: str  # those that can be the fastest
    floor: float = SINGLE_PASS_FLOOR  # as a share of the copy ceiling
    option: str = ""
    most_bytes: float = 4e9


PROBLEMS = [
    Problem(ADD, "add", 1, 3, "float4"),
    Problem(ADD, "add_sub", 1, 4, "fused"),
    Problem(ADD, "transfer", 1, 3, "streams", 0, most_bytes=1e9),
    Problem(MATMUL, "matmul", 3, 0, "double_buffered split_hopper any_shape cublas", 0),
    Problem(TRANSPOSE, "copy", 2, 2, "flat_copy"),
    Problem(TRANSPOSE, "transpose", 2, 2, "any_shape cublas"),
    Problem(CONVOLUTION, "conv1d", 1, 2, "interior npp", option="filter"),
    Problem(CONVOLUTION, "conv2d", 2, 2, "interior long_runs march narrow npp", option="filter"),
    Problem(
        CONVOLUTION,
        "separable",
        2,
        2,
        "fused separable_march separable_narrow npp",
        option="filter",
    ),
    Problem(DIFFERENCE, "derivative_x", 3, 2, "row_window any_shape"),
    Problem(DIFFERENCE, "derivative_y", 3, 2, "march any_shape"),
    Problem(DIFFERENCE, "derivative_z", 3, 2, "march any_shape"),
    Problem(DIFFERENCE, "heat2d", 2, 2, "steps_2d", 2, "steps"),
    Problem(DIFFERENCE, "heat3d", 3, 2, "steps_3d", 1, "steps"),
    Problem(FDTD, "fdtd2d", 2, 6, "graph", 0, "steps", 2e9),
    Problem(FDTD, "fdtd3d", 3, 12, "steps", 1.4, "steps", 6e9),
    Problem(FDTD, "scene", 3, 12, "scene_steps", 0, "steps", 3e9),
]


def data_bytes(problem, size):
    if problem.name == "matmul":
        return 4 * sum(math.prod(size) // extent for extent in size)
    return 4 * problem.floats * math.prod(size)


def draw_case(problem, draw, number, l2_bytes):
    """Every other case is skinny: one extent, or all but one, is under 200."""

    def between(low, high):
        return math.exp(draw.uniform(math.log(low), math.log(high)))

    least = 21 if problem.name == "scene" else 1
    wanted = (
        between(1e3, 4 * l2_bytes) if number < SMALL else between(5 * l2_bytes, problem.most_bytes)
    )
    thin = draw.sample(range(problem.axes), draw.randint(1, max(1, problem.axes - 1)))
    thin = thin if number % 2 and problem.axes > 1 else []
    fixed = {axis: round(between(max(least, 3), 200)) for axis in thin}
    weights, scale, size = [between(1, 3) for _ in range(problem.axes)], 0.3, [0]
    while size == [0] or data_bytes(problem, size) < wanted:
        scale *= 1.01
        size = [fixed.get(i, max(least, int(scale * weight))) for i, weight in enumerate(weights)]
    value = {"filter": 2 * int(between(1, 17)) + 1, "steps": draw.randint(8, 70), "": 0}
    return size, value[problem.option]


def floor_for(problem, size, value, row):
    if problem.option == "steps":
        return problem.floor if value >= LONG_RUN and min(size) >= WIDE_GRID else 0
    # A filter is memory-bound while its flops take less time than its bytes.
    flops = float(row["gflop_per_s"] or 0) / (USABLE_PEAK * float(row["peak_gflop_per_s"]))
    return problem.floor if flops < float(row["gb_per_s"]) / float(row["copy_gb_per_s"]) else 0


def time_case(problem, size, value, build, into):
    shape = "x".join(map(str, size))
    option = [f"--{problem.option}", value] if problem.option else []
    rungs = [word for rung in problem.rungs.split() for word in ("--rung", rung)]
    path = into / f"{problem.lesson}-{problem.name}-{shape}-{value}.csv"
    case = ("--problem", problem.name, "--size", shape, *option, *rungs, "--csv", path)
    run(build / problem.lesson / "lesson", *case).succeeded()
    return [row for row in read_csv(path) if row["status"] == "ok"]


def judge(problem, size, value, rows, is_large):
    """Prints the case's line, and returns whether it reaches its floors."""
    best = min((r for r in rows if r["role"] == "rung"), key=lambda r: float(r["median_ms"]))
    vendor = [float(r["median_ms"]) / float(best["median_ms"]) for r in rows if r["role"] != "rung"]
    share = float(best["gb_per_s"]) / float(best["copy_gb_per_s"])
    floor = floor_for(problem, size, value, best)
    steps_in_3d = problem.option == "steps" and problem.axes == 3
    low = (is_large or steps_in_3d) and (share < floor or min(vendor, default=1) < VENDOR_FLOOR)
    print(
        f"{problem.name:13}{best['size']:>20} {best['options']:10}{best['rung']:20}"
        f"{data_bytes(problem, size) / 1e6:8.1f} MB {share:6.2f} of copy",
        *(f"{ratio:6.2f} of vendor" for ratio in vendor),
        "LOW" * low,
        flush=True,
    )
    return not low


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="such as build/gpu-sm_90")
    parser.add_argument("into", type=Path, help="the folder for the result files")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--problem", action="append", choices=[p.name for p in PROBLEMS])
    given = parser.parse_args()
    given.into.mkdir(parents=True, exist_ok=True)
    heading = run(given.build / ADD / "lesson", "--size", 1, "--check").succeeded().out
    l2_bytes = float(re.search(r"L2 (\S+) MiB", heading)[1]) * 2**20

    low = 0
    for problem in (p for p in PROBLEMS if p.name in (given.problem or [p.name])):
        draw = random.Random(f"{given.seed} {problem.name}")
        for number in range(SMALL + LARGE):
            size, value = draw_case(problem, draw, number, l2_bytes)
            rows = time_case(problem, size, value, given.build, given.into)
            low += not judge(problem, size, value, rows, data_bytes(problem, size) > 4 * l2_bytes)
    sys.exit(f"{low} cases are below a floor" if low else 0)


if __name__ == "__main__":
    main()
