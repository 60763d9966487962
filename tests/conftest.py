import shutil

import pytest

from common.apply import apply
from course import BACKEND, FDTD, Course, run
from solver import Solver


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
def outputs_for(course):
    """Runs a lesson's rungs on inputs of our own. Returns {rung: its outputs, flat}."""
    return lambda lesson, arguments, inputs: dict(
        apply([course.program(lesson), *arguments.split()], inputs)
    )


@pytest.fixture
def solver(course, tmp_path):
    return Solver(course, tmp_path)


@pytest.fixture
def make_scene(course, tmp_path):
    course.solver()

    def make(*settings):
        command = ("make", "-s", "-C", course.root / FDTD, "scene", f"BACKEND={BACKEND}", *settings)
        return run(*command, cwd=tmp_path, env={"PWD": str(tmp_path), "HOME": str(tmp_path)})

    return make


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and BACKEND != "gpu":
        pytest.skip("needs a GPU")


def pytest_unconfigure(config):
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    passed, failed, errors, skipped = (
        len(stats.get(outcome, [])) for outcome in ("passed", "failed", "error", "skipped")
    )
    print(f"{passed} passed, {failed + errors} failed, {skipped} skipped")
