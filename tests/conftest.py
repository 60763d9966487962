import shutil
import subprocess

import numpy as np
import pytest

from course import BACKEND, LESSONS, TESTS, Course


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """The course as it stands. Tests that plant rungs use a copy of their own."""
    return Course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def clang_course(tmp_path_factory):
    if not shutil.which("clang++"):
        pytest.skip("clang is not installed")
    return Course(tmp_path_factory.mktemp("clang"), "CC=clang", "CXX=clang++")


@pytest.fixture(scope="session", params=["cc", pytest.param("clang", marks=pytest.mark.slow)])
def each_compiler(request):
    return request.getfixturevalue("clang_course" if request.param == "clang" else "course")


@pytest.fixture(scope="session")
def outputs_for(tmp_path_factory):
    """Runs a lesson's rungs on inputs of our own. Returns {rung: its outputs, flat}."""
    course = Course(tmp_path_factory.mktemp("apply"), "LDFLAGS=-Xlinker --wrap=run_lesson")
    for lesson in LESSONS:
        shutil.copy(TESTS / "programs/apply.c", course.root / lesson)

    def apply(lesson, arguments, inputs):
        data = b"".join(array.astype(np.float32).tobytes() for array in inputs)
        command = [course.program(lesson), *arguments.split()]
        done = subprocess.run(command, input=data, capture_output=True)
        assert done.returncode == 0, done.stderr
        rungs = done.stderr.decode().split()
        return dict(zip(rungs, np.frombuffer(done.stdout, np.float32).reshape(len(rungs), -1)))

    return apply


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and BACKEND != "gpu":
        pytest.skip("needs a GPU")


def pytest_unconfigure(config):
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    passed, failed, errors, skipped = (
        len(stats.get(outcome, [])) for outcome in ("passed", "failed", "error", "skipped")
    )
    print(f"{passed} passed, {failed + errors} failed, {skipped} skipped")
