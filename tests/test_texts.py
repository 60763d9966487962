"""The lessons' texts agree with the code, and the first programs stand on their own.

In a text, `<!-- from FILE -->` goes before an excerpt, where a line of `...` marks a gap, and
`<!-- xray -->` before lines of the lesson's X-ray.
"""

import re
import shutil

import pytest

from course import ADD, BACKEND, LESSONS, ROOT, run

TEXTS = sorted(str(p.parent.relative_to(ROOT)) for p in ROOT.glob("[0-9][0-9]_*/**/README.md"))
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *(ROOT / t / "README.md" for t in TEXTS)]
FIRST = ROOT / ADD / "first"


def blocks(lesson):
    """Each fenced block, as (the comment before it, its language, its text)."""
    text = (ROOT / lesson / "README.md").read_text()
    return re.findall(r"^(?:<!-- ([^\n]*) -->\n)?```(\w+)\n(.*?)^```$", text, re.M | re.S)


def stripped(text):
    return "\n".join(line.strip() for line in text.strip().splitlines())


@pytest.mark.parametrize("lesson", TEXTS)
def test_each_excerpt_is_in_its_file(lesson):
    for comment, language, excerpt in blocks(lesson):
        if language not in ("cuda", "fortran"):
            continue
        assert comment.startswith("from "), excerpt
        rest = stripped((ROOT / lesson / comment.removeprefix("from ")).read_text())
        for piece in stripped(excerpt).split("\n...\n"):
            assert piece in rest, comment
            rest = rest.partition(piece)[2]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_each_quoted_xray_line_is_printed(course, lesson):
    quoted = [text for comment, _, text in blocks(lesson) if comment == "xray"]
    printed = course.make("-C", lesson, "xray").succeeded().out if quoted else ""
    for line in "".join(quoted).splitlines():
        assert line in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


OUTPUTS = {"add_numbers.cu": "2 + 7 = 9\n", "add_vectors.cu": "1000 of 1000 sums are right\n"}


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_first_program_runs_clean_under_the_xray(course, name):
    assert OUTPUTS[name] in course.xray(FIRST / name).succeeded().out


@pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")
@pytest.mark.parametrize("name", [*OUTPUTS, "stopwatch.cu"])
def test_a_first_program_needs_only_nvcc(tmp_path, name):
    shutil.copy(FIRST / name, tmp_path)
    assert run("nvcc", name, cwd=tmp_path).succeeded().err == ""
    outcome = run(tmp_path / "a.out", env={"CUDA_VISIBLE_DEVICES": ""})
    assert (outcome.code, outcome.out, outcome.err[:10]) == (1, "", "CUDA error")
    if BACKEND == "gpu":
        assert OUTPUTS.get(name, "(invalid ") in run(tmp_path / "a.out").succeeded().out
