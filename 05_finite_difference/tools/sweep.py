"""Draws a heat map of block shapes for each stencil, and holds the model against the timings."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import numpy as np
from block_model import SHAPES, Shape, best_quarter, scores
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from plots.results import BadResults, read_file
from plots.style import INK, VERMILION, new_figure

USUAL = (16, 16)
SIDES = sorted({x for x, _ in SHAPES})


def name(shape: Shape) -> str:
    return f"{shape[0]}x{shape[1]}"


def measured_speeds(path: Path) -> dict[Shape, float]:
    found = {row.rung.partition("@")[2]: row.figures.get("gb_per_s", 0) for row in read_file(path)}
    for shape in SHAPES:
        if not found.get(name(shape)):
            raise BadResults(f"{path} has no verified speed for a block of {name(shape)}")
    return {shape: found[name(shape)] for shape in SHAPES}


def verdict(shares: dict[Shape, float], chosen: list[Shape]) -> str:
    best = max(SHAPES, key=lambda shape: shares[shape])
    reached = [shares[shape] for shape in chosen]
    return (
        f"best {name(best)}; {name(USUAL)} has {shares[USUAL]:.0%} of its speed. The model's"
        f" {len(chosen)} of {len(SHAPES)} {'hold' if best in chosen else 'miss'} the best,"
        f" and have {min(reached):.0%} to {max(reached):.1%}"
    )


def draw_map(axes: Axes, shares: dict[Shape, float], chosen: list[Shape]) -> None:
    cells = [[shares.get((x, y), np.nan) for x in SIDES] for y in SIDES]
    axes.imshow(cells, origin="lower", cmap="Blues", vmin=0, vmax=1.15)
    best = max(SHAPES, key=lambda shape: shares[shape])
    for shape, share in shares.items():
        x, y = SIDES.index(shape[0]), SIDES.index(shape[1])
        colour = "white" if share > 0.65 else INK
        axes.text(x, y, f"{100 * share:.0f}", ha="center", va="center", color=colour, size=12)
        if shape in chosen:
            axes.plot(x, y - 0.33, "o", color=colour, markersize=4)
        for marked, edge, style in ((USUAL, INK, "--"), (best, VERMILION, "-")):
            if shape == marked:
                box = Rectangle((x - 0.5, y - 0.5), 1, 1, fill=False, ec=edge, ls=style, lw=3)
                axes.add_patch(box)
    for axis, label in ((axes.xaxis, "blockDim.x"), (axes.yaxis, "blockDim.y")):
        axis.set_ticks(range(len(SIDES)), list(map(str, SIDES)), size=12)
        axis.set_label_text(label)


def report(folder: Path, problems: list[str], measured: bool) -> None:
    what = "Measured speed" if measured else "The model's score, not measured,"
    key = "solid box: the best; dashed box: 16x16; dots: the quarter that the model picks"
    rows = (len(problems) + 1) // 2
    figure = new_figure(f"{what} as % of the best\n{key}", 14, 6.6 * rows + 1)
    for i, problem in enumerate(problems):
        chosen = best_quarter(problem)
        values = measured_speeds(folder / f"sweep/{problem}.csv") if measured else scores(problem)
        shares = {shape: value / max(values.values()) for shape, value in values.items()}
        picks = "the model picks " + " ".join(map(name, chosen))
        print(f"{problem}: {verdict(shares, chosen) if measured else picks}")
        draw_map(figure.add_subplot(rows, 2, i + 1, title=problem), shares, chosen)
    folder.mkdir(parents=True, exist_ok=True)
    chart = folder / ("sweep.png" if measured else "sweep_model.png")
    figure.savefig(chart)
    print(f"Chart in {chart.resolve()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measured", action="store_true", help="read FOLDER/sweep/PROBLEM.csv")
    parser.add_argument("folder", type=Path)
    parser.add_argument("problems", nargs="+")
    given = parser.parse_args()
    try:
        report(given.folder, given.problems, given.measured)
    except (BadResults, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
