"""The X-ray finds each kind of bug, with its lines, and none in correct code."""

import re

import pytest

from course import LESSONS, MATMUL, TESTS, Course, line_of, run

BUGS = TESTS / "programs/bugs.cu"
PLANTED = {
    "global_overrun": "out of bounds: store",
    "global_underrun": "out of bounds: load",
    "variable_overrun": "of 'device_array'",
    "shared_overrun": "offset 256 of shared 's', which has 256 bytes",
    "dynamic_overrun": "which has 128 bytes",
    "misaligned_store": "misaligned",
    "misaligned_load": "misaligned",
    "host_pointer": "host pointer",
    "freed_pointer": "freed memory",
    "wild_pointer": "far out of range",
    "copy_past_built_in": "host pointer",
    "unwritten": "shared memory that nothing wrote",
    "missing_barrier": "race within a block",
    "shuffle_is_no_barrier": "race within a block",
    "syncwarp_is_too_little": "race within a block",
    "lost_update": "race within a block",
    "counter_not_ready": "race within a block",
    "byte_race": "race within a block",
    "between_blocks": "race between blocks",
    "shuffle_after_return": "a lane of its mask that has returned",
    "false_assertion": "assertion `a[0] + T < 40` failed",
    "division_by_zero": "division by zero",
    "two_barriers": "divergent barrier",
    "skipped_barrier": "divergent barrier",
    "lanes_never_arrive": "lanes 0xffff0000 of the mask never arrive",
}


def marked_places(kernel):
    lines = enumerate(BUGS.read_text().splitlines(), 1)
    return {f"bugs.cu:{number}" for number, line in lines if line.endswith(f"// {kernel}")}


@pytest.mark.parametrize("kernel", PLANTED)
def test_one_report_names_the_lines_and_the_thread(each_compiler, kernel):
    outcome = run(each_compiler.build(BUGS, "xray"), kernel)
    (report,) = re.findall(r"^BUG.*(?:\n .*)*", outcome.out, re.M)
    assert outcome.code == 1
    assert report.startswith(f"BUG in {kernel}: ")
    assert PLANTED[kernel] in report
    assert set(re.findall(r"bugs\.cu:\d+", report)) == marked_places(kernel)
    assert re.search(r"block \(\d+,0,0\), thread \(\d+,0,0\)", report)


def test_the_threads_named_are_the_guilty_ones(course):
    program = course.build(BUGS, "xray")
    assert "block (0,0,0), thread (63,0,0)" in run(program, "global_overrun").out
    blocks = re.findall(r"block \((\d),", run(program, "between_blocks").out)
    assert blocks == ["0", "1"]


@pytest.mark.parametrize("kernel", ["fine_syncwarp", "fine_bytes", "fine_atomics", "fine_structs"])
def test_correct_look_alikes_pass(each_compiler, kernel):
    outcome = run(each_compiler.build(BUGS, "xray"), kernel).succeeded()
    assert f"\n{kernel}, 3 launches" in outcome.out
    assert outcome.out.endswith("No bugs found.\n")


def test_every_modelled_feature_passes(each_compiler):
    outcome = run(each_compiler.build(TESTS / "programs/features.cu", "xray")).succeeded()
    assert outcome.out.endswith("No bugs found.\n")


def test_a_launch_error_that_the_program_ignores_is_a_bug(each_compiler):
    outcome = run(each_compiler.build(BUGS, "xray"), "bad_launch")
    assert outcome.code == 1
    assert outcome.out.count(f"BUG: CUDA call at {line_of(BUGS, '// bad_launch')} failed") == 1
    assert "a block is 1 to 1024 threads" in outcome.out


def test_the_hosts_address_of_a_device_variable_is_a_bug(each_compiler):
    outcome = run(each_compiler.build(BUGS, "xray"), "variable_as_argument")
    assert outcome.code == 1
    assert "cannot take the address of 'device_array'" in outcome.out


def test_allocating_in_a_kernel_is_refused(course):
    outcome = run(course.build(BUGS, "xray"), "allocates")
    assert outcome.code == 2
    assert f"{line_of(BUGS, '// allocates')} is not modelled" in outcome.err


def test_a_spin_wait_is_refused_and_does_not_hang(course):
    outcome = run(course.build(BUGS, "xray"), "waits_for_a_flag")
    assert outcome.code == 2
    assert f"{line_of(BUGS, '// waits_for_a_flag')}: a loop that waits" in outcome.err


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_rung_is_clean(each_compiler, lesson):
    outcome = each_compiler.run(lesson, backend="xray").succeeded()
    assert "BUG" not in outcome.out
    for row in outcome.rows:
        assert row["status"] == "skipped" or float(row["modelled_global_pct"]) > 0


def test_either_missing_barrier_of_the_tiled_matmul(each_compiler, tmp_path):
    course = Course(tmp_path, *each_compiler.settings)
    barriers = {"first": "__syncthreads();  // the tiles", "second": "__syncthreads();  // every"}
    paths = [
        course.plant(MATMUL, n, "03_shared_tiles", (text, "//")) for n, text in barriers.items()
    ]
    outcome = course.make("-C", MATMUL, "xray", "ARGS=--rung first --rung second")
    assert outcome.code != 0
    for path in paths:
        (verdict,) = re.findall(rf"{path.stem} wrong: .*race within a block.*", outcome.out)
        assert line_of(path, "sum += a_tile") in verdict
        assert any(line_of(path, f"{tile}_tile[y][x] =") in verdict for tile in "ab")
