"""Every rung is right: at the built-in awkward shapes, at random ones and at extreme ones."""

import random
import re

import pytest

from course import (
    ADD,
    BACKEND,
    CONVOLUTION,
    DIFFERENCE,
    FDTD,
    LESSONS,
    MATMUL,
    ROOT,
    TRANSPOSE,
)

DIMENSIONS = {ADD: 1, MATMUL: 3, TRANSPOSE: 2, CONVOLUTION: 2, DIFFERENCE: 3, FDTD: 3}


STEPPED = (DIFFERENCE, FDTD)


def assert_all_right(outcome):
    assert outcome.succeeded().rows
    for row in outcome.rows:
        lacks_library = row["role"] == "vendor" and (BACKEND == "cpu" or "NPP" in row["note"])
        lacks_hopper = "hopper" in row["rung"] and not re.search(r"H[128]00|H20\b", row["device"])
        assert row["status"] == ("skipped" if lacks_library or lacks_hopper else "ok"), row


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_rung_is_right_within_a_t4s_limits(course, lesson):
    # The simulator's blocks and shared memory are a T4's already.
    t4 = {"SIM_SMS": "40", "SIM_MEMORY_MIB": "15360"}
    outcome = course.run(lesson, backend="cpu", env=t4).succeeded()
    skipped = {row["rung"] for row in outcome.rows if row["status"] != "ok"}
    assert skipped <= {"08_split_hopper", "cublas", "cublas_tf32", "npp"}


def check(course, lesson, size, *more):
    assert_all_right(course.run(lesson, "--check", "--size", size, *more))


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_file_in_rungs_is_run_and_right(each_compiler, lesson):
    outcome = each_compiler.run(lesson, "--check")
    assert_all_right(outcome)
    assert {row["rung"] for row in outcome.rows} == {
        p.stem for p in ROOT.glob(f"{lesson}/rungs/*.cu")
    }


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize("extent", [31, 33, pytest.param(100, marks=pytest.mark.slow)])
def test_one_number_sets_every_extent(course, lesson, extent):
    outcome = course.run(lesson, "--check", "--size", extent, *["--steps", 2] * (lesson in STEPPED))
    assert_all_right(outcome)
    assert "x".join([str(extent)] * DIMENSIONS[lesson]) in {row["size"] for row in outcome.rows}


@pytest.mark.parametrize("lesson", LESSONS)
def test_random_shapes_at_each_remainder_of_four(course, lesson):
    chance = random.Random(lesson)
    largest = {1: 5000, 2: 80, 3: 18}[DIMENSIONS[lesson]]
    for remainder in range(4):
        extents = [
            4 * chance.randint(1, largest) + (remainder + axis) % 4
            for axis in range(DIMENSIONS[lesson])
        ]
        option = {
            CONVOLUTION: ("--filter", 5 + 2 * remainder),
            **dict.fromkeys(STEPPED, ("--steps", remainder + 1)),
        }
        check(course, lesson, "x".join(map(str, extents)), *option.get(lesson, ()))


@pytest.mark.parametrize("width", range(1, 34, 2))
def test_any_filter_width_even_one_wider_than_the_image(course, width):
    check(course, CONVOLUTION, "21x37", "--filter", width)
    check(course, CONVOLUTION, 1203, "--filter", width, "--problem", "conv1d")
    # Large enough for a warp that touches no edge.
    check(
        course, CONVOLUTION, "70x291", "--filter", width, *(f"--rung={n:02}" for n in range(5, 14))
    )


@pytest.mark.parametrize("cols", [3, 9, 16, 20, 45, 127, 129])
def test_narrow_images_over_several_tiles_with_no_bank_conflict(course, cols):
    case = ("--size", f"{6000 // cols}x{cols}", "--rung=narrow", "--rung=separable_narrow")
    outcome = course.run(CONVOLUTION, *case, "--filter", 5, backend="xray")
    assert_all_right(outcome)
    assert [row["modelled_shared_pct"] for row in outcome.rows] == ["100", "100"]


@pytest.mark.parametrize("steps", [*range(1, 14), 25, 97])
def test_heat2d_at_any_step_count(course, steps):
    check(course, DIFFERENCE, f"{230 + steps}x{19 + steps % 7}", "--steps", steps)


@pytest.mark.parametrize("steps", [1, 2, 3, 4, 5, 9, 49])
def test_heat3d_at_any_step_count(course, steps):
    check(course, DIFFERENCE, f"{60 + steps % 4}x35x11", "--steps", steps, "--problem", "heat3d")


@pytest.mark.parametrize("size", ["1x1", "2x3", "300x1", "1x300", "1x1x1", "3x2x1", "2x1x9"])
def test_heat_on_a_grid_smaller_than_its_halo(course, size):
    for steps in (12, 60, 500):
        check(course, DIFFERENCE, size, "--steps", steps)


