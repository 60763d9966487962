"""The lessons under the host's sanitizers, and under NVIDIA's."""

import shutil

import pytest

from course import CONVOLUTION, DIFFERENCE, FDTD, LESSONS, MATMUL, Course, run
from solver import Solver, fuzz

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def sanitized(tmp_path_factory):
    flags = "-fsanitize=address,undefined"
    settings = (f"CFLAGS={flags} -fno-sanitize-recover=all", f"LDFLAGS={flags}")
    return Course(tmp_path_factory.mktemp("sanitized"), *settings)


@pytest.mark.parametrize("lesson", LESSONS)
def test_host_code_is_clean(sanitized, lesson):
    outcome = sanitized.run(lesson, backend="cpu").succeeded()
    assert "ERROR" not in outcome.err


def test_the_scene_reader_is_clean_on_mangled_files(sanitized, tmp_path):
    fuzz(Solver(sanitized, tmp_path, "cpu"), seed=2, rounds=600)


@pytest.mark.gpu
@pytest.mark.skipif(not shutil.which("compute-sanitizer"), reason="no compute-sanitizer")
@pytest.mark.parametrize("tool", ["memcheck", "racecheck"])
@pytest.mark.parametrize(
    ("lesson", "size"),
    [*((lesson, 67) for lesson in LESSONS), (MATMUL, "260x132x1024"), (CONVOLUTION, "70x291")],
)
def test_kernels_are_clean(course, lesson, size, tool):
    options = (f"--tool={tool}", "--target-processes=all", "--error-exitcode=9")
    case = ("--check", "--size", size, *["--steps", 5] * (lesson in (DIFFERENCE, FDTD)))
    outcome = run("compute-sanitizer", *options, course.program(lesson), *case).succeeded()
    assert " 0 errors" in outcome.out or "(0 errors" in outcome.out
