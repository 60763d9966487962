"""The split rungs are as accurate as FP32, on inputs that the harness's own do not cover.

`make test ARGS='-s -k as_accurate'` prints the errors.
"""

import numpy as np
import pytest

from course import BACKEND, MATMUL

FP32, SGEMM = "06_double_buffered", "cublas"
RUNGS = f"--rung {FP32} --rung {SGEMM} --rung split_portable --rung split_hopper"
SHAPES = [(130, 70, 1), (67, 129, 65), (20, 30, 1500)]
if BACKEND == "gpu":
    SHAPES += [(1000, 1001, 7), (1000, 1001, 64), (1200, 1200, 4096), (257, 255, 30000)]


@pytest.fixture
def multiply(outputs_for):
    """Returns the FP32 rung's product, the baseline's, and the split rungs' by name."""

    def apply(a, b):
        size = f"{len(a)}x{b.shape[1]}x{len(b)}"
        outputs = outputs_for(MATMUL, f"--size {size} {RUNGS}", (a, b))
        products = {rung: flat.reshape(len(a), -1) for rung, flat in outputs.items()}
        plain = products.pop(FP32)
        baseline = products.pop(SGEMM, plain)
        assert products
        return plain, baseline, products

    return apply


def worst_error(got, a, b):
    a, b = (matrix.astype(np.float32).astype(float) for matrix in (a, b))
    miss = abs(got - a @ b)
    return np.divide(miss, abs(a) @ abs(b), out=miss, where=miss != 0).max()


def assert_accurate(baseline, products, a, b, floor=2**-20):
    allowed = max(2 * worst_error(baseline, a, b), floor)
    for rung, product in products.items():
        assert worst_error(product, a, b) <= allowed, rung


def signed(*shape):
    return np.random.default_rng(shape).uniform(-1, 1, shape)


DRAWS = {
    "signed": lambda chance, shape: chance.uniform(-1, 1, shape),
    "positive": lambda chance, shape: chance.uniform(0, 1, shape),
    "normal": lambda chance, shape: chance.normal(0, 1, shape),
    "heavy_tailed": lambda chance, shape: chance.lognormal(0, 1.5, shape),
}


@pytest.mark.parametrize("decades", [0, 15])
@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_as_accurate_as_sgemm_without_falling_back(multiply, shape, draw, decades):
    (m, n, k), chance = shape, np.random.default_rng(shape)
    a = DRAWS[draw](chance, (m, k)) * np.logspace(-decades, decades, m)[:, None]
    b = DRAWS[draw](chance, (k, n)) * np.logspace(decades, -decades, n)
    plain, baseline, products = multiply(a, b)
    errors = {rung: worst_error(c, a, b) for rung, c in ({"FP32": baseline} | products).items()}
    print(shape, draw, decades, *(f"{rung} {error:.1e}" for rung, error in errors.items()))
    # Where one term towers over a slab, a tensor core cuts up to 2^-25 of it from each of the rest.
    floor = 64 * 2**-25 if draw == "heavy_tailed" else 2**-20
    assert_accurate(baseline, products, a, b, floor)
    assert all((product != plain).mean() > 0.2 for product in products.values())


@pytest.mark.parametrize("decades", [2, 4, 5, 6, 15])
def test_a_wide_range_inside_each_row_loses_nothing(multiply, decades):
    scales = np.logspace(-decades, decades, 100)
    a, b = signed(70, 100) * scales, signed(100, 40) / scales[:, None]
    assert_accurate(*multiply(a, b)[1:], a, b)


@pytest.mark.parametrize("tiny", [1e-7, 1e-9, 1e-11, 1e-20, 1e-36])
@pytest.mark.parametrize("flipped", [False, True])
def test_one_tiny_element_survives_the_identity(multiply, tiny, flipped):
    a, b = signed(140, 140), np.eye(140)
    a[133, 7] = tiny
    a, b = (b, a.T) if flipped else (a, b)
    assert_accurate(*multiply(a, b)[1:], a, b)


def test_a_tiny_element_survives_a_sum_that_is_shared_out(multiply):
    a, b = signed(9, 1000), np.eye(1000, 20, -980)
    a[3, 990] = 1e-20
    assert_accurate(*multiply(a, b)[1:], a, b)


def test_a_tiny_element_that_does_not_matter_costs_no_fall_back(multiply):
    a, b = signed(70, 100), signed(100, 40)
    a[3, 5], b[:, 9] = 1e-20, 0
    plain, baseline, products = multiply(a, b)
    assert_accurate(baseline, products, a, b)
    assert all((product != plain).any() for product in products.values())


@pytest.mark.parametrize(
    ("a_scale", "b_scale"), [(3e38, 1e-30), (1e-39, 1e30), (1e18, 1e18), (0, 1)]
)
def test_the_ends_of_the_range_of_a_float(multiply, a_scale, b_scale):
    a, b = signed(33, 70) * a_scale, signed(70, 35) * b_scale
    assert_accurate(*multiply(a, b)[1:], a, b)


@pytest.mark.parametrize("special", [np.inf, -np.inf, np.nan])
def test_inf_and_nan_come_out_as_in_fp32_and_only_their_tiles_fall_back(multiply, special):
    a, b = signed(200, 70), signed(70, 150)
    a[130, 3], b[69, 149], b[3, 0], a[1, :] = special, special, 0, 0
    plain, _, products = multiply(a, b)
    for product in products.values():
        np.testing.assert_array_equal(product[128:], plain[128:])
        np.testing.assert_array_equal(product[:, 128:], plain[:, 128:])
        assert (product[:128, :128] != plain[:128, :128]).any()
        assert worst_error(product[:128, :128], a[:128], b[:, :128]) <= 2**-20
