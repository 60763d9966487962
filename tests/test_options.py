"""The lesson programs' command line, and their result files."""

import os
import signal
import subprocess

import pytest

from course import ADD, BACKEND, CONVOLUTION, DIFFERENCE, ENVIRONMENT, FDTD, LESSONS, TRANSPOSE, run

COLUMNS = (
    "lesson,problem,size,options,rung,role,math,status,median_ms,spread_pct,gb_per_s,gflop_per_s,"
    "gcell_per_s,copy_gb_per_s,error,backend,device"
)


def assert_refused(outcome, cause):
    assert outcome.code == 2
    assert outcome.err.count("\n") == 1
    assert cause in outcome.err
    assert outcome.out == ""


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize("size", ["0", "-1", "12abc", "4x", "x4", "", "1e6", "4x0", "2x2x2x2"])
def test_a_bad_size_is_quoted_back(course, lesson, size):
    assert_refused(course.run(lesson, "--size", size), f"--size '{size}'")


@pytest.mark.parametrize(
    ("lesson", "arguments", "cause"),
    [
        (ADD, "--size 99999999999999999999999", "limit on the product"),
        (TRANSPOSE, "--size 4294967296x4294967296", "limit on each extent is 2^30"),
        (FDTD, "--size 1000000000", "limit on the product of the extents is 2^48"),
        (FDTD, "--size 8x8 --problem fdtd3d", "NXxNYxNZ"),
        (FDTD, "--size 30x20x30 --problem scene", "needs 21 or more along each axis"),
        (ADD, "--fast", "unknown option '--fast'"),
        (ADD, "-xy", "unknown option '-xy'"),
        (ADD, "--filter 3", "unknown option '--filter'"),
        (ADD, "--size", "--size needs a value"),
        (ADD, "1024", "unexpected word '1024'"),
        (ADD, "--rung 99_none", "unknown rung '99_none'"),
        (ADD, "--problem sub", "unknown problem 'sub'"),
        (ADD, "--device 99", "--device 99 does not exist"),
        (ADD, "--device -1", "--device '-1'"),
        (CONVOLUTION, "--filter 4", "must be odd"),
        (CONVOLUTION, "--filter 35", "from 1 to 33"),
        (FDTD, "--steps 0", "--steps '0'"),
        (CONVOLUTION, "--size 2147483648 --problem conv1d", "limit on each extent is 2^30"),
        (CONVOLUTION, "--sweep", "one rung at a time"),
        (ADD, "--apply --size 4", "needs --problem and --size"),
        (ADD, "--apply --size 4 --problem add", "the input ends inside 'a', which needs 4 floats"),
        (ADD, "--csv /", "not a regular file"),
        (ADD, "--csv /dev/null/results.csv", "cannot write '/dev/null/results.csv'"),
    ],
)
def test_bad_usage_gets_one_line(course, lesson, arguments, cause):
    assert_refused(course.run(lesson, *arguments.split()), cause)


def test_a_size_too_large_for_the_host_says_so(course):
    outcome = course.run(ADD, "--size", 10**13, "--problem", "transfer")
    assert_refused(outcome, "does not fit on the host: it needs 120000000")


def test_a_size_too_large_for_memory_gives_the_bytes(course):
    outcome = course.run(ADD, "--size", 10**13)
    assert_refused(outcome, "it needs 120000000")
    assert "are free" in outcome.err


@pytest.mark.parametrize("name", ["03_padded", "03", "padded"])
def test_a_rung_answers_to_its_name_or_number(course, name):
    outcome = course.run(TRANSPOSE, "--check", "--size", "100x37", "--rung", name).succeeded()
    assert [(row["rung"], row["size"]) for row in outcome.rows] == [("03_padded", "100x37")]


def test_problem_picks_one_of_several(course):
    outcome = course.run(DIFFERENCE, "--check", "--size", 9, "--problem", "derivative_y")
    assert {row["problem"] for row in outcome.succeeded().rows} == {"derivative_y"}


def test_help_and_list_run_nothing(course):
    helped, listed = course.run(CONVOLUTION, "--help"), course.run(CONVOLUTION, "--list")
    assert "--filter N" in helped.succeeded().out
    assert "01_naive" in listed.succeeded().out
    assert helped.rows == listed.rows == []


def test_result_file_has_the_documented_columns_and_speeds_only_from_a_gpu(course):
    row = course.run(CONVOLUTION, "--size", "40x50", "--filter", 5).succeeded().row("01_naive")
    assert ",".join(row).startswith(COLUMNS)
    assert ",".join(row.values()).startswith(
        "04_convolution,conv2d,40x50,filter=5,01_naive,rung,fp32,ok,"
    )
    assert row["backend"] == BACKEND
    assert 0 < float(row["error"]) < 1e-6
    assert bool(row["median_ms"]) == bool(row["gb_per_s"]) == (BACKEND == "gpu")


def test_results_written_through_a_link_leave_it_a_link(course, tmp_path):
    (tmp_path / "real.csv").write_text("old")
    (tmp_path / "link.csv").symlink_to("real.csv")
    run(course.program(ADD), "--check", "--size", 9, "--csv", tmp_path / "link.csv").succeeded()
    assert (tmp_path / "link.csv").is_symlink()
    assert (tmp_path / "real.csv").read_text().startswith(COLUMNS)


def test_ctrl_c_leaves_the_last_results_whole(course, tmp_path):
    results = tmp_path / "results.csv"
    results.write_text("the last results")
    command = [course.program(FDTD), "--size", "40", "--steps", "1000000", "--csv", results]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        env=ENVIRONMENT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while b"06_fdtd" not in process.stdout.readline():
            assert process.poll() is None
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == -signal.SIGINT
    assert results.read_text() == "the last results"
    assert list(tmp_path.iterdir()) == [results]


def test_a_reader_that_has_left_is_not_a_crash(course):
    reader, writer = os.pipe()
    os.close(reader)
    command = [course.program(ADD), "--check", "--size", "9"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=ENVIRONMENT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")


@pytest.mark.slow
def test_an_xray_cut_short_leaves_the_last_counts_whole(course, tmp_path):
    counts = tmp_path / "counts.csv"
    counts.write_text("the last counts")
    course.program(FDTD, "xray")
    pipeline = f'make -s -C {FDTD} xray CSV="{counts}" | sed "/==== X-ray/q"'
    assert "==== X-ray" in run("sh", "-c", pipeline, cwd=course.root).out
    assert counts.read_text() == "the last counts"
