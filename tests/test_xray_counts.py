"""The X-ray's counts against an H100's, and what `make xray` makes of them."""

import re

import pytest

from course import CONVOLUTION, DIFFERENCE, ROOT, TESTS, TRANSPOSE, line_of, read_csv, totals

COUNTERS, MILLION = TESTS / "counters", TESTS / "programs/million.cu"


@pytest.mark.parametrize("name", ["patterns", "harder"])
def test_every_count_equals_the_h100s(each_compiler, name):
    outcome = each_compiler.xray(COUNTERS / f"{name}.cu").succeeded()
    assert totals(outcome.rows) == totals(read_csv(COUNTERS / f"{name}.csv"))


@pytest.mark.slow  # for a release: a student's own rung should not fail `make test`
@pytest.mark.parametrize("lesson", [TRANSPOSE, CONVOLUTION, DIFFERENCE])
def test_the_rungs_counts_equal_nsight_computes(each_compiler, lesson, tmp_path):
    each_compiler.make("-C", lesson, "xray", f"CSV={tmp_path}/counts.csv").succeeded()
    modelled = totals(read_csv(tmp_path / "counts.csv"))
    measured = totals(read_csv(COUNTERS / "rungs.csv"))
    assert modelled
    for key, counts in modelled.items():
        if key == ("derivative_wide_pencils", "shared", "load"):
            # A thread's points are 8 apart, so their windows overlap, and nvcc drops some repeats.
            assert (
                7 / 8 * counts[0] <= measured[key][0] == measured[key][1] < counts[0] == counts[1]
            )
        elif key == ("conv_narrow", "shared", "load"):
            # A known gap: see docs/xray.md. Each of the 64 rows has one such load.
            assert counts == (measured[key][0], measured[key][1] + 64)
        elif not key[0].startswith(("heat_steps", "march_down")):  # whose grids depend on the GPU
            assert counts == measured[key], key


def test_report_puts_the_worst_line_first_with_its_text_and_cure(course):
    source = COUNTERS / "patterns.cu"
    outcome = course.xray(source).succeeded()
    output, report = outcome.out.split("==== X-ray")
    assert output.strip() == "no error"
    kernel, line, text, advice = report.splitlines()[2:6]
    assert kernel.startswith("bank_conflict, 1 launch")
    assert line.endswith("32.0 wavefronts each, 32-way bank conflict")
    assert text.strip() == "tile[threadIdx.x][0] = in[GLOBAL_ID];"
    assert "pad the rows" in advice
    place = line_of(source, "64 * GLOBAL_ID")
    assert (
        f"{place}  global store, 4 requests, 32.0 sectors each, 12% of their bytes used" in report
    )
    assert "Neighbouring lanes are 256 bytes apart" in report
    assert ",".join(outcome.rows[0]) == "kernel,file,line,space,op,requests,transactions"
    assert place in {f"{row['file']}:{row['line']}" for row in outcome.rows}


@pytest.mark.parametrize(
    ("body", "block", "advice"),
    [
        ("a[3 * threadIdx.x] = 1;", "32", "an array of its own"),
        ("a[threadIdx.x * threadIdx.x * 9] = 1;", "32", "scattered"),
        ("a[threadIdx.x + 1] = 1;", "32", "32-byte boundaries"),
        ("a[threadIdx.x] = a[64 + threadIdx.x / 16 * 64];", "32", "look-up table"),
        ("a[64 * threadIdx.y + threadIdx.x] = 1;", "dim3(4, 8)", "make the block 32 wide"),
        ("atomicAdd(a, 1);", "32", "combine their values"),
        ("for (int i = 0; i < 99; i++) a[i] = 1;", "1", "At most 1 of a warp's 32 lanes"),
        ("for (int i = 0; i < 32; i++) a[99 + threadIdx.x] += a[i];", "32", "again and again"),
    ],
)
def test_advice_fits_the_cause(course, tmp_path, body, block, advice):
    main = f"int main() {{ float *a; cudaMalloc(&a, 1 << 16); k<<<1, {block}>>>(a); }}"
    (tmp_path / "any.cu").write_text(f"__global__ void k(float *a) {{ {body} }}\n{main}")
    assert advice in course.xray(tmp_path / "any.cu").succeeded().out


def test_tiling_shows_as_fewer_bytes_asked_for(course):
    out = course.make("-C", "02_matmul_tiled", "xray", "ARGS=--size 64").succeeded().out
    # Naive: two loads per multiply-add and a store per element, over three matrices.
    assert re.search(rf"matmul_naive, .* {(2 * 64 + 1) / 3:.1f}x and .* 48 KiB", out)
    assert re.search(rf"matmul_shared_tiles, .* {(2 * 2 + 1) / 3:.1f}x and .* 48 KiB", out)


def test_a_program_from_another_folder_as_windows_saves_it(course, tmp_path):
    folder = tmp_path / "my lab, week 1"
    (folder / "lib").mkdir(parents=True)
    kernel, main = MILLION.read_text().split("int main")
    for name, text in (
        ("lib/k.cuh", kernel),
        ("my file.cu", '#include "lib/k.cuh"\nint main' + main),
    ):
        (folder / name).write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    before = sorted(folder.rglob("*"))
    outcome = course.xray(folder / "my file.cu", "ARGS=64").succeeded()
    assert "transposed 64\n" in outcome.out
    assert f"{line_of(folder / 'lib/k.cuh', '= in[')}  global load, 128 requests" in outcome.out
    assert sorted(folder.rglob("*")) == before


def test_a_million_threads(course):
    counts = totals(course.xray(MILLION).succeeded().rows)
    assert counts["transpose", "global", "store"] == (2**20 // 32, 2**20 // 8)


def test_a_program_too_large_for_memory_is_refused(course):
    outcome = course.xray(MILLION, "ARGS=1000000")
    assert outcome.code != 0
    assert "too large for the X-ray: the program asks for 3814697 MiB" in outcome.err


def test_a_bug_fails_make(course):
    outcome = course.xray(TESTS / "programs/bugs.cu", "ARGS=lost_update")
    assert outcome.code != 0
    assert "1 bug found" in outcome.out


@pytest.mark.parametrize(
    ("setting", "cause"), [("FILE=", "name a program"), ("FILE=no.cu", "no file 'no.cu'")]
)
def test_a_missing_file_is_named(course, setting, cause):
    assert cause in course.make("xray", setting).err


def test_a_picture_of_a_chosen_line(course, tmp_path):
    picture, place = (
        tmp_path / "a warp.png",
        line_of(ROOT / TRANSPOSE / "rungs/03_padded.cu", "staged[x][y]"),
    )
    command = ("-C", TRANSPOSE, "xray", "ARGS=--size 64", f"PICTURE={picture}")
    missed = course.make(*command, "LINE=03_padded.cu:1")
    assert missed.code != 0
    assert place in missed.err
    course.make(*command, f"LINE={place}").succeeded()
    assert picture.read_bytes().startswith(b"\x89PNG")
