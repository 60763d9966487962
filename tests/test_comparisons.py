"""Several folders are drawn together, each against its own ceiling, and none is misrepresented."""

import csv
import shutil
import sys
from pathlib import Path

import pytest

from course import LESSONS, ROOT, read_csv, run
from plots.__main__ import REFERENCE, draw
from plots.comparison import best_lines, comparison_charts, rung_lines
from plots.folders import MOST_FOLDERS, labels, read_folders
from plots.results import BadResults
from test_plots import words

(NAIVE,) = [row for row in read_csv(REFERENCE / "03_transpose.csv") if row["rung"] == "01_naive"]
TEMPLATE = NAIVE | {"gb_per_s": 50, "copy_gb_per_s": 100}
LESSON = "compare-03_transpose"


@pytest.fixture
def folder(tmp_path):
    """Makes a folder of invented results, with a row for each dictionary of changes."""

    def make(name, *changes):
        (tmp_path / name).mkdir(parents=True)
        with (tmp_path / name / "03_transpose.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(TEMPLATE))
            writer.writeheader()
            writer.writerows(TEMPLATE | change for change in changes or [{}])
        return tmp_path / name

    return make


def rows_of(*folders):
    return read_folders(list(folders))[0]


def chart(*folders):
    return comparison_charts(rows_of(*folders))[LESSON]


def marks(axes):
    return [x for line in axes.lines if line.get_linestyle() == "None" for x in line.get_xdata()]


def legend(figure):
    return [text.get_text() for text in figure.axes[0].get_legend().get_texts()]


def outline(lines):
    return [(line.name, [row.folder for row in line.rows]) for line in lines]


def test_each_share_is_of_the_folders_own_ceiling_and_is_not_clamped(folder):
    fast = folder("fast", {"gb_per_s": 3000, "copy_gb_per_s": 1000})
    _, speeds, shares = chart(folder("slow"), fast).axes
    assert (marks(speeds), marks(shares)) == ([50, 3000], [50, 300])
    assert shares.get_xlim()[1] > 300


def test_an_unknown_ceiling_has_a_speed_and_no_share(folder):
    _, speeds, shares = chart(folder("a"), folder("b", {"copy_gb_per_s": ""})).axes
    assert (marks(speeds), marks(shares)) == ([50, 50], [50])
    assert [text.get_text() for text in shares.texts] == ["50%", "unknown"]


def test_matmul_is_in_gflops_on_a_scale_that_shows_a_tiny_share(folder):
    matmul = {"unit": "gflop_per_s", "gflop_per_s": 500, "gb_per_s": 0.02}
    _, speeds, shares = chart(folder("a", matmul), folder("b", matmul)).axes
    assert (marks(speeds), shares.get_xscale()) == ([500, 500], "log")
    assert shares.get_xlim()[0] < 0.02 < 100 < shares.get_xlim()[1]


def test_two_runs_on_one_card_are_told_apart_by_folder(folder):
    device = TEMPLATE["device"]
    assert legend(chart(folder("before"), folder("after"))) == [
        f"before: {device}",
        f"after: {device}",
    ]


def test_only_verified_gpu_rows_are_drawn_and_a_rung_may_be_missing(folder):
    a = folder("a", {"status": "wrong"}, {"rung": "02_new"}, {"rung": "03_x", "backend": "cpu"})
    assert outline(rung_lines(rows_of(a, folder("b")))) == [
        ("transpose 8192x8192", []),
        ("01_naive", ["b"]),
        ("02_new", ["a"]),
    ]


def test_a_shrunken_size_shares_the_line_and_is_labelled(folder):
    small = folder("small", {"size": "64x64", "cache_resident": "yes"})
    for figure in comparison_charts(rows_of(folder("large"), small)).values():
        for label in ("(sizes differ)", "size 64x64", "size 8192x8192", "hollow: cache-resident"):
            assert label in words(figure)
        assert [line.get_mfc() for line in figure.axes[1].lines].count("white") == 1


def test_options_and_the_sizes_within_a_folder_stay_apart(folder):
    a = folder("a", {"options": "filter=17"}, {"options": "filter=17", "size": "64x64"})
    b = folder("b", {"options": "filter=17"}, {"options": "filter=3"})
    speeds = chart(a, b).axes[1]
    assert [text.get_text() for text in speeds.texts if text.get_style() == "italic"] == [
        "transpose 8192x8192 filter=3",
        "transpose 64x64 filter=17",
        "transpose 8192x8192 filter=17",
    ]


def test_the_best_rung_is_each_folders_own_and_never_a_vendors(folder):
    vendor = {"rung": "cublas", "role": "vendor", "gb_per_s": 99}
    a = folder("a", {}, {"rung": "02_new", "gb_per_s": 60}, vendor)
    b = folder("b", {}, {"rung": "02_new", "gb_per_s": 40}, vendor)
    _, line = best_lines(rows_of(a, b))
    assert [(row.folder, row.rung) for row in line.rows] == [("a", "02_new"), ("b", "01_naive")]


def test_a_class_has_a_lane_for_each_card_and_a_mark_for_each_folder(folder):
    seats = [folder(f"{i}", {"device": f"card {i % 2}", "gb_per_s": i + 1}) for i in range(60)]
    figure = chart(*seats)
    assert legend(figure) == ["card 0 (30 folders)", "card 1 (30 folders)"]
    assert sorted(marks(figure.axes[1])) == list(range(1, 61))
    assert [text.get_text() for text in figure.axes[2].texts] == ["30%", "31%"]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["runs/before", "runs/after"], ["before", "after"]),
        (["class/seat_01/out", "class/seat_02/out"], ["seat_01/out", "seat_02/out"]),
        (["/a", "/b/a"], ["/a", "b/a"]),
    ],
)
def test_labels_are_short_and_distinct(paths, expected):
    assert labels(list(map(Path, paths))) == expected


