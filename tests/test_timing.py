"""Timing, sizing and the timed table. Most run on the simulator dressed up as a GPU."""

import re
import shutil
import subprocess

import pytest

from course import ADD, FDTD, MATMUL, TESTS, Course

WRAP = "LDFLAGS=-Wl,--wrap=cudaGetDeviceProperties,--wrap=cudaEventElapsedTime"
STORE = "if (i < n) sum[i] = a[i] + b[i];"


@pytest.fixture(scope="module")
def mock(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("mock"), WRAP)
    course.keep_only(MATMUL, "01", "03")
    course.keep_only(FDTD, "03")
    for lesson in (ADD, MATMUL, FDTD):
        shutil.copy(TESTS / "programs/mock_gpu.c", course.root / lesson)
    course.plant(ADD, "empty", "02_many_blocks", (STORE, "(void)i;"))
    course.plant(
        MATMUL, "vendor", "02_coalesced", (".launch = launch", ".launch = launch, .kind = VENDOR")
    )

    def run(lesson, *arguments, ms="100", l2=4096, mib=12):
        settings = {"MOCK_MS": ms, "MOCK_L2": str(l2), "SIM_MEMORY_MIB": str(mib)}
        return course.run(lesson, *arguments, backend="cpu", env=settings)

    return run


def test_rates_follow_from_what_the_problem_needs(mock):
    row = mock(FDTD, "--size", "10x5x2", "--steps", 3, "--rung", "03").succeeded().rows[0]
    assert float(row["median_ms"]) == 100
    assert float(row["gcell_per_s"]) == pytest.approx(300 / 0.1 / 1e9)
    assert float(row["gb_per_s"]) == pytest.approx(48 * 300 / 0.1 / 1e9)
    assert float(row["copy_gb_per_s"]) == pytest.approx(2 * 2**21 / 0.1 / 1e9, rel=1e-5)


def test_the_table_compares_with_the_first_rung_and_the_vendor(mock):
    # Each timing takes one warm-up and five samples: the copy's, then each rung's.
    times = " ".join(ms for ms in ("100", "800", "200", "100") for _ in range(6))
    outcome = mock(
        MATMUL, "--size", 8, "--rung", "01", "--rung", "03", "--rung", "vendor", ms=times
    )
    assert re.search(r"03_shared_tiles .* 200.00 .* 4.00x +0.50x\n", outcome.succeeded().out)
    assert float(outcome.row("vendor")["gflop_per_s"]) == pytest.approx(2 * 8**3 / 0.1 / 1e9)


def test_a_wrong_rung_is_not_timed(mock):
    outcome = mock(ADD, "--size", 100)
    assert (outcome.row("empty")["median_ms"], outcome.row("04_float4")["median_ms"]) == ("", "100")


@pytest.mark.parametrize(("size", "label"), [(300, "yes"), (400, "no")])
def test_data_that_fits_in_l2_is_labelled(mock, size, label):
    outcome = mock(ADD, "--size", size, "--rung", "04").succeeded()
    assert outcome.rows[0]["cache_resident"] == label
    assert ("cache-resident" in outcome.out) == (label == "yes")


def test_noisy_samples_draw_a_warning_with_the_spread(mock):
    outcome = mock(ADD, "--size", 99, "--rung", "04", ms="999 90 500 100 80 120").succeeded()
    assert (outcome.rows[0]["median_ms"], outcome.rows[0]["spread_pct"]) == ("100", "30")
    assert "warning: 04_float4 is noisy, with a spread of 30%" in outcome.out


def test_zeros_from_the_device_read_as_unknown(mock):
    outcome = mock(ADD, "--size", 99, "--rung", "04", ms="0", l2=0).succeeded()
    assert "L2 unknown, FP32 peak unknown, memory peak unknown" in outcome.out
    assert not re.search(r"\b(nan|inf)", outcome.out + " ".join(outcome.rows[0].values()), re.I)


@pytest.mark.slow
def test_defaults_shrink_to_fit_one_gib_and_say_so(mock):
    outcome = mock(ADD, "--check", "--rung", "04", mib=1024).succeeded()
    assert outcome.rows[0]["size"] == str(2**26)
    assert "shrunk from the default to fit free memory" in outcome.out


def test_defaults_shrink_to_keep_a_launch_short_and_say_so(mock):
    quick, slow = (mock(ADD, "--rung", "04", ms=ms).succeeded() for ms in ("240", "260"))
    assert int(slow.rows[0]["size"]) < int(quick.rows[0]["size"])
    assert "under half a second" in slow.out
    assert "shrunk from the default to fit free memory" in quick.out


def test_an_explicit_size_is_never_shrunk(mock):
    outcome = mock(ADD, "--size", 2**28, mib=1024)
    assert outcome.code == 2
    assert re.search(r"needs 3221\d{6} bytes .* 10737\d{5} \(1.00 GiB\) are free", outcome.err)


@pytest.fixture(scope="module")
def dawdlers(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("dawdlers"))
    spin = """
      long long start, now;
      asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
      do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now)); while (now - start < 20000000);
    """
    course.plant(ADD, "spins", "02_many_blocks", (STORE, STORE + spin))
    nap = ("add_many_blocks<<<", "usleep(500);\nadd_many_blocks<<<")
    course.plant(ADD, "naps", "02_many_blocks", nap, ("enum", "#include <unistd.h>\nenum"))
    return course


@pytest.mark.gpu
def test_a_kernel_that_spins_for_20_ms_reads_20_ms(dawdlers):
    row = dawdlers.run(ADD, "--size", 32, "--rung", "spins").succeeded().rows[0]
    assert float(row["median_ms"]) == pytest.approx(20, rel=0.01)


@pytest.mark.gpu
def test_the_hosts_delay_before_a_launch_is_not_counted(dawdlers):
    row = dawdlers.run(ADD, "--size", 32, "--rung", "naps").succeeded().rows[0]
    assert float(row["median_ms"]) < 0.25


@pytest.mark.gpu
def test_a_real_gpu_with_one_gib_free(course):
    hog = course.build(TESTS / "programs/hog.cu")
    with subprocess.Popen([hog], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"holding\n"
        outcomes = [course.run(lesson) for lesson in (ADD, FDTD)]
    for outcome in outcomes:
        assert "shrunk from the default" in outcome.succeeded().out
