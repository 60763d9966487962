"""Planted mistakes: each is caught, named, and given no speed, and the other rungs carry on."""

import re

import pytest

from course import ADD, BACKEND, CONVOLUTION, DIFFERENCE, FDTD, MATMUL, TRANSPOSE, Course

STORE = "if (i < n) sum[i] = a[i] + b[i];"
LAUNCH = "add_many_blocks<<<"
END = ".launch = launch}"
CUT_TO_TF32 = ("sum += a * b;", "sum += __uint_as_float(__float_as_uint(a) & ~0x1fffu) * b;")


def add_rung(*edits):
    return (ADD, "02_many_blocks", *edits)


# name: (what its note must match, lesson, the rung it is a copy of, edits...)
WRONG = {
    "one_nan": (
        r"sum\[17\] is NaN, expected -?\d",
        *add_rung((STORE, "if (i < n) sum[i] = i == 17 ? NAN : a[i] + b[i];")),
    ),
    "one_ulp_in_a_thousand": (
        r"sum\[1000\] is -?\d.*, expected -?\d",
        *add_rung((STORE, "if (i < n) sum[i] = a[i] + b[i] + (i == 1000) * 1e-6f;")),
    ),
    "only_at_full_size": (
        r"sum\[60000\] was never written",
        *add_rung(("i < n", "i < n && i != 60000")),
    ),
    "local_index": (r"sum\[\d+\] is", *add_rung(("a[i] + b[i]", "a[threadIdx.x] + b[i]"))),
    "empty": (r"sum\[0\] was never written", *add_rung((STORE, "(void)i;"))),
    "no_guard": (r"overran 'sum'", *add_rung(("if (i < n) ", ""))),
    "underrun": (r"wrote sum\[-1\]", *add_rung((STORE, STORE + " if (i == 0) sum[-1] = 0;"))),
    "zeroes_its_input": (
        r"changed its input: wrote a\[0\]",
        *add_rung((STORE, "if (i < n) sum[i] = ((float *)a)[i] = ((float *)b)[i] = 0;")),
    ),
    "works_in_prepare": (
        r"sum\[0\]",
        *add_rung(
            (
                "RUNG =",
                "static void early(const Add *p) { launch(p, 0); }\n"
                "static void idle(const Add *, cudaStream_t) {}\nRUNG =",
            ),
            (END, ".launch = idle, .prepare = early}"),
        ),
    ),
    "copies_too_little": (
        r"sum\[9\] was never written",
        *(ADD, "08_pageable", ("p, 0, p->n,", "p, 0, p->n > 9 ? 9 : p->n,")),
    ),
    "overruns_the_host": (
        r"overran 'sum'",
        *(ADD, "08_pageable", ("p->n, stream);", "p->n, stream); p->sum[p->n] = 0;")),
    ),
    "wrong_difference": (r"difference\[\d+\] is", ADD, "07_fused", ("u.w - v.w", "v.w - u.w")),
    "transposed_b": (r"c\[\d+\] is", MATMUL, "02_coalesced", ("i * p.n + col", "col * p.k + i")),
    "drops_last_term": (r"c\[\d+\] is", MATMUL, "02_coalesced", ("i < p.k", "i < p.k - 1")),
    "tf32_as_fp32": (r"tolerance", MATMUL, "02_coalesced", CUT_TO_TF32),
    "plain_copy": (
        r"out\[\d+\] is",
        TRANSPOSE,
        "01_naive",
        ("col * rows + row", "row * cols + col"),
    ),
    "flipped_filter": (
        r"out\[\d+\] is",
        *(
            CONVOLUTION,
            "01_naive",
            ("filter[j * p.width + i]", "filter[(p.height - j) * p.width - 1 - i]"),
            ("[12]d", "2d"),
        ),
    ),
    "reads_padding": (
        r"out\[\d+\] is",
        *(
            CONVOLUTION,
            "06_interior",
            ("x, false)", "x, x + 4 > in.cols && y > 16 && y + 24 < in.rows)"),
            ("[12]d", "2d"),
        ),
    ),
    "sixth_order": (
        r"df\[\d+\] is",
        *(DIFFERENCE, "01_naive", ("r <= RADIUS", "r < RADIUS"), ("[xyz]", "z")),
    ),
    "heat_one_step_short": (
        r"end\[\d+\] is",
        *(DIFFERENCE, "08_steps_2d", ("t < STEPS;", "t < STEPS - (STEPS == 12);")),
    ),
    "heat_in_place": (
        r"end\[\d+\] is",
        *(DIFFERENCE, "06_heat_naive", ("written_by(p, step, p->steps)", "p->end"), ("[23]", "2")),
    ),
    "one_step_short": (
        r"end\[\d+\]",
        FDTD,
        "03_two_pass",
        ("step < p->steps", "step < p->steps - 1"),
    ),
}

