"""Plots what the receivers saw."""

from __future__ import annotations

import io
from pathlib import Path

import numpy as np
from matplotlib.ticker import EngFormatter

from plots.style import BLUE, GREEN, VERMILION, new_figure

MOST_RECEIVERS = 6
LINES = [("x", BLUE, "--"), ("y", GREEN, ":"), ("z", VERMILION, "-")]


def draw_traces(title: str, folder: Path, receivers: int) -> bytes:
    """A row for each receiver. Of many, it takes a few that are evenly spread."""
    shown = np.linspace(1, receivers, min(receivers, MOST_RECEIVERS)).round().astype(int)
    figure = new_figure(title, 14, 1.4 + 2.8 * len(shown))
    rows = figure.subplots(len(shown), 2, sharex=True, squeeze=False)
    for receiver, row in zip(shown, rows):
        trace = np.loadtxt(folder / f"rx{receiver}.csv", delimiter=",", skiprows=1, ndmin=2)
        for axes, field, unit, first in zip(row, "EH", ("V/m", "A/m"), (1, 4)):
            for column, (name, colour, dashes) in enumerate(LINES, first):
                axes.plot(trace[:, 0], trace[:, column], dashes, color=colour, label=field + name)
            axes.set_ylabel(f"rx{receiver}: {field} ({unit})")
    for top, bottom in zip(rows[0], rows[-1]):
        top.legend(ncol=3, loc="lower right", bbox_to_anchor=(1, 1), frameon=False)
        bottom.xaxis.set_major_formatter(EngFormatter("s"))
        bottom.locator_params("x", nbins=6)
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()
