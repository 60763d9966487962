"""The problems are what their headers say. The harness holds the rungs to each lesson's reference;
these hold them to NumPy, SciPy and to closed forms, so that the two cannot share a mistake."""

import numpy as np
import pytest
from scipy import ndimage

from course import ADD, CONVOLUTION, DIFFERENCE, FDTD, MATMUL, TRANSPOSE


@pytest.fixture
def apply(outputs_for):
    def check(lesson, arguments, inputs, expected, tolerance, part=...):
        outputs = outputs_for(lesson, arguments, inputs)
        outputs.pop("cublas_tf32", None)
        assert outputs
        for rung, flat in outputs.items():
            got = flat.reshape(expected.shape)
            np.testing.assert_allclose(got[part], expected[part], 0, tolerance, err_msg=rung)

    return check


def random(*shape):
    return np.random.default_rng(shape).uniform(-1, 1, shape).astype(np.float32).astype(float)


@pytest.mark.parametrize("problem", ["add", "transfer"])
def test_add(apply, problem):
    a, b = random(2, 1001)
    apply(ADD, f"--size 1001 --problem {problem}", (a, b), a + b, 2e-7)


def test_add_sub(apply):
    a, b = random(2, 1001)
    apply(ADD, "--size 1001 --problem add_sub", (a, b), np.stack([a + b, a - b]), 2e-7)


def test_matmul(apply):
    a, b = random(35, 19), random(19, 79)
    apply(MATMUL, "--size 35x79x19", (a, b), a @ b, 1e-5)


def test_transpose(apply):
    matrix = random(35, 79)
    apply(TRANSPOSE, "--size 35x79 --problem transpose", (matrix,), matrix.T, 0)
    apply(TRANSPOSE, "--size 35x79 --problem copy", (matrix,), matrix, 0)


def correlated(image, weights):
    return ndimage.correlate(image, weights, mode="constant")


def test_conv1d_is_a_correlation_with_zero_outside(apply):
    signal, weights = random(1001), random(9)
    expected = correlated(signal, weights)
    apply(CONVOLUTION, "--problem conv1d --size 1001 --filter 9", (signal, weights), expected, 1e-5)


def test_conv2d_is_a_correlation_with_zero_outside(apply):
    image, weights = random(35, 41), random(7, 7)
    expected = correlated(image, weights)
    apply(CONVOLUTION, "--problem conv2d --size 35x41 --filter 7", (image, weights), expected, 1e-5)


def test_separable_takes_the_weights_across_and_then_down(apply):
    image, (across, down) = random(35, 41), random(2, 5)
    arguments, expected = "--size 35x41 --filter 5", correlated(image, np.outer(down, across))
    apply(CONVOLUTION, f"--problem separable {arguments}", (image, across, down), expected, 1e-5)


@pytest.mark.parametrize(
    ("extents", "side", "steps"), [((131, 45), 0.2, 101), ((61, 27, 14), 0.1, 23)]
)
def test_a_sine_mode_decays_as_its_closed_form_says(apply, extents, side, steps):
    angles = [np.pi * mode / (n + 1) for mode, n in enumerate(reversed(extents), 1)]
    start = np.prod([np.sin(a * (i + 1)) for a, i in zip(angles, np.indices(extents[::-1]))], 0)
    decay = 1 - 2 * side * sum(1 - np.cos(angle) for angle in angles)
    arguments = (
        f"--problem heat{len(extents)}d --size {'x'.join(map(str, extents))} --steps {steps}"
    )
    apply(DIFFERENCE, arguments, (start,), start * decay**steps, 1e-5)


@pytest.mark.parametrize("axis", "xyz")
def test_derivative_of_a_sine_is_eighth_order_accurate(apply, axis):
    # On 24 points the eighth-order error is 2e-7, below rounding; the sixth-order one is 1.4e-5.
    z, y, x = np.meshgrid(*(2 * np.pi * np.arange(n) / n for n in (21, 23, 24)), indexing="ij")
    phase = {"x": x, "y": y, "z": z}[axis] + 1
    arguments = f"--size 24x23x21 --problem derivative_{axis}"
    apply(DIFFERENCE, arguments, (np.sin(phase),), 2 * np.pi * np.cos(phase), 4e-6)


@pytest.mark.parametrize("along", range(3))
def test_a_cavity_mode_rings_at_the_yee_grids_own_frequency(apply, along):
    extents, steps, courant = (12, 17, 9), 75, float(np.float32(0.55))
    across = [axis for axis in range(3) if axis != along]
    position = np.meshgrid(*map(np.arange, reversed(extents)), indexing="ij")[::-1]
    start = np.zeros((6, *reversed(extents)))
    start[along] = np.prod([np.sin(np.pi * position[a] / extents[a]) for a in across], axis=0)
    half_turn = np.arcsin(courant * np.hypot(*(np.sin(np.pi / 2 / extents[a]) for a in across)))
    expected = start * np.cos((2 * steps + 1) * half_turn) / np.cos(half_turn)
    arguments = f"--size 12x17x9 --steps {steps} --problem fdtd3d"
    apply(FDTD, arguments, (start,), expected, 1e-5, part=slice(3))


def test_fdtd2d_is_the_yee_scheme_for_ez(apply):
    start = np.random.default_rng(6).uniform(-1, 1, (3, 19, 70)).astype(np.float32)
    ez, hx, hy = end = start.astype(float)
    for _ in range(53):  # a whole graph, and a few steps more
        hx -= 0.55 * np.diff(ez, axis=0, append=0)
        hy += 0.55 * np.diff(ez, axis=1, append=0)
        ez += 0.55 * (np.diff(hy, axis=1, prepend=0) - np.diff(hx, axis=0, prepend=0))
        ez[0] = ez[:, 0] = 0
    apply(FDTD, "--size 70x19 --steps 53 --problem fdtd2d", (start,), end, 3e-5)
