"""Scene files as people save them, mistype them and mangle them."""

import re

import numpy as np
import pytest

from course import BACKEND
from solver import SMALL, fuzz

SETTINGS, OBJECTS = SMALL.split("#hertzian")

SAME = {
    "crlf": SMALL.replace("\n", "\r\n"),
    "cr": SMALL.replace("\n", "\r"),
    "byte_order_mark": "\ufeff" + SMALL.partition("\n")[2],
    "tabs": SMALL.replace(" ", "\t"),
    "no_break_spaces": SMALL.replace(" ", "\xa0"),
    "trailing_blanks": SMALL.replace("\n", " \t \n"),
    "no_last_newline": SMALL.strip(),
    "no_blank_after_the_colon": SMALL.replace(": ", ":"),
    "comments": SMALL.replace("\n", "\n\n  ## #rx: 1\nthe #rx: 2\n"),
    "latin_1": SMALL.replace("small", "tr\xe8s small").encode("latin-1"),
    "settings_last": "#hertzian" + OBJECTS + SETTINGS,
    "other_spellings": SMALL.replace("0.001", "1E-3").replace("0.007", "+.0070"),
    "a_half_rounds_down": SMALL.replace("#rx: 0.007 0.005 0.005", "#rx: 0.0075 0.0055 0.00451"),
    "six_thicknesses": SMALL.replace("cells: 2", "cells: 2 2 2 2 2 2"),
    "skipped_commands": SMALL + "#messages: n\n#num_threads: 4\n#geometry_view: 0 0 0 any\n",
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_scene_saved_another_way_gives_the_same_trace(solver, name):
    clean = solver.traces(SMALL)
    assert clean[0, -1].all()
    np.testing.assert_array_equal(solver.traces(SAME[name]), clean)


# What is replaced, by what, and the message's line and cause.
MISTAKES = [
    ("#rx:", "#rx_array:", 13, "unknown command '#rx_array'"),
    ("#rx:", "#rx", 13, "'#rx' needs a colon"),
    ("#rx:", "  #rx:", 13, "'#rx' is indented"),
    ("#rx:", "# rx:", 13, "a comment starts with ##"),
    ("#domain", "##", 0, "#domain is missing"),
    ("#dx_dy_dz", "##", 0, "#dx_dy_dz is missing"),
    ("#time_window", "##", 0, "#time_window is missing"),
    ("#title: A small scene", "#time_window: 5", 4, "on line 1 already"),
    ("0.012 0.014 0.010", "0,012 0,014 0,010", 2, "'0,012' has a comma"),
    ("0.012 0.014 0.010", "0.012 0.014", 2, "write #domain: x y z"),
    ("0.012 0.014 0.010", "12mm 0.014 0.010", 2, "'12mm' is not a finite number"),
    ("0.012 0.014 0.010", "nan 0.014 0.010", 2, "'nan' is not a finite number"),
    ("0.012 0.014 0.010", "0.012 -1 0.010", 2, "less than one cell"),
    ("0.012 0.014 0.010", "0.001 0.001 0.010", 2, "only one axis"),
    ("0.012 0.014 0.010", "12 14 10", 2, "12000 x 14000 x 10000 cells is too large for memory"),
    ("0.012 0.014 0.010", "1e30 1 1", 2, "too large a grid for memory"),
    ("0.001 0.001 0.001", "0.001 0 0.001", 3, "a cell's size is '0'"),
    ("window: 20", "window: 0", 4, "must be above 0"),
    ("window: 20", "window: 1e3", 4, "so it is in seconds"),
    ("factor: 0.9", "factor: 1.01", 5, "the stability factor is '1.01'"),
    ("cells: 2", "cells: 5", 6, "along z are 5 + 5 cells thick, and the domain has only 10"),
    ("cells: 2", "cells: 2.5", 6, "'2.5' is not a whole number"),
    ("cells: 2", "cells: 2 2 2", 6, "wrong number of values"),
    ("#pml_cells: 2", "", 2, "lower #pml_cells"),
    ("3 0.5 1 0", "0.5 0.5 1 0", 7, "eps_r is '0.5'"),
    ("3 0.5 1 0", "3 -1 1 0", 7, "sigma is '-1'"),
    ("3 0.5 1 0", "3 0.5 2 0", 7, "'2 0' is a magnetic material"),
    ("1 0 glass", "1 0 pec", 7, "a material 'pec' already"),
    ("gaussian", "square", 8, "unknown type of waveform 'square'"),
    ("8e9", "0", 8, "the frequency is '0'"),
    ("dipole: z", "dipole: w", 9, "the axis 'w'"),
    ("0.004 pulse", "0.004 pluse", 9, "unknown waveform 'pluse'"),
    ("0.004 pulse", "0.004 pulse 0 1e-9", 9, "'0' is one value too many"),
    ("0.012 0.014 0.010", "0.001 0.014 0.010", 9, "in 2D it must lie along x"),
    ("0.003 glass", "0.003 glas", 10, "unknown material 'glas'"),
    ("0.003 glass", "0.003 glass n", 10, "'n' is one value too many"),
    ("0.003 glass", "0.003 glass ## ground", 10, "a comment needs a line of its own"),
    ("0.003 glass", "0.0004 glass", 10, "no thickness along z"),
    ("0.003 glass", "0.011 glass", 10, "z = '0.011' is outside the domain"),
    ("0.002 glass", "-0.002 glass", 11, "the radius is '-0.002'"),
    ("0.009 0.010 0.007", "0.003 0.009 0.003", 12, "no length"),
    ("#rx: 0.007", "#rx: -0.001", 13, "x = '-0.001' is outside the domain"),
    ("#rx: 0.007", "#rx: 0.012", 13, "on the far wall"),
    ("A small", "A\0small", 1, "save it as UTF-8"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), MISTAKES, ids=[m[3] for m in MISTAKES])
def test_a_mistake_is_refused_with_its_line_before_any_output(solver, old, new, line, cause):
    assert SMALL.count(old) == 1
    outcome = solver.run(SMALL.replace(old, new).replace("\n", "\r\n"))
    assert (outcome.code, outcome.out, solver.out.exists()) == (2, "", False)
    assert outcome.err.startswith(f"a.in:{line}: error: " if line else "a.in: error: ")
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (lambda: "\n" * 2**24, "at most 16 MiB"),
        (lambda: "#rx: 0 0 0\n" * 100000, "at most 100000 commands"),
        (lambda: "".join(f"#material: 1 0 1 0 m{i}\n" for i in range(1000)), "1000 materials"),
        (lambda: "".join(f"#waveform: sine 1 1 w{i}\n" for i in range(1000)), "1000 waveforms"),
        (lambda: "#rx: 0 0 0\n" * 90000, "the traces are too large for memory"),
    ],
)
def test_a_scene_past_a_limit_is_refused(solver, more, cause):
    outcome = solver.run(SMALL.replace("window: 20", "window: 10000000") + more())
    assert (outcome.code, cause in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("8e9", "30e9", r":8: warning: only 2\.8 cells per wavelength in glass"),
        ("#rx: 0.007", "#rx: 0.001", ":13: warning: .* inside an absorber"),
        (
            "0.007 0.007 0.005 0.002 glass",
            "0.004 0.006 0.004 0.002 pec",
            ":9: warning: this dipole touches metal",
        ),
        ("0.002 glass", "0.0002 glass", ":11: warning: this shape holds no cell"),
        ("#rx: 0.007 0.005", "#rx: 0.006 0.009", ":13: warning: this receiver is inside metal"),
        ("8e9", "8", ":9: warning: the run ends .* before a wave of 8 Hz"),
        ("#box", "box", ":10: warning: 'box' has no #"),
        ("#rx", "##", ": warning: there is no #rx"),
        ("#hertzian", "##", ": warning: there is no #hertzian_dipole"),
        ("#title", "#messages", ":1: warning: #messages changes no field"),
    ],
)
def test_a_doubtful_scene_runs_with_a_warning(solver, old, new, warning):
    assert re.fullmatch(rf"a\.in{warning}.*\n", solver.run(SMALL.replace(old, new)).succeeded().err)


def test_a_trace_left_by_another_scene_is_kept_and_pointed_out(solver):
    assert solver.run(SMALL + "#rx: 0.004 0.004 0.004").succeeded().err == ""
    assert "out/rx2.csv is not from this run" in solver.run(SMALL).succeeded().err
    assert (solver.out / "rx2.csv").exists()


def test_fields_that_overflow_stop_the_run_and_keep_the_last_trace(solver):
    solver.run(SMALL).succeeded()
    before = (solver.out / "rx1.csv").read_bytes()
    outcome = solver.run(SMALL.replace("gaussian 1 ", "gaussian 1e42 "))
    assert outcome.code == 1
    assert re.search(r"non-finite at step \d+", outcome.err)
    assert [path.read_bytes() for path in solver.out.iterdir()] == [before]


def test_mangled_files_are_run_or_refused(solver):
    fuzz(solver, seed=1, rounds=30 if BACKEND == "gpu" else 300)
