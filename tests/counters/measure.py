"""Measures the .csv files in this folder again. Needs a GPU and Nsight Compute.

PYTHONPATH=tests python3 tests/counters/measure.py FOLDER
"""

import csv
import re
import sys
import tempfile
from pathlib import Path

from course import CONVOLUTION, DIFFERENCE, TESTS, TRANSPOSE, Course, run, totals

HEADER = ("kernel", "space", "op", "requests", "transactions")
METRICS = {
    ("global", "load"): (
        "l1tex__t_requests_pipe_lsu_mem_global_op_ld",
        "l1tex__t_sectors_pipe_lsu_mem_global_op_ld",
    ),
    ("global", "store"): (
        "l1tex__t_requests_pipe_lsu_mem_global_op_st",
        "l1tex__t_sectors_pipe_lsu_mem_global_op_st",
    ),
    ("shared", "load"): (
        "smsp__inst_executed_op_shared_ld",
        "smsp__sass_l1tex_data_pipe_lsu_wavefronts_mem_shared_op_ld",
    ),
    ("shared", "store"): (
        "smsp__inst_executed_op_shared_st",
        "smsp__sass_l1tex_data_pipe_lsu_wavefronts_mem_shared_op_st",
    ),
}
# Each at the size that `make -C LESSON xray` uses.
CASES = [
    (TRANSPOSE, "--size 256x256"),
    (CONVOLUTION, "--problem conv1d --size 8192"),
    (CONVOLUTION, "--problem conv2d --size 64x512"),
    (CONVOLUTION, "--problem separable --size 128x256"),
    *((DIFFERENCE, f"--problem derivative_{axis} --size 64x64x16") for axis in "xyz"),
    (DIFFERENCE, "--problem heat2d --size 416x64 --steps 12"),
    (DIFFERENCE, "--problem heat3d --size 56x24x32 --steps 4"),
]
# The summit rungs that march are left out: their grids depend on the number of SMs.
KERNELS = "^(copy_|transpose_|conv_|separable_|derivative_|any_shape_|heat_naive|heat_march)"


def profile(kernels, *command):
    metrics = ",".join(f"{metric}.sum" for pair in METRICS.values() for metric in pair)
    options = (
        "--csv",
        "--clock-control=none",
        f"--metrics={metrics}",
        f"--kernel-name=regex:{kernels}",
    )
    output = run("ncu", *options, *command).succeeded().out
    sums = {}
    for row in csv.DictReader(line for line in output.splitlines() if line.startswith('"')):
        counts = sums.setdefault(re.search(r"(\w+)[<(]", row["Kernel Name"])[1], {})
        metric = row["Metric Name"].removesuffix(".sum")
        counts[metric] = counts.get(metric, 0) + int(row["Metric Value"].replace(",", ""))
    return [
        (kernel, *key, counts[requests], counts[transactions])
        for kernel, counts in sums.items()
        for key, (requests, transactions) in METRICS.items()
        if counts[requests]
    ]


def write(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([HEADER, *rows])


def main(folder):
    with tempfile.TemporaryDirectory() as scratch:
        course = Course(Path(scratch))
        for name in ("patterns", "harder"):
            program = course.build(TESTS / "counters" / f"{name}.cu", "gpu")
            write(folder / f"{name}.csv", profile(".", program))
        rows = []
        for lesson, case in CASES:
            rows += profile(KERNELS, course.program(lesson, "gpu"), "--check", *case.split())
        sums = totals(dict(zip(HEADER, row)) for row in rows)
        write(folder / "rungs.csv", [(*key, *counts) for key, counts in sums.items()])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