FAILING = {
    "020_faults": ("illegal memory access", *add_rung((STORE, "sum[i + (1L << 44)] = 0;"))),
    "021_bad_launch": ("launch was refused", *add_rung(("THREADS = 256", "THREADS = 2048"))),
    "022_host_crash": ("crashed", *add_rung((LAUNCH, "if (p->n) abort();\n" + LAUNCH))),
    "023_exits": ("exited with status 0", *add_rung((LAUNCH, "if (p->n) exit(0);\n" + LAUNCH))),
}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("planted"))
    course.keep_only(MATMUL, "01")
    for lesson in (TRANSPOSE, CONVOLUTION, FDTD):
        course.keep_only(lesson)
    for name, (_, lesson, *recipe) in (WRONG | FAILING).items():
        course.plant(lesson, name, *recipe)
    course.plant(
        MATMUL, "tf32", "02_coalesced", CUT_TO_TF32, (END, ".launch = launch, .math = TF32}")
    )
    for name, rule in (("never", "true"), ("even_only", "p->n % 2")):
        skip = f'static const char *skip(const Add *p) {{ return {rule} ? "not this" : NULL; }}\n'
        course.plant(
            ADD,
            name,
            "02_many_blocks",
            ("RUNG =", skip + "RUNG ="),
            (END, ".launch = launch, .skip = skip}"),
        )
    course.plant(ADD, "formula", "02_many_blocks", ("one thread per element", r"=SUM(1,2) \"x\""))
    return course


@pytest.fixture(scope="module")
def outcomes(planted):
    lessons = {lesson for _, lesson, *_ in WRONG.values()}
    return {lesson: planted.run(lesson) for lesson in lessons}


def assert_no_speed(row):
    speeds = ("median_ms", "spread_pct", "gb_per_s", "gflop_per_s", "gcell_per_s")
    assert not any(row[column] for column in speeds)


@pytest.mark.parametrize("name", WRONG)
def test_wrong_result_is_named_and_gets_no_speed(outcomes, name):
    pattern, lesson, *_ = WRONG[name]
    row = outcomes[lesson].row(name)
    assert (row["status"], outcomes[lesson].code) == ("wrong", 1)
    assert re.search(pattern, row["note"])
    assert row["note"] in outcomes[lesson].out
    assert_no_speed(row)


@pytest.mark.parametrize("name", FAILING)
def test_a_rung_that_dies_is_failed(outcomes, name):
    row = outcomes[ADD].row(name)
    assert row["status"] == "failed"
    assert FAILING[name][0] in row["note"]
    assert_no_speed(row)


def test_rungs_before_and_after_a_fault_keep_their_results(outcomes):
    for rung in ("01_one_block", "02_many_blocks", "04_float4"):
        row = outcomes[ADD].row(rung)
        assert row["status"] == "ok"
        assert bool(row["median_ms"]) == (BACKEND == "gpu")


def test_rows_already_finished_survive_a_fault_at_the_final_size(planted):
    outcome = planted.run(ADD, "--size", 1000, "--rung", "01", "--rung", "faults", "--rung", "04")
    assert [row["status"] for row in outcome.rows] == ["ok", "failed", "ok"]
    assert outcome.code == 1


def test_missing_guard_at_1001_names_the_first_element_past_the_end(planted):
    outcome = planted.run(ADD, "--size", 1001, "--rung", "no_guard")
    assert "overran 'sum': wrote sum[1001]" in outcome.row("no_guard")["note"]


def test_a_dropped_term_is_caught_even_among_8192(planted):
    outcome = planted.run(MATMUL, "--check", "--size", "19x35x8192")
    assert outcome.row("01_naive")["status"] == "ok"
    assert outcome.row("drops_last_term")["status"] == "wrong"


def test_wrong_heat_is_caught_even_once_it_has_faded(planted):
    case = ("--check", "--problem", "heat2d", "--size", 16, "--steps", 2000)
    statuses = {row["rung"]: row["status"] for row in planted.run(DIFFERENCE, *case).rows}
    assert {rung for rung in statuses if statuses[rung] != "ok"} == {
        "heat_in_place",
        "heat_one_step_short",
    }


def test_each_math_has_its_own_tolerance(outcomes):
    row = outcomes[MATMUL].row("tf32")
    assert (row["status"], row["math"]) == ("ok", "tf32")


def test_a_rung_may_decline_a_shape_and_says_why(planted, outcomes):
    assert outcomes[ADD].row("even_only")["status"] == "ok"
    outcome = planted.run(ADD, "--size", 33, "--rung", "even_only", "--rung", "04").succeeded()
    assert "even_only skipped: not this" in outcome.out


def test_nothing_but_skips_is_not_a_success(planted):
    outcome = planted.run(ADD, "--size", 64, "--rung", "never")
    assert (outcome.code, outcome.row("never")["status"]) == (1, "skipped")
    assert "no rung ran" in outcome.err


def test_an_idea_that_looks_like_a_formula_stays_text(outcomes):
    assert outcomes[ADD].row("formula")["idea"] == '\'=SUM(1,2) "x"'
