"""A scene cut into slabs gives what it gives whole, and a rank that fails ends them all."""

import itertools
import re
import shutil

import numpy as np
import pytest

from course import BACKEND, FDTD, ROOT, run
from solver import SMALL, Solver, distance, grid, metres, random_scene, read_trace

needs_mpi = pytest.mark.skipif(not shutil.which("mpicc"), reason="MPI is not installed")
pytestmark = pytest.mark.slow

MPIRUN = ("sh", "-c", '. "$0" && exec mpirun "$@"', ROOT / FDTD / "mpi/environment.sh")


@pytest.fixture
def team(course, tmp_path):
    def of(ranks):
        solver = Solver(course, tmp_path)
        solver.command = [*MPIRUN, "-n", ranks, course.solver(mpi=True)]
        return solver

    return of


def layered(cells, axis):
    """A dipole and a receiver in every layer, so on both sides of every boundary between slabs. Of
    17 layers 13 absorb, and shapes end at the boundaries for 2, 3 and 5 ranks, or cross them."""

    def at(layer, across):
        node = [min(across, n - 1) for n in cells]
        node[axis] = layer
        return metres(node)

    def top(layer):
        return metres([layer if a == axis else (n + 1) // 2 for a, n in enumerate(cells)])

    absorbers = [thickness if a == axis else 2 for thickness in (7, 6) for a in range(3)]
    lines = [
        grid(cells, 40, " ".join(map(str, absorbers))),
        "#material: 4 2 1 0 wet\n#material: 2 0 1 0 dry\n#waveform: sine 1 1.5e10 w",
        f"#box: 0 0 0 {top(8)} wet\n#box: {at(5, 0)} {top(6)} pec\n#sphere: {at(11, 7)} 0.003 dry",
    ]
    for layer, across in itertools.product(range(cells[axis]), (3, 8)):
        direction = cells.index(1) if 1 in cells else layer % 3
        lines.append(f"#hertzian_dipole: {'xyz'[direction]} {at(layer, across)} w")
        lines.append(f"#rx: {at(layer, across)}")
    return "\n".join(lines)


@needs_mpi
@pytest.mark.parametrize("ranks", [1, 2, 3, 5])
@pytest.mark.parametrize(("cells", "axis"), [((13, 11, 17), 2), ((13, 17, 1), 1), ((1, 11, 17), 2)])
def test_traces_and_frames_equal_those_of_one_process(solver, team, ranks, cells, axis):
    results = []
    for runner in (solver, team(ranks)):
        traces = runner.traces(layered(cells, axis), "-m", "-s", "sketch")
        sketch = (solver.folder / "sketch").read_bytes().split(b"\n", 2)[2]
        results.append((traces, np.frombuffer(sketch, np.float32)))
    (whole, whole_frames), (parts, frames) = results
    assert distance(parts, whole) < 1e-6
    np.testing.assert_allclose(frames, whole_frames, atol=1e-6 * abs(whole_frames).max())


@needs_mpi
@pytest.mark.parametrize(("seed", "ranks"), [(0, 2), (1, 4), (7, 3), (11, 5)])
def test_random_scenes(solver, team, seed, ranks):
    assert (
        distance(team(ranks).traces(random_scene(seed)), solver.traces(random_scene(seed))) < 1e-6
    )


@needs_mpi
def test_a_slab_may_be_a_single_layer(solver, team):
    scene = grid((9, 8, 3), 30, 1) + "#waveform: sine 1 2e10 w\n#rx: 0.005 0.005 0.002\n"
    scene += "#hertzian_dipole: x 0.003 0.004 0.001 w"
    assert distance(team(3).traces(scene), solver.traces(scene)) < 1e-6
    assert "4 ranks need a layer each" in team(4).run(scene).err


@needs_mpi
@pytest.mark.skipif(BACKEND != "cpu", reason="sets the simulator's memory")
def test_three_ranks_hold_a_scene_that_one_cannot(solver, team):
    scene, memory = grid((100, 100, 99), 2) + "#rx: 0.05 0.05 0.05", {"SIM_MEMORY_MIB": "20"}
    assert "too large for memory" in solver.run(scene, env=memory).err
    team(3).run(scene, env=memory).succeeded()


def the_one_message(outcome, code):
    assert outcome.code == code
    (message,) = re.sub(
        r"(?s)-{20,}\n.*-{20,}\n", "", outcome.err
    ).splitlines()  # Open MPI 5's note
    return message


@needs_mpi
@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("#rx:", "#xr:", 2, "a.in:13: error: unknown command"),
        ("gaussian 1 ", "gaussian 1e42 ", 1, "error: the fields turned non-finite"),
    ],
)
def test_what_every_rank_finds_is_said_once(team, old, new, code, message):
    assert the_one_message(team(3).run(SMALL.replace(old, new)), code).startswith(message)


@needs_mpi
def test_a_failure_on_rank_0_alone_ends_all(team, tmp_path):
    (tmp_path / "out").write_text("in the way")
    assert "Not a directory" in the_one_message(team(3).run(SMALL), 2)


@needs_mpi
def test_a_failure_on_other_ranks_alone_ends_all(course, tmp_path):
    (tmp_path / "a.in").write_text(SMALL)
    rank = (course.solver(mpi=True), "a.in", "out")
    starved = ("env", "SIM_MEMORY_MIB=1", "CUDA_VISIBLE_DEVICES=", *rank)
    outcome = run(*MPIRUN, "-n", 1, *rank, ":", "-n", 2, *starved, cwd=tmp_path)
    message = the_one_message(outcome, 1 if BACKEND == "gpu" else 2)
    assert re.match("rank 1: .*(too large for memory|cannot use a GPU)", message)
    assert not (tmp_path / "out").exists()


@needs_mpi
def test_make_scene_with_np(make_scene, tmp_path):
    (tmp_path / "my scene.in").write_text(SMALL)
    outcome = make_scene("FILE=my scene.in", "OUT=o", "NP=4", "MOVIE=1").succeeded()
    assert (outcome.out.count("first of 4 ranks"), outcome.err) == (1, "")
    assert {p.name for p in (tmp_path / "o").iterdir()} == {"rx1.csv", "traces.png", "movie.gif"}
    assert "must be a number of ranks" in make_scene("FILE=my scene.in", "NP=0").err
    assert "with MPIRUN=" in make_scene("FILE=my scene.in", "NP=2", "MPIRUN=no-such-mpirun").err


@needs_mpi
def test_a_launcher_that_makes_no_team_is_refused(team):
    assert "must be of the same MPI" in the_one_message(team(1).run(SMALL, env={"NP": "3"}), 2)


def test_without_mpi_one_process_runs_it_and_says_what_to_install(make_scene, tmp_path):
    (tmp_path / "a.in").write_text(SMALL)
    outcome = make_scene("FILE=a.in", "OUT=o", "NP=4", "MPICC=no-such-mpicc").succeeded()
    assert "Install Open MPI or MPICH" in outcome.out
    assert len(read_trace(tmp_path / "o/rx1.csv")) == 20
