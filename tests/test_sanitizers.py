"""The lessons under the host's sanitizers, and under NVIDIA's."""

import shutil

import pytest

from course import ADD, CONVOLUTION, LESSONS, MATMUL, ROOT, Course, run
from grader.exercises import all_exercises
from solver import Solver, fuzz, random_scene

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


def test_the_xray_and_the_graders_rules_are_clean(sanitized):
    rows = sanitized.grade("-C", MATMUL).succeeded().rows
    for number, verdict in (("2a", "never written"), ("2b", "race"), ("2c", "right but slow")):
        assert verdict in rows[number]["output"]
        assert "Sanitizer" not in rows[number]["output"]


def test_the_scene_reader_is_clean_on_mangled_files(sanitized, tmp_path):
    fuzz(Solver(sanitized, tmp_path, "cpu"), seed=2, rounds=600)


@pytest.fixture(params=["memcheck", "racecheck", "initcheck", "synccheck"])
def sanitize(request):
    if not shutil.which("compute-sanitizer"):
        pytest.skip("compute-sanitizer is not installed")
    options = (f"--tool={request.param}", "--target-processes=all", "--error-exitcode=9")

    def check(*command):
        report = run("compute-sanitizer", *options, *command).succeeded().out
        assert "SUMMARY: 0 errors" in report or "(0 errors, 0 warnings)" in report

    return check


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("lesson", "case"),
    [
        *((lesson, "--quick") for lesson in LESSONS),
        (MATMUL, "--check --size 260x132x1024"),
        (CONVOLUTION, "--check --size 70x291"),
        (CONVOLUTION, "--check --size 500x19 --filter 5"),
    ],
)
def test_rungs_are_clean(course, sanitize, lesson, case):
    sanitize(course.program(lesson), *case.split())


@pytest.mark.gpu
@pytest.mark.parametrize("rung", ["scene", "scene_steps"])
def test_the_solver_is_clean(course, sanitize, tmp_path, rung):
    (tmp_path / "a.in").write_text(random_scene(1))
    sanitize(course.solver(), "-m", "-r", rung, tmp_path / "a.in", tmp_path / "out")


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["add_numbers", "add_vectors"])
def test_a_first_program_is_clean(course, sanitize, name):
    sanitize(course.build(ROOT / ADD / "first" / f"{name}.cu"))


@pytest.mark.gpu
@pytest.mark.parametrize("exercise", all_exercises(), ids=lambda exercise: exercise.name)
def test_a_solution_is_clean(course, sanitize, exercise):
    solution = ROOT / exercise.lesson / "solutions" / exercise.file.name
    if not solution.exists():
        pytest.skip("this copy of the course has no solutions")
    sanitize(course.build(solution, "gpu", f"CHECKS={exercise.check}"), "--quick")