@pytest.mark.parametrize("k", [1, 8192])
def test_matmul_tolerance_holds_at_short_and_long_sums(course, k):
    check(course, MATMUL, f"19x35x{k}")


@pytest.mark.parametrize("size", ["260x132x16", "129x4x72", "2200x140x65"])
def test_matmul_over_several_tiles_aligned_or_not(course, size):
    check(course, MATMUL, size, *(f"--rung={number:02}" for number in range(4, 9)))


@pytest.mark.parametrize("short", [3, 20, 60])
def test_matmul_with_each_shape_of_tile_and_k_shared_or_not(course, short):
    for size in (f"{short}x250x37", f"250x{short}x37", f"{short}x{short}x700"):
        outcome = course.run(MATMUL, "--size", size, "--rung", "any_shape", backend="xray")
        assert outcome.succeeded().rows[0]["modelled_shared_pct"] == "100"
        check(course, MATMUL, size, "--rung", "any_shape")


@pytest.mark.parametrize("short", [1, 2, 3, 5, 9, 17, 33, 65])
def test_transpose_with_each_shape_of_tile_and_no_bank_conflict(course, short):
    for size in (f"{short}x{20000 // short}", f"{20000 // short}x{short}"):
        outcome = course.run(TRANSPOSE, "--size", size, "--rung", "any_shape", backend="xray")
        assert outcome.succeeded().rows[0]["modelled_shared_pct"] == "100"
        check(course, TRANSPOSE, size)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["35x79x19", "3x3x431", "130x134x3", "1030x3x4", "2x100x1"])
def test_fdtd3d_on_long_and_thin_grids(course, size):
    check(course, FDTD, size, "--steps", 6)


@pytest.mark.slow
def test_fdtd_tolerance_holds_over_many_steps(course):
    check(course, FDTD, "9x10x11", "--steps", 1000)
    check(course, FDTD, "30x20", "--steps", 1000)
    check(course, FDTD, 22, "--steps", 1000, "--rung", "scene")


@pytest.mark.parametrize("steps", [1, 2, 3, 4, 5, 7, 8, 13])
def test_fdtd_summits_at_any_step_count(course, steps):
    # Large enough for a cell that feels no absorber, and for several tiles along each axis.
    size = f"{50 + steps}x{34 + steps % 5}x{30 + steps % 3}"
    check(course, FDTD, size, "--steps", steps, "--rung", "steps", "--rung", "scene_steps")


@pytest.mark.parametrize(
    ("lesson", "size", "more"),
    [
        pytest.param(TRANSPOSE, "2097153x4", (), marks=pytest.mark.slow),
        pytest.param(TRANSPOSE, "4x2097153", (), marks=pytest.mark.slow),
        pytest.param(CONVOLUTION, "2097153x4", ("--filter", 3), marks=pytest.mark.slow),
        pytest.param(CONVOLUTION, "4x2097153", ("--filter", 3), marks=pytest.mark.slow),
        pytest.param(MATMUL, "2097153x4x1", (), marks=pytest.mark.slow),
        pytest.param(MATMUL, "4x2097153x1", (), marks=pytest.mark.slow),
        pytest.param(DIFFERENCE, "1x1x65537", ("--steps", 1), marks=pytest.mark.slow),
        pytest.param(DIFFERENCE, "4x2097153", ("--steps", 1), marks=pytest.mark.slow),
        pytest.param(FDTD, "2x262147", ("--steps", 1), marks=pytest.mark.slow),
        pytest.param(FDTD, "2x2x65537", ("--steps", 1), marks=pytest.mark.slow),
    ],
)
def test_more_than_65535_blocks_along_an_axis(course, lesson, size, more):
    check(course, lesson, size, *more)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("lesson", "size", "more"),
    [
        (ADD, 2**31 + 5, ()),
        (MATMUL, "46349x46351x3", ()),
        (TRANSPOSE, "46349x46351", ()),
        (CONVOLUTION, "46349x46351", ("--filter", 3)),
        (DIFFERENCE, "1291x1293x1295", ("--steps", 2)),
        (DIFFERENCE, "46349x46351", ("--steps", 2)),
        (CONVOLUTION, 2**30, ("--problem", "conv1d")),
        (FDTD, "713x715x717", ("--steps", 5)),
        (FDTD, "26801x26803", ("--steps", 2)),
    ],
)
def test_more_than_two_billion_elements(course, lesson, size, more):
    outcome = course.run(lesson, "--check", "--size", size, *more)
    if outcome.code == 2 and "does not fit" in outcome.err:
        pytest.skip("this GPU's memory is too small")
    assert_all_right(outcome)
