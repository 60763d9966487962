"""A copy of the course that tests build, change and run through Make, as a user would."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parent.parent
TESTS = ROOT / "tests"
LESSONS = sorted(path.parent.name for path in ROOT.glob("[0-9][0-9]_*/Makefile"))
ADD, MATMUL, TRANSPOSE, CONVOLUTION, DIFFERENCE, FDTD = LESSONS[:6]
BACKEND = os.environ.get("BACKEND", "cpu")

# What the `make test` above us exported must not steer the builds below.
INHERITED = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BACKEND", "XRAY", "RESULTS", "ARGS", "NP", "OUT")
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in INHERITED}
ENVIRONMENT["PYTHON"] = sys.executable


@dataclass
class Outcome:
    code: int
    out: str
    err: str
    rows: list = field(default_factory=list)

    def row(self, rung):
        (row,) = [row for row in self.rows if row["rung"] == rung]
        return row

    def succeeded(self):
        assert self.code == 0, self.out + self.err
        return self


def run(*command, cwd=None, env=None):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=ENVIRONMENT | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def read_csv(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def line_of(path, text):
    """The place of the one line that holds this text, as the X-ray names it."""
    (number,) = [n for n, line in enumerate(path.read_text().splitlines(), 1) if text in line]
    return f"{path.name}:{number}"


def edited(path, *edits):
    """The file's text, with each (old, new) replaced."""
    text = path.read_text()
    for old, new in edits:
        assert old in text, f"{path.name} no longer holds {old!r}"
        text = text.replace(old, new)
    return text


class Course:
    def __init__(self, parent, *settings):
        self.root = parent / "my course"
        self.settings = settings
        self.programs = {}
        ignored = shutil.ignore_patterns(".*", "build", "results", "tests", "__pycache__")
        shutil.copytree(ROOT, self.root, ignore=ignored)

    def make(self, *words, env=None):
        return run("make", f"-j{os.cpu_count()}", *self.settings, *words, cwd=self.root, env=env)

    def plant(self, lesson, name, original, *edits):
        """Adds a rung that is a copy of another, with each (old, new) replaced."""
        path = self.root / lesson / "rungs" / f"{name}.cu"
        path.write_text(edited(ROOT / lesson / "rungs" / f"{original}.cu", *edits))
        return path

    def keep_only(self, lesson, *numbers):
        """Removes the lesson's other rungs, which would take long to compile."""
        for path in self.root.glob(f"{lesson}/rungs/*.cu"):
            if not path.name.startswith(numbers):
                path.unlink()

    def program(self, lesson, backend=BACKEND):
        if (lesson, backend) not in self.programs:
            choice = ("BACKEND=cpu", "XRAY=1") if backend == "xray" else (f"BACKEND={backend}",)
            self.make(lesson, *choice).succeeded()
            (self.programs[lesson, backend],) = self.root.glob(f"build/{backend}*/{lesson}/lesson")
        return self.programs[lesson, backend]

    def solver(self, backend=BACKEND, mpi=False):
        name = "run_scene_mpi" if mpi else "run_scene"
        if (name, backend) not in self.programs:
            self.make("-C", FDTD, "solver", f"BACKEND={backend}", *["NP=2"] * mpi).succeeded()
            (self.programs[name, backend],) = self.root.glob(f"build/{backend}*/*/{name}")
        return self.programs[name, backend]

    def run(self, lesson, *arguments, backend=BACKEND, env=None):
        with tempfile.TemporaryDirectory() as folder:
            results = Path(folder) / "results.csv"
            outcome = run(self.program(lesson, backend), "--csv", results, *arguments, env=env)
            outcome.rows = read_csv(results) if results.exists() else []
        return outcome

    def try_to_build(self, source, backend, *settings):
        """Builds a standalone CUDA program. Returns Make's outcome and the program's path."""
        output = self.root / f"{source.stem}.{backend}"
        choice = ("BACKEND=cpu", "XRAY=1") if backend == "xray" else (f"BACKEND={backend}",)
        places = {"SOURCE": str(source), "OUTPUT": str(output)}
        return self.make("-C", "common", "program", *choice, *settings, env=places), output

    def build(self, source, backend=BACKEND, *settings):
        if (source, backend) not in self.programs:
            outcome, output = self.try_to_build(source, backend, *settings)
            outcome.succeeded()
            self.programs[source, backend] = output
        return self.programs[source, backend]

    def grade(self, *settings):
        """The outcome's rows are {exercise's number: its entry in grade.json}."""
        with tempfile.TemporaryDirectory() as folder:
            outcome = self.make(f"RESULTS={folder}", "BACKEND=cpu", "grade", *settings)
            marks = Path(folder, "grade.json")
            tests = json.loads(marks.read_text())["tests"] if marks.exists() else []
        outcome.rows = {test["name"][:2]: test for test in tests}
        return outcome

    def xray(self, source, *settings):
        counts = self.root / "counts.csv"
        counts.unlink(missing_ok=True)
        outcome = self.make("xray", f"FILE={source}", f"CSV={counts}", *settings)
        outcome.rows = read_csv(counts) if counts.exists() else []
        return outcome


def totals(rows):
    """X-ray counts added up over lines: {(kernel, space, op): (requests, transactions)}."""
    sums = {}
    for row in rows:
        key = (row["kernel"], row["space"], row["op"])
        requests, transactions = sums.get(key, (0, 0))
        sums[key] = (requests + int(row["requests"]), transactions + int(row["transactions"]))
    return sums