def test_dollars_and_underscores_stay_text(folder):
    odd = folder("_$a^$", {"rung": r"_$\oops$", "device": "$x_$", "lesson": "$y^$"})
    for figure in comparison_charts(rows_of(odd, folder("b", {"lesson": "$y^$"}))).values():
        assert legend(figure)[0] == r"_\$a^\$: \$x_\$"
        assert r"_\$\oops\$" in words(figure)


def test_what_has_no_gpu_result_is_named_and_left_out(folder, tmp_path):
    (tmp_path / "notes.txt").touch()
    named = [folder("gpu"), folder("laptop", {"backend": "cpu"}), tmp_path / "notes.txt"]
    rows, left_out = read_folders([*named, tmp_path / "laptop/../gpu"])
    assert [row.folder for row in rows] == ["gpu"]
    assert [reason.partition(" holds no ")[0] for reason in left_out] == list(map(str, named[1:]))
    with pytest.raises(BadResults, match="nothing to compare"):
        read_folders(named[1:])


def test_a_mistyped_folder_and_too_many_are_refused(folder, tmp_path):
    with pytest.raises(BadResults, match=r"there is no folder .*aftr"):
        read_folders([folder("before"), tmp_path / "aftr"])
    with pytest.raises(BadResults, match=f"at most {MOST_FOLDERS}"):
        read_folders([tmp_path / str(i) for i in range(MOST_FOLDERS + 1)])


@pytest.mark.parametrize(
    ("named", "into", "expected"),
    [
        ([], "a", "a/03_transpose.png"),
        (["a"], None, "a/03_transpose.png"),
        (["a"], "new/out", "new/out/03_transpose.png"),
        (["a", "b"], None, f"results/{LESSON}.png"),
        (["a", "b"], "a", f"a/{LESSON}.png"),
    ],
)
def test_where_the_charts_go(folder, tmp_path, monkeypatch, named, into, expected):
    folder("a"), folder("b")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda _, path: path.touch())
    draw(list(map(Path, named)), into and Path(into))
    assert list(tmp_path.rglob("*transpose.png")) == [tmp_path / expected]


@pytest.mark.slow
@pytest.mark.parametrize("source", [REFERENCE, REFERENCE / "bench"], ids=["run-all", "bench"])
def test_the_command_compares_whole_folders(folder, tmp_path, source):
    named = [source, shutil.copytree(source, tmp_path / "after"), folder("pc", {"backend": "cpu"})]
    into = tmp_path / "charts"
    outcome = run(sys.executable, "-m", "plots", f"--into={into}", *named, cwd=ROOT).succeeded()
    assert outcome.err == f"Left out: {named[2]} holds no verified speed from a GPU\n"
    assert {path.stem for path in into.iterdir()} == {
        f"compare-{name}" for name in ("best-rungs", *LESSONS)
    }
