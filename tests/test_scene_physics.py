"""Scenes against another solver, against closed forms, and one rung against the other."""

import itertools

import numpy as np
import pytest
from scipy.constants import c, epsilon_0, mu_0
from scipy.optimize import minimize_scalar

from course import BACKEND, FDTD, ROOT, TESTS
from solver import distance, grid, metres, random_scene, read_trace


@pytest.mark.parametrize(
    "scene",
    [
        TESTS / "scenes/buried_pipe_2d.in",
        TESTS / "scenes/lens.in",
        pytest.param(TESTS / "scenes/dipole.in", marks=pytest.mark.slow),
        pytest.param(ROOT / FDTD / "scenes/benchmark_512.in", marks=pytest.mark.gpu),
    ],
    ids=lambda scene: scene.stem,
)
def test_traces_are_within_half_a_percent_of_gprmax(solver, scene):
    expected = [read_trace(path) for path in sorted(TESTS.glob(f"scenes/{scene.stem}.rx*.csv"))]
    for rung in ("scene", "scene_steps") if BACKEND == "gpu" else ("scene",):
        traces = solver.traces(scene.read_text(), "-r", rung)
        assert len(traces) == len(expected) > 0
        for got, theirs in zip(traces, expected):
            np.testing.assert_allclose(got[:, 0], theirs[:, 0], rtol=1e-6)
            assert distance(got, theirs) < 0.005


def test_a_metal_box_rings_at_the_yee_grids_frequency_and_not_the_true_one(solver):
    (trace,) = solver.traces(
        grid((40, 30, 20), 1800, absorber=0)
        + "#time_step_stability_factor: 0.99\n#waveform: ricker 1 6e9 pulse\n"
        "#hertzian_dipole: z 0.020 0.015 0.010 pulse\n#rx: 0.014 0.012 0.005"
    )
    time, ez = trace[300:, 0], trace[300:, 3] * np.kaiser(1500, 12)
    peak = minimize_scalar(
        lambda ghz: -abs(ez @ np.exp(2e9j * np.pi * ghz * time)), bounds=(6, 6.5), method="bounded"
    )
    assert peak.x == pytest.approx(6.244728, abs=1e-4)  # in the continuum, 6.245676


def test_the_energy_in_a_metal_box_is_constant(solver):
    cells, spacing = (7, 6, 5), (0.001, 0.0015, 0.002)
    everywhere = itertools.product(*map(range, cells))
    traces = solver.traces(
        grid(cells, 1000, 0, spacing)
        + "#waveform: sine 1 30e9 burst\n#hertzian_dipole: y 0.002 0.003 0.004 burst\n"
        + "".join(f"#rx: {metres(node, spacing)}\n" for node in everywhere)
    )
    # H is half a step behind E, so the Yee scheme's energy takes it from both sides.
    e, h = traces[..., 1:4], traces[..., 4:]
    energy = (epsilon_0 * e[:, :-1] ** 2 + mu_0 * h[:, :-1] * h[:, 1:]).sum(axis=(0, 2))[20:]
    assert energy.min() > 0
    assert np.ptp(energy) < 1e-5 * energy.mean()


def test_a_short_dipole_has_the_textbook_fields(solver):
    frequency, d = 2e9, 0.002
    (trace,) = solver.traces(
        grid((42, 40, 38), 260, spacing=(d,) * 3) + f"#waveform: gaussiandot 1 {frequency} pulse\n"
        "#hertzian_dipole: z 0.026 0.026 0.026 pulse\n#rx: 0.056 0.052 0.048"
    )
    time, dt, sharpness = trace[:, 0], trace[1, 0], 2 * (np.pi * frequency) ** 2
    axis, half = np.eye(3)[2], np.eye(3) / 2
    expected = trace.copy()
    for column, offset in enumerate([*half, *(0.5 - half)]):
        apart = d * (np.array([15, 13, 11]) + offset - half[2])
        r = np.linalg.norm(apart)
        unit = apart / r
        # A current acts in the middle of its step, and H is recorded half a step before E.
        s = time - dt / 2 * (1 + (column >= 3)) - r / c - 1 / frequency
        charge = np.exp(-sharpness * s**2)
        current, change = (
            -2 * sharpness * s * charge,
            (4 * sharpness * s**2 - 2) * sharpness * charge,
        )
        if column < 3:
            near = (3 * unit * unit[2] - axis)[column] * (charge / r**3 + current / c / r**2)
            field = (near + (unit * unit[2] - axis)[column] * change / c**2 / r) / epsilon_0
        else:
            field = np.cross(axis, unit)[column - 3] * (current / r**2 + change / c / r)
        expected[:, 1 + column] = field * d / (4 * np.pi)
    assert distance(trace, expected) < 0.01


