"""The CUDA Fortran kernels: compiled where there is a flang, and run where there is a GPU."""

import os
import re
import shutil

import numpy as np
import pytest

from common.apply import apply
from course import BACKEND, FDTD, read_csv, run

HAS_FLANG = shutil.which(os.environ.get("FLANG", "flang"))


def test_without_flang_it_is_skipped_with_what_to_install(course):
    outcome = course.make("-C", FDTD, "fortran", "BACKEND=cpu", "FLANG=no-such-flang", "PTX=")
    assert "flang=22 llvm-tools=22" in outcome.succeeded().out


@pytest.mark.slow
@pytest.mark.skipif(not HAS_FLANG or not shutil.which("ptxas"), reason="needs flang and ptxas")
def test_the_kernels_compile_without_a_gpu_and_keep_to_registers(course):
    course.make("-C", FDTD, "fortran", "BACKEND=cpu", "PTX=").succeeded()
    for arch in ("sm_75", "sm_90"):
        report = run("ptxas", "-v", f"-arch={arch}", "two_pass.ptx", cwd=course.root / "build").err
        assert sorted(re.findall(r"entry function '\w+P(\w+)'", report)) == ["update_e", "update_h"]
        assert set(re.findall(r"(\d+) bytes stack frame", report)) == {"0"}


@pytest.mark.gpu
@pytest.mark.skipif(not HAS_FLANG and "PTX" not in os.environ, reason="needs flang, or PTX=")
def test_fortran_is_timed_at_three_sizes_and_equals_c_bit_for_bit(course, tmp_path, monkeypatch):
    outcome = course.make("-C", FDTD, "fortran", f"BACKEND={BACKEND}", f"RESULTS={tmp_path}")
    assert len(re.findall(r"\d+ registers", outcome.succeeded().out)) == 4
    rows = [row for path in tmp_path.glob("fortran/*.csv") for row in read_csv(path)]
    assert len({row["size"] for row in rows if "fortran" in row["rung"] and row["median_ms"]}) == 3

    monkeypatch.setenv("PTX", os.environ.get("PTX") or str(course.root / "build/two_pass.ptx"))
    (program,) = course.root.glob("build/gpu*/*/lesson_fortran")
    start = np.random.default_rng(7).uniform(-1, 1, (6, 9, 21, 70))
    arguments = ("--problem=fdtd3d", "--size=70x21x9", "--steps=20", "--rung=03")
    (_, in_c), (_, in_fortran) = apply([program, *arguments], [start])
    np.testing.assert_array_equal(in_fortran, in_c)
