"""The Makefiles: rebuilding and `make run-all`, in a path that holds a space."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from course import ADD, BACKEND, LESSONS, Course, read_csv, run

CHARTS = {"bandwidth.png", "roofline.png", *(f"{lesson}.png" for lesson in LESSONS)}
FILES = {f"{lesson}.csv" for lesson in LESSONS}


def test_an_edited_header_rebuilds_only_the_rungs_that_include_it(course):
    course.program(ADD)
    (course.root / ADD / "rungs/round_trip.h").touch()
    rebuilt = course.make("-C", ADD, f"BACKEND={BACKEND}").succeeded().out
    assert ("08_pageable.cu" in rebuilt, "04_float4.cu" in rebuilt) == (True, False)


def test_a_rung_comes_and_goes_with_its_file(tmp_path):
    course = Course(tmp_path, f"BACKEND={BACKEND}")
    listing = ("-C", ADD, "run", "ARGS=--list")
    course.make(*listing).succeeded()
    path = course.plant(ADD, "04_my-own", "04_float4")
    added = course.make(*listing).succeeded().out
    assert added.count("compiling") == 1
    assert "  04_my-own" in added
    path.unlink()
    assert "my-own" not in course.make(*listing).succeeded().out

    course.plant(ADD, "04_typo", "04_float4", ('"add"', '"ad"'))
    assert "04_typo.cu solves 'ad', which is not a problem" in course.make(*listing).err


@pytest.mark.parametrize(
    ("name", "edits", "cause"),
    [
        ("03 copy", (), "has a space in its name"),
        ("04_half", [("RUNG =", "Rung r =")], "no RUNG line"),
    ],
)
def test_a_rung_that_would_be_lost_is_refused(tmp_path, name, edits, cause):
    course = Course(tmp_path, "BACKEND=cpu")
    course.plant(ADD, name, "04_float4", *edits)
    assert cause in course.make("-C", ADD).err


@pytest.mark.slow
def test_run_all_writes_results_and_charts(course, tmp_path):
    results = tmp_path / "my results"
    outcome = course.make("run-all", f"BACKEND={BACKEND}", f"RESULTS={results}").succeeded()
    modelled = {"modelled.png"} if BACKEND == "cpu" else set()
    assert {path.name for path in results.iterdir()} == FILES | CHARTS | modelled
    assert ("modelled global" in outcome.out) == (BACKEND == "cpu")
    for name in FILES:
        assert {row["backend"] for row in read_csv(results / name)} == {BACKEND}


def test_bench_needs_a_gpu(course):
    assert "needs a GPU" in course.make("bench", "BACKEND=cpu").err


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_bench_case_is_a_valid_command(course, lesson):
    for case in (course.root / lesson / "bench.txt").read_text().splitlines():
        assert course.run(lesson, *case.split(), "--list").succeeded().out


@pytest.mark.gpu
def test_bench_writes_a_file_for_each_case_and_goes_on_after_a_bad_one(tmp_path):
    course = Course(tmp_path, "BACKEND=gpu", f"LESSONS={ADD}")
    cases = b"# mine\r\n--size 9 --problem add\r\n\r\n--size 0\r\n--size 10"
    (course.root / ADD / "bench.txt").write_bytes(cases)
    outcome = course.make("bench")
    assert (outcome.code, outcome.err.count("error: --size '0'")) == (2, 1)
    names = {path.name for path in (course.root / "results/bench").iterdir()}
    assert names == {f"{ADD}-size-9-problem-add.csv", f"{ADD}-size-10.csv"}


def test_run_all_keeps_results_when_it_cannot_plot(course, tmp_path):
    settings = (f"BACKEND={BACKEND}", "ARGS=--size 4 --check", "PYTHON=absent")
    outcome = course.make("run-all", f"RESULTS={tmp_path}", *settings)
    assert outcome.code != 0
    assert "'absent' was not found" in outcome.err
    assert {path.name for path in tmp_path.iterdir()} == FILES


def test_run_all_names_an_unwritable_folder(course):
    outcome = course.make("run-all", f"BACKEND={BACKEND}", "RESULTS=/dev/null/results")
    assert outcome.code != 0
    assert "/dev/null" in outcome.err


@pytest.mark.slow
def test_run_all_goes_on_after_a_wrong_rung_and_then_fails(tmp_path):
    course = Course(tmp_path, f"BACKEND={BACKEND}")
    course.plant(ADD, "04_wrong", "02_many_blocks", ("a[i] + b[i]", "a[i] - b[i]"))
    assert course.make("run-all", "ARGS=--size 8").code != 0
    assert {path.name for path in (course.root / "results").iterdir()} == FILES | CHARTS
    course.make("clean").succeeded()
    assert not (course.root / "build").exists()
    assert (course.root / "results/bandwidth.png").exists()


@pytest.mark.slow
@pytest.mark.skipif(BACKEND == "gpu", reason="a GPU node often has no network")
def test_a_bare_machine_sets_itself_up(tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare").succeeded()
    folders = os.environ["PATH"].split(":")
    path = ":".join(folder for folder in folders if not (Path(folder) / "nvcc").exists())
    if not shutil.which("make", path=path):
        pytest.skip("nvcc shares a folder with make")
    course = Course(tmp_path)
    outcome = course.make("run-all", f"PYTHON={tmp_path}/bare/bin/python", env={"PATH": path})
    assert outcome.succeeded().out.count("nvcc is not on PATH") == 1
    assert "Installing matplotlib" in outcome.err
    assert (course.root / "results/bandwidth.png").exists()