def test_the_absorber_reflects_less_than_minus_60_db(solver):
    def ez(margin):
        source, receiver = (metres((margin + n, margin + n, 0)) for n in (30, 13))
        return solver.traces(
            grid((60 + 2 * margin, 60 + 2 * margin, 1), 250) + "#waveform: ricker 1 10e9 pulse\n"
            f"#hertzian_dipole: z {source} pulse\n#rx: {receiver}"
        )[0, :, 3]

    unbounded = ez(100)
    assert 0 < abs(ez(0) - unbounded).max() < 1e-3 * abs(unbounded).max()


F = 5e9
Z = 2 * np.pi**2 * F**2
WAVEFORMS = {
    "gaussian": lambda t: np.exp(-Z * (t - 1 / F) ** 2),
    "gaussiandot": lambda t: -2 * Z * (t - 1 / F) * WAVEFORMS["gaussian"](t),
    "gaussiandotnorm": lambda t: WAVEFORMS["gaussiandot"](t) * np.sqrt(np.e / (2 * Z)),
    "ricker": lambda t: (1 - Z * (t - 2**0.5 / F) ** 2) * np.exp(-Z / 2 * (t - 2**0.5 / F) ** 2),
    "sine": lambda t: np.sin(2 * np.pi * F * t) * (t <= 1 / F),
    "contsine": lambda t: np.sin(2 * np.pi * F * t) * np.minimum(1, F * t / 4),
}


@pytest.mark.parametrize("name", WAVEFORMS)
def test_a_dipole_carries_its_waveform(solver, name):
    # No wave gets anywhere in such a material, so E at the dipoles only adds up their currents.
    (trace,) = solver.traces(
        grid((4, 4, 4), 600, 0) + "#material: 1e12 0 1 0 slow\n#box: 0 0 0 0.004 0.004 0.004 slow\n"
        f"#waveform: {name} -1.5 {F} w\n#rx: 0.002 0.002 0.002\n"
        + "#hertzian_dipole: x 0.002 0.002 0.002 w\n"
        * 2
    )
    current = -np.diff(trace[:, 1]) / trace[1, 0] * 1e12 * epsilon_0 * 0.001**2
    expected = -3 * WAVEFORMS[name](trace[:-1, 0])
    assert abs(current - expected).max() < 1e-4 * abs(expected).max()


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 12))]
)
def test_the_fast_rung_equals_the_plain_one(solver, seed):
    plain, fast = (solver.traces(random_scene(seed), "-r", r) for r in ("scene", "scene_steps"))
    assert distance(fast, plain) < 1e-5


def test_the_fast_rung_with_more_media_than_it_keeps_in_shared_memory(solver):
    boxes = "".join(
        f"#material: {1 + i / 50} {i / 100} 1 0 m{i}\n"
        f"#box: {metres((i % 20, i // 20, 1))} {metres((i % 20 + 1, i // 20 + 1, 6))} m{i}\n"
        for i in range(300)
    )
    scene = grid((21, 17, 8), 40, 2) + boxes + "#waveform: sine 1 1e10 w\n#rx: 0.012 0.013 0.004\n"
    scene += "#hertzian_dipole: z 0.009 0.008 0.003 w"
    plain, fast = (solver.traces(scene, "-r", rung) for rung in ("scene", "scene_steps"))
    assert distance(fast, plain) < 1e-5


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize("turns", [1, 2])
def test_no_axis_is_special(solver, seed, turns):
    columns = [0, *np.roll([1, 2, 3], turns), *np.roll([4, 5, 6], turns)]
    expected = solver.traces(random_scene(seed))[..., columns]
    assert distance(solver.traces(random_scene(seed, turns)), expected) < 1e-5
