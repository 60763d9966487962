"""Lesson 05's `make accuracy` and `make sweep`."""

import re
import shutil
import sys

import pytest

from course import BACKEND, DIFFERENCE, ROOT, read_csv, run

REFERENCE = ROOT / "plots/reference/h100/sweep"


def test_the_posts_errors_and_the_eighth_order(course, tmp_path):
    settings = (f"BACKEND={BACKEND}", f"RESULTS={tmp_path}/my results")
    out = course.make("-C", DIFFERENCE, "accuracy", *settings).succeeded().out
    rows = re.findall(r"^  ([xyz]) +\w+ +(\S+) +(\S+)$", out, re.M)
    assert {axis for axis, *_ in rows} == set("xyz")
    for _, rms, largest in rows:
        assert (float(rms), float(largest)) == pytest.approx((7.1e-6, 2.9e-5), rel=0.3)
    assert 7.5 < float(re.search(r"with order (\S+)", out)[1]) < 8.5
    assert (tmp_path / "my results/convergence.png").exists()


@pytest.mark.parametrize(("problem", "rung"), [("derivative_y", "naive"), ("heat3d", "heat_naive")])
def test_a_sweep_checks_every_shape(course, problem, rung):
    case = ("--problem", problem, "--rung", rung, "--size", "35x19x2", "--steps", 2, "--check")
    rows = course.run(DIFFERENCE, "--sweep", *case).succeeded().rows
    shapes = {tuple(map(int, row["rung"].partition("@")[2].split("x"))) for row in rows}
    sides = [2**i for i in range(11)]
    assert shapes == {(x, y) for x in sides for y in sides if 32 <= x * y <= 1024}


def test_each_shape_really_is_launched(course):
    case = ("--problem", "heat2d", "--rung", "heat_naive", "--size", 32, "--steps", 1)
    outcome = course.run(DIFFERENCE, "--sweep", *case, backend="xray").succeeded()
    wide, tall = (
        outcome.row(f"06_heat_naive@{s}")["modelled_global_pct"] for s in ("32x1", "1x32")
    )
    assert float(wide) > 6 * float(tall)


def test_a_rung_with_a_fixed_block_is_not_swept(course):
    outcome = course.run(DIFFERENCE, "--sweep", "--rung", "row_window", "--size", 4)
    assert (outcome.code, {row["status"] for row in outcome.rows}) == (1, {"failed"})
    assert "does not call block_shape()" in outcome.out


def test_the_model_runs_without_a_gpu(course):
    out = course.make("-C", DIFFERENCE, "sweep", "BACKEND=cpu", "RESULTS=swept").succeeded().out
    picks = dict(re.findall(r"(\w+): the model picks (.*)", out))
    assert [len(shapes.split()) for shapes in picks.values()] == [13] * 4
    assert "256x1" in picks["derivative_x"]
    assert "256x1" not in picks["derivative_y"]
    assert [path.name for path in (course.root / "swept").iterdir()] == ["sweep_model.png"]


def test_the_verdict_follows_from_the_timings(tmp_path):
    shutil.copytree(REFERENCE, tmp_path / "sweep")
    command = (sys.executable, ROOT / DIFFERENCE / "tools/sweep.py", "--measured", tmp_path)
    out = run(*command, "heat2d", env={"PYTHONPATH": str(ROOT)}).succeeded().out
    path = tmp_path / "sweep/heat2d.csv"
    times = {row["rung"].partition("@")[2]: float(row["median_ms"]) for row in read_csv(path)}
    best = min(times, key=times.get)
    assert f"best {best}; 16x16 has {times[best] / times['16x16']:.0%}" in out
    assert (tmp_path / "sweep.png").exists()

    path.write_text(path.read_text().replace(",ok,", ",wrong,", 1))
    assert "no verified speed" in run(*command, "heat2d", env={"PYTHONPATH": str(ROOT)}).err
