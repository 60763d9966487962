"""The simulator behaves as CUDA does, and says so where it cannot."""

import signal

import pytest

from course import TESTS, line_of, run

FEATURES, BUGS = TESTS / "programs/features.cu", TESTS / "programs/bugs.cu"


def test_features_limits_and_errors(each_compiler):
    outcome = run(each_compiler.build(FEATURES), "with limits").succeeded()
    assert outcome.out.startswith("0 of ")


@pytest.mark.parametrize(
    ("kernel", "error"),
    [
        ("wild_pointer", "cudaErrorIllegalAddress"),
        ("misaligned_store", "cudaErrorMisalignedAddress"),
        ("misaligned_load", "cudaErrorMisalignedAddress"),
        ("false_assertion", "cudaErrorAssert"),
        ("fine_structs", "cudaSuccess"),
    ],
)
def test_a_fault_gives_cudas_error(each_compiler, kernel, error):
    assert run(each_compiler.build(BUGS), kernel).out == f"finished with {error}\n"


def test_host_code_that_follows_a_device_pointer_crashes(course):
    assert run(course.build(BUGS), "host_reads_device").code == -signal.SIGSEGV
    assert "use cudaMemcpy" in run(course.build(BUGS, "cpu"), "host_reads_device").err


def test_a_deadlock_ends_with_its_line(course):
    outcome = run(course.build(BUGS, "cpu"), "lanes_never_arrive")
    assert line_of(BUGS, "// lanes_never_arrive") in outcome.err
    assert "cudaErrorLaunchFailure" in outcome.out


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('__global__ void k() { asm("trap;"); }', "any.cu:1: error: 'asm' is not modelled"),
        ("__global__ void k() { __threadfence(); }", "'__threadfence' is not modelled"),
        ("#include <cooperative_groups.h>", "uses a part of CUDA that is not modelled"),
        ("__global__ void k() {}\nvoid f() { k<<<1, 1>>(); }", "any.cu:2: error"),
    ],
)
def test_what_cannot_be_built_is_explained(course, tmp_path, source, message):
    (tmp_path / "any.cu").write_text(source + "\nint main() {}\n")
    outcome, _ = course.try_to_build(tmp_path / "any.cu", "cpu")
    assert outcome.code != 0
    assert message in outcome.err


@pytest.mark.parametrize(
    ("body", "call", "message"),
    [
        ("if (n) k<<<1, 1>>>(0);", "k<<<1, 1>>>(1)", "inside a kernel is not modelled"),
        ("", "k(1)", "k is a kernel: launch it"),
        ("__shared__ int s[20000]; s[n] = 0;", "k<<<1, 1>>>(1)", "which nvcc refuses"),
    ],
)
def test_what_cannot_be_run_is_explained(course, tmp_path, body, call, message):
    (tmp_path / "any.cu").write_text(
        f"__global__ void k(int n) {{ {body} }}\nint main() {{ {call}; }}"
    )
    outcome = run(course.build(tmp_path / "any.cu", "cpu"))
    assert outcome.code == 2
    assert message in outcome.err


def test_halves_and_tensor_cores(each_compiler):
    program = TESTS / "programs/halves.cu"
    assert run(each_compiler.build(program)).succeeded().out == "0 wrong\n"
    assert "0 wrong" in each_compiler.xray(program).succeeded().out


def test_the_xray_finds_no_bug_in_any_feature(course):
    assert "0 of " in course.xray(FEATURES).succeeded().out
