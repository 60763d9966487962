"""Runs scene files through the program behind `make scene`."""

import random
import re
import shutil

import numpy as np

from course import BACKEND, run

# Every command, on a grid so small that a run takes no time.
SMALL = """\
#title: A small scene
#domain: 0.012 0.014 0.010
#dx_dy_dz: 0.001 0.001 0.001
#time_window: 20
#time_step_stability_factor: 0.9
#pml_cells: 2
#material: 3 0.5 1 0 glass
#waveform: gaussian 1 8e9 pulse
#hertzian_dipole: z 0.005 0.006 0.004 pulse
#box: 0 0 0 0.012 0.014 0.003 glass
#sphere: 0.007 0.007 0.005 0.002 glass
#cylinder: 0.003 0.009 0.003 0.009 0.010 0.007 0.001 pec
#rx: 0.007 0.005 0.005
"""


def grid(cells, steps, absorber=10, spacing=(0.001,) * 3):
    return (
        f"#domain: {metres(cells, spacing)}\n#dx_dy_dz: {metres((1, 1, 1), spacing)}\n"
        f"#time_window: {steps}\n#pml_cells: {absorber}\n"
    )


def metres(node, spacing=(0.001,) * 3):
    return " ".join(f"{n * d:.8g}" for n, d in zip(node, spacing))


def random_scene(seed, turns=0):
    """Uneven in every way. Each turn makes x into y, y into z and z into x."""
    chance = random.Random(seed)
    cells = [chance.randint(*limits) for limits in ((26, 60), (18, 40), (9, 22))]
    if seed % 4 == 3:
        cells[seed // 4 % 3] = 1
    spacing = [chance.choice((0.001, 0.0012, 0.0015)) for _ in cells]

    def turned(values):
        return np.roll(values, turns)

    def point():
        return metres(turned([chance.randrange(n) for n in cells]), turned(spacing))

    absorber = [turned([chance.choice((0, 1, 3, 4)) for _ in cells]) for _ in range(2)]
    half = metres(turned([max(n // 2, 1) for n in cells]), turned(spacing))
    lines = [
        grid(turned(cells), 21 + seed, " ".join(map(str, np.ravel(absorber))), turned(spacing)),
        "#material: 4 2 1 0 wet\n#material: 2 0 1 0 dry\n#waveform: sine 1 2e10 w",
        f"#box: 0 0 0 {half} wet\n#sphere: {point()} 0.007 dry",
        f"#cylinder: {point()} {point()} 0.002 pec",
    ]
    for _ in range(40):
        axis, at = cells.index(1) if 1 in cells else chance.randrange(3), point()
        lines.append(f"#hertzian_dipole: {'xyz'[(axis + turns) % 3]} {at} w")
        lines.append(f"#rx: {at}\n#rx: {point()}")
    return "\n".join(lines)


def read_trace(path):
    assert path.read_text().startswith("time,Ex,Ey,Ez,Hx,Hy,Hz\n")
    return np.loadtxt(path, delimiter=",", skiprows=1, ndmin=2)


def distance(got, expected):
    """The largest difference in E, over the largest expected E; or in H, if that is worse."""
    assert got.shape == expected.shape
    fields = (slice(1, 4), slice(4, 7))
    return max(abs(got - expected)[..., f].max() / abs(expected[..., f]).max() for f in fields)


class Solver:
    def __init__(self, course, folder, backend=BACKEND):
        self.command = [course.solver(backend)]
        self.folder, self.out = folder, folder / "out"

    def run(self, scene, *options, env=None):
        (self.folder / "a.in").write_bytes(scene if isinstance(scene, bytes) else scene.encode())
        return run(*self.command, *options, "a.in", "out", cwd=self.folder, env=env)

    def traces(self, scene, *options):
        """[receiver, step, column]"""
        shutil.rmtree(self.out, ignore_errors=True)
        self.run(scene, *options).succeeded()
        count = len(list(self.out.iterdir()))
        return np.array([read_trace(self.out / f"rx{k + 1}.csv") for k in range(count)])


ODD_WORDS = (
    *b"0 -0 -1 1 3 0.0005 0.012 1e-320 1e308 -1e308 1e999 nan inf 2147483648".split(),
    *b"+ - . e 1e 0x10 1,5 # ## : x pec free_space glass pulse %s%n \xff\xfe \xc2 \0".split(),
    *(b"", b"\r", b"\n", b"\xef\xbb\xbf", b"9" * 20, b"9" * 5000),
)


def mangled(chance):
    lines = [line.split(b" ") for line in SMALL.encode().splitlines()]
    for _ in range(chance.randint(1, 3)):
        line, other = chance.choice(lines), chance.choice(lines)
        at, kind = chance.randrange(len(line)), chance.random()
        if kind < 0.7:
            line[at] = chance.choice(ODD_WORDS if kind < 0.45 else other)
        elif kind < 0.8:
            line.insert(at, chance.choice(ODD_WORDS))
        elif kind < 0.9:
            line[at:] = [line[at][:-1]]
        else:
            line[:] = other
    return b"\n".join(b" ".join(line) for line in lines)


def fuzz(solver, seed, rounds):
    """Whatever the file holds, it is either run to a finite result or refused with its name."""
    chance, codes = random.Random(seed), set()
    for _ in range(rounds):
        shutil.rmtree(solver.out, ignore_errors=True)
        scene = mangled(chance)
        outcome = solver.run(scene, "-m", env={"SIM_MEMORY_MIB": "8"})
        codes.add(outcome.code)
        written = list(solver.out.glob("*"))
        if outcome.code == 0:
            assert all(np.isfinite(read_trace(path)).all() for path in written), scene
        else:
            cause = {1: "error: the fields turned non-finite", 2: r"a\.in(:\d+)?: error: "}
            last = outcome.err.strip().split("\n")[-1]
            assert re.match(cause.get(outcome.code, "$^"), last), (scene, outcome.err)
            assert not written
    assert {0, 2} <= codes
