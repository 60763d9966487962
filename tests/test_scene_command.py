"""`make scene`: its paths, its pictures, and the scenes that come with the lesson."""

import re

import numpy as np
import pytest
from PIL import Image

from course import FDTD, ROOT
from solver import SMALL, read_trace


def test_names_and_titles_stay_text(make_scene, tmp_path):
    name, out = "-my 'scene' $(x) `y`.in", 'new folder/$HOME "a"; b'
    title = r"From $\nosuch{ to $5, 100% `x` " + "\u6ce2"
    (tmp_path / name).write_text(SMALL.replace("A small scene", title), encoding="utf-8")
    outcome = make_scene(f"FILE={name}", f"OUT={out}", "MOVIE=1").succeeded()
    assert outcome.err == ""
    assert title in outcome.out
    assert re.search(r"20 steps took .* Gcell/s", outcome.out)
    assert {p.name for p in (tmp_path / out).iterdir()} == {"rx1.csv", "traces.png", "movie.gif"}
    with Image.open(tmp_path / out / "movie.gif") as movie:
        first = np.array(movie.convert("RGB"))
        movie.seek(19)
        assert (np.array(movie.convert("RGB")) != first).any(axis=2).mean() > 0.05


def test_without_out_the_results_go_to_a_folder_named_after_the_scene(make_scene, tmp_path):
    (tmp_path / "small.in").write_text(SMALL)
    make_scene("FILE=small.in", f"RESULTS={tmp_path}/r").succeeded()
    assert {p.name for p in (tmp_path / "r/scenes/small").iterdir()} == {"rx1.csv", "traces.png"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ((), "name a scene"),
        (("FILE=none.in",), "there is no file 'none.in', seen from /"),
        (("FILE=.",), "Is a directory"),
        (("FILE=a.in", "MOVIE=yes"), "must be 0 or 1"),
        (("FILE=a.in", "RUNG=fused"), "one of: 08_scene 10_scene_steps"),
        (("FILE=a.in", "OUT=a.in"), "Not a directory"),
    ],
)
def test_a_wrong_command_names_its_cause(make_scene, tmp_path, settings, cause):
    (tmp_path / "a.in").write_text(SMALL)
    outcome = make_scene(*settings)
    assert (outcome.code, cause in outcome.err) == (2, True), outcome.err
    assert (tmp_path / "a.in").read_text() == SMALL


def test_a_tilde_is_home_and_an_old_movie_is_pointed_out(make_scene, tmp_path):
    (tmp_path / "a.in").write_text(SMALL)
    (tmp_path / "movie.gif").write_text("old")
    assert "movie.gif is not from this run" in make_scene("FILE=~/a.in", "OUT=~").succeeded().err
    assert (tmp_path / "rx1.csv").exists()
    assert (tmp_path / "movie.gif").read_text() == "old"


def test_the_traces_are_kept_when_nothing_can_draw_them(make_scene, tmp_path):
    (tmp_path / "a.in").write_text(SMALL)
    outcome = make_scene("FILE=a.in", "OUT=o", "PYTHON=no-such-python")
    assert (outcome.code, "the traces are kept" in outcome.err) == (2, True)
    assert len(read_trace(tmp_path / "o/rx1.csv")) == 20


@pytest.mark.parametrize("axis", range(3))
def test_the_movie_shows_the_field_that_a_receiver_records(solver, axis):
    scene = SMALL.replace("dipole: z", f"dipole: {'xyz'[axis]}").replace("window: 20", "window: 9")
    node, cells = [5, 6, 4], [12, 14, 10]
    across, down = (a for a in range(3) if a != axis)
    node[across] += 2
    node[down] -= 1
    scene += "#rx: " + " ".join(str(n / 1000) for n in node)
    trace = solver.traces(scene, "-m", "-s", "sketch")[1]
    floats = np.frombuffer((solver.folder / "sketch").read_bytes().split(b"\n", 2)[2], np.float32)
    frames = floats[cells[across] * cells[down] :].reshape(9, -1)
    pixel = frames[:-1, 1 + node[down] * cells[across] + node[across]]
    assert pixel.any()
    np.testing.assert_allclose(pixel / 0.001, trace[1:, 1 + axis], rtol=1e-6)
    np.testing.assert_allclose(frames[:-1, 0], trace[1:, 0], rtol=1e-6)


def shipped(solver, name):
    outcome = solver.run((ROOT / FDTD / "scenes" / f"{name}.in").read_text()).succeeded()
    assert "warning" not in outcome.err
    return [read_trace(path) for path in sorted(solver.out.iterdir())]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "contrast"), [("double_slit", 10), ("lens", 3)])
def test_the_first_receiver_is_in_the_bright_spot(solver, name, contrast):
    bright, dark = (abs(trace[-100:, 3]).max() for trace in shipped(solver, name))
    assert bright > contrast * dark


@pytest.mark.slow
def test_the_pipes_echo_comes_when_the_scene_says(solver):
    (trace,) = shipped(solver, "buried_pipe")
    late = trace[trace[:, 0] > 2.2e-9]
    assert late[abs(late[:, 3]).argmax(), 0] == pytest.approx(3.5e-9, abs=0.2e-9)


@pytest.mark.gpu
def test_a_large_scene_gets_the_fast_rung_in_64_bytes_a_cell(solver):
    scene = (ROOT / FDTD / "scenes/benchmark_512.in").read_text().replace(": 1000", ": 8")
    found = re.search(r"10_scene_steps on .*: ([\d.]+) bytes a cell", solver.run(scene).out)
    assert float(found[1]) <= 64
